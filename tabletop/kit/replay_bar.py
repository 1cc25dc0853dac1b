"""The controls of a replay."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSlider, QWidget

from tabletop.core.messages import translate
from tabletop.core.rules import Audience, Viewer
from tabletop.engine.source import Source
from tabletop.kit import theme
from tabletop.kit.buttons import Button, Choice, Tone
from tabletop.kit.layout import STRETCH, column, row
from tabletop.kit.text import Text, say
from tabletop.kit.widgets import Line


class ReplayBar(QWidget):
    """In a game with secrets it offers no other viewer. `extras` is room for more buttons."""

    def __init__(self, replay: Source) -> None:
        super().__init__()
        self._replay = replay
        self.timer = QTimer(self, interval=1400)
        self.timer.timeout.connect(self._advance)
        self._play = Button("", self.toggle, "play", Tone.MAIN, 1.4, bare=True)
        first = Button(translate("replay", "To the start"), self._to_start, "first", bare=True)
        back = Button(translate("replay", "One move back"), self._back, "back", bare=True)
        on = Button(translate("replay", "One move on"), self._on, "next", bare=True)
        last = Button(translate("replay", "To the end"), self._to_end, "last", bare=True)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(say(translate("replay", "Position in the game")))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.valueChanged.connect(replay.seek)
        self._slider.sliderPressed.connect(self.pause)
        self._count = Line("", 1, theme.BOLD)
        below = row(self._count, STRETCH)
        if not replay.has_secrets:
            everything = (Audience.REVEALED, translate("replay", "Everything"))
            viewers: list[tuple[Viewer, Text]] = [everything, *enumerate(replay.players)]
            seen_by = Choice(viewers, replay.viewer, 0.9)
            seen_by.changed.connect(replay.look)
            below.add(Line(translate("replay", "Seen by"), 0.9, color=theme.MUTED), seen_by)
        self.extras = column(gap=0.1)
        right = column(STRETCH, self._slider, below, STRETCH, gap=0.1)
        transport = row(first, back, self._play, on, last, gap=0.1)
        self.setLayout(row(transport, (right, 1), self.extras, gap=1.2, margin=(1, 0.2)))
        replay.changed.connect(self._refresh)
        self._refresh()

    def handle_key(self, event: QKeyEvent) -> bool:
        action = {
            Qt.Key.Key_Left: self._back,
            Qt.Key.Key_Right: self._on,
            Qt.Key.Key_Home: self._to_start,
            Qt.Key.Key_End: self._to_end,
            Qt.Key.Key_Space: self.toggle,
        }.get(Qt.Key(event.key()))
        if action:
            action()
        return action is not None

    def toggle(self) -> None:
        if self.timer.isActive():
            self.pause()
            return
        self.timer.start()
        if self._replay.position == self._replay.length:
            self._replay.seek(0)
        else:
            self._advance()

    def pause(self) -> None:
        self.timer.stop()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()

    def _advance(self) -> None:
        self._replay.seek(self._replay.position + 1)

    def _go(self, position: int) -> None:
        self.pause()
        self._replay.seek(position)

    def _to_start(self) -> None:
        self._go(0)

    def _back(self) -> None:
        self._go(self._replay.position - 1)

    def _on(self) -> None:
        self._go(self._replay.position + 1)

    def _to_end(self) -> None:
        self._go(self._replay.length)

    def _refresh(self) -> None:
        position, length = self._replay.position, self._replay.length
        if position == length:
            self.timer.stop()
        playing = self.timer.isActive()
        text = translate("replay", "Pause") if playing else translate("replay", "Play the replay")
        self._play.picture = "pause" if playing else "play"
        self._play.set_text(text)
        self._play.set_hint(text)
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(length)
            self._slider.setValue(position)
        count = translate("replay", "Move {position} of {length}")
        self._count.set_text(count.fill(position=position, length=length))
