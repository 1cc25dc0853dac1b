"""Rows and columns whose gaps are given in em, and so follow the window's size."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from tabletop.kit import theme

STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, alone or with its share of spare room; or `STRETCH` for empty space."""
Margin = float | tuple[float, float]


class Box(QBoxLayout):
    def __init__(self, direction: QBoxLayout.Direction, gap: float, margin: Margin) -> None:
        super().__init__(direction)
        self._gap = gap
        self._margin = margin if isinstance(margin, tuple) else (margin, margin)
        self._rescale()
        theme.scale.changed.connect(self._rescale)

    def add(self, *parts: Part) -> "Box":
        for part in parts:
            item, share = part if isinstance(part, tuple) else (part, 0)
            if item is None:
                self.addStretch(1)
            elif isinstance(item, QLayout):
                self.addLayout(item, share)
            else:
                self.addWidget(item, share)
        return self

    def _rescale(self) -> None:
        across, down = map(theme.em, self._margin)
        self.setSpacing(theme.em(self._gap))
        self.setContentsMargins(across, down, across, down)


def row(*parts: Part, gap: float = 0.6, margin: Margin = 0) -> Box:
    """`margin` is one figure, or two: at the sides, and at top and bottom."""
    return Box(QBoxLayout.Direction.LeftToRight, gap, margin).add(*parts)


def column(*parts: Part, gap: float = 0.6, margin: Margin = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, gap, margin).add(*parts)


def boxed(layout: QLayout) -> QWidget:
    """A see-through widget around a layout, so that it can be shown and hidden as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget
