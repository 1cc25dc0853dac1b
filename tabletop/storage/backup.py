"""Everything as one file: a zip archive of JSON. docs/history.md describes its members."""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path, PureWindowsPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tabletop.core import disk, fields, jsonfile
from tabletop.core.errors import BadFile
from tabletop.core.fields import Json
from tabletop.core.messages import Message, translate
from tabletop.storage import attempts, saves
from tabletop.storage.attempts import Attempt, Owned
from tabletop.storage.database import Database
from tabletop.storage.saves import LAST_SECOND, SavedGame

FORMAT = 1
ENDING = ".tabletop-backup"
MAX_MEGABYTES = 1000
MAX_ROWS = 500_000
_MEMBERS = ("backup.json", "games.jsonl", "records.jsonl", "attempts.jsonl")
_HEAD, _GAMES, _RECORDS, _ATTEMPTS = _MEMBERS
_MAX_LINE = 64 * 1024
_MAX_RECORD = jsonfile.MAX_BYTES + 2**20
"""A game from the largest file, played on."""
_MAX_DIRECTORY = 2**20
_ENCRYPTED = 0x1
_BATCH = 200
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_DAMAGED = translate("backup", "The backup is damaged, or was cut short.")


class Contents(NamedTuple):
    made: float
    games: int
    attempts: int
    settings: Json


def write(path: Path, database: Database, settings: Json) -> Iterator[tuple[int, int]]:
    """Yields how many games are done, of how many. The file appears only when it is whole."""
    numbers, tried = saves.ids(database), attempts.everything(database)
    games: list[bytes] = []
    with disk.explaining_failure(), disk.replacing(path) as draft:
        with ZipFile(draft, "x", ZIP_DEFLATED) as archive:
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
        for _ in check(draft):  # Better no backup than one that cannot be restored.
            yield len(games), len(numbers)


def is_backup(path: Path) -> bool:
    """Whether a file starts as a backup does. A game file never does."""
    try:
        with path.open("rb") as file:
            return file.read(4) == jsonfile.ZIP_START
    except OSError:
        return False


def read_contents(path: Path) -> Contents:
    """What a backup says that it holds. Raises `BadFile`, as the other readers here do."""
    with _opened(path, _HEAD) as file, _damage_in(_HEAD):
        head = jsonfile.decode(file.read(jsonfile.MAX_BYTES + 1))
    fields.check_format(head, FORMAT)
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
    rows, records = _rows(path, _GAMES, count), _lines(path, _RECORDS, count, _MAX_RECORD)
    for row, source in zip(rows, records, strict=True):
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
            _seconds(row, "seconds", attempts.LONGEST_SECONDS),
            fields.within(row.get("hints"), "hints", 0, 2**31),
            tuple(fields.text(topic, "topics") for topic in topics),
        )
        yield Owned(game, person, attempt)


class _ArchiveFile(BufferedReader):
    """`zipfile` reads the list of members in one piece, whatever size the archive claims."""

    listed = False

    def read(self, size: int | None = -1) -> bytes:
        if not self.listed and (size or 0) > _MAX_DIRECTORY:
            raise BadFile(translate("backup", "The archive holds too many files to be a backup."))
        return super().read(size)


@contextmanager
def _opened(path: Path, name: str) -> Iterator[IO[bytes]]:
    """One member of a backup."""
    try:
        with _ArchiveFile(FileIO(path)) as file, ZipFile(file) as archive:
            file.listed = True
            with archive.open(_members(archive)[name]) as member:
                yield member
    except UnicodeDecodeError:
        message = translate("backup", "{member} in the backup is not UTF-8 text.")
        raise BadFile(message.fill(member=name)) from None
    except _DAMAGE:
        foreign = translate("backup", "This is not a Tabletop backup: it is not a zip archive.")
        raise BadFile(_DAMAGED if is_backup(path) else foreign) from None
    except OSError as error:
        message = translate("files", "The file cannot be read: {cause}.")
        raise BadFile(message.fill(cause=error.strerror or str(error))) from None


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """Our members by name. If they were zipped again, they may lie in a folder, beside others."""
    # Some Windows tools write backslashes; this kind of path splits at both slashes.
    files = {PureWindowsPath(member.filename): member for member in archive.infolist()}
    folders = [path.parent for path in files if path.name == _HEAD]
    if len(folders) > 1 or (not folders and any(path.suffix == ENDING for path in files)):
        raise BadFile(
            translate("backup", "This archive has backups inside it. Unpack it, and restore one.")
        )
    for name in _MEMBERS:
        if not folders or folders[0] / name not in files:
            message = translate("backup", "This is not a whole Tabletop backup: it lacks {member}.")
            raise BadFile(message.fill(member=name))
    members = {name: files[folders[0] / name] for name in _MEMBERS}
    if any(member.flag_bits & _ENCRYPTED for member in members.values()):
        raise BadFile(translate("backup", "The backup has a password. Zip it again without one."))
    # `zipfile` unpacks bzip2 and LZMA with no limit, so a tiny file could fill the memory.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members.values()):
        raise BadFile(
            translate(
                "backup",
                "The backup’s compression method is not supported. Zip it again with Deflate.",
            )
        )
    if sum(member.file_size for member in members.values()) > MAX_MEGABYTES * 2**20:
        raise BadFile(_too_large())
    return members


@contextmanager
def _damage_in(name: str) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        message = translate("backup", "{member} in the backup is damaged. {cause}")
        raise BadFile(message.fill(member=name, cause=error.message)) from None


def _rows(path: Path, name: str, count: int) -> Iterator[Json]:
    for number, line in enumerate(_lines(path, name, count), 1):
        with _damage_in(f"{name}:{number}"):
            row = jsonfile.parse(line)
        yield row


def _lines(path: Path, name: str, count: int, limit: int = _MAX_LINE) -> Iterator[str]:
    with _opened(path, name) as member, TextIOWrapper(member, "utf-8-sig", newline="\n") as lines:
        for _ in range(count):
            line = lines.readline(limit)
            if not 0 < len(line) < limit:
                raise BadFile(_DAMAGED)
            yield line.rstrip("\r\n")
        # Reading to the end also has the checksum checked.
        if lines.read(_MAX_LINE).strip() or lines.read(1):
            raise BadFile(_DAMAGED)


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
