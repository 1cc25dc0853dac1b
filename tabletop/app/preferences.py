"""The settings that hold for all games."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tabletop.core.messages import translate
from tabletop.kit import motion, sound
from tabletop.kit.buttons import Switch
from tabletop.kit.layout import column, row
from tabletop.kit.sheet import Sheet
from tabletop.kit.widgets import Scroller
from tabletop.storage.settings import Settings

_VOLUME = 0.7


def apply(settings: Settings) -> None:
    sound.set_volume(_VOLUME if settings.get("sound", True) else 0)
    motion.set_reduced(settings.get("reduce_motion", False))


def sheet(settings: Settings, game_part: QWidget | None) -> Sheet:
    def change(name: str, value: bool) -> None:
        settings.set(name, value)
        apply(settings)

    sounds = Switch(
        translate("settings", "Sound"),
        settings.get("sound", True),
        partial(change, "sound"),
        translate("settings", "A chime says when everyone may look"),
    )
    calm = Switch(
        translate("settings", "Reduce motion"),
        settings.get("reduce_motion", False),
        partial(change, "reduce_motion"),
        translate("settings", "Nothing glides, and nothing flashes"),
    )
    body = column(row((sounds, 1), (calm, 1)), gap=1)
    if game_part:
        body.add(game_part)
    return Sheet(translate("settings", "Settings"), Scroller(body), width=56)
