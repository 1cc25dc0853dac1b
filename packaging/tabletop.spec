# The PyInstaller recipe for all three systems. build.py runs it, once it has drawn the icons.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from installers import contents, macos, windows
from installers.product import APP_ID, NAME, PACKAGING, ROOT

icons = Path(DISTPATH).parent / "icons"

found = Analysis(
    [str(PACKAGING / "entry.py")],
    pathex=[str(ROOT), str(PACKAGING)],
    datas=contents.data(),
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
)
code = PYZ(found.pure)
files = contents.trim(found.binaries + found.datas, sys.platform, contents.languages())


def executable(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # Only a console program can answer in a terminal, and only the other kind opens no console.
    executables = [
        executable(
            name, console=console, icon=str(icons / "tabletop.ico"), version=windows.details(name)
        )
        for name, console in (("tabletop", True), ("tabletopw", False))
    ]
elif sys.platform == "darwin":
    executables = [executable("tabletop", console=False, **macos.signing_options())]
else:
    executables = [executable("tabletop")]

folder = COLLECT(*executables, files, name="tabletop", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(icons / macos.ICON),
        bundle_identifier=APP_ID,
        info_plist=macos.property_list(contents.languages()),
    )
