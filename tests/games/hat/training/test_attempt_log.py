from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from tabletop.core.messages import Message
from tabletop.games.hat.model import notation
from tabletop.games.hat.model.bomb import PRESETS, Bomb, Ending
from tabletop.games.hat.model.dealer import Dealer
from tabletop.games.hat.model.module import Verdict
from tabletop.games.hat.model.position import Clue
from tabletop.games.hat.model.solver import Rule
from tabletop.games.hat.training.attempt_log import (
    BOMB,
    PRACTICE,
    RETRY,
    AttemptLog,
    running_accuracy,
    running_median,
)
from tabletop.storage.attempts import Attempt
from tabletop.storage.database import Database


@pytest.fixture
def database(tmp_path: Path) -> Iterator[Database]:
    with closing(Database(tmp_path / "data" / "games.sqlite3")) as opened:
        yield opened


def log_of(database: Database, person: str = "Zoë") -> AttemptLog:
    return AttemptLog(database, person, lambda message: pytest.fail(str(message)))


def verdict(seed: int, right: bool, seconds: float = 20, hints: int = 0) -> Verdict:
    solution = Dealer(seed).deal(Rule.P2)
    given = solution.valid_clues[0] if right else Clue(solution.row % 4 + 1, "1")
    return Verdict(solution, given, seconds, hints, ())


def test_each_person_keeps_their_own_attempts(database: Database) -> None:
    first = log_of(database)
    first.add_verdict(PRACTICE, verdict(1, True))
    assert log_of(database, "ZOE\N{COMBINING DIAERESIS}").attempts == first.attempts
    assert log_of(database, "Zoe").attempts == []


def test_only_a_fresh_unhinted_disarm_sets_a_best(database: Database) -> None:
    mine = log_of(database)
    mine.add_verdict(PRACTICE, verdict(1, True, 3, hints=1))
    mine.add_verdict(PRACTICE, verdict(2, False, 2))
    mine.add_verdict(RETRY, verdict(2, True, 1))
    assert (mine.best_time(), mine.streak()) == (None, 0)
    mine.add_verdict(BOMB, verdict(3, True, 30))
    mine.add_verdict(PRACTICE, verdict(4, True, 25))
    assert (mine.best_time(), mine.streak()) == (25, 2)


def test_a_miss_waits_until_it_is_solved_without_hints(database: Database) -> None:
    mine = log_of(database)
    one, two = (verdict(seed, False) for seed in (1, 2))
    mine.add_verdict(PRACTICE, one)
    mine.add_verdict(BOMB, two)
    mine.add_verdict(RETRY, verdict(1, True, hints=2))
    assert mine.to_retry() == [two.solution.position, one.solution.position]
    mine.add_verdict(RETRY, verdict(2, True))
    assert log_of(database).to_retry() == [one.solution.position]


def test_bomb_bests_are_by_preset_and_only_for_wins(database: Database) -> None:
    mine = log_of(database)
    for ending, seconds in ((Ending.DEFUSED, 200), (Ending.STRUCK_OUT, 9), (Ending.DEFUSED, 150)):
        mine.add_bomb(Bomb(PRESETS[0], [], ending, seconds))
    assert [mine.best_bomb(preset) for preset in PRESETS[:2]] == [150, None]


def test_accuracy_by_rule_and_over_time(database: Database) -> None:
    mine = log_of(database)
    for right, hints in ((True, 0), (False, 0), (True, 3), (True, 0)):
        mine.add_verdict(PRACTICE, verdict(1, right, hints=hints))
    assert ("P2", 2, 3) in mine.by_rule()
    assert running_accuracy(mine.attempts) == pytest.approx([100, 50, 200 / 3, 75])
    assert running_median([100, *[1] * 4, *[3] * 6])[-2:] == [3, 3]


def test_attempts_are_kept_until_storage_works_again(database: Database) -> None:
    database.path.parent.write_text("a file in the folder's place")
    reports: list[Message] = []
    mine = AttemptLog(database, "Zoë", reports.append)
    for seed in (1, 2):
        mine.add_verdict(PRACTICE, verdict(seed, True))
    assert len(reports) == 1
    database.path.parent.unlink()
    mine.add_verdict(PRACTICE, verdict(3, True))
    assert len(log_of(database).attempts) == 3


def test_a_stored_miss_that_is_no_position_is_passed_over(database: Database) -> None:
    history = AttemptLog(database, "Ann", print)
    history.attempts += [
        Attempt(0, PRACTICE, text, "", False, 1) for text in ("?", notation.EXAMPLE)
    ]
    assert history.to_retry() == [notation.read(notation.EXAMPLE)]
