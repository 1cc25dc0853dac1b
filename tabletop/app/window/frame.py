"""The one window: it holds the current screen and the dialogs over it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenuBar, QToolTip, QWidget
from shiboken6 import isValid

from tabletop.app.window.resize_preview import ResizePreview
from tabletop.core import memory
from tabletop.core.messages import Message, translate
from tabletop.ui.access.tooltips import Tooltips
from tabletop.ui.graphics import picture_cache
from tabletop.ui.graphics.warm_up import PressWatcher
from tabletop.ui.theme import theme
from tabletop.ui.widgets.keyboard import ShortcutFallback
from tabletop.ui.widgets.pointer import PointerTracker
from tabletop.ui.widgets.screen import Screen
from tabletop.ui.widgets.sheet import Sheet, notice

_ONCE_PAINTED = 50
"""Milliseconds after which a new screen has been painted."""


class Frame(QWidget):
    changed = Signal()
    """Another screen is shown, or a dialog opened or closed."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tabletop")
        self.menu_bar = QMenuBar(self)
        self.explainer = Tooltips(self)
        self._pointer = PointerTracker(self)
        self._shortcuts = ShortcutFallback(self.menu_bar)
        self._presses = PressWatcher(self)
        self._limit: QSize | None = None
        self._screen = Screen()
        self._screen.setParent(self)
        self._sheets: list[tuple[Sheet, QWidget | None]] = []
        self._told: set[Message] = set()
        self._may_leave = False
        self.resize_preview = ResizePreview(self)
        self.resize_preview.rested.connect(self._fit)
        self._restyle()
        theme.scale.changed.connect(self._restyle)

    @property
    def current(self) -> Screen:
        return self._screen

    @property
    def sheets(self) -> list[Sheet]:
        """The open dialogs, the top one last."""
        return [sheet for sheet, _ in self._sheets]

    def explain_next(self) -> None:
        self.explainer.step(self._screen)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def limit_to(self, room: QSize) -> None:
        """Never insist on more than this size. Below the usual smallest, all is scaled down."""
        self._limit = room
        self._set_minimum()

    def show_screen(self, screen: Screen) -> None:
        if not self._free_to(lambda: self.show_screen(screen)):
            return
        old, self._screen = self._screen, screen
        old.leave()
        screen.setParent(self)
        screen.setGeometry(self._room())
        screen.show()
        old.hide()
        old.deleteLater()
        QTimer.singleShot(_ONCE_PAINTED, self, memory.give_back_holes)
        screen.enter()
        if self._sheets:
            screen.lower()
            screen.set_covered(True)
            self._sheets[-1][0].first_focus.setFocus()
        self._announce_change()

    def show_sheet(self, sheet: Sheet) -> None:
        self._screen.interrupt()
        self._screen.set_covered(True)
        self._sheets.append((sheet, self.focusWidget()))
        sheet.closed.connect(self._sheet_closed)
        sheet.setParent(self)
        sheet.setGeometry(self._room())
        sheet.show()
        sheet.fit()
        sheet.first_focus.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self._announce_change()

    def tell(self, message: Message) -> None:
        """Report trouble once whatever is under way has finished, and not twice at a time."""

        def show() -> None:
            sheet = notice(translate("window", "Something went wrong"), message)
            sheet.closed.connect(lambda: self._told.discard(message))
            self.show_sheet(sheet)

        if message not in self._told:
            self._told.add(message)
            QTimer.singleShot(0, self, show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        before = event.oldSize()
        if (
            event.spontaneous()
            and before.isValid()
            and self.resize_preview.is_drag(event.size() - before)
        ):
            if self.resize_preview.isHidden():
                self._screen.interrupt()  # So the picture holds no secret and hides no clock.
                self.resize_preview.begin(self._picture(before))
            self.resize_preview.setGeometry(self.rect())
        elif self.resize_preview.isHidden():
            self._fit()
        else:
            self.resize_preview.end()

    def showEvent(self, event: QShowEvent) -> None:
        for watcher in (self.explainer, self._pointer, self._shortcuts, self._presses):
            watcher.watch(self.windowHandle())

    def changeEvent(self, event: QEvent) -> None:
        away = self.isMinimized() or not self.isActiveWindow()
        if away and event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._screen.lose_focus()
        if event.type() == QEvent.Type.WindowStateChange:
            self._arrange()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._free_to(self.close):
            self._screen.leave()
        else:
            event.ignore()

    def _free_to(self, leave: Callable[[], object]) -> bool:
        """Whether the screen may go now. If it asks first, `leave` is called on a yes."""
        return self._may_leave or self._screen.before_leaving(lambda: self._leave_anyway(leave))

    def _leave_anyway(self, leave: Callable[[], object]) -> None:
        before, self._may_leave = self._may_leave, True
        try:
            leave()
        finally:
            self._may_leave = before

    def _sheet_closed(self) -> None:
        closed = [before for sheet, before in self._sheets if sheet.isHidden()]
        self._sheets = [entry for entry in self._sheets if not entry[0].isHidden()]
        top = self._sheets[-1][0] if self._sheets else self._screen
        if not self._sheets:
            self._screen.set_covered(False)
        before = closed[0]
        if before and isValid(before) and before.isVisible() and top.isAncestorOf(before):
            before.setFocus()
        else:
            top.setFocus()
        self._announce_change()

    def _announce_change(self) -> None:
        self.explainer.put_away()
        self.resize_preview.end()
        self.changed.emit()

    def _room(self) -> QRect:
        """What the menu bar leaves. On macOS it is not in the window."""
        away = self.menu_bar.isNativeMenuBar() or self.isFullScreen()
        return self.rect().adjusted(0, 0 if away else theme.text(1.5), 0, 0)

    def _picture(self, size: QSize) -> QPixmap:
        """What the window holds, at the size for which it is laid out."""
        picture = QPixmap(size * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(theme.NIGHT)
        for part in (self.menu_bar, self._screen, *self.sheets):
            if part.isVisible():
                part.render(picture, part.pos(), renderFlags=QWidget.RenderFlag.DrawChildren)
        return picture

    def _fit(self) -> None:
        picture_cache.fit_window(self.width() * self.height() * self.devicePixelRatioF() ** 2)
        theme.scale.fit(self.size())
        self._arrange()

    def _arrange(self) -> None:
        room = self._room()
        self.menu_bar.setGeometry(0, 0, room.width(), room.top())
        for widget in (self._screen, *self.sheets):
            widget.setGeometry(room)

    def _restyle(self) -> None:
        QToolTip.setFont(theme.font(theme.text()))
        self.ensurePolished()  # Or Qt goes on using the sheet that it parsed before.
        self.setStyleSheet(theme.style_sheet())
        self._set_minimum()
        if self.isVisible():
            theme.scale.fit(self.size())  # The text size counts too, where the screen is small.
        self._arrange()

    def _set_minimum(self) -> None:
        smallest = theme.smallest_window()
        self.setMinimumSize(smallest if self._limit is None else smallest.boundedTo(self._limit))
