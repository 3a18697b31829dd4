"""Games are ordered by their records' dates, and Progress reads them from an index."""

import json
import os
import shutil
from datetime import UTC, datetime
from itertools import count

import pytest
from PySide6.QtWidgets import QApplication

from ai import levels
from desktop.cli import main
from desktop.modes.progress.statistics import Statistics, Unrated
from desktop.storage import games as storage
from desktop.storage.games import GameFolder
from engine import Game, Player, load_record
from tests.desktop.storage.test_released_folder import FOLDER, SHOWN
from tests.support.examples import example, replayed
from tests.support.windows import buttons, dialog, press

pytestmark = pytest.mark.usefixtures("clock", "no_ai")
PLAYERS = [Player(name="A", control="human", profile="first"), Player(name="B", control="clerk")]
WHOLE = replayed(example()).record().model_copy(update={"players": PLAYERS})


def other_start(actions):
    """The same deal, played otherwise."""
    game = Game(WHOLE.model_copy(update={"actions": []}))
    for _ in range(actions):
        game.play(next((one for one in game.legal_actions() if str(one) not in WHOLE.actions), game.legal_actions()[0]))
    return game.record()


def statistics(home):
    folder = GameFolder(home)
    found = Statistics("first", filter(None, folder.summaries(folder.files())))
    folder.save_index()
    return found


def shown(capsys):
    assert main(["progress", "--json"]) == 0
    keys = ("id", "name", "rating", "games", "rated")
    profiles = json.loads(capsys.readouterr().out)["profiles"]
    return [[one[key] for key in keys] for one in profiles] == [[one[key] for key in keys] for one in SHOWN["profiles"]]


@pytest.fixture
def replays(monkeypatch):
    loaded = []
    monkeypatch.setattr(storage, "load_record", lambda path: loaded.append(path) or load_record(path))
    return loaded


def test_released_games_keep_their_rating_whatever_the_files_dates_and_the_levels(home, capsys, monkeypatch):
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    for number, path in enumerate(sorted((home / "games").iterdir())):
        os.utime(path, (2_000_000_000 - number,) * 2)
    for level in levels.LEVELS:
        monkeypatch.setitem(levels.RATINGS, level, 2500)
    assert shown(capsys)
    assert main(["progress"]) == 0 and "Ada 964 5 2 3" in " ".join(capsys.readouterr().out.split())


def test_a_new_game_counts_by_the_rating_that_its_level_had(window, home):
    assert window.ask_new_game("clerk").game().players[1].rating == levels.RATINGS["clerk"]
    dialog().reject()
    players = [PLAYERS[0], PLAYERS[1].model_copy(update={"rating": 800})]
    window.files.games.autosave().write(WHOLE.model_copy(update={"players": players}))
    assert statistics(home).rating == pytest.approx(800 - 174.7, abs=0.5)


@pytest.mark.parametrize("released", [False, True])
def test_playing_on_in_an_old_game_does_not_make_a_later_one_rated(home, released):
    folder = GameFolder(home)
    folder.autosave().write(other_start(3))
    (old,) = folder.folder.iterdir()
    if released:
        old.write_text(json.dumps(json.loads(old.read_bytes()) | {"started": None, "played": None, "sequence": None}))
    folder.autosave().write(WHOLE)
    folder.autosave(old).write(other_start(4))
    assert folder.recent(1)[0].path == old
    assert [game.unrated for game in statistics(home).games] == [Unrated.KNOWN_DEAL]


def test_playing_on_in_an_earlier_save_does_not_unrate_the_finished_game(home):
    folder = GameFolder(home)
    folder.autosave().write(WHOLE.model_copy(update={"actions": WHOLE.actions[:4]}))
    (old,) = folder.folder.iterdir()
    folder.autosave().write(WHOLE)
    for _ in range(2):
        game = Game(load_record(old))
        game.note_aid("hint")
        game.play(next(one for one in game.legal_actions() if str(one) != WHOLE.actions[len(game.moves)]))
        folder.autosave(old).write(game.record())
        assert [one.unrated for one in (*statistics(home).games, *statistics(home).games)] == [None, None]


