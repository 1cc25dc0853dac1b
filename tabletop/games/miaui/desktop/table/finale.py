"""The end: every basket is counted, fish by fish, and the winners are crowned."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tabletop.core import scoring
from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.rules import Audience
from tabletop.core.seating import Seat, seats_of
from tabletop.games.miaui.adapter import MiauiMatch
from tabletop.games.miaui.desktop.pieces import faces
from tabletop.games.miaui.desktop.pieces.base import FISH_CARD
from tabletop.games.miaui.desktop.pieces.beach import BASKET_CARDS, Beach
from tabletop.games.miaui.desktop.pieces.layout import TableLayout, spread
from tabletop.games.miaui.model.cards import total
from tabletop.games.miaui.model.picture import Mood, Picture, Player
from tabletop.games.miaui.model.state import Pile
from tabletop.games.miaui.words import wording
from tabletop.ui.access.outline import announce
from tabletop.ui.graphics import art
from tabletop.ui.graphics.animated import Burst, PieceAnimator, speck
from tabletop.ui.graphics.card import CardPiece
from tabletop.ui.graphics.scores import MEDALS, Medal, paint_disc
from tabletop.ui.graphics.stage import ArtPiece, Piece, Stage
from tabletop.ui.shell import Shell
from tabletop.ui.table.awards import awards_row
from tabletop.ui.table.finale import finale_buttons, small_print
from tabletop.ui.theme import motion, sound, theme
from tabletop.ui.theme.text import CENTER, say, tooltip
from tabletop.ui.widgets.basic import Line
from tabletop.ui.widgets.buttons import CONFIRM_KEYS, Button
from tabletop.ui.widgets.layout import STRETCH, boxed, column, row
from tabletop.ui.widgets.screen import Screen

_HEAD = 4
"""The height of the band above the lagoon, for `theme.room`."""
_MILLISECONDS_A_FISH = 700
_STARS = 9


class _Net(Piece[tuple[int, bool]]):
    """Holds one seat's counted fish under their total. Its look: the total, and whether it won."""

    overhang = 0.1

    def __init__(self, stage: Stage, color: int) -> None:
        super().__init__(stage, (0, False), 1)
        self._color = color

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        (score, won), unit = self.look, theme.em()
        faces.paint_bubble(painter, rect, unit * 1.2, theme.SEAT_COLORS[self._color], won)
        disc = art.centered(
            QPointF(0, rect.top() + unit * theme.lettering(2.4, 3.3)),
            QSizeF(6.4, theme.lettering(3.7, 5.6)) * unit,
        )
        paint_disc(painter, disc, self._color, scoring.points(score))


class _Tally:
    """One seat's basket, emptied from the top card down."""

    def __init__(self, stage: Stage, number: int, seat: Seat, pile: Pile, room_for: int) -> None:
        self._number, self._pile, self._room_for = number, pile[::-1], room_for
        self.net = _Net(stage, seat.color)
        self._cards = [
            PieceAnimator(stage, CardPiece(stage, FISH_CARD, str(card.fish))) for card in self._pile
        ]
        for actor, card in zip(self._cards, self._pile, strict=True):
            actor.piece.setToolTip(tooltip(wording.fish_name(card.fish)))
        self.crown = PieceAnimator(stage, ArtPiece(stage, "island/props/crown", 30))
        self.medal = PieceAnimator(stage, Medal(stage, 1, 28))
        self._stars = Burst(stage, "island/props/star", _STARS, 31)

    def mood(self, counted: int) -> Mood:
        just_counted = self._pile[counted - 1 : counted]
        return Mood.OUCH if any(card.fish.points < 0 for card in just_counted) else Mood.WAIT

    def show(self, counted: int, rank: int | None, where: TableLayout, milliseconds: int) -> None:
        """`rank` is the seat's place, from 1, once that is known."""
        unit, cat, won = theme.em(), where.cat(self._number, None), rank == 1
        width = min(where.area.width() / where.seats - unit * 0.7, unit * 21)
        middle = where.area.width() / where.seats * (self._number + 0.5)
        net = art.centered(QPointF(middle, where.water.center().y()), QSizeF(width, 0))
        net.adjust(
            0, unit * 0.7 - where.water.height() / 2, 0, where.water.height() / 2 - unit * 0.6
        )
        self.net.set_look((total(card.fish for card in self._pile[:counted]), won))
        room = net.adjusted(unit * 0.5, unit * theme.lettering(4.8, 6.6), -unit * 0.5, -unit * 0.6)
        places = spread(room, self._room_for, unit * 9, overlap=False)
        held = places[: min(counted, len(self._pile))]
        filled = held[-1].bottom() - held[0].top() + unit * 0.6 if held else 0
        net.setBottom(room.top() + filled)
        self.net.put(net)
        if rank and rank <= MEDALS:
            beside = QPointF(middle + unit * 4.6, net.top() + unit * 1.9)
            medal = art.centered(beside, QSizeF(3, 4.2) * unit)
            self.medal.piece.set_look(rank)
            self.medal.go(medal, milliseconds, speck(medal))
        basket = where.top_card(self._number, None)
        for index, (card, place) in enumerate(zip(self._cards, places, strict=False)):
            if index < counted:
                card.go(place.translated(0, room.top() - places[0].top()), milliseconds, basket)
                card.piece.setZValue(26)
            elif index == counted:
                card.go(basket, 0)
                card.piece.setZValue(BASKET_CARDS)
        if won:
            self._celebrate(cat, milliseconds)

    def _celebrate(self, cat: QRectF, milliseconds: int) -> None:
        head = QPointF(cat.center().x(), cat.top() + cat.height() * 0.07)
        crown = art.centered(head, QSizeF(0.56, 0.4) * cat.width())
        self.crown.go(crown, milliseconds, crown.translated(0, -cat.height()))
        spark = art.centered(cat.center(), cat.width() * 0.34)
        self._stars.scatter(spark, cat.height() * 1.2, milliseconds * 4)


