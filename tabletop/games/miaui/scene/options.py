"""Miaui's part of the set-up: the two variants."""

from tabletop.core.fields import Json
from tabletop.core.messages import translate
from tabletop.kit.buttons import Switch
from tabletop.kit.layout import column
from tabletop.kit.shell import OptionsPanel
from tabletop.kit.widgets import heading

_VARIANTS = {
    "open_baskets": (
        translate("miaui", "Open Baskets"),
        translate("miaui", "Every catch and every used diver stays in sight."),
    ),
    "no_fighting": (
        translate("miaui", "No Fighting"),
        translate("miaui", "No Kiti. After a tie the fish stay and pile up."),
    ),
}


class Variants(OptionsPanel):
    def __init__(self, last: Json) -> None:
        super().__init__()
        self._switches = {
            name: Switch(title, last.get(name) is True, note=note)
            for name, (title, note) in _VARIANTS.items()
        }
        title = heading(translate("miaui", "Variants"))
        self.setLayout(column(title, *self._switches.values(), gap=0.4))

    def options(self) -> Json:
        return {name: switch.isChecked() for name, switch in self._switches.items()}
