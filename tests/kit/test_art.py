from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from tabletop.kit import art, theme
from tabletop.kit.buttons import Button, Tone

SPOT = QRectF(2, 2, 4, 4)


def drawn(look, color):
    made = art.blank(QSize(8, 8))
    with QPainter(made) as painter:
        art.draw_kept(painter, SPOT, look, lambda inner: inner.fillRect(SPOT, QColor(color)))
    assert made.pixelColor(1, 1).alpha() == made.pixelColor(6, 6).alpha() == 0
    assert made.pixelColor(2, 2) == made.pixelColor(5, 5)
    return made.pixelColor(2, 2).name()


def test_a_drawing_is_kept_until_its_look_or_the_theme_changes(qapp, monkeypatch):
    assert drawn("one", "#ff0000") == drawn("one", "#0000ff") == "#ff0000"
    assert drawn("two", "#0000ff") == "#0000ff"
    monkeypatch.setattr(theme.scale, "high_contrast", True)
    assert drawn("one", "#00ff00") == "#00ff00"
    art.forget_drawings()
    assert drawn("one", "#00ffff") == "#00ffff"


def test_every_state_of_a_button_has_a_picture_of_its_own(qtbot):
    button = Button("Play", icon="play")
    qtbot.addWidget(button)
    button.resize(200, 50)
    pictures = [button.grab().toImage()]
    for change in (
        lambda: button.set_text("Stop"),
        lambda: setattr(button, "picture", "pause"),
        lambda: setattr(button, "tone", Tone.MAIN),
        lambda: button.setDown(True),
        lambda: button.set_reason("Not now"),
    ):
        change()
        assert button.grab().toImage() not in pictures
        pictures.append(button.grab().toImage())


def test_art_is_the_same_from_disk(qapp, tmp_path, monkeypatch):
    pictures = []
    for folder in (None, tmp_path, tmp_path):
        monkeypatch.setattr(art, "_shelf", folder)
        monkeypatch.setattr(art, "_images", type(art._images)())
        monkeypatch.setattr(art, "_bytes", 0)
        pictures.append(art.image("art/home/logo", 333, 333))
    assert pictures[0] == pictures[1] == pictures[2] and len(list(tmp_path.iterdir())) == 2


def test_a_spare_image_is_kept_only_while_there_is_room(monkeypatch):
    monkeypatch.setattr(art, "_images", type(art._images)())
    monkeypatch.setattr(art, "_bytes", 0)
    monkeypatch.setattr(art, "_most_bytes", 5 * art.blank(QSize(8, 8)).sizeInBytes())
    made = []

    def use(keys):
        for key in keys:
            art.cached(key, lambda k=key: made.append(k) or art.blank(QSize(8, 8)), key == "S")

    use("abcdSS")
    assert made == [*"abcdS"]
    use("eSabcde")
    assert made == [*"abcdSeS"]
