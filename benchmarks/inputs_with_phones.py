"""A move to its first frame, at a table with one person at the computer and five on phones.

The phones are threads of another process, which fetch each new view over loopback.
"""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from benchmarks.inputs import LIMIT
from benchmarks.measure import Cost, median, report, report_times
from benchmarks.phone_moves import BETWEEN_MOVES, PHONES
from benchmarks.real_app import LOOK_MS, drive, first_frame, paint, wait
from benchmarks.tables import whole_game
from tabletop.app.window.main_window import Window
from tabletop.core.errors import IllegalMove
from tabletop.games import registry

_MOST_MOVES, _PAUSE_MS = 100, round(BETWEEN_MOVES * 1000)
_PROGRAM = "from benchmarks.phone_moves import listen_as_phones; listen_as_phones()"


def measure(name: str) -> None:
    game = registry.find(name)
    players = min(PHONES + 1, game.seats[-1])

    def work(window: Window) -> None:
        match = registry.start(whole_game(name, players=players))
        window.phones.address, window.phones.port = "127.0.0.1", 0
        window.start(replace(match.record, moves=()), on_phones=True)
        server = window.phones.start().server
        assert server.group.game
        room = server.group.game.room
        room.reseat([None] * players, range(1, players))
        tokens = [server.group.issue_token(seat) for seat in room.phones]
        command = [sys.executable, "-c", _PROGRAM, json.dumps([server.url, tokens])]
        with subprocess.Popen(command) as phones:
            while room.awaited:
                wait(LOOK_MS)
            server.group.game.resume()
            wait(LOOK_MS * 3)  # The deal, or Skyrockets' count.
            table: Any = window.current
            own: list[Cost] = []
            theirs: list[Cost] = []
            for state, data in zip(match.states, match.record.moves[:_MOST_MOVES], strict=False):
                move = match.rules.read_move(data)
                if (seat := match.rules.mover(state, move)) is None:
                    continue
                wait(max(0, data["at"] - room.time.now) if room.time else _PAUSE_MS)
                room.mark_watched()
                paint()
                if room.match.over:
                    break
                if here := seat in room.at_computer:
                    own.append(first_frame(partial(table.live.look, seat), "the curtain opens"))
                with suppress(IllegalMove):  # The clock has run differently this time.
                    cost = first_frame(partial(room.play, seat, move), f"seat {seat} moves")
                    (own if here else theirs).append(cost)
            phones.terminate()
        window.phones.close()
        report_times(f"{game.title.source}: a move here, with {len(tokens)} phones", own, LIMIT)
        report("  a phone's move, answered before it is painted", f"{median(theirs).wall:.1f} ms")

    if game.phone:
        drive(work)
