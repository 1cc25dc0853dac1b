"""Saved games: one row each, holding the same record as a game file."""

import json
import time
from dataclasses import dataclass

from tabletop.core import jsonfile
from tabletop.core.record import Record
from tabletop.storage.database import Database


@dataclass
class Slot:
    """Where one game is saved. It gets its row with the first `save`."""

    database: Database
    imported: bool = False
    row: int | None = None
    revision: int = 0

    def save(self, record: Record, over: bool) -> None:
        """Write the game, or raise `StorageError`.

        If another copy of the app has moved in this game meanwhile, ours becomes a game of its
        own, so that neither overwrites the other.
        """
        values = (json.dumps(record.to_json()), over, self.revision + 1, time.time())
        with self.database.transaction() as sql:
            row = self.row
            changed = sql.execute(
                "UPDATE games SET record = ?, over = ?, revision = ?, updated = ?"
                " WHERE id = ? AND revision = ?",
                (*values, row, self.revision),
            ).rowcount
            if not changed:
                row = sql.execute(
                    "INSERT INTO games (record, over, revision, updated, game, imported)"
                    " VALUES (?, ?, ?, ?, ?, ?)",
                    (*values, record.game, self.imported),
                ).lastrowid
        self.row, self.revision = row, self.revision + 1


@dataclass(frozen=True)
class SavedGame:
    slot: Slot
    updated: float
    source: str

    def record(self) -> Record:
        """Raises `BadFile` if the row is damaged."""
        return Record.from_json(jsonfile.parse(self.source))


def unfinished(database: Database) -> list[SavedGame]:
    """The games that wait to be continued, latest first."""
    with database.transaction() as sql:
        rows = sql.execute(
            "SELECT id, imported, revision, updated, record FROM games"
            " WHERE over = 0 ORDER BY updated DESC, id DESC"
        ).fetchall()
    return [
        SavedGame(Slot(database, bool(imported), row, revision), updated, str(source))
        for row, imported, revision, updated, source in rows
    ]
