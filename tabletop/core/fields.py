"""Typed reading of JSON values, with refusals that name the field and what it held."""

import json
from typing import Any

from tabletop.core.errors import BadFile
from tabletop.core.messages import Message, translate

Json = dict[str, Any]
_QUOTED_LENGTH = 48


def quote(value: object) -> str:
    """A value as the file spells it, cut short enough for a one-line message."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"


def _wrong(name: str, value: object, message: Message) -> BadFile:
    if value is None:
        return BadFile(translate("files", '"{name}" is missing.').fill(name=name))
    return BadFile(message.fill(name=name, value=quote(value)))


def whole(value: object, name: str) -> int:
    """An integer. JSON does not tell 3 from 3.0, so neither do we."""
    if type(value) is int:
        return value
    if type(value) is float and value.is_integer():
        return int(value)
    raise _wrong(name, value, translate("files", '"{name}" must be a whole number, not {value}.'))


def within(value: object, name: str, low: int, high: int) -> int:
    """An integer from `low` to `high`, both included."""
    number = whole(value, name)
    if low <= number <= high:
        return number
    message = translate("files", '"{name}" must be from {low} to {high}, not {value}.')
    raise BadFile(message.fill(name=name, low=low, high=high, value=quote(value)))


def flag(value: object, name: str) -> bool:
    """True or false; a missing flag is false."""
    if value is None or isinstance(value, bool):
        return bool(value)
    raise _wrong(name, value, translate("files", '"{name}" must be true or false, not {value}.'))


def text(value: object, name: str) -> str:
    if isinstance(value, str):
        return value
    raise _wrong(name, value, translate("files", '"{name}" must be text, not {value}.'))


def array(value: object, name: str) -> list[Any]:
    if isinstance(value, list):
        return value
    raise _wrong(name, value, translate("files", '"{name}" must be a list, not {value}.'))


def mapping(value: object, name: str) -> Json:
    if isinstance(value, dict):
        return value
    raise _wrong(name, value, translate("files", '"{name}" must be an object, not {value}.'))


def optional(data: Json, name: str, default: object) -> object:
    """A field that may be left out or null."""
    value = data.get(name)
    return default if value is None else value


def check_format(data: Json, newest: int) -> None:
    """Refuse a file whose `format` is not one from 1 to `newest`."""
    version = whole(data.get("format"), "format")
    if version > newest:
        message = translate("files", "The file has format {format}: it needs a newer Tabletop.")
        raise BadFile(message.fill(format=quote(version)))
    within(version, "format", 1, newest)
