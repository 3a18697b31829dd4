"""The last step of Show me gives the reason's own figure and the true scores, and owns up to a line that is behind."""

import re
from dataclasses import replace

from ai.coach.ideas import Claim, Quantity
from desktop.cli.naming import EnglishNames
from desktop.wording.ideas import difference, reason
from engine.scoring import score
from tests.support.claims.replay import Played
from tests.support.reasons import example_of


def numbers(text):
    return set(re.findall(r"\d+", text))


def test_the_first_row_differs_and_gives_the_figure_of_the_sentence():
    for claim in Claim:
        game, _, why, _ = example_of(claim)
        names = EnglishNames(game)
        (row, _), said = difference(replace(why, outcome=None), names).rows, numbers(reason(why, names))
        assert row.better != row.worse, claim
        # The words of one have no figure, and the other's example gains only in the sum of its turns.
        if (why.argument.amount or why.argument.prize) and claim not in (Claim.KEEPS_TURN, Claim.KEEPS_CARD):
            assert any(cell != "nothing" and (numbers(cell) & said or not numbers(cell)) for cell in row[1:]), claim


def test_the_scores_are_the_engine_s_and_a_better_line_with_fewer_points_says_so():
    behind = 0
    for game, _, why, _ in map(example_of, Claim):
        (_, row), outlook = difference(replace(why, gap=3.2), EnglishNames(game))
        lines = (Played(why.better.start, [(t.seat, t.actions) for t in one.turns]) for one in (why.better, why.worse))
        ours, theirs = (score(line.end, line.seat, line.missions).total for line in lines)
        assert [numbers(cell) or {"0"} for cell in row[1:]] == [{str(ours)}, {str(theirs)}]
        assert ("fewer points" in outlook) == (ours < theirs) and "about 3 points" in outlook
        behind += ours < theirs
    assert behind


def test_no_points_are_promised_for_a_rough_comparison_or_a_move_that_is_only_safer():
    game, _, why, _ = example_of(Claim.STARS)
    assert not numbers(difference(replace(why, rough=True), EnglishNames(game)).outlook)
    assert "win more often" in difference(replace(why, gap=-2), EnglishNames(game)).outlook


def test_a_sentence_that_ends_on_a_lead_in_steps_or_points_has_that_lead_in_the_table():
    found = set()
    for game, _, why, _ in map(example_of, Claim):
        steps, points = difference(why, EnglishNames(game)).rows
        for gain in why.outcome.gains if why.outcome else ():
            row = steps if gain.quantity is Quantity.STEPS else points
            ours, theirs = (int((re.findall(r"\d+", cell) or [0])[0]) for cell in row[1:])
            assert ours - theirs == gain.own
            found.add(gain.quantity)
    assert found == {Quantity.STEPS, Quantity.POINTS}
