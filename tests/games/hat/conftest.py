import pytest


@pytest.fixture
def tour(robot):
    """The game's menu in the real window, on a clock that stands still until `tour.wait`."""
    from tabletop.games.hat.scene.rehearsal import Tour

    return Tour(robot)
