"""The ways in which input is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tabletop.core.messages import Message, translate


class Refusal(Exception):
    """Something was not accepted; `message` tells a person why."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalMove(Refusal):
    """The rules do not allow this move now."""


class BadFile(Refusal):
    """A file or record cannot be read, or written, as a game."""


class WriteFailed(BadFile):
    """The input was fine, but the output could not be written, as on a full disk."""


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Put a file's name in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        message = translate("files", "{file}: {cause}")
        kind = WriteFailed if isinstance(refusal, WriteFailed) else Refusal
        raise kind(message.fill(file=str(path), cause=refusal.message)) from None
