"""Asking the planner for the way to a goal, by clicks and keys."""

import pytest
from PySide6.QtCore import Qt

from ai.coach.review import review_turn
from ai.goals.answer import HIDDEN_MISSION, GoalPlan, GoalStatus, GoalTurn
from ai.goals.goal import Goal, GoalKind
from ai.goals.preview import preview_plan
from desktop.game.common.intents import CityGoal, Command, PickGoal
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.thinking.thinker import Thinker
from desktop.ui import language
from desktop.wording.coach import percent, turn_cost
from desktop.wording.names import short_hand_name
from engine.actions import Deliver, Keep, Step, TakeCity
from engine.events import SpaceEntered
from engine.position import Phase
from tests.desktop.game.test_room import faults
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.desktop.game.test_speech import narrated
from tests.support.troubled_jobs import Endless

SOLO = ["human", "random"]
RAIL_END = Spot("track", 1)


def own_turn(view):
    return view.mover == 0 and view.phase is Phase.TURN


class Jobs:
    """Holds each job of the thinker until the test lets it run, in this process."""

    def __init__(self, monkeypatch):
        self.job = self._listener = None
        monkeypatch.setattr(Thinker, "start", lambda _: None)
        monkeypatch.setattr(Thinker, "ask", lambda _, job, listener: self._hold(job, listener))
        monkeypatch.setattr(Thinker, "cancel", lambda _: self._hold(None, None))

    def _hold(self, job, listener):
        self.job, self._listener = job, listener

    def finish(self, answer=None):
        job, listener = self.job, self._listener
        self._hold(None, None)
        answer = answer or job.run(None)
        listener(answer)
        return answer


@pytest.fixture
def jobs(monkeypatch):
    return Jobs(monkeypatch)


def told(screen):
    """What a screen reader is given for the answer, and for the strip under the map."""
    return screen.widgets.sidebar.goal.accessibleName(), screen.widgets.dock.accessibleName()


def arrows(screen):
    return [(step.label, step.delivery) for step in screen.widgets.board.plan]


def test_the_plan_is_drawn_and_kept_and_its_first_move_costs_what_the_review_says(table, example, jobs, heard):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    hands, before = table(game, (1366, 768)), len(game.moves)
    screen = narrated(hands).screen
    hands.click(Command.GOAL)
    assert len(screen.showing.lit_cities) == len(game.edition.cities) and not game.aids
    hands.click(Spot("mission", 0))
    plan = jobs.finish().plan
    drawn = [(str(number), turn.delivery) for number, turn in enumerate(plan.turns, 1)]
    assert plan.proved and len(drawn) > 1 and arrows(screen) == drawn and game.aids == ["hint"]
    assert told(screen)[0] == (
        f"Channel in full (10 points). {len(drawn)} turns, proved soonest. This assumes that the opponents pass."
    )
    first, upkeep = screen.widgets.sidebar.goal.hotspots[Spot("goal turn", 0)].part.lines[1].split(" Then at upkeep: ")
    assert first.startswith(f"Pay: {short_hand_name(plan.turns[0].delivery.cards)}. ") and " lane" in first
    assert upkeep.startswith("1\N{NO-BREAK SPACE}")
    assert "working out what it costs" in told(screen)[1]
    assert f"Turn {len(drawn)}: " in heard()
    jobs.finish()
    cost = heard()
    assert cost.startswith("First move: ") and "proved" not in cost
    assert not faults(screen)
    hands.click(Command.KEEP_WAY)
    hands.click(Spot("play way"))
    played = tuple(move.action for move in game.moves[before:] if move.seat == 0)
    assert played == plan.turns[0].actions[: len(played)] != () and screen.showing.inquiry is None
    reviewed = review_turn(game, range(before, before + len(played)))
    assert percent(reviewed.verdict.played.win_chance) in cost and percent(reviewed.verdict.best.win_chance) in cost
    assert turn_cost(reviewed) in cost or reviewed.verdict.played == reviewed.verdict.best
    assert arrows(screen)[-1][1] == drawn[-1][1]


def test_the_keyboard_picks_a_goal_and_the_answer_goes_with_the_position(window, example, driver, jobs):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    window.files.begin(game)
    hands = driver(screen := window.game_screen)
    hands.key(Qt.Key.Key_T)
    hands.key_intent(CityGoal(GoalKind.LEVEL3))
    hands.key_city("london")
    assert jobs.job.goal == Goal(GoalKind.LEVEL3, "london")
    assert screen.widgets.board.accessibleDescription().startswith("Goal: London at level 3")
    hands.key_intent(PickGoal(Goal(GoalKind.POST, "london")))
    jobs.finish()
    assert told(screen)[0].startswith("Another post in London.") and arrows(screen) and jobs.job is not None
    hands.key(Qt.Key.Key_Escape)
    assert screen.showing.options and not arrows(screen) and jobs.job is None
    for leave in (screen.shortcuts.actions[Command.UNDO].trigger, window.commands["home"].trigger):
        window.commands["planner"].trigger()
        hands.click(Spot("goal again"))
        assert jobs.job.goal == Goal(GoalKind.POST, "london")
        leave()
        assert jobs.job is None and screen.coach.planner.inquiry is None
        screen.shortcuts.actions[Command.REDO].trigger()
    assert not window.commands["planner"].isEnabled()


