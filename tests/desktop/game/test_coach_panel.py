"""The coach's steps of help, its verdict on a selected delivery and the tutor, worked by clicks and keys."""

from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from ai import make_bot
from ai.coach.facts import Grade, Verdict
from ai.coach.hints import verdict
from ai.coach.ideas import Mentions
from ai.coach.question import question_at
from ai.coach.review import review_turn
from desktop.game.common.explaining import same_cities
from desktop.game.common.intents import Command, DragCube
from desktop.game.common.showing import Spot
from desktop.modes.review.branch import branch
from desktop.thinking.jobs import CatchBlunder, JudgeMove
from desktop.wording import ideas
from desktop.wording.coach import percent
from engine import Game, Player, load_edition, read_record, write_record
from engine.actions import Restock
from engine.pieces import Kind
from engine.position import Phase
from tests.desktop.game.test_room import faults
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.support.troubled_jobs import Endless, Fatal

SOLO = ["human", "random"]


def own(phase):
    return lambda view: view.mover == 0 and view.phase is phase and len(view.legal_actions()) > 1


@pytest.fixture
def game(example):
    return example("europe-2-players", 30, controls=SOLO, until=own(Phase.TURN))[0]


def played(game, since, count):
    return tuple(move.action for move in game.moves[since : since + count])


def choose(hands, delivery):
    hands.screen.input.handle(DragCube(hands.screen.showing.view.board.city_index[delivery.origin]))
    hands.click(Spot("city", delivery.destination))
    hands.click(Spot("payment", delivery.cards))


def graded(game, delivery, lost):
    """The verdict on a delivery, with the figures of one that loses so many points."""
    judged = verdict(question_at(game), [delivery])
    worse = replace(judged.played, lead=judged.best.lead - lost, worth=judged.best.worth - lost)
    return replace(judged, played=replace(worse, win_chance=judged.best.win_chance))


def not_the_best(game):
    question = question_at(game)
    return next(one for one in game.legal_actions() if not verdict(question, [one]).found_best)


def test_help_comes_in_steps_and_one_click_plays_the_move(table, game, jobs):
    hands, before = table(game, (1366, 768)), len(game.moves)
    screen, names = hands.screen, hands.screen.playback.names
    hands.click(Command.COACH)
    first = jobs.finish()
    assert screen.showing.coaching.text == ideas.nudge(first[0].why, names)
    assert screen.showing.hint is None and not screen.widgets.board.plan
    hands.click(Command.HINT)
    assert screen.showing.coaching.busy and screen.showing.hint is None
    best = jobs.finish()
    assert screen.showing.coaching.text == ideas.reason(best[0].why, names)
    assert screen.selection.delivery == best[0].actions[0] and not screen.locate(Spot("city card", (0, 0))).isNull()
    assert screen.locate(Spot("figures", 0)).isNull()
    hands.click(Command.FIGURES)
    assert percent(best[1].win_chance) in screen.widgets.sidebar.coach.hotspots[Spot("figures", 1)].part.lines[-1]
    hands.click(Command.HINT)
    hands.click(Spot("advice", 1))
    assert screen.showing.coaching.text == ideas.reason(best[1].why, names) and not faults(screen)
    assert len(game.moves) == before
    hands.click(Command.PLAY_SHOWN)
    assert played(game, before, len(best[1].actions)) == best[1].actions
    assert Game(read_record(write_record(game.record()))).aids == ["hint"]


@pytest.mark.parametrize(("steps", "advised"), [(1, False), (2, True)])
def test_a_review_knows_the_turn_whose_move_was_told_and_not_only_nudged(table, game, jobs, steps, advised):
    hands, before = table(game), len(game.moves)
    for command in (Command.COACH, Command.HINT)[:steps]:
        hands.click(command)
        jobs.finish_all()
    hands.screen.controller.play(*hands.screen.coach.hints[0].actions)
    saved = Game(read_record(write_record(game.record())))
    *_, earlier, this = (span for span in saved.turn_spans() if span.start <= before)
    assert [review_turn(saved, span).advised for span in (earlier, this)] == [False, advised]
    assert branch(saved, before, 0).header.advised is None


def test_advice_on_an_undone_turn_is_forgotten_once_the_game_goes_another_way(table, game):
    controller, bot = table(game).screen.controller, make_bot("greedy")
    first = game.turns_ended()
    controller.mode.note_advice()
    while game.turns_ended() < first + 2 or game.to_move != 0:
        play = controller.play if game.to_move == 0 else game.play
        play(bot.decide(game.view(game.to_move)))
    controller.mode.note_advice()
    while game.turns_ended() > first:
        controller.mode.undo()
    assert len(game.header.advised) == 2, "Redo could still bring it back"
    controller.play(game.legal_actions()[0])
    assert game.header.advised == (first,)


