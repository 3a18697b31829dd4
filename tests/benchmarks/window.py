"""How soon the window opens, how evenly it animates while the AI thinks, and how much memory it takes.

    python tests/benchmarks/window.py [--level tycoon] [--seconds 20] [--size 1920x1080]

It needs a display (`xvfb-run -s "-screen 0 1920x1080x24"` will do), or QT_QPA_PLATFORM=offscreen. Linux only.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT))

# The real command, which leaves as soon as its first screen has been painted.
FIRST_PAINT = """
import os
from desktop.modes.start.screen import StartScreen
from PySide6.QtCore import QTimer
paint = StartScreen.paintEvent
StartScreen.paintEvent = lambda self, event: (paint(self, event), QTimer.singleShot(0, lambda: os._exit(0)))[0]
from desktop.cli import main
main()
"""


def seconds_to_first_window():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_PAINT], cwd=PROJECT, check=True, timeout=60)
    return time.perf_counter() - began


def frame_gaps(window, seconds, level):
    """Milliseconds between painted frames while a recorded game is animated, and the AI thinks if it has a level."""
    from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

    from desktop.game.exercise import Exercise
    from desktop.thinking.jobs import Decide
    from engine import Game, load_record
    from engine.position import Phase

    record = load_record(PROJECT / "tests/fixtures/examples/europe-4-players.tegame")
    players = [player.model_copy(update={"control": "greedy"}) for player in record.players]
    whole = Game(record)
    views = [whole.view(move.seat, index) for index, move in enumerate(whole.moves)]
    turns = [view for view in views if view.phase is Phase.TURN]
    first = views.index(turns[0])
    game = Game(record.model_copy(update={"players": players, "actions": record.actions[:first]}))
    answers = []
    bursts = [[]]

    class Replay(Exercise):
        stop = first

        def reply(self, view):
            return whole.moves[len(game.moves)].action if len(game.moves) < self.stop else None

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.UpdateRequest and not window.game_screen.is_idle:
                bursts[-1].append(time.perf_counter())
            return False

    def go_on():
        if window.game_screen.is_idle:
            bursts.append([])
            exercise.stop += 1
            window.game_screen.controller.refresh()

    def think(answer=None):
        answers.append(answer)
        window.thinker.ask(Decide(level, turns[len(answers) % len(turns)]), think)

    def wait(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    exercise, watch, pulse = Replay(), Watch(), QTimer(interval=20)
    window.game_screen.open(game, exercise)
    if level:
        think()
    wait(3000)
    window.installEventFilter(watch)
    pulse.timeout.connect(go_on)
    pulse.start()
    wait(seconds * 1000)
    pulse.stop()
    window.removeEventFilter(watch)
    window.thinker.stop()
    if level and len(answers) < 2:
        sys.exit("the AI never answered, so it may not have been thinking")
    return [(later - earlier) * 1000 for burst in bursts for earlier, later in pairwise(burst)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", default="tycoon")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--size", default="1920x1080")
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ["TRANSPORT_EMPIRE_HOME"] = home
        starts = [seconds_to_first_window() for _ in range(5)]
        print(f"start to first window: median {statistics.median(starts):.2f} s, slowest of 5 {max(starts):.2f} s")

        from desktop.shell.app import application
        from desktop.shell.window import Window
        from engine import Game, Player, load_edition

        application()
        window = Window(Path(home))
        window.showNormal()
        window.resize(*map(int, arguments.size.split("x")))
        window.files.begin(Game.new(load_edition("europe"), [Player(name=one, control="human") for one in "AB"], 1))
        window.thinker.stop()
        print(f"{'between frames, ms':<22}{'frames':>8}{'median':>8}{'p99':>8}{'worst':>8}")
        for name, level in (("AI idle", None), (f"{arguments.level} thinking", arguments.level)):
            gaps = frame_gaps(window, arguments.seconds, level)
            p99 = statistics.quantiles(gaps, n=100)[98]
            print(f"{name:<22}{len(gaps):>8}{statistics.median(gaps):>8.1f}{p99:>8.1f}{max(gaps):>8.1f}")
        peak = int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1])
        print(f"peak memory of the window's process: {peak * 1024 / 1e6:.0f} MB")
        window.close()


if __name__ == "__main__":
    main()
