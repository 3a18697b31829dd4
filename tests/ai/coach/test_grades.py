"""A grade goes by the points lost, and a move is searched again before it is marked down."""

import pytest

from ai.bots.tycoon import Tycoon
from ai.coach.accuracy import accuracy
from ai.coach.facts import Grade, grade_of
from ai.coach.hints import hints, verdict
from ai.coach.question import question_at
from ai.coach.review import review_turn
from ai.search.edition_scales import point_scale
from ai.search.effort import QUICK
from engine import load_edition
from engine.formats.files import bundled_editions, read_edition
from engine.scale import unit
from tests.support.coaching import SMALL, case
from tests.support.examples import encoded


@pytest.mark.parametrize(
    ("points", "chance", "grade"),
    [
        *((points, 0.3, "best") for points in (0, 0.4)),
        *((points, 0, "good") for points in (0.5, 1.9)),
        *((points, 0, "inaccuracy") for points in (2, 3.9)),
        *((points, -0.01, "mistake") for points in (4, 6.9)),
        (7, 0, "blunder"),
        (0, 0.5, "blunder"),
        (9, 0.3 - 0.32, "good"),
        (0.1, -0.02, "best"),
    ],
)
def test_the_lines_and_their_two_exceptions(points, chance, grade):
    assert grade_of(points, chance) is Grade(grade)


def test_the_lines_are_the_same_on_every_bundled_map_and_follow_the_unit_on_any_other():
    assert {point_scale(load_edition(name).board) for name in bundled_editions()} == {1}
    europe = load_edition("europe-2")
    data = europe.model_dump(exclude_none=True)
    data["points"]["level3_post"] = 50
    richer = read_edition(encoded(data)).board
    assert point_scale(richer) == unit(richer) / unit(europe.board) > 5


def test_points_thrown_away_in_a_lost_game_are_marked_down():
    game = case("lopsided")
    turns = [review_turn(game, span, QUICK) for span in game.turn_spans()[-10:]]
    wasted = [turn for turn in turns if turn.loss < 0.05 and turn.lost_points >= 4]
    assert wasted and {turn.grade for turn in wasted} <= {Grade.MISTAKE, Grade.BLUNDER}
    assert not any(turn.verdict.about_as_good for turn in wasted) and accuracy(wasted) <= 50


def test_a_poor_move_is_as_far_behind_as_a_longer_search_of_both_finds_and_the_best_keeps_its_value():
    game, effort = case("lopsided"), SMALL._replace(work=9000, recheck=3)
    question = question_at(game, game.turn_spans()[8].start)
    search, (best, *_) = Tycoon(effort=effort).think(question.view)
    first = {
        action: verdict(question, [action], effort._replace(recheck=0)) for action in question.view.legal_actions()
    }
    again = {action: verdict(question, [action], effort) for action in first}
    shown = {hint.turn for hint in hints(question, effort)}
    poor = [action for action in first if first[action].lost_points > 4 and first[action].played.turn not in shown]
    assert any(again[action].lost_points != first[action].lost_points for action in poor)
    for action in poor:
        moves = [search.root_move(turn) for turn in (best.actions, again[action].played.turn)]
        for move in moves:
            search.iterate(move, 3 * best.trees.iterations)
        assert again[action].best.lead == round(best.lead, 1)
        assert again[action].played.lead == round(best.lead - moves[0].lead + moves[1].lead, 1)
    assert all(again[action] == first[action] for action in first if not first[action].grade.is_poor)
