"""Computer partners. They see their own hand and the table, and judge sand by eye."""

from functools import partial

from tabletop.core.bots import BotKind
from tabletop.core.messages import translate
from tabletop.games.skyrockets.bots.partner import Partner
from tabletop.games.skyrockets.bots.senses import SKILLS

BOTS = (
    BotKind(
        "relaxed",
        #: The name of a kind of computer partner.
        translate("skyrockets partners", "Relaxed"),
        translate("skyrockets", "Takes its time, and only glances at the sand."),
        partial(Partner, SKILLS["relaxed"]),
    ),
    BotKind(
        "steady",
        #: The name of a kind of computer partner.
        translate("skyrockets partners", "Steady"),
        translate("skyrockets", "A dependable partner with a fair eye."),
        partial(Partner, SKILLS["steady"]),
    ),
    BotKind(
        "sharp",
        #: The name of a kind of computer partner.
        translate("skyrockets partners", "Sharp"),
        translate("skyrockets", "Quick hands, and hardly ever misjudges a timer."),
        partial(Partner, SKILLS["sharp"]),
    ),
)
