"""Programs that make files in `resources/` and `docs/images/`. Run them from the checkout's top."""

from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
