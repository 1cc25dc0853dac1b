"""Puts `resources/` and the compiled translations inside the wheel's `tabletop` package."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ResourcesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A copy in site-packages would hide the checkout's package.
        root = Path(self.root)
        included = build_data["force_include"]
        included[str(root / "resources")] = "tabletop/resources"
        for compiled in (root / "translations").glob("*.qm"):
            included[str(compiled)] = f"tabletop/translations/{compiled.name}"
