"""The lesson that a review draws."""

from functools import cache

import pytest

from ai import make_bot
from ai.coach.facts import Grade
from ai.coach.hints import hints
from ai.coach.luck import luck
from ai.coach.question import question_at
from ai.coach.review import review, review_turn
from ai.coach.summary import Practice, accuracy, practice_for, summarise
from ai.search.network import WIDE, known_to, network_for
from engine import Game
from engine.actions import Deliver
from tests.support.coaching import SMALL, new_game, played_game, until


@cache
def uneven():
    """The coach's own moves against chance, in seat 1."""
    game, chance, turns = new_game(2), make_bot("random"), []
    while game.to_move is not None:
        game.play(chance.decide(game.view(1)) if game.to_move else hints(question_at(game), SMALL)[0].actions[0])
        if game.moves[-1].ends_turn:
            turns.append(review_turn(game, game.turn_spans()[-1], SMALL))
    return game, turns


def test_a_summary_tells_where_the_game_went_and_which_turns_cost_most():
    game, turns = uneven()
    winner, loser = (summarise(game, seat, turns) for seat in (0, 1))
    scores = game.scores()
    assert loser.points[0] == (scores[1].tracks, scores[0].tracks)
    assert [sum(side) for side in zip(*loser.points, strict=True)] == [scores[1].total, scores[0].total]
    gaps = [theirs - own for own, theirs in loser.points]
    assert gaps[loser.decisive] == max(gaps)
    assert winner.decisive is loser.decisive
    assert (winner.accuracy, winner.takeaway, winner.complete) == (100, None, True)
    assert loser.accuracy < 70
    assert [turn.cost for turn in loser.turns] == sorted((turn.cost for turn in turns), reverse=True)[:3]
    assert winner.turns == loser.turns
    blamed = [part for turn in turns if turn.index in loser.takeaway.turns for _, part in turn.parts]
    blamed = [part for part in blamed if part.grade is not Grade.BEST and not part.too_close]
    lost = sum(part.lost_points for part in blamed if practice_for(part) is loser.takeaway.practice)
    assert 0 < loser.takeaway.points == pytest.approx(lost)


def test_a_summary_grows_with_the_review_and_needs_a_finished_game():
    game, turns = uneven()
    empty, half = summarise(game, 1, []), summarise(game, 1, turns[:12], (1.26, -1.26))
    assert (empty.accuracy, empty.luck, empty.turns, empty.complete) == (None, None, (), False)
    assert (half.accuracy, half.luck, half.complete) == (accuracy(t for t in turns[:12] if t.seat), -1.3, False)
    for question in (lambda: summarise(until(game, 9), 0, []), lambda: luck(until(game, 9))):
        with pytest.raises(ValueError, match="not over"):
            question()


def test_the_right_delivery_paid_poorly_is_a_matter_of_spending():
    parts = [part for turn in review(played_game(2), [0], SMALL) for _, part in turn.parts if part.lost_points]
    firsts = [(part, part.played.actions[0], part.best.actions[0]) for part in parts]
    found = {
        (practice_for(part) is Practice.SPENDING, (own.origin, own.destination) == (best.origin, best.destination))
        for part, own, best in firsts
        if isinstance(own, Deliver)
    }
    assert {(True, True), (False, False)} <= found
    assert (True, False) not in found


def test_better_missions_at_the_deal_are_better_luck():
    record, lucks = new_game(2).record(), []
    view, bot = Game(record).view(0), make_bot("instinct")
    network, missions = network_for(view.board), view.board.missions
    ranked = sorted(range(len(missions)), key=lambda one: network.options(view, known_to(view), (one,), WIDE)[0].worth)
    for order in (ranked[::-1], ranked):
        dealt = [missions[one].id for one in (*order[:2], *order[:1:-1])]
        game = Game(record.model_copy(update={"deal": record.deal.model_copy(update={"missions": dealt})}))
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        lucks.append(luck(game))
    assert lucks[0][0] > lucks[1][0]
    assert sum(lucks[0]) == pytest.approx(0)
