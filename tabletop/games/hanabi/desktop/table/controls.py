"""The dock in a private view: what can be done with whatever is picked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tabletop.core.messages import translate
from tabletop.games.hanabi.desktop.table.keys import clue_key
from tabletop.games.hanabi.desktop.table.turn_input import TurnInput
from tabletop.games.hanabi.display import status
from tabletop.games.hanabi.display.looks import numerals_by_suit
from tabletop.games.hanabi.model.card_aids import Faces
from tabletop.games.hanabi.model.cards import Clue, Color
from tabletop.games.hanabi.model.state import Discard, Play
from tabletop.games.hanabi.model.variants.variant import Variant
from tabletop.games.hanabi.words import wording
from tabletop.games.hanabi.words.suit_looks import Named, chip, suit_looks
from tabletop.ui.graphics import art, firework_cards
from tabletop.ui.graphics.picture_cache import CachedDrawing
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, Text, draw_line, width_of
from tabletop.ui.widgets.basic import Field, Label, Line, Painted, Picture, portrait
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, boxed, column, row

_PICK_OWN = translate("hanabi", "First pick one of your own cards.")
_HIDE = translate("hanabi", "Hide the cards")
_PICK_CLUE = translate("hanabi", "Choose a colour or a number.")


class _CanBe(Painted):
    """Exactly what a card can be: each colour's symbol, then its numbers."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant
        self.can_be: Faces = frozenset()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.room(1.5))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        every = zip(
            suit_looks(self._variant), numerals_by_suit(self._variant, self.can_be), strict=True
        )
        left = {suit: numerals for suit, numerals in every if numerals}
        unit = min(
            theme.text(), rect.width() / (sum(len(t) * 0.62 + 1.9 for t in left.values()) or 1)
        )
        font, x = theme.font(unit, theme.BOLD), 0.0
        for suit, text in left.items():
            symbol = art.centered(QPointF(x + unit * 0.55, rect.center().y()), unit * 1.1)
            firework_cards.paint_symbol(painter, symbol, suit)
            place = QRectF(x + unit * 1.25, 0, width_of(text, font) + 1, rect.height())
            draw_line(painter, place, text, font, align=LEFT)
            x = place.right() + unit * 0.5


def _draw_clue(painter: QPainter, rect: QRectF, named: Named) -> None:
    if isinstance(named, str):
        firework_cards.paint_symbol(painter, rect, named)
    else:
        firework_cards.paint_numeral(painter, rect.center(), named, rect.height() * 0.95)


