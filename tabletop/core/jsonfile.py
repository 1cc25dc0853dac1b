"""JSON on disk: read within limits, written whole or not at all."""

import json
import math
import os
import re
from collections import Counter
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

from tabletop.core import disk
from tabletop.core.errors import BadFile, Refusal
from tabletop.core.fields import Json, quote
from tabletop.core.memory import no_collecting
from tabletop.core.messages import Message, translate

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 20
ZIP_START = b"PK\3\4"
_NESTING = frozenset((dict, list))
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")


def read(path: Path) -> Json:
    """The JSON object in a file."""
    return parse(read_text(path))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadFile(translate("files", "There is no such file.")) from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` can fail as `open` did)
            raise BadFile(translate("files", "This is a folder, not a game file.")) from None
        message = translate("files", "The file cannot be read: {cause}.")
        raise BadFile(message.fill(cause=error.strerror or str(error))) from None
    if content.startswith(ZIP_START):
        raise BadFile(
            translate(
                "files",
                "This is a zip archive, not JSON. To restore a backup, use the File menu.",
            )
        )
    return _as_text(content)


def decode(content: bytes) -> Json:
    """The JSON object in a file's content."""
    return parse(_as_text(content))


def _as_text(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        message = translate("files", "The file is larger than the limit of {limit} MB.")
        raise BadFile(message.fill(limit=MAX_MEGABYTES))
    try:
        # Besides UTF-8 this takes a byte-order mark and UTF-16, which Windows tools write.
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadFile(_cut_short()) from None
        message = translate("files", "The file is not UTF-8 text (see byte {byte}).")
        raise BadFile(message.fill(byte=error.start + 1)) from None


@no_collecting()
def parse(source: str, max_depth: int = MAX_DEPTH) -> Json:
    """The JSON object in a text."""
    if not source.strip():
        raise BadFile(translate("files", "The file is empty."))
    try:
        data = json.loads(
            source, object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
        )
    except RecursionError:
        raise BadFile(_too_deep()) from None
    except json.JSONDecodeError as error:
        raise BadFile(_syntax(error)) from None
    except ValueError:
        raise BadFile(_bad_number()) from None
    _check_depth(data, max_depth)
    if _SURROGATE.search(source):
        _check_characters(data)
    if not isinstance(data, dict):
        message = translate("files", "The file holds no JSON object, only {value}.")
        raise BadFile(message.fill(value=quote(data)))
    return data


def write(path: Path, data: Json, check: Callable[[Json], object] = lambda _: None) -> None:
    """Write an object, unless `read`, or `check` after it, would refuse the file."""
    content = _encode(data)
    try:
        check(decode(content))
    except Refusal as refusal:
        message = translate("files", "Nothing was written, as it could not be read again. {cause}")
        raise BadFile(message.fill(cause=refusal.message)) from None
    disk.write(path, content)


def _encode(data: Json) -> bytes:
    """With each key on a line of its own; or without any spaces, if only that is small enough."""
    lines = (f"  {_compact(key)}: {_compact(value)}" for key, value in data.items())
    # "replace" is for half a character, pasted into a note.
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")
    if len(content) <= MAX_BYTES:
        return content
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    data = dict(pairs)
    if len(data) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        message = translate("files", "The key {key} appears twice in one object.")
        raise BadFile(message.fill(key=quote(key)))
    return data


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _check_depth(data: object, max_depth: int) -> None:
    level: list[Any] = [data] if isinstance(data, dict | list) else []
    for _ in range(max_depth):
        filled = [each.values() if type(each) is dict else each for each in level if each]
        level = [value for value in chain.from_iterable(filled) if type(value) in _NESTING]
    if level:
        raise BadFile(_too_deep())


def _check_characters(data: object) -> None:
    """Half of a surrogate pair could not be written back."""
    try:
        _compact(data).encode()
    except UnicodeEncodeError:
        raise BadFile(translate("files", "A text in the file holds a broken character.")) from None


def _syntax(error: json.JSONDecodeError) -> Message:
    rest = error.doc[error.pos :].strip()
    half_a_word = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    if error.pos and (half_a_word or error.msg.startswith("Unterminated string")):
        return _cut_short()
    message = translate("files", "The file is not valid JSON at line {line}, column {column}.")
    return message.fill(line=error.lineno, column=error.colno)


def _cut_short() -> Message:
    return translate("files", "The file ends in the middle: it was cut short.")


def _bad_number() -> Message:
    return translate("files", "The file holds a number that is too large or is not a number.")


def _too_deep() -> Message:
    message = translate("files", "The file is nested deeper than the limit of {limit} levels.")
    return message.fill(limit=MAX_DEPTH)
