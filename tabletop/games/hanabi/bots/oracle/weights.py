"""The figures that shape `oracle`'s questions, and what it thinks moves are worth."""

# How likely a yes must be for a question to be asked, and how its numbers are shared out.
ASK_PLAY = 0.062
ASK_SECOND_PLAY = 0.48
ASK_SPARE = 0.34
ASK_USELESS = 0.3
SHARE_PLAY = 0.9
SHARE_SPARE = 0.66

# Which card to ask more about, where a card that may fit now counts 1.
DETAIL_SOON = 0.98
DETAIL_NEAR = 0.49
DETAIL_CRITICAL = 0.39
DETAIL_NEEDED = 0.1
DETAIL_ANY = 0.001

# Playing a card, and what makes one play better than another.
PLAY = 4.0
UNLOCKS = 0.54
UNLOCKS_OWN = 0.05
PER_RANK = 0.13
PLAY_FIVE = 0.14
PLAY_CRITICAL = 0.12
PLAY_TWIN = 0.11

# What a clue achieves and costs.
FIRST_PLAY = 1.2
FURTHER_PLAY = 0.25
SAFE_TURN = 0.264
VAGUENESS = 0.011
TOKEN = 0.35
TOKEN_SCARCITY = 0.2

# What a discard costs.
POINT = 3.8
NEEDED = 0.02
PACE_ZERO = 2.0
PACE_LOW = 1.2
PACE_SPAN = 4.2
IF_IDLE = 0.13  # The share of the pace cost that counts while no other hand has a card to play.

# A point that counting out the end game foresees outweighs all of the above.
POINT_AHEAD = 20.0
