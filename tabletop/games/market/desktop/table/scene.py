"""Turns a view, or the end of a round, into pieces on the stage."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tabletop.core.messages import translate
from tabletop.core.rules import Audience
from tabletop.core.seating import Seat
from tabletop.games.market.desktop.pieces.cards import CardPool, Placed
from tabletop.games.market.desktop.pieces.faces import CardLook, Sign, SignLook
from tabletop.games.market.desktop.pieces.layout import TableLayout, in_a_grid, in_a_row
from tabletop.games.market.desktop.pieces.seats import Spot
from tabletop.games.market.desktop.pieces.stall import Stall
from tabletop.games.market.model.memory import History, from_pile, last_turns
from tabletop.games.market.model.state import Bill, Discarded, Drew, Event, Sold, Source
from tabletop.games.market.model.view import View
from tabletop.games.market.words import hand, outline, wording
from tabletop.games.market.words.hand import Group, Held
from tabletop.ui.graphics.stage import Stage
from tabletop.ui.theme.text import tooltip

_MOST_GROUPS = 3
_STAGGER = 45
"""Milliseconds between cards that move one after another."""
_Cards = Iterator[tuple[Hashable, Placed]]


class Picked(NamedTuple):
    """What the viewer has picked, but not yet confirmed."""

    cards: frozenset[Held] = frozenset()
    source: Source | None = None


class Scene:
    def __init__(
        self, stage: Stage, seats: Sequence[Seat], pick: Callable[[Held | Source], object]
    ) -> None:
        self.spots = [Spot(stage, number, seat) for number, seat in enumerate(seats)]
        self.stall, self.cards, self._pick = Stall(stage), CardPool(stage), pick
        self.labels = [Sign(stage, SignLook(), 8) for _ in range(_MOST_GROUPS)]
        for piece, source in (
            (self.stall.crate, Source.DECK),
            (self.stall.deck_sign, Source.DECK),
            (self.stall.basket, Source.PILE),
            (self.stall.pile_sign, Source.PILE),
        ):
            piece.set_clickable(True)
            piece.clicked.connect(partial(pick, source))

    def show_table(
        self,
        view: View,
        history: History,
        where: TableLayout,
        by_value: bool,
        picked: Picked,
        milliseconds: int,
        event: Event | None = None,
        dealing: bool = False,
    ) -> None:
        """`event` is a move to act out. With `dealing`, every card comes from the crate."""
        last = last_turns(history)
        for seat, spot in enumerate(self.spots):
            done, to_move = last.get(seat), seat == view.turn and not view.over
            sold = isinstance(done, Sold)
            spot.show(where, view.seats[seat].score, "cheer" if sold else "wait", to_move)
            words = wording.in_brief(done) if done else ""
            spot.sign.set_look(SignLook(words, good=sold, card=from_pile(done)))
            spot.board.hide()
            for piece in (spot.cat, spot.plate):
                piece.setToolTip(tooltip(outline.seat_line(view, seat)))
        if isinstance(event, Sold):
            self.spots[event.seat].cat.hop(2 * milliseconds, 2)
        self.stall.show(view, where, weigh=isinstance(event, Sold))
        cards = dict(
            chain(
                self._on_stall(view, where, picked, event),
                self._in_paws(view, where, event),
                self._on_ice(view, history, where, by_value, picked, event),
            )
        )
        if dealing:
            self.cards.show({}, 0)
            crate = where.top_card(where.crate)
            cards = {
                key: placed._replace(origin=crate, delay=n * _STAGGER // 2)
                for n, (key, placed) in enumerate(cards.items())
            }
        self.cards.show(cards, milliseconds)

    def show_bills(
        self, bills: Sequence[Bill], shown: int, where: TableLayout, milliseconds: int
    ) -> None:
        """The first so many seats have laid down their hands, and paid."""
        self.stall.hide()
        self._label([])
        cards: dict[Hashable, Placed] = {}
        for seat, (spot, bill) in enumerate(zip(self.spots, bills, strict=True)):
            paid = seat < shown
            mood = "wait" if not paid else "ouch" if bill.cost else "cheer"
            spot.show(where, bill.score + bill.cost * (not paid), mood)
            spot.sign.set_look(SignLook())
            spot.board.set_look(bill if paid else None)
            spot.board.show()
            for piece in (spot.cat, spot.plate):
                piece.setToolTip("")
            looks = [CardLook(card, chosen=True) for card in chain(*bill.sets)]
            looks += [CardLook(card, charged=True) for card in bill.rest]
            held = in_a_row(where.held(seat, face_up=False), len(looks))
            laid = in_a_grid(spot.board.room_for_cards(), len(looks))
            for n, look in enumerate(looks):
                if paid:
                    cards["bill", seat, n] = Placed(look, laid[n], 9, held[n], n * _STAGGER)
                else:
                    cards["paws", seat, n] = Placed(CardLook(), held[n], 4 + n / 10)
        self.cards.show(cards, milliseconds)

    def top_card(self, source: Source, view: View) -> QRectF:
        count = view.deck_left if source is Source.DECK else len(view.pile)
        return self.cards.pieces[source, count].place

    def _on_stall(
        self, view: View, where: TableLayout, picked: Picked, event: Event | None
    ) -> _Cards:
        origin = None
        if isinstance(event, Sold | Discarded):
            # Never from the card's own place in the hand, which would tell of the others.
            own = event.seat == view.viewer
            origin = (
                where.hand([1])[0][0][0] if own else in_a_row(where.held(event.seat, False), 1)[0]
            )
        for source, holder, faces in (
            (Source.DECK, where.crate, (None,) * view.deck_left),
            (Source.PILE, where.basket, view.pile),
        ):
            for depth, card in enumerate(faces[:-4:-1]):
                chosen = picked.source is source and not depth
                place = where.top_card(holder)
                place.translate(
                    -depth * place.width() * 0.12, place.height() * (0.05 * depth - 0.1 * chosen)
                )
                look, start = CardLook(card, chosen), None if depth or not card else origin
                placed = Placed(
                    look, place, 5 - depth / 10, start, action=partial(self._pick, source)
                )
                yield (source, len(faces) - depth), placed
        sold = view.sales[-1].cards if view.sales else ()
        for n, place in enumerate(in_a_row(where.pan, len(sold))):
            placed = Placed(CardLook(sold[n]), place, 9 + n / 10, origin, n * _STAGGER)
            yield ("scales", len(view.sales), n), placed

    def _in_paws(self, view: View, where: TableLayout, event: Event | None) -> _Cards:
        face_up = view.viewer is Audience.REVEALED
        for seat, seen in enumerate(view.seats):
            origin = None if seat == view.viewer else _source_of(event, seat, where)
            for n, place in enumerate(in_a_row(where.held(seat, face_up), seen.held)):
                look = CardLook(view.hand(seat)[n] if face_up else None)
                yield ("paws", seat, n), Placed(look, place, 4 + n / 10, origin)

    def _on_ice(
        self,
        view: View,
        history: History,
        where: TableLayout,
        by_value: bool,
        picked: Picked,
        event: Event | None,
    ) -> _Cards:
        """The viewer's hand; or else that of the seat to move, face down if it is secret."""
        seat = view.viewer if isinstance(view.viewer, int) else view.turn
        if view.seats[seat].hand is None:
            ((places, label),) = where.hand([view.seats[seat].held])
            owner = translate("market", "{name}’s cards").fill(name=view.players[seat])
            self._label([(SignLook(owner), label)])
            yield from (
                (("back", seat, n), Placed(CardLook(), at, 5)) for n, at in enumerate(places)
            )
            return
        groups: list[Group] = hand.groups(view.hand(seat), by_value)
        rooms = where.hand([len(group.cards) for group in groups])
        newest, origin = hand.newest(history, seat), _source_of(event, seat, where)
        self._label(
            [(SignLook(g.label, g.is_set), r[1]) for g, r in zip(groups, rooms, strict=True)]
        )
        for group, (places, _) in zip(groups, rooms, strict=True):
            for held, place in zip(group.cards, places, strict=True):
                chosen = held in picked.cards
                look = CardLook(held.card, chosen, new=held == (newest, 0))
                lifted = place.translated(0, -place.height() * 0.08 * chosen)
                yield (
                    ("ice", seat, held),
                    Placed(look, lifted, 7, origin, action=partial(self._pick, held)),
                )

    def _label(self, labels: Sequence[tuple[SignLook, QRectF]]) -> None:
        blank = [(SignLook(), QRectF())] * _MOST_GROUPS
        for sign, (look, place) in zip(self.labels, [*labels, *blank], strict=False):
            sign.set_look(look)
            sign.put(place)


def _source_of(event: Event | None, seat: int, where: TableLayout) -> QRectF | None:
    if isinstance(event, Drew) and event.seat == seat:
        return where.top_card(where.crate if event.source is Source.DECK else where.basket)
    return None
