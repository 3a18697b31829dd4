"""The coach says only what the engine confirms, and judges only by what a seat could see."""

from functools import cache
from random import Random

import pytest

from ai import make_bot
from ai.bots.tycoon import Tycoon
from ai.coach import analysis
from ai.coach.facts import Grade, Why
from ai.coach.hints import hints, verdict
from ai.coach.question import CoachQuestion
from ai.coach.review import chances_after, review, review_turn, win_chances
from ai.compiled import Breadth
from ai.search.effort import QUICK
from ai.search.moves import play_move
from ai.search.network import known_to, network_for
from engine import Game, IllegalActionError, events, parse_action
from engine.actions import Keep
from engine.generate import generate_edition
from engine.lookahead.turns import perspective_of
from engine.missions import mission_count, mission_points
from engine.pieces import BLANK
from engine.position import Phase
from engine.scoring import city_card_points
from engine.setup import imagine
from tests.support.coaching import SMALL, played_game, until
from tests.support.play import EUROPE, begins_turn, odd_board, states


def check(reason, hint, before, after, log):
    """Hold one claim against a turn that was really played."""
    seat = before.mover
    gained = [event.kind for event in log if isinstance(event, events.CardGained) and event.seat == seat]
    delivery = next((event for event in log if isinstance(event, events.Delivery)), None)
    following = hint.turns[1].delivery if hint.turns[1:] else None
    why, city = reason.why, reason.city
    if why is Why.UPGRADES:
        assert after.levels[city] == before.levels[city] + 1 == reason.count
        assert after.score(seat).level3 - before.score(seat).level3 == reason.points
    elif why is Why.SCORES:
        assert after.score(seat).tracks - before.score(seat).tracks == reason.points > 0
    elif why is Why.POSTS_AT_OWN_CARD:
        assert city == delivery.destination
        assert city in before.city_cards[seat]
        assert city_card_points(after, seat, city) - city_card_points(before, seat, city) == reason.points
    elif why in (Why.ADVANCES_MISSION, Why.KEEPS_MISSION):
        mission = before.board.missions[reason.mission]
        earlier = mission_points(before, seat, mission) if why is Why.ADVANCES_MISSION else 0
        assert reason.mission in after.missions[seat]
        assert mission_count(after, seat, mission) == reason.count
        assert mission_points(after, seat, mission) - earlier == reason.points
    elif why is Why.TAKES_CITY_CARD:
        assert city in before.display
        assert city in after.city_cards[seat][len(before.city_cards[seat]) :]
        assert city_card_points(after, seat, city) == reason.points
    elif why is Why.EARNS_BONUS:
        assert delivery.bonus_steps == reason.count > 0
    elif why is Why.WINS_CARDS:
        assert 0 < reason.count == sum(hint.turns[0].won) <= len(gained)
        assert reason.kind is None or reason.kind in gained
    elif why is Why.WINS_CARD_FOR:
        assert reason.kind in gained
        assert following.destination == city
        assert following.cards[reason.kind] > after.hands[seat][reason.kind] - gained.count(reason.kind)
    elif why is Why.OPENS_ORIGIN:
        assert delivery.destination == city == following.origin
        assert city not in before.posts[seat]
        assert after.supply[city] == reason.good
    elif why is Why.DRAWS_MISSION:
        assert len(after.missions[seat]) > len(before.missions[seat])
    elif why is Why.MOVES_MARKER:
        assert before.markers[seat][reason.kind] < after.markers[seat][reason.kind] == reason.count
    elif why is Why.SENDS:
        assert (delivery.origin, delivery.good) == (city, reason.good)
    elif why is Why.TAKES_LANE:
        assert (reason.kind, reason.lane) in [(e.kind, e.lane) for e in log if isinstance(e, events.SpaceEntered)]
    elif why is Why.PLACES_POST:
        assert after.posts[seat] == (*before.posts[seat], city)
    else:
        assert why in (Why.RESTOCKS, Why.STARTS)
        assert city in after.posts[seat]
        assert (after.cubes[city], after.supply[city]) == (reason.count, reason.good)


