"""The rules of Skyrockets, driven by the times inside the moves."""

from collections.abc import Sequence
from itertools import chain

from tabletop.core.errors import IllegalMove
from tabletop.core.messages import translate
from tabletop.core.names import at_table, key
from tabletop.games.skyrockets.model.events import (
    Ended,
    Ending,
    GameEvent,
    Played,
    RanOut,
    ThrewIn,
)
from tabletop.games.skyrockets.model.names import card_name
from tabletop.games.skyrockets.model.pieces import (
    COLORS,
    DECK,
    Call,
    Card,
    Hand,
    Held,
    Move,
    Play,
    Saying,
    Wait,
)
from tabletop.games.skyrockets.model.seating import Seating
from tabletop.games.skyrockets.model.show import Show
from tabletop.games.skyrockets.model.state import Config, State
from tabletop.games.skyrockets.model.table_state import Spread, TableState

Result = tuple[State, tuple[GameEvent, ...]]


def start(
    players: tuple[str, ...],
    show: Show,
    deck: Sequence[Card],
    first: int,
    seating: Seating,
    event: int | None = None,
) -> State:
    spread = Spread(len(players), show.hand)
    for twist in show.twists:
        spread = twist.spread(spread)
    name_keys = tuple(map(key, players))
    state = State(
        Config(at_table(players), seating, show, first, event, spread.depth, name_keys),
        TableState(show.twists, len(players), show.timers(), show.tracks(), first),
        [((),) * spread.slots] * spread.hands,
        tuple(deck),
        [None] * len(players),
    )
    for holder in range(spread.hands):
        state.refill(holder)
    return state


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    """The cards that a seat may play, by slot, then its calls; all at the time of the state.

    A face-down card is named by its slot alone.
    """
    table, moves = state.table, list[Move]()
    if table.ending:
        return ()
    if seat in table.movers():
        hand = state.hands[state.holder(seat)]
        for slot in playable(table, hand):
            held = hand[slot][0]
            moves.append(Play(table.now, seat, None if held.down else held.card, slot))
    for saying in Saying:
        if not table.why_not_call(saying):
            colors = COLORS if saying.names_color else (None,)
            moves += [Call(table.now, seat, saying, color) for color in colors]
    return tuple(moves)


def stamp(state: State, move: Move, at: int) -> Move:
    """A move at a time, with the card that lies in the slot that it names.

    Only a face-up card may be named, or a refusal would tell what lies face down.
    """
    if isinstance(move, Play):
        hand = state.hands[state.holder(move.seat)]
        if move.card is not None:
            face_up = tuple(() if pile and pile[0].down else pile for pile in hand)
            _slot_of(state, face_up, move)
        elif move.slot is not None and move.slot in range(len(hand)) and hand[move.slot]:
            return Play(at, move.seat, hand[move.slot][0].card, move.slot)
    return move if move.at == at else move._replace(at=at)


def apply(state: State, move: Move) -> Result:
    """Let time run up to a move, then make it."""
    if move.at < state.table.now:
        message = translate("skyrockets", "Time cannot run backwards, from {now} ms to {at} ms.")
        raise IllegalMove(message.fill(now=state.table.now, at=move.at))
    state = state.copy()
    _run_until(state, move.at)
    if not isinstance(move, Wait):
        _check_player(state, move)
        if isinstance(move, Play):
            _play(state, move)
            _run_until(state, move.at)  # A timer flipped while still full is empty at once.
        elif reason := state.table.why_not_call(move.saying):
            raise IllegalMove(reason)
        else:
            state.table.log.append(move)
    return _result(state)


def abandon(state: State) -> Result:
    state = state.copy()
    state.table.ending = Ending.ABANDONED
    return _result(state)


def playable(table: TableState, hand: Hand) -> list[int]:
    """The slots that may be played."""
    return [slot for slot, pile in enumerate(hand) if pile and _may_play(table, pile[0])]


def _may_play(table: TableState, held: Held) -> bool:
    """A face-down card always may be played: a refusal would give it away."""
    return held.down or not held.card or not table.why_not_card(held.card)


