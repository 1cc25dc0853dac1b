"""Attempts at puzzles: one row each, kept for each person."""

import unicodedata
from typing import NamedTuple

from tabletop.storage.database import Database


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


def add(database: Database, game: str, person: str, attempt: Attempt) -> None:
    """Write an attempt, or raise `StorageError`."""
    with database.transaction() as sql:
        sql.execute(
            "INSERT INTO attempts"
            " (game, person, at, mode, puzzle, answer, correct, seconds, hints, topics)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (game, _key(person), *attempt[:-1], " ".join(attempt.topics)),
        )


def of_person(database: Database, game: str, person: str) -> list[Attempt]:
    """Someone's attempts, oldest first. Raises `StorageError`."""
    with database.transaction() as sql:
        rows = sql.execute(
            "SELECT at, mode, puzzle, answer, correct, seconds, hints, topics FROM attempts"
            " WHERE game = ? AND person = ? ORDER BY id",
            (game, _key(person)),
        ).fetchall()
    return [
        Attempt(at, mode, puzzle, answer, bool(correct), seconds, hints, tuple(topics.split()))
        for at, mode, puzzle, answer, correct, seconds, hints, topics in rows
    ]


def _key(person: str) -> str:
    """One person, however the name's capitals and accents were typed."""
    return unicodedata.normalize("NFC", person.strip()).casefold()
