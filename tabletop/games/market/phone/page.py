"""What Miaui Market's page is sent beside its seat's view: the hand in groups, and every word."""

from typing import NamedTuple

from tabletop.core import scoring
from tabletop.core.fields import Json
from tabletop.core.messages import Message
from tabletop.games.market.model import rules
from tabletop.games.market.model.cards import Card
from tabletop.games.market.model.memory import (
    History,
    from_pile,
    last_reckoning,
    last_turns,
    whole_bills,
)
from tabletop.games.market.model.notation import write_move
from tabletop.games.market.model.state import Action, Bill, Sold
from tabletop.games.market.model.view import View
from tabletop.games.market.words import hand, outline, wording
from tabletop.games.market.words.hand import Group, Held
from tabletop.games.market.words.rules_text import ART, RULES
from tabletop.room.phone_page import PhonePage, RuleSection, SeatInfo


class SeatLabels(NamedTuple):
    spoken: Message
    sign: Message | None
    sold: bool
    took: Card | None
    """The card from the pile, which a narrow sign shows in place of its words."""


class Offer(NamedTuple):
    """A legal move, with its button's label and the cards that pick it."""

    move: Json
    label: Message
    cards: list[Held]


class BillRow(NamedTuple):
    seat: int
    bill: Bill
    place: int | None


class Bills(NamedTuple):
    title: Message
    rows: list[BillRow]


class Extras(NamedTuple):
    status: Message
    advice: Message
    seats: list[SeatLabels]
    stall: dict[str, Message]
    deck_is_low: bool
    by_species: list[Group]
    by_value: list[Group]
    newest: Card | None
    offers: list[Offer]
    why_no_move: Message
    why_not_these: Message
    """Why picked cards that match no offer cannot be played."""
    reckoning: Bills | None
    ending: Bills | None


_WORDS = {
    **wording.SPECIES,
    "card": wording.CARD,
    "basket": wording.BASKET,
    "empty": rules.EMPTY_PILE,
    "pass": wording.PASS,
    "sort": wording.SORT,
    "nothing_picked": hand.NOTHING_PICKED,
    "repeat": wording.LAST_RECKONING,
    "no_reckoning": wording.NO_RECKONING,
    "next_round": wording.NEXT_ROUND,
    "costs": wording.HOW_COSTS_WORK,
    "sold": wording.SOLD,
    "left_over": wording.LEFT_OVER,
    "total": wording.TOTAL,
    **{f"price_{n}": price for n, price in enumerate(wording.PRICES)},
}


class MarketPage(PhonePage):
    words = _WORDS
    rules = tuple(RuleSection(*topic, art) for topic, art in zip(RULES, ART, strict=True))
    computer_pace = 1000

    def extras(self, seat: SeatInfo) -> Extras:
        update = seat.update
        view, history, own = update.view, update.history, update.seat or 0
        groups, last = hand.groups(view.hand(own), by_value=False), last_turns(history)
        return Extras(
            status=wording.status(view),
            advice=hand.advice(view, own),
            seats=[_labels(view, n, last.get(n)) for n in range(len(view.seats))],
            stall={
                "deck_label": wording.deck_label(view),
                "deck": outline.deck_line(view),
                "pile": outline.pile_line(view),
                "scales": outline.scales_line(view),
            },
            deck_is_low=view.deck_is_low,
            by_species=groups,
            by_value=hand.groups(view.hand(own), by_value=True),
            newest=hand.newest(history, own),
            offers=[
                Offer(write_move(move), wording.move_name(move), hand.cards_for(move, groups))
                for move in update.moves
            ],
            why_no_move=hand.why_no_move(view) if update.moves else wording.status(view),
            why_not_these=rules.JUST_TAKEN if view.must_discard else rules.NOT_A_SET,
            reckoning=_reckoning(history),
            ending=_ending(view, history) if view.over else None,
        )


def _labels(view: View, seat: int, done: Action | None) -> SeatLabels:
    sign = wording.in_brief(done) if done else None
    return SeatLabels(outline.seat_line(view, seat), sign, isinstance(done, Sold), from_pile(done))


def _reckoning(history: History) -> Bills | None:
    reckoned = last_reckoning(history)
    if reckoned is None:
        return None
    rows = [BillRow(seat, bill, None) for seat, bill in enumerate(reckoned.bills)]
    return Bills(wording.describe(reckoned, ()), rows)


def _ending(view: View, history: History) -> Bills:
    """The best first."""
    rows = [
        BillRow(seat, bill, scoring.place(bill.score, view.scores) if view.winners else None)
        for seat, bill in enumerate(whole_bills(history, view.scores))
    ]
    return Bills(wording.status(view), sorted(rows, key=lambda row: -row.bill.score))


PAGE = MarketPage()
