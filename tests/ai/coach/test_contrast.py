"""Each claim of a contrast, each gift and each threat, held against the engine."""

from functools import cache
from itertools import permutations

import pytest

from ai.coach.contrast import Because, contrast
from ai.coach.facts import Source, Why
from ai.coach.hints import hints
from ai.coach.question import question_at
from engine.actions import Deliver, Keep
from engine.lookahead.turns import pass_others, perspective_of, to_next_turn
from engine.position import KEEP
from engine.scoring import city_card_points, level3_points
from tests.support.coaching import SMALL, played_game


@cache
def asked():
    games = [played_game(seats, "instinct", deal) for seats, deal in ((2, 9), (2, 4), (3, 5))]
    questions = [question_at(game, span.start) for game in games for span in game.turn_spans()]
    return [(question.view, hints(question, SMALL)) for question in questions]


def after(view, actions):
    state = perspective_of(view).state
    for action in actions:
        pass_others(state, view.seat)
        state.play(action if action in state.legal_actions() or state.phase is not KEEP else state.legal_actions()[0])
    return state


def may_deliver(state, seat, city, good):
    """The previews of the deliveries by which a seat could fill that demand on its next turn."""
    state = state.copy()
    to_next_turn(state, seat)
    ways = [state.view(seat).preview(action) for action in state.legal_actions() if isinstance(action, Deliver)]
    return [way for way in ways if city in (None, way.destination) and good in (None, way.good)]


def check(term, view, gainer, loser):
    seat, city = view.seat, term.city
    ours, theirs = after(view, gainer.plan), after(view, loser.plan)
    if term.because in (Because.REACHES_CITY, Because.SERVES_MISSION):
        counts = [end.view(seat).mission_count(seat, term.mission) for end in (ours, theirs)]
        assert term.mission in ours.missions[seat]
        assert counts[0] > (counts[1] if term.mission in theirs.missions[seat] else 0)
        if term.because is Because.REACHES_CITY:
            assert city in ours.posts[seat]
            assert city not in theirs.posts[seat]
    elif term.because is Because.DRAWS_MISSION:
        assert ours.mission_counts[seat] > theirs.mission_counts[seat]
    elif term.because is Because.FINISHES_CITY:
        assert ours.levels[city] == 3
        assert theirs.levels[city] < 3
    elif term.because is Because.SCORES_CARD:
        own, other = (city_card_points(end, seat, city) * (city in end.city_cards[seat]) for end in (ours, theirs))
        assert own > other
    else:
        good = gainer.turns[0].delivery.good
        assert may_deliver(after(view, loser.turn), term.seat, city, good)
        assert good in view.free_demands(city)
        assert after(view, gainer.turn).posts[seat][-1] == city


def test_a_contrast_adds_up_and_its_causes_hold():
    claimed = set()
    for view, found in asked():
        for hint, other in permutations(found, 2):
            terms = contrast(hint, other)
            assert sum(term.points for term in terms) == pytest.approx(hint.lead - other.lead)
            for term in terms:
                if term.source is not None:
                    assert term.points == pytest.approx(hint.sources[term.source] - other.sources[term.source])
                if term.because:
                    check(term, view, *((hint, other) if term.points > 0 else (other, hint)))
                    claimed.add(term.because)
    assert len(claimed) >= len(Because) - 1  # Which ones come up depends on the network.


def test_gifts_and_threats_hold():
    claimed = set()
    for view, hint in ((view, hint) for view, found in asked() for hint in found):
        end = after(view, hint.turn)
        rivals = [seat for seat in range(view.seats) if seat != view.seat]
        gifts = {seat: level3_points(end, seat) - level3_points(view, seat) for seat in rivals}
        told = {each.seat: each.points for each in hint.warnings if each.why is Why.GIVES_POINTS}
        assert told == {seat: points for seat, points in gifts.items() if points}
        for warning in hint.warnings:
            claimed.add(warning.why)
            seat, city = warning.seat, warning.city
            if warning.why is Why.LEAVES_UPGRADE:
                assert end.posts[view.seat][-1] == city
                assert warning.count in [way.upgrade for way in may_deliver(end, seat, city, None)]
            elif warning.why is Why.SUPPLIES_RIVAL:
                assert end.levels[city] > view.levels[city]
                assert city in [way.origin for way in may_deliver(end, seat, None, warning.good)]
            elif warning.why is Why.MAY_BE_FORESTALLED:
                assert (hint.turns[1].delivery.destination, hint.turns[1].delivery.good) == (city, warning.good)
                assert may_deliver(end, seat, city, warning.good)
    assert len(claimed) >= 3  # Of four. Which ones come up depends on the network.


def test_a_mission_s_prospects_lie_within_its_table_and_end_as_its_points():
    kept = last = 0
    for view, hint in ((view, hint) for view, found in asked() for hint in found):
        end = after(view, hint.turn)
        if isinstance(hint.actions[0], Keep):
            assert [view.board.missions[each.mission].id for each in hint.prospects] == [hint.actions[0].mission]
            kept += hint.prospects[0].points > 0
        for prospect in hint.prospects:
            mission = view.board.missions[prospect.mission]
            now = mission.worth(end.view(view.seat).mission_count(view.seat, prospect.mission))
            assert now <= prospect.points <= max(mission.points)
            if not end.turns_left(view.seat) and hint.actions == hint.turn:
                assert prospect.points == now
                last += 1
    assert kept
    assert last


def test_on_the_last_turn_the_sources_are_the_final_score():
    ends = [(hint, after(view, hint.turn), view.seat) for view, found in asked() for hint in found]
    ends = [(hint, end.score(seat)) for hint, end, seat in ends if end.over and hint.actions == hint.turn]
    assert ends
    for hint, score in ends:
        expected = [score.tracks, score.level3, score.city_cards]
        assert hint.sources[: Source.MISSIONS] == pytest.approx(expected, abs=0.11)
