"""The final count and a game's story."""

from dataclasses import astuple
from itertools import permutations

import pytest

from engine import Game, load_record
from engine.ending.count import ScoreSource, count_up
from engine.ending.story import Story, Turn, story_of
from engine.missions import Counts
from tests.support.examples import EXAMPLES

GAMES = sorted(EXAMPLES.glob("*.tegame"))


@pytest.fixture(params=GAMES, ids=lambda path: path.stem)
def game(request):
    return Game(load_record(request.param))


def test_the_steps_add_up_to_the_scores_with_the_missions_last(game):
    end = game.view(None)
    count = count_up(end, end.revealed)
    assert count.points() == tuple(map(astuple, game.scores())) and count.winners == game.winners()
    assert [step.source for step in count.steps] == sorted(step.source for step in count.steps)
    turned = [step for step in count.steps if step.source is ScoreSource.MISSIONS]
    assert sorted(step.mission for step in turned) == sorted(one for held in end.revealed for one in held)
    for step in turned:
        if end.board.missions[step.mission].counts in (Counts.CITIES, Counts.NETWORK):
            assert step.cities.bit_count() == end.mission_count(step.awards[0].seat, step.mission)


def test_whoever_is_furthest_behind_turns_up_the_next_mission(game):
    end = game.view(None)
    count = count_up(end, end.revealed)
    for at, step in enumerate(count.steps):
        if step.source is ScoreSource.MISSIONS:
            totals, waiting = list(map(sum, count.points(at))), {one.awards[0].seat for one in count.steps[at:]}
            assert totals[step.awards[0].seat] == min(totals[seat] for seat in waiting)


def test_missions_may_be_named_at_the_end_and_change_no_earlier_step(game):
    end = game.view(None)
    true = count_up(end, end.revealed)
    last = true.steps[-1]
    for other in range(len(end.board.missions)):
        named = [tuple(other if one == last.mission else one for one in held) for held in end.revealed]
        count = count_up(end, named)
        assert count.steps[:-1] == true.steps[:-1] and count.steps[-1].mission == other


def test_the_story_has_every_turn_and_names_the_longest_haul_and_the_best(game):
    end = game.view(None)
    story = story_of(game, [(0, 0)] * len(end.board.cities))
    assert len(story.turns) == 3 * end.turns_per_round * end.seats
    assert story.turns[-1].after == tuple((*astuple(score)[:3], 0) for score in game.scores())
    assert story.best_turn.gain == max(sum(one.after[one.seat]) - sum(one.before[one.seat]) for one in story.turns)
    far = next(turn.delivery.destination for turn in reversed(story.turns) if turn.delivery)
    haul = story_of(game, [(100 * (city == far), 0) for city in range(len(end.board.cities))]).longest_haul
    assert any(far in stretch for stretch in haul.delivery.route.stretches)


@pytest.mark.parametrize("seats", list(permutations(range(2))))
def test_drawing_level_is_no_change_of_the_lead(seats):
    totals = [(0, 0), (2, 0), (2, 2), (3, 2), (3, 5), (4, 5)]
    turns = [Turn(0, 1, at, range(at), None, (), tuple((one[s],) for s in seats)) for at, one in enumerate(totals)]
    assert [turn.number for turn in Story(tuple(turns), None).leads] == [1, 4]
