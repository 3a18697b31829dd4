"""Play many games in one window, and see how its memory grows after the fifth. Linux only.

python -m tests.trials.memory [--games 50]
"""

import argparse
import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from desktop.dialogs.seats import ControlBox
from desktop.game.animator import Speed
from tests.support.windows import dialog, press
from tests.trials.stage import open_window, turn_loop, wait_for

SETTLED = 5
MOST_GROWTH = 0.10


def megabytes(process="self"):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) * 1024 / 1e6


def objects(window):
    """Those that Qt holds, which Python's collector would never free. The start screen's few games are not counted."""
    turn_loop()
    held = len(window.findChildren(QObject)) - len(window.page.screen.findChildren(QObject))
    held += len(window.game_screen.widgets.board.scene().items())
    return held + len(QApplication.topLevelWidgets())


def play_game(window, number):
    """From the start screen through the dialog to the final scores, and back. The maps take turns."""
    press(window, "New game")
    setup = dialog()
    setup.edition.setCurrentIndex(number % setup.edition.count())
    setup.deal.setText(str(number))
    for box in setup.findChildren(ControlBox)[1:]:
        box.setCurrentIndex(box.findData("apprentice"))
    press(setup, "Start the game")
    finish_game(window, Random(number))


def finish_game(window, rng):
    table, controller = window.game_screen, window.game_screen.controller
    table.playback.speed = Speed.FAST

    def settled():
        table.playback.skip()
        return controller.may_act or controller.game.to_move is None

    while wait_for(settled, "the computer's move") or controller.options():
        controller.play(rng.choice(controller.options()))
        controller.go_on()
        turn_loop()
    table.playback.skip()
    turn_loop()
    window.show_progress()
    dialog().reject()
    window.commands["home"].trigger()
    turn_loop()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    with TemporaryDirectory() as home:
        window = open_window(Path(home), (1280, 720))
        sizes = []
        print("game  window MB  AI MB  Qt objects")
        for number in range(1, games + 1):
            play_game(window, number)
            sizes.append((megabytes(), megabytes(window.thinker.process_id)))
            if number == 1 or number % SETTLED == 0:
                print(f"{number:4}{sizes[-1][0]:11.1f}{sizes[-1][1]:7.1f}{objects(window):12}", flush=True)
        window.close()
    growth = [max(column[SETTLED - 1 :]) / column[SETTLED - 1] - 1 for column in zip(*sizes, strict=True)]
    print(f"The most above the fifth game: the window {growth[0]:.1%}, the AI {growth[1]:.1%}.")
    sys.exit(max(growth) >= MOST_GROWTH)


if __name__ == "__main__":
    main()
