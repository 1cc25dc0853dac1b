"""Game files in and out of the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from tabletop.core import jsonfile
from tabletop.core.errors import Refusal
from tabletop.core.messages import translate
from tabletop.core.record import Record
from tabletop.core.terminal import about
from tabletop.games import registry
from tabletop.kit.text import say

if TYPE_CHECKING:
    from tabletop.app.window import Window


class Files:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def open_file(self) -> None:
        title = say(translate("window", "Open a game"))
        kinds = say(translate("window", "Games (*.tabletop *.json);;All files (*)"))
        name, _ = QFileDialog.getOpenFileName(self._window, title, self._folder(), kinds)
        if name:
            self.open_path(Path(name))

    def open_path(self, path: Path) -> None:
        try:
            with about(path):
                match = registry.load(path)
        except Refusal as refusal:
            self._window.tell(refusal.message)
        else:
            self._window.settings.set("folder", str(path.parent))
            self._window.open_match(match)

    def export(self, record: Record) -> bool:
        kinds = {say(translate("window", "Tabletop game (*.tabletop)")): registry.OWN_FORMAT}
        for foreign in registry.find(record.game).formats:
            kinds[f"{foreign.name} (*.json)"] = foreign.name
        title = say(translate("window", "Save the game"))
        suggestion = str(Path(self._folder(), f"{record.game}.tabletop"))
        name, kind = QFileDialog.getSaveFileName(self._window, title, suggestion, ";;".join(kinds))
        if not name:
            return False
        try:
            with about(Path(name)):
                data = registry.write(record, kinds.get(kind, registry.OWN_FORMAT))
                jsonfile.write(Path(name), data)
        except Refusal as refusal:
            self._window.tell(refusal.message)
            return False
        self._window.settings.set("folder", str(Path(name).parent))
        return True

    def _folder(self) -> str:
        return self._window.settings.get("folder", str(Path.home()))
