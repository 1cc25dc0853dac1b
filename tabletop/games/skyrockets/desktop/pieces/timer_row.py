"""The six timers on their wooden stage, with the smoke, rope and wind that twists add."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal

from tabletop.core.messages import translate
from tabletop.games.skyrockets.desktop.pieces import sand, scenery
from tabletop.games.skyrockets.desktop.pieces.timer_piece import (
    Caption,
    Glow,
    Halo,
    Plaque,
    Sand,
    TimerPiece,
)
from tabletop.games.skyrockets.display import previews
from tabletop.games.skyrockets.display.captions import ALARM, Alert, under_timer
from tabletop.games.skyrockets.model.events import Flipped, GameEvent, Quickened, RanOut
from tabletop.games.skyrockets.model.pieces import COLORS, Card, Color
from tabletop.games.skyrockets.model.twists import find
from tabletop.games.skyrockets.model.twists.sand import Twins
from tabletop.games.skyrockets.model.view import View
from tabletop.games.skyrockets.words import tips
from tabletop.ui.graphics import art
from tabletop.ui.graphics.stage import ArtPiece, Stage
from tabletop.ui.theme import motion, sound, theme
from tabletop.ui.theme.text import Text, tooltip

_GLOWS = {Alert.DANGER: Glow.DANGER, Alert.READY: Glow.READY, None: None}


class _Station:
    """One timer's place on the stage."""

    def __init__(self, stage: Stage, color: Color) -> None:
        self.halo = Halo(stage, Glow.READY, 2)
        self.timer = TimerPiece(stage, color, 4)
        self.smoke = ArtPiece(stage, "skyrockets/timers/smoke", 6)
        self.plaque = Plaque(stage, Caption(color), 7)
        self.ran_out: int | None = None

    def lay_out(self, foot: QPointF, height: float, room: float, apron: float) -> None:
        self.timer.stand_at(foot, height, room * 0.94)
        glass = sand.standing(foot, height)
        self.halo.stand_round(glass)
        self.smoke.put(art.centered(glass.center(), QSizeF(height * 0.8, height * 1.07)))
        below = foot + QPointF(0, theme.em(0.6) + apron / 2)
        self.plaque.put(art.centered(below, QSizeF(room * 0.98 * Plaque.SPREAD, apron * 0.76)))

    def light(self, glow: Glow | None, now: int) -> None:
        self.halo.setVisible(glow is not None and not self.timer.look.lying)
        if glow:
            self.halo.set_look(glow)
            beat = 1 if motion.reduced() else abs(math.cos(math.pi * now / 1000))
            self.halo.setOpacity(0.35 + 0.65 * beat if glow is Glow.DANGER else 0.7)

    def drift(self, hidden: bool, now: int, phase: int) -> None:
        self.smoke.setVisible(hidden)
        if hidden and not motion.reduced():
            reach = self.smoke.place.width() * 0.06
            sway = QPointF(math.sin(now / 900 + phase), math.cos(now / 1300 + 2 * phase)) * reach
            self.smoke.setPos(self.smoke.place.center() + QPointF(sway.toPoint()))


