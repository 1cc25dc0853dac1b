"""What the app's own screens may ask of the main window, beyond what a game's screens may."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtGui import QImage

from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.storage.listings import Listing
from tabletop.storage.saves import SaveSlot
from tabletop.ui.shell import Shell
from tabletop.ui.widgets.screen import Screen


class FileActions(Protocol):
    """The entries of the File menu."""

    def open_file(self) -> None: ...

    def open_folder(self) -> None: ...

    def paste(self) -> None: ...

    def export_csv(self, games: Sequence[Listing] | None = None) -> None: ...

    def save_picture(self, picture: QImage) -> None: ...

    def back_up(self) -> None: ...

    def restore(self) -> None: ...


class AppShell(Shell, Protocol):
    game: Game | None
    """The game whose screen is shown."""

    @property
    def files(self) -> FileActions: ...

    def go(
        self,
        make: Callable[[], Screen],
        game: Game | None,
        again: Callable[[], object],
        then: Callable[[], object] | None = None,
    ) -> None:
        """Stop the screen that is shown, then make and show another.

        `again` shows it anew, when the language or the text size changes. `then` is called once
        it is shown, which is later or never if the screen before it asks whether it may go.
        """

    def open_match(self, match: AnyMatch, slot: SaveSlot | None = None) -> None: ...

    def show_history(self, waiting: bool = False) -> None:
        """All games, or only those that wait to be continued."""

    def show_statistics(self, person: str | None = None) -> None: ...

    def show_people(self) -> None: ...

    def show_shortcuts(self) -> None: ...

    def show_about(self) -> None: ...

    def change_setting(self, name: str, value: object) -> None: ...