def test_every_claim_of_a_hint_holds_in_the_engine():
    claimed, phases = set(), set()
    games = [(EUROPE, 2, make_bot("instinct")), (generate_edition(3, 10).board, 5, None), (odd_board(4), 2, None)]
    for board, seats, bot in games:
        found = list(states(board, seats, 11, bot))
        for before in found[:: 2 if bot else 4] + [each for each in found if each.phase in (Phase.CARD, Phase.START)]:
            phases.add(before.phase)
            for hint in hints(CoachQuestion(before.view(before.mover)), SMALL):
                assert hint.reasons
                assert 0 <= hint.win_chance <= 1
                assert hint.turn[: len(hint.actions)] == hint.actions
                after, log = before.copy(), []
                for number, action in enumerate(hint.turn):
                    hidden = number >= len(hint.actions) and action not in after.legal_actions()
                    after.play(after.legal_actions()[0] if hidden else action, log)
                assert not after.mid_turn
                blanks = after.city_cards[before.mover][len(before.city_cards[before.mover]) :].count(BLANK)
                if hint.turn.count(parse_action("city blank")) != blanks:
                    continue  # It took a card that was not turned up yet, of which the hint says nothing.
                for reason in hint.reasons:
                    check(reason, hint, before, after, log)
                    claimed.add(reason.why)
    assert claimed >= set(Why) - {Why.GIVES_POINTS, Why.LEAVES_UPGRADE, Why.SUPPLIES_RIVAL, Why.MAY_BE_FORESTALLED}
    assert phases == set(Phase) - {Phase.OVER}


@cache
def middle_game():
    return next(state for state in states(EUROPE, 2, 21, make_bot("instinct")) if begins_turn(state, 8))


def test_the_first_hint_is_tycoon_s_move_and_hints_ignore_hidden_cards():
    state = middle_game()
    view = state.view(state.mover)
    found = hints(CoachQuestion(view), QUICK)
    assert len({hint.actions[0] for hint in found}) == 3
    assert found[0].actions[0] == Tycoon(effort=QUICK).decide(view)
    assert all(len(hint.turns) == 3 for hint in found)
    analysis._analysis.cache_clear()
    assert hints(CoachQuestion(imagine(view, Random(2)).view(state.mover)), QUICK) == found


def test_a_verdict_tells_the_worst_move_from_the_best():
    state = middle_game()
    view = state.view(state.mover)
    options = network_for(EUROPE).options(view, known_to(view), (), Breadth(8, 1, 200, 1, 200))
    worst = play_move(perspective_of(view).state, options[-1].move)[0]
    bad = verdict(CoachQuestion(view), [worst], QUICK)
    assert bad.played.actions[0] == worst
    assert bad.lost_points > 3
    assert not bad.about_as_good
    good = verdict(CoachQuestion(view), bad.best.actions, QUICK)
    assert good.grade is Grade.BEST
    assert good.about_as_good
    with pytest.raises(IllegalActionError):
        verdict(CoachQuestion(view), [parse_action("draw")])


def test_spans_cover_every_action_once_with_one_for_each_turn_and_choice():
    game = played_game(4)
    spans = game.turn_spans()
    assert [index for span in spans for index in span] == list(range(len(game.moves)))
    assert len(spans) == 4 * 12 + 4 + 4 + 3
    assert all(len({game.moves[index].seat for index in span}) == 1 for span in spans)


def test_a_grade_ignores_what_the_seat_could_not_see():
    game = until(played_game(2), 9)
    record = game.record()
    deal = record.deal
    other = [*deal.missions[:2], *deal.missions[:3:-1], *deal.missions[2:4]]
    changed = deal.model_copy(update={"missions": other, "cities": deal.cities[:9] + deal.cities[:8:-1]})
    actions = [f"keep {other[2]}" if index == 1 else text for index, text in enumerate(record.actions)]
    twin = Game(record.model_copy(update={"deal": changed, "actions": actions[:5]}))
    game = Game(record.model_copy(update={"actions": record.actions[:5]}))
    assert game.view(1).missions != twin.view(1).missions
    turns = list(review(game, [0], SMALL))
    assert [turn.index for turn in turns] == [0, 3, 4]
    assert isinstance(turns[0].played[0], Keep)
    analysis._analysis.cache_clear()
    assert list(review(twin, [0], SMALL)) == turns


def test_a_record_that_ends_in_mid_turn_keeps_the_chances_from_before_that_turn():
    game = played_game(2)
    span = next(span for span in game.turn_spans()[10:] if len(span) > 1)
    cut = until(game, span.start + 1)
    assert chances_after(cut, span.start + 1) == chances_after(cut, span.start) != chances_after(cut, 4)


def test_the_last_turn_s_review_ends_at_the_true_result():
    game = played_game(3)
    span = game.turn_spans()[-1]
    turn = review_turn(game, span)
    assert [chance > 0 for chance in turn.win_chances] == [seat in game.winners() for seat in range(3)]
    assert sum(win_chances(game.view(None, span.start))) == pytest.approx(1)
    retried = Game(game.record().model_copy(update={"actions": game.record().actions[: span.start]}))
    for action in turn.best:
        retried.play(action)
    while retried.to_move is not None:  # The better way is told only up to a card that it turns up.
        retried.play(make_bot("instinct").decide(retried.view(turn.seat)))

    def lead(end):
        totals = [score.total for score in end.scores()]
        return totals.pop(turn.seat) - max(totals)

    assert lead(retried) >= lead(game)
