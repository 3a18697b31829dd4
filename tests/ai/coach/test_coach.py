"""The coach says only what the engine confirms, and judges only by what a seat could see."""

from functools import cache
from random import Random

import pytest

from ai import make_bot
from ai.bots.tycoon import Tycoon
from ai.coach import analysis
from ai.coach.facts import Grade
from ai.coach.hints import hints, verdict
from ai.coach.question import CoachQuestion
from ai.coach.review import chances_after, review, review_turn, win_chances
from ai.compiled import Breadth
from ai.search.effort import QUICK
from ai.search.moves import play_move
from ai.search.network import known_to, network_for
from engine import Game, IllegalActionError, parse_action
from engine.actions import Keep
from engine.lookahead.turns import perspective_of
from engine.setup import imagine
from tests.support.coaching import SMALL, played_game, until
from tests.support.play import EUROPE, begins_turn, states


@cache
def middle_game():
    return next(state for state in states(EUROPE, 2, 21, make_bot("instinct")) if begins_turn(state, 8))


def test_the_first_hint_is_tycoon_s_move_and_hints_ignore_hidden_cards():
    state = middle_game()
    view = state.view(state.mover)
    found = hints(CoachQuestion(view), QUICK)
    assert len({hint.actions[0] for hint in found}) == 3
    assert found[0].actions[0] == Tycoon(effort=QUICK).decide(view)
    assert all(hint.delivery == view.preview(hint.actions[0]) for hint in found)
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
