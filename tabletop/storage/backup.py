"""Everything as one file: a zip archive of JSON. docs/history.md describes its members."""

import json
import os
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
from tabletop.storage.saves import LAST_SECOND, SavedGame

FORMAT = 1
MAX_MEGABYTES = 1000
MAX_ROWS = 500_000
_MEMBERS = ("backup.json", "games.jsonl", "records.jsonl", "attempts.jsonl")
_HEAD, _GAMES, _RECORDS, _ATTEMPTS = _MEMBERS
_MAX_LINE = 64 * 1024
_MAX_RECORD = jsonfile.MAX_BYTES + 2**20
"""A game from the largest file, played on."""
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
    numbers, tried = saves.ids(database), attempts.everything(database)
    games: list[bytes] = []
    try:
        with draft.open("xb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                with archive.open(_RECORDS, "w") as records:
                    for start in range(0, len(numbers), _BATCH):
                        for game in saves.load(database, numbers[start : start + _BATCH]):
                            facts = game._asdict()
                            records.write(facts.pop("source").replace("\n", " ").encode() + b"\n")
                            games.append(_line(facts))
                        yield len(games), len(numbers)
                archive.writestr(_GAMES, b"".join(games))
                rows = ({"game": g, "person": p, **attempt._asdict()} for g, p, attempt in tried)
                archive.writestr(_ATTEMPTS, b"".join(map(_line, rows)))
                contents = Contents(time.time(), len(games), len(tried), settings)
                archive.writestr(_HEAD, _line({"format": FORMAT, **contents._asdict()}))
            file.flush()
            os.fsync(file.fileno())
        for _ in check(draft):  # Better no backup than one that cannot be restored.
            yield len(games), len(numbers)
        draft.replace(path)
    except OSError as error:
        message = translate("files", "The file cannot be written: {cause}.")
        raise BadFile(message.fill(cause=error.strerror or str(error))) from None
    finally:
        with suppress(OSError):
            draft.unlink()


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


def check(path: Path) -> Iterator[object]:
    """Read all of a backup, a row at a time."""
    yield from read_games(path)
    yield from read_attempts(path)


def read_games(path: Path) -> Iterator[SavedGame]:
    count = read_contents(path).games
    rows, records = _lines(path, _GAMES, count), _lines(path, _RECORDS, count, _MAX_RECORD)
    for row, source in zip(map(jsonfile.parse, rows), records, strict=True):
        claims = fields.array(row.get("claims"), "claims")
        yield SavedGame(
            fields.within(row.get("id"), "id", -(2**62), 2**62),
            fields.within(row.get("revision"), "revision", 0, 2**62),
            _seconds(row, "updated"),
            fields.flag(row.get("waiting"), "waiting"),
            fields.flag(row.get("imported"), "imported"),
            tuple(None if name is None else fields.text(name, "claims") for name in claims),
            source,
        )


def read_attempts(path: Path) -> Iterator[Owned]:
    for row in map(jsonfile.parse, _lines(path, _ATTEMPTS, read_contents(path).attempts)):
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
            _seconds(row, "seconds", attempts.LONGEST_SECONDS),
            fields.within(row.get("hints"), "hints", 0, 2**31),
            tuple(fields.text(topic, "topics") for topic in topics),
        )
        yield Owned(game, person, attempt)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 22))
            # `zipfile` would read a list of members of any size.
            end = file.read(22)
            if end[:4] != b"PK\5\6" or int.from_bytes(end[12:16], "little") > _MAX_DIRECTORY:
                raise BadFile(_NOT_OURS)
            with ZipFile(file) as archive:
                members = archive.infolist()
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


def _lines(path: Path, name: str, count: int, limit: int = _MAX_LINE) -> Iterator[str]:
    with _opened(path) as archive, archive.open(name) as lines:
        for _ in range(count):
            line = lines.readline(limit)
            if not line.endswith(b"\n"):
                raise BadFile(_NOT_OURS)
            yield line[:-1].decode()
        if lines.read(1):  # Reading to the end also has the checksum checked.
            raise BadFile(_NOT_OURS)


def _line(data: Json) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _seconds(data: Json, name: str, most: int = LAST_SECOND) -> float:
    value = data.get(name)
    if isinstance(value, float) and 0 <= value <= most:
        return value
    return fields.within(value, name, 0, most)


def _too_large() -> Message:
    message = translate("backup", "The backup holds more than the limit of {limit} MB.")
    return message.fill(limit=MAX_MEGABYTES)
