"""Rendered art kept on disk between launches. Any trouble with it only means rendering again."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QImage

MOST_BYTES = 250 * 2**20
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_SAMPLING = 509


def fetch(folder: Path, svg: bytes, size: QSize, render: Callable[[], QImage]) -> QImage:
    """The picture as raw pixels, which load far faster than an SVG renders or a PNG unpacks."""
    file = folder / f"{zlib.crc32(svg):08x}-{size.width()}x{size.height()}-{qVersion()}.pixels"
    kept = QImage(size, _FORMAT)
    with suppress(OSError), file.open("rb") as stream:
        stream.readinto(kept.bits())
        if stream.read() == _seal(kept):
            return kept
    made = render()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as stream:
            stream.writelines((made.constBits(), _seal(made)))
        if made.sizeInBytes() > MOST_BYTES // 100:  # Listing the folder is slow.
            _prune(folder)
    return made


def _seal(image: QImage) -> bytes:
    """A checksum of a sample, which is quick and finds any disk block that a crash left out."""
    return zlib.crc32(memoryview(image.constBits())[::_SAMPLING].tobytes()).to_bytes(4)


def _prune(folder: Path) -> None:
    total = 0
    for file in sorted(folder.glob("*.pixels"), key=lambda file: -file.stat().st_mtime):
        total += file.stat().st_size
        if total > MOST_BYTES:
            file.unlink()
