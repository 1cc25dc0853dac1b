"""A part of a game's rules in words, to which the window and the phones add their pictures."""

from typing import NamedTuple

from tabletop.core.messages import Message


class Topic(NamedTuple):
    title: Message
    paragraphs: tuple[Message, ...]
