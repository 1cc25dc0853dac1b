"""The app's logo in each system's icon format."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QLinearGradient, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.product import ROOT
from installers.tools import write

LOGO = ROOT / "resources" / "art" / "home" / "logo.svg"
LINUX_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
# Each slot of an icon set with its size in pixels, for plain screens and then for Retina. The two
# smallest plain ones take no PNG reliably, so macOS scales others down for them.
MACOS_SLOTS = {
    **{b"ic07": 128, b"ic08": 256, b"ic09": 512},
    **{b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512, b"ic10": 1024},
}
_DOCK_MARGIN = 0.07  # Icons that fill their square look too large beside the system's own.


def png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    edge = size * margin
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter, QRectF(edge, edge, *[size - 2 * edge] * 2))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    directory, pictures = struct.pack("<HHH", 0, 1, len(WINDOWS_SIZES)), b""
    start = len(directory) + 16 * len(WINDOWS_SIZES)
    for size in WINDOWS_SIZES:
        picture, side, offset = png(size), size % 256, start + len(pictures)
        directory += struct.pack("<BBxxHHII", side, side, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    slots = (block(slot, png(size, _DOCK_MARGIN)) for slot, size in MACOS_SLOTS.items())
    return block(b"icns", b"".join(slots))


def _panel() -> QImage:
    """The side of the Windows installer's first and last page, at twice its plain size."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    sky = QLinearGradient(0, 0, 0, image.height())
    sky.setStops([(0, QColor("#0d1238")), (1, QColor("#3a2f8d"))])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), sky)
        QSvgRenderer(str(LOGO)).render(painter, QRectF(44, 90, 240, 240))
    return image


def draw(folder: Path) -> None:
    _panel().save(str(folder / "panel.bmp"))
    write(folder / "tabletop.ico", ico())
    write(folder / "tabletop.icns", icns())
    for size in LINUX_SIZES:
        write(folder / f"{size}.png", png(size))
