"""The Hanabi table: joins the board, the log and the controls to a game or a replay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tabletop.core.fields import Json
from tabletop.core.messages import translate
from tabletop.core.record import Record
from tabletop.games.hanabi.bots.reasons import believed_hand
from tabletop.games.hanabi.desktop.help import partner_page
from tabletop.games.hanabi.desktop.help.reference import reference_card
from tabletop.games.hanabi.desktop.help.special_card import SpecialCard
from tabletop.games.hanabi.desktop.pieces.layout import SOFA_LETTERING, Side
from tabletop.games.hanabi.desktop.review.panel import HanabiReview
from tabletop.games.hanabi.desktop.review.trial_bar import TRY, TrialBar
from tabletop.games.hanabi.desktop.table import keys, outline
from tabletop.games.hanabi.desktop.table.board import Board
from tabletop.games.hanabi.desktop.table.bot_reasons import BotReasons
from tabletop.games.hanabi.desktop.table.controls import Controls
from tabletop.games.hanabi.desktop.table.gestures import Gestures
from tabletop.games.hanabi.desktop.table.turn_input import TurnInput
from tabletop.games.hanabi.display import looks, partner_text, status
from tabletop.games.hanabi.display.aids import Aids
from tabletop.games.hanabi.display.selection import Picked
from tabletop.games.hanabi.model import notation
from tabletop.games.hanabi.model.state import Event
from tabletop.games.hanabi.model.view import View
from tabletop.games.hanabi.words import log_pages, wording
from tabletop.games.hanabi.words.outline import expert_figures
from tabletop.room.update import Cause, Update
from tabletop.ui.access.outline import Outline, announce
from tabletop.ui.engine.base import Engine
from tabletop.ui.engine.live import LiveEngine
from tabletop.ui.engine.replay import ReplayEngine
from tabletop.ui.replay.bar import ReplayBar
from tabletop.ui.replay.review import ReviewPanel
from tabletop.ui.setup.pace import computer_pace
from tabletop.ui.shell import Shell
from tabletop.ui.table.menu import tool
from tabletop.ui.table.screen import TableScreen
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import Text, say
from tabletop.ui.widgets import keyboard
from tabletop.ui.widgets.basic import Label
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.log import LogPanel

NIGHT = "art/hanabi/night"
_TICK = 200
"""Milliseconds between readings of the players' clocks."""


