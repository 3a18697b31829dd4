"""Help that costs a rated game, a challenge's stars or a daily result's clean mark asks first."""

from datetime import date

import pytest

from desktop.game.common.intents import Command
from desktop.modes.challenges.daily import DailyDeal
from desktop.modes.challenges.games import challenge_game, daily_game
from desktop.storage.bundled import bundled_edition, campaign
from desktop.storage.rated import at_stake
from engine import Game, Player
from engine.position import Phase
from tests.support.windows import buttons, dialog, press, words

pytestmark = pytest.mark.usefixtures("clock", "no_ai")

AIDS = {
    Command.HINT: "hint",
    Command.COACH: "hint",
    Command.GOAL: "hint",
    Command.UNDO: "undo",
    Command.REVIEW: "review",
    "Give to the computer": "substitute",
    "Take over": "substitute",
}


@pytest.fixture(autouse=True)
def nothing_is_answered(monkeypatch):
    monkeypatch.setattr("desktop.thinking.thinker.Thinker.ask", lambda *_: None)
    monkeypatch.setattr("desktop.shell.window.Window._review", lambda *_: None)


def begin(window, kind):
    """Opens a game at the person's second turn."""
    profile = window.files.profiles.current
    if kind == "rated":
        players = [Player(name="Ada", control="human", profile=profile.id), Player(name="Bo", control="clerk")]
        game = Game.new(bundled_edition("europe-2"), players, 5)
        game.set_notes(rated=True)
    elif kind == "daily":
        game = daily_game(DailyDeal.of(date(2040, 1, 2)), profile)
    else:
        game = challenge_game(campaign()["first-contract"], profile)
    while True:
        view = game.view(None)
        if view.phase is Phase.TURN and view.turn >= view.seats and game.players[view.mover].control == "human":
            window.files.begin(game)
            return game
        game.play(game.legal_actions()[0])


def take(window, way):
    if isinstance(way, Command):
        window.game_screen.input.handle(way)
    else:
        window.commands["players"].trigger()
        press(dialog(), next(name for name in buttons(dialog()) if name.startswith(way)))


def close_dialogs():
    while dialog() is not None:
        dialog().reject()


@pytest.mark.parametrize("way", AIDS)
@pytest.mark.parametrize("kind", ["rated", "challenge", "daily"])
def test_every_way_of_taking_help_asks_first(window, kind, way):
    game = begin(window, kind)
    before = game.record()
    take(window, way)
    stars = "no star" if AIDS[way] == "substitute" else "only the first star"
    assert dialog() and {"rated": "last place", "challenge": stars, "daily": "with help"}[kind] in words(dialog())
    close_dialogs()
    assert game.record() == before
    take(window, way)
    press(dialog(), "Forfeit" if kind == "rated" else "Take help")
    assert game.aids == [AIDS[way]] and not at_stake(game)
    close_dialogs()


def test_only_a_further_loss_asks_again(window):
    game = begin(window, "challenge")
    take(window, Command.GOAL)
    press(dialog(), "Take help")
    take(window, Command.HINT)
    assert dialog() is None
    take(window, "Give to the computer")
    assert "no star" in words(dialog()) and game.aids == ["hint"]
    close_dialogs()


@pytest.mark.parametrize("kind", ["rated", "challenge", "daily"])
def test_the_tutor_keeps_out_where_it_would_cost_something(window, kind):
    window.settings.tutor = True
    game = begin(window, kind)
    count = len(game.moves)
    window.game_screen.input.handle(game.legal_actions()[0])
    assert len(game.moves) > count and not game.aids and dialog() is None


@pytest.mark.parametrize("way", [Command.REVIEW, "Give to the computer"])
def test_a_game_that_ends_behind_the_question_loses_nothing(window, way):
    game = begin(window, "daily")
    take(window, way)
    while game.to_move is not None:
        game.play(game.legal_actions()[0])
    press(dialog(), "Take help")
    assert not game.aids
    close_dialogs()
