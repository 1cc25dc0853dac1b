"""Miaui's table: picking in any order, waiting until everyone looks, and the show."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from tabletop.core import scoring
from tabletop.core.messages import Message, translate
from tabletop.games.miaui.desktop.pieces import faces, warm_up
from tabletop.games.miaui.desktop.pieces.baskets import Baskets
from tabletop.games.miaui.desktop.pieces.layout import TableLayout
from tabletop.games.miaui.desktop.table.countdown import Countdown
from tabletop.games.miaui.desktop.table.dive_playback import DivePlayback
from tabletop.games.miaui.desktop.table.lagoon import LagoonScene
from tabletop.games.miaui.desktop.table.log_sheet import LOG_TITLE, log_sheet
from tabletop.games.miaui.desktop.table.picker import Picker
from tabletop.games.miaui.model.cards import ROUNDS
from tabletop.games.miaui.model.memory import Round, recall
from tabletop.games.miaui.model.picture import at_rest
from tabletop.games.miaui.model.state import Event, Picked
from tabletop.games.miaui.model.view import View, sees_pile
from tabletop.games.miaui.words import outline, wording
from tabletop.games.miaui.words.dive_moments import DiveMoments, Moment
from tabletop.room.update import Cause, Update
from tabletop.ui.access.outline import Offer, Outline, announce
from tabletop.ui.engine.base import Engine
from tabletop.ui.graphics.warm_up import WarmUp
from tabletop.ui.shell import Shell
from tabletop.ui.table.menu import tool
from tabletop.ui.table.prompt import Prompt
from tabletop.ui.table.screen import TableScreen
from tabletop.ui.theme import motion
from tabletop.ui.theme.text import Text
from tabletop.ui.widgets import keyboard
from tabletop.ui.widgets.buttons import CONFIRM_KEYS

WATCHING_PACE = 500
"""Milliseconds a pick, where nobody plays: in a replay, or among computers alone."""
_WARM_AFTER, _TO_FINALE = 150, 1500


class MiauiTable(TableScreen[View, Event]):
    """The rules resolve a round with its last pick. The table lags behind until it is watched."""

    def __init__(self, shell: Shell, engine: Engine) -> None:
        super().__init__(shell, engine, self._paint_scenery)
        self.lagoon = LagoonScene(self.stage, engine.seats)
        self.baskets = Baskets(self.stage, engine.seats)
        self.picker = Picker(
            self.stage, self.live, self.close_curtain if self.has_curtain else None
        )
        self.countdown = Countdown(self._dive)
        self.round_show = DivePlayback(shell.settings, self.live is not None, self.big_screen)
        self.round_show.stepped.connect(self._act)
        self.round_show.ended.connect(self._act)
        self.again_tool = tool(
            translate("miaui", "Show the last dive again"), self._repeat, "again", "R"
        )
        self.log_tool = tool(LOG_TITLE, self.open_log, "clock", "L")
        self.tools.add(self.again_tool, self.log_tool)
        self.where = TableLayout(self.area, len(engine.seats))
        self._rounds: tuple[Round, ...] = ()
        self._watched = self.latest.view.rounds_done
        self._under_way = False
        """Whether anyone has picked since the table came up, and so is known to be here."""
        self._turn: object = None
        self._told: Message | None = None
        self._tray: int | None = None
        self.warming = WarmUp(self, _WARM_AFTER)
        for seat, spot in enumerate(self.lagoon.beach.spots):
            callers = (spot.cat, spot.plate, self.lagoon.divers[seat].card)
            for piece in (*callers, spot.basket, self.baskets.trays[seat]):
                piece.set_clickable(True)
                piece.clicked.connect(partial(self._touch, seat, piece in callers))
        if self.live and not engine.people:
            self.live.computers.pace = WATCHING_PACE

    def present(self, update: Update[View, Event]) -> None:
        view = update.view
        self._rounds = recall(update.history, len(view.players)).rounds
        if update.cause in (Cause.MOVE, Cause.JUMP):
            self._under_way = update.cause is Cause.MOVE
        given_up = view.over and not view.winners
        self.finale_delay = _TO_FINALE if given_up and self.big_screen else None
        if given_up or update.cause is Cause.JUMP:
            self.round_show.stop()
            self._watched = view.rounds_done - 1 if update.unwatched else view.rounds_done
        turn = (update.viewer, view.rounds_done)
        if turn != self._turn or update.cause is Cause.JUMP:
            self._turn, self._tray = turn, update.seat
            self.picker.hide()
        if self._unwatched and not update.unwatched:
            self.play_show()
        elif not self.round_show.moment:
            # A new viewer sees nothing move, for it would move from where the last one left it.
            self._redraw(motion.STEADY if update.cause is Cause.MOVE else 0)

    def lay_out(self, area: QRectF) -> None:
        self.where = TableLayout(area, len(self.engine.seats))
        self.stage.resetCachedContent()
        self.stage.viewport().update()
        self.picker.hand.lay_out(self.where)
        if self.lagoon.picture:
            self._redraw(0)
        pictures = warm_up.pictures(self.where, self.engine.seats)
        self.warming.paint(pictures, self.devicePixelRatioF())

    def status(self) -> Message:
        view = self.latest.view
        if self.round_show.moment:
            return wording.round_name(view.rounds_done)
        if self._unwatched or (self._last_round and self.latest.to_move <= self.engine.at_computer):
            message = translate("miaui", "Round {round} of {rounds}  ·  Everyone is ready to dive")
            return message.fill(
                round=view.rounds_done if self._unwatched else ROUNDS, rounds=ROUNDS
            )
        if view.over and not view.winners:
            return scoring.GIVEN_UP
        if view.over:
            return wording.TIME_TO_COUNT
        return wording.still_to_pick(view)

    def controls(self) -> QWidget | None:
        if self.round_show.moment:
            return self.round_show
        if (self._unwatched or self._last_round) and not self.why_stopped():
            return self.countdown
        return None if self.latest.seat is None or self.latest.over else self.picker.page

    def refresh_frame(self) -> None:
        counts = self._under_way and not (self._covered or self.round_show.by_hand)
        self.countdown.run(
            counts and self.controls() is self.countdown, last_round=not self._unwatched
        )
        super().refresh_frame()

    def outline(self) -> Outline:
        view, seat, moment = self.latest.view, self.latest.seat, self.round_show.moment
        if self.lagoon.picture is None:
            return Outline()
        resting = not (moment or self._unwatched)
        table = [moment.line] if moment else []
        table += outline.table_lines(self.lagoon.picture, view, resting)
        hand = outline.hand_lines(view, seat) if resting and seat is not None else []
        return Outline(table, hand, self._offers())

    def narrate(self, update: Update[View, Event]) -> Sequence[Text]:
        """Only a pick: a dive is told moment by moment, once everybody is watching."""
        first = update.history[-1][0]
        told = isinstance(first, Picked) and not self.round_show.moment
        return [wording.describe(first, update.view.players)] if told else []

    def curtain_note(self, seat: int) -> Message:
        view = self.latest.view
        if view.seats[seat].ready:
            return translate("miaui", "Your diver is picked, but you may look at your basket.")
        if any(one.peeker == seat for space in view.lagoon for one in space):
            return translate("miaui", "Your Lantern has a face-down fish to show you.")
        return translate("miaui", "Pick in any order: tap your cat to go next.")

    def handle_key(self, event: QKeyEvent) -> bool:
        key, page = keyboard.key_of(event), self.controls()
        if page is self.picker.page and self.picker.hand.handle_key(key):
            return True
        if event.isAutoRepeat() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if page is self.round_show and self.round_show.handle_key(key):
            return True
        if isinstance(page, Prompt) and key in CONFIRM_KEYS:
            page.button.click()
        elif key == Qt.Key.Key_H and page is self.picker.page:
            self.picker.hint.click()
        elif key == Qt.Key.Key_R:
            self.again_tool.click()
        elif key == Qt.Key.Key_L:
            self.log_tool.click()
        elif key == Qt.Key.Key_B:
            self.open_next_basket()
        else:
            return False
        return True

    def open_next_basket(self) -> None:
        seat = -1 if self._tray is None else self._tray
        self._open_basket((seat + 1) % len(self.engine.seats))

    def set_covered(self, covered: bool) -> None:
        self.round_show.hold(covered and not self.engine.phones)
        super().set_covered(covered)
        self.refresh_frame()

    def leave(self) -> None:
        self.round_show.stop()
        self.countdown.timer.stop()
        super().leave()

    def play_show(self, first: Callable[[Moment], bool] = bool) -> None:
        """Act out the last dive, from the moment for which `first` holds."""
        self._watched = len(self._rounds)
        if self.live:
            self.guard.arm()
        moments = DiveMoments(self._rounds[-1], self.latest.view).moments
        self.round_show.play(list(dropwhile(lambda moment: not first(moment), moments)))

    def open_log(self) -> None:
        self.shell.show_sheet(log_sheet(self._rounds, self.latest.view, self.engine.seats))

    def why_no_log(self) -> Message | None:
        return self._why_no_dive()

    def wait_for_show(self, showing: bool) -> None:
        """Keep the next round from cutting in."""
        if self.live:
            self.live.computers.hold("show", showing)

    @property
    def _unwatched(self) -> bool:
        return self._watched < self.latest.view.rounds_done

    @property
    def _last_round(self) -> bool:
        """Whether people here have only their last divers to send, which needs no curtain."""
        waiting = bool(self.latest.to_move & self.engine.at_computer)
        return self.has_curtain and self.latest.view.round == ROUNDS and waiting

    def _offers(self) -> list[Offer]:
        page = self.controls()
        if page is self.round_show:
            return self.round_show.offers()
        if page is self.countdown:
            return [Offer(self.countdown.button.label, self._dive)]
        return self.picker.offers(self.latest.moves) if page is self.picker.page else []

    def _dive(self) -> None:
        if self.live and self._unwatched:
            self.live.room.mark_watched()
        elif self.live:
            self.live.play_forced_moves()

    def _repeat(self) -> None:
        self.close_curtain()
        self.play_show()

    def _act(self) -> None:
        moment = self.round_show.moment
        if self.live and not moment:
            self.guard.arm()
        self._redraw(self.round_show.movement)
        self.refresh_frame()
        if moment is None and self.lagoon.picture:
            lagoon = outline.lagoon_lines(self.lagoon.picture, self.engine.players)
            announce(self, self.status(), *lagoon)
        elif moment and moment.line != self._told:
            announce(self, moment.line)
        self._told = moment and moment.line
        if self.live and self.latest.over and not moment and not self.round_show.by_hand:
            self.finish()

    def _touch(self, seat: int, on_cat: bool) -> None:
        if on_cat:
            self.lagoon.beach.spots[seat].greet()
        if on_cat and self.has_curtain and self.latest.seat is None:
            self.call(seat)
        else:
            self._open_basket(seat)

    def _open_basket(self, seat: int) -> None:
        """Lay out one open basket large; or, asked again, go back to what was there."""
        if sees_pile(self.latest.viewer, seat, self.latest.view.options):
            self._tray = self.latest.seat if seat == self._tray else seat
            self._redraw(0)

    def _redraw(self, milliseconds: int) -> None:
        view, seat, moment = self.latest.view, self.latest.seat, self.round_show.moment
        if moment or self._unwatched:
            picture = moment.picture if moment else DiveMoments(self._rounds[-1], view).opening
            self.picker.hide()
            self.baskets.hide()
        else:
            picture = at_rest(view)
            self.baskets.show(view, self._tray, self.where)
            if seat is not None and not view.over:
                self.picker.show(view, seat, self.engine.seats[seat].color)
        trays = any(tray.isVisible() for tray in self.baskets.trays)
        self.lagoon.show(picture, self.where, milliseconds, trays)
        self._refresh_tools()
        self.wait_for_show(moment is not None)

    def _refresh_tools(self) -> None:
        self.again_tool.set_reason(self._why_no_dive())
        self.log_tool.set_reason(self.why_no_log())

    def _why_no_dive(self) -> Message | None:
        if self._unwatched:
            return translate("miaui", "Watch this round’s dive first.")
        return None if self._rounds else translate("miaui", "Nobody has dived yet.")

    def _paint_scenery(self, painter: QPainter, whole: QRectF) -> None:
        faces.paint_scenery(painter, whole, self.where.area)