def test_what_the_words_name_lights_up_and_a_changed_nudge_says_so(table, game, jobs, monkeypatch):
    hands = table(game)
    screen, view = hands.screen, game.view(0)
    named = Mentions(
        cities=(3,), city_cards=view.display[1:2], cards=(Kind.SEA,), missions=view.missions[:1], seats=(1,)
    )
    monkeypatch.setattr(ideas, "nudge", lambda why, _: f"Look at {why.nudge_lit.cities}.")
    hands.click(Command.COACH)
    best, *rest = jobs.job.run(None)
    jobs.finish((replace(best, why=SimpleNamespace(idea=None, nudge_lit=Mentions())), *rest))
    assert screen.showing.coaching.title == "Coach" and not screen.widgets.named
    jobs.finish((replace(rest[0], why=SimpleNamespace(nudge_lit=named)), best))
    assert screen.showing.coaching.title == "On a closer look" and screen.widgets.board.marks.lights.cities == 1 << 3
    ringed = {spot for spot, ring in screen.widgets.named.items() if ring.isVisible()}
    assert ringed == {Spot("display", 1), Spot("hand", Kind.SEA), Spot("mission", 0), Spot("player", 1)}
    hands.key(Qt.Key.Key_Escape)
    assert not screen.widgets.named and screen.widgets.board.marks.lights is None


def test_once_it_has_helped_it_thinks_ahead_and_shows_nothing_unasked(table, game, jobs):
    hands = table(game)
    assert jobs.job is None
    game.note_aid("hint")
    hands.screen.controller.refresh()
    before = appearance(hands.screen)
    best = jobs.finish()
    assert appearance(hands.screen) == before and jobs.job is None
    hands.click(Command.COACH)
    assert hands.screen.showing.coaching.text == ideas.nudge(best[0].why, hands.screen.playback.names)
    assert jobs.job is None
    hands.screen.controller.undo()
    hands.click(Command.COACH)
    assert hands.screen.showing.coaching.busy and not hands.screen.coach.hints


def stranded():
    """A game in which the mover can't deliver, but may restock."""
    people = [Player(name=name, control="human") for name in "AB"]
    for deal in range(100):
        game = Game.new(load_edition("europe"), people, deal)
        while game.to_move is not None:
            if any(isinstance(action, Restock) for action in game.legal_actions()):
                return game
            game.play(game.legal_actions()[0])
    raise AssertionError("nobody was stranded")


@pytest.mark.parametrize("phase", [Phase.KEEP, Phase.CARD, Phase.START, Phase.LANE, Phase.STEP, Phase.CITY, "restock"])
def test_every_kind_of_choice_has_help_by_keyboard(table, example, jobs, phase):
    game = stranded() if phase == "restock" else example("europe-4-players", until=lambda view: view.phase is phase)[0]
    hands = table(game)
    screen, before = hands.screen, len(game.moves)
    screen.controller.reveal()
    for _ in range(3):
        screen.shortcuts.actions[Command.HINT].trigger()
        jobs.finish_all()
        assert screen.showing.coaching.text and not faults(screen)
    best = screen.coach.hints
    hands.key(Qt.Key.Key_B)
    assert screen.showing.hint == best[1].actions[0] != best[0].actions[0]
    hands.key_intent(Command.PLAY_SHOWN)
    assert played(game, before, len(best[1].actions)) == best[1].actions


def test_it_stays_open_until_the_turn_ends(table, example, jobs):
    game, written = example("europe-2-players", 30, controls=SOLO, until=own(Phase.TURN))
    hands, turn = (
        table(game),
        next(span for span in example("europe-2-players", 999)[0].turn_spans() if span.start == len(game.moves)),
    )
    hands.click(Command.COACH)
    assert len(turn) > 1
    while len(game.moves) < turn.stop:
        jobs.finish_all()
        assert hands.screen.showing.coaching.text
        hands.click_action(written[len(game.moves)])
        hands.screen.controller.go_on()
    assert hands.screen.showing.coaching is None


def test_no_step_shows_a_secret_of_another(table, game, jobs):
    seen = {}
    for one in (game, with_other_secrets(game, 0)):
        hands = table(one)
        for step, command in enumerate((Command.COACH, Command.HINT, Command.HINT)):
            hands.click(command)
            jobs.finish_all()
            assert seen.setdefault(step, appearance(hands.screen)) == appearance(hands.screen)
        hands.screen.hide()


