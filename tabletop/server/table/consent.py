"""Undo and giving up, which need every person's consent, or the host's."""

import itertools
from dataclasses import dataclass, field
from enum import StrEnum

from tabletop.core.errors import Refusal
from tabletop.core.messages import Message, translate
from tabletop.room.room import Room

_NUMBERS = itertools.count(1)


class Kind(StrEnum):
    UNDO = "undo"
    GIVE_UP = "give_up"


_ASKS = {
    Kind.UNDO: translate("phones", "{name} asks to take back the last move."),
    Kind.GIVE_UP: translate("phones", "{name} asks to give up this game."),
}
_DONE = {
    Kind.UNDO: translate("phones", "The last move was taken back."),
    Kind.GIVE_UP: translate("phones", "The game was given up."),
}


@dataclass
class Question:
    kind: Kind
    seat: int
    text: Message
    about: object
    agreed: set[int]
    id: int = field(default_factory=lambda: next(_NUMBERS))


class Consent:
    """One question at a time. Methods give what is to be announced, if anything."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._question: Question | None = None

    @property
    def question(self) -> Question | None:
        """It lapses with the game, and one about an undo with the next person's move."""
        asked = self._question
        if asked and (self._room.match.over or asked.about != self._subject(asked.kind)):
            self._question = None
        return self._question

    def ask(self, seat: int, kind: Kind) -> Message | None:
        room = self._room
        if reason := room.why_not_undo() if kind is Kind.UNDO else None:
            raise Refusal(reason)
        if room.match.over:
            raise Refusal(translate("engine", "The game is over."))
        if self.question is None:
            text = _ASKS[kind].fill(name=room.seats[seat].name)
            self._question = Question(kind, seat, text, self._subject(kind), set())
        if self._question is None or self._question.kind is not kind:
            raise Refusal(translate("phones", "Answer the open question first."))
        return self.answer(seat, self._question.id, True)

    def answer(self, seat: int, number: int, agree: bool) -> Message | None:
        asked = self.question
        if asked is None or asked.id != number:
            return None
        if not agree:
            self._question = None
            return translate("phones", "{name} said no.").fill(name=self._room.seats[seat].name)
        asked.agreed.add(seat)
        return self.decide(True) if asked.agreed >= self._room.people else None

    def decide(self, allow: bool) -> Message | None:
        asked, self._question = self.question, None
        if asked is None:
            return None
        if not allow:
            return translate("phones", "The host said no.")
        try:
            if asked.kind is Kind.UNDO:
                self._room.undo()
            else:
                self._room.abandon()
        except Refusal as refusal:
            return refusal.message
        return _DONE[asked.kind]

    def _subject(self, kind: Kind) -> object:
        room = self._room
        return room.people, room.undo_point() if kind is Kind.UNDO else None
