"""How a game of Hanabi starts, goes from turn to turn, and ends."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.errors import IllegalMove
from tabletop.core.messages import translate
from tabletop.games.hanabi.model import clues, endings
from tabletop.games.hanabi.model.cards import Clue, Face
from tabletop.games.hanabi.model.options import Options
from tabletop.games.hanabi.model.state import (
    CLUE_TOKENS,
    FUSE_TOKENS,
    Action,
    Discard,
    Discarded,
    Drew,
    Ended,
    Ending,
    Event,
    LastRoundBegan,
    Misplayed,
    Move,
    Play,
    Played,
    Recorded,
    State,
    Stop,
    Timed,
    with_token_won,
)

SEATS = range(2, 7)
_Changes = dict[str, Any]
"""New values for a state's fields. They are gathered so that a move copies the state once."""


def start(players: Sequence[str], options: Options, deck: Sequence[Face], first: int) -> State:
    """Deal one whole hand after another. Each new card enters on the left."""
    size = options.hand_size(len(players))
    seats = range(len(players))
    return State(
        players=tuple(players),
        options=options,
        deck=tuple(deck),
        hands=tuple(tuple(reversed(range(seat * size, (seat + 1) * size))) for seat in seats),
        next_card=size * len(players),
        seat=first,
        stacks=((),) * len(options.variant.suits),
        notes=tuple({} for _ in seats),
        banks=(options.clock.bank * 1000,) * len(players) if options.clock else (),
    )


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    """Plays and discards from left to right, then the clues for each other seat."""
    if state.ending or seat != state.seat:
        return ()
    hand, inverted = state.hands[seat], state.variant.inverted
    blind = (state.next_card,) if _deck_is_playable(state) else ()
    moves: list[Move] = [Play(card) for card in hand + blind]
    if inverted or state.clues < CLUE_TOKENS:
        moves += map(Discard, hand + blind if inverted else hand)
    return (*moves, *clues.legal_clues(state))


def apply(state: State, move: Recorded) -> tuple[State, tuple[Event, ...]]:
    """The state after the current seat's move, and what happened."""
    if state.ending:
        raise IllegalMove(translate("hanabi", "The game is over."))
    if isinstance(move, Stop):
        return _stop(state, move.ending)
    changes: _Changes = {}
    if isinstance(move, Timed):
        _spend_time(state, move.took, changes)
        move = move.move
    events: list[Event] = []
    if isinstance(move, Clue):
        events.append(clues.give(state, move, changes))
    else:
        events.append(_use_card(state, move, changes))
        _replace_card(state, move.card, changes, events)
    return _end_turn(state, changes, events), tuple(events)


def abandon(state: State) -> tuple[State, tuple[Event, ...]]:
    return state._replace(ending=Ending.ABANDONED), (Ended(Ending.ABANDONED, 0),)


def reorder(state: State, seat: int, order: Sequence[int]) -> State:
    """Rearrange a hand. It takes no turn, and everyone sees it."""
    if sorted(order) != sorted(state.hands[seat]):
        message = translate("hanabi", "The new order must hold exactly the cards in {name}’s hand.")
        raise IllegalMove(message.fill(name=state.players[seat]))
    return state._replace(hands=_with(state.hands, seat, tuple(order)))


def write_note(state: State, seat: int, card: int, note: str) -> State:
    """Set a seat's private note on a card; an empty note removes it."""
    if not 0 <= card < state.next_card:
        raise IllegalMove(translate("hanabi", "Only a card that was drawn can have a note."))
    notes = {other: text for other, text in {**state.notes[seat], card: note}.items() if text}
    return state._replace(notes=_with(state.notes, seat, notes))


def _stop(state: State, ending: Ending) -> tuple[State, tuple[Event, ...]]:
    if ending is Ending.NOTHING_LEFT and not endings.nothing_left(state):
        raise IllegalMove(translate("hanabi", "The game goes on: a card can still be played."))
    if ending is Ending.NOT_PERFECT and not endings.perfect_is_lost(state):
        raise IllegalMove(translate("hanabi", "The game goes on: it can still be perfect."))
    if ending is Ending.OUT_OF_TIME and state.banks:
        state = state._replace(banks=_with(state.banks, state.seat, 0))
    state = state._replace(ending=ending)
    return state, (Ended(ending, state.score),)