class Finale(Screen):
    def __init__(self, shell: Shell, game: Game, match: MiauiMatch) -> None:
        super().__init__()
        self._view = view = match.rules.view(match.state, Audience.PUBLIC)
        seats: Sequence[Seat] = seats_of(game, match.record)
        self._stage = Stage(self._paint_scenery, 0, self)
        self._beach = Beach(self._stage, seats)
        self.counted, self._most = 0, max(len(seen.pile) for seen in view.seats)
        self.tallies = [
            _Tally(self._stage, number, seat, view.seats[number].pile, self._most)
            for number, seat in enumerate(seats)
        ]
        self.timer = QTimer(self)
        self.timer.setInterval(_MILLISECONDS_A_FISH)
        self.timer.timeout.connect(self.count)
        counting = translate("miaui", "Counting the baskets…")
        self.headline = Line(counting, 2.1, theme.BLACK, theme.GOLD, CENTER)
        self._head = boxed(row(self.headline, margin=(1, 0)))
        self._head.setParent(self)
        skip = Button(
            translate("miaui", "Count them all"), self.skip, "last", size=1.15, key="Enter"
        )
        choices = finale_buttons(shell, game, match.record)
        self._foot = QWidget(self)
        self._pages = QStackedLayout(self._foot)
        self._pages.addWidget(boxed(row(STRETCH, skip, STRETCH)))
        ending = (awards_row(shell, game, match), choices, small_print(match.record))
        self._pages.addWidget(boxed(column(*ending, gap=0.3, margin=(1.2, 0.5))))

    @property
    def done(self) -> bool:
        return self.counted > self._most

    def enter(self) -> None:
        super().enter()
        self.timer.start()

    def leave(self) -> None:
        self.timer.stop()

    def count(self) -> None:
        """Take one more fish from every basket; after the last, name the winners."""
        self.counted += 1
        if self.done:
            self.timer.stop()
            view = self._view
            scores = [seen.score or 0 for seen in view.seats]
            self.headline.set_text(scoring.verdict(scores, view.winners, view.players))
            totals = zip(view.players, map(scoring.score, scores), strict=True)
            #: Such as "Ada: 12 points".
            lines = (translate("miaui", "{name}: {score}").fill(name=n, score=s) for n, s in totals)
            told = "\n".join(map(say, lines))
            self.headline.setAccessibleDescription(told)
            announce(self, self.headline.text(), told)
            self.setFocus()
            self._pages.setCurrentIndex(1)
        self._show(motion.STEADY)
        sound.play("win" if self.done and self._view.winners else "island/sounds/catch")
        if self.done and self._view.winners:
            sound.play("island/sounds/meow")

    def skip(self) -> None:
        self.counted = self._most
        self.count()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.done or event.key() not in (*CONFIRM_KEYS, Qt.Key.Key_Escape):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.skip()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stage.setGeometry(self.rect())
        self._head.setGeometry(QRect(0, 0, self.width(), theme.room(_HEAD)))
        self._foot.setGeometry(QRect(0, int(self._area.bottom()), self.width(), self._foot_height))
        self._show(0)

    @property
    def _foot_height(self) -> int:
        return self._foot.sizeHint().height()

    @property
    def _area(self) -> QRectF:
        return QRectF(self.rect().adjusted(0, theme.room(_HEAD), 0, -self._foot_height))

    def _show(self, milliseconds: int) -> None:
        where, players = TableLayout(self._area, len(self.tallies)), []
        scores, ranked = [seen.score or 0 for seen in self._view.seats], self._view.winners
        for score, tally in zip(scores, self.tallies, strict=True):
            rank = scoring.place(score, scores) if self.done and ranked else None
            tally.show(self.counted, rank, where, milliseconds)
            players.append(Player(mood=Mood.CHEER if rank == 1 else tally.mood(self.counted)))
        self._beach.show(Picture(None, (), tuple(players)), where, milliseconds)

    def _paint_scenery(self, painter: QPainter, whole: QRectF) -> None:
        faces.paint_scenery(painter, whole, self._area)
