"""What `partner` thinks things are worth, in rough points of final score."""


class W:
    blind = 1
    five = 0
    ownlast = 0
    play = 1.2
    owed = 3.0
    unlocks = 0.3
    low_rank = 0.03
    play_five = 0.1
    play_critical = 0.05
    call = 0.75
    tempo = 0.15
    touch = 0.3
    touch_far = 0.08
    touch_critical = 0.2
    bad_touch = 0.7
    own_twin = 1.0
    mislead = 1.2
    misplay = 1.5
    detail = 0.02
    token = 0.45
    token_scarce = 0.3
    critical = 1.0
    critical_more = 0.6
    spare_two = 0.8
    spare_three = 0.35
    spare_four = 0.15
    spare_playable = 0.3
    busy = 0.2
    covered = 0.3
    locked = 0.4
    trash = 0.1
    own_chop = 0.1
    sacrifice = 1.0
    pace_zero = 1.5
    pace_low = 0.5
    pace_span = 4.0
    known_trash = 0.05
