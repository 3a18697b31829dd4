"""Show me plays the coach's lines on the board, and changes nothing in the game."""

import pytest
from PySide6.QtCore import Qt

from ai.coach.hints import verdict
from ai.coach.ideas import Claim
from ai.coach.question import question_at
from desktop.game.animator import Speed
from desktop.game.common.coaching import Coaching
from desktop.game.common.explaining import explained, reasoned
from desktop.game.common.intents import Command, ShowMissions
from desktop.game.common.showing import Spot
from desktop.game.exercise import Exercise
from desktop.ui import language
from desktop.wording import ideas
from engine.actions import TakeCity
from engine.lookahead.line import LineRecorder
from engine.lookahead.trial import Trial
from engine.pieces import BLANK_ID
from engine.position import Phase
from tests.desktop.game.test_room import faults
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.desktop.game.test_speech import narrated
from tests.support.examples import snapshot
from tests.support.reasons import example_of


@pytest.fixture
def game(example):
    def turn(view):
        return view.mover == 0 and view.phase is Phase.TURN

    return example("europe-2-players", 30, controls=["human", "random"], until=turn)[0]


def show(hands, jobs):
    """Opens Show me on the best move, and returns its reason."""
    hands.click(Command.COACH)
    hands.click(Command.HINT)
    jobs.finish_all()
    hands.click(Command.SHOW_ME)
    return hands.screen.coach.hints[0].why


def test_both_lines_are_captioned_and_end_on_the_difference(table, game, jobs, heard):
    hands, record = narrated(table(game, (900, 480))), game.record().actions
    screen, why = hands.screen, show(hands, jobs)
    names = screen.playback.names
    for line in (why.better, why.worse):
        missed = "Why the other move is better: " * bool(why.idea and line is why.worse)
        assert screen.showing.coaching.text == missed + ideas.reason(why, names)
        for turn, caption in zip(line.turns, ideas.captions(line, names), strict=True):
            assert snapshot(screen.showing.view) == snapshot(turn.after) and not screen.showing.options
            assert caption in heard() and not faults(screen)
            hands.click(Spot("next step"))
        ending, (rows, outlook), said = screen.showing.step.caption, ideas.difference(why, names), heard()
        assert all(words in said for words in (*rows[0], *rows[1], outlook)) and not faults(screen)
        assert f"{screen.showing.view.score(0).total} point" in ending.table[-1][ending.column]
        hands.click(Command.EARLIER)
        assert screen.showing.step.number == len(line.turns) - 1
        hands.click(Command.OTHER_LINE)
    hands.key(Qt.Key.Key_Escape)
    assert not screen.showing.imagined and screen.showing.coaching.text == ideas.reason(why, names)
    assert game.record().actions == record and snapshot(screen.showing.view) == snapshot(game.view(0))


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_reason_s_last_step_fits_the_smallest_window(table, code):
    screen = table(example_of(Claim.STARS).game, (900, 480), still=True).screen
    language.switch(code)
    for game, _, why, _ in map(example_of, Claim):
        screen.open(game)
        screen.show_me.open(reasoned(Coaching(why.better.start, ""), why, screen.playback.names))
        screen.show_me._show(99, playing=False)
        assert screen.showing.step.caption.table and not screen.widgets.dock.drawing.cut


def test_of_many_rivals_one_replies_and_the_line_still_ends_where_it_should(table, example, jobs):
    game, _ = example("europe-5-players", 60, until=lambda view: view.phase is Phase.TURN)
    hands = table(game)
    hands.screen.controller.reveal()
    why, seats = show(hands, jobs), set()
    while not hands.screen.showing.step.is_last:
        seats.add(hands.screen.showing.step.turn.seat)
        hands.click(Spot("next step"))
    assert len(seats) <= 2 < len({turn.seat for turn in why.better.turns})
    assert snapshot(hands.screen.showing.view) == snapshot(why.better.end)


