"""The database's tables, and the way from each version of them to the next."""

import sqlite3

# Entry n takes the schema from version n to n + 1. A released entry never changes. An entry that
# changes `games` or `attempts` must teach `salvage` their new shape; one that changes how games
# are listed need only empty `listings`, which is worked out again from `games`.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            revision INTEGER NOT NULL,
            updated REAL NOT NULL,
            waiting INTEGER NOT NULL,
            imported INTEGER NOT NULL,
            claims TEXT NOT NULL,
            record TEXT NOT NULL
        )""",
        "CREATE INDEX games_waiting ON games (waiting, updated, revision)",
        """CREATE TABLE listings (
            id INTEGER PRIMARY KEY,
            revision INTEGER NOT NULL,
            game TEXT NOT NULL,
            at REAL NOT NULL,
            marks TEXT NOT NULL,
            players TEXT NOT NULL,
            outcome TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            date TEXT NOT NULL
        )""",
        "CREATE INDEX listings_by_fingerprint ON listings (fingerprint)",
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            person TEXT NOT NULL,
            name TEXT NOT NULL,
            at REAL NOT NULL,
            mode TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            answer TEXT NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL NOT NULL,
            hints INTEGER NOT NULL,
            topics TEXT NOT NULL
        )""",
        "CREATE INDEX attempts_by_person ON attempts (game, person, at)",
        "CREATE INDEX attempts_by_time ON attempts (at)",
    ),
    ("DELETE FROM listings",),  # They name the variant.
)
PAGE_SIZE = 4096
_APPLICATION_ID = 0x5454_0000
"""The application id is this plus the version, which tells a later version from a damaged one."""


def version(sql: sqlite3.Connection) -> int:
    number: int = sql.execute("PRAGMA user_version").fetchone()[0]
    ours = sql.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID + number
    if number < 0 or (number > len(MIGRATIONS) and not ours):
        raise sqlite3.DatabaseError("unsupported file format")
    return number


def migrate(sql: sqlite3.Connection) -> None:
    """Bring the schema up to date: all the way, or not at all."""
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        # Read under the lock: another copy of the app may have got there first.
        for number in range(version(sql), len(MIGRATIONS)):
            for statement in MIGRATIONS[number]:
                sql.execute(statement)
            sql.execute(f"PRAGMA user_version = {number + 1}")
            sql.execute(f"PRAGMA application_id = {_APPLICATION_ID + number + 1}")
