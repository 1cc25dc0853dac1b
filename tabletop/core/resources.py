"""Where the art, fonts, sounds and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent


def resource(*parts: str, folder: str = "resources") -> Path:
    """A path inside the package (a wheel or a frozen build) or beside it (a checkout)."""
    return _ROOT.joinpath(folder, *parts)
