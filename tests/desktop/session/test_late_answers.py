"""An answer of the AI's process belongs to the position that it was asked in, however late it comes."""

from pathlib import Path

import pytest

from desktop.game.common.intents import Command, Pay, PickCity
from desktop.modes.puzzles.posing import from_bundle
from desktop.storage.bundled import bundled_puzzles
from desktop.thinking.thinker import Thinker
from engine import Game, load_record
from engine.position import Phase

CASE = Path(__file__).parents[2] / "fixtures" / "cases" / "stale-answer.tegame"


@pytest.fixture
def asked(monkeypatch):
    """Holds the job that the AI's process is at, with its listener. Nothing is answered unless a test does it."""
    pending = []
    monkeypatch.setattr(Thinker, "start", lambda _: None)
    monkeypatch.setattr(Thinker, "ask", lambda _, *request: pending.__setitem__(slice(None), [request]))
    monkeypatch.setattr(Thinker, "cancel", lambda _: pending.clear())
    return pending


def test_go_on_before_the_computer_has_answered_its_forced_choice(table, asked, monkeypatch):
    monkeypatch.setattr("desktop.game.playback.LAST_CHANCE_MS", 10**9)
    game = Game(load_record(CASE))
    hands = table(game)
    hands.click_action(game.legal_actions()[0])
    assert hands.screen.controller.mode.holding() and len(game.legal_actions()) == 1
    hands.click(Command.GO_ON)
    ((job, listener),) = asked
    assert job.view.phase is Phase.TURN and job.view.legal_actions() == game.legal_actions()
    count, action = len(game.moves), game.legal_actions()[0]
    listener(action)
    assert game.moves[count].action == action


@pytest.mark.parametrize("change", ["move", "undo", "look back", "trial board", "seat", "another game"])
@pytest.mark.parametrize("question", [Command.HINT, "idea", Command.GOAL, "tutor"])
def test_the_coach_drops_its_question_with_its_position(table, example, asked, question, change):
    game, _ = example("europe-2-players", controls=["human", "clerk"], until=lambda view: view.turn == 2)
    screen = table(game).screen
    controller, action = screen.controller, screen.controller.options()[0]
    if question == "tutor":
        screen.coach.tutoring = True
        screen.input.handle(action)
    elif question == "idea":
        screen.input.handle(Pay(action))
        screen.input.handle(Command.COACH)
    else:
        screen.input.handle(question)
    if question is Command.GOAL:
        screen.input.handle(PickCity(min(screen.showing.lit_cities)))
    (request,) = asked
    {
        "move": lambda: controller.play(action),
        "undo": controller.undo,
        "look back": lambda: controller.look_at(1),
        "trial board": screen.plans.open_board,
        "seat": lambda: controller.game_mode.hand_seat(0, "clerk"),
        "another game": lambda: screen.open(example("europe-2-players", 9)[0]),
    }[change]()
    assert request not in asked
    stays = change == "move" and question in (Command.HINT, "idea")  # It goes on with the turn's next choice.
    assert (screen.showing.coaching is not None, screen.showing.inquiry, screen.showing.pondering) == (
        stays,
        None,
        False,
    )


@pytest.mark.parametrize("command", [Command.RETRY, Command.NEXT, Command.DISMISS])
def test_a_puzzle_drops_its_question_with_its_try(window, asked, command):
    window.challenges.pose(from_bundle([one for one in bundled_puzzles() if one.gain is None][:2]))
    (request,) = asked
    window.game_screen.input.handle(command)
    assert not any(one is request for one in asked)
