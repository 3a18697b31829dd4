"""A Windows Python on Linux, under wine."""

import re
import shutil
import sys
from pathlib import Path

from compilers import windows_python
from release import BUILD, DEPENDENCIES, PROJECT, emptied, need, run, say

_FOLDER = BUILD / "wine"
_PYTHON = "3.11"
TARGET = windows_python(_FOLDER / "python", _PYTHON)
# Later releases call what wine 8 lacks.
_OLDER = ("PySide6-Essentials==6.9.3", "pydantic==2.7.1", "cryptography==42.0.5")
_UNPINNED = re.compile(r"pyside6|shiboken6|pydantic|cryptography")
# pip judges a requirement's marker by the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes", "tzdata")


def environment(prefix: Path) -> dict[str, str]:
    """Returns wine's variables: it uses Microsoft's C runtime, and shows no downloads, menus or crash dialogs."""
    need("On Debian or Ubuntu: sudo apt-get install wine wine64", "wine", "wineserver")
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
    }


def python() -> tuple[list[str], dict[str, str]]:
    """Returns the command and environment of a Windows Python, which is installed anew whenever a pin changes."""
    env = environment(_FOLDER / "prefix")
    home, stamp = _FOLDER / "python", _FOLDER / "installed"
    pins = (PROJECT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [line for line in pins if not _UNPINNED.match(line)]
    wanted = [*DEPENDENCIES, *_OLDER, *_WINDOWS_ONLY, "pyinstaller"]
    state = repr((_PYTHON, pins, wanted))
    if not stamp.is_file() or stamp.read_text(encoding="utf-8") != state:
        need("It fetches conda-forge's Python for Windows: https://mamba.readthedocs.io", "micromamba")
        say("Installing Python for Windows")
        constraints = emptied(_FOLDER) / "constraints.txt"
        constraints.write_text("\n".join(pins), encoding="utf-8")
        channel = ("--override-channels", "--channel", "conda-forge", "--platform", "win-64")
        run("micromamba", "create", "--quiet", "--yes", "--prefix", home, *channel, f"python={_PYTHON}")
        shutil.rmtree(home / "lib", ignore_errors=True)  # pip, in Linux's layout: wine would take it for `Lib`.
        options = ("--quiet", "--disable-pip-version-check", "--no-compile", "--constraint", str(constraints))
        target = ("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:")
        run(sys.executable, "-m", "pip", "install", *options, *target, "--target", home / "Lib/site-packages", *wanted)
        stamp.write_text(state, encoding="utf-8")
    return ["wine", str(home / "python.exe")], env | {"WINEPATH": windows_path(home / "Library" / "bin")}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")
