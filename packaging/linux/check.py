"""Try the `.deb` and the archive as a player would, in a minimal Debian that has no Python."""

import json
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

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
from engine import Game, load_record
from release import BUILD, COMMAND, DIST, MEDIA_TYPE, PROJECT, VERSION, PackagingError, need, run, say

_SUITE = "bookworm"
_LARGEST_DEB = 90_000_000
_PRISTINE = BUILD / "debian" / _SUITE
_ROOT = BUILD / "debian" / "trial"
_HOME = _ROOT / "home" / "player"
_DATA = _HOME / ".local" / "share" / COMMAND
# The mounts are private to each command, and go with it.
_ENTER = 'mount -t proc proc "$0/proc" && mount -t tmpfs tmpfs "$0/dev/shm" && exec chroot "$0" "$@"'
_AS_ROOT = ("unshare", "--mount", "sh", "-c", _ENTER, str(_ROOT))
_AS_PLAYER = (
    *(*_AS_ROOT, "setpriv", "--reuid=player", "--regid=player", "--clear-groups"),
    *("env", "-i", "HOME=/home/player", "PATH=/usr/bin", "LANG=C.UTF-8"),
)


def check() -> None:
    if os.geteuid():
        raise PackagingError("this needs root, for debootstrap and chroot")
    advice = "Run: apt-get install debootstrap x11-utils appstream desktop-file-utils"
    need(advice, "debootstrap", "xev", "appstreamcli", "desktop-file-validate")
    deb = DIST / f"{COMMAND}_{VERSION}_{run('dpkg', '--print-architecture').strip()}.deb"
    archive = DIST / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.gz"
    if not deb.is_file() or not archive.is_file():
        raise PackagingError("first run: python3 run.py package linux")
    _make_root()
    _check_installation(deb)
    _check_hosting()
    with display() as screen:
        _check_window(screen)
    _check_archive(archive)
    _check_upgrade_and_removal(deb)
    shutil.rmtree(_ROOT)
    expect(deb.stat().st_size <= _LARGEST_DEB, f"the .deb is at most 90 MB: {deb.stat().st_size / 1e6:.1f}")


def _make_root() -> None:
    """Installs a minimal Debian, from the mirror that this machine's apt uses, or else from debootstrap's own."""
    if not _PRISTINE.is_dir():
        say(f"Making a minimal Debian in {_PRISTINE}, once")
        mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", f"Codename: {_SUITE}")
        unfinished = _PRISTINE.with_suffix(".new")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        run("unshare", "--mount", "debootstrap", "--variant=minbase", _SUITE, unfinished, *mirrors.split()[:1])
        unfinished.rename(_PRISTINE)
    shutil.rmtree(_ROOT, ignore_errors=True)
    run("cp", "-a", _PRISTINE, _ROOT)
    for name in ("etc/hosts", "etc/resolv.conf"):
        shutil.copyfile(f"/{name}", _ROOT / name)
    (_ROOT / "etc/apt/apt.conf.d/proxy").write_text(run("apt-config", "dump", "Acquire::http::Proxy"), encoding="utf-8")
    run(*_AS_ROOT, "useradd", "--create-home", "player")
    _apt("update")


def _apt(*arguments: str) -> None:
    options = (
        "-qq",
        "--yes",
        "--no-install-recommends",
        "-o",
        "Dpkg::Use-Pty=0",
        "-o",
        "Dpkg::Options::=--force-unsafe-io",
    )
    run(*_AS_ROOT, "apt-get", *options, *arguments, env={"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"})


def _check_installation(deb: Path) -> None:
    say("Installing the .deb")
    shutil.copy(deb, _ROOT / "tmp" / "game.deb")
    _apt("install", "/tmp/game.deb")
    expect("python" not in run(*_AS_ROOT, "dpkg-query", "--show"), "apt installs it, and brings no Python")
    expect_self_test(run(*_AS_PLAYER, COMMAND, "self-test"), "the .deb")
    inside = f"/usr/lib/{COMMAND}/_internal"
    links = run(*_AS_ROOT, "sh", "-c", f"find {inside} -type f -name '*.so*' | LD_LIBRARY_PATH={inside} xargs ldd")
    expect("libqwayland" in links and "not found" not in links, "every library, Wayland's too, finds all it links to")
    match = ("arena", "--players", "merchant,greedy", "--games", "2", "--jobs", "2")
    expect("merchant" in run(*_AS_PLAYER, COMMAND, *match), "a match runs in two processes")
    share = _ROOT / "usr" / "share"
    run("desktop-file-validate", share / "applications" / f"{COMMAND}.desktop")
    report = subprocess.run(
        ["appstreamcli", "validate", "--no-net", *share.glob("metainfo/*.xml")], capture_output=True, text=True
    )
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.MULTILINE))
    expect(
        "Validation" in report.stdout and faults <= {"url-homepage-missing"}, "the menu entry and AppStream are valid"
    )


