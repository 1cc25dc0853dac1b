"""Proves a built wheel and a git URL: each goes into an empty environment and runs `self-test`."""

import os
import subprocess
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent


def check(from_wheel: bool, folder: Path) -> None:
    def run(program: str, *arguments: str | Path) -> None:
        scripts = Path(sysconfig.get_path("scripts", "venv", {"base": str(folder)}))
        subprocess.run([scripts / program, *arguments], cwd=folder, check=True)

    venv.create(folder, with_pip=True)  # The Python that runs this may have no pip.
    pip = ("python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    requirement = f"git+{ROOT.as_uri()}"
    if from_wheel:
        run(*pip, "wheel", "--no-deps", ROOT)
        requirement = str(next(folder.glob("tabletop-*.whl")))
    print(f"Installing {requirement} ...", flush=True)
    run(*pip, "install", "--no-compile", requirement)
    run("tabletop", "self-test")


def main() -> None:
    os.environ.pop("PYTHONPATH", None)  # It could put the checkout in place of what is installed.
    for from_wheel in (True, False):
        with TemporaryDirectory() as name:
            check(from_wheel, Path(name))


if __name__ == "__main__":
    main()
