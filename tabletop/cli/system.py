"""Checks that Qt can start, since it aborts the process if it cannot."""

import ctypes
import os
import sys

from tabletop.core.errors import Refusal
from tabletop.core.fields import quote
from tabletop.core.messages import translate

# Each library that Qt loads from the system, with its package on Debian and on Fedora.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
}
_FOR_X11 = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
}


def require_qt(headless_allowed: bool = False) -> None:
    """Raise a `Refusal` that says what to install or set, if a window cannot be opened."""
    if not sys.platform.startswith("linux"):
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        platform = "wayland"
    no_display = not platform and not os.environ.get("DISPLAY")
    if no_display and headless_allowed:
        platform = os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_libraries(x11=platform in ("", "xcb"))
    if no_display and not headless_allowed:
        raise Refusal(translate("cli", "There is no screen to open on: DISPLAY is not set."))
    if platform in ("", "xcb") and not _x_answers():
        message = translate("cli", "The screen that DISPLAY names, {display}, does not answer.")
        raise Refusal(message.fill(display=quote(os.environ.get("DISPLAY", ""))))


def require_libraries(x11: bool) -> None:
    needed = _ALWAYS | _FOR_X11 if x11 else _ALWAYS
    missing = [packages for library, packages in needed.items() if not _loads(library)]
    if missing:
        message = translate(
            "cli",
            "Qt needs system libraries that are missing. On Debian or Ubuntu run "
            "`sudo apt install {debian}`; on Fedora, `sudo dnf install {fedora}`.",
        )
        debian, fedora = (" ".join(names) for names in zip(*missing, strict=True))
        raise Refusal(message.fill(debian=debian, fedora=fedora))


def _x_answers() -> bool:
    """The connection is left open, since an X server may restart when its last client leaves."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":  # Before the tests, which need the libraries but no display.
    try:
        require_qt(headless_allowed=True)
    except Refusal as refusal:
        sys.exit(str(refusal.message))
