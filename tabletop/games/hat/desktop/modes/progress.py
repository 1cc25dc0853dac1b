"""Progress: one person's charts, and the way to the drill that would help them most."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.modes.drill import DrillScreen
from tabletop.games.hat.desktop.pieces.board import BACKDROP
from tabletop.games.hat.desktop.review.charts import ProgressCharts
from tabletop.games.hat.desktop.trainer import Trainer
from tabletop.games.hat.training import drills
from tabletop.ui.table.menu import tool
from tabletop.ui.theme import theme
from tabletop.ui.widgets.basic import Panel, Scroller, heading
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.layout import column, row
from tabletop.ui.widgets.screen import Screen


class ProgressScreen(Screen):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(BACKDROP, 0.35)
        self.trainer = trainer
        self.charts = ProgressCharts(trainer.attempt_log)
        title = translate("hat", "{name}’s progress").fill(name=trainer.attempt_log.person)
        back = tool(translate("hat", "All modes"), trainer.show_menu, "back", "Esc")
        bar = row(back, (heading(title, 1.3), 1), margin=(0.3, 0.2))
        if weak := drills.weakest(trainer.attempt_log.attempts):
            drill, topic = weak
            #: A button that starts a drill. {topic} is a rule, such as "P2: a pair above 1".
            text = translate("hat", "Drill “{topic}”").fill(topic=topic)
            bar.add(
                Button(text, lambda: trainer.shell.show_screen(DrillScreen(trainer, drill)), "bulb")
            )
        top = Panel(bar.add(self.charts.span), opacity=1)
        page = self.charts if theme.scale.zoom == 1 else Scroller(column(self.charts))
        self.setLayout(column(top, (page, 1), margin=(0.6, 0.4)))

    def renewed(self) -> Screen:
        return ProgressScreen(self.trainer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.trainer.show_menu()
        else:
            super().keyPressEvent(event)