def test_it_says_why_there_is_nothing_to_plan_and_counts_no_hint(table, example, jobs):
    game, _ = example("europe-2-players", controls=SOLO, until=lambda view: own_turn(view) and view.finished)
    hands, city = table(game), game.view(0).finished.bit_length() - 1
    screen = hands.screen
    hands.click(Command.GOAL)
    hands.click(Spot("city goal", GoalKind.LEVEL3))
    hands.click(Spot("city", game.view(0).board.cities[city]))
    assert "at level 3 already" in told(screen)[1] and city not in screen.showing.lit_cities
    assert not game.aids and screen.showing.inquiry.choosing
    for until, reason in (
        (lambda view: view.mover == 0 and view.phase is Phase.START, "once the set-up is over"),
        (lambda view: view.mover == 0 and view.phase is Phase.STEP, "at the start of a turn"),
        (lambda view: view.mover == 1 and view.phase is Phase.TURN, "when you are to move"),
    ):
        game, _ = example("europe-2-players", controls=SOLO, until=until)
        screen.open(game)
        screen.input.ask_planner()
        assert reason in told(screen)[1] and screen.showing.inquiry is None and not game.aids


def test_only_what_is_proved_is_claimed_and_a_long_plan_fits_a_small_window(table, example, jobs):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    hands = table(game, (900, 480))
    screen = hands.screen

    def answer(plan=None):
        screen.input.ask_planner()
        hands.click(RAIL_END)
        return jobs.finish(plan and preview_plan(game.view(0), plan))

    turns = answer().plan.turns
    for plan, claim in (
        (GoalPlan(GoalStatus.IMPOSSIBLE, (), True, True), "can't be done, unless an opponent changes the map"),
        (GoalPlan(GoalStatus.UNKNOWN, (), False, True), "found no way. It would take a lucky city card"),
        (GoalPlan(GoalStatus.UNKNOWN), "found no way. That is no proof"),
        (GoalPlan(GoalStatus.FOUND, turns, False, True), "not proved soonest. Only a lucky city card"),
        (GoalPlan(GoalStatus.FOUND, turns), "not proved soonest. There may be a sooner way"),
    ):
        answer(plan)
        assert claim in told(screen)[0] and ("can't" in told(screen)[0]) == plan.proved
    language.switch("cs")
    try:
        screen.retranslate()
        read = set()
        for _ in turns[::2]:
            read |= {spot.key for spot in screen.widgets.sidebar.goal.hotspots if spot.part == "goal turn"}
            assert not faults(screen)
            hands.click(Spot("goal page", 1))
    finally:
        language.switch("en")
    ends = [space for turn in turns for space in [one.position - 1 for one in turn.entered if one.kind == 1][-1:]]
    marked = [
        part.spot.key.space for part in screen.widgets.sidebar.tracks[1].drawing.parts if "planned" in part.spot.part
    ]
    assert read == set(range(len(turns))) and marked == ends and not screen.locate(RAIL_END).isNull()


def test_a_first_move_that_draws_missions_goes_on_after_the_choice(table, example, jobs):
    whole, _ = example("europe-5-players", 10_000)
    for span in whole.turn_spans():
        moves = whole.moves[span.start : span.stop]
        kinds = [type(move.action) for move in moves]
        if kinds[0] is Deliver and kinds.count(Keep) == 1 and kinds[-1] is Step and TakeCity not in kinds:
            break
    game, _ = example("europe-5-players", span.start)
    hands, view, cut = table(game), game.view(game.to_move), kinds.index(Keep)
    actions = tuple(HIDDEN_MISSION if isinstance(move.action, Keep) else move.action for move in moves)
    entered = tuple(event for move in moves for event in move.events if isinstance(event, SpaceEntered))
    hands.toggle_missions()
    hands.click(Command.GOAL)
    hands.click(RAIL_END)
    jobs.finish(
        preview_plan(view, GoalPlan(GoalStatus.FOUND, (GoalTurn(actions, moves[0].events[0], entered, (0, 0, 0)),)))
    )
    hands.click(Command.HINT)
    assert len(game.moves) == span.start + cut
    hands.click_action(moves[cut].action)
    assert game.view(None, span.stop).markers == whole.view(None, span.stop).markers


def test_at_a_shared_screen_it_waits_for_the_hand_over_and_knows_no_other_secret(table, example, jobs):
    game, _ = example("europe-2-players", 30, until=own_turn)
    seen = []
    for one in (game, with_other_secrets(game, 0)):
        hands = table(one)
        screen = hands.screen
        hidden = None if seen else appearance(screen)[1]
        hands.click(Command.GOAL)
        assert (
            screen.widgets.overlay.content == HandOver(needed=False, then=Command.GOAL) and not screen.showing.inquiry
        )
        hands.click(Command.REVEAL)
        hands.click(Spot("mission", 0))
        jobs.finish()
        seen.append(appearance(screen))
        if hidden is not None:
            hands.click(Command.KEEP_WAY)
            hands.toggle_missions()
            assert appearance(screen)[1] == hidden and not arrows(screen) and jobs.job is None
        screen.hide()
    assert seen[0] == seen[1]


def test_stopping_ends_the_process_and_a_failure_leaves_the_game_playable(table, example, thinker, qtbot, monkeypatch):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    monkeypatch.setattr("desktop.game.planner.FindWay", lambda view, goal: Endless())
    monkeypatch.setattr("desktop.game.planner.Planner._take_answer", lambda _, draft: begun.append(draft))
    hands, begun = table(game), []
    hands.click(Command.GOAL)
    hands.click(RAIL_END)
    qtbot.waitUntil(lambda: bool(begun), timeout=120_000)
    busy = thinker.process_id
    hands.click(Command.STOP)
    assert thinker.process_id != busy and "Stopped before" in told(hands.screen)[0]
    hands.click(RAIL_END)
    thinker.stop()
    thinker.failed.emit("the AI's process ended")
    assert "stopped working" in told(hands.screen)[0]
    hands.key(Qt.Key.Key_Escape)
    assert hands.screen.showing.options and hands.screen.controller.computer.failure is None
