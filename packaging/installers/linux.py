"""The Debian package and the portable archive."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import sys
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

from installers import product
from installers.contents import OFTEN_MISSING
from installers.product import APP_ID, PACKAGING, ROOT
from installers.tools import copy_licences, empty, pyinstaller, require, run, write

# For these, Debian asks for the build machine's version. Qt's wheels were linked to far older ones.
_ANY_VERSION = re.compile(r"(libx11-xcb1|libzstd1) \([^)]*\)")
_WHEELS = {"PySide6", "shiboken6", "numpy", "numpy.libs"}


def build(work: Path, out: Path) -> list[Path]:
    require(strip="binutils", patchelf="patchelf", xz="xz-utils", **{"dpkg-shlibdeps": "dpkg-dev"})
    os.umask(0o022)
    run(sys.executable, *pyinstaller(work))
    frozen = work / "frozen" / "tabletop"
    _tidy(frozen)
    return [_deb(frozen, work, out), _archive(frozen, work, out)]


def trial(work: Path, downloads: list[Path]) -> None:
    run("bash", PACKAGING / "trials" / "debian.sh", *downloads, work / "trial")


def fill(name: str) -> str:
    """A template from `packaging/linux`."""
    page = product.homepage()
    return Template((PACKAGING / "linux" / name).read_text(encoding="utf-8")).substitute(
        id=APP_ID,
        summary=product.SUMMARY,
        publisher=product.PUBLISHER,
        mime_type=product.MIME_TYPE,
        version=product.version(),
        date=_now().date().isoformat(),
        homepage=f'<url type="homepage">{escape(page)}</url>' if page else "",
    )


def _now() -> datetime:
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    return datetime.fromtimestamp(int(fixed), UTC) if fixed else datetime.now(UTC)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _libraries(folder: Path) -> list[Path]:
    return [path for path in _files(folder) if ".so" in path.suffixes]


def _tidy(frozen: Path) -> None:
    """Take out debugging symbols, and the build machine's folders from library search paths."""
    for path in _files(frozen / "_internal"):
        path.chmod(0o644)
    for library in _libraries(frozen):
        # The libraries in wheels have been rewritten by patchelf, and strip can corrupt those.
        if not _WHEELS & set(library.relative_to(frozen).parts):
            run("strip", "--strip-unneeded", library)
            if run("patchelf", "--print-rpath", library, capture=True).startswith("/"):
                run("patchelf", "--remove-rpath", library)


def _archive(frozen: Path, work: Path, out: Path) -> Path:
    name = f"tabletop-{product.version()}"
    folder = empty(work / "portable") / name
    shutil.copytree(frozen, folder, symlinks=True)
    copy_licences(folder / "licences")
    shutil.copyfile(work / "icons" / "256.png", folder / "tabletop.png")
    archive = out / f"{name}-linux-{platform.machine()}.tar.xz"
    options = ("--owner=0", "--group=0", "--sort=name", "--use-compress-program=xz -T0")
    run("tar", "--create", *options, "--file", archive, name, cwd=folder.parent)
    return archive


def _deb(frozen: Path, work: Path, out: Path) -> Path:
    root = empty(work / "debian") / "tabletop"
    program = root / "usr/lib/tabletop"
    shutil.copytree(frozen, program, symlinks=True)
    for path in (program / "_internal").iterdir():
        if OFTEN_MISSING.match(path.name):
            path.unlink()
    (root / "usr/bin").mkdir()
    (root / "usr/bin/tabletop").symlink_to("../lib/tabletop/tabletop")
    _desktop_files(root / "usr/share", work / "icons")
    _documents(root / "usr/share")

    files = _files(root)
    architecture = run("dpkg", "--print-architecture", capture=True)
    fields = {
        "Package": "tabletop",
        "Version": product.version(),
        "Architecture": architecture,
        "Maintainer": product.maintainer(),
        "Installed-Size": sum(path.stat().st_size // 1024 + 1 for path in files),
        "Depends": _dependencies(program, work),
        "Section": "misc",
        "Priority": "optional",
        "Homepage": product.homepage(),
        "Description": fill("description").strip().replace("\n", "\n "),
    }
    write(root / "DEBIAN/control", "".join(f"{k}: {v}\n" for k, v in fields.items() if v))
    sums = (f"{hashlib.md5(p.read_bytes()).hexdigest()}  {p.relative_to(root)}\n" for p in files)
    write(root / "DEBIAN/md5sums", "".join(sums))
    package = out / f"tabletop_{product.version()}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package, capture=True)
    return package


def _desktop_files(share: Path, icons: Path) -> None:
    write(share / f"applications/{APP_ID}.desktop", fill("tabletop.desktop"))
    write(share / f"metainfo/{APP_ID}.metainfo.xml", fill("metainfo.xml"))
    write(share / f"mime/packages/{APP_ID}.xml", fill("mime.xml"))
    for icon in icons.glob("*.png"):
        write(share / f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{APP_ID}.png", icon.read_bytes())


def _documents(share: Path) -> None:
    changelog = (
        f"tabletop ({product.version()}) stable; urgency=medium\n\n"
        f"  * Release {product.version()}.\n\n"
        f" -- {product.maintainer()}  {format_datetime(_now())}\n"
    )
    write(share / "doc/tabletop/changelog.gz", gzip.compress(changelog.encode(), mtime=0))
    write(share / "man/man1/tabletop.1.gz", gzip.compress(fill("tabletop.1").encode(), mtime=0))
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    write(share / "doc/tabletop/copyright", f"{licence}\n{fill('copyright')}")
    write(share / "lintian/overrides/tabletop", fill("lintian-overrides"))


def _dependencies(program: Path, work: Path) -> str:
    """The packages that the libraries link to. It fails if one that was trimmed is needed."""
    write(work / "debian/control", "Source: tabletop\n\nPackage: tabletop\nArchitecture: any\n")
    (work / "debian/tabletop/DEBIAN").mkdir()
    libraries = _libraries(program)
    options = ["-O", "--warnings=0", *sorted({f"-l{library.parent}" for library in libraries})]
    found = run(
        "dpkg-shlibdeps", *options, program / "tabletop", *libraries, cwd=work, capture=True
    )
    return _ANY_VERSION.sub(r"\1", found.removeprefix("shlibs:Depends="))
