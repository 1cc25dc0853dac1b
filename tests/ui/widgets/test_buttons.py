from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from tabletop.games import registry
from tabletop.ui.widgets.buttons import Pressable


def test_every_button_of_the_menus_looks_different_while_it_is_held_down(window, robot):
    kinds = set()
    for game in (None, *registry.GAMES):
        window.open_box(game) if game else window.go_home()
        robot.settle()
        buttons = {type(b): b for b in window.findChildren(Pressable) if b.isVisible()}
        for kind in buttons.keys() - kinds:
            before = buttons[kind].grab().toImage()
            buttons[kind].setDown(True)
            assert buttons[kind].grab().toImage() != before, kind
        kinds |= buttons.keys()
    assert len(kinds) > 5


def test_a_key_paints_a_button_as_pressed_before_its_action_begins(qtbot):
    happened = []

    class Noting(Pressable):
        def draw(self, painter, rect):
            happened.append("down" if self.isDown() else "up")

    button = Noting("Deal", lambda: happened.append("action"))
    qtbot.addWidget(button)
    with qtbot.waitExposed(button):
        button.show()
    happened.clear()
    QTest.keyClick(button, Qt.Key.Key_Return)
    assert happened[:2] == ["down", "action"] and not button.isDown()


def test_a_screen_is_not_painted_again_for_gaining_the_focus(window, robot):
    window.go_home()
    window.current.findChild(Pressable).setFocus()
    robot.settle()
    areas = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                areas.append(event.rect())
            return False

    window.current.installEventFilter(Watcher(window))
    window.current.setFocus()
    robot.settle()
    assert window.current.hasFocus() and window.current.rect() not in areas
