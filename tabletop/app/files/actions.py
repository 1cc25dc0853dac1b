"""Files in and out of the window. What only some of this needs is imported on first use."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QFileInfo, QMimeData
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog

from tabletop.app.shell import AppShell
from tabletop.core import disk
from tabletop.core.errors import Refusal, about
from tabletop.core.match import AnyMatch
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.games import registry
from tabletop.storage import listings, saves
from tabletop.storage.database import StorageError
from tabletop.storage.listings import Listing
from tabletop.storage.saves import SavedGame
from tabletop.ui.theme.text import say
from tabletop.ui.widgets.basic import Label
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, column, row
from tabletop.ui.widgets.sheet import Sheet, notice

_GAME_FILES = translate("files", "Games")
_BACKUPS = translate("files", "Tabletop backups")
_ALL_FILES = translate("files", "All files")


class Files:
    def __init__(self, window: AppShell) -> None:
        self._window = window

    def open_file(self) -> None:
        title = say(translate("files", "Open a game"))
        kinds = f"{say(_GAME_FILES)} (*.tabletop *.json *.txt);;{say(_ALL_FILES)} (*)"
        names, _ = QFileDialog.getOpenFileNames(
            self._window.current.window(), title, self._folder(), kinds
        )
        self.open_paths([Path(name) for name in names])

    def open_folder(self) -> None:
        title = say(translate("files", "Import a folder of games"))
        if name := QFileDialog.getExistingDirectory(
            self._window.current.window(), title, self._folder()
        ):
            self.open_paths([Path(name)])

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Open one file; or import several, and all that is in any folders."""
        from tabletop.app.files import transfers

        if len(paths) == 1 and not QFileInfo(str(paths[0])).isDir():
            self.open_path(paths[0])
        elif paths:
            self._remember(paths[0])
            transfers.import_all(self._window, paths)

    def open_path(self, path: Path) -> None:
        """A game file, or a backup to restore."""
        from tabletop.app.files import transfers
        from tabletop.storage.backup import is_backup

        with self._reporting():
            if is_backup(path):
                transfers.ask_to_restore(self._window, path)
            else:
                with about(path):
                    match = registry.load(path)
                self._offer(match)
            if QFileInfo.exists(str(path)):  # A link is in no folder.
                self._remember(path)

    def accepts(self, data: QMimeData) -> bool:
        return bool(_paths_in(data)) or _text_in(data).lstrip("<").startswith(("{", "http"))

    def take(self, data: QMimeData) -> None:
        """Open what was dropped or pasted: files, folders, a game file's text, or a link."""
        if paths := _paths_in(data):
            self.open_paths(paths)
        elif self.accepts(data):
            with self._reporting():
                self._offer(registry.read_text(_text_in(data)))
        else:
            self._window.tell(
                translate(
                    "files", "There is no game to paste. Copy a game file, its text or a link."
                )
            )

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open_match(self, match: AnyMatch) -> None:
        """Put a game from a file in the history; then go on with it, or replay it if it is over."""
        self._go_on(match, self._keep(match))

    def export(self, record: Record) -> bool:
        own = say(translate("files", "Tabletop game"))
        kinds = {f"{own} (*.tabletop)": registry.OWN_FORMAT}
        kinds |= {f"{each.name} (*.json)": each.name for each in registry.find(record.game).formats}
        title = translate("files", "Save the game")
        path, kind = self._ask_where(title, record.game, list(kinds))
        if path is None:
            return False
        with self._reporting(), about(path):
            data = registry.write(record, kinds[kind])
            registry.save(path, data)
            if objections := registry.objections(data):
                saved = translate("files", "Saved, with a warning")
                self._window.show_sheet(notice(saved, "\n".join(map(say, objections))))
            return True
        return False

    def copy_link(self, record: Record) -> None:
        """For a game that has another program's format."""
        with self._reporting():
            link = registry.find(record.game).formats[0].write_link(record)
            QGuiApplication.clipboard().setText(link)
            text = translate(
                "files",
                "Paste it into Tabletop or into a browser. It holds the deal and the moves, "
                "but no names and no notes.",
            )
            self._window.show_sheet(notice(translate("files", "The link is copied"), text))

    def export_csv(self, games: Sequence[Listing] | None = None) -> None:
        """The whole history, or these games of it."""
        from tabletop.app.library import indexing, spreadsheet

        title = translate("files", "Save the history as a spreadsheet")
        if path := self._ask_where(title, "tabletop", ["CSV (*.csv)"])[0]:
            with self._reporting():
                games = indexing.everything(self._window.database) if games is None else games
                with about(path):
                    disk.write(path, spreadsheet.as_csv(games))

    def save_picture(self, picture: QImage) -> None:
        title = translate("files", "Save the picture")
        if path := self._ask_where(title, "tabletop", ["PNG (*.png)"])[0]:
            png = QBuffer()
            QImageWriter(png, b"png").write(picture)
            with self._reporting(), about(path):
                disk.write(path, bytes(png.data().data()))

    def back_up(self) -> None:
        from tabletop.app.files import transfers
        from tabletop.storage.backup import ENDING

        title, kinds = translate("files", "Back up everything"), [f"{say(_BACKUPS)} (*{ENDING})"]
        if path := self._ask_where(title, "tabletop", kinds)[0]:
            transfers.back_up(self._window, path)

    def restore(self) -> None:
        from tabletop.app.files import transfers
        from tabletop.storage.backup import ENDING

        title = say(translate("files", "Restore a backup"))
        kinds = f"{say(_BACKUPS)} (*{ENDING});;{say(_ALL_FILES)} (*)"
        if name := QFileDialog.getOpenFileName(
            self._window.current.window(), title, self._folder(), kinds
        )[0]:
            with self._reporting():
                transfers.ask_to_restore(self._window, Path(name))

    def _offer(self, match: AnyMatch) -> None:
        saved = self._keep(match)
        if match.over or (saved and saved.waiting):
            self._go_on(match, saved)
            return
        text = translate("files", "Play on from where it stopped, or watch it with every card.")
        answers = row(STRETCH)
        body = column(Label(text, 1.05), answers, gap=1.2)
        sheet = Sheet(translate("files", "This game is not finished"), body)
        watch = sheet.then(partial(self._window.show_replay, match.record))
        play = sheet.then(partial(self._window.open_match, match))
        sheet.first_focus = Button(translate("files", "Play on"), play, "play", Tone.MAIN)
        answers.add(Button(translate("files", "Watch the replay"), watch, "eye"), sheet.first_focus)
        self._window.show_sheet(sheet)

    def _go_on(self, match: AnyMatch, saved: SavedGame | None) -> None:
        if saved and saved.waiting:
            self._window.open_match(
                registry.start(saved.record()), saved.slot(self._window.database)
            )
        else:
            self._window.open_match(match)

    def _keep(self, match: AnyMatch) -> SavedGame | None:
        """The game's row in the history, new or old. It opens even if it cannot be kept."""
        from tabletop.app.library import indexing

        database = self._window.database
        try:
            indexing.refresh(database, listings.outdated(database)[-indexing.AT_ONCE :])
            [(number, _)] = listings.add_new(database, [indexing.imported(match)])
            return next(iter(saves.load(database, [number])), None)
        except StorageError as error:
            self._window.tell(error.message)
            return None

    def _ask_where(self, title: Message, stem: str, kinds: list[str]) -> tuple[Path | None, str]:
        """The file to write, and which of `kinds` it is to be. Each kind ends in `(*.ending)`."""
        endings = {kind: kind[kind.rindex("*") + 1 : -1] for kind in kinds}
        suggestion = Path(self._folder(), f"{stem}-{date.today()}{endings[kinds[0]]}")
        name, kind = QFileDialog.getSaveFileName(
            self._window.current.window(), say(title), str(suggestion), ";;".join(kinds)
        )
        kind = kind if kind in kinds else kinds[0]
        if not name:
            return None, kind
        path = Path(name)
        # Not every platform's dialog adds the ending. It asked about no other file, so spare those.
        if not path.suffix and not QFileInfo.exists(name + endings[kind]):
            path = path.with_suffix(endings[kind])
        self._remember(path)
        return path, kind

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._window.tell(refusal.message)

    def _folder(self) -> str:
        return self._window.settings.get("folder", str(Path.home()))

    def _remember(self, path: Path) -> None:
        self._window.settings.set("folder", str(path.parent).encode(errors="replace").decode())


def _paths_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _text_in(data: QMimeData) -> str:
    """Without the fence that a chat puts around code."""
    return data.text().lstrip("\ufeff").strip().strip("`").removeprefix("json").strip()
