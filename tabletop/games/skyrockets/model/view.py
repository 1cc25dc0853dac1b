"""What a seat, or everyone at the screen together, may know."""

from dataclasses import dataclass

from tabletop.core.fields import Json
from tabletop.core.rules import Audience, Viewer
from tabletop.games.skyrockets.model.pieces import Card, Color, Hand, Held
from tabletop.games.skyrockets.model.seating import Hands
from tabletop.games.skyrockets.model.state import Config, State
from tabletop.games.skyrockets.model.table_state import TableState
from tabletop.games.skyrockets.model.twists import write_twist


@dataclass(frozen=True, slots=True)
class View:
    """A hidden card has no colours here, and a timer in smoke no time at which it empties."""

    seat: int | None
    config: Config
    table: TableState
    hands: tuple[Hand, ...]
    deck: int
    fronts: tuple[Card | None, ...]
    revealed: bool = False
    """Whether nothing is hidden, as in a replay or once the show is over."""

    @property
    def shared_hand(self) -> bool:
        return len(self.hands) == 1

    def json_form(self) -> Json:
        """One flat object. It leaves out the table's time, which a seat is told separately."""
        config, table = self.config, self.table
        return {
            "viewer": Audience.PUBLIC if self.seat is None else self.seat,
            "players": config.players,
            "event": config.event,
            "speed": config.seating.speed,
            "rate": config.seating.speed.rate,
            "twists": [write_twist(twist) for twist in table.twists],
            "timers": {
                color: timer._asdict() | {"hidden_from": table.hidden_from(color)}
                for color, timer in table.timers.items()
            },
            "tracks": table.tracks,
            "stars": table.stars,
            "hands": self.hands,
            "deck": self.deck,
            "fronts": self.fronts,
            "turn": table.turn,
            "to_move": table.movers(),
            "direction": table.direction,
            "skips": table.skips,
            "cards_this_turn": table.run,
            "last_card": table.last_card,
            "last_seat": table.last_seat,
            "deck_plays_at": None if table.ending else table.fuse(),
            "ending": table.ending,
        }

    def hand_of(self, seat: int) -> Hand:
        return self.hands[seat % len(self.hands)]

    def sand(self, color: Color, now: int) -> int | None:
        """The sand left in an upright timer at a time, or None if it cannot be seen then."""
        timer, hidden_from = self.table.timers[color], self.table.hidden_from(color)
        hidden = not self.revealed and hidden_from is not None and now >= hidden_from
        return None if hidden or timer.empties is None else timer.left(now)


def view_of(state: State, viewer: Viewer) -> View:
    table = state.table.copy()
    revealed = viewer is Audience.REVEALED or table.ending is not None
    hands = tuple(state.hands)
    if not revealed:
        _hide_sand(table)
        shown = _shown_seats(state, viewer)
        hands = tuple([_masked(hand, holder in shown) for holder, hand in enumerate(hands)])
    seat = viewer if isinstance(viewer, int) else None
    return View(seat, state.config, table, hands, len(state.deck), tuple(state.fronts), revealed)


def people_in_order(table: TableState, people: tuple[int, ...]) -> list[int]:
    """The people's seats, starting with whoever's turn comes first."""
    return sorted(people, key=lambda seat: (seat - table.turn) * table.direction % table.seats)


def _shown_seats(state: State, viewer: Viewer) -> range | list[int]:
    seating, table = state.config.seating, state.table
    if any(twist.opens_hands for twist in table.twists):
        return range(table.seats)
    if isinstance(viewer, int):
        return [viewer]
    if seating.phones:
        return []
    if seating.hands is Hands.OPEN:
        return range(table.seats)
    return [] if seating.hands is Hands.PASS else people_in_order(table, seating.people)[:2]


def _masked(hand: Hand, shown: bool) -> Hand:
    return tuple(
        [
            tuple([h if shown and not h.down else Held(h.serial, None, h.down) for h in pile])
            for pile in hand
        ]
    )


def _hide_sand(table: TableState) -> None:
    if table.twists:
        for color, timer in table.timers.items():
            hidden_from = table.hidden_from(color)
            if hidden_from is not None and table.now >= hidden_from:
                table.timers[color] = timer._replace(empties=None)