def test_thinking_can_be_cancelled_and_a_failure_is_told(table, game, thinker, qtbot, monkeypatch):
    hands, endless, fatal = table(game), Endless(), Fatal()
    monkeypatch.setattr("desktop.game.coach.Hints", lambda question, quick: endless)
    hands.click(Command.COACH)
    assert hands.screen.showing.coaching.busy
    hands.key(Qt.Key.Key_Escape)
    assert hands.screen.showing.coaching is None and thinker._request is None
    monkeypatch.setattr("desktop.game.coach.Hints", lambda question, quick: fatal)
    hands.click(Command.COACH)
    qtbot.waitUntil(lambda: not hands.screen.coach.busy, timeout=120_000)
    assert "stopped working" in hands.screen.showing.coaching.text and hands.screen.controller.may_act
    hands.click(Command.HINT)
    assert hands.screen.coach.busy


def test_a_selected_delivery_is_judged_and_not_played(table, game, jobs):
    hands, before, poor = table(game), len(game.moves), not_the_best(game)
    screen = hands.screen
    hands.click(Command.COACH)
    searching = jobs.job
    choose(hands, poor)
    assert jobs.job is searching
    jobs.finish()
    assert isinstance(jobs.job, JudgeMove) and jobs.job.actions == (poor,)
    judged = jobs.finish(graded(game, poor, 5))
    told = screen.showing.coaching
    assert told.grade is Grade.MISTAKE and told.text.startswith("It loses about 5 points. ")
    assert screen.selection.delivery == poor and not screen.widgets.board.plan
    hands.click(Command.HINT)
    assert screen.showing.hint == judged.best.actions[0] and len(game.moves) == before
    assert screen.showing.coaching.text == ideas.reason(judged.why, screen.playback.names)
    hands.click(Command.DISMISS)
    assert screen.selection.delivery == poor
    hands.click(Command.COACH)
    assert screen.showing.coaching.text == told.text


def test_the_right_cities_with_the_wrong_cards_are_told_so_and_named_by_what_differs(table, example, jobs):
    def two_ways(view):
        return next((pair for pair in combinations(view.legal_actions(), 2) if same_cities(*pair)), None)

    game, _ = example("europe-2-players", controls=SOLO, until=lambda view: view.mover == 0 and two_ways(view))
    hands, (right, wrong) = table(game), (verdict(question_at(game), [one]).played for one in two_ways(game.view(0)))
    judged = Verdict(replace(wrong, lead=right.lead - 5, worth=right.worth - 5, win_chance=right.win_chance), right)
    hands.click(Command.COACH)
    jobs.finish_all()
    choose(hands, wrong.actions[0])
    while jobs.job is not None:  # The first way to pay is selected, and judged, on the way.
        jobs.finish(judged)
    assert hands.screen.showing.coaching.text.startswith("The cities are right")
    hands.click(Command.HINT)
    rows = [hands.screen.widgets.sidebar.coach.hotspots[Spot("advice", place)].part.lines[0] for place in range(2)]
    assert len({row.split(": ", 1)[1] for row in rows}) == 2 and not faults(hands.screen)


def test_a_good_delivery_is_approved_and_the_best_one_is_praised(table, game, jobs):
    hands, other = table(game), not_the_best(game)
    screen = hands.screen
    hands.click(Command.COACH)
    jobs.finish_all()
    choose(hands, other)
    jobs.finish(graded(game, other, 1))
    assert screen.showing.coaching.title == "Good move" and not screen.showing.coaching.cards
    choose(hands, screen.coach.hints[0].actions[0])
    jobs.finish_all()
    assert screen.showing.coaching.text == ideas.praise(screen.coach.verdict.why, screen.playback.names)


def test_the_tutor_speaks_before_a_blunder_and_once_a_round(table, game, jobs):
    hands, before, poor = table(game), len(game.moves), not_the_best(game)
    screen, blunder = hands.screen, graded(game, poor, 9)
    screen.coach.tutoring = True

    def attempt(*answer):
        while len(game.moves) > before:
            screen.controller.undo()
        choose(hands, poor)
        hands.click(Spot("confirm"))
        if answer:
            assert isinstance(jobs.job, CatchBlunder) and screen.showing.coaching is None
            jobs.finish(*answer)
        return played(game, before, 1) == (poor,)

    assert attempt(None)
    assert not attempt(blunder) and screen.showing.coaching.title == "Are you sure?"
    hands.key(Qt.Key.Key_Return)
    hands.key(Qt.Key.Key_Return)
    assert len(game.moves) == before and screen.selection.delivery is None and screen.showing.coaching is not None
    hands.click(Command.DISMISS)
    assert attempt() and "hint" not in game.aids
    screen.coach._warned, screen.coach._answers = None, {}
    assert not attempt(blunder)
    hands.click(Command.PLAY_ANYWAY)
    assert game.moves[before].action == poor and "tutor" in game.aids


def test_the_tutor_keeps_out_of_pass_and_play(table, example):
    game, written = example("europe-2-players", until=own(Phase.TURN))
    hands = table(game)
    hands.screen.coach.tutoring = True
    hands.toggle_missions()
    hands.click_action(written[len(game.moves)])
    assert not game.aids
