"""What fills the window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from tabletop.core.fields import Json
from tabletop.ui.graphics import art
from tabletop.ui.theme import theme
from tabletop.ui.widgets.basic import Painted, Scroller
from tabletop.ui.widgets.layout import column

_FORWARD = {
    Qt.Key.Key_Right: True,
    Qt.Key.Key_Down: True,
    Qt.Key.Key_Left: False,
    Qt.Key.Key_Up: False,
}


class Screen(Painted):
    """One page of the app, over a backdrop that can be dimmed."""

    offers_undo = False
    is_table = False
    is_set_up = False
    """Whether players are chosen here, so that phones can take seats."""

    def __init__(self, backdrop: str | None = None, dim: float = 0) -> None:
        super().__init__()
        self._backdrop, self._dim = backdrop, dim
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set_page(self, layout: QLayout) -> None:
        """In place of `setLayout`: with enlarged text, the page scrolls if it has to."""
        self.setLayout(layout if theme.scale.zoom == 1 else column(Scroller(layout)))

    def enter(self) -> None:
        """The screen is now shown."""
        self.setFocus()

    def leave(self) -> None:
        """The screen is about to go for good."""

    def renewed(self) -> "Screen | None":
        """A twin in the new language or text size, for a screen whose state is saved nowhere."""
        return None

    def before_leaving(self, leave: Callable[[], object]) -> bool:
        """Whether the screen may go now. If not, it asks the user, and calls `leave` on a yes."""
        return True

    def interrupt(self) -> None:
        """A dialog opens, or the screen is about to go: hide secrets, stop clocks."""

    def lose_focus(self) -> None:
        """The window is no longer the active one, or is minimised."""
        self.interrupt()

    def set_covered(self, covered: bool) -> None:
        """A dialog lies over the screen; or the last one closed, perhaps with settings changed."""

    def rule_options(self) -> Json | None:
        """The options of the game on show, if its rule book should follow them."""
        return None

    def ask_undo(self) -> None:
        """For a screen that `offers_undo`."""

    def show_lists(self, shown: bool) -> None:
        """Offer what is drawn as lists too, or stop that. See `ui.access.outline`."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._backdrop:
            art.draw_cover(painter, self._backdrop, rect)
            painter.fillRect(rect, theme.backdrop_dim(self._dim))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not step_with_arrows(self, event):
            event.ignore()


def step_with_arrows(widget: QWidget, event: QKeyEvent) -> bool:
    """Let the arrow keys move the focus as Tab does."""
    forward = _FORWARD.get(Qt.Key(event.key()))
    return forward is not None and widget.focusNextPrevChild(forward)
