"""The description through which the shell and the command line know a game."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.core.bots import BotKind
from tabletop.core.errors import Refusal
from tabletop.core.fields import Json, quote
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.core.rules import AnyRules
from tabletop.core.selfplay import Simulation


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
    bots: tuple[BotKind, ...] = ()
    default_bot: str | None = None
    """The computer player that gives hints."""
    seated_bot: str | None = None
    """The one that fills an empty seat, if that is not the default one."""
    simulation: Simulation | None = None
    has_events: bool = False
    """Whether `--event N` applies. It arrives as the option `event`."""
    commands: Callable[[ArgumentParser], None] | None = None
    """Fills in `tabletop NAME ...`, setting `run` to a function from arguments to a status."""

    def bot(self, name: str) -> BotKind:
        for kind in self.bots:
            if kind.name == name:
                return kind
        if self.bots:
            message = translate("rules", "{game} has no computer player {name}; it has {known}.")
        else:
            message = translate("rules", "{game} has no computer players.")
        known = ", ".join(kind.name for kind in self.bots)
        raise Refusal(message.fill(game=self.title, name=quote(name), known=known))

    def check_bots(self, names: Sequence[str | None]) -> None:
        """Refuse a table, given as each seat's computer player or None, that cannot work."""
        for kind in [self.bot(name) for name in names if name is not None]:
            if kind.own_kind_only and set(names) != {kind.name}:
                message = translate("rules", "{bot} plays only when it has every seat.")
                raise Refusal(message.fill(bot=kind.title))

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            message = translate("rules", "{game} is for {low} to {high} players, not {players}.")
            raise Refusal(
                message.fill(
                    game=self.title, low=self.seats[0], high=self.seats[-1], players=players
                )
            )

    def event_options(self, event: int | None) -> Json:
        """The options that `--event` stands for."""
        if event is not None and not self.has_events:
            raise Refusal(translate("rules", "{game} has no events.").fill(game=self.title))
        return {} if event is None else {"event": event}

    def require_rules(self) -> AnyRules:
        if self.rules is None:
            message = translate("rules", "This version of Tabletop has no games of {game}.")
            raise Refusal(message.fill(game=self.title))
        return self.rules
