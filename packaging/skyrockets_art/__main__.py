"""Write the pictures and sounds under resources/skyrockets: `python packaging/skyrockets_art`."""

import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / "resources" / "skyrockets"


def main() -> None:
    """Draw every subject and save it."""
    sys.path += [str(ROOT / "packaging" / "art"), str(ROOT / "packaging")]
    for subject in ("components", "badges", "places"):
        for name, drawing in import_module(subject).drawings():
            target = TARGET / f"{name}.svg"
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(drawing.text(), encoding="utf-8", newline="\n")
    import_module("noises").write(TARGET / "sounds")


if __name__ == "__main__":
    main()
