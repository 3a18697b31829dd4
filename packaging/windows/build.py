"""Building the bundle and its installer, on Windows or under wine."""

import os
import shutil
import sys
from pathlib import Path

from freeze import freeze
from release import AUTHORS, COMMAND, DIST, TITLE, VERSION, need, run, say
from windows import wine

INSTALLER = DIST / f"{COMMAND}-{VERSION}-windows-x64-setup.exe"


def check_tools() -> None:
    need("Install NSIS 3 (https://nsis.sourceforge.io). On Debian or Ubuntu: sudo apt-get install nsis", _makensis())


def bundle() -> Path:
    folder = freeze("windows") if sys.platform == "win32" else freeze("windows", *wine.python(), wine.TARGET)
    return folder / COMMAND


def installers(folder: Path, quick: bool) -> list[Path]:
    say("Making the installer")
    values = {
        "TITLE": TITLE,
        "COMMAND": COMMAND,
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "BUNDLE": folder,
        "ICON": folder.parent / "parts" / "icon.ico",
        "BANNER": folder.parent / "parts" / "banner.bmp",
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "COMPRESSOR": "zlib" if quick else "lzma",
        "INSTALLER": INSTALLER,
        # Wine often has no 32-bit half, and NSIS for Windows has no 64-bit installers.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    run(_makensis(), "-V2", "-INPUTCHARSET", "UTF8", *defines, script, env={"LC_ALL": "C.UTF-8"})
    return [INSTALLER]


def _makensis() -> str:
    """Returns the path of makensis, which its installer for Windows does not put on the path."""
    return shutil.which("makensis", path=Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")) or "makensis"