class HanabiTable(TableScreen[View, Event]):
    offers_what_if = offers_review = True

    def __init__(self, shell: Shell, engine: Engine) -> None:
        super().__init__(shell, engine, NIGHT, dim=0.04)
        view = self.latest.view
        self.aids = Aids.load(shell.settings)
        self.board = Board(self.stage, engine.seats, view)
        lettering = SOFA_LETTERING if self.big_screen and not theme.large_text() else 1
        self._log_panel = LogPanel(self, engine.seats, lettering)
        self.special = SpecialCard(view.options, lettering, partial(shell.show_rules, engine.game))
        self.special.setParent(self)
        for panel in (self._log_panel, self.special):
            panel.stackUnder(self.lists)
        self.log = self._log_panel.view
        self.log.picked.connect(self._light)
        if not self.live:
            self.log.jumped.connect(self.seek_review_point)
        self._lit: frozenset[int] = frozenset()
        self._listed: object = None
        """What a replay's log was last built from. It does not change from move to move."""
        self.bot_reasons = BotReasons(engine)
        self.bot_reasons.arrived.connect(self._show_reasons)
        self._numbers = Label("", 0.9, color=theme.MUTED)
        self._numbers.setWordWrap(False)
        self.tools.add(self._numbers)
        self.tools.add(
            tool(translate("hanabi", "Reference card"), self.show_reference, "card", "F2")
        )
        if self.board.with_partner:
            self.tools.add(tool(partner_text.TITLE, self.show_partner_page, "computer", "F4"))
        self.board.centre.discards.clicked.connect(self.show_reference)
        self.player = TurnInput(self.live, self.aids) if self.live else None
        if self.live and self.player:
            self._connect(self.live, self.player)
        self.replay = engine if isinstance(engine, ReplayEngine) else None
        if self.replay:
            self._offer_trials(self.replay)
        self._go_on = Button(translate("table", "Go on"), self._resume, "play", Tone.MAIN, 2)
        self._go_on.setParent(self)
        self._go_on.hide()
        ticks = QTimer(self)
        ticks.timeout.connect(self._show_clocks)
        if self.live and view.banks:
            ticks.start(_TICK)

    def enter(self) -> None:
        super().enter()
        if not self.latest.history:
            self.board.deal()

    def present(self, update: Update[View, Event]) -> None:
        self.aids = Aids.load(self.shell.settings)
        self.bot_reasons.forget_undone()
        if self.live and self.player:
            self.live.computers.pace = computer_pace(self.shell.settings)
            self._pause.setChecked(update.paused)
            self._look_back.setVisible(self._acting is not None and self.aids.full_log)
            self.player.aids = self.aids
            self.player.see(update.view, update.moves)
            if self.player.noting is None:
                self.dock.note.setText("")
        if self.replay:
            self._present_replay(self.replay, update)
        if update.cause is not Cause.ASIDE:
            self._lit = frozenset()
            self.log.clearSelection()
            self.board.let_go()
        if update.cause is not Cause.ASIDE and self.live:
            self.log.scrollToTop()
        if update.cause is Cause.MOVE:
            self.board.act_out(update.history[-1])
        elif update.cause is Cause.JUMP:
            self.board.stop()
        self._show_log()
        self._show(animate=update.cause in (Cause.MOVE, Cause.ASIDE))

    def lay_out(self, area: QRectF) -> None:
        wide = theme.large_text() or self.in_lesson
        sides = (Side.WIDE, Side.WIDEST) if wide else (Side.NARROW, Side.WIDE)
        self.board.stop()
        self.board.lay_out(area, sides[self.review is not None], self.big_screen)
        self._go_on.adjustSize()
        middle = self.board.plan.sky.center().toPoint()
        self._go_on.move(middle - self._go_on.rect().center())
        self._log_panel.setVisible(self.review is None)
        self.special.setVisible(self.review is None and bool(self.special.words))
        side = self.board.plan.log
        self._log_panel.shrink_into(self.special.take_top_of(side) if self.special.words else side)
        if self.review:
            self.review.setGeometry(self.board.plan.log.toRect())
        elif self.replay_bar:
            self.log.follow(self.engine.position)
        self._show(animate=False)

    def dock_height(self) -> int:
        return 0 if self.big_screen else super().dock_height()

    def rule_options(self) -> Json:
        return notation.write_options(self.latest.view.options)

    def show_presence(self) -> None:
        self._show(animate=True)

    def controls(self) -> QWidget | None:
        if self._looking_back:
            return self._past_bar
        if self._trying:
            return self.trial
        return self.dock if self._acting else None

    def make_review(self, record: Record) -> ReviewPanel:
        return HanabiReview(record, self.engine.seats)

    def status(self) -> Text:
        view = self.latest.view
        if self._looking_back and not view.ending:
            return status.LOOKING_BACK.fill(name=view.players[view.seat])
        if self.live and self._pause.isChecked() and not view.ending:
            text = translate("hanabi", "Paused before {name}’s turn")
            return text.fill(name=view.players[view.seat])
        if self.board.believed and isinstance(view.viewer, int):
            text = translate("hanabi", "{turn}  ·  The cards show what {name} took them to be")
            return text.fill(turn=status.whose_turn(view), name=view.players[view.viewer])
        return status.whose_turn(view)

    def outline(self) -> Outline:
        log = self.log.log.lines[: self.engine.position + 1 if self.replay_bar else None]
        said = outline.outline(self.latest.view, self.aids, self.board.looks, log, self._acting)
        return Outline(said.table, said.hand, self.trial.offers()) if self._trying else said

    def narrate(self, update: Update[View, Event]) -> Sequence[Text]:
        return [
            wording.describe(event, update.view.players, update.view.variant)
            for event in update.history[-1]
        ]

    def curtain_note(self, seat: int) -> Text:
        view = self.latest.view
        if seat != view.seat:
            return translate("hanabi", "A private look, out of turn.")
        if not self.latest.history:
            return translate(
                "hanabi", "No passing, no advice, and not a word about any hand, except by a clue."
            )
        return wording.describe(self.latest.history[-1][0], view.players, view.variant)

    def close_curtain(self) -> None:
        if self.player:
            self.player.end_note()
        super().close_curtain()

    def leave(self) -> None:
        self.close_curtain()
        super().leave()

    def handle_key(self, event: QKeyEvent) -> bool:
        key = keyboard.key_of(event)
        if key == Qt.Key.Key_F2:
            self.show_reference()
            return True
        if key == Qt.Key.Key_F4:
            self.show_partner_page()
            return True
        if self._trying:
            return self.trial.handle_key(event)
        if self.replay and key == Qt.Key.Key_T and self._try.isVisible():
            self._try.click()
            return True
        if self.live and self._looking_back:
            if key in (Qt.Key.Key_L, Qt.Key.Key_Backspace, Qt.Key.Key_Return):
                self.live.look_back(False)
                return True
            return self._past_bar.handle_key(event)
        if self.live and self._pause.isVisible() and key == Qt.Key.Key_P:
            self._pause.click()
            return True
        player = self._acting
        if player and key == Qt.Key.Key_L and self._look_back.isVisible():
            self._look_back.click()
            return True
        return bool(player and keys.handle(player, event))

    def show_reference(self) -> None:
        self.close_curtain()
        self.shell.show_sheet(reference_card(self.latest.view))

    def show_partner_page(self) -> None:
        self.shell.show_sheet(partner_page.partner_page())

    @property
    def _looking_back(self) -> bool:
        return self.live is not None and self.live.looking_back

    @property
    def _trying(self) -> bool:
        return self.replay is not None and self.replay.trying_from is not None

    @property
    def _acting(self) -> TurnInput | None:
        """The player, while someone is behind the curtain of a game that goes on."""
        private = self.latest.seat is not None and not self.latest.over
        return self.player if private and not self._looking_back else None

    def _connect(self, engine: LiveEngine, player: TurnInput) -> None:
        self.dock = Controls(player, self.latest.view.variant)
        self.dock.note.textEdited.connect(partial(setattr, player, "draft"))
        player.changed.connect(self._player_changed)
        player.note_begun.connect(self._begin_note)
        self._gestures = Gestures(self.board, player, self.call)
        self._look_back = tool(
            translate("hanabi", "Look back"), self._begin_look_back, "clock", "L"
        )
        self.tools.add(self._look_back)
        self._pause = tool(translate("hanabi", "Pause"), self._toggle_pause, "pause", "P")
        self._pause.setCheckable(True)
        self.tools.add(self._pause)
        self._pause.setVisible(not engine.people)
        self._past_bar = ReplayBar(engine)
        back = translate("hanabi", "Back to the game")
        self._past_bar.extras.add(Button(back, partial(engine.look_back, False), "last", Tone.MAIN))
        for page in (self.dock, self._past_bar):
            page.setParent(self)
            page.hide()

    def _offer_trials(self, replay: ReplayEngine) -> None:
        self.trial = TrialBar(replay, self)
        self.trial.picked.connect(partial(self._show, animate=True))
        self._try = tool(TRY, replay.begin_trying, "branch", "T")
        self.tools.add(self._try)
        for card, piece in enumerate(self.board.cards):
            piece.clicked.connect(partial(self.trial.pick, card))

    def _present_replay(self, replay: ReplayEngine, update: Update[View, Event]) -> None:
        kind = None if update.seat is None else replay.seats[update.seat].bot
        self.board.believed = believed_hand(kind.name, update.view, update.history) if kind else {}
        self._try.setVisible(not (self._trying or update.over))
        for card, piece in enumerate(self.board.cards):
            piece.set_clickable(self._trying and update.view.find(card) is not None)
        if self._trying:
            with QSignalBlocker(self.trial):
                self.trial.pick(None)

    def _toggle_pause(self) -> None:
        if self.live:
            room = self.live.room
            (room.resume if room.paused else room.pause)()

    def _begin_look_back(self) -> None:
        if self.live and self.player:
            self.player.end_note()
            self.live.look_back(True)

    def _show(self, animate: bool) -> None:
        player = self._acting
        picked = player.picked if player else Picked(card=self.trial.card if self._trying else None)
        self.board.phones = {seat: seat in self.engine.connected for seat in self.engine.phones}
        self.board.show(self.latest.view, self.aids, replace(picked, lit=self._lit), animate)
        self._show_clocks()
        self._numbers.setVisible(self.aids.expert)
        if self.aids.expert:
            self._numbers.set_text("  ·  ".join(map(say, expert_figures(self.latest.view))))
        self._go_on.setVisible(bool(self.live and self.big_screen and self.live.room.paused))
        if self.player:
            self._gestures.set_active(player is not None)
        if player:
            if self.dock.note.hasFocus() and player.noting is None:
                self.setFocus()
            self.dock.refresh()
        elif self.player:
            self.dock.clear()

    def _show_clocks(self) -> None:
        clock = self.live.room.turn_clock if self.live and not self._looking_back else None
        self.board.show_clocks(clock.used if clock else 0)

    def _show_log(self) -> None:
        engine, numbers = self.engine, self.aids.expert
        reasons = {} if self.in_lesson or self._trying else self.bot_reasons.reasons(self.latest)
        if self.live:
            view, history, whole = self.latest.view, self.latest.history, self.aids.full_log
            self._log_panel.show_lines(
                log_pages.during_game(view, history, reasons, whole, numbers)
            )
            return
        if self._listed != (
            listed := (engine.viewer, len(reasons), numbers, self._trying and self.latest)
        ):
            self._listed = listed
            end = engine.earlier(engine.length)
            self._log_panel.show_lines(log_pages.in_replay(end.view, end.history, reasons, numbers))
        self.log.follow(engine.position)

    def _show_reasons(self) -> None:
        self._show_log()
        self.refresh_lists()

    def _player_changed(self) -> None:
        self._lit = frozenset()
        self.log.clearSelection()
        self._show(animate=True)
        self.refresh_lists()
        if player := self._acting:
            card = player.held and self.board.looks[player.held.card]
            owner = player.view.players[player.picked.seat or 0]
            about = looks.describe(card, owner) if card else ()
            announce(self, *about, *self.dock.words())

    def _light(self, cards: tuple[int, ...]) -> None:
        if self.aids.log_highlight:
            if self.player:
                self.player.picked = Picked()
            self._lit = frozenset(cards)
            self._show(animate=True)

    def _begin_note(self, note: str) -> None:
        self.dock.note.setText(note)
        self.dock.note.setFocus()
