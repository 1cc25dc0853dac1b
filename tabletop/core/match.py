"""A record being played."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, TypeAlias

from tabletop.core import fields
from tabletop.core.errors import BadFile, IllegalMove, Refusal
from tabletop.core.fields import Json
from tabletop.core.memory import no_collecting
from tabletop.core.messages import Message, translate
from tabletop.core.record import ABANDON, MAX_ASIDES, MAX_MOVES, Record, at_move
from tabletop.core.rules import Event, Move, Rules, State, View, Viewer


class Match(Generic[State, Move, View, Event]):
    """The set-up with the moves applied. `states[n]` is the state after n moves."""

    @no_collecting()
    def __init__(self, rules: Rules[State, Move, View, Event], record: Record) -> None:
        """Check a record against the rules. Raises `BadFile`, naming the move at fault."""
        self.rules = rules
        self.record = record
        self.states = [rules.start(record)]
        self.events: list[tuple[Event, ...]] = []
        self._witnessed: dict[Viewer, list[tuple[Event, ...]]] = defaultdict(list)
        asides = _asides_by_position(record)
        self._replay_asides(asides.get(0, []))
        for number, data in enumerate(record.moves, 1):
            try:
                self._advance(*self._read_and_apply(data))
            except Refusal as refusal:
                raise at_move(number, refusal) from None
            if number in asides:
                self._replay_asides(asides[number])

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def why_full(self) -> Message | None:
        """Why an unfinished game takes no more moves: with another, it could not be read."""
        if self.over or len(self.record.moves) < MAX_MOVES:
            return None
        message = translate(
            "engine", "This game has reached the limit of {limit} moves, and cannot go on."
        )
        return message.fill(limit=f"{MAX_MOVES:,}")

    def history(self, viewer: Viewer, position: int | None = None) -> tuple[tuple[Event, ...], ...]:
        """Each move's events up to `position`, as `viewer` witnessed them."""
        seen, witness = self._witnessed[viewer], self.rules.witness
        seen += [tuple(witness(e, viewer) for e in events) for events in self.events[len(seen) :]]
        return tuple(seen[:position])

    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self._refuse_if_closed()
        self._advance(*self.rules.apply(self.state, move))
        self._write(self.rules.write_move(move))

    def abandon(self) -> None:
        self._refuse_if_closed()
        self._advance(*self.rules.abandon(self.state))
        self._write(dict(ABANDON))

    def add_aside(self, aside: Json) -> None:
        """Record something that takes no turn, or raise a `Refusal` and change nothing."""
        if len(self.record.asides) >= MAX_ASIDES:
            message = translate(
                "engine", "This game has reached the limit of {limit} notes and sorted hands."
            )
            raise IllegalMove(message.fill(limit=f"{MAX_ASIDES:,}"))
        aside = {**aside, "after": len(self.events)}
        self.states[-1] = self.rules.apply_aside(self.state, aside)
        self.record = replace(self.record, asides=(*self.record.asides, aside))

    def rewind(self, kept: int) -> None:
        """Go back to after `kept` moves. Later asides stay if they still make sense there."""
        asides = self.record.asides
        later = [aside for aside in asides if kept < aside["after"] <= len(self.events)]
        del self.states[kept + 1 :], self.events[kept:]
        self._witnessed.clear()
        self.record = replace(
            self.record,
            moves=self.record.moves[:kept],
            asides=tuple(aside for aside in asides if aside["after"] <= kept),
        )
        for aside in later:
            with suppress(Refusal):
                self.add_aside(aside)

    def annotate(self, **extras: object) -> None:
        """Set further keys of the record."""
        self.record = replace(self.record, extras={**self.record.extras, **extras})

    def _read_and_apply(self, data: object) -> tuple[State, tuple[Event, ...]]:
        self._refuse_if_over()
        move = fields.mapping(data, "move")
        if "abandon" in move and fields.flag(move["abandon"], "abandon"):
            return self.rules.abandon(self.state)
        return self.rules.apply(self.state, self.rules.read_move(move))

    def _refuse_if_over(self) -> None:
        if self.over:
            raise IllegalMove(translate("rules", "It comes after the end: the game is over."))

    def _refuse_if_closed(self) -> None:
        self._refuse_if_over()
        if reason := self.why_full:
            raise IllegalMove(reason)

    def _advance(self, state: State, events: tuple[Event, ...]) -> None:
        self.states.append(state)
        self.events.append(events)

    def _write(self, move: Json) -> None:
        # Asides from beyond the end of a shortened file belong to moves that are now replaced.
        played = len(self.record.moves)
        asides = tuple(aside for aside in self.record.asides if aside["after"] <= played)
        self.record = replace(self.record, moves=(*self.record.moves, move), asides=asides)

    def _replay_asides(self, asides: list[tuple[int, Json]]) -> None:
        for number, aside in asides:
            try:
                self.states[-1] = self.rules.apply_aside(self.state, aside)
            except Refusal as refusal:
                raise _at_aside(number, refusal) from None


AnyMatch: TypeAlias = Match[Any, Any, Any, Any]


def _asides_by_position(record: Record) -> dict[int, list[tuple[int, Json]]]:
    found = defaultdict(list)
    for number, data in enumerate(record.asides, 1):
        try:
            aside = fields.mapping(data, "aside")
            found[fields.within(aside.get("after"), "after", 0, MAX_MOVES)].append((number, aside))
        except Refusal as refusal:
            raise _at_aside(number, refusal) from None
    return found


def _at_aside(number: int, refusal: Refusal) -> BadFile:
    message = translate("files", "aside {number}: {cause}")
    return BadFile(message.fill(number=number, cause=refusal.message))
