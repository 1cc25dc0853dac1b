"""What all of the game's screens share: who is training, the dealer and the clock."""

import time
from collections.abc import Callable

from tabletop.core.game import Game
from tabletop.core.messages import Message, translate
from tabletop.games.hat.dealer import Dealer
from tabletop.games.hat.journal import Journal
from tabletop.kit.roster import last_seats
from tabletop.kit.screen import Screen
from tabletop.kit.shell import Shell
from tabletop.kit.text import say

SHAPES = "hat.shapes"
MANUAL_OPEN = "hat.manual"
_PEOPLE = "hat.people"
_GUEST = translate("hat", "Guest")


class Trainer:
    def __init__(
        self,
        shell: Shell,
        game: Game,
        menu: Callable[["Trainer"], Screen],
        person: str | None = None,
        seed: int | None = None,
    ) -> None:
        self.shell, self.game, self._menu = shell, game, menu
        self.dealer = Dealer(seed)
        self.clock: Callable[[], float] = time.monotonic
        seated = [seat.name.strip() for seat in last_seats(shell.settings, game) if not seat.bot]
        self.choose(next(filter(None, (person, *self.people, *seated)), say(_GUEST)))

    @property
    def people(self) -> list[str]:
        """Everyone who has trained here, latest first."""
        stored: list[object] = self.shell.settings.get(_PEOPLE, [])
        return [name for name in stored if isinstance(name, str) and name.strip()]

    def choose(self, person: str) -> None:
        others = [name for name in self.people if name.casefold() != person.casefold()]
        self.shell.settings.set(_PEOPLE, [person, *others])
        self.journal = Journal(self.shell.database, person, self.shell.tell)

    def show_menu(self) -> None:
        self.shell.show_screen(self._menu(self))


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def duration(seconds: float | None) -> Message | str:
    if seconds is None:
        return "–"
    whole, tenths = divmod(round(seconds * 10), 10)
    #: A time in seconds, such as "12.5 s". Use your decimal sign.
    return translate("hat", "{whole}.{tenths} s").fill(whole=whole, tenths=tenths)
