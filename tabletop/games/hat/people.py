"""Keeps the list of those who train right through a rename, a merge or a restored backup."""

from collections.abc import Iterable

from tabletop.core.game import PersonalSettings
from tabletop.storage.names import key
from tabletop.storage.settings import Settings

_PEOPLE = "hat.people"


def _rename(settings: Settings, old: str, new: str) -> None:
    names = _names(settings.get(_PEOPLE, []))
    _keep(settings, (new if key(name) == key(old) else name for name in names))


def _merge(settings: Settings, restored: object) -> None:
    _keep(settings, [*_names(settings.get(_PEOPLE, [])), *_names(restored)])


def _names(value: object) -> list[str]:
    return [name for name in value if isinstance(name, str)] if isinstance(value, list) else []


def _keep(settings: Settings, names: Iterable[str]) -> None:
    people: dict[str, str] = {}
    for name in names:
        people.setdefault(key(name), name)
    if people:
        settings.set(_PEOPLE, list(people.values()))


PERSONAL_SETTINGS = PersonalSettings(_PEOPLE, _rename, _merge)
