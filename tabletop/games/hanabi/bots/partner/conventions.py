"""What a clue means. Giver, receiver and onlookers all read it with these same functions."""

from enum import Enum
from typing import NamedTuple

from tabletop.games.hanabi.bots.masks import FIVES, TWOS, is_single, singles
from tabletop.games.hanabi.bots.partner.beliefs import Beliefs, Link, Reading, Via
from tabletop.games.hanabi.bots.partner.weights import W
from tabletop.games.hanabi.cards import Clue
from tabletop.games.hanabi.state import CLUE_TOKENS


class Kind(Enum):
    PLAY = "play"
    SAVE_OR_PLAY = "save or play"
    FIX = "fix"
    PLAIN = "plain"
    """It means only what it says."""


class Meaning(NamedTuple):
    """A clue as its receiver understands it."""

    kind: Kind
    focus: int = -1
    saves: int = 0
    readings: tuple[Reading, ...] = ()

    @property
    def faces(self) -> int:
        """What the focus may be. 0 if the clue fits no convention."""
        mask = self.saves
        for reading in self.readings:
            mask |= reading.face
        return mask


PLAIN = Meaning(Kind.PLAIN)


class Reader:
    """Reads the clues that one seat could give in one position."""

    def __init__(self, beliefs: Beliefs, giver: int) -> None:
        self.beliefs, self.table, self.giver = beliefs, beliefs.table, giver
        seats = range(self.table.seats)
        self.claimed = [beliefs.claimed(seat) for seat in seats]
        self.thought = [beliefs.of(seat, self.claimed[seat]) for seat in seats]
        self._links: dict[tuple[int, int, int], Link | None] = {}

    def meaning(self, clue: Clue, touched: tuple[int, ...]) -> Meaning:
        table, seat = self.table, clue.to
        if not touched or table.last_fuse or not self.beliefs.trusts(self.giver):
            return PLAIN
        reach = table.reach(clue)
        if self._is_fix(seat, reach, touched):
            return Meaning(Kind.FIX)
        focus = self._focus(seat, reach, touched)
        if focus is None or self._is_five_stall(clue, focus):
            return PLAIN
        possible = table.told[focus] & reach & (table.unseen_faces | table.held(seat))
        possible &= table.useful & ~self._taken(seat, focus)
        saves = possible & self._savable(clue) if focus == table.chop(seat) else 0
        if W.fill and self._reveals_play(seat, reach, touched) and not table.touched[focus]:
            return PLAIN
        readings = self._readings(seat, focus, possible & ~saves | possible & table.playable)
        return Meaning(Kind.SAVE_OR_PLAY if saves else Kind.PLAY, focus, saves, readings)

    def chain(self, face: int, receiver: int, reader: int) -> tuple[Link, ...] | None:
        """The cards that lead up to a face as `reader` sees it, or None if one is missing.

        An onlooker who sees a connecting card nowhere else concludes that they hold it.
        """
        links: list[Link] = []
        blind = 0
        for step in range(self.table.steps_away(face), 0, -1):
            link = self._link(face >> step, receiver, reader)
            if link is None or any(link.card == other.card for other in links):
                return None
            blind += link.via is Via.FINESSE
            if W.firstonly and link.via is Via.FINESSE and links:
                return None
            links.append(link)
        return tuple(links) if blind <= W.blind else None

    def _is_fix(self, seat: int, reach: int, touched: tuple[int, ...]) -> bool:
        """Fix clue: it shows that a card about to be played does not fit, and says no more."""
        table = self.table
        for card, mask in zip(table.hands[seat], self.thought[seat], strict=True):
            about_to_play = card in touched and not mask & ~table.playable
            if about_to_play and not table.told[card] & reach & table.playable:
                return True
        return False

    def _focus(self, seat: int, reach: int, touched: tuple[int, ...]) -> int | None:
        """The card that a clue is about: the chop if touched, else the newest newly touched."""
        table = self.table
        fresh = [card for card in touched if not table.touched[card]]
        if not fresh:
            return self._tempo_focus(seat, reach, touched)
        chop = table.chop(seat)
        return chop if chop in fresh else max(fresh)

    def _tempo_focus(self, seat: int, reach: int, touched: tuple[int, ...]) -> int | None:
        """Tempo clue: touching only old cards asks for the newest, unless it reveals a play."""
        table, focus = self.table, None
        for card, before in zip(table.hands[seat], self.thought[seat], strict=True):
            if before & ~table.playable:
                after = before & (reach if card in touched else ~reach)
                if after and not after & ~table.playable:
                    return None
                if card in touched and card not in self.beliefs.called and after & table.playable:
                    focus = card
        return focus

    def _is_five_stall(self, clue: Clue, focus: int) -> bool:
        """Five stall: from a player who cannot discard, a 5 clue only marks the 5s."""
        table = self.table
        stuck = table.clues == CLUE_TOKENS or table.chop(self.giver) is None
        return clue.rank == 5 and (stuck or W.five > 0) and not table.touched[focus]

    def _savable(self, clue: Clue) -> int:
        """Save clue: 5s and 2s are saved by their number, other last copies by any clue."""
        critical = self.table.critical
        if clue.color is not None:
            return critical & ~FIVES | (TWOS if W.colour2 else 0)
        return critical | TWOS

    def _taken(self, seat: int, focus: int) -> int:
        """Good touch: the faces that are touched already, so that the focus is none of them."""
        taken = self.claimed[seat]
        for card, mask in zip(self.table.hands[seat], self.thought[seat], strict=True):
            if card != focus and self.table.touched[card] and is_single(mask):
                taken |= mask
        return taken

    def _readings(self, seat: int, focus: int, possible: int) -> tuple[Reading, ...]:
        """Play clue: the focus fits now, or will once the cards that lead up to it are down."""
        found = []
        for face in singles(possible):
            links = self.chain(face, seat, seat)
            if links is not None and all(link.card != focus for link in links):
                found.append(Reading(focus, face, links))
        return tuple(found)

    def _reveals_play(self, seat: int, reach: int, touched: tuple[int, ...]) -> bool:
        table = self.table
        for card, before in zip(table.hands[seat], self.thought[seat], strict=True):
            if W.proof and table.touched[card]:
                sure = table.told[card] & table.alive
                after = sure & (reach if card in touched else ~reach)
                if sure & ~table.playable and not after & ~table.playable:
                    return True
            if before & ~table.playable and card in touched and table.touched[card]:
                after = before & reach
                if after and not after & ~table.playable:
                    return True
        return False

    def onlooker_chain(
        self, clue: Clue, touched: tuple[int, ...], focus: int, reader: int
    ) -> tuple[Link, ...] | None:
        table = self.table
        links = self.chain(table.faces[focus], clue.to, reader)
        blind = links and any(k.via is Via.FINESSE for k in links)
        if blind and any(table.faces[c] & table.playable for c in touched):
            return None
        return links

    def _link(self, face: int, receiver: int, reader: int) -> Link | None:
        key = face, receiver, reader
        if key not in self._links:
            self._links[key] = self._known_link(face, receiver, reader) or self._asked_link(
                face, receiver, reader
            )
        return self._links[key]

    def _known_link(self, face: int, receiver: int, reader: int) -> Link | None:
        """Delayed play: a card that its owner will play anyway when its time comes."""
        table, called, own = self.table, self.beliefs.called, None
        for seat, hand in enumerate(table.hands):
            for card, mask in zip(hand, self.thought[seat], strict=True):
                if not mask & face:
                    continue
                seen = 0 if seat == reader else table.faces[card]
                if seen and seen != face:
                    continue
                if mask == face:
                    return Link(seat, card, face, Via.KNOWN)
                if seat != self.giver and (card in called or not mask & ~table.playable):
                    if seen:
                        return Link(seat, card, face, Via.KNOWN)
                    if seat == reader == receiver:
                        own = own or Link(seat, card, face, Via.KNOWN)
        if own and W.ownlast:
            return self._asked_link(face, receiver, reader) or own
        return own

    def _asked_link(self, face: int, receiver: int, reader: int) -> Link | None:
        """A prompt or finesse on a third player: one in sight first, the reader last."""
        own = None
        for seat in self.table.others(self.giver):
            if seat == receiver or self.beliefs.literal(seat):
                continue
            link = self._prompt(seat, face) or (
                not self.beliefs.slips[self.giver] and self._finesse(seat, face)
            )
            if link and seat == reader:
                own = link
            elif link and self.table.faces[link.card] == face:
                return link
        return own

    def _prompt(self, seat: int, face: int) -> Link | None:
        """Prompt: the newest touched card that could be the connecting card is that card."""
        hand, masks = self.table.hands[seat], self.thought[seat]
        for slot in range(len(hand) - 1, -1, -1):
            if self.table.touched[hand[slot]] and masks[slot] & face:
                return Link(seat, hand[slot], face, Via.PROMPT)
        return None

    def _finesse(self, seat: int, face: int) -> Link | None:
        """Finesse: with nothing to prompt, the newest untouched card is the connecting card."""
        table = self.table
        for card in reversed(table.hands[seat]):
            if not table.touched[card] and card not in self.beliefs.called:
                return Link(seat, card, face, Via.FINESSE) if table.told[card] & face else None
        return None
