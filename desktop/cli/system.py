"""Whether Qt can start on this machine, and if not, what to do about it.

Qt aborts the process when its platform plug-in fails, and blames the cursor library whichever one is missing, so
this is asked first. Run as a module, it checks for what the tests and the builds need.
"""

import ctypes
import os
import socket
import sys
from pathlib import Path

# Shared libraries, with the Debian and Ubuntu packages that hold them.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
}
_WITHOUT_DISPLAY = (
    "Start it from a desktop session, or over 'ssh -X'. "
    "The commands replay, hint, arena, picture and self-test need no display: see --help."
)


def obstacle(window: bool) -> str | None:
    """Returns what keeps Qt from drawing, in a real window or else off screen, or None if nothing does."""
    if not sys.platform.startswith("linux"):
        return None
    platforms = _platforms() if window else []
    if platforms[:1] == ["wayland"] and not _wayland_answers():
        del platforms[0]  # Qt goes on to the next.
        if not platforms or (platforms[0] == "xcb" and not os.environ.get("DISPLAY")):
            return (
                f"the Wayland display {_wayland_display()!r} cannot be opened, and no other is set. {_WITHOUT_DISPLAY}"
            )
    x11 = platforms[:1] == ["xcb"]
    needed = _ALWAYS | _FOR_X11 if x11 else _ALWAYS
    missing = [library for library in needed if not _loads(library)]
    if missing:
        return (
            f"these system libraries are missing: {', '.join(missing)}. On Debian or Ubuntu, install them with\n"
            f"    sudo apt-get install {' '.join(needed[library] for library in missing)}"
        )
    display = os.environ.get("DISPLAY", "")
    if x11 and not display:
        return f"there is no display to open the window on. {_WITHOUT_DISPLAY}"
    if x11 and not _opens(display):
        return f"the display {display!r} cannot be opened. {_WITHOUT_DISPLAY}"
    return None


def _platforms() -> list[str]:
    """Returns the platform plug-ins that Qt will try, in order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        names = (name.partition(":")[0] for name in chosen.split(";"))
        return list(dict.fromkeys("wayland" if name.startswith("wayland") else name for name in names))
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return ["wayland", "xcb"] if wayland else ["xcb"]


def _wayland_display() -> str:
    return os.environ.get("WAYLAND_DISPLAY") or "wayland-0"


def _wayland_answers() -> bool:
    """Tells whether the compositor answers. A session that has ended leaves its variable, and may leave its socket."""
    if sys.platform == "win32" or os.environ.get("WAYLAND_SOCKET"):  # The latter is a connection that is open already.
        return True
    path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), _wayland_display())
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(2)
        try:
            probe.connect(str(path))
        except OSError:
            return False
    return path.is_absolute()


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _opens(display: str) -> bool:
    """Tells whether an X display opens. It stays open, since a bare X server resets when its last client leaves."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(display), None))
    return not xcb.xcb_connection_has_error(connection)


if __name__ == "__main__":
    problem = obstacle(window=False)
    sys.exit(problem and f"Qt cannot start: {problem}")
