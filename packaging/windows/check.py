"""Try the installer as a player would, in a new Windows made by wine."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pefile

from checking import (
    AWKWARD_NAME,
    actions_saved,
    contents,
    display,
    expect,
    expect_self_test,
    players_data,
    soon,
    started,
    write_save,
)
from release import BUILD, COMMAND, TITLE, VERSION, PackagingError, emptied, run, say
from windows import wine
from windows.build import INSTALLER

_PREFIX = BUILD / "wine-trial"
_UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{COMMAND}"
_WINDOWED, _CONSOLE = 2, 3
_WINE_WITH_WINDOWS = 10


def check() -> None:
    if not INSTALLER.is_file():
        raise PackagingError("first run: python3 run.py package windows")
    with display() as screen, _new_windows(screen) as user:
        program, data = user / "AppData/Local/Programs" / TITLE, user / "AppData/Local" / COMMAND
        say("Installing")
        run("wine", INSTALLER, "/S")
        _complete_runtime(program)
        _check_installation(user, program)
        _check_game(user, data)
        _check_upgrade_and_removal(user, program, data)


@contextmanager
def _new_windows(screen: str) -> Iterator[Path]:
    """Makes a new Windows, in which every later wine command runs, and yields its user's folder."""
    os.environ.update(wine.environment(emptied(_PREFIX)), DISPLAY=screen)
    os.environ.pop("TRANSPORT_EMPIRE_HOME", None)  # The check is about the folder that a player gets.
    try:
        run("wine", "wineboot", "--init")
        yield next(user for user in _PREFIX.glob("drive_c/users/*") if user.name != "Public")
    finally:
        subprocess.run(["wineserver", "--kill"], check=False)


def _complete_runtime(program: Path) -> None:
    """Adds Microsoft's C runtime, a part of Windows, since wine's stand-in lacks functions that numpy calls."""
    stand_in = _PREFIX / "drive_c/windows/system32/ucrtbase.dll"
    stand_in.unlink()  # Wine has it mapped, so it must not be written over.
    shutil.copyfile(program / "_internal" / stand_in.name, stand_in)


def _check_installation(user: Path, program: Path) -> None:
    expect(b'level="asInvoker"' in INSTALLER.read_bytes(), "the installer asks for no administrator")
    expect(_shortcuts(user), "it installs silently, with a Start-menu entry")
    expect(VERSION in _registry(_UNINSTALL_KEY), "Windows lists it among the installed programs")
    kinds = [_headers(program / f"{name}.exe").OPTIONAL_HEADER.Subsystem for name in (TITLE, COMMAND)]
    expect(kinds == [_WINDOWED, _CONSOLE], "the game has no console, and the command has one")
    expect(not (lacking := _lacking_runtimes(program)), f"it brings its own C++ runtime {' '.join(lacking)}".strip())
    command = program / f"{COMMAND}.exe"
    expect_self_test(run("wine", command, "self-test"), "the command")
    match = ("arena", "--players", "merchant,greedy", "--games", "2", "--jobs", "2")
    expect("merchant" in run("wine", command, *match), "a match runs in two processes, and prints its table")


def _check_game(user: Path, data: Path) -> None:
    """Checks that the game plays. It runs off screen where wine lacks what Qt's windows need, as in Debian 12."""
    on_screen = int(re.findall(r"\d+", run("wine", "--version"))[0]) >= _WINE_WITH_WINDOWS
    env = os.environ | ({} if on_screen else {"WINEQT_QPA_PLATFORM": "offscreen"})
    # Windows finds a user's own file types by itself.
    for key in (".tegame", "TransportEmpire.Game"):
        run("wine", "reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKLM\Software\Classes\{key}", "/s", "/f")
    with started("wine", "start", "/wait", "/unix", write_save(user), env=env) as game:
        soon(lambda: actions_saved(data) >= 8 or game.poll() is not None)
        expect(actions_saved(data) >= 8, "a save opens by its file type, and the computer plays on")
        processes = _processes()
        (main,) = [process for process, words in processes.items() if AWKWARD_NAME in words]
        expect(len(processes) > 1, "the solver has a process of its own")
        refused = subprocess.run(["wine", INSTALLER, "/S"], check=False).returncode
        expect(refused and game.poll() is None, "the installer leaves a running game alone")
        if on_screen:
            _check_window()
        else:
            say(f"Not tried: the window on a screen, which needs wine {_WINE_WITH_WINDOWS}")
            os.kill(main, signal.SIGKILL)
        expect(soon(lambda: not _processes(), 30), "when it ends, no process outlives it")


def _check_window() -> None:
    windows = run("xdotool", "search", "--onlyvisible", "--name", TITLE).split()
    titles = [run("xdotool", "getwindowname", window) for window in windows]
    expect(len(titles) == 1 and AWKWARD_NAME in titles[0], f"there is one window, and its title has {AWKWARD_NAME}")
    run("xdotool", "windowfocus", "--sync", windows[0], "sleep", "2", "key", "ctrl+q")


def _processes() -> dict[int, str]:
    """Returns the game's processes in this Windows, each with its command line."""
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            words = os.fsdecode((process / "cmdline").read_bytes())
            if f"{TITLE}.exe" in words and os.fsencode(f"WINEPREFIX={_PREFIX}\0") in (process / "environ").read_bytes():
                found[int(process.name)] = words
    return found


def _check_upgrade_and_removal(user: Path, program: Path, home: Path) -> None:
    data = players_data(home)
    stale = program / "_internal" / "of-an-earlier-version.dll"
    stale.touch()
    run("wine", INSTALLER, "/S")
    works = VERSION in run("wine", program / f"{COMMAND}.exe", "--version")
    expect(works and not stale.exists(), "installing again replaces the whole program")
    expect(contents(home) == data, "and keeps the saves, maps and settings")
    run("wine", program / "uninstall.exe", "/S")  # It goes on in a copy of itself.
    expect(soon(lambda: not program.exists()), "the uninstaller removes the program")
    left = _shortcuts(user) or _registry(_UNINSTALL_KEY) or _registry(r"HKCU\Software\Classes\.tegame")
    expect(not left, "with its Start-menu entry and its file type")
    expect(contents(home) == data, "and keeps the saves, maps and settings")


def _shortcuts(user: Path) -> list[Path]:
    return list(user.glob(f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk"))


def _registry(key: str) -> str:
    found = subprocess.run(["wine", "reg", "query", key], capture_output=True, check=False)
    return "" if found.returncode else found.stdout.decode(errors="replace")


def _headers(binary: Path) -> pefile.PE:
    return pefile.PE(data=binary.read_bytes(), fast_load=True)


def _lacking_runtimes(program: Path) -> list[str]:
    """Returns the runtime libraries that the bundle lacks. Wine has stand-ins for them, but a new Windows has not."""
    inside = program / "_internal"
    brought = {
        path.name.lower()
        for folder in (inside, inside / "numpy.libs", inside / "pandas.libs")
        for path in folder.glob("*.dll")
    }
    wanted = set()
    for binary in (*inside.rglob("*.dll"), *inside.rglob("*.pyd")):
        headers = _headers(binary)
        headers.parse_data_directories(
            [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
        )
        wanted |= {entry.dll.decode().lower() for entry in getattr(headers, "DIRECTORY_ENTRY_IMPORT", ())}
    return sorted(name for name in wanted - brought if name.startswith(("msvcp", "vcruntime", "vcomp", "concrt")))