def _check_hosting() -> None:
    """Checks that this checkout can join a game that the installed one hosts on loopback."""
    table = ("--players", "guest,clerk", "--listen", "127.0.0.1", "--port", "0", "--out", "/home/player/hosted.tegame")
    with started(*_AS_PLAYER, COMMAND, "host", *table, "--json", out=subprocess.PIPE) as host:
        assert host.stdout is not None
        invitation = json.loads(host.stdout.readline() or "{}").get("invitation")
        expect(invitation, "it hosts a game, and gives an invitation")
        with TemporaryDirectory() as home:
            join = ("join", invitation, "--bot", "greedy", "--out", f"{home}/joined.tegame")
            run(sys.executable, "-m", "desktop.cli", *join, cwd=PROJECT, env={"TRANSPORT_EMPIRE_HOME": home})
            joined = load_record(Path(home, "joined.tegame"))
        same = soon(lambda: host.poll() == 0, 60) and load_record(_HOME / "hosted.tegame").actions == joined.actions
        expect(same and Game(joined).to_move is None, "a checkout joins it, and both end with the whole game")


def _check_window(screen: str) -> None:
    save = write_save(_HOME)
    with _counting_windows(screen) as shown, _playing(screen, save) as (game, window):
        solvers = [pid for pid in _processes() if "libortools" in _libraries(pid)]
        apart = solvers and not any("libQt6" in _libraries(pid) for pid in solvers)
        expect(apart, "the solver has a process of its own, without Qt")
        run("xdotool", "windowfocus", "--sync", window, "key", "ctrl+q", env={"DISPLAY": screen})
        expect(soon(lambda: game.poll() == 0, 30), "Ctrl+Q closes it")
    expect(len(shown) == 1, f"only one window appeared: {len(shown)}")
    expect(soon(lambda: not _processes(), 10), "no process outlives it")
    with _playing(screen, save) as (game, _):
        game.send_signal(signal.SIGKILL)
    expect(soon(lambda: not _processes(), 10), "no process outlives it when it is killed")


@contextmanager
def _playing(screen: str, save: Path) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    """Yields the game's process and its window, once the computer has played on in the save."""
    before = actions_saved(_DATA)
    search = ["xdotool", "search", "--onlyvisible", "--name", r"\.tegame"]
    env = os.environ | {"DISPLAY": screen, "LC_ALL": "C.UTF-8"}
    with started(*_AS_PLAYER, f"DISPLAY={screen}", COMMAND, f"/{save.relative_to(_ROOT)}") as game:
        soon(lambda: actions_saved(_DATA) >= before + 8 or game.poll() is not None)
        expect(actions_saved(_DATA) >= before + 8, "an ordinary user opens a save, and the computer plays on")
        window = run(*search, env=env).strip()
        expect(AWKWARD_NAME in run("xdotool", "getwindowname", window, env=env), f"its title has {AWKWARD_NAME}")
        yield game, window


@contextmanager
def _counting_windows(screen: str) -> Iterator[set[bytes]]:
    """Yields a set that is filled at the end with every window that was shown, however briefly."""
    shown: set[bytes] = set()
    with TemporaryFile() as log:
        with started("stdbuf", "-oL", "xev", "-display", screen, "-root", "-event", "substructure", out=log.fileno()):
            yield shown
        log.seek(0)
        shown.update(re.findall(rb"^MapNotify.*\n.*window (0x\w+)", log.read(), re.MULTILINE))


def _processes() -> list[int]:
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "root").samefile(_ROOT):
                found.append(int(process.name))
    return found


def _libraries(process: int) -> str:
    return Path(f"/proc/{process}/maps").read_text(encoding="utf-8")


def _check_archive(archive: Path) -> None:
    shutil.copy(archive, _ROOT / "tmp" / "game.tar.gz")
    place = "/home/player/Moje hříčky"
    run(*_AS_PLAYER, "mkdir", place)
    run(*_AS_PLAYER, "tar", "-xf", "/tmp/game.tar.gz", "--strip-components=1", "-C", place)
    before = contents(_HOME / ".local")
    run(*_AS_PLAYER, f"{place}/install.sh")
    run("desktop-file-validate", _HOME / ".local/share/applications" / f"{COMMAND}.desktop")
    expect_self_test(run(*_AS_PLAYER, f"/home/player/.local/bin/{COMMAND}", "self-test"), "the archive")
    run(*_AS_PLAYER, f"{place}/install.sh", "--remove")
    expect(contents(_HOME / ".local") == before, "its install.sh --remove takes all that it added, and no more")


def _check_upgrade_and_removal(deb: Path) -> None:
    _apt("install", "shared-mime-info")
    known = f"{MEDIA_TYPE}:*.tegame" in (_ROOT / "usr/share/mime/globs2").read_text(encoding="utf-8")
    expect(known, "the system knows the file type")
    data = players_data(_DATA)
    later = _ROOT / "tmp" / "later"
    run("dpkg-deb", "--raw-extract", deb, later)
    run("sed", "-i", "s/^Version: .*/&+1/", later / "DEBIAN" / "control")
    run("dpkg-deb", "-Znone", "--build", later)
    _apt("install", "/tmp/later.deb")
    upgraded = f"{VERSION}+1" in run(*_AS_ROOT, "dpkg-query", "--show", COMMAND)
    expect(upgraded and contents(_DATA) == data, "an upgrade keeps the saves, maps and settings")
    _apt("purge", COMMAND)
    expect(not list(_ROOT.glob(f"usr/**/*{COMMAND}*")), "removing it leaves nothing of the program")
    expect(contents(_DATA) == data, "and keeps the saves, maps and settings")
