"""Long polls: each waits until its phone's answer differs from the one that it has."""

import itertools
import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus

from tabletop.core.fields import Json
from tabletop.room.loop import Loop, Timer
from tabletop.server.exchange import FAILED, UNKNOWN_TOKEN, Reply, Request, Send, dump
from tabletop.server.languages import Languages
from tabletop.server.table.answers import Answers
from tabletop.server.table.group import Group
from tabletop.server.table.phone import Phone
from tabletop.storage.settings import Settings

LONGEST_WAIT = 25_000
WAIT_WITH_A_CLOCK = 1_500
"""In real time or with a turn clock, so that each phone gets fresh readings of the time."""
_LONGEST_TAB = 32


@dataclass
class _Feed:
    """One phone's answers in one form. They are made only when someone asks."""

    answers: Answers
    numbers: Iterator[int]
    """Shared with this phone's other feeds, and with nobody else's."""
    revision: int = 0
    sent: int = 0
    content: tuple[Json, str] = field(default_factory=lambda: ({}, ""))

    def update(self) -> None:
        if (content := self.answers.current()) != self.content:
            self.content, self.revision = content, next(self.numbers)


@dataclass(eq=False)
class _Poll:
    phone: Phone
    feed: _Feed
    request: Request
    send: Send
    ended: Callable[[], None]
    timer: Timer = field(init=False)


class Polls:
    def __init__(self, group: Group, loop: Loop, settings: Settings, languages: Languages) -> None:
        self.flush: Callable[[], object] = lambda: None
        """Called after waiting polls were answered."""
        self._group, self._loop = group, loop
        self._settings, self._languages = settings, languages
        self._feeds: dict[Phone, dict[tuple[str, bool], _Feed]] = {}
        self._waiting: list[_Poll] = []

    def begin(self, phone: Phone, request: Request, send: Send) -> Callable[[], None]:
        """Answer now or later. Call the result if the phone hangs up first."""
        tab = request.query.get("page")
        phone.has_page = phone.has_page or tab is not None
        ended = phone.begin_poll((tab or "")[:_LONGEST_TAB], request.query.get("hidden") == "1")
        poll = _Poll(
            phone, self._feed(phone, request.language, tab is not None), request, send, ended
        )
        poll.timer = Timer(self._loop, partial(self._answer, poll, even_if_unchanged=True))
        self._waiting.append(poll)
        if not self._answer(poll):
            game = self._group.game
            timed = game and (game.room.time or game.room.turn_clock) and not game.room.match.over
            poll.timer.start(WAIT_WITH_A_CLOCK if timed else LONGEST_WAIT)
        return partial(self._end, poll)

    def refresh(self) -> None:
        """Answer every poll for which there is news."""
        answered = [self._answer(poll) for poll in list(self._waiting)]
        for phone in self._feeds.keys() - set(self._group.members):
            del self._feeds[phone]
        if any(answered):
            self.flush()

    def close(self) -> None:
        for poll in list(self._waiting):
            self._end(poll)

    def answers(self, phone: Phone, language: str) -> Answers:
        return self._feed(phone, language, True).answers

    def clock(self) -> Json:
        room = self._group.game.room if self._group.game else None
        if room and room.turn_clock:  # It starts from 0 on each turn.
            turn = room.turn_clock
            return {
                "now": turn.used,
                "rate": int(turn.clock.running),
                "turn": len(room.match.events),
            }
        if room is None or room.time is None:
            return {"now": None, "rate": 0}
        clock = room.time.clock
        return {"now": clock.peek(), "rate": clock.rate if clock.running else 0}

    def _feed(self, phone: Phone, language: str, for_page: bool) -> _Feed:
        feeds = self._feeds.setdefault(phone, {})
        language = language if for_page else "en"  # A script's view holds no sentences.
        if (language, for_page) not in feeds:
            say = self._languages.renderer(language)
            answers = Answers(self._group, phone, self._settings, say, for_page)
            # Counting from the time keeps a revision from coming back after a restart.
            fresh = itertools.count(int(time.time() * 1000))
            numbers = next((feed.numbers for feed in feeds.values()), fresh)
            feeds[language, for_page] = _Feed(answers, numbers)
        return feeds[language, for_page]

    def _answer(self, poll: _Poll, even_if_unchanged: bool = False) -> bool:
        if poll not in self._waiting:
            return False
        say = self._languages.renderer(poll.request.language)
        try:
            if self._group.members.find(poll.request.token) is not poll.phone:
                reply = Reply.error(HTTPStatus.UNAUTHORIZED, say(UNKNOWN_TOKEN))
            else:
                poll.feed.update()
                unchanged = poll.request.query.get("after") == str(poll.feed.revision)
                if unchanged and not even_if_unchanged:
                    return False
                reply = self._reply(poll)
        except Exception:  # One phone's answer must not keep the room from telling the others.
            logging.getLogger(__name__).exception("A phone's answer could not be made.")
            reply = Reply.error(HTTPStatus.INTERNAL_SERVER_ERROR, say(FAILED))
        self._end(poll)
        poll.send(reply)
        return True

    def _reply(self, poll: _Poll) -> Reply:
        feed, (small, large) = poll.feed, poll.feed.content
        is_news, feed.sent = feed.sent != feed.revision, feed.revision
        poll.phone.thinks_it_plays = small["state"] == "playing"
        clock = self.clock() if poll.phone.seat is not None else {"now": None, "rate": 0}
        head = dump({"revision": feed.revision, **clock, **small})
        return Reply(f"{head[:-1]},{large[1:]}".encode(errors="replace"), progress=is_news)

    def _end(self, poll: _Poll) -> None:
        if poll in self._waiting:
            self._waiting.remove(poll)
            poll.timer.stop()
            poll.ended()
