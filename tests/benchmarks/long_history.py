"""How soon the window, Progress and a crowded map open, in processor time.

    python -m tests.benchmarks.long_history [--games 10000]

The games are copies of 50 real ones under other names and dates, so that making them takes seconds. Each copy is
entered in the index with its original's summary and a deal of its own.
"""

import argparse
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from ai import make_bot
from desktop.storage.games import GameFolder
from desktop.storage.index import IndexEntry, write_index
from engine import Game, Player, load_edition
from engine.generate import generate_edition
from tests.trials.stage import open_window, wait_for

REAL = 50
PLAYERS = [Player(name="Ada", control="human", profile="first"), Player(name="Bo", control="clerk")]


@contextmanager
def timed(what):
    began = time.process_time()
    yield
    print(f"{time.process_time() - began:6.2f} s  {what}")


def fill(home, count):
    folder, bot = GameFolder(home), make_bot("random")
    for deal in range(REAL):
        game = Game.new(load_edition("europe"), PLAYERS, deal)
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        folder.autosave().write(game.record())
    with timed(f"replaying {REAL} games for the index"):
        real = list(folder.summaries(folder.files()))
    summaries = {one.name: one for one in real}
    for number in range(count - REAL):
        original, played = real[number % REAL], datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        name = f"{number}.tegame"
        (folder.folder / name).write_bytes((folder.folder / original.name).read_bytes())
        summaries[name] = replace(original, name=name, started=played, played=played, deal=f"{number:016}")
    entries = [IndexEntry(stamp, "0" * 24, summaries[name]) for name, stamp in folder.files().items()]
    write_index(home / "games.index", entries)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    count = parser.parse_args().games
    with TemporaryDirectory() as home:
        fill(Path(home), count)
        with timed(f"opening the window, with {count:,} games"):
            window = open_window(Path(home), (1920, 1080))
        with timed("opening Progress"):
            window.show_progress()
            progress = QApplication.activeModalWidget()
            wait_for(progress.figures.isVisible, "Progress")
            progress.grab()
        assert len(progress.statistics.rated) == count
        progress.reject()
        edition = generate_edition(1, 300)
        edition = edition.model_copy(update={"links": list(combinations([city.id for city in edition.cities], 2))})
        game = Game.new(edition, PLAYERS[:1] * 2, 1)
        with timed(f"opening a game with {len(edition.links):,} links"):
            window.files.begin(game)
            window.grab()
        with timed("drawing it again, zoomed in"):
            window.game_screen.widgets.board.zoom_by(2)
            window.grab()
        window.close()


if __name__ == "__main__":
    main()
