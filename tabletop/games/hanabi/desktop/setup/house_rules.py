"""The house rules at set-up. Those for experts stay folded away until they are wanted."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from tabletop.core.messages import translate
from tabletop.games.hanabi.model.options import Clock, Options
from tabletop.ui.theme import theme
from tabletop.ui.widgets.basic import Line, heading
from tabletop.ui.widgets.buttons import Button, Choice, Switch, Tone
from tabletop.ui.widgets.layout import STRETCH, boxed, column, row

_CLOCKS = (Clock(60, 10), Clock(), Clock(300, 30), Clock(600, 60))


class HouseRules(QWidget):
    def __init__(self, last: Options) -> None:
        super().__init__()
        sizes = [
            (0, translate("hanabi", "Usual")),
            (-1, translate("hanabi", "One less")),
            (1, translate("hanabi", "One extra")),
        ]
        self._size = Choice(sizes, last.one_extra_card - last.one_less_card, 0.95)
        self._empty = Switch(
            translate("hanabi", "Empty clues"),
            last.empty_clues,
            note=translate("hanabi", "A clue may touch no card"),
        )
        self._blind = Switch(
            translate("hanabi", "Deck plays"),
            last.deck_plays,
            note=translate("hanabi", "The last card in the deck may be played blind"),
        )
        self._perfect = Switch(
            translate("hanabi", "All or nothing"),
            last.all_or_nothing,
            note=translate("hanabi", "No last round, and only a perfect score counts"),
        )
        self._cycle = Switch(
            translate("hanabi", "Card cycling"),
            last.card_cycle,
            note=translate("hanabi", "Giving a clue moves your rightmost unclued card"),
        )
        #: Minutes to start with, and seconds gained with each move.
        span = translate("hanabi", "{minutes} min + {seconds} s")
        clocks = [(c, span.fill(minutes=c.bank // 60, seconds=c.gain)) for c in _CLOCKS]
        self._clock = Choice(clocks, last.clock or Clock(), 0.9, wraps=True)
        self._timed = Switch(
            translate("hanabi", "Clocks"),
            last.clock is not None,
            self._clock.setVisible,
            note=translate("hanabi", "The game is lost if anyone’s time runs out"),
        )
        self._rare = boxed(column(self._perfect, self._cycle, self._timed, self._clock, gap=0.5))
        more = translate("hanabi", "More house rules")
        self._more = Button(more, self._unfold, "plus", Tone.QUIET, 0.9)
        hands = Line(translate("hanabi", "Cards in a hand"), 1, theme.BOLD)
        self.setLayout(
            column(
                row(heading(translate("hanabi", "House rules")), STRETCH, self._more),
                row(hands, STRETCH, self._size),
                self._empty,
                self._blind,
                self._rare,
                gap=0.5,
            )
        )
        self._clock.setVisible(last.clock is not None)
        self._rare.hide()
        if last.all_or_nothing or last.card_cycle or last.clock:
            self._unfold()

    def added_to(self, options: Options) -> Options:
        return replace(
            options,
            empty_clues=self._empty.isChecked(),
            one_extra_card=self._size.value > 0,
            one_less_card=self._size.value < 0,
            deck_plays=self._blind.isChecked(),
            all_or_nothing=self._perfect.isChecked(),
            card_cycle=self._cycle.isChecked(),
            clock=self._clock.value if self._timed.isChecked() else None,
        )

    def _unfold(self) -> None:
        self._rare.show()
        if self._more.hasFocus():
            self._perfect.setFocus()
        self._more.hide()
