"""What lists and charts need to know of each saved game, so that none has to be replayed.

A listing holds only what everyone may know. It is out of date once its game has a later revision.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from tabletop.core.errors import BadFile
from tabletop.core.names import key, tidy
from tabletop.core.outcome import Outcome, Verdict
from tabletop.core.seating import COLORS
from tabletop.storage import saves
from tabletop.storage.database import Sql, transaction
from tabletop.storage.saves import SavedGame

_MANY = 4096


class Mark(StrEnum):
    """The last four are keys of a record."""

    WAITING = "waiting"
    IMPORTED = "imported"
    REPEAT = "repeat"
    WHAT_IF = "what_if"
    UNDO = "used_undo"
    HINTS = "used_hints"


_HELPED = frozenset({Mark.REPEAT, Mark.WHAT_IF, Mark.UNDO, Mark.HINTS})


class Player(NamedTuple):
    name: str
    """As in the record."""
    color: int
    bot: str | None
    person: str | None
    """Whose seat it counts as: nobody's for a computer, or in an imported game until claimed."""

    @property
    def shown(self) -> str:
        return tidy(self.person or self.name)


class Listing(NamedTuple):
    id: int
    revision: int
    game: str
    at: float
    marks: frozenset[Mark]
    players: tuple[Player, ...]
    outcome: Outcome
    fingerprint: str = ""
    """The same for two records of the same deal and moves."""
    date: str = ""
    """The record's own, which tells it from another table's game with the same fingerprint."""

    @property
    def over(self) -> bool:
        return self.outcome.verdict not in (Verdict.UNFINISHED, Verdict.UNREADABLE)

    @property
    def unaided(self) -> bool:
        """Whether it may set a personal best: no undo, no hints and no deal seen before."""
        return self.marks.isdisjoint(_HELPED)

    @property
    def people(self) -> frozenset[str]:
        return people_among(self.players)

    def seat_of(self, person: str) -> int | None:
        """The seat of the person with this key."""
        return _seats(self.players).get(person)


Listed = tuple[SavedGame, Listing]


@lru_cache(_MANY)
def people_among(players: tuple[Player, ...]) -> frozenset[str]:
    """The keys of the people whose game it counts as."""
    return frozenset(_seats(players))


@transaction
def everything(sql: Sql) -> tuple[list[Listing], list[int]]:
    """The listings that are up to date, oldest first; and the ids of all other games."""
    found, others = [], []
    rows = sql.execute(
        "SELECT games.id, listings.revision, game, at, marks, players, outcome"
        " FROM games INDEXED BY games_waiting"
        " LEFT JOIN listings ON listings.id = games.id AND listings.revision = games.revision"
    )
    for number, revision, game, at, marks, players, outcome in rows.fetchall():
        try:
            parts = _marks(marks), read_players(players), _outcome(outcome)
            whole = 0 <= at <= saves.LAST_SECOND and _makes_sense(players, outcome)
        except (ValueError, TypeError):
            whole = False
        if whole:
            found.append(Listing(number, revision, game, at, *parts))
        else:
            others.append(number)
    return sorted(found, key=lambda listing: listing.at), others


@transaction
def outdated(sql: Sql) -> list[int]:
    """The games whose listing is missing or out of date."""
    rows = sql.execute(
        "SELECT games.id FROM games INDEXED BY games_waiting LEFT JOIN listings USING (id)"
        " WHERE listings.revision IS NOT games.revision"
    )
    return [number for (number,) in rows]


@transaction
def keep(sql: Sql, listings: Sequence[Listing]) -> None:
    for listing in listings:
        write(sql, listing)


@transaction
def add_new(sql: Sql, games: Sequence[Listed]) -> list[tuple[int, bool]]:
    """Add games from files. For each, gives its id here and whether it is new."""
    sql.execute("BEGIN IMMEDIATE")
    found = []
    for saved, listing in games:
        twin = _twin(sql, listing)
        found.append((twin, False) if twin is not None else (_add(sql, saved, listing), True))
    return found


@transaction
def add_restored(sql: Sql, games: Sequence[Listed]) -> int:
    """Add those games of a backup that are not here, or went on differently. Gives how many."""
    sql.execute("BEGIN IMMEDIATE")
    added = 0
    for saved, listing in games:
        here = saves.find(sql, saved.id)
        versions = (each for each in _versions(sql, here) if not _is_unreadable(sql, saved, each))
        if any(_supersedes(each, saved, listing) for each in versions):
            continue
        if (here or saved.imported) and _twin(sql, listing) is not None:
            continue
        _add(sql, saved, listing)
        added += 1
    return added


