"""The CP-SAT model agrees with the engine."""

from functools import cache

import pytest

from ai.bots.greedy import Greedy
from ai.solver.turns.model import TurnSolver
from ai.solver.turns.network_prices import network_prices
from ai.solver.turns.prices import HeuristicPricer
from ai.solver.turns.shortlist import Shortlist
from engine.actions import ChooseLane, Deliver, Draw, Restock, Step, TakeCard, TakeCity
from engine.generate import generate_edition
from engine.lookahead.turns import Perspective, pass_others, perspective_of
from engine.position import KEEP, TURN
from engine.scale import mission_worth
from engine.scoring import score
from tests.support.play import EUROPE, begins_turn, odd_board, states, turn_ends

HEURISTIC = HeuristicPricer(2.2, 1, 1)
EVERYTHING = Shortlist((999, 999, 999), steps=200, restocks=99)


def board_of(seed):
    return (EUROPE, odd_board(seed), generate_edition(seed, 12).board)[seed % 3]


def test_whole_plans_replay_and_leave_the_predicted_cards():
    """`solve` raises if the engine's hand or markers are not the model's after any turn."""
    kinds = set()
    for seed in range(12):
        board, seats = board_of(seed), 2 + seed % 4
        plannable = [state for state in states(board, seats, seed) if state.phase is TURN or state.mid_turn]
        for state in [state for state in plannable if state.phase is not KEEP][seed % 5 :: 17]:
            perspective = perspective_of(state.view(state.mover))
            pricer = HEURISTIC if seed % 2 else network_prices
            plan = TurnSolver(perspective, Shortlist((3, 2, 2)), pricer).solve(1.0)
            if plan is None:
                continue
            replay, seat = perspective.state.copy(), perspective.seat
            assert len(plan.turns) == min(3, state.turns_left(seat) + state.mid_turn)
            for turn in plan.turns:
                for action in turn:
                    assert replay.mover == seat
                    replay.play(action)
                    pass_others(replay, seat)
                    kinds.add(type(action))
                assert replay.over or replay.phase is TURN
            assert replay.hands[seat] == plan.end.hands[seat]
    assert kinds >= {Deliver, ChooseLane, Step, TakeCity, TakeCard, Draw, Restock}


class TooLargeError(Exception):
    pass


def brute_force(perspective, budget):
    """The best final score with the opponents passing. A mission drawn on the way counts as an average one."""
    root, seat, missions = perspective
    seen = {}

    def best(state):
        if state.over:
            return score(state, seat, missions).total + round(mission_worth(root.board)) * drawn(state)
        key = state.turn, state.hands[seat], state.markers[seat], state.lanes[seat], state.display, *state.cubes
        key += tuple(sorted(state.posts[seat])), tuple(sorted(state.delivered[seat])), *state.wanted, *state.levels
        key += tuple(sorted(state.city_cards[seat])), drawn(state), state.track_points[seat]
        if key not in seen:
            values = []
            for end in turn_ends(state):
                if not next(budget, 0):
                    raise TooLargeError
                pass_others(end, seat)
                values.append(best(end))
            seen[key] = max(values)
        return seen[key]

    def drawn(state):
        return state.mission_counts[seat] - root.mission_counts[seat]

    return best(root)


@pytest.mark.parametrize(("turns", "wanted"), [(1, 12), (2, 10), (3, 4)])
def test_the_optimum_equals_brute_force_on_small_positions(turns, wanted):
    compared = 0
    for seed in range(100):
        board = (
            EUROPE if turns < 3 and seed % 3 == 0 else generate_edition(seed, 9).board if seed % 2 else odd_board(seed)
        )
        state = next(state for state in states(board, 2 + seed % 2, seed) if begins_turn(state, turns))
        perspective = perspective_of(state.view(state.mover))
        try:
            best = brute_force(perspective, iter(range(2500, 0, -1)))
        except TooLargeError:
            continue
        plan = TurnSolver(perspective, EVERYTHING, HEURISTIC).solve(20.0)
        drawn = plan.end.mission_counts[perspective.seat] - state.mission_counts[perspective.seat]
        reached = score(plan.end, perspective.seat, perspective.missions).total + drawn * round(mission_worth(board))
        assert plan.proved
        assert reached == pytest.approx(best)
        assert plan.value == pytest.approx(best)
        compared += 1
        if compared == wanted:
            return
    pytest.fail("too few positions were small enough")


@cache
def middle_game():
    state = next(state for state in states(EUROPE, 2, 5, Greedy()) if begins_turn(state, 8))
    return perspective_of(state.view(state.mover))


def test_further_plans_open_differently_and_are_worth_no_more():
    solver = TurnSolver(middle_game(), Shortlist((4, 2, 2)), HEURISTIC)
    plans = []
    while plan := solver.solve(5.0):
        plans.append(plan)
        solver.forbid(plan.actions[0])
    assert len({(plan.actions[0].origin, plan.actions[0].destination) for plan in plans}) == len(plans) > 2
    assert [plan.value for plan in plans] == sorted((plan.value for plan in plans), reverse=True)


@pytest.mark.parametrize(("wrong", "cause"), [("hands", "cards"), ("markers", "steps")])
def test_a_solution_that_the_engine_does_not_bear_out_is_an_error(wrong, cause):
    state, seat, missions = middle_game()
    state = state.copy()
    solver = TurnSolver(Perspective(state, seat, missions), Shortlist((1,)), HEURISTIC)
    if wrong == "hands":
        state.hands[seat] = tuple(held + 1 for held in state.hands[seat])
    else:
        state.markers[seat] = (0, 0, 0)
    with pytest.raises(RuntimeError, match=f"the solver's {cause}"):
        solver.solve(5.0)


def test_a_solver_cut_short_claims_no_proof():
    plan = TurnSolver(middle_game(), Shortlist((12, 6, 6)), HEURISTIC).solve(0.01)
    assert plan is None or not plan.proved


def test_given_sequences_of_deliveries_are_planned_and_paid_for_as_well_as_any_way():
    perspective = middle_game()
    board = perspective.state.board

    def pairs(plan):
        deliveries = [action for action in plan.actions if isinstance(action, Deliver)]
        return tuple((board.city_index[each.origin], board.city_index[each.destination]) for each in deliveries)

    wide = TurnSolver(perspective, Shortlist((8, 5, 4)), HEURISTIC).solve(20.0)
    narrow, told = (
        TurnSolver(perspective, Shortlist((1, 1, 1), sequences=sequences), HEURISTIC).solve(20.0)
        for sequences in ((), (pairs(wide), ((0, 0),)))
    )
    assert narrow.value < wide.value - 0.5
    assert pairs(told) == pairs(wide)
    assert told.value == pytest.approx(wide.value, abs=0.1)
