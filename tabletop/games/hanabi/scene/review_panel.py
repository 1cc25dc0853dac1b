"""Hanabi's review on screen."""

from typing import cast

from PySide6.QtCore import QLocale

from tabletop.core.match import Match
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.engine.worker import Job
from tabletop.games.hanabi import review
from tabletop.games.hanabi.referee import REFEREE
from tabletop.kit import theme
from tabletop.kit.layout import Box
from tabletop.kit.log import Entry
from tabletop.kit.review import Curve, ReviewPanel

_CURVES = (
    (translate("review", "Score"), theme.GOLD),
    (translate("review", "Best possible"), theme.GOOD),
    (translate("review", "Clue tokens"), theme.SKY),
    (translate("review", "Pace"), theme.SUIT_COLORS["m"]),
)


class HanabiReview(ReviewPanel):
    def __init__(self, record: Record) -> None:
        match = Match(REFEREE, record)
        moves = range(len(match.states))
        columns = zip(*review.figures(match), strict=True)
        curves = [Curve(*style, moves, ys) for style, ys in zip(_CURVES, columns, strict=True)]
        self._points = review.turning_points(match)
        self._efficiency = review.efficiency(match.state)
        ticks = [(move, str(move)) for move in moves[::10]]
        marks = [point.move for point in self._points]
        super().__init__(translate("review", "Turn by turn"), curves, ticks, marks)
        if theme.large_text():
            cast(Box, self.layout()).setDirection(Box.Direction.LeftToRight)
        self._list({})
        self._advice = Job(self)
        self._advice.done.connect(self._list)
        if marks:
            self._advice.start(review.advice, record, marks)

    def _list(self, advice: dict[int, tuple[Message, ...]]) -> None:
        entries = []
        if self._efficiency is not None:
            figure = QLocale().toString(self._efficiency, "f", 2)
            meaning = translate("review", "Cards clued or played for each clue given.")
            title = translate("review", "Efficiency: {figure}").fill(figure=figure)
            entries.append(Entry(title, (meaning,)))
        entries.append(Entry(translate("review", "Turning points"), heading=True))
        for point in self._points:
            title = translate("review", "Move {number}: {event}")
            title = title.fill(number=point.move + 1, event=point.happened)
            details = (*point.costs, *advice.get(point.move, ()))
            entries.append(Entry(title, details, at=point.move))
        if not self._points:
            entries.append(Entry("", (translate("review", "None: nothing went wrong."),)))
        self.show_moments(entries)
