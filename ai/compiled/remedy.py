"""Tells what to run if the core is not compiled. `run.py` reads this too, so it imports nothing of the game's."""

import json
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

_PROJECT = "transport-empire"
# By the program that shows which kind of Linux this is.
_INSTALLS = {
    "apt-get": ("sudo apt-get install gcc libc6-dev", "python{}.{}-dev"),
    "dnf": ("sudo dnf install gcc", "python{}.{}-devel"),
    "zypper": ("sudo zypper install gcc", "python{}{}-devel"),
    "pacman": ("sudo pacman -S gcc", "python"),
}


def remedy(root: Path) -> str:
    """Returns the command for the game in this folder. An installer's copy can only be installed again."""
    if getattr(sys, "frozen", False):
        return f"Transport Empire {metadata.version(_PROJECT)}"
    return " && ".join(step for step in (_install_tools(), _build_again(root)) if step)


def system_compiler() -> str | None:
    """Returns the C compiler, if any. Windows always fetches one, and a bare Mac's `cc` only opens a dialog."""
    system = sys.platform
    if system == "win32":
        return None
    if system == "darwin" and subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True).returncode:
        return None
    return next(filter(None, map(shutil.which, ("cc", "gcc", "clang"))), None)


def has_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").is_file()


def _install_tools() -> str | None:
    system = sys.platform
    if system == "win32" or (system_compiler() and has_headers()):
        return None
    if system == "darwin":
        return "xcode-select --install"
    known = (install for program, install in _INSTALLS.items() if shutil.which(program))
    command, headers = next(known, ("[gcc]", "[Python.h]"))
    return command if has_headers() else f"{command} {headers.format(*sys.version_info)}"


def _build_again(root: Path) -> str:
    windows = sys.platform == "win32"
    join = subprocess.list2cmdline if windows else shlex.join
    if (root / "run.py").is_file():
        return f"{'python' if windows else 'python3'} run.py compile"
    return join([sys.executable, "-m", "pip", "install", "--force-reinstall", "--no-deps", "--no-cache-dir", _origin()])


def _origin() -> str:
    """Returns what pip installed the game from. It is on no index, so its name would find a stranger's package."""
    try:
        noted = json.loads(metadata.distribution(_PROJECT).read_text("direct_url.json") or "")
    except (metadata.PackageNotFoundError, ValueError):
        return "."
    control = noted.get("vcs_info")
    return f"{control['vcs']}+{noted['url']}@{control['commit_id']}" if control else str(noted["url"])