@transaction
def delete(sql: Sql, numbers: Iterable[int]) -> list[SavedGame]:
    """Remove games for good, and give what `put_back` needs to undo that."""
    sql.execute("BEGIN IMMEDIATE")
    removed = [game for number in numbers if (game := saves.find(sql, number))]
    for table in ("games", "listings"):
        sql.executemany(f"DELETE FROM {table} WHERE id = ?", [(game.id,) for game in removed])
    return removed


@transaction
def put_back(sql: Sql, games: Sequence[SavedGame]) -> list[int]:
    return [saves.insert(sql, game) for game in games]


def write(sql: Sql, listing: Listing) -> None:
    sql.execute(
        "INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *listing[:4],
            " ".join(sorted(listing.marks)),
            json.dumps(listing.players),
            json.dumps(listing.outcome),
            listing.fingerprint,
            listing.date,
        ),
    )


@lru_cache(_MANY)
def read_players(text: str) -> tuple[Player, ...]:
    return tuple(Player(*player) for player in json.loads(text))


def _add(sql: Sql, saved: SavedGame, listing: Listing) -> int:
    number = saves.insert(sql, saved)
    write(sql, listing._replace(id=number))
    return number


def _versions(sql: Sql, game: SavedGame | None) -> Iterator[SavedGame]:
    """A game, and those that may be versions of it: `saves.insert` gave them the next ids."""
    while game:
        yield game
        game = saves.find(sql, game.id + 1)


def _supersedes(here: SavedGame, restored: SavedGame, listing: Listing) -> bool:
    """Whether the restored game is only an earlier stage of the one here.

    Being played later is not enough: two computers may both have gone on with one game.
    """
    if here.source == restored.source:
        return True
    later = here.updated >= restored.updated and here.revision >= restored.revision
    if listing.outcome.verdict is Verdict.UNREADABLE:
        return later
    try:
        ours, theirs = here.record(), restored.record()
    except BadFile:
        return False
    if (ours.game, ours.options, ours.setup) != (theirs.game, theirs.options, theirs.setup):
        return False
    pairs = zip(ours.moves, theirs.moves, strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    if shared == len(theirs.moves):
        return later or ours.asides[: len(theirs.asides)] == theirs.asides
    # Undo leaves no trace of the moves that it takes back. They can have been the backup's only
    # if its game was not over, and there has been a save for the undo and for each move since.
    saved_enough = here.revision - restored.revision > len(ours.moves) - shared
    return later and saved_enough and bool(ours.extras.get(Mark.UNDO)) and not listing.over


def _twin(sql: Sql, listing: Listing) -> int | None:
    """The id of a stored game with the same deal and moves, and the same names or date."""
    names = [key(player.name) for player in listing.players]
    query = "SELECT id, players, date FROM listings WHERE fingerprint = ?"
    for number, players, date in sql.execute(query, (listing.fingerprint,)).fetchall():
        with suppress(ValueError, TypeError):
            theirs = [key(player.name) for player in read_players(players)]
            if names == theirs or (date and date == listing.date):
                return int(number)
    return None


def _is_unreadable(sql: Sql, restored: SavedGame, here: SavedGame) -> bool:
    row = sql.execute("SELECT outcome FROM listings WHERE id = ?", (here.id,)).fetchone()
    return here.source != restored.source and bool(row) and Verdict.UNREADABLE in row[0]


@lru_cache(_MANY)
def _makes_sense(players_text: str, outcome_text: str) -> bool:
    """SQLite does not notice damage to a value, so a listing is checked for making sense."""
    players, outcome = read_players(players_text), _outcome(outcome_text)
    numbers = (outcome.score or 0, outcome.top or 0, outcome.level or 0, *outcome.scores)
    return (
        all(player.color in range(COLORS) and isinstance(player.shown, str) for player in players)
        and all(type(number) is int for number in numbers)
        and isinstance(outcome.variant, str | None)
        and all(seat in range(len(players)) for seat in outcome.winners)
        and len(outcome.scores) in (0, len(players))
    )


@lru_cache(_MANY)
def _seats(players: tuple[Player, ...]) -> dict[str, int]:
    return {key(player.person): seat for seat, player in enumerate(players) if player.person}


@lru_cache(_MANY)
def _marks(text: str) -> frozenset[Mark]:
    return frozenset(map(Mark, str(text).split()))


@lru_cache(_MANY)
def _outcome(text: str) -> Outcome:
    verdict, score, top, winners, scores, level, variant = json.loads(text)
    return Outcome(Verdict(verdict), score, top, tuple(winners), tuple(scores), level, variant)
