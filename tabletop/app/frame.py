"""The one window: it holds the current screen and the dialogs over it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget
from shiboken6 import isValid

from tabletop.core.messages import Message, translate
from tabletop.kit import theme
from tabletop.kit.screen import Screen
from tabletop.kit.sheet import Sheet, notice


class Frame(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tabletop")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self._screen = Screen()
        self._screen.setParent(self)
        self._sheets: list[tuple[Sheet, QWidget | None]] = []
        self._told: set[Message] = set()
        self._may_leave = False
        self._restyle()
        theme.scale.changed.connect(self._restyle)

    @property
    def current(self) -> Screen:
        return self._screen

    def comfortable_size(self) -> QSize:
        room = self.screen().availableSize() * 0.86
        fitted = QSize(16, 9).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        return fitted.expandedTo(self.minimumSize())

    def show_screen(self, screen: Screen) -> None:
        if not self._may_leave and not self._screen.before_leaving(
            lambda: self._leave_anyway(lambda: self.show_screen(screen))
        ):
            return
        old, self._screen = self._screen, screen
        old.leave()
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.show()
        old.hide()
        old.deleteLater()
        screen.enter()
        if self._sheets:
            screen.lower()
            screen.set_covered(True)
            self._sheets[-1][0].first_focus.setFocus()

    def show_sheet(self, sheet: Sheet) -> None:
        self._screen.interrupt()
        self._screen.set_covered(True)
        self._sheets.append((sheet, self.focusWidget()))
        sheet.closed.connect(self._sheet_closed)
        sheet.setParent(self)
        sheet.setGeometry(self.rect())
        sheet.show()
        sheet.fit()
        sheet.first_focus.setFocus(Qt.FocusReason.TabFocusReason)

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
        theme.scale.fit(self.size())
        for widget in (self._screen, *(sheet for sheet, _ in self._sheets)):
            widget.setGeometry(self.rect())

    def changeEvent(self, event: QEvent) -> None:
        away = self.isMinimized() or not self.isActiveWindow()
        if away and event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._screen.interrupt()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_leave or self._screen.before_leaving(lambda: self._leave_anyway(self.close)):
            self._screen.leave()
        else:
            event.ignore()

    def _leave_anyway(self, leave: Callable[[], object]) -> None:
        self._may_leave = True
        leave()
        self._may_leave = False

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

    def _restyle(self) -> None:
        QToolTip.setFont(theme.font(theme.em()))
        self.setStyleSheet(theme.style_sheet())
