"""The score card: a group's best stars for each event, and how they were won."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.games.skyrockets.desktop.pieces.pictures import paint_stars
from tabletop.games.skyrockets.model import campaign
from tabletop.games.skyrockets.score_card import ScoreCard, most_stars
from tabletop.games.skyrockets.words import wording
from tabletop.games.skyrockets.words.event import event_heading
from tabletop.ui.graphics import art, paint
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, Text, draw_line, say, together
from tabletop.ui.widgets.basic import Line, Picture
from tabletop.ui.widgets.layout import boxed, column, row
from tabletop.ui.widgets.log import ROOT, Index
from tabletop.ui.widgets.sheet import Sheet

_HEADINGS = (
    #: One of the 28 shows of the campaign.
    translate("skyrockets", "Event"),
    translate("skyrockets", "Stars"),
    translate("skyrockets", "Speed"),
    #: A column: how the hands of cards were kept secret.
    translate("skyrockets", "Hands"),
    #: A column: the computer partners that took part.
    translate("skyrockets", "Partners"),
)
_STARS_COLUMN = 1


class ScoreModel(QAbstractTableModel):
    def __init__(self, game: Game, card: ScoreCard) -> None:
        super().__init__()
        titles = {kind.name: say(kind.title) for kind in game.bots}
        self._rows: list[list[Text]] = []
        for event in campaign.events():
            cells: list[Text] = [event_heading(event.number), str(card.stars(event.number))]
            if best := card.best(event.number):
                seating = best.seating
                named = [titles[bot] for bot in seating.bots if bot in titles]
                partners = together(named)
                cells += [wording.SPEEDS[seating.speed], wording.HANDS[seating.hands], partners]
            self._rows.append(cells + [""] * (len(_HEADINGS) - len(cells)))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole
        return say(self._rows[index.row()][index.column()]) if shown else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return say(_HEADINGS[section]) if shown else None


class _Cells(QStyledItemDelegate):
    """Bands the rows by festival, and draws stars as stars."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, event = QRectF(option.rect), campaign.events()[index.row()]
        painter.save()
        painter.setRenderHints(art.SMOOTH)
        if [festival.name for festival in campaign.festivals()].index(event.festival) % 2 == 0:
            painter.fillRect(rect, theme.faded(theme.RAISED, 0.4))
        if index.column() == _STARS_COLUMN:
            stars = paint.grown(rect, -rect.height() * 0.15)
            stars.setWidth(stars.height() * 3)
            paint_stars(painter, stars, int(index.data()))
        else:
            font = theme.font(theme.text(), theme.REGULAR if index.column() else theme.BOLD)
            draw_line(
                painter, rect.adjusted(theme.em(0.3), 0, 0, 0), index.data(), font, align=LEFT
            )
        painter.restore()


def score_sheet(game: Game, card: ScoreCard, names: Sequence[str]) -> Sheet:
    table, model = QTableView(), ScoreModel(game, card)
    model.setParent(table)
    table.setModel(model)
    table.setItemDelegate(_Cells(table))
    table.setAccessibleName(say(translate("skyrockets", "Score card")))
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(theme.room(2))
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().setDefaultAlignment(LEFT)
    total = translate("skyrockets", "{stars} of {most}").fill(stars=card.total, most=most_stars())
    top = row(
        (Line(together(names), 1.2, theme.BOLD), 1),
        Picture("skyrockets/tokens/star", 1.9),
        Line(total, 1.3, theme.BLACK, theme.GOLD),
    )
    sheet = Sheet(translate("skyrockets", "Score card"), boxed(column(top, (table, 1))), 62, 43)
    sheet.first_focus = table
    return sheet
