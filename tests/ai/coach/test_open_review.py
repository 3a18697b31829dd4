"""The review of a record whose cards are named as they come."""

import pytest

from ai.coach.luck import luck
from ai.coach.review import chances_after, review_turn
from ai.search.effort import QUICK
from ai.spending.search import best_spending
from engine import Game
from engine.actions import NAMINGS, Keep
from tests.support.games import small_game
from tests.support.open_records import Names, at_a_table

DEALT = small_game(13)
SEATS = len(DEALT.players)


def cut(game, count):
    return Game(game.record().model_copy(update={"actions": game.record().actions[:count]}))


def test_with_every_offer_the_grades_and_the_luck_are_those_of_the_dealt_game():
    game, _ = at_a_table(DEALT, [Names.OFFERS] * SEATS)
    pairs = zip(game.turn_spans(), DEALT.turn_spans(), strict=True)
    with_cards = [(named, dealt) for named, dealt in pairs if len(named) > len(dealt)]
    assert len(with_cards) > 3
    for named, dealt in with_cards[:4]:
        ours, theirs = review_turn(game, named, QUICK), review_turn(DEALT, dealt, QUICK)
        assert [part for _, part in ours.parts] == [part for _, part in theirs.parts]
        assert ours.win_chances == theirs.win_chances
    assert luck(game) == luck(DEALT)


def test_a_mission_kept_without_an_offer_is_not_graded_but_the_rest_of_its_turn_is():
    game, _ = at_a_table(DEALT, [Names.NOTHING] * SEATS)
    keeps = {index for index, move in enumerate(game.moves) if isinstance(move.action, Keep)}
    span = next(span for span in game.turn_spans() if keeps & set(span[:-1]))
    for reviewed in (game, cut(game, span.stop)):
        starts = {index for index, _ in review_turn(reviewed, span, QUICK).parts}
        assert not starts & keeps and min(keeps & set(span)) + 1 in starts
    assert sum(luck(game)) == pytest.approx(0, abs=1e-9) and any(luck(game))


def test_the_last_turn_has_win_chances_before_and_after_the_missions_are_shown():
    game, _ = at_a_table(DEALT, [Names.NOTHING] * SEATS)
    end = game.turn_spans()[-1].stop
    assert end < len(game.moves) and chances_after(game, end) == chances_after(DEALT, len(DEALT.moves))
    assert sum(chances_after(cut(game, end), end)) == pytest.approx(1)


def test_a_better_card_spending_is_a_whole_open_record():
    game, _ = at_a_table(DEALT, [Names.OFFERS, *[Names.NOTHING] * SEATS])
    spending = best_spending(game, 0, work=0.3)
    better = Game(game.record().model_copy(update={"actions": list(map(str, spending.actions))}))
    assert better.scores()[0].total - game.scores()[0].total == spending.gain > 0
    assert any(isinstance(action, NAMINGS) for turn in spending.better for action in turn.actions)
