"""The Windows installer."""

import os
import shutil
import sys
from pathlib import Path

from installers import product
from installers.product import PACKAGING
from installers.tools import copy_licences, pyinstaller, run

TRIAL = PACKAGING / "trials" / "windows.py"


def build(work: Path, out: Path) -> list[Path]:
    makensis()
    run(sys.executable, *pyinstaller(work))
    return [installer(work, out, "x86-unicode")]


def trial(work: Path, downloads: list[Path]) -> None:
    run(sys.executable, TRIAL, *downloads)


def makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return found or sys.exit("Install NSIS first: makensis was not found.")


def installer(work: Path, out: Path, target: str) -> Path:
    """Pack the frozen app. The target is the kind of program that the installer itself is."""
    frozen = work / "frozen" / "tabletop"
    copy_licences(frozen / "licences")
    setup = out / f"tabletop-{product.version()}-windows-x64-setup.exe"
    defines = {
        "TARGET": target,
        "VERSION": product.version(),
        "PUBLISHER": product.PUBLISHER,
        "COPYRIGHT": product.COPYRIGHT,
        "MIME_TYPE": product.MIME_TYPE,
        "KILOBYTES": sum(path.stat().st_size for path in frozen.rglob("*")) // 1024,
        "FILES": frozen / "*",
        "ICON": work / "icons" / "tabletop.ico",
        "PANEL": work / "icons" / "panel.bmp",
        "OUT": setup,
    }
    options = ("-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in defines.items()))
    run(makensis(), *options, PACKAGING / "windows" / "tabletop.nsi")
    return setup


def details(name: str) -> object:
    """What Explorer and Task Manager show about an executable."""
    from PyInstaller.utils.win32 import versioninfo as info

    version = product.version()
    numbers = (*map(int, version.split(".")), 0)
    strings = {
        "CompanyName": product.PUBLISHER,
        "FileDescription": product.NAME,
        "FileVersion": version,
        "LegalCopyright": product.COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": product.NAME,
        "ProductVersion": version,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in strings.items()])
    english_unicode = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english_unicode]
    )
