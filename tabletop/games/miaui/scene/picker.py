"""A person's turn: their hand, the dock that asks for a diver, and no trace left afterwards."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QCursor

from tabletop.core.messages import Message, translate
from tabletop.games.miaui import wording
from tabletop.games.miaui.cards import Space
from tabletop.games.miaui.scene.docks import Prompt
from tabletop.games.miaui.scene.hand import Hand
from tabletop.games.miaui.view import View
from tabletop.kit.buttons import Button
from tabletop.kit.curtain import portrait
from tabletop.kit.stage import Stage

_PEEKS = {
    Space.BOTTOM: translate("miaui", "the {fish} at the bottom"),
    Space.MIDDLE: translate("miaui", "the {fish} in the middle"),
    Space.TOP: translate("miaui", "the {fish} at the top"),
}


class Picker:
    """`put_away` closes the curtain; it is None where one person plays and nothing is secret."""

    def __init__(
        self, stage: Stage, send: Callable[[int], object], put_away: Callable[[], object] | None
    ) -> None:
        self._stage, self._send, self._put_away = stage, send, put_away
        self.hand = Hand(stage)
        self.hand.changed.connect(self._offer)
        self._picked = False
        later = translate("miaui", "Not yet")
        self._later = Button(later, put_away, "eye-off", key="Esc") if put_away else None
        self.page = Prompt(self._confirm, self._later)

    def show(self, view: View, seat: int, color: int, can_pick: bool) -> None:
        own = view.seats[seat]
        self._picked = own.pick is not None
        self.hand.show(own.hand or (), color, own.pick, can_pick)
        if own.pick:
            title = translate("miaui", "{name}, your diver {diver} is ready")
        else:
            title = translate("miaui", "{name}, pick a diver")
        title = title.fill(name=view.players[seat], diver=own.pick or 0)
        self.page.ask(portrait(color), title, _note(view, seat))
        if self._later:
            self._later.setVisible(not self._picked)
        self._offer()

    def hide(self) -> None:
        self._park_pointer()
        self.hand.hide()
        self.page.clear()

    def _offer(self) -> None:
        if self._picked:
            waiting = translate("miaui", "The others are still picking.")
            self.page.offer(translate("miaui", "Done"), None if self._put_away else waiting)
        elif self.hand.choice is None:
            reason = translate("miaui", "First pick one of your divers.")
            self.page.offer(translate("miaui", "Send a diver"), reason)
        else:
            self.page.offer(translate("miaui", "Send diver {diver}").fill(diver=self.hand.choice))

    def _confirm(self) -> None:
        if self._picked and self._put_away:
            self._put_away()
        elif not self._park_pointer():
            title = translate("miaui", "The pointer would give your diver away")
            note = translate("miaui", "Move it off your cards, or click the button.")
            self.page.ask("miaui/props/equal", title, note)
        elif self.hand.choice:
            self._send(self.hand.choice)

    def _park_pointer(self) -> bool:
        """Move the pointer off the card that it chose. Some desktops do not let an app do so."""
        if self._put_away is None or not self.hand.pointed_at or not self._pointer_on_hand():
            return True
        button = self.page.button
        QCursor.setPos(button.mapToGlobal(button.rect().center()))
        return not self._pointer_on_hand()

    def _pointer_on_hand(self) -> bool:
        return self.hand.region.contains(QPointF(self._stage.mapFromGlobal(QCursor.pos())))


def _note(view: View, seat: int) -> Message:
    peeks = [
        _PEEKS[space].fill(fish=wording.fish_name(one.fish))
        for space in Space
        for one in view.lagoon[space]
        if one.peeker == seat
    ]
    if peeks:
        message = translate("miaui", "Your Lantern shows what only you know: {fish}.")
        return message.fill(fish=wording.listed(peeks))
    return translate("miaui", "High numbers dive deep, low ones stay at the top. Each dives once.")
