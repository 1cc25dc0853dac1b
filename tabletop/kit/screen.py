"""What fills the window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from tabletop.kit import art, theme
from tabletop.kit.widgets import Painted

_FORWARD = {Qt.Key.Key_Right: True, Qt.Key.Key_Down: True, Qt.Key.Key_Left: False}
_FORWARD[Qt.Key.Key_Up] = False


class Screen(Painted):
    """One page of the app, over a backdrop that can be dimmed."""

    def __init__(self, backdrop: str | None = None, dim: float = 0) -> None:
        super().__init__()
        self._backdrop, self._dim = backdrop, dim
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def enter(self) -> None:
        """The screen is now shown."""
        self.setFocus()

    def leave(self) -> None:
        """The screen is about to go for good."""

    def before_leaving(self, leave: Callable[[], object]) -> bool:
        """Whether the screen may go now. If not, it asks the user, and calls `leave` on a yes."""
        return True

    def interrupt(self) -> None:
        """A dialog opens, or the window loses focus or is minimised: hide secrets, stop clocks."""

    def set_covered(self, covered: bool) -> None:
        """A dialog lies over the screen; or the last one closed, perhaps with settings changed."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._backdrop:
            art.draw_cover(painter, self._backdrop, rect)
        if self._dim:
            painter.fillRect(rect, theme.faded(theme.NIGHT, self._dim))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not step_with_arrows(self, event):
            event.ignore()


def step_with_arrows(widget: QWidget, event: QKeyEvent) -> bool:
    """Let the arrow keys move the focus as Tab does."""
    forward = _FORWARD.get(Qt.Key(event.key()))
    return forward is not None and widget.focusNextPrevChild(forward)