def _result(state: State) -> Result:
    if state.table.ending:
        state.table.log.append(Ended(state.table.ending))
    return state, tuple(state.table.log)


def _run_until(state: State, at: int) -> None:
    table = state.table
    while (due := table.deadline()) is not None and due <= at:
        table.now = due
        _turn_empty_timers(table)
        if not table.ending and table.fuse() == due:
            _resolve(state, Played(due, table.turn, state.take_top(), None))
    if not table.ending:
        table.now = at


def _turn_empty_timers(table: TableState) -> None:
    for color, timer in table.timers.items():
        if timer.empties == table.now and color not in table.countdowns:
            table.stars = max(0, table.stars - 1)
            table.log.append(RanOut(table.now, color))
            if table.stars:
                table.flip(color)
    if not table.stars:
        table.ending = Ending.LOST


def _check_player(state: State, move: Play | Call) -> None:
    table, players = state.table, state.config.players
    if table.ending:
        message = translate("skyrockets", "It comes after the end: the show was over at {at} ms.")
        raise IllegalMove(message.fill(at=table.now))
    if move.seat not in range(table.seats):
        message = translate("skyrockets", "There is no player {seat}; the seats are 0 to {last}.")
        raise IllegalMove(message.fill(seat=move.seat, last=table.seats - 1))
    if isinstance(move, Play) and move.seat not in (movers := table.movers()):
        if len(movers) == 1:
            message = translate("skyrockets", "It is {name}’s turn, not {other}’s.")
            raise IllegalMove(message.fill(name=players[min(movers)], other=players[move.seat]))
        message = translate("skyrockets", "{name} may not play twice running.")
        raise IllegalMove(message.fill(name=players[move.seat]))


def _play(state: State, move: Play) -> None:
    holder = state.holder(move.seat)
    hand = state.hands[holder]
    slot = _slot_of(state, hand, move)
    held = hand[slot][0]
    assert held.card
    if not held.down and (reason := state.table.why_not_card(held.card)):
        raise IllegalMove(reason)
    state.hands[holder] = (*hand[:slot], hand[slot][1:], *hand[slot + 1 :])
    _resolve(state, Played(move.at, move.seat, held.card, held.serial))


def _slot_of(state: State, hand: Hand, move: Play) -> int:
    """The slot that a move means. Of two equal cards, it is the first that is face up."""
    found = [
        (pile[0].down, slot)
        for slot, pile in enumerate(hand)
        if pile and move.slot in (None, slot) and move.card in (None, pile[0].card)
    ]
    if found:
        return min(found)[1]
    name = state.config.players[move.seat]
    if move.card is None:
        message = translate("skyrockets", "{name} has no card in slot {slot}.")
    elif move.slot is None:
        message = translate("skyrockets", "{name} has no {card} card to play.")
    else:
        message = translate("skyrockets", "{name} has no {card} card in slot {slot}.")
    card = card_name(move.card) if move.card else ""
    raise IllegalMove(message.fill(name=name, card=card, slot=move.slot or 0))


def _resolve(state: State, played: Played) -> None:
    table = state.table
    table.log.append(played)
    state.played += (played.card,)
    state.fronts[played.seat] = played.card
    stepped = table.play(played.seat, played.card)
    if table.ending:
        return
    state.refill(state.holder(played.seat))
    if stepped:
        for twist in table.twists:
            state.hands = twist.hands_after_step(table, state.hands)
    for seat in sorted(table.movers()):
        _throw_in_while_stuck(state, seat)


def _throw_in_while_stuck(state: State, seat: int) -> None:
    """If no new hand could help, because other hands hold all that fits, any card may be played."""
    holder, table = state.holder(seat), state.table
    for pile in state.hands[holder]:
        if pile and _may_play(table, pile[0]):
            return
    if any(not table.why_not_card(card) for card in chain(state.deck, state.played)):
        table.log.append(ThrewIn(seat))
        for _ in DECK:
            hand = state.hands[holder]
            state.played += tuple(held.card for pile in hand for held in pile if held.card)
            state.hands[holder] = ((),) * len(hand)
            state.refill(holder)
            if playable(table, state.hands[holder]):
                return
    table.last_card = None
