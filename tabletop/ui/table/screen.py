"""The frame of every table: a stage, a bar above it and a dock below it."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.core.rules import Audience, Event, View
from tabletop.room.update import Cause, Failure, Update
from tabletop.ui.access.outline import Offer, Outline, OutlinePane, announce
from tabletop.ui.access.tooltips import hide_tooltip
from tabletop.ui.engine.base import Engine
from tabletop.ui.engine.live import LiveEngine
from tabletop.ui.engine.replay import ReplayEngine
from tabletop.ui.graphics import paint
from tabletop.ui.graphics.stage import Stage
from tabletop.ui.replay.bar import ReplayBar
from tabletop.ui.replay.review import ReviewPanel
from tabletop.ui.replay.tools import ReplayTools
from tabletop.ui.shell import Shell
from tabletop.ui.table.curtain import Curtain
from tabletop.ui.table.input_guard import InputGuard
from tabletop.ui.table.menu import TableMenu
from tabletop.ui.table.phone_seats import PhonesButton, SeatStrip, in_words
from tabletop.ui.theme import sound, theme
from tabletop.ui.theme.text import CENTER, Text, say
from tabletop.ui.widgets import keyboard
from tabletop.ui.widgets.basic import Drawing, Line, Painted
from tabletop.ui.widgets.buttons import CONFIRM_KEYS, Button, Tone
from tabletop.ui.widgets.layout import STRETCH, boxed, row
from tabletop.ui.widgets.screen import Screen

BAR, DOCK = 3.2, 6.4
"""Their heights, for `theme.room`."""
TO_FINALE = translate("table", "See the finale")
_GO_ON = translate("table", "Go on")


class _Strip(Painted):
    """A dark band with a line along one edge, in the colour of whoever is looking."""

    def __init__(self, line_on_top: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._line_on_top = line_on_top
        self.color = theme.RAISED

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        near, far = theme.mixed(theme.PANEL, self.color, 0.16), theme.NIGHT
        ends = (near, far) if self._line_on_top else (far, near)
        painter.fillRect(rect, paint.top_down(rect, *ends))
        y = 0 if self._line_on_top else rect.height() - 2
        painter.fillRect(QRectF(0, y, rect.width(), 2), self.color)


class TableScreen(Screen, Generic[View, Event]):
    """Shows a game or a replay, and looks after the curtain, undo and the way to the finale.

    A game's table fills in `present`, `lay_out` and `status`, and offers its `controls`.
    It is built anew whenever a seat changes hands, so the engine's seats never change under it.
    """

    finale_delay: int | None = 2600
    """Milliseconds from the last move to the finale; None to wait for the button."""

    is_table = True
    offers_what_if = False
    offers_review = False

    def __init__(
        self, shell: Shell, engine: Engine, backdrop: str | Drawing, dim: float = 0
    ) -> None:
        super().__init__()
        self.shell, self.engine = shell, engine
        engine.setParent(self)
        self.live = engine if isinstance(engine, LiveEngine) else None
        self.latest: Update[View, Event] = engine.current(Cause.JUMP)
        self.stage = Stage(backdrop, dim, self)
        self.menu = TableMenu(shell, engine)
        self.status_line = Line("", 1.2, theme.BOLD, align=CENTER)
        self.status_line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.stage.setAccessibleName(say(translate("table", "The table. F6 shows it as lists.")))
        self.tools = row(gap=0.1)
        """Room in the bar for a game's own buttons."""
        self._bar = _Strip(False, self)
        self._phones_button = PhonesButton(engine)
        self._phones_button.clicked.connect(lambda: shell.phones.manage())
        if engine.phones:
            self.menu.left.add(self._phones_button)
        parts = (self.menu.left, (self.status_line, 1), self.tools, self.menu.right)
        self._bar.setLayout(row(*parts, gap=0.1, margin=(0.4, 0)))
        self._dock = _Strip(True, self)
        self._pages = QStackedLayout(self._dock)
        self.curtain = Curtain(engine.seats, engine.at_computer, engine.game.characters)
        self.seat_strip = SeatStrip(engine)
        self.curtain.opened.connect(engine.look)
        self.curtain.called.connect(self.call)
        self.replay_bar = ReplayBar(engine) if isinstance(engine, ReplayEngine) else None
        self.review: ReviewPanel | None = None
        """Shown while the review is on; `lay_out` gives it a place, about 24 em wide."""
        self.replay_tools = ReplayTools(self, engine) if isinstance(engine, ReplayEngine) else None
        if self.replay_bar and self.replay_tools:
            self.replay_bar.extras.add(self.replay_tools)
        finale = Button(TO_FINALE, self.finish, "star", Tone.MAIN, 1.3)
        self._finale_page = boxed(row(STRETCH, finale, STRETCH))
        go_on = Button(_GO_ON, self._resume, "play", Tone.MAIN, 1.3)
        self._go_on_page = boxed(row(STRETCH, go_on, STRETCH))
        self._finale_timer = QTimer(self, singleShot=True)
        self._finale_timer.timeout.connect(self.finish)
        self._called: int | None = None
        self._covered = False
        self.in_lesson = False
        self.lists = OutlinePane(self)
        self.offers_undo = self.live is not None and self.live.room.undo_allowed
        self.guard = InputGuard(self)
        engine.changed.connect(self._changed)
        engine.presence_changed.connect(self._presence_changed)
        if self.live:
            self.live.trouble.connect(self._show_trouble, Qt.ConnectionType.QueuedConnection)

    # What a game's table fills in.

    def present(self, update: Update[View, Event]) -> None:
        """Show an update. Whatever it does not hold must be gone before this returns."""
        raise NotImplementedError

    def lay_out(self, area: QRectF) -> None:
        """Arrange the stage for the room between the bar and the dock."""
        raise NotImplementedError

    def status(self) -> Text:
        """Whose turn it is and what they can do."""
        raise NotImplementedError

    def controls(self) -> QWidget | None:
        """What the dock shows now in place of the curtain, the replay bar or the finale button."""
        raise NotImplementedError

    def make_review(self, record: Record) -> ReviewPanel:
        """For a table that `offers_review`. The frame ties the timeline to the count of moves."""
        raise NotImplementedError

    def outline(self) -> Outline:
        """The latest update in words, with the viewer's legal moves. The frame adds its steps."""
        return Outline()

    def narrate(self, update: Update[View, Event]) -> Sequence[Text]:
        """What a screen reader says of the move just made: the last of `update.history`."""
        return ()

    def curtain_note(self, seat: int) -> Text:
        """The small print on the curtain that calls a seat."""
        return ""

    def handle_key(self, event: QKeyEvent) -> bool:
        """Act on a key, before the frame does, and say whether it was used."""
        return False

    def show_presence(self) -> None:
        """`engine.connected` has changed."""

    def dock_height(self) -> int:
        """A `big_screen` that shows the seats and a pause on its stage may do without: 0."""
        return theme.room(DOCK)

    # The frame.

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect().adjusted(0, theme.room(BAR), 0, -self.dock_height()))

    @property
    def has_curtain(self) -> bool:
        public = self.live is not None and self.live.resting_viewer is Audience.PUBLIC
        return public and not self.big_screen

    @property
    def big_screen(self) -> bool:
        """Whether every person is on a phone, so that this screen is only watched."""
        return bool(self.engine.phones) and not self.engine.at_computer

    @property
    def waited_for(self) -> frozenset[int]:
        """The seats that must connect for the game to go on, or else those that are to move."""
        return (self.live and self.live.room.awaited) or self.latest.to_move

    def why_stopped(self) -> Message | None:
        """What the status line says in place of `status`, while a game with phones stands still."""
        if not (self.live and self.engine.phones):
            return None
        room = self.live.room
        if room.awaited:
            return room.why_waiting()
        return translate("table", "The game is paused.") if room.paused and not room.time else None

    def enter(self) -> None:
        super().enter()
        self.guard.watch(self.window().windowHandle())
        self.guard.arm()
        if not self.isVisible():  # Otherwise, being shown has just done this.
            self.lay_out(self.area)
        self._changed(self.latest)
        if self.live:
            self.live.room.begin()

    def leave(self) -> None:
        self._finale_timer.stop()
        if self.live:
            self.live.close()

    def before_leaving(self, leave: Callable[[], object]) -> bool:
        return self.menu.before_leaving(leave)

    def ask_undo(self) -> None:
        self.menu.undo.click()

    def show_lists(self, shown: bool) -> None:
        shown = shown and not self.in_lesson
        if shown == self.lists.isHidden():
            self.lists.cover(self.area)
            self.lists.setVisible(shown)
            self.refresh_lists()
            self._take_focus()

    def refresh_lists(self) -> None:
        """`refresh_frame` does this; call it too when only time has changed the outline."""
        if self.lists.isHidden():
            self.lists.clear()
            return
        own = self.outline()
        lines, moves = [self.why_stopped() or self.status(), *own.table], [*own.moves]
        lines += in_words(self.engine) if self.engine.phones else []
        moves += self._frame_offers()
        self.lists.show_outline(Outline(lines, own.hand, moves))

    def call(self, seat: int | None) -> None:
        """Have the curtain call this person; or, with None, whoever is to move."""
        if seat is None or seat in self.engine.at_computer:
            self._called = seat
            self.refresh_frame()

    def close_curtain(self) -> None:
        if self.live and self.has_curtain:
            self.live.look(Audience.PUBLIC)

    def interrupt(self) -> None:
        if not self.in_lesson:  # It has no secrets, and its next step may be behind the curtain.
            self.close_curtain()

    def lose_focus(self) -> None:
        if self.engine.phones:
            self.close_curtain()  # Nobody need be touching this computer, so play goes on.
        else:
            super().lose_focus()

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        self._say_who_looks()
        if self.live:
            self.live.computers.hold("dialog", covered and not self.engine.phones)
        if self.replay_bar and covered:
            self.replay_bar.pause()
        if not covered:
            self._changed(self.engine.current(Cause.ASIDE))
            self.curtain.avoid_pointer()
        if self.live and not covered:
            self.live.room.begin()  # Asks a computer player again, if it had failed.

    def review_point(self) -> float:
        """Where the replay stands on the review's timeline."""
        return self.engine.position

    def seek_review_point(self, point: float) -> None:
        if self.replay_bar:
            self.replay_bar.pause()
        self.engine.seek(round(point))

    def finish(self) -> None:
        if self.live and not self._covered and (record := self.live.finished_record()):
            self.shell.show_finale(record)

    def refresh_frame(self) -> None:
        """Bring the status line and the dock up to date."""
        update = self.latest
        away = self.engine.phones - self.engine.connected
        self.status_line.set_text(self.why_stopped() or self.status())
        self._phones_button.refresh(needed=bool(self.waited_for & away))
        self.menu.refresh()
        if self.replay_tools:
            self.replay_tools.refresh()
        page = self.controls() or self.replay_bar
        if page is None:
            page = self._finale_page if update.over else self._waiting_page()
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        if page is not self._pages.currentWidget():
            if self._dock.isAncestorOf(self.focusWidget() or self):
                self._take_focus()
            self._pages.setCurrentWidget(page)
        self.refresh_lists()
        seat = None if update.seat is None else self.engine.seats[update.seat]
        color = theme.SEAT_COLORS[seat.color] if seat else theme.RAISED
        for strip in (self._bar, self._dock):
            if strip.color != color:
                strip.color = color
                strip.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.setGeometry(self.area.toRect())
        self._bar.setGeometry(0, 0, self.width(), theme.room(BAR))
        self._dock.setGeometry(QRect(0, int(self.area.bottom()), self.width(), self.dock_height()))
        self._dock.setVisible(self.dock_height() > 0)
        self.lists.cover(self.area)
        self.lay_out(self.area)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.handle_key(event) or self._handle_frame_key(event)):
            event.ignore()

    def _handle_frame_key(self, event: QKeyEvent) -> bool:
        key, page = keyboard.key_of(event), self._pages.currentWidget()
        if self.replay_bar and self.replay_bar.handle_key(event):
            return True
        if event.isAutoRepeat():
            return False
        if key == Qt.Key.Key_F10:
            self.menu.open()
        elif key == Qt.Key.Key_Escape:
            self.close_curtain()
            self.call(None)
        elif key in CONFIRM_KEYS and page is self.curtain:
            self.curtain.open()
        elif key in CONFIRM_KEYS and page is self._finale_page:
            self.finish()
        elif key in CONFIRM_KEYS and page is self._go_on_page:
            self._resume()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9 and page is self.curtain:
            self.call(key - Qt.Key.Key_1)
        else:
            return False
        return True

    def _show_trouble(self, trouble: Failure) -> None:
        self.menu.show_trouble(trouble)

    def _take_focus(self) -> None:
        if not self._covered:
            (self if self.lists.isHidden() else self.lists.moves).setFocus()

    def _frame_offers(self) -> list[Offer]:
        page = self._pages.currentWidget()
        if page is self._finale_page:
            return [Offer(TO_FINALE, self.finish)]
        if page is self._go_on_page:
            return [Offer(_GO_ON, self._resume)]
        if page is self.curtain and self.curtain.seat is not None:
            return [Offer(self.curtain.button.label, self.curtain.open)]
        return []

    def _resume(self) -> None:
        if self.live:
            self.live.room.resume()

    def _say_who_looks(self) -> None:
        if self.live:
            self.live.room.set_looking(None if self._covered else self.latest.seat)

    def _presence_changed(self) -> None:
        self.show_presence()
        self.refresh_frame()

    def _waiting_page(self) -> QWidget:
        room = self.live.room if self.live and self.engine.phones else None
        if room and room.paused and not room.awaited:
            return self._go_on_page
        if self.big_screen or (room and room.awaited):
            self.seat_strip.show_waiting(self.waited_for)
            return self.seat_strip
        return self._prepare_curtain()

    def _prepare_curtain(self) -> Curtain:
        waiting = self.latest.to_move & self.engine.at_computer
        seat = self._called if self._called is not None else min(waiting, default=None)
        if seat is not None and self.has_curtain:
            self.curtain.call(seat, self.curtain_note(seat))
        else:
            seat = min(self.latest.to_move, default=0)
            thinking = translate("table", "{name} is thinking…")
            self.curtain.wait_for(seat, thinking.fill(name=self.engine.players[seat]))
        self.curtain.offer_looks(self.has_curtain)
        return self.curtain

    def _changed(self, update: Update[View, Event]) -> None:
        before, self.latest = self.latest, update
        if update.viewer != before.viewer:
            self._called = None
            self.guard.arm()
            hide_tooltip()
            self.lists.clear()
            if self.live:
                self._take_focus()
            if self.has_curtain and update.viewer is Audience.PUBLIC:
                QTimer.singleShot(0, self, lambda: sound.play("chime"))
        self._say_who_looks()
        self.present(update)
        self.refresh_frame()
        if update.cause is not Cause.ASIDE:
            told = self.narrate(update) if update.cause is Cause.MOVE else ()
            curtain = self._pages.currentWidget() is self.curtain
            announce(self, *told, self.curtain.title if curtain else self.status())
        if update.over and self.live and self.finale_delay is not None:
            self._finale_timer.start(self.finale_delay)
