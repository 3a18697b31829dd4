"""The compiled rules beside the plain ones, on odd editions and under every mix of table rules."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.compiled import Breadth, CoreState, load_whole
from ai.search.moves import MoveActions, move_of, play_move
from ai.search.network import Network
from ai.search.weights import bundled_weights
from engine.core.moves import NOTHING
from engine.core.state import ASKS_CITY, ASKS_MISSION, ASKS_NOTHING
from engine.lookahead.advances import standing
from engine.position import CITY, KEEP
from engine.setup import set_up, shuffle
from engine.table_rules import rule_names
from tests.support.editions import MIXES, editions
from tests.support.play import states

EVERY_MOVE = Breadth(1000, 5000, 5000, 5000, 5000)
SOME_MOVES = Breadth(8, 3, 30, 2, 40)


def for_any_game(test):
    seeded = settings(max_examples=4, derandomize=True, deadline=None, database=None)
    games = given(edition=editions, seats=st.sampled_from([5, 2, 3, 4]), seed=st.integers(0, 10**6))
    mixes = pytest.mark.parametrize("rules", MIXES, ids=lambda mix: "+".join(rule_names(mix)) or "standard")
    return mixes(seeded(games(test)))


def loaded(network, plain):
    state = CoreState(network.tables)
    load_whole(state, plain, 31)
    return state


def contents(state):
    """All that the rules read."""
    pile = [state.pile[(state.pile_top + index) % len(state.pile)] for index in range(state.pile_size)]
    found = [state.asks, state.round, state.turn, state.order[: state.seat_count], state.display, list(state.cities)]
    found += [list(state.deck)[: state.deck_size], pile, None if state.asks == ASKS_NOTHING else state.mover]
    for seat in state.seats[: state.seat_count]:
        held = seat.holdings
        found += [held.hand, held.nodes, held.track_points, held.cities_due, held.missions_due, list(seat.posts)]
        found += [seat.delivered, seat.upgrades, seat.level3_posts, seat.card_posts, seat.city_cards, seat.blanks]
        found += [list(seat.missions)[: seat.mission_count], seat.offer]
    return found


@for_any_game
def test_whole_games_pass_through_the_same_states(edition, seats, seed, rules):
    board, rng = edition.board.under(rules), Random(f"{seed} {rule_names(rules)}")
    network, plain = Network(board, bundled_weights()), set_up(board, seats, shuffle(board, seed))
    state = loaded(network, plain)

    def any_move():
        network.chooser.choose(state, SOME_MOVES)
        return network.chooser.best.options[rng.randrange(network.chooser.best.count)].move

    while not plain.over:
        move = any_move()
        spelt, cities, missions = MoveActions(plain, move), [], []
        state.play(move)
        state.go_on()
        while state.asks in (ASKS_CITY, ASKS_MISSION):
            move = any_move()
            if move.mission == NOTHING:
                cities.append(board.city_takes[move.city])
            else:
                missions.append(board.keeps[move.mission])
            state.play(move)
            state.go_on()
        plain.play(spelt.next_action(plain))
        while plain.mid_turn:
            plain.play(spelt.next_action(plain) or (cities if plain.phase is CITY else missions).pop(0))
        assert (cities, missions) == ([], [])
        assert contents(state) == contents(loaded(network, plain))

    state.known = 31
    for seat in range(seats):
        score = plain.score(seat)
        assert network.evaluator.total_of(state, seat) == 256 * score.total
        assert network.evaluator.score == [
            256 * each for each in (score.tracks, score.level3, score.city_cards, score.missions)
        ]


def turns(state, actions=()):
    """Every way to play to the end of the turn, but for the choice of cards that the steps win."""
    legal = state.legal_actions()
    for action in legal[:1] if actions and state.phase in (CITY, KEEP) else legal:
        after = state.copy()
        after.apply(action)
        yield from turns(after, (*actions, action)) if after.mid_turn else [(after, (*actions, action))]


def outcome(before, after, actions):
    seat = before.mover
    opening = None if str(actions[0]).startswith(("lane", "step")) else actions[0]
    markers = tuple(standing(after, seat, kind)[:2] for kind in range(3))
    cards = len(after.city_cards[seat]), len(after.missions[seat])
    return opening, markers, cards, after.hands[seat], after.track_points[seat]


@for_any_game
def test_the_moves_are_just_those_of_the_plain_engine(edition, seats, seed, rules):
    board = edition.board.under(rules)
    network, compared = Network(board, bundled_weights()), 0
    for plain in Random(seed).sample(list(states(board, seats, seed)), 12):
        expected = list(islice(turns(plain), 301))
        crossings = max(sum(str(action).startswith("lane") for action in actions) for _, actions in expected)
        if len(expected) > 300:
            continue
        options = network.options(plain, plain.missions, plain.offers[plain.mover], EVERY_MOVE)
        found = set()
        for option in options:
            after = plain.copy()
            actions = play_move(after, option.move)
            found.add(outcome(plain, after, actions))
            again, move = move_of(plain, actions), option.move
            assert (again.after.hand, again.after.nodes, again.lanes) == (move.after.hand, move.after.nodes, move.lanes)
            assert again.after.missions_due == move.after.missions_due
        wanted = {outcome(plain, *turn) for turn in expected}
        assert found == wanted if crossings <= 3 else found <= wanted  # Of over twelve walks, some are dropped.
        compared += 1
    assert compared
