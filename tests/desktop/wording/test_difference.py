"""The last step of Show me gives the reason's own figure and the true scores, and owns up to a line that is behind."""

import re
from dataclasses import replace

from ai.coach.ideas import Claim
from desktop.cli.naming import EnglishNames
from desktop.wording.ideas import captions, difference, reason
from engine.scoring import score
from tests.support.claims.replay import Played
from tests.support.reasons import example_of


def numbers(text):
    return set(re.findall(r"\d+", text))


def test_the_first_row_differs_and_gives_the_figure_of_the_sentence():
    for claim in Claim:
        game, _, why, _ = example_of(claim)
        names = EnglishNames(game)
        (row, _), said = difference(why, names).rows, numbers(reason(why, names))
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


def test_a_move_that_is_better_only_by_its_chance_promises_no_points():
    game, _, why, _ = example_of(Claim.STARS)
    assert "win more often" in difference(replace(why, gap=-2), EnglishNames(game)).outlook


def test_a_caption_keeps_the_points_of_missions_apart():
    game, _, why, _ = example_of(Claim.RAISES_MISSION)
    turn = why.better.turns[0]
    gained = turn.after.score(turn.seat).missions - turn.before.score(turn.seat).missions
    assert f"{gained} mission points" in captions(why.better, EnglishNames(game))[0]
