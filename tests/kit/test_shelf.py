from PySide6.QtCore import QSize

from tabletop.kit import art, shelf

SIZE = QSize(3, 2)


def fetch(folder, svg, color):
    def render():
        made = art.blank(SIZE)
        made.fill(color)
        return made

    return shelf.fetch(folder, svg, SIZE, render).pixelColor(2, 1).name()


def test_art_is_rendered_again_only_if_it_changed_or_its_file_is_damaged(tmp_path):
    assert fetch(tmp_path, b"a", "#ff0000") == fetch(tmp_path, b"a", "#0000ff") == "#ff0000"
    (file,) = tmp_path.iterdir()
    assert fetch(tmp_path, b"b", "#0000ff") == "#0000ff"
    for color, damaged in (("#00ff00", b"cut"), ("#00ffff", bytes(file.stat().st_size))):
        file.write_bytes(damaged)
        assert fetch(tmp_path, b"a", color) == color


def test_the_folder_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_BYTES", 60)
    for svg in (b"a", b"b", b"c", b"d"):
        fetch(tmp_path, svg, "#ff0000")
    assert len(list(tmp_path.iterdir())) == 2


def test_a_folder_that_cannot_be_made_does_no_harm(tmp_path):
    (tmp_path / "file").touch()
    assert fetch(tmp_path / "file" / "cache", b"a", "#ff0000") == "#ff0000"
