"""The table of a replay, with its log or its review beside the stall."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from tabletop.core.record import Record
from tabletop.games.market.desktop.review.panel import MarketReview
from tabletop.games.market.desktop.table.reckoning import READING_PAUSE, SEAT_PAUSE
from tabletop.games.market.desktop.table.screen import MarketTable
from tabletop.games.market.model.memory import round_ends
from tabletop.games.market.words.log import log
from tabletop.ui.engine.base import Engine
from tabletop.ui.replay.review import ReviewPanel
from tabletop.ui.replay.side_panel import place_beside
from tabletop.ui.shell import Shell
from tabletop.ui.widgets.log import LogPanel

_MOVE_PAUSE = 900


class MarketReplay(MarketTable):
    offers_what_if = offers_review = True

    def __init__(self, shell: Shell, engine: Engine) -> None:
        super().__init__(shell, engine)
        self._log_panel, self._log_open = LogPanel(self, engine.seats), True
        self.log, whole = self._log_panel.view, engine.earlier(engine.length)
        self._stops = [0, *round_ends(whole.history), engine.length]
        self.log.show_lines(log(whole.view, whole.history, engine.players))
        self.log.jumped.connect(self.seek_review_point)

    def lay_out(self, area: QRectF) -> None:
        super().lay_out(place_beside(area, self.review, self._log_panel, self._log_open))

    def make_review(self, record: Record) -> ReviewPanel:
        return MarketReview(record, self.engine.seats)

    def refresh_frame(self) -> None:
        super().refresh_frame()
        self.log.follow(self.review_point())

    def handle_key(self, event: QKeyEvent) -> bool:
        now = self.engine.position
        if event.key() == Qt.Key.Key_PageUp:
            self.seek_review_point(max((at for at in self._stops if at < now), default=now))
        elif event.key() == Qt.Key.Key_PageDown:
            self.seek_review_point(min((at for at in self._stops if at > now), default=now))
        else:
            return super().handle_key(event)
        return True

    def open_log(self) -> None:
        self._log_open = not self._log_open
        self.lay_out(self.area)

    def wait_for_reckoning(self, waiting: bool) -> None:
        pause = SEAT_PAUSE * len(self.engine.seats) + READING_PAUSE if waiting else _MOVE_PAUSE
        if self.replay_bar and self.replay_bar.timer.interval() != pause:
            self.replay_bar.timer.setInterval(pause)
