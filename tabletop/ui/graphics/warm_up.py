"""Work that is done ahead of need, a short step at a time, so that no click or frame waits."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QWindow

from tabletop.ui.graphics import art
from tabletop.ui.graphics.picture_cache import Drawing

Pictures = Iterable[tuple[str | Drawing, QRectF]]
"""Art by its name, or drawings, each with a place of the size at which it will be needed."""

_END = object()
_AFTER_A_PRESS_MS = 120
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease)


class PressWatcher(QObject):
    """A window has one. It keeps warm-ups from coming between a press and its answer."""

    def watch(self, handle: QWindow) -> None:
        handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:
            WarmUp.hold_all(_AFTER_A_PRESS_MS)
        return False


class WarmUp(QTimer):
    """Takes steps until they end or `owner` is deleted. They must not depend on a secret.

    The first comes `after` so many milliseconds, and each of the rest after a `pause`.
    """

    not_before: ClassVar[QDeadlineTimer] = QDeadlineTimer(0)

    def __init__(self, owner: QObject, after: int = 0, pause: int = 4) -> None:
        super().__init__(owner)
        self._after, self._pause = after, pause
        self._steps: Iterator[object] = iter(())
        self.timeout.connect(self._step)

    @staticmethod
    def hold_all(milliseconds: int) -> None:
        """Keep every warm-up waiting, while each frame counts."""
        WarmUp.not_before = QDeadlineTimer(milliseconds)

    def run(self, steps: Iterable[object]) -> None:
        """Take one item at a time, in place of any that were left."""
        self._steps = iter(steps)
        self.start(self._after)

    def paint(self, pictures: Pictures, pixel_ratio: float) -> None:
        """Paint one at a time, out of sight, which leaves them in the picture cache."""
        self.run(_painting(pictures, pixel_ratio))

    def _step(self) -> None:
        if WarmUp.not_before.hasExpired():
            self.stop()  # A step that fails is not followed by another.
            if next(self._steps, _END) is not _END:
                self.start(self._pause)


def _painting(pictures: Pictures, pixel_ratio: float) -> Iterator[None]:
    scrap = art.blank(QSize(1, 1))
    scrap.setDevicePixelRatio(pixel_ratio)
    for picture, place in pictures:
        with QPainter(scrap) as painter:
            if isinstance(picture, str):
                art.draw(painter, picture, QRectF(place.toRect()))
            else:
                picture(painter, QRectF(place.toRect()))
        yield
