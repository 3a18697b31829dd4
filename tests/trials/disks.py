"""Play on a real disk that fills up, turns read-only and is pulled out. Linux only.

    unshare --map-root-user --mount python -m tests.trials.disks

The disk is a small one in memory, which only this process sees.
"""

import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from desktop.ui.widgets import Notice
from engine import Game, Player, load_edition
from tests.support.windows import dialog, words
from tests.trials.stage import open_window, turn_loop


def mount(*arguments):
    subprocess.run(["mount", *arguments], check=True)


@contextmanager
def mounted(folder):
    folder.mkdir()
    mount("-t", "tmpfs", "-o", "size=256k", "none", folder)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def full(drive):
    with suppress(OSError):
        (drive / "ballast").write_bytes(bytes(1 << 20))
    yield "disk is full"
    (drive / "ballast").unlink()


@contextmanager
def read_only(drive):
    mount("-o", "remount,bind,ro", drive)
    yield "not allowed"
    mount("-o", "remount,bind,rw", drive)


@contextmanager
def pulled_out(drive):
    """Its place is left empty, and can't be written, as under /media."""
    mount("-t", "tmpfs", "-o", "ro", "none", drive)
    try:
        yield "not there"
    finally:
        subprocess.run(["umount", drive], check=True)


def play_once(window):
    controller = window.game_screen.controller
    controller.reveal()
    assert controller.play(controller.options()[0])
    window.files.note_profile()
    turn_loop()


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def main():
    with TemporaryDirectory() as folder, mounted(Path(folder) / "drive") as drive:
        home = drive / "data" / "home"
        window = open_window(home)
        players = [Player(name=name, control="human") for name in "AB"]
        window.files.begin(Game.new(load_edition("europe-benchmark"), players, 1))
        play_once(window)
        for mishap in (full, read_only, pulled_out):
            before = files(home)
            with mishap(drive) as cause:
                for _ in range(3):
                    play_once(window)
                said = [words(notice) for notice in window.findChildren(Notice)]
                assert len(said) == len(set(said)) == 3 and all(cause in one for one in said), said
                while dialog():
                    dialog().accept()
            assert files(home) == before
            play_once(window)
            assert [saved.game.record() for saved in window.files.games.recent(9)] == [window.game.record()]
            print(
                f"{mishap.__name__}: one message each for the game, the profiles and the settings, and no file harmed"
            )
        window.close()


if __name__ == "__main__":
    main()
