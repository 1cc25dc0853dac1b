"""What must hold of the window after any input whatever."""

from typing import Any, cast

from PySide6.QtWidgets import QApplication, QMenu

from tabletop.app.window.main_window import Window
from tabletop.core.rules import Audience
from tabletop.games import registry
from tabletop.games.hanabi.desktop.table.screen import HanabiTable
from tabletop.games.market.desktop.table.screen import MarketTable
from tabletop.games.miaui.desktop.pieces.hand import HAND_CARD
from tabletop.games.skyrockets.desktop.table.screen import SkyrocketsTable
from tabletop.storage import saves
from tabletop.ui.engine.live import LiveEngine
from tabletop.ui.graphics.card import CardPiece
from tabletop.ui.table.screen import TableScreen


def check_screen(window: Window) -> None:
    """No stray window, nobody's view but the right one, and no piece that shows more than it."""
    for other in QApplication.topLevelWidgets():
        popup = isinstance(other, QMenu) or other.inherits("QTipLabel")
        assert other is window or popup or not other.isVisible(), f"a stray {other}"
    table = window.current
    if not isinstance(table, TableScreen) or table.live is None or table.latest.over:
        return
    engine, update = table.live, table.latest
    assert update.viewer == engine.viewer, "the table lags behind the curtain"
    assert update.viewer in (engine.resting_viewer, *engine.people), "a viewer who may not look"
    if (
        table.has_curtain
        and not table.in_lesson
        and (window.sheets or QApplication.activePopupWidget())
    ):
        assert update.viewer is Audience.PUBLIC, "a private view behind a dialog"
    if engine.has_secrets:
        _check_pieces(table)


def check_saved(window: Window) -> None:
    """The game on the table is on disk, and is legal from its first move to its last."""
    table = window.current
    if not isinstance(table, TableScreen) or table.in_lesson or table.latest.over:
        return
    engine: LiveEngine | None = table.live
    if engine and engine.length > engine.seated_since:
        # Any row counts: a game from a file is kept as an import until its first change.
        database = window.database
        stored = [game.record() for game in saves.load(database, saves.ids(database))]
        same = (engine.game.name, engine.players, engine.length)
        matches = [registry.start(r) for r in stored if (r.game, r.players, len(r.moves)) == same]
        shown = engine.earlier(engine.length).view
        views = [match.rules.view(match.state, engine.viewer) for match in matches]
        assert matches, "the game that is shown is not saved"
        assert shown in views, "the game that is shown differs from the one saved"


def _check_pieces(table: TableScreen[Any, Any]) -> None:
    view = table.latest.view
    if isinstance(table, HanabiTable):
        for held in (held for hand in view.hands for held in hand if held.face is None):
            assert table.board.cards[held.card].look.face is None, "a hidden card is face up"
    elif isinstance(table, SkyrocketsTable):
        for holder, hand in enumerate(view.hands):
            for slot, pile in enumerate(hand):
                piece = table.board.hands.piece_at(holder, slot)
                if piece and pile and pile[0].card is None:
                    assert piece.look.card is None, "a hidden card is face up"
    elif isinstance(table, MarketTable):
        for spot, fish in table.scene.cards.pieces.items():
            place, seat, *_ = cast(tuple[object, ...], spot)
            hidden = place in ("ice", "paws") and seat != view.viewer
            assert not (hidden and fish.look.card), "a hidden card is face up"
    elif table.latest.seat is None:
        cards = [item for item in table.stage.items() if isinstance(item, CardPiece)]
        divers = [card for card in cards if card.style is HAND_CARD]
        assert not any(card.isVisible() for card in divers), "a hand lies on the public table"
