"""The Pythons and the systems that the pinned libraries have wheels for.

`run.py` reads this with whatever Python started it, so it must run on 3.7. As a script, it exits with 0 if its Python
is suitable.
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_MACOS = (14, 4)
_MACOS_FOR_NEWEST_PYTHON = (15, 0)  # The PySide6 that fits older Macs stops at the Python before.
_OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
_PATIENCE_SECONDS = 20
OLDEST_RUNTIME = (14, 40)
"""OR-Tools crashes with an older msvcp140.dll."""
RUNTIME = "Microsoft's Visual C++ Redistributable for x64, version {}.{} or newer".format(*OLDEST_RUNTIME)
_FIXED_FILE_INFO = bytes.fromhex("bd04effe 00000100")  # The structure's signature, and its own version.


class Setting(NamedTuple):
    """A Python and the system that it runs on."""

    python: tuple[int, ...]
    kind: str
    """`CPython`, or what else it is."""
    built_for: str
    """As in `sysconfig.get_platform`."""
    system: str
    processor: str
    release: tuple[int, ...]
    """Of glibc or of macOS. Empty where there is neither, or it is not known."""


def here() -> Setting:
    system, kind, release = sys.platform, platform.python_implementation(), ""
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        kind = "free-threaded"
    elif sys.maxsize < 2**32:
        kind = "32-bit"
    if system == "linux":
        library, version = platform.libc_ver()
        release = version if library == "glibc" else ""
    elif system == "darwin":
        release = platform.mac_ver()[0].replace("10.16", "")  # That is what an old Python is told of any new macOS.
    numbers = tuple(int(part) for part in release.split(".") if part.isdigit())
    return Setting(sys.version_info[:2], kind, sysconfig.get_platform(), system, platform.machine(), numbers)


def system_obstacle(setting: Setting) -> str | None:
    """Returns what is wrong with the system itself, which no other Python would mend."""
    system, release = setting.system, setting.release
    if system not in ("linux", "darwin", "win32"):
        return f"Transport Empire runs on Linux, Windows and macOS, and this is {system}."
    if system == "darwin" and release and release < OLDEST_MACOS:
        return f"Transport Empire needs macOS {dotted(OLDEST_MACOS)} or newer, and this is {dotted(release)}."
    if system != "linux":
        return None
    if setting.processor not in _OLDEST_GLIBC:
        return f"Transport Empire needs a 64-bit system on x86-64 or Arm, and this is {setting.processor}."
    oldest = _OLDEST_GLIBC[setting.processor]
    if release < oldest:
        found = dotted(release) or "another C library"
        return (
            f"On {setting.processor}, Transport Empire needs glibc {dotted(oldest)} or newer. This Linux has {found}."
        )
    return None


def python_obstacle(setting: Setting) -> str | None:
    """Returns what is wrong with this Python, and which to get."""
    newest = NEWEST_PYTHON
    if setting.system == "darwin" and () < setting.release < _MACOS_FOR_NEWEST_PYTHON:
        newest = (3, NEWEST_PYTHON[1] - 1)
    if not OLDEST_PYTHON <= setting.python <= newest:
        found = dotted(setting.python)
    elif setting.kind != "CPython":
        found = f"a {setting.kind} build"
    elif setting.system == "win32" and setting.built_for != "win-amd64":
        found = f"built for {setting.built_for}"
    else:
        return None
    build = "for x64, also on an Arm computer," if setting.system == "win32" else "in its usual 64-bit build,"
    return (
        f"Transport Empire needs Python {dotted(OLDEST_PYTHON)} to {dotted(newest)}, and this one is {found}.\n"
        f"Install Python {dotted(newest)} {build} and run this again: https://www.python.org/downloads/"
    )


def runtime_warning() -> str | None:
    """Says what to do if the solver would not find its C++ library, which its wheel for Windows does not bring."""
    if here().system != "win32":
        return None
    libraries = _runtimes()
    if libraries and _file_version(libraries[0]) >= OLDEST_RUNTIME:
        return None
    advice = f"The computer players need {RUNTIME}. Install it from\nhttps://aka.ms/vs/17/release/vc_redist.x64.exe"
    if libraries and libraries[0].parent == Path(sys.base_prefix):
        advice += f"\nThis Python loads an older copy of its own first. Update or delete {libraries[0]}"
    return advice


def suitable_runtime() -> Path | None:
    """Returns a folder with a C++ library that is new enough for the solver."""
    return next((path.parent for path in _runtimes() if _file_version(path) >= OLDEST_RUNTIME), None)


def _runtimes() -> list[Path]:
    """Returns the copies of the C++ library, in the order in which Windows looks for them."""
    folders = (Path(sys.base_prefix), Path(os.environ.get("SYSTEMROOT", ""), "System32"))
    return [folder / "msvcp140.dll" for folder in folders if (folder / "msvcp140.dll").is_file()]


def _file_version(library: Path) -> tuple[int, ...]:
    """Reads the first two numbers of a library's version, from its resource VS_FIXEDFILEINFO."""
    _, found, rest = library.read_bytes().rpartition(_FIXED_FILE_INFO)
    return (int.from_bytes(rest[2:4], "little"), int.from_bytes(rest[:2], "little")) if found else ()


def suitable_python(*preferred: str) -> list[str] | None:
    """Returns the command of a suitable Python that is installed: one of these, or else the newest."""
    for command in [*([python] for python in preferred), *_installed_pythons()]:
        try:
            done = subprocess.run([*command, __file__], input=b"", capture_output=True, timeout=_PATIENCE_SECONDS)
        except (OSError, subprocess.TimeoutExpired):
            continue
        if not done.returncode:
            return command
    return None


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _installed_pythons() -> Iterator[list[str]]:
    """Yields the Pythons on the path, in the Windows launcher, and in the folders of pyenv, uv and Mac installers."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - `Path.home` raises for a user who has none.
    for minor in range(NEWEST_PYTHON[1], OLDEST_PYTHON[1] - 1, -1):
        version = f"3.{minor}"
        if shutil.which(f"python{version}"):
            yield [f"python{version}"]
        if shutil.which("py"):
            yield ["py", f"-{version}-64"]
        places = (
            (Path(os.environ.get("PYENV_ROOT") or home / ".pyenv"), f"versions/{version}.*"),
            (home / ".local/share/uv/python", f"cpython-{version}.*"),
            (Path("/Library/Frameworks/Python.framework/Versions"), version),
            (Path("/opt/homebrew/opt"), f"python@{version}"),
        )
        for folder, pattern in places:
            yield from ([str(path)] for path in sorted(folder.glob(f"{pattern}/bin/python{version}"), reverse=True))
    yield from ([name] for name in ("python3", "python") if shutil.which(name))


if __name__ == "__main__":
    sys.exit(python_obstacle(here()))
