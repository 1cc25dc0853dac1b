"""Proves a built wheel and a git URL: each goes into an empty environment and runs `self-test`."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent


def check(requirement: str, folder: Path) -> None:
    print(f"Installing {requirement} ...", flush=True)
    venv.create(folder, with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": str(folder)}))
    pip = (scripts / "python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    subprocess.run([*pip, "install", "--no-compile", requirement], cwd=folder, check=True)
    subprocess.run([scripts / "tabletop", "self-test"], cwd=folder, check=True)


def main() -> None:
    os.environ.pop("PYTHONPATH", None)  # It could put the checkout in place of what is installed.
    with TemporaryDirectory() as name:
        work = Path(name)
        build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir"]
        subprocess.run([*build, name, str(ROOT)], check=True)
        check(str(next(work.glob("tabletop-*.whl"))), work / "from-wheel")
        check(f"git+{ROOT.as_uri()}", work / "from-git")


if __name__ == "__main__":
    main()
