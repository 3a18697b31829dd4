"""How long the window waits for hints and for a review, over a recorded two-player game.

QT_QPA_PLATFORM=offscreen python tests/benchmarks/coach.py
"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT))


def main():
    from PySide6.QtCore import QEventLoop

    from desktop.shell.app import application
    from desktop.shell.window import Window
    from engine import Game, load_record
    from engine.position import Phase

    def wait(done):
        while not done():
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return time.perf_counter() - began

    app = application()
    record = load_record(PROJECT / "tests/fixtures/examples/europe-2-players.tegame")
    people = [player.model_copy(update={"control": "human"}) for player in record.players]
    whole = Game(record.model_copy(update={"players": people}))
    turns = [index for index in range(len(whole.moves)) if whole.view(None, index).phase is Phase.TURN]
    with TemporaryDirectory() as home:
        window = Window(Path(home))
        window.show()
        table, times = window.game_screen, []
        for index in turns:
            window.files.begin(Game(whole.record().model_copy(update={"actions": record.actions[:index]})))
            table.controller.reveal()
            app.processEvents()
            began = time.perf_counter()
            table.shortcuts.hint.trigger()
            if table.coach.busy:
                times.append((wait(lambda: table.coach.hints), wait(lambda: not table.coach.busy)))
        print(f"first hints while the AI's process is still starting: {times[0][0]:.2f} s")
        for name, seconds in zip(("first hints", "deep hints"), zip(*times[1:], strict=True), strict=True):
            print(f"{name}: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s of {len(seconds)}")
        window.files.begin(whole)
        began = time.perf_counter()
        table.input.ask_review()
        grader = window.page.review.grader
        first, last = wait(lambda: grader.grading.chances), wait(lambda: grader.grading.complete)
        print(f"review of {len(grader.grading.spans)} turns: the first in {first:.1f} s, all in {last:.1f} s")
        window.close()


if __name__ == "__main__":
    main()