class TimerRow(QObject):
    pressed = Signal(str)
    """A timer was clicked."""
    alarmed = Signal(str)
    """A timer in plain sight is about to run out, or a countdown has."""

    def __init__(self, stage: Stage, view: View) -> None:
        super().__init__(stage)
        self._view, self._concealed = view, False
        self.pointed: Card | None = None
        self.show_amounts = True
        self._platform = scenery.Platform(stage, None, 1)
        self.stations = {color: _Station(stage, color) for color in COLORS}
        self._twins = find(view.table.twists, Twins)
        self._rope = scenery.Rope(stage, None, 5)
        self._rope.setVisible(self._twins is not None)
        self._rope.setToolTip(tooltip(Twins.title, Twins.rule))
        self._gust = scenery.Gust(stage, 8)
        self._beats: dict[Color, int] = {}
        for color, station in self.stations.items():
            station.timer.clicked.connect(partial(self.pressed.emit, color))

    def lay_out(self, area: QRectF, margin: float, size: float) -> float:
        """Fill `area`, leaving `margin` free at each end. Returns the height of the floor.

        `size` enlarges the stage's front, and the words on it.
        """
        apron = theme.em(theme.lettering(2.7 * size, 4.3))
        floor = area.bottom() - apron - theme.em(0.6)
        room = (area.width() - 2 * margin) / len(COLORS)
        height = min(floor - area.top(), room * 0.9 * sand.HEIGHT / sand.WIDTH)
        top = floor - theme.em(1.3)
        self._platform.put(QRectF(area.left(), top, area.width(), area.bottom() - top))
        for place, station in enumerate(self.stations.values()):
            station.lay_out(
                QPointF(area.left() + margin + room * (place + 0.5), floor), height, room, apron
            )
        self._gust.put(QRectF(area.left(), floor - height, area.width(), height))
        if self._twins:
            ends = sorted(self.stations[c].plaque.place.center().x() for c in self._twins.timers)
            reach = min(height, room * 0.94) * 0.22
            left, right = ends[0] + reach, ends[1] - reach
            self._rope.put(QRectF(left, floor - height * 0.14, right - left, height * 0.2))
        return floor

    def present(self, view: View, events: Sequence[GameEvent], concealed: bool) -> None:
        self._view, self._concealed = view, concealed
        for color, station in self.stations.items():
            tip = tooltip(*tips.timer(view.table, color))
            for piece in (station.timer, station.smoke, station.plaque):
                piece.setToolTip(tip)
        for event in events:
            if isinstance(event, Flipped):
                timer = self.stations[event.color].timer
                if timer.look.lying:
                    timer.set_sand(Sand(1.0), animate=True)
                else:
                    timer.turn_over()
            elif isinstance(event, RanOut):
                self.stations[event.color].ran_out = event.at
            elif isinstance(event, Quickened):
                self._gust.blow()
                sound.play("skyrockets/sounds/gust")

    def extent(self, colors: Sequence[Color]) -> QRectF:
        """The rectangle round some timers and their plates."""
        rect = QRectF()
        for color in colors:
            rect |= self.stations[color].timer.sceneBoundingRect()
        rect.setBottom(self.stations[colors[0]].plaque.place.bottom())
        return rect

    def set_clickable(self, clickable: bool) -> None:
        for station in self.stations.values():
            station.timer.set_clickable(clickable)

    def advance(self, now: int, running: bool) -> None:
        """Draw the sand as it is at a game time."""
        view, table = self._view, self._view.table
        live = not (self._concealed or table.ending)
        card = self.pointed if live else None
        effects = previews.effects(table, card, now, self.show_amounts) if card else []
        preview = {each.color: each for each in effects if each.kind is not previews.Kind.NOTHING}
        captions: list[Caption] = []
        alarms: dict[Color, int] = {}
        for place, (color, station) in enumerate(self.stations.items()):
            timer, left = table.timers[color], view.sand(color, now)
            hidden_from = None if view.revealed else table.hidden_from(color)
            smoky = timer.upright and left is None
            after = preview[color].left(now) if color in preview else None
            station.timer.set_sand(
                Sand(
                    None if left is None or self._concealed else left / timer.length,
                    now if left and not table.ending else None,
                    not timer.upright,
                    None if after is None else after / timer.length,
                    timer.length,
                ),
                animate=running,
            )
            # Even in its three clear seconds, a timer in smoke gives no pulse, tick or preview.
            plain = left if live and hidden_from is None else None
            words = under_timer(table, color, now, plain is not None, station.ran_out)
            caption = Caption(color, words.text, _GLOWS[words.alert], words.countdown)
            if running and plain is not None and plain < (1 if caption.countdown else ALARM):
                alarms[color] = plain
            glow = caption.glow
            if color in preview:
                caption = _previewed(caption, after, preview[color].risky)
                glow = glow or Glow.POINTED
            captions.append(caption)
            station.light(glow, now)
            station.drift(smoky, now, place)
        for place, station in enumerate(self.stations.values()):
            crowded = sum(bool(each.text) for each in captions[max(0, place - 1) : place + 2]) > 1
            station.plaque.set_look(captions[place]._replace(crowded=crowded))
        self._tick(alarms)

    def _tick(self, alarms: dict[Color, int]) -> None:
        """Each timer ticks at its own pitch, and twice as often near the end."""
        beats = {
            c: left - left % (1000 if left >= ALARM // 2 else 500) for c, left in alarms.items()
        }
        for color, beat in beats.items():
            if beat != self._beats.get(color):
                ready = color in self._view.table.countdowns
                sound.play(f"skyrockets/sounds/{'ready' if ready else f'tick-{color}'}")
                if beat < ALARM - 1000 <= self._beats.get(color, ALARM):
                    self.alarmed.emit(color)
        self._beats = beats


def _previewed(caption: Caption, after: int | None, risky: bool) -> Caption:
    text: Text = ""
    if after is not None:
        text = translate("skyrockets", "{seconds} s").fill(seconds=after // 1000)
    return caption._replace(text=text, glow=Glow.DANGER if risky else Glow.POINTED, flips=True)
