"""From a move's request until five waiting phones have their answers, beside the real window.

    xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.phone_moves

The phones are threads of another process, which ask for all that the page does, over loopback.
"""

import json
import subprocess
import sys
import threading
import time
from dataclasses import replace
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import Cost, missed, report, report_times, run_apart, timed
from tabletop.games import registry
from tests.support.phones import Client

PHONES, LIMIT, FRAME_LIMIT = 5, 50, 8
BETWEEN_MOVES = 0.7
"""Seconds, so that a move comes while the last one is still being acted out."""


class _Phone(threading.Thread):
    def __init__(self, url: str, token: str, news: threading.Condition) -> None:
        super().__init__(daemon=True)
        self.client, self._news = Client(url, token), news
        self.answer: dict[str, Any] = self.client.get("view?page=tab")
        self.heard = 0.0
        self.start()

    def run(self) -> None:
        while not self.answer["over"]:
            path = f"/api/view?page=tab&after={self.answer['revision']}"
            content, heard = self.client.send("GET", path).content, time.perf_counter()
            answer = json.loads(content)
            with self._news:
                if len(answer["events"]) > len(self.answer["events"]):
                    self.heard = heard
                self.answer = answer
                self._news.notify_all()


def listen_as_phones() -> None:
    """Follows the table that the command line names, and makes no move."""
    url, tokens = json.loads(sys.argv[1])
    for phone in [_Phone(url, token, threading.Condition()) for token in tokens]:
        phone.join()


def play_as_phones() -> None:
    """Reads a table and its moves from standard input, and prints each move's milliseconds."""
    url, tokens, moves = json.load(sys.stdin)
    news = threading.Condition()
    phones = [_Phone(url, token, news) for token in tokens]
    for seat, move in moves:
        phone = phones[seat]
        with news:
            news.wait_for(lambda p=phone: p.answer["state"] in ("playing", "over"))  # type: ignore[misc]
        now = phone.client.get("clock")["now"]
        time.sleep(BETWEEN_MOVES if now is None else max(0, move["at"] - now) / 1000)
        decision, sent = phone.answer["decision"], time.perf_counter()
        if phone.client.post("move", decision=decision, move=move)[0] == 200:
            with news:
                news.wait_for(lambda sent=sent: all(p.heard > sent for p in phones))  # type: ignore[misc]
            print((max(each.heard for each in phones) - sent) * 1000)


def measure(name: str) -> None:
    from PySide6.QtCore import QEvent, QObject

    from benchmarks.real_app import LOOK_MS, drive, wait
    from benchmarks.tables import whole_game
    from tabletop.app.window.main_window import Window

    frames: list[Cost] = []

    class Stopwatch(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if painting := event.type() == QEvent.Type.UpdateRequest:
                frames.append(timed(lambda: watched.event(event)))
            return painting

    def work(window: Window) -> None:
        match = registry.start(whole_game(name, players=PHONES))
        rules, record = match.rules, match.record
        made = zip(match.states, record.moves, strict=False)
        movers = [(rules.mover(state, rules.read_move(move)), move) for state, move in made]
        window.phones.address, window.phones.port = "127.0.0.1", 0
        window.start(replace(record, moves=()), on_phones=True)
        server = window.phones.start().server
        tokens = [server.group.issue_token(seat) for seat in range(PHONES)]
        assert server.group.game
        server.group.game.resume()
        wait(LOOK_MS)
        stopwatch = Stopwatch()
        window.installEventFilter(stopwatch)
        program = "from benchmarks.phone_moves import play_as_phones; play_as_phones()"
        pipe = subprocess.PIPE
        with subprocess.Popen([sys.executable, "-c", program], stdin=pipe, stdout=pipe) as phones:
            assert phones.stdin and phones.stdout
            moves = [(seat, move) for seat, move in movers if seat is not None]
            phones.stdin.write(json.dumps([server.url, tokens, moves]).encode())
            phones.stdin.close()
            while phones.poll() is None:
                wait(500)
            times = sorted(map(float, phones.stdout.read().split()))
        window.removeEventFilter(stopwatch)
        window.phones.close()
        high = times[-1 - len(times) // 100]
        figure = f"99 % of {len(times)} in {high:.1f} ms; median {times[len(times) // 2]:.1f}"
        title = registry.find(name).title.source
        report(f"{title}: a move to five phones", figure, f"under {LIMIT} ms", high < LIMIT)
        report_times("  the window's frames meanwhile", frames, FRAME_LIMIT)

    drive(work)


def main() -> int:
    from benchmarks import phone_moves  # `run_apart` needs the module's own name.

    for game in registry.GAMES:
        if game.phone and sys.argv[1:] in ([], [game.name]):
            with TemporaryDirectory() as home:
                run_apart(home, phone_moves.measure, game.name)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
