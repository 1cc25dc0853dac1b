"""Plays a round's dive moment by moment, and the controls with which it is paced or skipped."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tabletop.core.messages import translate
from tabletop.games.miaui.desktop.setup.preferences import speed_choice
from tabletop.games.miaui.words.dive_moments import FAST, SPEED_SETTING, Moment
from tabletop.storage.settings import Settings
from tabletop.ui.access.outline import Offer
from tabletop.ui.theme import sound, theme
from tabletop.ui.theme.text import CENTER, LEFT
from tabletop.ui.widgets.basic import Label
from tabletop.ui.widgets.buttons import CONFIRM_KEYS, Button, Tone
from tabletop.ui.widgets.layout import STRETCH, boxed, column, row

_NEXT, _SKIP = translate("miaui", "Next"), translate("miaui", "Skip")
_MOVEMENT = 620
"""Milliseconds. Swimming is the show itself, so it is slower than a card's usual glide."""


class DivePlayback(QWidget):
    """The dock's page while a round is acted out. One that is never in the dock never `waits`.

    On a screen that is only `watched`, it has no controls and a larger line.
    """

    stepped = Signal()
    ended = Signal()

    def __init__(self, settings: Settings, waits: bool, watched: bool) -> None:
        super().__init__()
        self._settings, self.waits = settings, waits and not watched
        self._moments: list[Moment] = []
        self._held = False
        self._stop: Callable[[Moment], bool] | None = None
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.advance)
        self.line = Label("", 1.8 if watched else 1.45, theme.BOLD)
        self.line.setAlignment(CENTER if watched else LEFT)
        self._speed = speed_choice(settings, 0.9)
        self._speed.changed.connect(self._restart_timer)
        on = Button(_NEXT, self.advance, "next", Tone.MAIN, key="Enter")
        skip = Button(_SKIP, self.skip, "last", key="Esc")
        controls = boxed(column(STRETCH, row(on, skip, gap=0.15), self._speed, STRETCH, gap=0.1))
        self.setLayout(row((self.line, 1), controls, gap=1, margin=(1.2, 0.15)))
        controls.setVisible(not watched)

    @property
    def moment(self) -> Moment | None:
        return self._moments[0] if self._moments else None

    @property
    def movement(self) -> int:
        """How long the pieces take to reach the next picture."""
        time = round(self.moment.milliseconds * 0.85) if self.moment else _MOVEMENT
        return self._paced(min(_MOVEMENT, time))

    def play(self, moments: Sequence[Moment]) -> None:
        self._moments = list(moments)
        self._begin_moment()

    def advance(self) -> None:
        if len(self._moments) > 1:
            self.play(self._moments[1:])
        else:
            self.skip()

    def skip(self) -> None:
        if self._moments:
            self.stop()
            self.ended.emit()

    def stop(self) -> None:
        self._moments = []
        self.timer.stop()
        self.line.set_text("")

    def hold(self, held: bool) -> None:
        """Stand still while a dialog hides the table. It may change the speed."""
        self._held = held
        if (speed := self._settings.get(SPEED_SETTING, "")) in self._speed.buttons:
            self._speed.show_value(speed)
        self._restart_timer()

    def stand_at(self, stop: Callable[[Moment], bool] | None) -> None:
        """Go on, but not by itself past a moment for which `stop` holds."""
        self._stop = stop
        self._restart_timer()

    @property
    def standing(self) -> bool:
        return bool(self.moment and self._stop and self._stop(self.moment))

    @property
    def by_hand(self) -> bool:
        """Whether each step waits for a press."""
        return self.waits and self._speed.value == "step"

    def offers(self) -> list[Offer]:
        return [Offer(_NEXT, self.advance), Offer(_SKIP, self.skip)]

    def handle_key(self, key: int) -> bool:
        if key in (*CONFIRM_KEYS, Qt.Key.Key_Right):
            self.advance()
        elif key == Qt.Key.Key_Escape:
            self.skip()
        elif key == Qt.Key.Key_F:
            self._speed.choose("usual" if self._speed.value == "fast" else "fast")
        else:
            return False
        return True

    def _begin_moment(self) -> None:
        moment = self._moments[0]
        self.line.set_text(moment.line)
        self._restart_timer()
        self.stepped.emit()
        if moment.sound:
            sound.play(moment.sound)

    def _restart_timer(self) -> None:
        self.timer.stop()
        if self.moment and not (self._held or self.standing or self.by_hand):
            self.timer.start(self._paced(self.moment.milliseconds))

    def _paced(self, milliseconds: int) -> int:
        return round(milliseconds * (FAST if self._speed.value == "fast" else 1))
