"""The trial board, and the plans that are kept from it."""

from random import Random

import pytest

from engine import IllegalActionError
from engine.actions import Deliver, TakeCity
from engine.events import CityCardTaken, MissionKept
from engine.lookahead.estimates import estimate_missions
from engine.lookahead.plan import replay, still_due, tried_turns
from engine.lookahead.trial import Trial
from engine.pieces import BLANK, BLANK_ID
from engine.position import Phase
from engine.refusals import Rule
from tests.support.examples import snapshot
from tests.support.play import EUROPE, odd_board, states


def played_out(view, seat, seed, turns=99):
    trial, rng = Trial(view, seat), Random(seed)
    while not trial.finished and (len(tried_turns(trial)) < turns or trial.view().mid_turn):
        trial.play(rng.choice(trial.legal_actions()))
    return trial


@pytest.mark.parametrize(("board", "seats"), [(EUROPE, 2), (EUROPE, 5), (odd_board(1), 2), (odd_board(2), 2)])
def test_from_any_position_the_seat_plays_all_its_turns_alone_and_sees_nothing_new(board, seats):
    for number, state in enumerate(states(board, seats, 3)):
        if not state.round or number % 5:
            continue
        before, view = snapshot(state), state.view(0)
        trial = played_out(view, 0, number)
        end = trial.view()
        assert len(tried_turns(trial)) == view.turns_left(0) and not end.over and not end.revealed
        assert (end.posts[1:], end.markers[1:]) == (view.posts[1:], view.markers[1:])
        assert {*end.display, *end.city_cards[0]} <= {*view.display, *view.city_cards[0], BLANK}
        assert set(end.missions) <= set(view.missions + view.offer)
        assert snapshot(state) == before and snapshot(view) == snapshot(state.view(0))
        while trial.moves:
            trial.undo()
        assert snapshot(trial.view()) == snapshot(Trial(view, 0).view())


def first_turn(seats=2):
    return next(state for state in states(EUROPE, seats, 3) if state.phase is Phase.TURN)


def test_a_won_mission_is_counted_and_a_taken_card_leaves_one_face_down():
    view = first_turn().view(0)
    trials = (played_out(view, 0, seed) for seed in range(50))
    kinds = {MissionKept, CityCardTaken}
    trial = next(one for one in trials if kinds <= {type(event) for move in one.moves for event in move.events})
    events = [event for move in trial.moves for event in move.events]
    assert trial.view().mission_counts == (1 + sum(isinstance(event, MissionKept) for event in events), 1)
    assert trial.view().missions == view.missions
    assert trial.face_down == {event.slot for event in events if isinstance(event, CityCardTaken)}


def test_a_card_that_lies_face_down_cannot_be_taken_for_a_blank():
    view = first_turn().view(0)
    for seed in range(200):
        trial = played_out(view, 0, seed)
        if sum(isinstance(move.action, TakeCity) for move in trial.moves) > 1:
            break
    while not isinstance(trial.moves[-1].action, TakeCity):
        trial.undo()
    trial.undo()
    assert BLANK in trial.view().display and TakeCity(BLANK_ID) not in trial.legal_actions()
    with pytest.raises(IllegalActionError):
        trial.play(TakeCity(BLANK_ID))


@pytest.mark.parametrize("seats", [2, 5])
def test_a_plan_holds_until_something_that_it_needs_is_gone(seats):
    state = first_turn(seats)
    for seed in range(10):
        plan = tried_turns(played_out(state.view(0), 0, seed, 6))
        assert len(plan) == 6 and replay(plan, Trial(state.view(0), 0)) is None
    plans = (tried_turns(played_out(state.view(0), 0, seed, 2)) for seed in range(50))
    plan = next(turns for turns in plans if all(isinstance(turn.actions[0], Deliver) for turn in turns))
    second = plan[1].opening
    state.wanted[second.good] &= ~(1 << second.destination)
    trial = Trial(state.view(0), 0)
    spoilt = replay(plan, trial)
    assert (spoilt.turn, spoilt.refusal.rule) == (1, Rule.NOT_DEMANDED) and tried_turns(trial) == plan[:1]
    state.play(plan[0].actions[0])
    assert still_due(plan, state, 0) == plan[1:]


def test_opening_the_board_on_one_s_own_turn_changes_no_estimate_of_missions():
    for state in [state for state in states(EUROPE, 3, 3) if state.phase is Phase.TURN][::3]:
        view, rival = state.view(state.mover), (state.mover + 1) % 3
        assert estimate_missions(Trial(view, view.seat).view(), rival) == estimate_missions(view, rival)
