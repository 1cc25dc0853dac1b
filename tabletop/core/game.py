"""The description through which the shell and the command line know a game."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.core.errors import Refusal
from tabletop.core.fields import Json
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.core.rules import AnyRules


@dataclass(frozen=True)
class ForeignFormat:
    """Another program's file format for a game."""

    name: str
    recognises: Callable[[Json], bool]
    read: Callable[[Json], Record]
    write: Callable[[Record], Json]


@dataclass(frozen=True)
class Game:
    """A box on the home screen and what is inside it. Importing one loads no Qt."""

    name: str
    title: Message
    tagline: Message
    seats: range
    minutes: int
    rules: AnyRules | None = None
    """None for a game that has no matches, and so no game files."""
    screens: str | None = None
    """The module whose `SCREENS` shows the game; None while it cannot be played."""
    formats: tuple[ForeignFormat, ...] = ()

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            message = translate("rules", "{game} is for {low} to {high} players, not {players}.")
            raise Refusal(
                message.fill(
                    game=self.title, low=self.seats[0], high=self.seats[-1], players=players
                )
            )

    def require_rules(self) -> AnyRules:
        if self.rules is None:
            message = translate("rules", "This version of Tabletop has no games of {game}.")
            raise Refusal(message.fill(game=self.title))
        return self.rules
