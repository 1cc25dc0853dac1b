import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.ui.graphics.animated import PieceAnimator, speck
from tabletop.ui.graphics.stage import Piece, Stage

PLACE = QRectF(100, 120, 60, 40)


class Block(Piece):
    def draw(self, painter, rect):
        painter.fillRect(rect, self.look)


class RecurringBlock(Block):
    cache_looks = True


@pytest.fixture
def stage(qtbot):
    """A stage that covers only part of its screen."""
    screen = QWidget()
    qtbot.addWidget(screen)
    screen.resize(400, 300)
    stage = Stage(lambda painter, rect: painter.fillRect(rect, "black"), 0, screen)
    stage.setGeometry(0, 50, 400, 200)
    screen.show()
    yield stage


def cursor_at(stage, point):
    place, none = QPointF(stage.mapFromScene(point)), Qt.MouseButton.NoButton
    plain = Qt.KeyboardModifier.NoModifier
    move = QMouseEvent(QMouseEvent.Type.MouseMove, place, place, none, none, plain)
    QApplication.sendEvent(stage.viewport(), move)
    return stage.viewport().cursor().shape()


@pytest.mark.parametrize("kind", [Block, RecurringBlock])
def test_a_piece_shows_its_latest_look_at_its_place_on_the_screen(stage, kind):
    piece = kind(stage, "red")
    piece.put(PLACE)
    for color in ("#ff0000", "#0000ff", "#ff0000"):
        piece.set_look(color)
        picture = stage.parentWidget().grab().toImage()
        inside = PLACE.toRect()
        for corner, step in ((inside.topLeft(), -1), (inside.bottomRight(), 1)):
            assert picture.pixelColor(corner).name() == color
            assert picture.pixelColor(corner + QPoint(0, step)).name() != color


def test_the_pointer_is_a_hand_on_what_can_be_clicked_and_nowhere_else(stage):
    piece = Block(stage, "red")
    piece.put(PLACE)
    assert cursor_at(stage, PLACE.center()) == Qt.CursorShape.ArrowCursor
    piece.set_clickable(True)
    assert cursor_at(stage, PLACE.center()) == Qt.CursorShape.PointingHandCursor
    assert cursor_at(stage, QPointF(300, 200)) == Qt.CursorShape.ArrowCursor


def test_a_piece_shrinks_away_with_its_picture_and_comes_back_at_full_size(stage):
    actor = PieceAnimator(stage, block := Block(stage, "red"))
    actor.go(PLACE, 0)
    actor.leave(0, speck(PLACE))
    assert block.rect().size() == PLACE.size() and block.scale() == pytest.approx(0.15)
    actor.go(PLACE, 0)
    assert (block.place, block.scale(), block.isVisible()) == (PLACE, 1, True)
