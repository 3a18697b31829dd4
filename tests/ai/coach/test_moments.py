"""A review teaches by at most three turns."""

from dataclasses import replace

from ai.coach.accuracy import accuracy
from ai.coach.ideas import Claim, Idea
from ai.coach.moments import idea_to_practise, key_moments, missed_ideas
from tests.support.reasons import example_of, made_turn


def turns(*rows):
    return [made_turn(index, seat, lost, example_of(claim).why, margin) for index, seat, lost, claim, margin in rows]


MISSES = (
    (1, 0, 5, Claim.STARS, 0),
    (2, 0, 8, Claim.FINISHES, 0),
    (3, 0, 6, Claim.STARS, 0),
    (4, 0, 3, Claim.LANE_HOLDS, 0),
    (5, 0, 2, Claim.SPENDS, 0),
    (6, 0, 1.9, Claim.SPENDS, 0),
    (7, 1, 20, Claim.FLAWLESS, 0),
)


def test_each_of_the_costliest_ideas_has_its_costliest_turn_once():
    reviews = turns(*MISSES)
    assert [(each.index, each.praised) for each in key_moments(reviews, 0)] == [(2, False), (3, False), (4, False)]
    assert [turn.index for turn in missed_ideas(reviews, 0)[Idea.LONG_HAUL]] == [5]
    assert idea_to_practise(reviews, 0) is Idea.BONUS_STEPS


def test_the_move_that_stood_out_most_takes_the_place_of_the_least_miss():
    reviews = turns(*MISSES, (8, 0, 0, Claim.FLAWLESS, 2), (9, 0, 0, Claim.CARD_PAYS, 4))
    assert [(each.index, each.praised) for each in key_moments(reviews, 0)] == [(2, False), (3, False), (9, True)]


def test_the_praised_move_repeats_no_idea_of_the_lesson():
    reviews = turns(*MISSES, (8, 0, 0, Claim.FLAWLESS, 2), (9, 0, 0, Claim.STARS, 4))
    assert [each.index for each in key_moments(reviews, 0)] == [2, 3, 8]


def test_a_best_move_by_a_hair_is_no_moment():
    reviews = turns((1, 0, 0, Claim.FLAWLESS, 0.4))
    assert key_moments(reviews, 0) == () and idea_to_practise(reviews, 0) is None


def test_a_turn_that_the_coach_had_shown_earns_neither_praise_nor_accuracy():
    own, told, missed = turns((1, 0, 0, Claim.FLAWLESS, 2), (2, 0, 0, Claim.STARS, 9), (3, 0, 4, Claim.SPENDS, 0))
    reviews = own, replace(told, advised=True), missed
    assert [each.index for each in key_moments(reviews, 0)] == [1, 3] and accuracy(reviews) == 75


def test_keeping_the_better_mission_is_not_the_move_to_praise():
    reviews = turns((1, 0, 0, Claim.FLAWLESS, 2), (2, 0, 0, Claim.MISSION_FITS, 9))
    assert [each.index for each in key_moments(reviews, 0)] == [1]
