"""`partner` and `club`, who play by the H-Group's conventions.

docs/hanabi-computers.md explains those. The code also has these words:

call     A clue's request that a card be played, now or in its turn.
kept     Of a card: touched, called, or saved by a chop move.
twin     Another copy of the same face.
literal  Of a seat: it seems to know no conventions.
proven   Of a seat: it has shown that it knows them.
thought  For each seat, the mask of what it takes each of its cards to be.
"""
