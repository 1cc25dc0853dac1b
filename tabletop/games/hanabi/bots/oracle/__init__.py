"""The computer player that plays hat guessing: every clue tells every other seat something."""
