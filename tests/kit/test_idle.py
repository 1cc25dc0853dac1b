from PySide6.QtCore import QObject
from shiboken6 import delete

from tabletop.kit import idle


def test_steps_wait_for_the_event_loop_and_then_the_timer_stops(qtbot):
    owner, done = QObject(), []
    timer = idle.soon(owner, map(done.append, range(3)))
    assert not done
    qtbot.waitUntil(lambda: not timer.isActive())
    assert done == [0, 1, 2]


def test_steps_end_with_their_owner(qtbot):
    gone, stays, done = QObject(), QObject(), []
    idle.soon(gone, map(done.append, "ab"))
    timer = idle.soon(stays, map(done.append, "cd"))
    delete(gone)
    qtbot.waitUntil(lambda: not timer.isActive())
    assert done == ["c", "d"]
