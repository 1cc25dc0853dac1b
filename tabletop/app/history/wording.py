"""A listed game in words."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from tabletop.core.game import Game
from tabletop.core.messages import Message, translate
from tabletop.core.outcome import Verdict
from tabletop.games import registry
from tabletop.storage.listings import Listing, Mark
from tabletop.ui.charts.statistics import out_of
from tabletop.ui.theme.text import Text, say, together

_SHORT = QLocale.FormatType.ShortFormat
BEING_PLAYED = translate("history", "Being played")
VERDICTS = {
    Verdict.UNREADABLE: translate("history", "Cannot be opened"),
    Verdict.UNFINISHED: translate("history", "Unfinished"),
    #: Said of a game.
    Verdict.GIVEN_UP: translate("history", "Given up"),
    #: Said of a game.
    Verdict.LOST: translate("history", "Lost"),
    #: Said of a game.
    Verdict.FINISHED: translate("history", "Finished"),
    #: Said of a game.
    Verdict.WON: translate("history", "Won"),
}
MARKS = {
    #: Said of a game.
    Mark.IMPORTED: translate("history", "Imported"),
    Mark.WHAT_IF: translate("history", "A “what if”"),
    Mark.REPEAT: translate("history", "Repeated deal"),
    Mark.UNDO: translate("history", "With undo"),
    Mark.HINTS: translate("history", "With hints"),
}


def game_of(listing: Listing) -> Game | None:
    return next((game for game in registry.GAMES if game.name == listing.game), None)


def title(listing: Listing) -> Message:
    game = game_of(listing)
    return game.title if game else translate("history", "Unknown game")


def names(listing: Listing) -> str:
    return together(player.shown for player in listing.players)


def result(listing: Listing) -> tuple[Text, Text]:
    """A headline, and a line to go under it."""
    outcome, game = listing.outcome, game_of(listing)
    verdict = BEING_PLAYED if Mark.WAITING in listing.marks else VERDICTS[outcome.verdict]
    if outcome.verdict is Verdict.GIVEN_UP:
        return verdict, ""
    points: Text = "" if outcome.score is None else str(outcome.score)
    if outcome.score is not None and outcome.score >= 0:
        points = translate("history", "%n point(s)", None, outcome.score)
    if len(outcome.winners) == 1:
        winner = listing.players[outcome.winners[0]].shown
        return translate("history", "{name} won").fill(name=winner), points
    if outcome.winners:
        return translate("history", "A shared win"), points
    if outcome.score is None:
        return verdict, ""
    if game and game.star_art:
        return translate("history", "%n star(s)", None, outcome.score), verdict
    if outcome.top is None:
        return points, verdict
    below = translate("history", "Perfect!") if outcome.score == outcome.top else verdict
    return out_of(outcome.score, outcome.top), below


def remarks(listing: Listing, most: int | None = None) -> str:
    """Its event or variant, and what was special about it; past `most`, only that there is more."""
    marks = listing.marks - {Mark.REPEAT} if Mark.WHAT_IF in listing.marks else listing.marks
    found: list[Text] = [text for mark, text in MARKS.items() if mark in marks]
    if listing.outcome.level is not None:
        found.insert(0, translate("history", "Event {number}").fill(number=listing.outcome.level))
    if listing.outcome.variant:
        found.insert(0, listing.outcome.variant)
    shown = found[:most]
    return " · ".join(map(say, shown)) + (" …" if len(shown) < len(found) else "")


def when(listing: Listing) -> tuple[Text, str]:
    """The day and the time."""
    moment, locale = QDateTime.fromSecsSinceEpoch(int(listing.at)), QLocale()
    near = {0: translate("history", "Today"), 1: translate("history", "Yesterday")}
    #: A date's form, in the letters of Qt's QDate::toString.
    day = locale.toString(moment.date(), say(translate("history", "d MMM yyyy")))
    time = locale.toString(moment.time(), locale.timeFormat(_SHORT).replace(":ss", ""))
    return near.get(moment.date().daysTo(QDate.currentDate()), day), time
