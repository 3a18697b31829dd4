"""A move has one value wherever it is shown, and the figures that are shown together add up."""

from random import Random

import pytest

from ai.bots.tycoon import Tycoon
from ai.coach import analysis
from ai.coach.facts import Grade, rounded_together
from ai.coach.hints import blunder, candidates, hints, verdict
from ai.coach.question import question_at
from ai.coach.review import review, review_turn
from ai.search.effort import QUICK
from ai.search.leaves import Leaves
from engine.actions import Step
from engine.generate import generate_edition
from engine.position import TURN
from tests.support.coaching import SMALL, case, new_game, played_game, until

PLANNING = SMALL._replace(plans=1)


def value(hint):
    return hint.win_chance, hint.lead, hint.worth, hint.sources


def turn_starts(game):
    return [span.start for span in game.turn_spans() if game.view(None, span.start).phase is TURN]


@pytest.mark.parametrize(("seats", "cities", "effort"), [(2, None, PLANNING), (4, 10, SMALL)])
def test_tycoon_s_own_moves_are_all_graded_best(seats, cities, effort):
    game = new_game(seats, edition=cities and generate_edition(4, cities))  # Its deck soon runs out.
    bots = [Tycoon(effort=effort) for _ in range(seats)]
    while game.to_move is not None and len(game.turn_spans()) < (40 if cities else 8):
        game.play(bots[game.to_move].decide(game.view(game.to_move)))
    turns = list(review(game, effort=effort))
    assert not cities or any(len(turn.parts) > 1 for turn in turns)
    for turn in turns:
        assert (turn.grade, turn.loss, turn.lost_points, turn.best) == (Grade.BEST, 0, 0, turn.played)
        assert all(part.played == part.best for _, part in turn.parts)


def test_nothing_that_was_asked_before_changes_an_answer():
    game = case("deal-71")
    question = question_at(game, turn_starts(game)[3])
    moves = list(question.view.legal_actions())[:8]
    answers = []
    for order in (moves, moves[::-1]):
        analysis._analysis.cache_clear()
        answers.append(({move: verdict(question, [move], PLANNING) for move in order}, hints(question, PLANNING)))
    analysis._analysis.cache_clear()
    assert answers[0] == answers[1]
    assert hints(question, PLANNING) == answers[0][1]
    assert verdict(question, moves[4:5], PLANNING) == answers[0][0][moves[4]]


def test_a_hint_an_idea_and_tycoon_s_advice_agree():
    game = case("deal-71")
    for start in turn_starts(game)[::6]:
        question = question_at(game, start)
        found = hints(question, SMALL)
        assert [hint.worth for hint in found] == sorted((hint.worth for hint in found), reverse=True)
        for hint in found:
            for actions in (hint.actions[:1], hint.actions):
                judged = verdict(question, actions, SMALL)
                assert (value(judged.played), value(judged.best)) == (value(hint), value(found[0]))
        advised = [(each.action, each.value) for each in Tycoon(effort=SMALL).advise(question.view).candidates]
        assert advised == [(hint.actions[0], round(hint.worth, 3)) for hint in candidates(question, SMALL)]


def test_every_move_is_searched_for_as_many_rounds_as_tycoon_s():
    game, effort = case("deal-71"), SMALL._replace(work=9000, root_moves=8)
    question = question_at(game, turn_starts(game)[4])
    search, ranked = Tycoon(effort=effort).think(question.view)
    assert ranked[0].trees.iterations > 1
    dropped = verdict(question, ranked[-1].actions, effort).played
    for hint in (*hints(question, effort), dropped):
        again = search.root_move(hint.turn)
        search.iterate(again, ranked[0].trees.iterations)
        assert (hint.worth, hint.win_chance, hint.lead) == (again.worth, round(again.chance, 2), round(again.lead, 1))


def test_a_move_that_outdoes_tycoon_s_keeps_its_own_figures_and_loses_nothing():
    game, narrow = played_game(2, "instinct"), SMALL._replace(root_moves=1)
    questions = (question_at(game, start) for start in turn_starts(game))
    verdicts = (verdict(one, [action], narrow) for one in questions for action in one.view.legal_actions())
    judged = next(each for each in verdicts if each.played.lead > each.best.lead + 0.2)
    assert judged.outdoes
    assert (judged.grade, judged.loss, judged.lost_points) == (Grade.BEST, 0, 0)


