"""A seat's understanding of a game, as a cache of what follows from its view and history."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tabletop.core.bots import History
from tabletop.games.hanabi.model.knowledge import Knowledge, Opening
from tabletop.games.hanabi.model.state import Action, Drew, Event
from tabletop.games.hanabi.model.view import View


class Observer:
    """Follows a game from one seat. This one keeps to the facts; others read meaning into them."""

    def __init__(self, opening: Opening) -> None:
        self.table = Knowledge(opening)

    def witness(self, events: tuple[Event, ...]) -> None:
        """Take in one move."""
        for event in events:
            if isinstance(event, Drew):
                self.table.draw(event)
            elif isinstance(event, Action):
                self.observe(event)

    def observe(self, action: Action) -> None:
        self.table.apply(action)


SomeObserver = TypeVar("SomeObserver", bound=Observer)


class Memory(Generic[SomeObserver]):
    """Keeps an observer in step with a history, starting again if it followed another."""

    def __init__(self, make: Callable[[Opening], SomeObserver]) -> None:
        self._make = make
        self._kept: tuple[Opening, tuple[tuple[Event, ...], ...], SomeObserver] | None = None

    def recall(self, view: View, history: History) -> SomeObserver:
        opening, history = Opening.of(view), tuple(history)
        kept, self._kept = self._kept, None
        if kept and kept[0] == opening and kept[1] == history[: len(kept[1])]:
            observer, known = kept[2], len(kept[1])
        else:
            observer, known = self._make(opening), 0
        for events in history[known:]:
            observer.witness(events)
        self._kept = opening, history, observer
        return observer
