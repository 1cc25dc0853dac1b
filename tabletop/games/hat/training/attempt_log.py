"""One person's attempts: writing them down, and what they add up to."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from statistics import median
from typing import NamedTuple

from tabletop.core.messages import Message, translate
from tabletop.games.hat.model import notation
from tabletop.games.hat.model.bomb import Bomb, Ending, Preset
from tabletop.games.hat.model.module import Verdict
from tabletop.games.hat.model.position import Kind, Position
from tabletop.games.hat.model.solver import ClueRule, OrderTopic, Rule
from tabletop.games.hat.training.questions import SUM_TOPIC, Answer, Question
from tabletop.storage import attempts
from tabletop.storage.attempts import Attempt
from tabletop.storage.database import Database, StorageError

LEARN = "learn"
LESSON = "lesson"
"""A lesson that was finished. It counts for no rule, and in no figure."""
PRACTICE = "practice"
RETRY = "retry"
BOMB = "bomb"
WHOLE_BOMB = "whole bomb"
WINDOW = 10
"""How many attempts a running figure looks back over."""

_GAME = "hat"
_GROUPS: tuple[tuple[Message | str, tuple[str, ...]], ...] = (
    (translate("hat", "Order"), tuple(OrderTopic)),
    *((str(rule), (rule,)) for rule in Rule),
    (translate("hat", "Sum"), (SUM_TOPIC,)),
    (translate("hat", "The clue"), tuple(ClueRule)),
    (translate("hat", "Decode"), tuple(Kind)),
)


class Score(NamedTuple):
    name: Message | str
    right: int
    tries: int


class AttemptLog:
    """If storage fails, play goes on: `report` hears of it once, and writing is tried again."""

    def __init__(self, database: Database, person: str, report: Callable[[Message], None]) -> None:
        self.person = person
        self.attempts: list[Attempt] = []
        self._database = database
        self._report = report
        self._unsaved: list[Attempt] = []
        try:
            self.attempts = attempts.of_person(database, _GAME, person)
        except StorageError as error:
            report(error.message)

    def add_verdict(self, mode: str, verdict: Verdict) -> None:
        position = notation.write(verdict.solution.position)
        given = f"{verdict.given.row} {verdict.given.says}"
        outcome = (verdict.disarmed, verdict.seconds, verdict.hints, verdict.topics)
        self._add(Attempt(time.time(), mode, position, given, *outcome))

    def add_answer(self, mode: str, question: Question, answer: Answer, seconds: float) -> None:
        position = notation.write(question.solution.position)
        given = str(answer) if isinstance(answer, int) else " ".join(map(str, answer))
        outcome = (answer in question.right, seconds, 0, (question.topic,))
        self._add(Attempt(time.time(), mode, position, given, *outcome))

    def add_bomb(self, bomb: Bomb) -> None:
        outcome = (str(bomb.ending), bomb.ending is Ending.DEFUSED, bomb.ended_at)
        self._add(Attempt(time.time(), WHOLE_BOMB, bomb.preset.key, *outcome))

    def add_lesson(self, key: str) -> None:
        if key not in (attempt.puzzle for attempt in self.of_mode(LESSON)):
            self._add(Attempt(time.time(), LESSON, key, "", True, 0))

    def of_mode(self, *modes: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.mode in modes]

    def answers(self) -> list[Attempt]:
        """Every attempt but the records of a finished lesson and of a whole bomb."""
        return [attempt for attempt in self.attempts if attempt.mode not in (LESSON, WHOLE_BOMB)]

    def modules(self) -> list[Attempt]:
        """Attempts at whole positions that were seen for the first time."""
        return self.of_mode(PRACTICE, BOMB)

    def best_time(self) -> float | None:
        """The fastest disarm without a hint."""
        return min((a.seconds for a in self.modules() if a.correct and not a.hints), default=None)

    def best_bomb(self, preset: Preset) -> float | None:
        runs = self.of_mode(WHOLE_BOMB)
        return min((a.seconds for a in runs if a.correct and a.puzzle == preset.key), default=None)

    def streak(self) -> int:
        """Disarms in a row without a hint, up to now."""
        count = 0
        for attempt in self.modules():
            count = count + 1 if attempt.correct and not attempt.hints else 0
        return count

    def to_retry(self) -> list[Position]:
        """Missed positions, longest waiting first. Disarming one without a hint takes it off."""
        waiting: dict[str, None] = {}
        for attempt in self.of_mode(PRACTICE, BOMB, RETRY):
            listed = attempt.puzzle in waiting
            waiting.pop(attempt.puzzle, None)
            if not attempt.correct or (listed and attempt.hints):
                waiting[attempt.puzzle] = None
        return list(filter(None, map(_position, waiting)))

    def by_rule(self) -> list[Score]:
        """Unhinted attempts in every mode, under each rule that they count for or against."""
        scores = []
        for name, topics in _GROUPS:
            wanted = set(topics)
            results = [a.correct for a in self.attempts if not a.hints and wanted & set(a.topics)]
            scores.append(Score(name, sum(results), len(results)))
        return scores

    def _add(self, attempt: Attempt) -> None:
        failing = bool(self._unsaved)
        self.attempts.append(attempt)
        self._unsaved.append(attempt)
        try:
            while self._unsaved:
                attempts.add(self._database, _GAME, self.person, self._unsaved[0])
                del self._unsaved[0]
        except StorageError as error:
            if not failing:
                self._report(error.message)


def trained(database: Database) -> list[str]:
    """Everyone who has attempts, those with most first."""
    try:
        counts = sorted(attempts.counts(database), key=lambda each: -each[2])
    except StorageError:  # Opening an `AttemptLog` reports it.
        return []
    return [name for game, name, _ in counts if game == _GAME]


@cache
def _position(text: str) -> Position | None:
    try:
        return notation.read(text)
    except notation.BadPosition:  # A backup from elsewhere may hold anything.
        return None


def running_median(values: Sequence[float]) -> list[float]:
    return [median(values[max(0, end - WINDOW) : end]) for end in range(1, len(values) + 1)]


def running_accuracy(history: Sequence[Attempt]) -> list[float]:
    """The percentage right among the latest attempts, after each one."""
    windows = (history[max(0, end - WINDOW) : end] for end in range(1, len(history) + 1))
    return [accuracy(window) for window in windows]


def by_day(history: Sequence[Attempt]) -> dict[date, list[Attempt]]:
    """Attempts under their local date, oldest first."""
    days: dict[date, list[Attempt]] = {}
    for attempt in sorted(history):
        days.setdefault(date.fromtimestamp(attempt.at), []).append(attempt)
    return days


def accuracy(history: Sequence[Attempt]) -> float:
    """As a percentage."""
    return 100 * sum(attempt.correct for attempt in history) / len(history)
