"""Asking the coach for the way to a goal, by clicks and keys."""

from PySide6.QtCore import Qt

from ai.goals.answer import HIDDEN_MISSION, GoalPlan, GoalStatus, GoalTurn
from ai.goals.goal import Goal, GoalKind
from ai.goals.preview import preview_plan
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.thinking.jobs import FindWay, Hints
from desktop.ui import language
from desktop.wording.goals import first_move_cost
from desktop.wording.names import short_hand_name
from engine.actions import Deliver, Keep, Step, TakeCity
from engine.events import SpaceEntered
from engine.position import Phase
from tests.desktop.game.test_room import faults
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.desktop.game.test_speech import narrated

SOLO = ["human", "random"]
RAIL_END = Spot("track", 1)


def own_turn(view):
    return view.mover == 0 and view.phase is Phase.TURN


def told(screen):
    """What a screen reader is given for the answer, and for the strip under the map."""
    return screen.widgets.sidebar.coach.accessibleName(), screen.widgets.dock.accessibleName()


def pick_goal(hands):
    hands.screen.shortcuts.actions[Command.GOAL].trigger()


def arrows(screen):
    return [(step.label, step.delivery) for step in screen.widgets.board.plan]


def test_the_way_is_drawn_shown_kept_and_played(table, example, jobs, heard):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    hands, before = table(game, (1366, 768)), len(game.moves)
    screen = narrated(hands).screen
    hands.click(Command.COACH)
    jobs.finish_all()
    hands.click(Spot("mission", 0))
    plan = jobs.finish().plan
    drawn = [(str(number), turn.delivery) for number, turn in enumerate(plan.turns, 1)]
    assert plan.proved and len(drawn) > 1 and arrows(screen) == drawn
    assert f"Channel in full (10 points). It takes {len(drawn)} turns, and there is no sooner way." in heard()
    assert f"Pay: {short_hand_name(plan.turns[0].delivery.cards)}. " in told(screen)[1]
    assert first_move_cost(jobs.finish()) in heard() and not faults(screen)
    hands.click(Command.SHOW_ME)
    while not screen.showing.step.is_last:
        hands.click(Spot("next step"))
    assert arrows(screen) == drawn and screen.showing.view.score(0).missions >= 10
    hands.click(Spot("next step"))
    hands.click(Command.KEEP_WAY)
    hands.click(Command.PLAY_SHOWN)
    played = tuple(move.action for move in game.moves[before:] if move.seat == 0)
    assert played == plan.turns[0].actions[: len(played)] != () and screen.showing.inquiry is None
    assert arrows(screen)[-1][1] == drawn[-1][1]


def test_a_city_is_a_goal_only_once_a_goal_is_asked_for(table, example, jobs):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    hands = table(game)
    screen = hands.screen
    hands.click(Command.COACH)
    jobs.finish_all()
    hands.click(Spot("city", "london"))
    assert jobs.job is None and screen.showing.inquiry is None
    hands.key_intent(Command.GOAL)
    assert len(screen.showing.lit_cities) == len(game.edition.cities) and not screen.showing.options
    hands.key_city("london")
    assert jobs.job.goal == Goal(GoalKind.LEVEL3, "london")
    assert screen.widgets.board.accessibleDescription().startswith("Goal: London at level 3")
    hands.key_intent(Command.OTHER_GOAL)
    jobs.finish()
    assert told(screen)[0].startswith("Another post in London") and arrows(screen)
    hands.key(Qt.Key.Key_Escape)
    assert screen.showing.options and not arrows(screen) and screen.showing.coaching is not None


def test_it_says_why_there_is_nothing_to_plan_and_counts_no_hint(table, example, jobs):
    game, _ = example("europe-2-players", controls=SOLO, until=lambda view: own_turn(view) and view.finished)
    hands, city = table(game), game.view(0).finished.bit_length() - 1
    pick_goal(hands)
    hands.click(Spot("city", game.view(0).board.cities[city]))
    assert "is at level 3" in told(hands.screen)[1] and city not in hands.screen.showing.lit_cities
    assert not game.aids and jobs.job is None


def test_only_what_is_proved_is_claimed_and_it_fits_a_small_window(table, example, jobs):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own_turn)
    hands = table(game, (900, 480))
    screen = hands.screen

    def answer(*plans):
        screen.coach.close()
        screen.coach._answers.clear()
        pick_goal(hands)
        hands.click(RAIL_END)
        return jobs.finish(*(preview_plan(game.view(0), plan) for plan in plans))

    turns = answer().plan.turns
    for plan, claim in (
        (GoalPlan(GoalStatus.IMPOSSIBLE, (), True, True), "can't be done, unless an opponent changes the map"),
        (GoalPlan(GoalStatus.UNKNOWN, (), False, True), "found no way. It would take a lucky city card"),
        (GoalPlan(GoalStatus.UNKNOWN), "found no way. That is no proof"),
        (GoalPlan(GoalStatus.FOUND, turns, False, True), "turns. Only a lucky city card"),
        (GoalPlan(GoalStatus.FOUND, turns), "turns. There may be a sooner way"),
    ):
        answer(plan)
        assert claim in told(screen)[0] and ("can't" in told(screen)[0]) == plan.proved
    language.switch("cs")
    screen.retranslate()
    ends = [space for turn in turns for space in [one.position - 1 for one in turn.entered if one.kind == 1][-1:]]
    parts = screen.widgets.sidebar.tracks[1].drawing.parts
    assert [part.spot.key.space for part in parts if "planned" in part.spot.part] == ends and not faults(screen)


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
    pick_goal(hands)
    hands.click(RAIL_END)
    jobs.finish(
        preview_plan(view, GoalPlan(GoalStatus.FOUND, (GoalTurn(actions, moves[0].events[0], entered, (0, 0, 0)),)))
    )
    hands.click(Command.PLAY_SHOWN)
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
        pick_goal(hands)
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
            assert appearance(screen)[1] == hidden and not arrows(screen)
        screen.hide()
    assert seen[0] == seen[1]


def test_going_back_stops_the_solver(table, example, jobs):
    hands = table(example("europe-2-players", 30, controls=SOLO, until=own_turn)[0])
    pick_goal(hands)
    hands.click(RAIL_END)
    assert isinstance(jobs.job, FindWay)
    hands.click(Command.BACK)
    assert isinstance(jobs.job, Hints) and hands.screen.showing.options
