from PySide6.QtCore import Qt

from tabletop.ui.graphics.warm_up import WarmUp
from tabletop.ui.theme import theme


def drag(qtbot, window, width, height):
    """As the window system reports it."""
    window.windowHandle().resize(width, height)
    qtbot.waitUntil(lambda: window.width() == width)


def test_a_drag_is_laid_out_only_when_it_rests(qtbot, window):
    window.resize_preview.rest_timer.setInterval(60_000)
    drag(qtbot, window, 1030, 644)
    done = []
    WarmUp(window).run(map(done.append, "a"))
    for width in (1040, 1400, 1920):
        drag(qtbot, window, width, width * 5 // 8)
        assert window.resize_preview.isVisible() and window.resize_preview.size() == window.size()
        assert (window.current.width(), theme.em()) == (1024, 13)
    assert not done
    window.resize_preview.rest_timer.start(0)
    qtbot.waitUntil(lambda: window.resize_preview.isHidden() and bool(done))
    assert (window.current.width(), theme.em()) == (1920, 22)


def test_a_single_leap_is_laid_out_at_once(qtbot, window):
    drag(qtbot, window, 1600, 900)
    assert window.resize_preview.isHidden() and window.current.width() == 1600


def test_another_screen_ends_the_stretching(qtbot, window):
    window.resize_preview.rest_timer.setInterval(60_000)
    drag(qtbot, window, 1040, 650)
    window.go_home()
    assert window.resize_preview.isHidden() and window.current.width() == 1040


def test_the_stretched_picture_holds_no_secret(qtbot, window, robot):
    from tabletop.games import registry

    window.resize_preview.rest_timer.setInterval(60_000)
    window.quick_start(registry.find("hanabi"), None, {}, 7)
    robot.key(Qt.Key.Key_Space, Qt.Key.Key_Escape)
    public = robot.picture()
    robot.key(Qt.Key.Key_Space)
    assert robot.picture() != public
    drag(qtbot, window, 1040, 650)
    drag(qtbot, window, 1024, 640)
    assert window.resize_preview.isVisible() and window.current.latest.seat is None
    table = window.current.area.toRect().translated(window.current.pos())
    assert robot.picture().copy(table) == public.copy(table)
