from random import Random

import pytest

from engine.actions import Deliver, Draw, Restock
from engine.formats.files import read_edition
from engine.formats.jsontext import write
from engine.generate import generate_edition
from engine.missions import Counts
from engine.setup import set_up, shuffle


@pytest.fixture(scope="module")
def sample():
    return [generate_edition(seed) for seed in range(60)] + [generate_edition(1, 9), generate_edition(1, 300)]


def test_generated_editions_are_valid(sample):
    for edition in sample:
        assert read_edition(write(edition, readable=False)) == edition


def test_a_seed_decides_the_edition():
    assert generate_edition(5) == generate_edition(5)
    assert generate_edition(5).links != generate_edition(6).links


@pytest.mark.parametrize("cities", [8, 301])
def test_a_size_past_the_limits_is_refused(cities):
    with pytest.raises(ValueError, match="9 to 300"):
        generate_edition(0, cities)


def test_they_vary(sample):
    boards = [edition.board for edition in sample]
    assert [len(board.cities) for board in boards[-2:]] == [9, 300]
    assert {icons for board in boards for icons in board.steps} == {1, 2, 3}
    assert len({board.tracks[0].length for board in boards}) > 10
    assert {board.routes.largest_group(2 ** len(board.cities) - 1) < len(board.cities) for board in boards} == {
        True,
        False,
    }
    assert all({mission.counts for mission in board.missions} == set(Counts) for board in boards)


def test_even_random_players_can_deliver_on_most_turns(sample):
    rng, turns = Random(0), []
    for edition in sample:
        state = set_up(edition.board, 2, shuffle(edition.board, 0))
        while not state.over:
            state.play(action := rng.choice(state.legal_actions()))
            if isinstance(action, Deliver | Draw | Restock):
                turns.append(isinstance(action, Deliver))
    assert sum(turns) / len(turns) > 0.85
