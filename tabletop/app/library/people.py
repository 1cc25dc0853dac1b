"""Renaming people and restoring settings, in every place where a name is kept."""

from tabletop.app.library import indexing
from tabletop.core.fields import Json
from tabletop.core.names import checked, key
from tabletop.games import registry
from tabletop.storage import listings, profiles
from tabletop.storage.database import Database
from tabletop.storage.settings import Settings

_OF_THIS_COMPUTER = {"format", "folder", "window", "phones.public_address", "phones.warned"}
"""The settings that are not taken from a backup."""


def rename(database: Database, settings: Settings, old: str, new: str) -> int:
    """Rename someone, or merge them into `new`. Raises a `Refusal`.

    Gives the number of games that keep the old name because both sat at that table.
    """
    (new,) = checked([new])
    indexing.refresh(database, listings.outdated(database))
    clashes = profiles.rename(database, old, new)
    for game in registry.GAMES:
        if game.personal_settings:
            game.personal_settings.rename(settings, old, new)
    for name in ("seats", *(f"{game.name}.seats" for game in registry.GAMES)):
        seats: list[object] = settings.get(name, [])
        if key(old) in map(_person, seats) and (
            key(old) == key(new) or key(new) not in map(_person, seats)
        ):
            settings.set(name, [_renamed(seat, old, new) for seat in seats])
    return clashes


def restore_settings(settings: Settings, restored: Json) -> None:
    """Preferences become the backup's. What people have won is the best of both."""
    personal = [game.personal_settings for game in registry.GAMES if game.personal_settings]
    skipped = _OF_THIS_COMPUTER | {each.name for each in personal}
    settings.update({name: value for name, value in restored.items() if name not in skipped})
    for each in personal:
        each.merge(settings, restored.get(each.name))


def _person(seat: object) -> str | None:
    match seat:
        case {"name": str(name), "bot": None}:
            return key(name)
    return None


def _renamed(seat: object, old: str, new: str) -> object:
    return {**seat, "name": new} if isinstance(seat, dict) and _person(seat) == key(old) else seat
