"""Kill the playing window at a random moment, again and again, and see where Continue leads each time.

python -m tests.trials.kills [--kills 200] [--seed 0]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from desktop.storage.games import GameFolder
from desktop.storage.maps import MapFolder
from desktop.storage.profiles import ProfilesFile
from desktop.storage.settings import SettingsFile
from engine import Game, Player, load_edition, load_record
from tests.support.examples import ROOT


def play(home, seed):
    """Press Continue, and play and write every kind of file until killed. Each action is told before it is saved."""
    from tests.support.windows import buttons, press
    from tests.trials.stage import open_window, turn_loop

    def tell(*_):
        if window.game is not None:
            os.write(1, json.dumps([window.game.record().deal.number, window.game.record().actions]).encode() + b"\n")

    rng = Random(seed)
    edition = load_edition("europe-benchmark")
    window = open_window(home)
    files, controller = window.files, window.game_screen.controller
    window.thinker.start = lambda: None  # People play every seat, and loading the solver would double the time.
    controller.played.connect(tell)
    controller.jumped.connect(tell)
    map_file = files.maps.file(next(iter(files.maps.drafts()), None))
    if "Continue" in buttons(window):
        press(window, "Continue")
    while True:
        if window.game is None or window.game.to_move is None:
            people = [Player(name=name, control="human") for name in "ABCD"]
            files.begin(Game.new(edition, people, rng.randrange(10**9)))
        controller.reveal()
        controller.play(rng.choice(controller.options()))
        files.settings.tutorial_done ^= True
        files.profiles.current.name = f"Ada {rng.randrange(1000)}"
        files.note_profile()
        map_file.write(edition)
        files.write(window.game.record(), home / "mine.tegame")
        os.write(1, b"null\n")
        if rng.random() < 0.2:
            turn_loop()


def kill(times, seed=0):
    """Counts the kills after which the `last` action was kept, or the one `before`, and those that cut a write."""
    rng, counts, kept = Random(seed), Counter(), None
    with TemporaryDirectory() as folder:
        home = Path(folder)
        for _ in range(times):
            command = [sys.executable, "-m", "tests.trials.kills", "--play", folder, "--seed", str(rng.getrandbits(32))]
            with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, bufsize=0) as process:
                lines = []
                while (line := process.stdout.readline()).strip() != b"null":
                    assert line, "the window ended by itself"
                    lines.append(line)
                time.sleep(rng.uniform(0, 0.25))
                process.kill()
                lines += process.stdout.readlines()
            told = [position for line in lines if line.endswith(b"\n") and (position := json.loads(line))]
            assert kept in (None, told[0]), "Continue led to another position than the one that was kept"
            stored = GameFolder(home)
            game = stored.recent(1)[0].game
            kept = [game.record().deal.number, game.record().actions]
            assert kept in told[-2:], "more than one action was lost"
            counts["last" if kept == told[-1] else "before"] += 1
            if game.to_move is None:
                kept = None
            assert not (stored.set_aside or SettingsFile(home).set_aside or ProfilesFile(home).set_aside)
            assert len(MapFolder(home).playable()) == len(list(home.glob("maps/*.json"))) == 1
            Game(load_record(home / "mine.tegame"))
        counts["cut"] = len(list(home.rglob(".*.part")))
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.play:
        play(given.play, given.seed)
    counts = kill(given.kills, given.seed)
    print(f"{given.kills} kills, {counts['cut']} of them in the middle of a write, and no file was damaged.")
    print(f"The game went on from the last action {counts['last']} times, and from the one before {counts['before']}.")
