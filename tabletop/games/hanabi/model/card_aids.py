"""What the memory aids show: `Knowledge` of one view, with faces in place of masks."""

from enum import Enum

from tabletop.games.hanabi.model.cards import Face
from tabletop.games.hanabi.model.knowledge import Knowledge
from tabletop.games.hanabi.model.view import View

Faces = frozenset[Face]


class Worth(Enum):
    CRITICAL = "critical"
    """Still needed, and the last copy."""
    TRASH = "trash"
    """It can never be played: that has been done, or a card that must come first is lost."""


_latest: list[tuple[View, Knowledge]] = []


def _known(view: View) -> Knowledge:
    """Kept for the latest view, since showing one asks a dozen questions of it."""
    if not _latest or _latest[0][0] is not view:
        _latest[:] = [(view, Knowledge.of(view))]
    return _latest[0][1]


def possibilities(view: View, owner: int) -> dict[int, Faces]:
    """What each card in a hand can still be, as far as the viewer can tell that its owner knows."""
    known = _known(view)
    masks = dict(zip(known.hands[owner], known.deduced(owner), strict=True))
    return {held.card: view.variant.faces_in(masks[held.card]) for held in view.hands[owner]}


def best_score(view: View) -> int:
    """The best score that the discards and the turns left still allow."""
    known = _known(view)
    return known.ahead.best_score + min(0, known.pace)


def efficiency(view: View) -> tuple[float | None, float | None]:
    """Cards clued or played for each clue: so far, and as the rest of the game requires.

    A clued card counts while it is held. Only one that may be needed lessens what is required.
    """
    known = _known(view)
    held = (each for hand in view.hands for each in hand if each.touched_by)
    clued = [known.faces[each.card] or known.told[each.card] for each in held]
    gotten = len(view.played) + len(clued)
    of_use = len(view.played) + sum(bool(mask & known.useful) for mask in clued)
    given = view.turn - len(view.played) - len(view.discards) - len(view.buried)
    # Every discard that the team can afford wins a token, and so may each firework but the last.
    to_win = max(0, known.pace) + max(0, known.ahead.finishing.bit_count() - 1)
    tokens = int(view.clues + to_win * view.variant.twists.token_won)
    wanted = max(0, known.ahead.best_score - of_use)
    return gotten / given if given else None, wanted / tokens if tokens else None


def has_pace(view: View) -> bool:
    """Pace needs a last round, and a score that is known."""
    return not (view.options.all_or_nothing or view.face_down)


def pace(view: View) -> int:
    """How many more discards the team can afford before the best score is out of reach."""
    return _known(view).pace


def worths(view: View) -> dict[Face, Worth]:
    """The faces that are critical or trash."""
    known = _known(view)
    trash = dict.fromkeys(view.variant.faces_in(known.trash), Worth.TRASH)
    return trash | dict.fromkeys(view.variant.faces_in(known.critical), Worth.CRITICAL)


def shared_worth(faces: Faces, known: dict[Face, Worth]) -> Worth | None:
    """The worth of a card, if it is the same whichever of `faces` the card is."""
    found = {known.get(face) for face in faces}
    return found.pop() if len(found) == 1 else None
