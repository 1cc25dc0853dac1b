import pytest

from tabletop.core import dealing
from tabletop.games import registry
from tabletop.storage import saves
from tests.support import past_games
from tests.support.invariants import check_saved, check_screen
from tests.support.monkey import Monkey


def test_random_input_breaks_nothing(window, tmp_path):
    monkey = Monkey(window, seed=1, files=tmp_path)
    monkey.run(400, visit=150)
    assert not monkey.faults, "\n".join(monkey.faults)
    assert len(monkey.screens) >= 6


def test_the_monkey_would_notice_a_card_shown(window):
    game = registry.find("hanabi")
    window.start(dealing.new_record(game, ["Ada", "Bo"], {}, number=1, first=0))
    table = window.current
    table.live.look(0)
    table.board.cards[0].set_look(table.board.cards[5].look)
    with pytest.raises(AssertionError, match="face up"):
        check_screen(window)


def test_the_monkey_finds_an_old_game_on_disk_and_would_notice_it_missing(window):
    database = window.database
    for number in range(1, 13):
        past_games.store(database, past_games.game(number=number, moves=number))
    oldest = saves.unfinished(database)[-1]
    window.open_match(registry.start(oldest.record()), oldest.slot(database))
    check_saved(window)
    database.run(lambda sql: sql.execute("DELETE FROM games WHERE id = ?", (oldest.id,)))
    with pytest.raises(AssertionError, match="not saved"):
        check_saved(window)
