"""Comparisons of the goal planner and the card spending with brute force. The suite makes a few, and a trial many."""

from collections import Counter
from contextlib import suppress

from ai.goals.answer import GoalStatus
from ai.goals.goal import GoalKind
from ai.goals.model import PlayModel
from ai.goals.search import plan_goal
from ai.solver.work import WorkAllowance
from ai.spending.search import best_spending
from engine import Game
from engine.actions import Deliver, Draw, Restock, TakeCard
from engine.events import SpaceEntered
from engine.position import TURN
from engine.setup import imagine
from tests.support.exhaustive import TooLargeError, all_but_spending, all_goals, follow_plan, most_gain, soonest


def deepest(view, limit, luck=False):
    """How many turns brute force can search within a limit of positions, and what it finds."""
    depth, found = 0, soonest(view, 0, limit)
    with suppress(TooLargeError):
        while depth < view.turns_left(view.mover):
            depth, found = depth + 1, soonest(view, depth + 1, limit, luck)
    return depth, found


def check_goals(view, rng, count, limit):
    """Ask for the goals that brute force reaches last, and for some others. Tells what the answers were like."""
    depth, found = deepest(view, limit)
    whole = depth == view.turns_left(view.mover)
    lucky_depth, lucky = deepest(view, limit, luck=True)
    goals = all_goals(view)
    rng.shuffle(goals)
    latest = sorted((goal for goal in goals if str(goal) in found), key=lambda goal: -found[str(goal)])
    off_the_map = [goal for goal in goals if goal.kind in (GoalKind.MISSION, GoalKind.TRACK)]
    unreached = [goal for goal in goals if str(goal) not in found]
    asked = (
        latest[:count]
        + [goal for goal in off_the_map if whole or str(goal) in found]
        + unreached[: count if whole else 1]
    )
    seen = Counter()
    for goal in dict.fromkeys(asked):
        plan, name = plan_goal(view, goal), str(goal)
        turns = len(plan.turns) if plan.status is GoalStatus.FOUND else None
        if turns:
            assert [name in reached for reached in follow_plan(view, plan.actions)] == [False] * (turns - 1) + [True]
        if name in found or whole:
            assert (turns, plan.proved_without_luck) == (found.get(name), True), name
            seen[f"{turns} turns" if name in found else "no way"] += 1
        else:
            assert turns is None or turns > depth, name
        too_few = view.turns_left(view.mover) if turns is None else turns - 1
        if lucky.get(name, too_few + 1) <= too_few:
            assert not plan.proved and plan.status is not GoalStatus.IMPOSSIBLE, name
            seen["luck helps"] += 1
        elif too_few <= 1:
            assert plan.proved and plan.status is not GoalStatus.UNKNOWN, name
        elif too_few <= lucky_depth:
            seen["proved despite luck" if plan.proved else "luck overrated"] += 1
        seen.update({type(action).__name__ for action in plan.actions if isinstance(action, Draw | Restock | TakeCard)})
    return seen


def check_nothing_left_out(view, rng, luck):
    """Play on at random to the end, with the opponents passing: the model must allow it, and agree on every hand."""
    board, seat, state = view.board, view.mover, imagine(view, rng)
    state.deck = state.deck if luck else ()
    play = PlayModel(view, (1 << len(board.cities)) - 1)
    for _ in range(view.turns_left(seat)):
        play.add_turn()
    require, hands = play.formula.require, []
    for number, turn in enumerate(play.turns):
        action, log = rng.choice(state.legal_actions()), []
        if isinstance(action, Deliver):
            require(turn.origins[board.city_index[action.origin]])
            require(turn.destinations[board.city_index[action.destination]])
            require(play.cards.payments[number][action.cards])
        else:
            require(turn.restocks[board.city_index[action.city]] if isinstance(action, Restock) else turn.draws)
        state.play(action, log)
        while not state.over and (state.mover != seat or state.phase is not TURN):
            if state.phase is TURN:
                state.pass_turn()
                continue
            action = rng.choice(state.legal_actions())
            if state.mover == seat and isinstance(action, TakeCard):
                require(play.cards.upkeep_cards[number][action.kind])
            state.play(action, log)
        for step in (event for event in log if isinstance(event, SpaceEntered)):
            require(play.cards.markers[step.kind].entered(number + 1, step.position, step.lane))
        for marker, position in zip(play.cards.markers, state.markers[seat], strict=True):
            require(~marker.reached(number + 1, position + 1))
        hands.append(state.hands[seat])
    require(play.luck if luck else ~play.luck)
    assert WorkAllowance(10).solve(play.formula, 10).solution
    held = [
        (number, count)
        for row, hand in zip(play.cards.hands[1:], hands, strict=True)
        for number, count in zip(row, hand, strict=True)
    ]
    require(
        *(play.formula.at_least(number, count + 1) for number, count in held),
        *(~play.formula.at_least(number, count) for number, count in held),
    )
    assert WorkAllowance(10).solve(play.formula, 10) == (None, True)


def check_spending(game, seat, limit):
    """Tells what the answer was like."""
    spending = best_spending(game, seat)
    better = Game(game.record().model_copy(update={"actions": [str(action) for action in spending.actions]}))
    assert better.to_move is None
    assert all_but_spending(better, seat) == all_but_spending(game, seat)
    assert better.scores()[seat].total - game.scores()[seat].total == spending.gain
    try:
        most, in_any_order = most_gain(game, seat, limit), most_gain(game, seat, limit, any_order=True)
    except TooLargeError:
        return Counter(["too large"])
    assert (spending.gain, spending.proved) == (most, most == in_any_order)
    lost = any(isinstance(turn.actions[0], Draw | Restock) for turn in spending.played)
    return Counter({"compared": 1, "gain": most > 0, "lost turn": lost, "order binds": most < in_any_order})