def test_following_the_hints_action_by_action_costs_nothing_in_the_review():
    whole = case("own-hint")
    for start in turn_starts(whole)[-4:]:
        game, promised = until(whole, start), {}
        while len(game.moves) == start or game.view(None).mid_turn:
            question = question_at(game)
            first = hints(question, SMALL)[0]
            assert first.worth >= promised.get(len(game.moves) - len(question.begun), first).worth
            promised[len(game.moves) - len(question.begun)] = first
            game.play(first.actions[0])
        turn = review_turn(game, game.turn_spans()[-1], SMALL)
        assert (turn.grade, turn.loss) == (Grade.BEST, 0)
        assert {index: value(part.played) for index, part in turn.parts} == {
            index: value(hint) for index, hint in promised.items()
        }


def test_the_order_of_the_bonus_steps_changes_nothing():
    game, swapped = played_game(2, "instinct"), 0
    for start in turn_starts(game):
        question = question_at(game, start)
        for hint in hints(question, SMALL):
            *begun, one, other = (None, *hint.actions)
            if isinstance(one, Step) and isinstance(other, Step) and one != other and hint.actions == hint.turn:
                for actions in ((*begun[1:], other), (*begun[1:], other, one)):
                    assert value(verdict(question, actions, SMALL).played) == value(hint)
                swapped += 1
    assert swapped


@pytest.mark.parametrize("name", ["deal-71", "puzzle-cost"])
def test_a_review_s_figures_are_those_of_play_and_of_the_puzzle_and_add_up(name):
    game = case(name)
    spans = [span for span in game.turn_spans() if game.moves[span.start].seat == 0]
    turns = [review_turn(game, span, SMALL) for span in spans]
    assert any(len(turn.parts) > 1 for turn in turns)
    for turn in turns:
        assert turn.loss == pytest.approx(sum(part.loss for _, part in turn.parts))
        for index, part in turn.parts:
            assert verdict(question_at(until(game, index)), part.played.actions, SMALL) == part
            assert sum(part.played.sources) == pytest.approx(part.played.lead)
            if part.loss:
                assert round(100 * part.loss) == round(100 * part.best.win_chance) - round(100 * part.played.win_chance)
            if part.lost_points:
                assert part.lost_points == pytest.approx(part.best.lead - part.played.lead)


def test_the_tutor_gives_the_full_search_s_verdict():
    game = played_game(2, "instinct")
    questions = (question_at(game, start) for start in turn_starts(game))
    asked = ((question, [action]) for question in questions for action in question.view.legal_actions())
    question, actions = next(each for each in asked if blunder(*each, SMALL))
    assert blunder(question, actions, SMALL) == verdict(question, actions, SMALL) != verdict(question, actions, QUICK)
    assert blunder(question, hints(question, SMALL)[0].actions, SMALL) is None


def test_the_sources_are_those_of_the_very_positions_that_the_search_judged():
    game = played_game(2, "instinct")
    for start in turn_starts(game)[::5]:
        view = question_at(game, start).view
        search, (best, *_) = Tycoon(effort=SMALL._replace(work=20_000)).think(view)
        own, rival = (sum(Leaves(search, best, seat).sources) for seat in (view.mover, 1 - view.mover))
        assert own - rival == pytest.approx(best.lead, abs=0.06)


def test_moves_are_too_close_to_call_only_where_they_differ_little():
    game = played_game(2, "instinct")
    pairs = [hints(question_at(game, start), SMALL) for start in turn_starts(game)]
    pairs = [(found[0], other) for found in pairs for other in found[1:]]
    close = [(best, other) for best, other in pairs if other.too_close_to(best)]
    assert 0 < len(close) < len(pairs) / 2
    assert all(best.too_close_to(other) and abs(best.win_chance - other.win_chance) < 0.03 for best, other in close)


def test_figures_that_are_rounded_together_keep_their_sum():
    assert rounded_together([1 / 3] * 3, 2) == (0.34, 0.33, 0.33)
    rng = Random(1)
    for _ in range(200):
        values = [rng.uniform(-9, 9) for _ in range(5)]
        shown = rounded_together(values, 1)
        assert sum(shown) == pytest.approx(round(sum(values), 1))
        assert all(abs(one - value) < 0.1 for one, value in zip(shown, values, strict=True))
