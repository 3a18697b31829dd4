"""What is told before a move, and what the move list tells after it, against what the game then does."""

from dataclasses import astuple
from statistics import fmean

import pytest

from engine import Game, load_record
from engine.actions import Deliver, Keep, TakeCity
from engine.events import CardGained, GameEnded, MissionsDrawn, RoundStarted, SpaceEntered
from engine.lookahead.connections import incoming, outgoing
from engine.lookahead.estimates import estimate_missions
from engine.lookahead.forecast import forecast
from engine.lookahead.outcome import outcome
from engine.lookahead.targets import Target, actions_towards, reachable
from engine.lookahead.upkeep import explain_order
from engine.pieces import KINDS
from engine.position import Phase
from tests.support.examples import GAMES, ROOT, example, replayed
from tests.support.play import EUROPE, odd_board, states, turn_ends


def deal_71():
    return Game(load_record(ROOT / "tests" / "fixtures" / "cases" / "deal-71.tegame"))


def true_gains(game, start, stop, viewer):
    """From each seat's own view, which has nothing to do with forecasts."""
    gains = []
    for seat in range(len(game.players)):
        old, new = (astuple(game.view(seat, count).score(seat)) for count in (start, stop))
        gain = [after - before for before, after in zip(old, new, strict=True)]
        gains.append((*gain[:3], gain[3] * (seat == viewer)))
    return gains


def hand_before_upkeep(game, stop, seat):
    events, hand = game.moves[stop - 1].events, list(game.view(None, stop).hands[seat])
    upkeep = next((place for place, event in enumerate(events) if isinstance(event, RoundStarted)), len(events))
    for event in events[upkeep:]:
        if isinstance(event, CardGained) and event.seat == seat:
            hand[event.kind] -= 1
    return tuple(hand)


@pytest.mark.parametrize("name", GAMES)
def test_every_forecast_comes_true(name):
    """To the end of its turn it is exact. Before that it promises nothing that does not follow."""
    game, exact = replayed(example(name)), 0
    for span in game.turn_spans():
        for start in span if game.view(None, span.start).phase is Phase.TURN else ():
            seat = game.moves[start].seat
            for stop in range(start + 1, span.stop + 1):
                moves = game.moves[start:stop]
                told = forecast(game.view(seat, start), [move.action for move in moves])
                happened = [event for move in moves for event in move.events]
                assert told.draws_missions == any(isinstance(event, MissionsDrawn) for event in happened)
                assert told.ends_game == any(isinstance(event, GameEnded) for event in happened)
                if stop == span.stop:
                    exact += 1
                    assert [astuple(gain) for gain in told.outcome.points] == true_gains(game, start, stop, seat)
                    assert told.outcome.hand == hand_before_upkeep(game, stop, seat)
                else:
                    later = [event for move in game.moves[start : span.stop] for event in move.events]
                    entered = [event for event in told.outcome.events if isinstance(event, SpaceEntered)]
                    assert set(entered) <= set(later)
                    gains = [astuple(gain) for gain in told.outcome.points]
                    gains[seat] = (gains[seat][0] - sum(event.space.points for event in entered), *gains[seat][1:])
                    truth = true_gains(game, start, stop, seat)
                    assert gains == [(0, *gain[1:]) for gain in truth]
                if told.draws_missions or isinstance(moves[-1].action, TakeCity):
                    break
    assert exact > 10


def test_rome_to_paris_is_worth_four_points_to_its_player_and_less_to_an_onlooker():
    game = deal_71()
    start = [str(move.action) for move in game.moves].index("deliver rome paris road+rail")
    told = forecast(game.view(0, start), [game.moves[start].action]).outcome
    assert (game.view(0, start).score(0).total, told.points[0].total, told.points[0].missions) == (8, 4, 3)
    assert forecast(game.view(1, start), [game.moves[start].action]).outcome.points[0].total == 1


def test_the_last_turn_does_not_gain_the_missions_that_the_end_turns_up():
    game = deal_71()
    span = game.turn_spans()[-1]
    events = [event for move in game.moves[span.start :] for event in move.events]
    told = outcome(game.view(0, span.start), game.view(0), events)
    assert [astuple(gain) for gain in told.points] == true_gains(game, span.start, span.stop, 0)


@pytest.mark.parametrize("board", [EUROPE, *map(odd_board, range(4))])
def test_the_points_that_choices_can_add_are_those_of_the_worst_and_the_best_way(board):
    for state in states(board, 2, 7):
        if state.mid_turn and sum(state.steps_due) <= 4:
            told, before = forecast(state.view(state.mover), ()), state.track_points[state.mover]
            gains = [end.track_points[state.mover] - before for end in turn_ends(state)]
            sure = told.outcome.points[state.mover].tracks
            assert (sure + told.further[0], sure + told.further[1]) == (min(gains), max(gains))


