"""The SQLite file, its schema version and its migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tabletop.core.errors import Refusal
from tabletop.core.messages import translate

# Entry n takes the schema from version n to n + 1. A released entry never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            record TEXT NOT NULL,
            over INTEGER NOT NULL,
            imported INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            updated REAL NOT NULL
        )""",
        "CREATE INDEX games_by_recency ON games (over, updated)",
    ),
    (
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            person TEXT NOT NULL,
            at REAL NOT NULL,
            mode TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            answer TEXT NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL NOT NULL,
            hints INTEGER NOT NULL,
            topics TEXT NOT NULL
        )""",
        "CREATE INDEX attempts_by_person ON attempts (game, person)",
    ),
)
_LOCK_WAIT_SECONDS = 2


class StorageError(Refusal):
    """The user's data cannot be read or written."""


class Database:
    """Opens on first use, and again after a failure, so that saving resumes once it can."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it. Raises `StorageError`."""
        try:
            connection = self._connection = self._connection or self._open()
            with connection:
                yield connection
        except (sqlite3.Error, OSError) as error:
            self.close()
            cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
            message = translate("storage", "The saved games in {path} cannot be used: {cause}.")
            raise StorageError(message.fill(path=str(self.path), cause=cause)) from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS)
        try:
            outdated = self._version(connection) < len(MIGRATIONS)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            if outdated:
                self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            message = translate(
                "storage", "The saved games in {path} need a newer Tabletop. They are left alone."
            )
            raise StorageError(message.fill(path=str(self.path)))
        return version

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Read again under the lock: another copy of the app may have got there first.
            for statements in MIGRATIONS[self._version(connection) :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
