"""The Hanabi table: joins the board, the log and the controls to a game or a replay."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tabletop.core.messages import translate
from tabletop.engine.source import Cause, Sight, Source
from tabletop.games.hanabi import wording
from tabletop.games.hanabi.scene import journal, keys
from tabletop.games.hanabi.scene.aids import Aids
from tabletop.games.hanabi.scene.board import Board
from tabletop.games.hanabi.scene.choice import Picked, blind_card
from tabletop.games.hanabi.scene.controls import Controls
from tabletop.games.hanabi.scene.player import Player
from tabletop.games.hanabi.scene.reference import reference_card
from tabletop.games.hanabi.state import CLUE_TOKENS, Discard, Event, Play
from tabletop.games.hanabi.view import View
from tabletop.kit.layout import column
from tabletop.kit.log import LogView
from tabletop.kit.shell import Shell
from tabletop.kit.table import TableScreen
from tabletop.kit.table_menu import tool
from tabletop.kit.text import Text
from tabletop.kit.widgets import Panel

NIGHT = "art/hanabi/night"


class HanabiTable(TableScreen[View, Event]):
    def __init__(self, shell: Shell, source: Source) -> None:
        super().__init__(shell, source, NIGHT, dim=0.2)
        view = self.sight.view
        self.aids = Aids.load(shell.settings)
        self.board = Board(self.stage, source.seats, view)
        self.log = LogView()
        self.log.picked.connect(self._light)
        self._lit: frozenset[int] = frozenset()
        self._journal = Panel(column(self.log, margin=0.4), 0.84)
        self._journal.setParent(self)
        self.tools.add(
            tool(translate("hanabi", "Reference card"), self.show_reference, "card", "F2")
        )
        self.board.centre.discards.clicked.connect(self.show_reference)
        self.player = Player(self.engine, self.aids) if self.engine else None
        if self.player:
            self._connect(self.player)

    def enter(self) -> None:
        super().enter()
        if not self.sight.history:
            self.board.deal()

    def present(self, sight: Sight[View, Event]) -> None:
        self.aids = Aids.load(self.shell.settings)
        if self.player:
            self.player.aids = self.aids
            self.player.see(sight.view)
            if self.player.noting is None:
                self.dock.note.setText("")
        if sight.cause is not Cause.ASIDE:
            self._lit = frozenset()
            self.log.clearSelection()
            self.log.scrollToTop()
            self.board.let_go()
        if sight.cause is Cause.MOVE:
            self.board.act_out(sight.history[-1])
        elif sight.cause is Cause.JUMP:
            self.board.stop()
        self.log.show_entries(journal.entries(sight, self.aids.full_log, {}))
        self._show(animate=sight.cause in (Cause.MOVE, Cause.ASIDE))

    def lay_out(self, area: QRectF) -> None:
        self.board.stop()
        self.board.lay_out(area)
        self._journal.setGeometry(self.board.plan.journal.toRect())
        self._show(animate=False)

    def controls(self) -> QWidget | None:
        return self.dock if self._acting else None

    def status(self) -> Text:
        view = self.sight.view
        if view.ending:
            return wording.ENDINGS[view.ending]
        if view.clues == 0:
            text = translate("hanabi", "{name}’s turn: play or discard a card")
        elif view.clues == CLUE_TOKENS:
            text = translate("hanabi", "{name}’s turn: give a clue or play a card")
        else:
            text = translate("hanabi", "{name}’s turn: give a clue, play or discard")
        return text.fill(name=view.players[view.seat])

    def curtain_note(self, seat: int) -> Text:
        view = self.sight.view
        if seat != view.seat:
            return translate("hanabi", "A private look, out of turn.")
        if not self.sight.history:
            return translate(
                "hanabi", "No passing, no advice, and not a word about any hand, except by a clue."
            )
        return wording.describe(self.sight.history[-1][0], view.players)

    def close_curtain(self) -> None:
        if self.player:
            self.player.end_note()
        super().close_curtain()

    def leave(self) -> None:
        self.close_curtain()
        super().leave()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_F2:
            self.show_reference()
            return True
        player = self._acting
        return bool(player and keys.handle(player, event))

    def show_reference(self) -> None:
        self.close_curtain()
        self.shell.show_sheet(reference_card(self.sight.view))

    @property
    def _acting(self) -> Player | None:
        """The player, while someone is behind the curtain of a game that goes on."""
        return self.player if self.sight.seat is not None and not self.sight.over else None

    def _connect(self, player: Player) -> None:
        self.dock = Controls(player, self.sight.view.options.colors)
        self.dock.setParent(self)
        self.dock.hide()
        self.dock.note.textEdited.connect(partial(setattr, player, "draft"))
        player.changed.connect(self._player_changed)
        player.note_begun.connect(self._begin_note)
        for card, piece in enumerate(self.board.cards):
            piece.clicked.connect(partial(player.pick_card, card))
            piece.dragged.connect(partial(self._drag, card))
            piece.dropped.connect(partial(self._drop, card))
        for seat, mat in enumerate(self.board.mats):
            mat.set_clickable(True)
            mat.clicked.connect(partial(self._press_mat, seat))
        self.board.centre.deck.clicked.connect(self._press_deck)

    def _show(self, animate: bool) -> None:
        view, player = self.sight.view, self._acting
        picked = player.picked if player else Picked()
        self.board.show(view, self.aids, replace(picked, lit=self._lit), animate)
        for card, piece in enumerate(self.board.cards):
            found = view.find(card) if player else None
            piece.set_clickable(found is not None)
            piece.draggable = found is not None and found[0] == view.viewer
        if player:
            if self.dock.note.hasFocus() and player.noting is None:
                self.setFocus()
            self.dock.refresh()

    def _player_changed(self) -> None:
        self._lit = frozenset()
        self.log.clearSelection()
        self._show(animate=True)

    def _light(self, cards: tuple[int, ...]) -> None:
        if self.aids.log_highlight:
            if self.player:
                self.player.picked = Picked()
            self._lit = frozenset(cards)
            self._show(animate=True)

    def _begin_note(self, note: str) -> None:
        self.dock.note.setText(note)
        self.dock.note.setFocus()

    def _press_mat(self, seat: int) -> None:
        if player := self._acting:
            player.pick(Picked() if seat == player.seat else Picked(seat))
        elif self.has_curtain:
            self.call(seat)

    def _press_deck(self) -> None:
        if (player := self._acting) and (card := blind_card(player.view)) is not None:
            player.pick_card(card)

    def _drag(self, card: int, point: QPointF) -> None:
        if player := self._acting:
            if player.picked.card != card or not self.board.play_zone.isVisible():
                player.pick_card(card)
            self.board.show_zones(point)

    def _drop(self, card: int, point: QPointF) -> None:
        self.board.hide_zones()
        if player := self._acting:
            hand = self.board.plan.hands[player.seat]
            if self.board.play_zone.place.contains(point):
                player.attempt(Play(card))
            elif self.board.discard_zone.place.contains(point):
                player.attempt(Discard(card))
            elif hand.mat.contains(point):
                player.move_to_slot(
                    card, hand.slot_at(point.x(), len(player.view.hands[player.seat]))
                )
        self._show(animate=True)
