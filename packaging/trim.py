"""What goes into a bundle, and what stays out."""

import re
import sys
from collections.abc import Collection, Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from release import DEPENDENCIES, PROJECT

_PACKAGES = ("ai", "desktop", "engine")
_UNUSED_MODULES = (
    *("_hashlib", "_uuid", "curses", "readline", "sqlite3", "tkinter", "unittest", "xmlrpc"),
    *("pydoc", "pydoc_data", "distutils", "lib2to3", "numpy.f2py", "numpy.distutils", "pydantic.v1"),
    *("cffi", "pycparser"),  # miniaudio needs only their compiled part.
    *("PySide6.QtDBus", "PySide6.QtOpenGL"),
)
UNSEEN_MODULES = ("_cffi_backend",)
"""Imported from C, where PyInstaller does not look."""
_QT_LIBRARIES = {"Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qjpeg", "qsvg"),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
# Many desktops lack these, or name them differently. Any other system library is the player's own: a copy of ours
# would clash with their graphics driver or their fonts' configuration.
_CARRIED_FROM_LINUX = re.compile(r"lib(python|bz2|ffi|lzma|xcb-(cursor|icccm|image|keysyms|render-util|util))")


def game_modules() -> Iterator[str]:
    """Yields all of the game's modules, since a player's own bot may import what the game does not."""
    for package in _PACKAGES:
        for path in sorted((PROJECT / package).rglob("*.py")):
            if path.stem != "__main__":
                yield ".".join(path.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__")


def resources() -> Iterator[Path]:
    for path in sorted((PROJECT / "resources").rglob("*")):
        if path.is_file() and path.suffix not in (".py", ".pyc", ".ts"):
            yield path


def unused_modules() -> list[str]:
    """Returns the modules to leave out, with all that nothing depends on, so that no developer's tool comes along."""
    needed = _needed_libraries()
    owners = metadata.packages_distributions()
    strays = {module for module, names in owners.items() if needed.isdisjoint(map(canonicalize_name, names))}
    strays -= {*_PACKAGES, "resources", *sys.stdlib_module_names}
    return [*_UNUSED_MODULES, *sorted(module for module in strays if module.isidentifier())]


def is_used(name: str, languages: Collection[str]) -> bool:
    """Tells whether a file is wanted, by its path in the bundle."""
    path = PurePosixPath(name.replace("\\", "/"))
    stem = path.name.split(".")[0].removeprefix("lib")
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return stem in _QT_PLUGINS.get(path.parent.name, ())
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return stem in [f"qtbase_{code}" for code in languages]
    for part in path.parts:
        if library := re.match(r"(?:libQt6|Qt6?)([A-Z]\w+)", part):
            return library[1] in _QT_LIBRARIES
    return stem != "opengl32sw" and path.parts[0] != "tzdata"


def is_left_to_linux(name: str, source: str) -> bool:
    """Tells whether this is a system library that the bundle depends on rather than carries."""
    own = "/" in name or "site-packages" in source or not source.startswith("/")  # A link's source is relative.
    if name == "libz.so.1":  # A link to OR-Tools' copy, which would stand in for the system's.
        return True
    return not own and name.startswith("lib") and not _CARRIED_FROM_LINUX.match(name)


def _needed_libraries() -> set[str]:
    found: set[str] = set()
    waiting = list(DEPENDENCIES)
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (wanted.marker is None or wanted.marker.evaluate({"extra": ""})):
            found.add(name)
            waiting += metadata.requires(name) or ()
    return found
