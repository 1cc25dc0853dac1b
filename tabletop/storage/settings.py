"""Preferences, in one JSON file."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from tabletop.core import jsonfile
from tabletop.core.errors import BadFile
from tabletop.core.fields import Json
from tabletop.core.messages import Message, translate

T = TypeVar("T")
FORMAT = 1


class Settings:
    """Values by name. Keys that this version does not know are kept. Trouble goes to `report`."""

    def __init__(self, path: Path, report: Callable[[Message], None]) -> None:
        self._path = path
        self._report = report
        self._values = self._read()
        self._unsaved: Json = {}

    def get(self, name: str, default: T) -> T:
        """The stored value, or `default` if there is none of the same type."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) == value:
            return
        self._unsaved[name] = value
        # Start from the file, in case another copy of the app changed other settings.
        self._values = {"format": FORMAT, **self._values, **self._read(), **self._unsaved}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            jsonfile.write(self._path, self._values)
        except (OSError, BadFile) as error:
            cause = error.message if isinstance(error, BadFile) else error.strerror or str(error)
            message = translate("storage", "The settings were not saved to {path}. {cause}")
            self._report(message.fill(path=str(self._path), cause=cause))
        else:
            self._unsaved.clear()

    def _read(self) -> Json:
        try:
            return jsonfile.read(self._path) if self._path.is_file() else {}
        except OSError:
            return {}  # The folder is closed to us; the first save reports that.
        except BadFile as error:
            self._set_aside(error)
            return {}

    def _set_aside(self, error: BadFile) -> None:
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in count(1))
        try:
            kept = self._path.rename(next(name for name in names if not name.exists()))
        except OSError:
            kept = self._path
        message = translate(
            "storage", "The settings cannot be read and are kept as {path}. {cause}"
        )
        self._report(message.fill(path=str(kept), cause=error.message))
