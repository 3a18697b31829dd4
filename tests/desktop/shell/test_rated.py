"""Rated and casual games: the choice, forfeiting, and what then counts."""

from dataclasses import replace
from datetime import datetime

import pytest
from PySide6.QtCore import Qt

from desktop.game.common.intents import Command
from desktop.modes.progress.statistics import FIRST_RATING, Statistics, Unrated
from desktop.modes.review.branch import branch
from desktop.storage.games import GameFolder
from desktop.storage.rated import at_stake, still_open
from engine import Game, Player, load_record
from engine.formats.files import save_record
from tests.desktop.modes.test_progress import result
from tests.support.windows import buttons, dialog, press, words

pytestmark = pytest.mark.usefixtures("clock")


def counted(home):
    """As a new run of the game finds them, once by replaying and once from the index."""
    found = []
    for _ in range(2):
        folder = GameFolder(home)
        games = Statistics("first", list(folder.summaries(folder.files()))).games
        found.append([(game.forfeited, game.place, game.unrated, game.change) for game in games])
        folder.save_index()
    assert found[0] == found[1]
    return found[0]


@pytest.fixture
def rated(window, example, driver, no_ai, monkeypatch):
    """A rated game in which the person is to deliver, after a turn of each player. The AI never answers."""
    monkeypatch.setattr("desktop.thinking.thinker.Thinker.ask", lambda *_: None)
    game, _ = example("europe-2-players", until=lambda view: view.round == 1 and view.turn == 2)
    players = [Player(name="Ada", control="human", profile="first"), Player(name="Bo", control="clerk", rating=1000)]
    game = Game(game.record().model_copy(update={"players": players, "rated": True}))
    window.files.begin(game)
    return driver(window.game_screen)


def test_the_dialog_allows_only_what_can_be_rated(window, no_ai):
    setup = window.ask_new_game()
    setup.deal.setText("42")
    press(setup, "Rated")
    assert not setup.deal.text() and not setup.deal.isEnabled() and not setup.rules.isEnabled()
    start, other = buttons(setup)["Start the game"], setup.seats[1]
    for box, place, reason in ((other.rival, 1, "Rivals have no rating"), (other.control, 0, "for one person")):
        before = box.currentIndex()
        box.setCurrentIndex(place)
        assert not start.isEnabled() and reason in setup.stake.problem.text()
        box.setCurrentIndex(before)
    press(setup, "Start the game")
    assert at_stake(window.game) and "Deal" not in window.windowTitle() and window.game.record().version == 1
    assert window.ask_new_game().stake.rated
    dialog().reject()


def test_players_are_seated_at_random_and_the_map_is_shown(window, qtbot):
    setup = window.ask_new_game()
    assert {setup.game().players[0].control for _ in range(20)} == {"human"}
    setup.random_seats.click()
    assert {setup.game().players[0].control for _ in range(40)} == {"human", "apprentice"}
    pictures = []
    for place in (0, 1):
        setup.edition.setCurrentIndex(place)
        qtbot.waitUntil(lambda: not setup.preview.picture.isNull(), timeout=60_000)
        pictures.append(setup.preview.picture.toImage())
    assert pictures[0] != pictures[1]
    setup.reject()


@pytest.mark.parametrize("help_", [Command.COACH, Command.UNDO, "review", "again"])
def test_help_asks_first_and_then_counts_as_last_place(window, rated, home, help_):
    game, before = window.game, window.game.record()
    ask = (lambda: rated.click(help_)) if isinstance(help_, Command) else window.commands[help_].trigger
    ask()
    assert "last place" in words(dialog())
    press(dialog(), "Cancel")
    assert game.record() == before and rated.screen.coach.topic is None and counted(home) == []
    ask()
    press(dialog(), "Forfeit")
    ((forfeited, place, unrated, change),) = counted(home)
    assert (forfeited, place, unrated) == (True, 2, None) and change < 0
    assert not at_stake(window.game or game) and not window.commands["resign"].isEnabled()
    if help_ is Command.COACH:
        assert rated.screen.coach.busy


def test_the_tutor_keeps_out_and_planning_is_free(window, rated):
    rated.screen.coach.tutoring = True
    for _ in range(2):
        rated.key(Qt.Key.Key_P)
    rated.click_action(rated.screen.controller.options()[0])
    assert dialog() is None and at_stake(window.game) and not window.game.aids


def test_a_resigned_game_is_not_offered_again(window, rated, home):
    window.commands["resign"].trigger()
    press(dialog(), "Resign")
    assert "Continue" not in buttons(window) and any("Resigned" in name for name in buttons(window))
    assert [game[:3] for game in counted(home)] == [(True, 2, None)]


def test_the_next_rated_game_waits_for_the_last(window, rated, home):
    first = window.game.record().deal

    def start(kind):
        press(window.ask_new_game(), kind)
        press(dialog(), "Start the game")

    start("Casual")
    assert dialog() is None and window.game.record().rated is False
    start("Rated")
    press(dialog(), "Go on with it")
    assert window.game.record().deal == first and at_stake(window.game) and counted(home) == []
    start("Rated")
    press(dialog(), "Resign it")
    assert window.game.record().deal != first and at_stake(window.game) and len(counted(home)) == 1


def test_an_earlier_save_is_no_way_to_undo(window, rated, home, tmp_path):
    record, same, earlier = window.game.record(), tmp_path / "same.tegame", tmp_path / "earlier.tegame"
    save_record(same, record)
    save_record(earlier, record.model_copy(update={"actions": record.actions[:4]}))
    window.open_file(same)
    assert dialog() is None and at_stake(window.game) and len(window.files.games.files()) == 1
    window.open_file(earlier)
    press(dialog(), "Forfeit")
    assert len(window.game.moves) == 4 and window.game.record().rated is False and load_record(earlier).rated
    assert [game[0] for game in counted(home)] == [True]
    assert branch(Game(record), 4, 0).record().rated is False


def test_what_counts():
    def game(day, *, rated=True, forfeited=None, **more):
        return replace(result(day, ("clerk", 40), **more), rated=rated, forfeited=forfeited)

    games = [
        game(1, aids=("stand-in",)),
        game(2, rated=False),
        game(9, aids=("hint",), forfeited=datetime(2030, 1, 3)),
        game(4, aids=("undo",), finished=False, forfeited=datetime(2030, 1, 4)),
        game(5, deal=1),
        game(6, aids=("uncompiled", "hint")),
        game(7, finished=False),
        game(8, deal=1, finished=False),
    ]
    statistics = Statistics("me", games)
    assert [(one.summary.name, one.forfeited, one.unrated) for one in statistics.games] == [
        ("1", False, None),
        ("2", False, Unrated.CASUAL),
        ("9", True, None),
        ("4", True, None),
        ("5", False, Unrated.KNOWN_DEAL),
        ("6", False, Unrated.AIDED),
    ]
    assert statistics.games[0].rating > FIRST_RATING and statistics.games[2].change < 0 and statistics.wins == 4
    assert [one.name for one in still_open(games)] == ["7"]
