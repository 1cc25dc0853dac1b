"""Builds this system's installers, first installing the pinned packages into the work folder."""

import argparse
import sys
from pathlib import Path

from installers.environment import prepare
from installers.product import PACKAGING, ROOT
from installers.tools import run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="build for Windows, on Linux")
    parser.add_argument("--try", dest="trial", action="store_true", help="then install and test")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="default: build/")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist/")
    arguments = parser.parse_args()
    if arguments.wine and sys.platform != "linux":
        parser.error("--wine works only on Linux")
    work, out = arguments.work.resolve(), arguments.out.resolve()
    system = "wine" if arguments.wine else sys.platform
    trial = ["--try"] if arguments.trial else []
    run(prepare(work / "venv"), "-m", "installers", system, work, out, *trial, cwd=PACKAGING)


if __name__ == "__main__":
    main()
