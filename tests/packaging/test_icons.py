"""The icon files, read back by Qt's own decoders."""

import pytest
from PySide6.QtGui import QImageReader

from installers import icons


@pytest.mark.parametrize(
    ("make", "name", "sizes"),
    [
        (icons.ico, "icon.ico", [16, 24, 32, 48, 64, 128, 256]),
        (icons.icns, "icon.icns", [32, 64, 128, 256, 256, 512, 512, 1024]),
    ],
)
def test_an_icon_holds_the_logo_at_every_size(qapp, tmp_path, make, name, sizes):
    (tmp_path / name).write_bytes(make())
    reader, found = QImageReader(str(tmp_path / name)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        image = reader.read()
        side = image.width()
        found.append(side)
        assert image.height() == side
        assert image.pixelColor(side // 2, side // 2).alpha() == 255
        assert image.pixelColor(0, 0).alpha() < 128
    assert sorted(found) == sizes
