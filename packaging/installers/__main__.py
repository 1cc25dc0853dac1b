"""The build itself, which `build.py` runs inside the pinned environment."""

import hashlib
import sys
from pathlib import Path

from installers import icons, linux, macos, windows, wine
from installers.product import LARGEST_DOWNLOAD
from installers.tools import empty, write

_SYSTEMS = {
    "linux": (linux.build, linux.trial),
    "win32": (windows.build, windows.trial),
    "darwin": (macos.build, macos.trial),
    "wine": (wine.build, wine.trial),
}


def record(download: Path) -> None:
    """Check a download's size, and write its checksum beside it."""
    size = download.stat().st_size
    print(f"{download}: {size / 1e6:.1f} MB", flush=True)
    if size >= LARGEST_DOWNLOAD:
        sys.exit(f"{download.name} must be under {LARGEST_DOWNLOAD / 1e6:.0f} MB.")
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    write(download.with_name(f"{download.name}.sha256"), f"{digest}  {download.name}\n")


def main(system: str, work: Path, out: Path, try_it: bool) -> None:
    if system not in _SYSTEMS:
        sys.exit(f"There is no installer for {system}.")
    build, trial = _SYSTEMS[system]
    icons.draw(empty(work / "icons"))
    out.mkdir(parents=True, exist_ok=True)
    downloads = build(work, out)
    for download in downloads:
        record(download)
    if try_it:
        trial(work, downloads)


if __name__ == "__main__":
    system, work, out, *flags = sys.argv[1:]
    main(system, Path(work) / system, Path(out), "--try" in flags)
