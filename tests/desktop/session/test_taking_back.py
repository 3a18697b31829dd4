"""A slip can be taken back for nothing, until a hidden card shows or the next player acts."""

import pytest

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.session.undo import Undo
from tests.support.clicks import IdleThinker


class HeldThinker(IdleThinker):
    """Answers when the test says so."""

    def ask(self, job, listener):
        self.answer = lambda: listener(job.view.legal_actions()[0])


@pytest.fixture
def thinker(qapp):
    return HeldThinker()


@pytest.fixture
def slipped(table, deal_71, monkeypatch):
    """Blue has just taken the last step of a turn. The wait for a slip never runs out by itself."""
    monkeypatch.setattr("desktop.game.playback.LAST_CHANCE_MS", 10**9)
    game, actions = deal_71("step rail", 34)
    hands = table(game)
    hands.click_action(actions[len(game.moves)])
    assert game.to_move == 1
    return hands, game, len(game.moves)


def test_the_computer_waits_with_its_answer_and_the_last_step_is_taken_back_as_no_aid(slipped, thinker):
    hands, game, count = slipped
    thinker.answer()
    assert len(game.moves) == count and hands.screen.widgets.countdown.isVisible()
    hands.click(Spot("take back"))
    assert len(game.moves) == count - 1 and not game.aids and hands.screen.showing.options
    assert not hands.screen.widgets.countdown.isVisible()
    hands.screen.controller.go_on()
    assert len(game.moves) == count - 1, "the answer to the old position is dropped"


@pytest.mark.parametrize("how", ["button", "time"])
def test_once_the_next_player_has_acted_an_undo_is_an_aid(slipped, thinker, how):
    hands, game, count = slipped
    thinker.answer()
    if how == "button":
        hands.click(Command.GO_ON)
    else:
        clock = hands.screen.playback._last_chance
        clock.setCurrentTime(clock.duration())
    assert game.moves[count].seat == 1 and hands.screen.locate(Spot("take back")).isNull()
    hands.click(Command.UNDO)
    assert len(game.moves) == count - 1 and game.aids == ["undo"]


def test_it_stays_free_while_the_computer_is_still_thinking(slipped):
    hands, game, count = slipped
    hands.click(Command.GO_ON)
    hands.click(Command.UNDO)
    hands.click(Command.UNDO)
    assert len(game.moves) == count - 2 and not game.aids


@pytest.mark.parametrize("text", ["city belgrade", "lane lower"])
def test_a_hidden_card_ends_it(table, deal_71, text):
    game, actions = deal_71(text, 21)
    hands = table(game)
    hands.click_action(actions[len(game.moves)])
    assert hands.screen.controller.mode.undo_state() is Undo.ASK
    hands.screen.controller.undo()
    assert game.aids == ["undo"]


def test_the_game_waits_while_the_trial_board_is_open(slipped, thinker):
    hands, game, count = slipped
    hands.click(Command.GO_ON)
    hands.click(Command.PLAN)
    thinker.answer()
    assert len(game.moves) == count and hands.screen.showing.view.mover == 0
    hands.click(Command.DROP_PLAN)
    assert game.moves[count].seat == 1