@pytest.mark.parametrize(("meanwhile", "unrated"), [(True, Unrated.KNOWN_DEAL), (False, None)])
def test_a_deal_begun_again_unrates_only_a_game_that_was_not_over(home, meanwhile, unrated):
    first, again = GameFolder(home).autosave(), GameFolder(home).autosave()
    begun = first.write(WHOLE.model_copy(update={"actions": WHOLE.actions[:9]}))
    writes = [(first, WHOLE), (again, begun.model_copy(update={"aids": ["replay"]}))]
    for autosave, record in writes[::-1] if meanwhile else writes:
        autosave.write(record)
    assert [game.unrated for game in statistics(home).games] == [unrated]


def test_no_date_in_the_future_captures_continue(window):
    folder = window.files.games
    for actions in (1, 2, 3):
        folder.autosave().write(other_start(actions))
    _, second, first = (saved.path for saved in folder.recent(3))
    first.write_text(json.dumps(json.loads(first.read_bytes()) | {"played": "2090-01-01T00:00:00+00:00"}))
    os.utime(second, (4_000_000_000,) * 2)
    window.show_start()
    press(window, "Continue")
    assert len(window.game.moves) == 3


@pytest.mark.parametrize("years", [(2090, 2030, 2030), (2030, 1999, 2030), (2030, 2030, 1999), (2030, 2090, 1999)])
def test_games_keep_the_order_of_play_whatever_the_clock_said(home, monkeypatch, years):
    for deal, year in enumerate(years):
        monkeypatch.setattr("desktop.storage.dates.now", lambda year=year: datetime(year, 1, 1, tzinfo=UTC))
        game = Game.new(WHOLE.edition, PLAYERS, deal)
        while game.to_move is not None:
            game.play(game.legal_actions()[0])
        GameFolder(home).autosave().write(game.record())
    monkeypatch.setattr("desktop.storage.dates.now", lambda: datetime(2030, 6, 1, tzinfo=UTC))
    for _ in ("from the games", "from their index"):
        assert [saved.game.record().deal.number for saved in GameFolder(home).recent(9)] == [2, 1, 0]
        assert [one.summary.shown_date.year for one in statistics(home).games] == list(years)


def test_an_older_release_s_game_from_the_future_is_listed_last(home):
    folder = GameFolder(home)
    for actions in (1, 2):
        folder.autosave().write(other_start(actions))
    path = folder.recent(1)[0].path
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"played": "2090-01-01T00:00Z", "sequence": None}))
    assert [len(saved.game.moves) for saved in GameFolder(home).recent(2)] == [1, 2]


def test_continue_outlasts_any_number_of_finished_games(window, qtbot):
    for record in (other_start(1), other_start(4), *[WHOLE] * 12):
        window.files.games.autosave().write(record)
    window.show_start()
    qtbot.waitUntil(lambda: "Continue" in buttons(window), timeout=60_000)
    press(window, "Continue")
    assert len(window.game.moves) == 4


def test_the_index_saves_every_replay_and_is_rebuilt_when_it_must_be(home, capsys, replays):
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    index, files = home / "games.index", sorted((home / "games").iterdir())
    for change, expected in (
        (lambda: None, 7),
        (lambda: None, 0),
        (lambda: [os.utime(path, (9, 9)) for path in files], 0),
        (lambda: files[0].write_bytes(files[0].read_bytes() + b" "), 1),
        (lambda: index.write_bytes(index.read_bytes().replace(b"true", b"null")), 7),
        (lambda: index.write_bytes(b"\xff"), 7),
        (lambda: index.unlink() or index.mkdir(), 7),
    ):
        replays.clear()
        change()
        assert shown(capsys) and len(replays) == expected


def test_a_deleted_game_leaves_progress(home):
    GameFolder(home).autosave().write(WHOLE)
    assert len(statistics(home).games) == 1
    shutil.rmtree(home / "games")
    assert not statistics(home).games


def test_progress_shows_a_bar_and_no_figures_until_it_knows_them(window, qtbot, monkeypatch):
    for record in (WHOLE, other_start(1), other_start(2)):
        window.files.games.autosave().write(record)
    monkeypatch.setattr("desktop.modes.summaries.monotonic", count().__next__)
    window.show_progress()
    progress = QApplication.activeModalWidget()
    assert progress.bar.text() == "Reading your games: 1 of 3"
    assert progress.bar.isVisible() and not progress.figures.isVisible() and not progress.challenge.isEnabled()
    qtbot.waitUntil(progress.figures.isVisible, timeout=60_000)
    assert "Games: 1" in progress.figures.accessibleName() and not progress.bar.isVisible()
    progress.reject()
