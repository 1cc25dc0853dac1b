"""Noticing who plays by the conventions. A move that fits none of ours counts against nobody."""

from collections.abc import Collection

from tabletop.games.hanabi.bots.conventional import literal
from tabletop.games.hanabi.bots.conventional.beliefs import Beliefs
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.masks import weight
from tabletop.games.hanabi.model.state import Clued

_COUNTED_OUT = 3
"""A player may have ruled this many cards out by seeing them in other hands."""


def notice_clue(beliefs: Beliefs, clued: Clued) -> None:
    """Two signs: spelling out a card that was asked for, and twice not playing one's own."""
    giver = clued.seat
    if giver in beliefs.proven or giver == beliefs.table.me:
        return
    if _repeats_a_call(beliefs, clued):
        _take_literally(beliefs, giver)
    # The practised players who choose `club` often have a clue that is worth the wait.
    if beliefs.style.advanced or is_urgent(beliefs, giver, clued.clue, clued.touched):
        return
    if is_expected_to_play(beliefs, giver):
        if giver in beliefs.suspected:
            _take_literally(beliefs, giver)
        beliefs.suspected |= {giver}


def is_expected_to_play(beliefs: Beliefs, seat: int) -> bool:
    """Whether a seat has yet to show that it knows the conventions, and could by playing now."""
    if seat in beliefs.proven:
        return False
    return any(card not in beliefs.owed for card in _plays_on_trust(beliefs, seat))


def is_urgent(beliefs: Beliefs, giver: int, clue: Clue, touched: Collection[int]) -> bool:
    """Whether a clue looks like a save of the next player's chop, which goes before a play."""
    return beliefs.chop(beliefs.table.others(giver)[0]) in touched and clue.rank in (2, 5)


def notice_discard(beliefs: Beliefs, seat: int) -> None:
    """Whoever discards while holding a card to play did not take it for one."""
    ignored = _ignored_calls(beliefs, seat)
    # With a third player, one who knows more than we do may be waiting for a finesse.
    may_wait = seat in beliefs.proven and beliefs.table.seats > 2
    if any(card not in beliefs.owed for card in ignored) and not may_wait:
        _take_literally(beliefs, seat)
    for card in ignored:
        beliefs.forget(card)
        beliefs.doubted |= {card}
    literal.notice_passing_over(beliefs, seat)


def notice_play(beliefs: Beliefs, seat: int, card: int) -> None:
    """A good play without proof shows that its player and its caller are in step."""
    table, giver = beliefs.table, beliefs.called.get(card)
    unproved = weight(table.told[card] & ~table.playable, table.left) > _COUNTED_OUT
    if unproved and not table.last_round:
        beliefs.proven |= {seat}
        beliefs.suspected -= {seat}
        beliefs.literal -= {seat}
        beliefs.misleading -= {giver}


def notice_misplay(beliefs: Beliefs, seat: int, card: int, touched_by: dict[int, int]) -> None:
    """`touched_by` has the first giver of each card, but for givers who were forced to clue."""
    giver, toucher = beliefs.called.get(card), touched_by.get(card)
    if not beliefs.speaks_plainly(giver):
        beliefs.literal -= {seat}  # It took a clue to mean more than it said.
    if giver is not None and (toucher is not None or not beliefs.table.touched[card]):
        if giver not in beliefs.proven:
            _take_literally(beliefs, giver)
        beliefs.misleading |= {giver}
    elif giver is None and toucher is not None:
        beliefs.careless |= {toucher}
        theirs = {each for each, by in touched_by.items() if by == toucher}
        beliefs.doubted |= theirs.difference(beliefs.called)


def _plays_on_trust(beliefs: Beliefs, seat: int) -> list[int]:
    """The cards that the conventions let a seat play now, though it has no proof."""
    table = beliefs.table
    cards = zip(table.hands[seat], beliefs.of(seat), table.certain(seat), strict=True)
    return [
        card for card, mask, sure in cards if not mask & ~table.playable and sure & ~table.playable
    ]


def _ignored_calls(beliefs: Beliefs, seat: int) -> list[int]:
    """The `_plays_on_trust` that a clue asked for."""
    return [card for card in _plays_on_trust(beliefs, seat) if card in beliefs.called]


def _repeats_a_call(beliefs: Beliefs, clued: Clued) -> bool:
    """Whether a clue only proves what its receiver was about to do, with no need to stall."""
    table, seat = beliefs.table, clued.clue.to
    unforced = table.may_discard and table.pace > table.seats and not table.last_fuse
    if not unforced or beliefs.chop(clued.seat) is None or seat in beliefs.literal:
        return False
    unfit = table.reach(clued.clue) & table.alive & ~table.playable
    return all(table.touched[card] for card in clued.touched) and any(
        card in clued.touched and not table.told[card] & unfit
        for card in _ignored_calls(beliefs, seat)
    )


def _take_literally(beliefs: Beliefs, seat: int) -> None:
    """Take a seat to know no conventions, and drop what rested on them. One slip is forgiven."""
    table = beliefs.table
    if seat in beliefs.proven | beliefs.literal or seat == table.me:
        beliefs.proven -= {seat}
        return
    beliefs.literal |= {seat}
    for holder, hand in enumerate(table.hands):
        for card in hand:
            if seat in (holder, beliefs.called.get(card)):
                beliefs.forget(card)
            if table.touched[card] and card not in beliefs.called:
                beliefs.doubted |= {card}