def test_it_plays_by_itself_until_it_is_paused(table, game, jobs, qtbot, monkeypatch):
    monkeypatch.setattr("desktop.game.show_me._READING_MS", 0)
    monkeypatch.setattr("desktop.game.show_me._LETTER_MS", 0)
    hands = table(game)
    screen = hands.screen
    screen.playback.speed = Speed.FAST
    why = show(hands, jobs)
    start = snapshot(game.view(0))
    assert not screen.is_idle
    screen.playback.skip()
    qtbot.waitUntil(lambda: screen.showing.step.number == 1)
    hands.click(Spot("next step"))
    screen.playback.skip()
    qtbot.wait(30)
    assert screen.showing.step.number == 1 and not screen.showing.step.playing
    assert snapshot(why.better.start) == start


def test_the_player_tries_on_from_a_step_and_no_plan_comes_of_it(table, game, jobs):
    hands, record = table(game), game.record().actions
    screen, why = hands.screen, show(hands, jobs)
    hands.click(Spot("next step"))
    hands.click(Command.TRY_ON)
    assert screen.showing.view.posts == why.better.turns[1].after.posts and screen.showing.view.mover == 0
    screen.input.handle(screen.showing.options[0])
    assert len(screen.showing.trial.moves) >= 1
    hands.click(Command.UNDO)
    assert not screen.showing.trial.moves
    screen.input.handle(screen.showing.options[0])
    hands.click(Command.DISMISS)
    assert screen.showing.coaching.cards and not screen.showing.plan.turns and game.record().actions == record


def test_a_card_that_a_line_leaves_face_down_stays_so_on_the_trial_board(example):
    view = (game := example("europe-2-players", until=lambda view: view.phase is Phase.CITY)[0]).view(game.to_move)
    recorder = LineRecorder(view)
    while not recorder.line.turns:
        recorder.play(recorder.state.legal_actions()[0])
    turn = recorder.line.turns[0]
    trial = Trial(turn.after, view.mover, turn.face_down)
    assert trial.face_down == turn.face_down != frozenset() and trial._is_unknown(TakeCity(BLANK_ID))


def test_no_step_shows_a_hidden_card(table, game, jobs):
    seen = []
    for one in (game, with_other_secrets(game, 0)):
        hands = table(one)
        show(hands, jobs)
        while not hands.screen.showing.step.is_last:
            hands.click(Spot("next step"))
        seen.append(appearance(hands.screen))
        hands.screen.hide()
    assert seen[0] == seen[1]


def test_it_closes_when_a_shared_screen_passes_to_another(table, example, jobs):
    hands = table(example("europe-2-players", 30, until=lambda view: view.phase is Phase.TURN)[0])
    hands.toggle_missions()
    show(hands, jobs)
    hands.screen.input.handle(ShowMissions(1 - hands.screen.controller.viewer))
    showing = hands.screen.showing
    assert (showing.step, showing.coaching, showing.view.seat) == (None, None, None)


def test_it_lies_over_an_exercise_whose_game_has_gone_on(table, game, jobs):
    start, tried, closed = game.view(0), game.legal_actions()[0], []
    judged = verdict(question_at(game), [tried])
    game.play(tried)
    hands = table(game, exercise=(exercise := Exercise()))
    screen = hands.screen
    screen.show_me.open(explained(start, judged, screen.playback.names, "Played", "Better"), lambda: closed.append(1))
    hands.click(Command.OTHER_LINE)
    assert screen.showing.history[-1] == screen.showing.step.turn.delivery
    hands.key(Qt.Key.Key_Escape)
    assert screen.controller.mode is exercise and closed == [1]


def test_an_answer_that_comes_while_it_is_open_disturbs_nothing(table, game, jobs):
    hands = table(game)
    screen = hands.screen
    hands.click(Command.COACH)
    jobs.finish_all()
    screen.coach.consider(game.legal_actions()[0])
    screen.coach.consider(None)
    hands.click(Command.HINT)
    hands.click(Command.SHOW_ME)
    jobs.finish()
    assert screen.show_me.is_open and game.header.advised == (game.turns_ended(),)
