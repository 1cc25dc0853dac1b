"""What each possible clue would achieve."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.games.hanabi.bots.conventional import giving, weights
from tabletop.games.hanabi.bots.conventional.beliefs import Reading, Via
from tabletop.games.hanabi.bots.conventional.outlook import Outlook, Prospect, prospect
from tabletop.games.hanabi.bots.conventional.reading import Kind, Meaning
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.masks import chance, singles

_MOST_CALLS = 3
"""Further cards that one clue sets going would most likely have been played anyway."""


class Rated(NamedTuple):
    worth: float
    clue: Clue
    gained: int = 0
    """The faces that will be played because of it."""
    is_called_for: bool = False
    """Whether it is a sound play clue or save clue."""
    told: tuple[int, ...] = ()
    """The cards that it touches, saves or asks for."""


def rated_clues(outlook: Outlook) -> Iterator[Rated]:
    beliefs, table = outlook.beliefs, outlook.table
    for seat in table.still_to_move() or outlook.order:
        for clue, reach in table.clues_to(seat):
            touched = table.touching(seat, reach)
            yield _rate(outlook, Meaning(beliefs, outlook.thought, table.me, clue, touched))


def _rate(outlook: Outlook, meaning: Meaning) -> Rated:
    table, seat = outlook.table, meaning.clue.to
    reading = giving.intended(meaning)
    fault = giving.fault(outlook, meaning, reading)
    if reading and any(link.seat == seat for link in reading.asked):
        # The receiver would sooner suppose that this seat has clued the twin of its own card.
        simpler = meaning.after.table.told[reading.card] & table.playable & ~table.critical
        fault += weights.LIE * _own_twin(outlook, simpler)
    if fault >= weights.LIE / 2 and not _may_be_needed(outlook, meaning):
        return Rated(-2 * weights.LIE, meaning.clue)
    prospects = _foresee(outlook, meaning, reading)
    was, now = outlook.prospects[seat], prospects[seat]
    gained = outlook.will_be_played(prospects) & ~outlook.coming
    # A 5 stall is understood only where there was nothing better, so it earns nothing.
    is_stall = meaning.kind is Kind.FIVE_STALL and seat not in outlook.beliefs.literal
    touch = 0 if is_stall else _good_touch(outlook, meaning, reading)
    worth = _calls(outlook, seat, gained) + touch - fault
    worth -= giving.intricacy(reading, seat) if reading else 0
    if seat in outlook.beliefs.literal:
        worth += _halfway(outlook, meaning, gained)
    worth += weights.TEMPO * (outlook.is_ready(now) and not outlook.is_ready(was))
    worth += weights.SHOWS_TRASH * (bool(now.trash) - bool(was.trash))
    worth -= weights.MISLEAD * (now.misled - was.misled)
    worth -= weights.DETAIL * (now.vagueness - was.vagueness - 2 * len(meaning.fresh))
    worth += weights.NAMES_A_CARD * (now.named - was.named)
    worth -= outlook.danger(table.clues - 1, prospects)
    sound = not fault and touch > 0 and now.misled <= was.misled
    told = (*meaning.touched, *meaning.moves, *(k.card for k in (reading.asked if reading else ())))
    is_called_for = sound and bool(gained or giving.is_save(meaning))
    return Rated(worth, meaning.clue, gained, is_called_for, told)


def _calls(outlook: Outlook, receiver: int, gained: int) -> float:
    """What it is worth that these faces will be played."""
    table, literal, count = outlook.table, outlook.beliefs.literal, gained.bit_count()
    if not count:
        return 0.0
    worth = weights.CALL * min(count, _MOST_CALLS) + weights.CALLS_SEVERAL * (count > 1)
    worth -= weights.CALL_PER_RANK * sum(map(table.place, singles(gained)))
    worth += weights.CALL_TO_LITERAL * count * (receiver in literal)
    if any(not mask & ~table.playable for mask in outlook.mine):
        between = set(outlook.order[: outlook.order.index(receiver)]) - literal
        if not all(outlook.is_ready(outlook.prospects[seat]) for seat in between):
            worth -= weights.COULD_WAIT
    return worth


def _may_be_needed(outlook: Outlook, meaning: Meaning) -> bool:
    """Whether a clue that breaks the conventions may still be the best move there is."""
    table, clue = outlook.table, meaning.clue
    rescues = outlook.prospects[clue.to].chop & table.critical & table.reach(clue)
    forced = not table.may_discard or outlook.beliefs.chop(table.me) is None
    return bool(rescues) or forced or meaning.kind is Kind.FIX


def _foresee(outlook: Outlook, meaning: Meaning, reading: Reading | None) -> dict[int, Prospect]:
    after, prospects = meaning.adopt(reading), dict(outlook.prospects)
    if reading and reading.is_bluff:
        after.meant[reading.card] = meaning.one_away
    for seat in {meaning.clue.to, *(link.seat for link in (reading.asked if reading else ()))}:
        prospects[seat] = prospect(after, seat, after.of(seat))
    return prospects


def _good_touch(outlook: Outlook, meaning: Meaning, reading: Reading | None) -> float:
    """Newly touched cards count for a clue if they are needed, and against it if not."""
    table, beliefs, told = outlook.table, outlook.beliefs, meaning.after.table.told
    blind = [k for k in (reading.asked if reading else ()) if k.via is Via.FINESSE or k.layers]
    new = [c for c in meaning.touched if not table.touched[c] and c not in beliefs.called]
    faces = [face for link in blind for face in singles(link.face | link.layers)]
    shown_up = sum({table.faces[card] for card in new if not told[card] & table.useful})
    taken, worth = beliefs.claimed(table.me) | outlook.my_known, 0.0
    to_literal = meaning.clue.to in beliefs.literal
    for face in faces + [table.faces[card] for card in new]:
        if face & (table.trash | taken):
            worth -= 0 if face & shown_up or to_literal else weights.BAD_TOUCH
            continue
        taken |= face
        worth += weights.TOUCH - weights.OWN_TWIN * _own_twin(outlook, face)
        worth += weights.TOUCH_TO_LITERAL * to_literal
        if face & table.critical:
            worth += weights.TOUCH_CRITICAL
    for card in meaning.moves:
        worth += weights.CHOP_MOVE * outlook.loss(table.faces[card]) - weights.CHOP_MOVE_COST
    return worth


def _own_twin(outlook: Outlook, faces: int) -> float:
    """How likely the giver is to be keeping one of these. One about to be played counts fully."""
    table, odds = outlook.table, 0.0
    for card, mask in zip(table.hands[table.me], outlook.mine, strict=True):
        if mask & faces and outlook.beliefs.is_kept(card):
            odds += chance(faces, mask, table.unseen) if mask & ~table.playable else 1
    return min(odds, 1.0)


def _halfway(outlook: Outlook, meaning: Meaning, gained: int) -> float:
    """For a player who needs to be certain, the first of two clues on a card is progress."""
    table, told = outlook.table, meaning.after.table.told
    news = {table.faces[card] for card in meaning.touched if told[card] != table.told[card]}
    return weights.HALFWAY * (sum(news) & table.playable & ~outlook.coming & ~gained).bit_count()
