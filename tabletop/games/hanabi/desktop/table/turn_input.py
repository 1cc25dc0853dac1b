"""What the person behind the curtain is doing: picks become moves here."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tabletop.core.bots import Decision
from tabletop.core.errors import Refusal
from tabletop.core.fields import Json
from tabletop.core.messages import Message, translate
from tabletop.core.rules import Audience
from tabletop.games.hanabi.display import status
from tabletop.games.hanabi.display.aids import Aids
from tabletop.games.hanabi.display.selection import Picked
from tabletop.games.hanabi.model import card_aids
from tabletop.games.hanabi.model.card_aids import Faces
from tabletop.games.hanabi.model.cards import Clue, Color
from tabletop.games.hanabi.model.state import Discard, Move, Play
from tabletop.games.hanabi.model.view import HeldCard, View
from tabletop.ui.engine.live import LiveEngine
from tabletop.ui.theme.text import Text


class TurnInput(QObject):
    """The buttons, the keys and dragging all come here, so they cannot disagree."""

    changed = Signal()
    note_begun = Signal(str)

    def __init__(self, engine: LiveEngine, aids: Aids) -> None:
        super().__init__(engine)
        self._engine, self.aids = engine, aids
        self.view: View = engine.current().view
        self.moves: tuple[Move, ...] = ()
        """The viewer's legal moves."""
        self.picked = Picked()
        self.remark: Text = ""
        self.noting: int | None = None
        """The card whose note is being typed."""
        self.hinted: Move | None = None
        """The move that the remark gives the reason for, if it is a hint."""
        self.draft = ""
        self.has_curtain = engine.resting_viewer is Audience.PUBLIC
        self.has_hints = engine.game.default_bot is not None
        engine.hinted.connect(self._take_hint)

    @property
    def seat(self) -> int:
        assert isinstance(self.view.viewer, int)
        return self.view.viewer

    @property
    def color(self) -> int:
        return self._engine.seats[self.seat].color

    @property
    def held(self) -> HeldCard | None:
        """The picked card, if it is in a hand."""
        found = None if self.picked.card is None else self.view.find(self.picked.card)
        return self.view.hands[found[0]][found[1]] if found else None

    @property
    def can_be(self) -> Faces | None:
        if self.picked.card is None or not self.aids.possibilities:
            return None
        return card_aids.possibilities(self.view, self.seat).get(self.picked.card)

    def see(self, view: View, moves: tuple[Move, ...]) -> None:
        """Take a new view. What was picked is forgotten unless viewer and turn are the same."""
        before, self.view, self.moves = self.view, view, moves
        if (view.viewer, view.turn) != (before.viewer, before.turn):
            self.picked, self.remark, self.hinted = Picked(), "", None
        if view.viewer != before.viewer or self.noting is None or not view.find(self.noting):
            self.noting, self.draft = None, ""

    def pick(self, picked: Picked) -> None:
        self.end_note()
        self.picked, self.remark, self.hinted = picked, "", None
        self.changed.emit()

    def pick_card(self, card: int) -> None:
        self.pick(self.picked.with_card(self.view, card))

    def say(self, remark: Text, hinted: Move | None = None) -> None:
        self.remark, self.hinted = remark, hinted
        self.changed.emit()

    def why_not(self, move: Move) -> Message | None:
        return self._engine.why_not(move)

    def not_my_turn(self) -> Message | None:
        return status.why_wait(self.view)

    def why_no_clue(self) -> Message | None:
        return status.why_no_clue(self.view, self.moves, self.why_not)

    def attempt(self, move: Move) -> None:
        self.end_note()
        if reason := self.why_not(move):
            self.say(reason)
        else:
            self._engine.play(move)

    def play(self) -> None:
        self._use_own_card(Play)

    def discard(self) -> None:
        self._use_own_card(Discard)

    def begin_clue(self) -> None:
        self.pick(self.picked.to_next_hand(self.view, 1, skip_own=True))

    def choose_clue(self, color: Color | None, rank: int | None) -> None:
        clue = Clue(self.picked.seat or 0, color, rank)
        if reason := self.why_not(clue):
            # Drop the clue that was chosen before, or Enter would give that one by mistake.
            self.picked = replace(self.picked, clue=None)
            self.say(reason)
        else:
            self.pick(self.picked.with_clue(clue))

    def give_clue(self) -> None:
        if self.picked.clue:
            self.attempt(self.picked.clue)

    def toggle_as_owner(self) -> None:
        if self.aids.empathy and self.picked.seat not in (None, self.seat):
            self.pick(replace(self.picked, as_owner=not self.picked.as_owner, clue=None))
            if self.picked.as_owner:
                remark = translate("hanabi", "As its owner knows it, without counting your cards.")
                self.say(remark)

    def shift(self, step: int) -> None:
        found = None if self.picked.card is None else self.view.find(self.picked.card)
        if found and found[0] == self.seat:
            self.move_to_slot(self.picked.card or 0, found[1] + step)

    def move_to_slot(self, card: int, slot: int) -> None:
        before = [held.card for held in self.view.hands[self.seat]]
        order = [other for other in before if other != card]
        order.insert(max(0, slot), card)
        if order != before:
            self._add_aside({"order": order})

    def begin_note(self) -> None:
        if self.aids.notes and (held := self.held) and self.noting is None:
            self.noting, self.draft = held.card, held.note
            self.changed.emit()
            self.note_begun.emit(held.note)

    def end_note(self) -> None:
        """Keep what was typed. Anything that takes the note's field away calls this first."""
        card, self.noting = self.noting, None
        if card is None or not (found := self.view.find(card)):
            return
        if self.draft.strip() != self.view.hands[found[0]][found[1]].note:
            self._add_aside({"card": card, "note": self.draft.strip()})
        self.changed.emit()

    def ask_hint(self) -> None:
        if self.has_hints:
            self.say(self.not_my_turn() or translate("hanabi", "Thinking…"))
            self._engine.ask_hint()

    def hide(self) -> None:
        self.end_note()
        self._engine.look(self._engine.resting_viewer)

    def _add_aside(self, aside: Json) -> None:
        try:
            self._engine.add_aside(aside)
        except Refusal as refusal:
            self.say(refusal.message)

    def _use_own_card(self, kind: type[Play | Discard]) -> None:
        if self.picked.card is not None and self.picked.seat == self.seat:
            self.attempt(kind(self.picked.card))
        else:
            self.say(translate("hanabi", "First pick one of your own cards."))

    def _take_hint(self, decision: Decision) -> None:
        self.end_note()
        move = decision.move
        is_clue = isinstance(move, Clue)
        self.picked = Picked().with_clue(move) if is_clue else Picked(self.seat, move.card)
        self.say(decision.reason or "", move)
