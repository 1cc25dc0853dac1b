"""What each possible clue would achieve."""

from collections.abc import Iterator

from tabletop.games.hanabi.bots.masks import chance, singles
from tabletop.games.hanabi.bots.partner.beliefs import Link, Via
from tabletop.games.hanabi.bots.partner.conventions import Kind, Meaning
from tabletop.games.hanabi.bots.partner.outlook import Outlook, Prospect
from tabletop.games.hanabi.bots.partner.weights import W
from tabletop.games.hanabi.cards import Clue

_LIE = -4.0


def rated_clues(outlook: Outlook) -> Iterator[tuple[float, Clue]]:
    table = outlook.table
    for seat in (
        outlook.order[: table.turns_left - 1 or 1] if W.late and table.turns_left else outlook.order
    ):
        for clue, reach in table.clues_to(seat):
            touched = tuple([card for card in table.hands[seat] if table.faces[card] & reach])
            yield _rate(outlook, clue, reach, touched), clue


def _rate(outlook: Outlook, clue: Clue, reach: int, touched: tuple[int, ...]) -> float:
    table, seat = outlook.table, clue.to
    meaning = outlook.reader.meaning(clue, touched)
    links = _understood_links(outlook, clue, touched, meaning)
    if links is None:
        return _LIE - outlook.danger(table.clues - 1) - len(touched) / 100
    before, after = outlook.prospects[seat], _foresee(outlook, seat, reach, touched, meaning)
    gained = after.coming
    for link in links:
        gained |= link.face
    gained &= ~outlook.coming
    worth = W.call * _nearness(outlook, gained)
    worth += _good_touch(outlook, touched, gained, links)
    if outlook.beliefs.literal(seat):
        worth += _halfway(outlook, reach, touched, after)
    if after.ready & ~outlook.coming and not before.ready:
        worth += W.tempo
    worth += W.known_trash * (after.has_trash - before.has_trash)
    worth -= W.mislead * (after.misled - before.misled)
    fresh = sum(1 for card in touched if not table.touched[card])
    worth -= W.detail * (after.vagueness - before.vagueness - 2 * fresh)
    return worth - outlook.danger(table.clues - 1, seat, after)


def _nearness(outlook: Outlook, gained: int) -> float:
    """A card counts fully if everything below it is coming too."""
    table, total = outlook.table, 0.0
    for face in singles(gained & table.useful):
        below = face - (face >> table.steps_away(face))
        total += W.gap if below & ~(outlook.coming | gained) else 1
    return total


def _understood_links(
    outlook: Outlook, clue: Clue, touched: tuple[int, ...], meaning: Meaning
) -> tuple[Link, ...] | None:
    """The prompts and finesses that a clue sets off, or None if someone would be deceived."""
    table, reader, seat = outlook.table, outlook.reader, clue.to
    if (
        W.polite
        and meaning.kind is Kind.PLAIN
        and clue.rank != 5
        and not outlook.beliefs.literal(seat)
    ):
        fresh = [c for c in touched if not table.touched[c]]
        if (
            fresh
            and table.chop(seat) not in fresh
            and not table.faces[max(fresh)] & table.playable
            and table.told[max(fresh)] & table.reach(clue) & table.playable
        ):
            return None
    if meaning.focus < 0:
        return ()
    face = table.faces[meaning.focus]
    if face & meaning.saves:
        return ()
    literal = outlook.beliefs.literal(seat)
    if meaning.faces and not meaning.faces & face and not literal:
        return None
    links = next((reading.links for reading in meaning.readings if reading.face == face), ())
    if any(table.faces[link.card] not in (0, link.face) for link in links):
        return None
    asked = tuple(link for link in links if link.via is not Via.KNOWN)
    if face & table.useful & ~table.playable:
        for onlooker in outlook.order:
            if onlooker != seat:
                theirs = reader.onlooker_chain(clue, touched, meaning.focus, onlooker) or ()
                own = [
                    (k.card, k.face)
                    for k in theirs
                    if k.seat == onlooker and k.via is not Via.KNOWN
                ]
                if any(table.faces[card] != wanted for card, wanted in own):
                    return None
                if any(k.seat == onlooker and (k.card, k.face) not in own for k in asked):
                    return None
    return asked


def _foresee(
    outlook: Outlook, seat: int, reach: int, touched: tuple[int, ...], meaning: Meaning
) -> Prospect:
    """The receiver's prospect after a clue, found by trying it and taking it back."""
    table, beliefs = outlook.table, outlook.beliefs
    kept = table.told, table.touched, beliefs.meant, beliefs.called
    table.told, table.touched = table.told[:], table.touched[:]
    try:
        table.mark(seat, reach, touched)
        if meaning.faces:
            beliefs.meant = beliefs.meant[:]
            beliefs.meant[meaning.focus] = meaning.faces
            if meaning.kind is Kind.PLAY:
                beliefs.called = {**beliefs.called, meaning.focus: table.me}
        return outlook.prospect(seat, beliefs.of(seat, outlook.reader.claimed[seat]))
    finally:
        table.told, table.touched, beliefs.meant, beliefs.called = kept


def _good_touch(
    outlook: Outlook, touched: tuple[int, ...], gained: int, links: tuple[Link, ...]
) -> float:
    """Newly touched cards count for a clue if they are needed, and against it if not."""
    table, worth = outlook.table, 0.0
    taken = outlook.reader.claimed[table.me] | outlook.my_known
    for link in links:
        if link.via is Via.FINESSE:
            taken |= link.face
            worth += W.touch - W.own_twin * _own_twin(outlook, link.face)
    for card in touched:
        face = table.faces[card]
        if table.touched[card] or card in outlook.beliefs.called:
            continue
        if face & (table.trash | taken):
            worth -= W.bad_touch
            continue
        taken |= face
        worth += W.touch - W.own_twin * _own_twin(outlook, face)
        if not face & gained:
            worth -= W.touch_far * table.steps_away(face)
        if face & table.critical:
            worth += W.touch_critical
    return worth


def _own_twin(outlook: Outlook, face: int) -> float:
    """How likely it is that the giver already holds this face, touched."""
    table, odds = outlook.table, 0.0
    for card, mask in zip(table.hands[table.me], outlook.mine, strict=True):
        if mask & face and table.touched[card]:
            odds += chance(face, mask, table.unseen)
    return odds


def _halfway(outlook: Outlook, reach: int, touched: tuple[int, ...], after: Prospect) -> float:
    """For a player who needs to be certain, the first of two clues on a card is progress."""
    table = outlook.table
    wanted = table.playable & ~outlook.coming & ~after.coming
    told = [card for card in touched if table.faces[card] & wanted and table.told[card] & ~reach]
    return W.call / 2 if told else 0.0
