"""What all of the game's screens share: who is training, the dealer and the clock."""

import time
from collections.abc import Callable

from tabletop.core.game import Game
from tabletop.core.messages import Message, translate
from tabletop.core.names import tidy
from tabletop.games.hat.model.dealer import Dealer
from tabletop.games.hat.training import people
from tabletop.games.hat.training.attempt_log import AttemptLog, trained
from tabletop.storage.last_seats import last_seats
from tabletop.ui.shell import Shell
from tabletop.ui.theme.text import say
from tabletop.ui.widgets.screen import Screen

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
        if person:
            self.choose(person)
        else:
            # The guest's name follows the language until an attempt is stored under it.
            self.attempt_log = AttemptLog(
                shell.database, [*self._known(), say(_GUEST)][0], shell.tell
            )

    @property
    def people(self) -> list[str]:
        """Whoever is training, and then everyone else who might."""
        return people.distinct([self.attempt_log.person, *self._known()])

    def choose(self, person: str) -> None:
        people.put_first(self.shell.settings, person)
        self.attempt_log = AttemptLog(self.shell.database, person, self.shell.tell)

    def show_menu(self) -> None:
        self.shell.show_screen(self._menu(self))

    def _known(self) -> list[str]:
        shell = self.shell
        seated = [tidy(seat.name) for seat in last_seats(shell.settings, self.game) if not seat.bot]
        return people.distinct([*people.chosen(shell.settings), *trained(shell.database), *seated])


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def duration(seconds: float | None) -> Message | str:
    if seconds is None:
        return "–"
    whole, tenths = divmod(round(seconds * 10), 10)
    #: A time in seconds, such as "12.5 s". Use your decimal sign.
    return translate("hat", "{whole}.{tenths} s").fill(whole=whole, tenths=tenths)
