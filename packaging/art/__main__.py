"""Write every picture under resources/art. Run as `python packaging/art`."""

from pathlib import Path

import avatars
import boxes
import cards
import fireworks
import home
import icons
import lagoon
import pieces
import town

ART = Path(__file__).resolve().parents[2] / "resources" / "art"


def main() -> None:
    """Draw every subject and save it."""
    for subject in (avatars, boxes, cards, fireworks, home, icons, lagoon, pieces, town):
        for name, drawing in subject.drawings():
            target = ART / f"{name}.svg"
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(drawing.text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
