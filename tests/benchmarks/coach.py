"""How long the window waits for hints and for a review, and the processor time and memory that the review takes.

    QT_QPA_PLATFORM=offscreen python tests/benchmarks/coach.py [--players 5] [--cities 300] [--no-hints] [--no-review]

The game is one of `greedy`, whose moves are seldom tycoon's and so cost most to grade. Linux only.
It fails if two players' turns take over 30 s of each of two cores on a bundled map, or any review over 600 MB.
On a bundled map it also fails if a nudge takes over 0.3 s, or the final hint over 1.5 s (p95).
"""

import argparse
import os
import statistics
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT))

MOST_SECONDS, MOST_MB = 30, 600
MOST_WAIT = {"nudge": 0.3, "final hint": 1.5}


def played(arguments):
    from ai import make_bot
    from engine import Game, Player, load_edition
    from engine.generate import generate_edition

    edition = generate_edition(1, arguments.cities) if arguments.cities else load_edition(arguments.edition)
    players = [Player(name=f"P{seat}", control="human") for seat in range(arguments.players)]
    game, bot = Game.new(edition, players, arguments.deal), make_bot("greedy")
    while game.to_move is not None:
        game.play(bot.decide(game.view(game.to_move)))
    return game


def wait(done):
    """Returns the seconds that it took."""
    from PySide6.QtCore import QCoreApplication, QEventLoop

    began = time.perf_counter()
    while not done():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return time.perf_counter() - began


def time_hints(window, whole):
    """Times each turn's nudge and final hint, from the click to the painted panel. Returns whether both are in time.

    Each is the first question of its game, so the coach has not thought ahead.
    """
    from desktop.game.common.intents import Command
    from engine import Game
    from engine.position import Phase

    table, times, changed, record = window.game_screen, [], 0, whole.record()

    def painted(since):
        wait(lambda: table.showing.coaching.text)
        table.repaint()
        return time.perf_counter() - since

    for index in (index for index in range(len(whole.moves)) if whole.view(None, index).phase is Phase.TURN):
        window.files.begin(Game(record.model_copy(update={"actions": record.actions[:index]})))
        table.controller.reveal()
        table.repaint()
        if table.coach.available and len(table.controller.game.moves) == index:
            click = time.perf_counter()
            table.input.obey(Command.COACH)
            nudge, words = painted(click), table.showing.coaching.text
            table.input.obey(Command.HINT)
            times.append((nudge, painted(click)))
            table.input.obey(Command.GOAL)
            table.input.obey(Command.BACK)
            changed += table.showing.coaching.text != words
    print(f"a nudge while the AI's process is still starting: {times[0][0]:.2f} s")
    in_time = True
    for (name, most), seconds in zip(MOST_WAIT.items(), zip(*times[1:], strict=True), strict=True):
        p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"{name}: median {statistics.median(seconds):.2f} s, p95 {p95:.2f} s, of {len(seconds)}")
        in_time &= p95 <= most
    print(f"the full search changed {changed} of {len(times)} nudges")
    return in_time


def time_review(window, whole):
    """Returns the busier process's processor time for the turns, and the most memory of all processes at once."""
    from tests.benchmarks.large_map import peak_mb, processor_seconds

    window.files.begin(whole)
    window.game_screen.input.ask_review()
    grader, seconds, peaks = window.page.review.grader, {}, []

    def sampled(done):
        thinkers = [each.process_id for each in grader._thinkers if each.process_id]
        with suppress(OSError, TypeError):  # A process has just ended.
            seconds.update({each: processor_seconds(each) for each in thinkers})
            peaks.append(sum(peak_mb(each) for each in (os.getpid(), window.thinker.process_id, *thinkers) if each))
        return done or grader.grading.failed

    turns = wait(lambda: sampled(grader.grading.complete))
    busiest, grading = max(seconds.values()), sum(seconds.values())
    print(f"{len(grader.grading.spans)} turns: {turns:.1f} s; processor time {grading:.1f} s, in one {busiest:.1f} s")
    spending = wait(lambda: sampled(not grader.grading.running))
    print(f"card spending: {spending:.1f} s more; processor time {sum(seconds.values()) - grading:.1f} s")
    print(f"memory of all processes: {max(peaks):.0f} MB")
    if grader.grading.failed:
        sys.exit("the review failed")
    return busiest, max(peaks)


def main():
    from desktop.shell.app import application
    from desktop.shell.window import Window

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--edition", default="europe-2")
    parser.add_argument("--cities", type=int, help="a generated map instead")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deal", type=int, default=1)
    parser.add_argument("--no-hints", action="store_true")
    parser.add_argument("--no-review", action="store_true")
    arguments = parser.parse_args()
    whole, _app = played(arguments), application()
    with TemporaryDirectory() as home:
        window = Window(Path(home))
        window.show()
        in_time = arguments.no_hints or time_hints(window, whole) or arguments.cities
        seconds, memory = (0, 0) if arguments.no_review else time_review(window, whole)
        window.close()
    slow = arguments.players == 2 and not arguments.cities and seconds > MOST_SECONDS
    return not in_time or slow or memory > MOST_MB


if __name__ == "__main__":
    sys.exit(main())
