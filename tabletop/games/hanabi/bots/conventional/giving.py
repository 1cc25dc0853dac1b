"""Whether a clue would be understood as its giver means it."""

from functools import reduce
from operator import or_

from tabletop.games.hanabi.bots.conventional import bluffs, endgame, saves, trust, weights
from tabletop.games.hanabi.bots.conventional.beliefs import Reading, Via
from tabletop.games.hanabi.bots.conventional.outlook import Outlook
from tabletop.games.hanabi.bots.conventional.reading import Kind, Meaning


def intended(meaning: Meaning) -> Reading | None:
    """How the giver expects the focus to be played, if everyone will do their part."""
    table, is_call = meaning.after.table, meaning.kind in (Kind.PLAY, Kind.SAVE_OR_PLAY)
    if meaning.focus is None or not is_call or is_save(meaning):
        return None
    face = table.faces[meaning.focus]
    reading = meaning.true_reading(face)
    if reading is None:
        return bluffs.offered(meaning, face)
    asked = reading.asked
    if not (meaning.after.style.advanced or _is_level_one(meaning, reading)):
        return None
    if not meaning.fresh and any(link.via is Via.FINESSE for link in asked):
        return None
    if reading.links and not all(_follows(meaning, reading, s) for s in table.others(table.me)):
        return None
    if asked and asked[0].layers and asked[0].seat == table.others(table.me)[0]:
        return bluffs.offered(meaning, face)
    return reading if _layers_are_clear(meaning, reading) else None


def is_save(meaning: Meaning) -> bool:
    table = meaning.after.table
    return bool(table.faces[meaning.strict_focus] & meaning.saves & ~table.playable)


def fault(outlook: Outlook, meaning: Meaning, reading: Reading | None) -> float:
    """What it may cost that a clue breaks the conventions, or could be misread."""
    beliefs = meaning.before
    cost = 0.0 if reading else _without_a_call(meaning)
    if (
        reading
        and outlook.is_expected_to_play
        and not trust.is_urgent(beliefs, meaning.giver, meaning.clue, meaning.touched)
    ):
        cost += weights.LIE / 2  # The others would doubt that this seat means it as a call.
    if reading and reading.is_bluff:
        cost += weights.BLUFF
    seats = {link.seat for link in reading.asked} if reading else set()
    for link in beliefs.unsettled():  # The others may be counting on that card already.
        cost += weights.LIE / 2 * (link.card in meaning.touched or link.seat in seats)
    return cost


def intricacy(reading: Reading, receiver: int) -> float:
    """What it may cost that a reading, though true, is harder to follow than a simple finesse."""
    return sum(
        weights.LAYERED * bool(link.layers) + weights.OWN_CARD_FIRST * (link.seat == receiver)
        for link in reading.asked
    )


def _is_level_one(meaning: Meaning, reading: Reading) -> bool:
    """One prompt of a third player, or one finesse of a player who moves before the receiver."""
    if not (asked := reading.asked):
        return True
    order = meaning.after.table.others(meaning.giver)
    first, receiver = order.index(asked[0].seat), order.index(meaning.clue.to)
    if asked[0].via is Via.PROMPT:
        return len(asked) == 1 and first != receiver
    return len(asked) == 1 and first < receiver and asked[0] is reading.links[0]


def _layers_are_clear(meaning: Meaning, reading: Reading) -> bool:
    """No card on the way will be played by someone else first, or seem to lead to the focus."""
    table, layers = meaning.after.table, reduce(or_, (link.layers for link in reading.asked), 0)
    if not layers:
        return True
    misleads = table.ahead.after(layers) & table.told[reading.card]
    return not misleads and not layers & meaning.before.claimed(table.me)


def _follows(meaning: Meaning, reading: Reading, seat: int) -> bool:
    """Whether an onlooker would play all that a reading asks of them, and nothing else."""
    if seat == meaning.clue.to or seat in meaning.after.literal:
        return True
    faces = [link.face for link in reading.asked if link.seat == seat]
    if any(map(meaning.connections.could_be_receivers, faces)):
        return False
    theirs = meaning.for_onlooker(reading.face, seat) or reading._replace(links=())
    own = [[(k.card, k.face) for k in each.asked if k.seat == seat] for each in (theirs, reading)]
    return own[0] == own[1]


def _without_a_call(meaning: Meaning) -> float:
    """The `fault` of a clue that its giver does not mean as a play clue."""
    beliefs, table, kind = meaning.before, meaning.before.table, meaning.kind
    if meaning.clue.to in beliefs.literal:
        return weights.MAY_KNOW_MORE * _looks_like_a_call(meaning)
    if is_save(meaning):
        return (
            0.0
            if saves.is_allowed(beliefs, meaning.clue, meaning.strict_focus)
            else weights.ODD_SAVE
        )
    if kind is Kind.FIVE_STALL and beliefs.style.advanced:
        return weights.FIVE_STALL
    if meaning.faces or _looks_like_a_call(meaning):
        return weights.LIE
    if kind is Kind.CHOP_MOVE:  # One that saves nothing sends people looking for another meaning.
        return 0.0 if any(table.faces[c] & table.useful for c in meaning.moves) else weights.LIE / 3
    if kind is Kind.FIX and not meaning.fresh:
        return 0.0
    if kind is not Kind.FIVE_STALL and (misled := _onlookers_plays(meaning)):
        return weights.LIE / 2 if misled <= 2 else weights.LIE / 4
    odd = any(meaning.after.table.told[card] & table.useful for card in meaning.fresh)
    needless = not (kind is Kind.FIX or meaning.reveals or endgame.may_stall(beliefs))
    return weights.ODD_CLUE * odd + weights.NEEDLESS_STALL * needless


def _looks_like_a_call(meaning: Meaning) -> bool:
    """Whether someone who knows only level 1 would misplay what they take for the focus."""
    table, focus = meaning.after.table, meaning.strict_focus
    told = table.told[focus] & table.alive
    if meaning.is_forced and not meaning.fresh:
        return False
    if meaning.on_chop and told & saves.savable(table, meaning.clue) & ~table.playable:
        return False
    return bool(told & table.playable and not table.faces[focus] & table.playable)


def _onlookers_plays(meaning: Meaning) -> int:
    """How many cards a third player would take a clue to ask of them; 0 if it asks none."""
    table = meaning.after.table
    face = table.faces[meaning.strict_focus] & table.useful & ~table.playable
    for seat in table.others(table.me) if face else ():
        links = meaning.connections.chain(face, seat) or ()
        own = [link.via for link in links if link.seat == seat and link.via is not Via.KNOWN]
        if own and (meaning.fresh or Via.FINESSE not in own):
            return len(own)
    return 0
