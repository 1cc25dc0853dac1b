import pytest
from PySide6.QtWidgets import QLabel


@pytest.fixture
def words(robot):
    """All text in the labels of the dialog on top, or else of the screen."""

    def read():
        labels = (robot.sheet() or robot.shell.current).findChildren(QLabel)
        return [label.text() for label in labels if label.isVisible()]

    return read
