"""Lines for a terminal."""

import re
import sys
from pathlib import Path

from tabletop.core import bidi
from tabletop.core.errors import Refusal
from tabletop.core.messages import Message, english, translate

REFUSED = 2
_BAR = 30
_CONTROL = re.compile(
    rf"(?P<safe>{bidi.ISOLATED.pattern})|[\x00-\x1f\x7f-\x9f\u2028\u2029{bidi.CONTROLS}]"
)


def one_line(text: Message | str) -> str:
    """Text in which a name or path cannot start a new line, steer the terminal or reorder words."""
    if isinstance(text, Message):
        text = text.render(english, lambda part: bidi.isolate(one_line(part)))
    return _CONTROL.sub(lambda found: found["safe"] or ascii(found[0])[1:-1], text)


def refuse(text: Message | str) -> None:
    print(f"tabletop: {one_line(text)}", file=sys.stderr)


def make_folder(folder: Path) -> None:
    """Make a folder that was named on the command line."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = translate("files", "{folder}: The folder cannot be made: {cause}.")
        cause = error.strerror or str(error)
        raise Refusal(message.fill(folder=str(folder), cause=cause)) from None


def show_progress(done: int, total: int) -> None:
    """Draw a bar on standard error, if that is a terminal, and clear it at the end."""
    if sys.stderr.isatty():
        filled = _BAR * done // total
        line = f"[{'#' * filled}{'.' * (_BAR - filled)}] {done}/{total}"
        print(line if done < total else " " * len(line), end="\r", file=sys.stderr, flush=True)
