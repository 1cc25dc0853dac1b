"""`tabletop simulate`: many games by computer players, on every core."""

import json
import math
import multiprocessing
import os
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from tabletop.core import dealing, jsonfile
from tabletop.core.bots import random_source
from tabletop.core.errors import Refusal, about
from tabletop.core.fields import Json
from tabletop.core.match import AnyMatch
from tabletop.core.messages import translate
from tabletop.core.parent_watch import end_with_parent
from tabletop.core.terminal import make_folder, refuse, show_progress
from tabletop.games import registry

_GAMES_PER_TASK = 5
_QUEUED_PER_PROCESS = 8
_MOST_PROCESSES = 61 if sys.platform == "win32" else sys.maxsize  # ProcessPoolExecutor's limit.


@dataclass(frozen=True)
class Series:
    """Each game depends on the seed and its own index alone, so on no count of cores."""

    game: str
    bots: tuple[str, ...]
    options: Json
    seed: int
    records: Path | None

    def deal(self, index: int) -> AnyMatch:
        chance = random_source(self.seed, index)
        record = dealing.new_record(
            registry.find(self.game),
            [f"{name} {seat + 1}" for seat, name in enumerate(self.bots)],
            self.options,
            number=int(chance.random() * 2**53),
            first=int(chance.random() * len(self.bots)),
            bots=self.bots,
        )
        undated = {key: value for key, value in record.extras.items() if key != "date"}
        return registry.start(replace(record, extras=undated))

    def play(self, index: int) -> Json:
        game, match = registry.find(self.game), self.deal(index)
        assert game.simulation
        game.simulation.play(match, [game.bot(name) for name in self.bots])
        if self.records:
            path = self.records / f"{self.game}-{self.seed}-{index + 1:05}.tabletop"
            with about(path):
                jsonfile.write(path, match.record.to_json())
        return match.rules.result(match.state)

    def play_each(self, indices: range) -> list[Json]:
        return [self.play(index) for index in indices]


def simulate(arguments: Namespace) -> int:
    game = registry.find(arguments.game)
    assert game.simulation
    game.check_seats(arguments.players)
    bots = tuple(name.strip() for name in arguments.bots.split(","))
    if len(bots) not in (1, arguments.players):
        message = translate("cli", "--bots names {named} players; give one name, or {players}.")
        raise Refusal(message.fill(named=len(bots), players=arguments.players))
    bots *= arguments.players // len(bots)
    options = game.table_options(arguments.event, arguments.variant)
    series = Series(game.name, bots, options, arguments.seed, arguments.records)
    series.deal(0)  # Refuse a bad table once, before any process starts.
    if arguments.records:
        make_folder(arguments.records)
    results = []
    try:
        for result in play_series(series, arguments.games, arguments.jobs):
            results.append(result)
            show_progress(len(results), arguments.games)
    except BrokenExecutor:
        refuse(
            f"A process that plays the games died twice, with {len(results)} of {arguments.games} "
            "played. Memory may be short: try --jobs 1."
        )
        return 1
    figures = {"games": len(results), **game.simulation.tally(results)}
    if arguments.json:
        print(json.dumps(figures))
    else:
        print("\n".join(f"{name}: {_rounded(value)}" for name, value in figures.items()))
    return 0


def play_series(series: Series, games: int, jobs: int | None = None) -> Iterator[Json]:
    """Each game's result, in order, from one process for each core or from `jobs` if fewer.

    If a process dies, the missing games are played again. A second death raises BrokenExecutor.
    """
    cores = min(os.cpu_count() or 1, _MOST_PROCESSES)
    jobs = min(jobs or cores, cores, math.ceil(games / _GAMES_PER_TASK))
    if jobs == 1:
        yield from map(series.play, range(games))
        return
    done = 0
    try:
        for result in _play_in_processes(series, range(games), jobs):
            done += 1
            yield result
    except BrokenExecutor:
        yield from _play_in_processes(series, range(done, games), jobs)


def _play_in_processes(series: Series, indices: range, jobs: int) -> Iterator[Json]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), end_with_parent) as pool:
        try:
            # `pool.map` would queue every task at once, and a series may have millions.
            queued: deque[Future[list[Json]]] = deque()
            for start in range(0, len(indices), _GAMES_PER_TASK):
                task = indices[start : start + _GAMES_PER_TASK]
                queued.append(pool.submit(series.play_each, task))
                if len(queued) == jobs * _QUEUED_PER_PROCESS:
                    yield from queued.popleft().result()
            while queued:
                yield from queued.popleft().result()
        except BaseException:
            # Otherwise the pool would finish its tasks first, even after Ctrl+C.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _rounded(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_rounded, value))
    return f"{value:.3f}" if isinstance(value, float) else str(value)
