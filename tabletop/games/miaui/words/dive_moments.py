"""A finished round as a row of pictures, each with a line that says why."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.core import scoring
from tabletop.core.messages import Message, translate
from tabletop.games.miaui.model.cards import ROUNDS, Kind, Space, total
from tabletop.games.miaui.model.catching import land, tie_order
from tabletop.games.miaui.model.memory import Round
from tabletop.games.miaui.model.picture import Mood, Picture, Player, Swim, Tie, at_rest
from tabletop.games.miaui.model.state import Caught, Pile, Raided, Tied, Unclaimed, Waiting, Won
from tabletop.games.miaui.model.view import View, sees_pile
from tabletop.games.miaui.words import wording

_GLANCE, _LOOK, _READ = 800, 1300, 2600
"""How long a moment lasts at the usual speed, in milliseconds."""
_HOP = 550
SPEED_SETTING = "miaui.speed"
FAST = 0.4
"""How long a moment lasts at the fast speed, as a share of the usual."""


class Moment(NamedTuple):
    picture: Picture
    line: Message
    milliseconds: int
    sound: str | None = None
    """Its name in `resources/`."""


class DiveMoments:
    """Tells a round to the viewer of `view`, showing of each pile only what they may see."""

    def __init__(self, past: Round, view: View) -> None:
        self._past, self._view = past, view
        self._piles = list(past.piles)
        ready = (self._player(seat, Mood.READY) for seat in range(len(past.piles)))
        players = tuple(player._replace(ticked=True) for player in ready)
        number, _, kiti, lagoon = past.reveal
        self.opening = Picture(kiti, lagoon, players, True, rounds_to_come=ROUNDS - number)
        """Everyone has picked, and nothing is revealed."""
        self._now = self.opening
        self.moments = list(self._tell())

    def _tell(self) -> Iterator[Moment]:
        yield from self._dive()
        for event in self._past.events:
            if isinstance(event, Won):
                yield from self._win(event)
            elif isinstance(event, Tied):
                yield from self._tie(event)
            elif isinstance(event, Unclaimed):
                self._focus_on(event.space)
                yield Moment(self._now, wording.describe(event, self._view.players), _READ)
            elif isinstance(event, Caught):
                yield from self._catch(event)
        yield from self._empty_pawed()
        yield from self._lanterns()

    def _dive(self) -> Iterator[Moment]:
        reveal = self._past.reveal
        line = wording.describe(reveal, self._view.players)
        pairs = list(zip(self._now.players, reveal.divers, strict=True))
        shown = tuple(player._replace(ticked=False, pick=diver) for player, diver in pairs)
        yield Moment(self._now._replace(players=shown), line, _LOOK, "sounds/card")
        diving = tuple(player._replace(ticked=False, swim=Swim(diver)) for player, diver in pairs)
        self._now = self._now._replace(players=diving, cards_out=False)
        yield Moment(self._now, line, _LOOK, "miaui/sounds/splash")

    def _win(self, won: Won) -> Iterator[Moment]:
        self._focus_on(won.space)
        line = wording.describe(won, self._view.players)
        if won.rivals:
            yield from self._settle(won)
        self._now = _swimming(self._now, won.seat, Swim(won.diver, won.space))
        yield Moment(self._now, line, _LOOK)

    def _settle(self, won: Won) -> Iterator[Moment]:
        contest, kiti, players = self._now, self._now.kiti, self._view.players
        assert kiti is not None
        for seat in (won.seat, *won.rivals):
            contest = _swimming(contest, seat, Swim(won.diver, tied=True))
        way, line = 1 if won.space is Space.TOP else -1, wording.tie_begins(won, players)
        yield Moment(contest._replace(tie=Tie(way)), line, _READ, "miaui/sounds/drum")
        order = tuple(tie_order(kiti, len(players), won.space))
        passed = order[: order.index(won.seat)]
        for hops in range(1, len(passed) + 1):
            yield Moment(contest._replace(tie=Tie(way, passed[:hops])), line, _HOP, "sounds/token")
        landed = contest._replace(tie=Tie(way, (*passed, won.seat)))
        yield Moment(landed, wording.describe(won, players), _LOOK, "island/sounds/meow")

    def _tie(self, tied: Tied) -> Iterator[Moment]:
        self._focus_on(tied.space)
        contest = self._now
        for seat in tied.seats:
            player = self._player(seat, Mood.OUCH)
            contest = contest.changed(seat, player._replace(swim=Swim(tied.diver, tied=True)))
            self._now = self._now.changed(seat, player)
        yield Moment(
            contest, wording.describe(tied, self._view.players), _READ, "miaui/sounds/drum"
        )

    def _catch(self, caught: Caught) -> Iterator[Moment]:
        seat, space, card, was_hidden = caught
        line = wording.describe(caught, self._view.players)
        rest = self._now.lagoon[space][1:]
        if was_hidden:
            turned_up = _stocked(self._now, space, (Waiting(*card), *rest))
            yield Moment(turned_up, line, _LOOK, "sounds/card")
            line = wording.describe(caught._replace(was_hidden=False), self._view.players)
        before = self._piles[seat]
        self._piles[seat], loss = land(seat, before, card)
        swim = self._now.players[seat].swim if rest else None
        glad = card.fish.points > 0
        holding = self._player(seat, Mood.CHEER if glad else Mood.OUCH, (*before, card))
        holding = holding._replace(basket=(*before[-1:], card), swim=swim)
        self._now = _stocked(self._now, space, rest).changed(seat, holding)
        sound = "island/sounds/catch" if glad else "island/sounds/ouch"
        yield Moment(self._now, line, _GLANCE if rest else _LOOK, sound)
        if loss:
            robbed = total(held.fish for held in self._piles[seat]) < total(c.fish for c in before)
            after = self._player(seat, Mood.OUCH if robbed else Mood.CHEER)._replace(swim=swim)
            self._now = self._now.changed(seat, after)
            line = wording.describe(loss, self._view.players)
            sound = "miaui/sounds/gull" if isinstance(loss, Raided) else "miaui/sounds/escape"
            yield Moment(self._now._replace(leaving=loss), line, _LOOK, sound)
            yield Moment(self._now, line, _GLANCE)

    def _empty_pawed(self) -> Iterator[Moment]:
        """Whoever is still in the water swims home."""
        seats = [seat for seat, player in enumerate(self._now.players) if player.swim]
        for seat in seats:
            self._now = self._now.changed(seat, self._player(seat, Mood.WAIT))
        if seats:
            line = translate("miaui", "No catch for {names} this time")
            yield Moment(
                self._now, line.fill(names=scoring.names(seats, self._view.players)), _LOOK
            )

    def _lanterns(self) -> Iterator[Moment]:
        """Show the next round's face-down fish, if this round's Lanterns caused any."""
        catches = (event for event in self._past.events if isinstance(event, Caught))
        lit = {c.space: c.seat for c in catches if c.card.fish.kind is Kind.LANTERN}
        if self._view.over:
            return
        for space, seat in lit.items():
            line = translate(
                "miaui", "A Lantern! The next fish lies face down; only {name} may peek"
            )
            picture = at_rest(self._view)._replace(focus=space, picking=False)
            line = line.fill(name=self._view.players[seat])
            yield Moment(picture, line, _READ, "miaui/sounds/lantern")

    def _focus_on(self, space: Space) -> None:
        players = tuple(player._replace(basket=player.basket[-1:]) for player in self._now.players)
        self._now = self._now._replace(players=players, focus=space)

    def _player(self, seat: int, mood: Mood, pile: Pile | None = None) -> Player:
        pile = self._piles[seat] if pile is None else pile
        whole = sees_pile(self._view.viewer, seat, self._view.options)
        return Player(pile[-1:], total(card.fish for card in pile) if whole else None, mood)


def _swimming(picture: Picture, seat: int, swim: Swim) -> Picture:
    return picture.changed(seat, picture.players[seat]._replace(swim=swim))


def _stocked(picture: Picture, space: Space, fish: tuple[Waiting, ...]) -> Picture:
    return picture._replace(lagoon=(*picture.lagoon[:space], fish, *picture.lagoon[space + 1 :]))
