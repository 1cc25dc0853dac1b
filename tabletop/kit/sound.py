"""Short sounds from `resources/sounds`. Without sound support or a device, silence."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl, qInstallMessageHandler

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


def loading() -> Iterator[None]:
    """Steps for `idle.soon` that get the shared sounds ready, so that no move waits for one."""
    if _volume and has_output():
        for file in resource("sounds").glob("*.wav"):
            yield
            _effect(file.stem)


@cache
def has_output() -> bool:
    """Whether there is anything to play on. The first call loads QtMultimedia, which is slow."""
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    handler = qInstallMessageHandler(lambda *_: None)  # Having no sound server is no fault.
    try:
        from PySide6.QtMultimedia import QMediaDevices

        return bool(QMediaDevices.audioOutputs())
    except ImportError:
        return False
    finally:
        qInstallMessageHandler(handler)


@cache
def _effect(name: str) -> "QSoundEffect | None":
    if not has_output():
        return None
    from PySide6.QtMultimedia import QSoundEffect

    effect = QSoundEffect(QCoreApplication.instance())
    path = resource(f"{name}.wav" if "/" in name else f"sounds/{name}.wav")
    effect.setSource(QUrl.fromLocalFile(path))
    return effect
