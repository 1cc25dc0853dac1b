"""Messages in the user's language, and text that stays text."""

import html
from typing import TypeAlias

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from tabletop.core.messages import Message
from tabletop.kit import theme

Text: TypeAlias = Message | str
"""A message to translate, or a string, such as a name, to show as it is."""

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter


def say(text: Text) -> str:
    return text if isinstance(text, str) else text.render(_look_up)


def tooltip(*lines: Text) -> str:
    """Lines for `setToolTip`, which would read a name such as `<b>Al</b>` as markup."""
    shown = [html.escape(said) for said in map(say, lines) if said]
    return f"<qt>{'<br>'.join(shown)}</qt>" if shown else ""


def width_of(text: Text, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(say(text))


def draw_line(
    painter: QPainter,
    rect: QRectF,
    text: Text,
    font: QFont,
    color: QColor = theme.CREAM,
    align: Qt.AlignmentFlag = CENTER,
) -> None:
    """One line that never leaves `rect`: it shrinks a little if it must, and then is cut short."""
    said = " ".join(say(text).splitlines())
    needed = width_of(said, font)
    if needed > rect.width():
        font = theme.font(int(font.pixelSize() * max(0.7, rect.width() / needed)), font.weight())
        said = QFontMetricsF(font).elidedText(said, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, said)


def draw_wrapped(
    painter: QPainter,
    rect: QRectF,
    text: Text,
    font: QFont,
    color: QColor = theme.CREAM,
    align: Qt.AlignmentFlag = CENTER,
) -> None:
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(rect, align | Qt.TextFlag.TextWordWrap, say(text))


def draw_outlined(
    painter: QPainter, rect: QRectF, text: Text, font: QFont, color: QColor = theme.CREAM
) -> None:
    """Large lettering with a dark rim, centred by its ink, that reads over any picture."""
    path = QPainterPath()
    path.addText(0, 0, font, say(text))
    painter.save()
    painter.translate(rect.center())
    ink = path.boundingRect()
    if ink.width() > rect.width():
        painter.scale(rect.width() / ink.width(), rect.width() / ink.width())
    painter.translate(-ink.center())
    rim = QPen(theme.faded(theme.NIGHT, 0.8), font.pixelSize() * 0.13)
    rim.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, rim)
    painter.fillPath(path, color)
    painter.restore()


def _look_up(context: str, source: str, n: int) -> str:
    return QCoreApplication.translate(context, source, None, n)
