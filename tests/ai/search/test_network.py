"""What the network sees, and what it answers."""

from random import Random

import numpy as np
import pytest

from ai import make_bot
from ai.compiled import Rows
from ai.core.layout import BLOCKS, CERTAINTY, FIRST_CLIP, ONE, OWN_ROWS, POINT, SHARED_ROWS, SPECIALIST_SHARED_ROWS
from ai.search.edition_scales import edition_scales, fingerprint
from ai.search.network import known_to, network_for
from ai.search.weights import BUNDLED, bundled_weights
from ai.training.float_network import FloatNetwork
from engine import load_edition
from engine.formats.files import bundled_editions, read_edition
from engine.generate import generate_edition
from engine.setup import Shuffle, imagine, set_up, shuffle
from tests.support.examples import encoded
from tests.support.play import begins_turn, odd_board, states

EUROPE = load_edition("europe").board


def rows_of(network, position, known, seat):
    rows = Rows()
    network.evaluator.total_of(network.load(position, known), seat)
    network.evaluator.list_rows(rows)
    return list(rows.numbers)[: rows.count]


def as_listed(row):
    """`BLOCKS` has one edition's own rows before a specialist's shared ones."""
    if row >= SPECIALIST_SHARED_ROWS:
        return SHARED_ROWS + (row - SPECIALIST_SHARED_ROWS) % OWN_ROWS
    return row + OWN_ROWS * (row >= SHARED_ROWS)


def test_every_block_is_used_and_no_feature_strays_into_the_next():
    """A block that adds one row a position would show two if its neighbour overran."""
    names, firsts = list(BLOCKS), [first for first, _ in BLOCKS.values()]
    single = ("always", "turns", "wait", "pile", "supply", "missions", "rivals' unknown missions")
    single += ("wanted cities", "rival's pick", "tallies for new missions")
    used, general = set(), bundled_weights()
    specialist = FloatNetwork.mean_of([general], general.editions, is_specialist=True).rounded()
    for seed in range(16):
        board = (EUROPE, odd_board(seed), odd_board(seed), generate_edition(seed, 50).board)[seed % 4]
        for state in list(states(board, 2 + seed // 4, seed))[::2]:
            view = state.view(state.mover)
            for seat in range(2):
                rows = rows_of(network_for(board, specialist), view, known_to(view), seat)
                assert board is EUROPE or max(rows) < SPECIALIST_SHARED_ROWS
                blocks = [names[number - 1] for number in np.searchsorted(firsts, [*map(as_listed, rows)], "right")]
                assert [blocks.count(name) for name in single] == [1] * len(single)
                used.update(blocks)
    assert used == set(names)


def test_the_whole_numbers_agree_with_the_network_that_is_trained():
    network, real = network_for(EUROPE), FloatNetwork.mean_of([bundled_weights()], bundled_weights().editions)
    scales = np.array(edition_scales(EUROPE).sources) / POINT
    for state in list(states(EUROPE, 3, 2, make_bot("instinct")))[:90:5]:
        rows, left = rows_of(network, state, state.missions, 0), state.turns_left(0)
        hidden = np.maximum(real.second @ real.first[rows].sum(0).clip(0, FIRST_CLIP) + real.second_biases, 0)
        outputs = real.last[left] @ np.append(hidden, 1)
        total = network.total(state, state.missions, 0)
        assert total == pytest.approx(sum(network.evaluator.score) / POINT + outputs[:CERTAINTY] @ scales, abs=0.1)
        assert network.evaluator.certainty() / ONE == pytest.approx(outputs[CERTAINTY], abs=0.01)


def test_the_sources_add_up_and_foresee_the_end_better_than_the_score_does():
    network, errors, naive = network_for(EUROPE), [], []
    for deal in range(20):
        bot = make_bot("instinct")
        *game, end = states(EUROPE, 2, deal, bot)
        while not end.over:
            end.play(bot.decide(end.view(end.mover)))
        state = next(state for state in game if begins_turn(state, 5))
        forecast = network.forecast(state, state.missions)
        assert sum(forecast.chances) == pytest.approx(1)
        assert (forecast.chances[0] >= 0.5) == (forecast.totals[0] >= forecast.totals[1])
        for seat in range(2):
            evaluator, loaded = network.evaluator, network.load(state, state.missions)
            evaluator.total_of(loaded, seat)
            sources = [evaluator.source(source, loaded.seats[seat].holdings) / POINT for source in range(4)]
            assert sum(sources) == pytest.approx(forecast.totals[seat], abs=0.05)
            now, then = (
                [each.tracks, each.level3, each.city_cards, each.missions]
                for each in (state.score(seat), end.score(seat))
            )
            errors.append(np.subtract(sources, then))
            naive.append(np.subtract(now, then))
    assert (np.abs(errors).mean(0) < 0.75 * np.abs(naive).mean(0)).all()


def test_missions_that_are_not_known_change_no_feature():
    network = network_for(EUROPE)
    view = next(state for state in states(EUROPE, 2, 3) if begins_turn(state, 4)).view(0)
    seen = []
    for seed in range(4):
        state = network.load(view, imagine(view, Random(seed)).missions)
        for state.known in (1, 3):
            seen.append(network.evaluator.total_of(state, 1))
    assert len(set(seen[::2])) == 1 < len(set(seen[1::2]))


def test_the_bundled_editions_have_rows_of_their_own_whatever_they_are_called():
    data = load_edition("dyorle").model_dump(exclude_none=True)
    renamed = read_edition(encoded(data | {"id": "mine", "name": "Mine"})).board
    data["points"]["blank_card"] += 1
    boards = [load_edition(name).board for name in bundled_editions()]
    own = [
        bundled_weights().own_rows(fingerprint(board))
        for board in (*boards, renamed, read_edition(encoded(data)).board)
    ]
    assert len({*own[:-2], 0}) == len(boards) + 1
    assert own[-2:] == [own[bundled_editions().index("dyorle")], 0]
    assert BUNDLED.stat().st_size < 4_000_000


def test_the_shared_features_name_no_city():
    data = generate_edition(5, 20).model_dump(exclude_none=True)
    board = read_edition(encoded(data)).board
    data["cities"].reverse()
    mirrored, deal = read_edition(encoded(data)).board, shuffle(board, 3)
    same = Shuffle(deal.tiles[::-1], deal.tracks, tuple(19 - city for city in deal.cities), deal.missions)
    known = [None, deal.missions[2:3], None]
    totals = [
        network_for(each).total(set_up(each, 3, cards), known, 1) for each, cards in ((board, deal), (mirrored, same))
    ]
    assert totals[0] == totals[1]