def _with(values: tuple[Any, ...], index: int, value: object) -> tuple[Any, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _spend_time(state: State, took: int, changes: _Changes) -> None:
    if clock := state.options.clock:
        left = state.banks[state.seat] - took
        if left <= 0:
            message = translate("hanabi", "That move took more time than {name} had left.")
            raise IllegalMove(message.fill(name=state.players[state.seat]))
        changes["banks"] = _with(state.banks, state.seat, left + clock.gain * 1000)


def _use_card(state: State, move: Play | Discard, changes: _Changes) -> Action:
    """Nothing is refused for what the card is, since its player does not know that."""
    card, variant, discarding = move.card, state.options.variant, isinstance(move, Discard)
    blind = card == state.next_card and _deck_is_playable(state)
    if not blind or (discarding and not variant.inverted):
        _require_in_hand(state, card)
    if discarding and state.clues == CLUE_TOKENS and not variant.inverted:
        raise IllegalMove(translate("hanabi", "No discarding while all 8 clue tokens are there."))
    face = state.deck[card]
    if discarding == face.kind.inverted:
        return _play(state, card, face, changes)
    changes["clues"] = with_token_won(state.clues, variant)
    changes["discards"] = (*state.discards, card)
    return Discarded(state.seat, card, face)


def _play(state: State, card: int, face: Face, changes: _Changes) -> Played | Misplayed:
    variant = state.options.variant
    face_down = variant.twists.face_down
    if face_down:
        changes["buried"] = (*state.buried, card)
    if face.rank not in variant.next_ranks(state.stacks, face.suit):
        changes["misplays"], changes["discards"] = state.misplays + 1, (*state.discards, card)
        if state.misplays + 1 == FUSE_TOKENS:
            changes["ending"] = Ending.EXPLOSION
        return Misplayed(state.seat, card, face, face_down)
    stack = (*state.stacks[face.suit], face.rank)
    changes["stacks"] = _with(state.stacks, face.suit, stack)
    changes["played"] = (*state.played, card)
    token_returned = len(stack) == variant.height and state.clues < CLUE_TOKENS and not face_down
    if token_returned:
        changes["clues"] = with_token_won(state.clues, variant)
    if len(state.played) + 1 == variant.max_score:
        changes["ending"] = Ending.PERFECT
    return Played(state.seat, card, face, token_returned, face_down)


def _deck_is_playable(state: State) -> bool:
    """A house rule lets the last card of the deck be played unseen."""
    return state.options.deck_plays and state.next_card == len(state.deck) - 1


def _require_in_hand(state: State, card: int) -> None:
    if card not in state.hands[state.seat]:
        message = translate("hanabi", "The card at deck index {card} is not in {name}’s hand.")
        raise IllegalMove(message.fill(card=card, name=state.players[state.seat]))


def _replace_card(state: State, card: int, changes: _Changes, events: list[Event]) -> None:
    """Take a card from where it was, and draw for it unless that move ended the game."""
    seat, top = state.seat, state.next_card
    if card == top:
        changes["next_card"] = top + 1
        return
    hand = [held for held in state.hands[seat] if held != card]
    if top < len(state.deck) and "ending" not in changes:
        events.append(Drew(seat, top, state.deck[top]))
        hand.insert(0, top)
        changes["next_card"] = top + 1
    changes["hands"] = _with(state.hands, seat, tuple(hand))


def _end_turn(state: State, changes: _Changes, events: list[Event]) -> State:
    runs_out = changes.get("next_card") == len(state.deck) and "ending" not in changes
    if state.turns_left is not None:
        changes["turns_left"] = state.turns_left - 1
        if state.turns_left == 1:
            changes.setdefault("ending", Ending.LAST_ROUND)
    elif runs_out and not state.options.all_or_nothing:
        changes["turns_left"] = len(state.hands)
        events.append(LastRoundBegan())
    state = state._replace(seat=(state.seat + 1) % len(state.hands), turn=state.turn + 1, **changes)
    if state.options.all_or_nothing and not state.ending and _cannot_be_perfect(state):
        state = state._replace(ending=Ending.NOT_PERFECT)
    if state.ending:
        events.append(Ended(state.ending, state.score))
    return state


def _cannot_be_perfect(state: State) -> bool:
    """A needed card is lost, or the seat to move has no card and no clue to give."""
    stuck = not state.hands[state.seat] and not legal_moves(state, state.seat)
    return stuck or endings.perfect_is_lost(state)
