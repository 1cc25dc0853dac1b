"""What the other players are about to do, and what that may cost."""

from functools import cached_property
from typing import NamedTuple

from tabletop.games.hanabi.bots import inverted
from tabletop.games.hanabi.bots.conventional import trust, weights
from tabletop.games.hanabi.bots.conventional.beliefs import Beliefs
from tabletop.games.hanabi.model.masks import is_single, singles
from tabletop.games.hanabi.model.state import CLUE_TOKENS


class Kept(NamedTuple):
    face: int
    taken_for: int
    is_called: bool
    """Whether it will be played in its turn."""


class Prospect(NamedTuple):
    """One hand, judged by what its owner believes."""

    kept: list[Kept]
    answers: int
    """The faces that must be played at once, to answer a prompt or a finesse."""
    misled: int
    """How many cards are not what the owner takes them for."""
    chop: int
    """The face that will be discarded next, trash aside; 0 for a hand with none."""
    second: int
    """The face that will be the chop after that."""
    trash: float
    """How far the owner can be relied on to discard a useless card before the chop."""
    vagueness: int
    """Roughly how many bits the owner lacks about their touched cards."""

    @property
    def named(self) -> int:
        """How many cards the owner knows exactly."""
        return sum(card.face == card.taken_for for card in self.kept)


def prospect(beliefs: Beliefs, seat: int, masks: list[int]) -> Prospect:
    table, trusting = beliefs.table, not beliefs.needs_proof(seat)
    kept: list[Kept] = []
    answers = misled = chop = second = held = vagueness = 0
    trash = 0.0
    for card, mask in zip(table.hands[seat], masks, strict=True):
        face = table.faces[card]
        if trusting and face & beliefs.excused[card] & table.trash and mask & table.useful:
            mask &= table.useful  # People trust good touch even where it could not be kept.
        if not mask & table.useful:
            proved = not table.told[card] & table.useful
            trash = max(trash, weights.PROVED_TRASH if proved else weights.LIKELY_TRASH)
            misled += 2 * bool(face & table.useful)
        elif (link := beliefs.owed.get(card)) and (link.layers or face & table.playable):
            answers |= mask
            will_play = link.layers | link.face if link.layers else face
            kept += [Kept(each, each, True) for each in singles(will_play)]
        elif beliefs.is_kept(card) or not mask & ~table.playable:
            answers |= mask * (card in beliefs.owed)
            kept.append(Kept(face, mask, trusting and card in beliefs.called and bool(mask & face)))
            misled += not mask & face or bool(face & held and mask != face)
            held |= face
            vagueness += mask.bit_count().bit_length() * bool(face & table.useful)
        else:
            chop, second = chop or face, second or (chop and face)
    return Prospect(kept, answers, misled, chop, second, trash, vagueness)


class Outlook:
    """The table as the seat to move sees it."""

    def __init__(self, beliefs: Beliefs) -> None:
        self.beliefs, self.table = beliefs, beliefs.table
        table = self.table
        self.order = table.others(table.me)
        self.thought = [beliefs.of(seat) for seat in range(table.seats)]
        self.mine = self.thought[table.me]
        self.my_known = sum({mask for mask in self.mine if is_single(mask)})
        self.twice = 0
        """The faces of which this seat knows two copies to be in hands."""
        seen = self.my_known
        for seat in self.order:
            for card in table.hands[seat]:
                self.twice |= seen & table.faces[card]
                seen |= table.faces[card]
        self.prospects = {seat: prospect(beliefs, seat, self.thought[seat]) for seat in self.order}
        self.coming = self.will_be_played(self.prospects)

    @cached_property
    def is_expected_to_play(self) -> bool:
        return trust.is_expected_to_play(self.beliefs, self.table.me)

    def will_be_played(self, prospects: dict[int, Prospect]) -> int:
        """The faces that will be played with no further clue."""
        table, played = self.table, 0
        cards = [each for prospect in prospects.values() for each in prospect.kept]
        playable = table.playable
        while True:
            found = self.my_known & playable
            for face, mask, called in cards:
                if face & playable and (called or not mask & ~(playable | played)):
                    found |= face
            if not found:
                return played
            played |= found
            playable = (playable | table.ahead.after(found)) & ~played

    def is_ready(self, hand: Prospect) -> bool:
        """Whether a hand's owner has a card to play now."""
        return any(not card.taken_for & ~self.table.playable for card in hand.kept)

    def loss(self, face: int) -> float:
        """What it costs if a card in another hand is discarded."""
        table = self.table
        if not face:
            return weights.LOCKED
        if face & table.variant.inverted & ~table.playable:
            return inverted.fuse_cost(table) + 1  # Its owner would play it by mistake.
        if face & table.critical:
            return weights.CRITICAL + weights.CRITICAL_PER_POINT * (table.points_lost(face) - 1)
        if face & (table.trash | self.twice):
            return 0.0
        spare = (0.0, weights.SPARE_1, weights.SPARE_2, weights.SPARE_3, weights.SPARE_4, 0.1)
        return spare[table.place(face)] + (weights.SPARE_PLAYABLE if face & table.playable else 0)

    def danger(
        self, tokens: float, prospects: dict[int, Prospect] | None = None, played: int = 0
    ) -> float:
        """What the coming round may cost if it starts with these tokens, after a face is `played`.

        A helper is an earlier player with a token to hand, who can still save a later one's card.
        """
        table, prospects = self.table, prospects or self.prospects
        playable = (table.playable | table.ahead.after(played)) & ~played
        total, helpers = 0.0, 0
        for seat in self.order:
            hand = prospects[seat]
            loss, share = self.loss(hand.chop), weights.IF_COVERED if helpers else 1
            if hand.chop & table.critical and hand.second & table.critical:
                total += weights.TWO_TO_SAVE
            fits = misses = 0
            helps = seat not in self.beliefs.literal
            for face, mask, _ in hand.kept:
                if mask & playable and not mask & ~(playable | played):
                    fits, misses = fits or face & playable, misses + (not face & playable)
            if fits or misses:
                total += share * (weights.MISPLAY * misses + weights.IF_BUSY * loss)
                helpers += helps and tokens >= 1 and not hand.answers & playable
                played |= fits
                playable = (playable | table.ahead.after(fits)) & ~played
                continue
            total += share * weights.NOTHING_TO_PLAY
            if tokens < 1 and not hand.chop and not hand.trash:
                total += weights.LOCKED_WITH_NO_TOKEN
            if tokens >= 1 and not helps:
                total, tokens = total + weights.TOKEN_LEFT_TO_LITERAL + share * loss, tokens - 1
                continue
            if tokens == CLUE_TOKENS:  # They cannot discard.
                total, tokens = total + weights.IF_BUSY * share * loss, tokens - 1
                continue
            if hand.trash:
                loss *= 1 - hand.trash
            elif helpers and loss > weights.TOKEN:
                tokens, helpers = tokens - 1, helpers - 1
            total += share * loss
            if tokens >= 1:
                helpers += helps
            else:
                tokens, helpers = tokens + 1, 0
        return total
