"""Write every picture and sound under resources/miaui. Run as `python packaging/miaui_art`."""

import sys
from importlib import import_module
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
ART = PACKAGING.parent / "resources" / "miaui"
SUBJECTS = ("cats", "creatures", "faces", "props", "scenery")


def main() -> None:
    """Draw every subject with the SVG writer in packaging/art, and save it."""
    sys.path += [str(PACKAGING / "art"), str(PACKAGING)]
    for subject in SUBJECTS:
        for name, drawing in import_module(subject).drawings():
            target = ART / f"{name}.svg"
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(drawing.text(), encoding="utf-8", newline="\n")
    import_module("noises").write_all(ART / "sounds")


if __name__ == "__main__":
    main()
