"""What the checks of the installers share."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from desktop.ui.language import LANGUAGES
from engine import Game, Player, load_edition, write_record
from engine.formats.files import bundled_editions
from release import PackagingError, need

AWKWARD_FOLDER = "Uložené hry"
AWKWARD_NAME = "Příliš žluťoučký kůň.tegame"


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise PackagingError(f"not so: {claim}")
    print(f"ok: {claim}", flush=True)


def soon(holds: Callable[[], object], seconds: float = 180) -> bool:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def expect_self_test(printed: str, what: str) -> None:
    contents = f"Editions: {', '.join(bundled_editions())}. Languages: {', '.join(LANGUAGES)}."
    expect("self-test passed" in printed and contents in printed, f"{what} passes self-test. {contents}")
    expect("Core: plain." in printed or "Core: avx2." in printed, f"{what} has the compiled core")


def write_save(folder: Path) -> Path:
    """Writes a new game of two computer players under an awkward path. It goes on by itself once it is opened."""
    players = [Player(name="Čeněk", control="merchant"), Player(name="Růžena", control="merchant")]
    save = folder / AWKWARD_FOLDER / AWKWARD_NAME
    save.parent.mkdir(parents=True, exist_ok=True)
    save.write_bytes(write_record(Game.new(load_edition("europe"), players, 1).record()))
    return save


def actions_saved(home: Path) -> int:
    """Returns the number of actions in all the autosaves of a player's folder."""
    return sum(len(json.loads(path.read_bytes())["actions"]) for path in home.glob("games/*.tegame"))


def players_data(home: Path) -> dict[Path, bytes]:
    """Returns all files of a player's folder, after adding a map, and settings if the game has not written any."""
    if not (home / "settings.json").exists():
        (home / "settings.json").write_text('{"language": "cs"}', encoding="utf-8")
    (home / "maps").mkdir(exist_ok=True)
    (home / "maps" / "moje mapa.json").write_text("{}", encoding="utf-8")
    return contents(home)


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def started(*command: str | Path, env: dict[str, str] | None = None, out: int | None = None) -> Iterator[Popen[bytes]]:
    with Popen(command, env=env, stdin=DEVNULL, stdout=out) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display() -> Iterator[str]:
    """Starts an X server, and yields its name."""
    need("On Debian or Ubuntu: sudo apt-get install xvfb xdotool", "Xvfb", "xdotool")
    with started("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24", out=PIPE) as server:
        assert server.stdout is not None
        yield f":{int(server.stdout.readline())}"
