"""Attempts at puzzles: one row each, kept for each person."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tabletop.core.names import key, tidy
from tabletop.storage.database import Sql, transaction
from tabletop.storage.saves import LAST_SECOND

_COLUMNS = "at, mode, puzzle, answer, correct, seconds, hints, topics"
LONGEST_SECONDS = 366 * 24 * 3600
_TEXTS = ("game", "name", "mode", "puzzle", "answer", "topics")
_UNDAMAGED = " AND ".join(
    (
        f"at BETWEEN 0 AND {LAST_SECOND} AND seconds BETWEEN 0 AND {LONGEST_SECONDS}",
        "typeof(hints) = 'integer' AND hints BETWEEN 0 AND 1e9",
        *(f"typeof({column}) = 'text'" for column in _TEXTS),
    )
)
"""SQLite does not notice damage to a value, so rows that make no sense are passed over."""


class Attempt(NamedTuple):
    at: float
    """When it ended, in seconds since 1970."""
    mode: str
    puzzle: str
    answer: str
    correct: bool
    seconds: float
    hints: int = 0
    topics: tuple[str, ...] = ()
    """The rules that it counts for or against, one word each."""


class Owned(NamedTuple):
    game: str
    person: str
    attempt: Attempt


@transaction
def add(sql: Sql, game: str, person: str, attempt: Attempt) -> None:
    _insert(sql, game, person, attempt)


@transaction
def add_missing(sql: Sql, attempts: Iterable[Owned]) -> int:
    """Write those that are not here yet, under whatever name, and say how many that was."""
    query = "SELECT 1 FROM attempts WHERE at = ? AND game = ? AND puzzle = ? AND answer = ?"
    missing = [
        (game, person, attempt)
        for game, person, attempt in attempts
        if not sql.execute(query, (attempt.at, game, attempt.puzzle, attempt.answer)).fetchone()
    ]
    for owned in missing:
        _insert(sql, *owned)
    return len(missing)


@transaction
def of_person(sql: Sql, game: str, person: str) -> list[Attempt]:
    """Someone's attempts, oldest first."""
    query = f"SELECT {_COLUMNS} FROM attempts WHERE game = ? AND {_UNDAMAGED}"
    stored = stored_keys(sql, person)
    query += f" AND person IN ({', '.join('?' * len(stored))}) ORDER BY at, id"
    return [_attempt(*row) for row in sql.execute(query, (game, *stored))]


@transaction
def everything(sql: Sql) -> list[Owned]:
    rows = sql.execute(
        f"SELECT game, name, {_COLUMNS} FROM attempts WHERE {_UNDAMAGED} ORDER BY id"
    )
    return [Owned(game, name, _attempt(*rest)) for game, name, *rest in rows]


@transaction
def counts(sql: Sql) -> list[tuple[str, str, int]]:
    """Each game and person, by their latest spelling, with the number of attempts."""
    rows = sql.execute(
        f"SELECT game, name, count(*), max(at) FROM attempts WHERE {_UNDAMAGED}"
        " GROUP BY game, person"
    )
    return [row[:3] for row in rows]


def stored_keys(sql: Sql, person: str) -> list[str]:
    """What someone's rows are filed under: earlier releases told more spellings apart."""
    rows = sql.execute("SELECT DISTINCT person FROM attempts WHERE typeof(person) = 'text'")
    return [stored for (stored,) in rows if key(stored) == key(person)]


def _insert(sql: Sql, game: str, person: str, attempt: Attempt) -> None:
    sql.execute(
        f"INSERT INTO attempts (game, person, name, {_COLUMNS}) VALUES ({', '.join('?' * 11)})",
        (game, key(person), tidy(person), *attempt[:-1], " ".join(attempt.topics)),
    )


def _attempt(*row: Any) -> Attempt:
    at, mode, puzzle, answer, correct, seconds, hints, topics = row
    return Attempt(at, mode, puzzle, answer, bool(correct), seconds, hints, tuple(topics.split()))