def ways_on(state):
    """The spaces entered on every way to end the mover's turn. Which card is taken makes no difference to that."""
    legal = state.legal_actions()
    for action in legal[:1] if isinstance(legal[0], (Keep, TakeCity)) else legal:
        after, log = state.copy(), []
        after.play(action, log)
        yield from (Target(one.kind, one.lane, one.position - 1) for one in log if isinstance(one, SpaceEntered))
        if after.mid_turn:
            yield from ways_on(after)


@pytest.mark.parametrize("board", [EUROPE, *map(odd_board, range(4))])
def test_the_marked_spaces_are_those_that_can_be_entered_and_aiming_at_one_enters_it(board):
    for state in states(board, 2, 5):
        if state.phase not in (Phase.LANE, Phase.STEP) or sum(state.steps_due) > 5:
            continue
        marked = reachable(state)
        assert set(marked) == set(ways_on(state))
        for target in marked:
            after, log = state.copy(), []
            while after.mid_turn:
                for action in actions_towards(after.view(after.mover), (), [target]) or after.legal_actions()[:1]:
                    after.play(action, log)
            assert any(
                Target(one.kind, one.lane, one.position - 1) == target for one in log if isinstance(one, SpaceEntered)
            )


def test_bonus_steps_that_one_target_needs_are_not_offered_for_another():
    state = next(one for one in states(EUROPE, 2, 1) if one.phase is Phase.STEP and one.bonus_due == 2)
    far = max((one for one in reachable(state) if one.kind is KINDS[0]), key=lambda one: one.space)
    assert {one.kind for one in reachable(state)} == set(KINDS)
    assert {one.kind for one in reachable(state, None, [far])} == {KINDS[0]}


def test_a_city_has_the_connections_that_its_carriers_could_play():
    seen = 0
    for state in states(EUROPE, 3, 2):
        if state.phase is Phase.TURN:
            cities, seat = range(len(EUROPE.cities)), state.mover
            found = [one for city in cities for one in outgoing(state, seat, city)]
            assert sorted(found) == sorted(one for city in cities for one in incoming(state, seat, city))
            fewest = {}
            for action in state.legal_actions():
                if isinstance(action, Deliver):
                    ends = EUROPE.city_index[action.origin], EUROPE.city_index[action.destination]
                    fewest[ends] = min(fewest.get(ends, 99), sum(action.cards))
            assert {one[:2]: sum(one.cards) for one in found if seat in one.carriers} == fewest
            seen += len(fewest)
    assert seen > 100


def test_the_upkeep_is_explained_by_the_markers_and_the_cards_that_were_given():
    game, ties = replayed(example("europe-5-players")), 0
    for count, move in enumerate(game.moves, 1):
        for place, event in enumerate(move.events):
            if isinstance(event, RoundStarted) and event.round > 1:
                view, before = game.view(None, count), game.view(None, count - 1).order
                told = explain_order(view, event.order)
                assert [(one.seat, one.card) for one in told[:3]] == [astuple(one) for one in move.events[place + 1 :]]
                assert [(one.card, one.track) for one in told[3:]] == [(None, None)] * 2
                for number, one in enumerate(told[:3]):
                    rivals = {other.seat: view.markers[other.seat][one.track] for other in told[number + 1 :]}
                    level = [seat for seat, spaces in rivals.items() if spaces == one.spaces]
                    assert max(rivals.values()) <= one.spaces and one.tied == bool(level)
                    assert all(before.index(seat) < before.index(one.seat) for seat in level)
                    ties += one.tied
    assert ties


def test_the_estimate_of_secret_missions_is_near_the_truth_and_follows_the_edition():
    game = deal_71()
    late = [span.start for span in game.turn_spans()[20:-1]]
    pairs = [(estimate_missions(game.view(0, at), s), game.view(s, at).score(s)) for at in late for s in (1, 2)]
    assert fmean(abs(told.now - true.missions) for told, true in pairs) < 0.25 * fmean(
        true.missions for _, true in pairs
    )
    assert estimate_missions(game.view(0, late[0]), 0) is None and estimate_missions(game.view(0), 1) is None

    record = example("europe-2-players", 70)
    usual = estimate_missions(replayed(record).view(0), 1)
    for mission in record["edition"]["missions"]:
        mission["points"] = [10 * points for points in mission["points"]]
    richer = estimate_missions(replayed(record).view(0), 1)
    assert 0 < usual.now < usual.at_end and richer[1:] == pytest.approx((10 * usual.now, 10 * usual.at_end), abs=5)