class Controls(QWidget):
    def __init__(self, player: TurnInput, variant: Variant) -> None:
        super().__init__()
        self._player = player
        self._portrait = Picture(portrait(0), 4)
        self._title = Line("", 1.2, theme.BLACK)
        self.remark = Label("", 0.92)
        self._can_be = _CanBe(variant)
        words = column(STRETCH, self._title, self._can_be, self.remark, STRETCH, gap=0)
        self._words = boxed(words)
        self._own, self._clue = self._own_actions(), self._clue_actions(variant)
        self.note = Field(
            translate("hanabi", "Note"), translate("hanabi", "Only you see this note")
        )
        self.note.returnPressed.connect(player.end_note)
        done = Button(translate("hanabi", "Done"), player.end_note, "check", Tone.MAIN, key="Enter")
        self._noting = boxed(row((self.note, 1), done))

        def small(text: Text, action: Callable[[], object], icon: str, key: str) -> Button:
            return Button(text, action, icon, Tone.QUIET, 1.1, bare=True, key=key)

        self._write = small(translate("hanabi", "Write a note"), player.begin_note, "pencil", "N")
        lens = translate("hanabi", "See this hand as its owner knows it")
        self._lens = small(lens, player.toggle_as_owner, "eye", "E")
        self._lens.setCheckable(True)
        self._hint = small(translate("hanabi", "Hint"), player.ask_hint, "bulb", "H")
        hide = small(_HIDE, player.hide, "eye-off", "Esc")
        tools = row(self._lens, self._write, self._hint, gap=0)
        if player.has_curtain:
            tools.add(hide)
        parts = (self._portrait, (self._words, 1), (self._noting, 1), self._own, self._clue, tools)
        self.setLayout(row(*parts, gap=0.7, margin=(0.8, 0.2)))

    def refresh(self) -> None:
        player = self._player
        view, picked = player.view, player.picked
        other = picked.seat is not None and picked.seat != view.viewer
        self._portrait.set_drawing(portrait(player.color))
        self._noting.setVisible(player.noting is not None)
        self._words.setVisible(player.noting is None)
        self._own.setVisible(not other and player.noting is None)
        self._clue.setVisible(other and player.noting is None)
        self._lens.setVisible(other and player.aids.empathy)
        self._lens.setChecked(picked.as_owner)
        self._write.setVisible(player.aids.notes and player.held is not None)
        self._hint.setVisible(not other and player.has_hints)
        self._hint.set_reason(player.not_my_turn())
        title, remark = self._refresh_clue() if other else self._refresh_own()
        self._title.set_text(status.HINTS.get(type(player.hinted), title))
        self.remark.set_text(player.remark or remark)
        self.remark.set_color(theme.GOLD if player.remark else theme.MUTED)
        self._can_be.can_be = player.can_be or frozenset()
        self._can_be.setVisible(bool(player.can_be) and not other and not player.remark)
        self._can_be.update()

    def words(self) -> tuple[str, str]:
        return self._title.text(), self.remark.text()

    def clear(self) -> None:
        """Hidden widgets can still be read by assistive tools, so leave nothing private in them."""
        self._title.set_text("")
        self.remark.set_text("")
        self._can_be.can_be = frozenset()
        for button in (*self._chips.values(), self.give, self.play, self.discard, self._lens):
            button.set_reason(None)
            button.setChecked(False)

    def _own_actions(self) -> QWidget:
        player = self._player
        left, right = translate("hanabi", "Move it left"), translate("hanabi", "Move it right")
        self._shifts = [
            Button(text, partial(player.shift, step), icon, Tone.QUIET, 1.1, bare=True, key=key)
            for text, step, icon, key in (
                (left, -1, "back", "Shift+←"),
                (right, 1, "next", "Shift+→"),
            )
        ]
        play, discard = translate("hanabi", "Play"), translate("hanabi", "Discard")
        self.play = Button(play, player.play, "rocket", Tone.MAIN, 1.25, key="P")
        self.discard = Button(discard, player.discard, "discard", Tone.PLAIN, 1.25, key="D")
        clue = translate("hanabi", "Clue")
        self._begin = Button(clue, player.begin_clue, "clue", Tone.PLAIN, 1.25, key="C")
        for button in (self.play, self.discard, self._begin):
            button.refused.connect(player.say)
        self._done = Button(_HIDE, player.hide, "eye-off", Tone.MAIN, 1.25, key="Esc")
        return boxed(row(self.play, self.discard, self._begin, self._done, *self._shifts, gap=0.1))

    def _clue_actions(self, variant: Variant) -> QWidget:
        self._chips: dict[tuple[Color | None, int | None], Button] = {}
        for color, rank in variant.clues:
            clue = Clue(0, color, rank)
            button = Button(
                wording.clue_name(clue, variant),
                partial(self._player.choose_clue, color, rank),
                CachedDrawing(_draw_clue, (chip(variant, clue),)),
                size=1.1,
                bare=True,
                key=clue_key(clue),
            )
            button.setCheckable(True)
            button.refused.connect(self._player.say)
            self._chips[color, rank] = button
        chips = list(self._chips.values())
        give = translate("hanabi", "Tell")
        self.give = Button(give, self._player.give_clue, "clue", Tone.MAIN, 1.25, key="Enter")
        self.give.refused.connect(self._player.say)
        groups = (
            row(*chips[: len(variant.colors)], gap=0),
            row(*chips[len(variant.colors) :], gap=0),
        )
        return boxed(row(*groups, self.give, gap=0.5))

    def _refresh_own(self) -> tuple[Text, Text]:
        player, card = self._player, self._player.picked.card
        waiting = player.not_my_turn()
        for button, kind in ((self.play, Play), (self.discard, Discard)):
            button.set_reason(
                waiting or (_PICK_OWN if card is None else player.why_not(kind(card)))
            )
        hinted_discard = isinstance(player.hinted, Discard)
        self.play.tone = Tone.PLAIN if hinted_discard else Tone.MAIN
        self.discard.tone = Tone.MAIN if hinted_discard else Tone.PLAIN
        self._begin.set_reason(player.why_no_clue())
        just_looking = bool(waiting) and player.has_curtain and card is None
        self._begin.setVisible(card is None and not just_looking)
        self._done.setVisible(just_looking)
        for button in (self.play, self.discard):
            button.setVisible(not just_looking)
        for button in self._shifts:
            button.setVisible(player.held is not None)
        if card is None and waiting:
            return waiting, translate("hanabi", "You may look, sort your cards and write notes.")
        if card is None:
            how = translate(
                "hanabi", "Yours, to play or discard it. Someone else’s, to give a clue."
            )
            return translate("hanabi", "Pick a card"), how
        if player.held is None:
            title = translate("hanabi", "The last card of the deck")
            if Discard(card) not in player.moves:
                self.discard.set_reason(translate("hanabi", "This card can only be played."))
            return title, translate("hanabi", "You may play it without knowing what it is.")
        title = (
            translate("hanabi", "This card can be")
            if player.can_be
            else translate("hanabi", "Your card")
        )
        return title, self.discard.reason or translate("hanabi", "Play it, or discard it?")

    def _refresh_clue(self) -> tuple[Text, Text]:
        player = self._player
        view, seat, clue = player.view, player.picked.seat or 0, player.picked.clue
        for (color, rank), button in self._chips.items():
            button.set_reason(player.why_not(Clue(seat, color, rank)))
            button.setChecked(clue == Clue(seat, color, rank))
        barred = player.why_no_clue()
        self.give.set_reason(barred or (player.why_not(clue) if clue else _PICK_CLUE))
        name = view.players[seat]
        if clue is None:
            return translate("hanabi", "A clue for {name}").fill(name=name), barred or _PICK_CLUE
        remark = translate("hanabi", "Tell {name} that, or choose another colour or number.")
        says = wording.clued_cards(clue, len(view.touched(clue)), view.variant)
        return says, remark.fill(name=name)
