"""Labels, panels and pictures. Sizes are in em."""

from PySide6.QtCore import QMetaMethod, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QLineEdit, QScrollArea, QSizePolicy, QWidget

from tabletop.core.characters import USUAL_CHARACTERS, Characters
from tabletop.ui.graphics import art, paint
from tabletop.ui.graphics.picture_cache import CachedDrawing
from tabletop.ui.graphics.picture_cache import Drawing as Drawing
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, Text, draw_line, draw_wrapped, say, width_of


class Label(QLabel):
    """Plain text that wraps, and shrinks if it must. Nothing in it is ever read as markup."""

    def __init__(
        self,
        text: Text = "",
        size: float = 1.0,
        weight: QFont.Weight = theme.REGULAR,
        color: QColor = theme.CREAM,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self._size, self._weight, self.color = size, weight, color
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(align)
        self.set_text(text)
        self._rescale()
        theme.scale.changed.connect(self._rescale)

    def set_text(self, text: Text) -> None:
        self.setText(say(text))

    def set_size(self, size: float) -> None:
        self._size = size
        self._rescale()

    def set_color(self, color: QColor) -> None:
        if color is not self.color:
            self.color = color
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = QRectF(self.rect())
            draw_wrapped(painter, rect, self.text(), self.font(), self.color, self.alignment())

    def _rescale(self) -> None:
        self.setFont(theme.font(theme.text(self._size), self._weight))


class Line(Label):
    """A label on one line, which shrinks and then cuts its text rather than push others aside."""

    def hasHeightForWidth(self) -> bool:
        return False

    def heightForWidth(self, width: int) -> int:
        return self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        return QSize(int(width_of(self.text(), self.font())) + 2, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = QRectF(self.rect())
            draw_line(painter, rect, self.text(), self.font(), self.color, self.alignment())


def heading(text: Text, size: float = 1.15) -> Line:
    return Line(text, size, theme.BLACK, theme.GOLD)


class Field(QLineEdit):
    """A line of typed text."""

    def __init__(self, name: Text, placeholder: Text = "", limit: int = 200) -> None:
        super().__init__()
        self.setAccessibleName(say(name))
        self.setObjectName(name if isinstance(name, str) else name.source)
        self.setPlaceholderText(say(placeholder))
        self.setMaxLength(limit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An Enter that `returnPressed` answers must not also confirm what lies behind."""
        super().keyPressEvent(event)
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and self.isSignalConnected(QMetaMethod.fromSignal(self.returnPressed)):
            event.accept()


class Painted(QWidget):
    """A widget that draws itself, smoothly, in `draw`."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            self.draw(painter, QRectF(self.rect()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """It looks no different, and Qt would paint all of it again: a whole screen, perhaps."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        pass


class Panel(Painted):
    """A plate of dark glass around a layout, `width` em wide if that is given."""

    def __init__(self, layout: QLayout, opacity: float = 0.9, width: float = 0) -> None:
        super().__init__()
        self._opacity, self._width = opacity, width
        self.setLayout(layout)
        if width:
            self._rescale()
            theme.scale.changed.connect(self._rescale)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.plate(painter, rect, theme.em(), self._opacity)

    def _rescale(self) -> None:
        self.setFixedWidth(theme.em(self._width))


class Picture(Painted):
    """A piece of art, by name, or any drawing, at a fixed size."""

    def __init__(self, drawing: Drawing | str, width: float, height: float = 0) -> None:
        super().__init__()
        self._drawing, self._size = drawing, (width, height or width)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        theme.scale.changed.connect(self.updateGeometry)

    def set_drawing(self, drawing: Drawing | str) -> None:
        if drawing != self._drawing:
            self._drawing = drawing
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(*map(theme.em, self._size))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if isinstance(self._drawing, str):
            art.draw(painter, self._drawing, rect)
        else:
            self._drawing(painter, rect)


class Scroller(QScrollArea):
    """Scrolls a layout up and down, and asks for as much height as the layout needs."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._page = QWidget()
        self._page.setLayout(layout)
        self.setWidget(self._page)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._page.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        height = self._page.heightForWidth(self.width())
        return QSize(
            self._page.sizeHint().width(), max(height, 0) or self._page.sizeHint().height()
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


def portrait(
    color: int, eyes_shut: bool = False, characters: Characters = USUAL_CHARACTERS
) -> Drawing:
    return CachedDrawing(paint.avatar, (color, eyes_shut, characters))
