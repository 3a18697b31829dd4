"""A 300-city map beside a 30-city one: how long the window takes to open, play and hint, and in how much memory.

    python tests/benchmarks/large_map.py [--level tycoon] [--maps 3] [--players 2]

It needs a display (`xvfb-run -s "-screen 0 1920x1080x24"` will do), or QT_QPA_PLATFORM=offscreen. Linux only.
It fails if the large map takes over ten times as long at anything, or 600 MB.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT))

SMALL, LARGE = 30, 300
MOST_RATIO, MOST_MB = 10, 600
PATIENCE_S = 600


def peak_mb(process):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) * 1024 / 1e6


def processor_seconds(process):
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(cities, seed, level, seats, home):
    """A whole game of a person, who asks for a hint at every turn and follows it, against computer players."""
    from PySide6.QtCore import QEventLoop, QTimer

    from ai import make_bot
    from desktop.game.animator import Speed
    from desktop.game.common.intents import Command
    from desktop.shell.app import application
    from desktop.shell.window import Window
    from desktop.thinking.jobs import Decide
    from engine import Game, Player, load_edition
    from engine.formats.files import save_record
    from engine.generate import generate_edition
    from engine.position import Phase

    def wait(done):
        deadline = time.monotonic() + PATIENCE_S
        while not done():
            if time.monotonic() > deadline:
                sys.exit("the window is stuck")
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        app.processEvents()

    def clocks():
        return time.perf_counter(), time.process_time() + processor_seconds(window.thinker.process_id)

    @contextmanager
    def timed(name):
        began = clocks()
        yield
        spent[name].append([now - then for now, then in zip(clocks(), began, strict=True)])

    app, spent = application(), defaultdict(list)
    window = Window(home)
    window.showNormal()
    window.resize(1920, 1080)
    pulse = QTimer(interval=200)
    pulse.start()
    players = [Player(name=f"Player {seat + 1}", control=level if seat else "human") for seat in range(seats)]
    save_record(home / "map.tegame", Game.new(generate_edition(seed, cities), players, seed).record())
    answers = []
    window.thinker.ask(Decide("apprentice", Game.new(load_edition("europe"), players, 1).view(0)), answers.append)
    wait(lambda: answers)  # Starting the AI's process takes as long for any map, and would flatter the ratios.

    with timed("open"):
        window.open_file(home / "map.tegame")
        wait(lambda: window.game is not None)
        window.repaint()
    table, game = window.game_screen, window.game
    table.playback.speed = Speed.OFF
    while game.to_move is not None:
        view = game.view(game.to_move)
        actions = None
        if view.phase is Phase.TURN and table.coach.available:
            with timed("deep hints"):
                with timed("first hints"):
                    table.input.obey(Command.HINT)
                    wait(lambda: table.showing.coaching.text)
                wait(lambda: not table.coach.busy)
            actions = table.coach.hints[0].actions
        actions = actions or [make_bot("greedy").decide(view)]
        with timed("play"):
            table.controller.play(*actions)
            table.controller.go_on()
            wait(lambda: table.is_idle and (table.controller.persons_turn or game.to_move is None))
    memory = peak_mb(os.getpid()), peak_mb(window.thinker.process_id)
    window.close()
    times = {
        name: [(fmean if "hints" in name else sum)(clock) for clock in zip(*spent[name], strict=True)]
        for name in ("open", "play", "first hints", "deep hints")
    }
    return {"times": times, "memory": memory}


def in_new_process(cities, seed):
    command = [sys.executable, __file__, *sys.argv[1:], "--only", str(cities), str(seed)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def report(runs):
    """Print the table, and tell whether the aims are met."""
    met = True
    print(f"{'mean seconds':<26}{SMALL:>8}{LARGE:>8}{'ratio':>8}")
    for name in runs[SMALL][0]["times"]:
        for clock, kind in enumerate(("waited", "processor")):
            small, large = (fmean(run["times"][name][clock] for run in runs[size]) for size in (SMALL, LARGE))
            print(f"{f'{name}, {kind}':<26}{small:>8.2f}{large:>8.2f}{large / small:>8.1f}")
            met &= large <= MOST_RATIO * small
    for name, part in (("window", slice(0, 1)), ("AI", slice(1, 2)), ("both", slice(0, 2))):
        small, large = (max(sum(run["memory"][part]) for run in runs[size]) for size in (SMALL, LARGE))
        print(f"{f'peak MB, {name}':<26}{small:>8.0f}{large:>8.0f}")
        met &= large < MOST_MB
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", default="tycoon")
    parser.add_argument("--maps", type=int, default=3, help="of each size")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 6))
    parser.add_argument("--only", type=int, nargs=2, metavar=("CITIES", "SEED"), help="one game, as JSON")
    arguments = parser.parse_args()
    if arguments.only:
        with TemporaryDirectory() as home:
            os.environ["TRANSPORT_EMPIRE_HOME"] = home
            print(json.dumps(measure(*arguments.only, arguments.level, arguments.players, Path(home))))
        return
    runs = defaultdict(list)
    for seed in range(1, arguments.maps + 1):
        for size in (SMALL, LARGE):
            runs[size].append(in_new_process(size, seed))
    if not report(runs):
        sys.exit("an aim is missed")


if __name__ == "__main__":
    main()
