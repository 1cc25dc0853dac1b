"""SVG art, named by its path under `resources/` without the extension, drawn from a cache."""

import math
import re
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from tabletop.core.resources import resource
from tabletop.kit import shelf, theme

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_FILTERED = QPainter.RenderHint.SmoothPixmapTransform
_SCREENFULS = 3
# An SVG is slow to render, so it is rendered at widths this far apart and scaled down from there.
_STEP = 1.5
_LARGE = 300
_AT_LAUNCH = ("art/home/", "art/boxes/")
"""Kept on disk at their exact sizes too, since launch has no time to scale them."""
_VIEW_BOX = re.compile(rb'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"')
_shelf: Path | None = None
_bytes, _most_bytes = 0, _SCREENFULS * 1920 * 1080 * 4
_drawings = 0
_images: OrderedDict[Hashable, QImage] = OrderedDict()


def keep_in(folder: Path) -> None:
    """Keep art there once it is rendered, so that later launches need not render it."""
    global _shelf
    _shelf = folder


def make_room_for(pixels: float) -> None:
    """Size the caches of art and of pieces for a window of that many device pixels."""
    global _most_bytes
    screenful = round(max(pixels, 1920 * 1080) * 4)
    _most_bytes = _SCREENFULS * screenful
    QPixmapCache.setCacheLimit(_SCREENFULS * screenful // 1024)


def image(name: str, width: int, height: int, tint: QColor | None = None) -> QImage:
    """The art at a size in device pixels, all in the colour `tint` if that is given."""

    def scaled() -> QImage:
        made = _master(name, width).scaled(
            max(1, width),
            max(1, height),
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        if tint is not None:
            with QPainter(made) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(made.rect(), tint)
        return made

    def fetch() -> QImage:
        if _shelf and tint is None and name.startswith(_AT_LAUNCH) and height > 0 < width:
            svg = resource(f"{name}.svg").read_bytes()
            return shelf.fetch(_shelf, svg, QSize(width, height), scaled)
        return scaled()

    return cached((name, width, height, tint and tint.rgba()), fetch)


def draw(painter: QPainter, name: str, rect: QRectF, tint: QColor | None = None) -> None:
    """Stretch the art over `rect`."""
    ratio = painter.device().devicePixelRatioF()
    size = (rect.size() * ratio).toSize()
    painter.drawImage(rect, image(name, size.width(), size.height(), tint))


def draw_icon(painter: QPainter, name: str, rect: QRectF, color: QColor | None = None) -> None:
    draw(painter, f"art/icons/{name}", rect, color)


def draw_cover(painter: QPainter, name: str, rect: QRectF) -> None:
    """Fill `rect` with the art, cutting off what does not fit its shape."""
    whole = cover_rect(name, rect)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    # Whole pixels, but no more of them: art that is as wide as its rendering needs no scaling.
    size = QSize(math.ceil(whole.width() - 1e-6), math.ceil(whole.height() - 1e-6))
    place = QRect(QPoint(math.floor(whole.left() + 1e-6), math.floor(whole.top() + 1e-6)), size)
    draw(painter, name, QRectF(place.united(rect.toAlignedRect())))
    painter.restore()


def cover_rect(name: str, rect: QRectF) -> QRectF:
    """Where `draw_cover` puts the whole picture."""
    size = _natural_size(name)
    return centered(
        rect.center(), size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )


def centered(center: QPointF, size: QSizeF | float) -> QRectF:
    """A rectangle of that size, or a square of that side, around a point."""
    rect = QRectF(QPointF(), size if isinstance(size, QSizeF) else QSizeF(size, size))
    rect.moveCenter(center)
    return rect


def blank(size: QSize) -> QImage:
    made = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    made.fill(Qt.GlobalColor.transparent)
    return made


def cached(key: Hashable, make: Callable[[], QImage], spare: bool = False) -> QImage:
    """An image that is made once and kept while it is among the most recently used.

    A `spare` one is the first to go, so that it never pushes out another.
    """
    global _bytes
    if (found := _images.get(key)) is None:
        found = _images[key] = make()
        _bytes += found.sizeInBytes()
    _images.move_to_end(key, last=not spare)
    _shrink_to(_most_bytes)
    return found


def draw_kept(
    painter: QPainter, rect: QRectF, look: Hashable, draw: Callable[[QPainter], None]
) -> None:
    """Draw within `rect` from a kept picture. `look` holds all that the drawing depends on."""
    _copy(
        painter,
        rect.topLeft(),
        kept_picture(rect, painter.device().devicePixelRatioF(), look, draw),
    )


def kept_picture(
    rect: QRectF, ratio: float, look: Hashable, draw: Callable[[QPainter], None]
) -> QImage:
    """What `draw` puts within `rect`, drawn once for each look and size."""

    def make() -> QImage:
        made = blank(QSize(math.ceil(rect.width() * ratio), math.ceil(rect.height() * ratio)))
        made.setDevicePixelRatio(ratio)
        with QPainter(made) as inner:
            inner.setRenderHints(SMOOTH)
            inner.translate(-rect.topLeft())
            draw(inner)
        return made

    scale = (ratio, theme.scale.em, theme.scale.zoom, theme.scale.high_contrast, _drawings)
    return cached((look, rect.width(), rect.height(), scale), make)


def forget_backdrops() -> None:
    """Drop the images that take half a screenful or more."""
    global _bytes
    for key, kept in list(_images.items()):
        if _is_backdrop(kept.sizeInBytes()):
            _bytes -= _images.pop(key).sizeInBytes()


def forget_drawings() -> None:
    """Have `draw_kept` draw everything anew."""
    global _drawings
    _drawings += 1


def _copy(painter: QPainter, corner: QPointF, picture: QImage) -> None:
    """Asked to be smooth, Qt takes its slow way even where there is nothing to scale."""
    plain = painter.testRenderHint(_FILTERED) and not painter.worldTransform().isScaling()
    if plain:
        painter.setRenderHint(_FILTERED, False)
    painter.drawImage(corner, picture)
    if plain:
        painter.setRenderHint(_FILTERED, True)


def _shrink_to(most_bytes: int) -> None:
    global _bytes
    while _bytes > most_bytes and len(_images) > 3:
        _bytes -= _images.popitem(last=False)[1].sizeInBytes()


def _is_backdrop(size_in_bytes: int) -> bool:
    return size_in_bytes * 2 * _SCREENFULS >= _most_bytes


def _master(name: str, least_width: int) -> QImage:
    width = math.ceil(1920 * _STEP ** math.ceil(math.log(max(1, least_width) / 1920, _STEP) - 1e-9))
    if width > 1920:  # The next step up would take too much memory.
        width = least_width

    def size() -> QSize:
        box = _natural_size(name)
        return QSize(width, max(1, round(width * box.height() / box.width())))

    def render() -> QImage:
        made = blank(size())
        with QPainter(made) as painter:
            painter.setRenderHints(SMOOTH)
            _renderer(name).render(painter)
        return made

    def fetch() -> QImage:
        if _is_backdrop(needed := width * size().height() * 4):
            forget_backdrops()  # Make room first, or that would set the peak of memory.
            _shrink_to(_most_bytes - needed)
        if _shelf:
            return shelf.fetch(_shelf, resource(f"{name}.svg").read_bytes(), size(), render)
        return render()

    # A large one is seldom needed twice, and any is quick to fetch from disk.
    return fetch() if _shelf and width > _LARGE else cached((name, width), fetch, bool(_shelf))


@lru_cache(maxsize=1024)
def _natural_size(name: str) -> QSizeF:
    """From the file's first line where it can, since parsing all of it is slow."""
    found = _VIEW_BOX.search(resource(f"{name}.svg").read_bytes(), 0, 400)
    return QSizeF(*map(float, found.groups())) if found else _renderer(name).viewBoxF().size()


@lru_cache(maxsize=8)
def _renderer(name: str) -> QSvgRenderer:
    path = resource(f"{name}.svg")
    renderer = QSvgRenderer(path.read_bytes())
    if not renderer.isValid():
        raise ValueError(f"{path} is not a picture")
    return renderer
