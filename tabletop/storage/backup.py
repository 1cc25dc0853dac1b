"""Everything as one file: a zip archive of `backup.json`, `games.jsonl` and `attempts.jsonl`."""

import json
import os
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tabletop.core import fields, jsonfile
from tabletop.core.errors import BadFile
from tabletop.core.fields import Json
from tabletop.core.messages import Message, translate
from tabletop.storage import attempts, saves
from tabletop.storage.attempts import Attempt, Owned
from tabletop.storage.database import Database
from tabletop.storage.saves import SavedGame

FORMAT = 1
MAX_MEGABYTES = 1000
MAX_ROWS = 500_000
LAST_SECOND = 2**32
_HEAD, _GAMES, _ATTEMPTS = "backup.json", "games.jsonl", "attempts.jsonl"
_MAX_LINE = 4 * jsonfile.MAX_BYTES
_MAX_DIRECTORY = 64 * 1024
_BATCH = 200
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)
_NOT_OURS = translate("backup", "This is not a Tabletop backup, or it is damaged.")


class Contents(NamedTuple):
    made: float
    games: int
    attempts: int
    settings: Json


def write(path: Path, database: Database, settings: Json) -> Iterator[tuple[int, int]]:
    """Yields how many games are done, of how many. The file appears only when it is whole."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    numbers, tried, games = saves.ids(database), attempts.everything(database), 0
    try:
        with draft.open("xb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                with archive.open(_GAMES, "w") as lines:
                    for start in range(0, len(numbers), _BATCH):
                        for game in saves.load(database, numbers[start : start + _BATCH]):
                            lines.write(_line(game._asdict()))
                            games += 1
                        yield games, len(numbers)
                rows = ({"game": g, "person": p, **attempt._asdict()} for g, p, attempt in tried)
                archive.writestr(_ATTEMPTS, b"".join(map(_line, rows)))
                contents = Contents(time.time(), games, len(tried), settings)
                archive.writestr(_HEAD, _line({"format": FORMAT, **contents._asdict()}))
            file.flush()
            os.fsync(file.fileno())
        read_contents(draft)  # Better no backup than one that is past the limits of restoring.
        draft.replace(path)
    except OSError as error:
        message = translate("files", "The file cannot be written: {cause}.")
        raise BadFile(message.fill(cause=error.strerror or str(error))) from None
    finally:
        if draft.exists():
            draft.unlink()
    yield games, games


def is_backup(path: Path) -> bool:
    """Whether a file starts as a backup does. A game file never does."""
    try:
        with path.open("rb") as file:
            return file.read(4) == b"PK\3\4"
    except OSError:
        return False


def read_contents(path: Path) -> Contents:
    """What a backup says that it holds. Raises `BadFile`, as the other readers here do."""
    with _opened(path) as archive, archive.open(_HEAD) as file:
        head = jsonfile.parse(file.read(jsonfile.MAX_BYTES).decode())
    version = fields.whole(head.get("format"), "format")
    if version > FORMAT:
        message = translate("files", "The file has format {format}: it needs a newer Tabletop.")
        raise BadFile(message.fill(format=fields.quote(version)))
    fields.within(version, "format", 1, FORMAT)
    return Contents(
        _seconds(head, "made"),
        fields.within(head.get("games"), "games", 0, MAX_ROWS),
        fields.within(head.get("attempts"), "attempts", 0, MAX_ROWS),
        fields.mapping(head.get("settings"), "settings"),
    )


def read_games(path: Path) -> Iterator[SavedGame]:
    for row in _rows(path, _GAMES, read_contents(path).games):
        claims = fields.array(row.get("claims"), "claims")
        yield SavedGame(
            fields.within(row.get("id"), "id", 0, 2**62),
            fields.within(row.get("revision"), "revision", 0, 2**62),
            _seconds(row, "updated"),
            fields.flag(row.get("waiting"), "waiting"),
            fields.flag(row.get("imported"), "imported"),
            tuple(None if name is None else fields.text(name, "claims") for name in claims),
            fields.text(row.get("source"), "source"),
        )


def read_attempts(path: Path) -> Iterator[Owned]:
    for row in _rows(path, _ATTEMPTS, read_contents(path).attempts):
        game, person, mode, puzzle, answer = (
            fields.text(row.get(name), name)
            for name in ("game", "person", "mode", "puzzle", "answer")
        )
        topics = fields.array(row.get("topics"), "topics")
        attempt = Attempt(
            _seconds(row, "at"),
            mode,
            puzzle,
            answer,
            fields.flag(row.get("correct"), "correct"),
            _seconds(row, "seconds"),
            fields.within(row.get("hints"), "hints", 0, 2**31),
            tuple(fields.text(topic, "topics") for topic in topics),
        )
        yield Owned(game, person, attempt)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 22))
            # `zipfile` reads a directory of any size before it can be asked what is in it.
            end = file.read(22)
            if end[:4] != b"PK\5\6" or int.from_bytes(end[12:16], "little") > _MAX_DIRECTORY:
                raise BadFile(_NOT_OURS)
            with ZipFile(file) as archive:
                members = [archive.getinfo(name) for name in (_HEAD, _GAMES, _ATTEMPTS)]
                if any(m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for m in members):
                    raise BadFile(_NOT_OURS)
                if sum(member.file_size for member in members) > MAX_MEGABYTES * 2**20:
                    raise BadFile(_too_large())
                yield archive
    except _DAMAGE:
        raise BadFile(_NOT_OURS) from None
    except OSError as error:
        message = translate("files", "The file cannot be read: {cause}.")
        raise BadFile(message.fill(cause=error.strerror or str(error))) from None


def _rows(path: Path, name: str, count: int) -> Iterator[Json]:
    with _opened(path) as archive, archive.open(name) as lines:
        for _ in range(count):
            line = lines.readline(_MAX_LINE)
            if not line.endswith(b"\n"):
                raise BadFile(_NOT_OURS)
            yield jsonfile.parse(line.decode())
        if lines.read(1):  # Reading to the end also has the checksum checked.
            raise BadFile(_NOT_OURS)


def _line(data: Json) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _seconds(data: Json, name: str) -> float:
    value = data.get(name)
    if isinstance(value, float) and 0 <= value <= LAST_SECOND:
        return value
    return fields.within(value, name, 0, LAST_SECOND)


def _too_large() -> Message:
    message = translate("backup", "The backup holds more than the limit of {limit} MB.")
    return message.fill(limit=MAX_MEGABYTES)
