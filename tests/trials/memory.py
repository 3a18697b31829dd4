"""Play many games in one window, and see how its memory grows after the fifth. It needs Linux with glibc.

python -m tests.trials.memory [--games 50]

The limit is on the memory that is in use. glibc keeps freed blocks for later, and how many depends on the order in
which they were freed, so the resident size alone swings by more than a leak would add in all these games.
"""

import argparse
import ctypes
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


def megabytes_in_use():
    """Returns this process's resident size once glibc has given its free pages back to the system."""
    ctypes.CDLL(None).malloc_trim(0)
    return megabytes()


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
        print("game  window MB  of that in use  AI MB  Qt objects")
        for number in range(1, games + 1):
            play_game(window, number)
            sizes.append((megabytes(), megabytes_in_use(), megabytes(window.thinker.process_id)))
            if number == 1 or number % SETTLED == 0:
                print("{:4}{:11.1f}{:16.1f}{:7.1f}{:12}".format(number, *sizes[-1], objects(window)), flush=True)
        window.close()
    resident, in_use, of_ai = (max(each[SETTLED - 1 :]) / each[SETTLED - 1] - 1 for each in zip(*sizes, strict=True))
    print(f"The most above the fifth game: the window {in_use:.1%}, and the AI {of_ai:.1%}.")
    print(f"With the freed memory that glibc kept, the window's most was {resident:.1%}.")
    sys.exit(max(in_use, of_ai) >= MOST_GROWTH)


if __name__ == "__main__":
    main()
