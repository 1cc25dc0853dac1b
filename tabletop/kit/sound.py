"""Short sounds from `resources/sounds`. Without sound support or a device, silence."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl

from tabletop.core.resources import resource

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_volume = 0.7


def set_volume(volume: float) -> None:
    """From 0, which is mute, to 1."""
    global _volume
    _volume = volume


def play(name: str) -> None:
    """A shared sound by its name, or a game's own by its path under `resources/`."""
    if _volume and (effect := _effect(name)):
        effect.setVolume(_volume)
        effect.play()


@cache
def _effect(name: str) -> "QSoundEffect | None":
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    try:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    except ImportError:
        return None
    if not QMediaDevices.audioOutputs():
        return None
    effect = QSoundEffect(QCoreApplication.instance())
    path = resource(f"{name}.wav" if "/" in name else f"sounds/{name}.wav")
    effect.setSource(QUrl.fromLocalFile(path))
    return effect
