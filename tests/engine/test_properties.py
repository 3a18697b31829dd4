"""What holds in every game, on every edition, under every mix of table rules."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game, IllegalActionError, Player, parse_action, read_record, write_record
from engine.actions import ChooseLane, Deliver, Draw, Keep, Restock, Start, Step, TakeCard, TakeCity
from engine.pieces import KINDS, LANES, Cards
from engine.setup import imagine, set_up, shuffle, shuffled
from engine.table_rules import rule_names
from tests.support.editions import MIXES, editions
from tests.support.examples import snapshot

TURNS = {2: 24, 3: 36, 4: 48, 5: 45}


def for_any_game(examples):
    """So many games for each mix of rules."""
    seeded = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    games = given(edition=editions, seats=st.sampled_from([5, 2, 3, 4]), seed=st.integers(0, 10**6))
    mixes = pytest.mark.parametrize("rules", MIXES, ids=lambda mix: "+".join(rule_names(mix)) or "standard")
    return lambda test: mixes(seeded(games(test)))


def positions(edition, seats, seed, rules):
    """Every state of a random game, with the action that is played in it. The last has none."""
    rng = Random(f"{seed} {rule_names(rules)}")
    state = set_up(edition.board.under(rules), seats, shuffle(edition.board, seed))
    for _ in range(5000):
        action = None if state.over else rng.choice(state.legal_actions())
        yield state.copy(), action
        if action is None:
            return
        state.play(action)
    pytest.fail("the game does not end")


def conceivable(state, rng):
    """Every action but the deliveries; of those, all small payments for some pairs, and the legal ones' neighbours."""
    cities = [*state.board.cities, "blank", "nowhere"]
    yield Draw()
    yield from map(ChooseLane, LANES)
    yield from (kind(each) for kind, each in product((Step, TakeCard), KINDS))
    yield from (kind(city) for kind, city in product((Start, Restock, TakeCity), cities))
    yield from (Keep(mission) for mission in [*state.board.mission_index, "nothing"])
    origins = [cities[city] for city in state.posts[state.mover]] + rng.sample(cities, 2)
    for _ in range(4):
        ends = rng.choice(origins), rng.choice(cities)
        yield from (Deliver(*ends, Cards(*cards)) for cards in product(range(3), range(3), range(2)))
    for action in list(state.legal_actions())[:10]:
        if isinstance(action, Deliver):
            for change in product((-1, 0, 1), repeat=3):
                cards = Cards(*(max(0, count + more) for count, more in zip(action.cards, change, strict=True)))
                yield Deliver(action.origin, action.destination, cards)


@for_any_game(5)
def test_every_game_ends_after_its_turns(edition, seats, seed, rules):
    history = list(positions(edition, seats, seed, rules))
    end = history[-1][0]
    assert sum(isinstance(action, Deliver | Draw | Restock) for _, action in history) == (
        60 if seats == 5 and "four_turns" in rules else TURNS[seats]
    )
    assert end.winners()
    assert not end.legal_actions()
    assert all(min(state.cubes) >= 0 and min(map(min, state.hands)) >= 0 for state, _ in history)


@for_any_game(3)
def test_every_listed_action_can_be_played_and_no_other_changes_anything(edition, seats, seed, rules):
    rng = Random(seed)
    for state, _ in rng.sample(list(positions(edition, seats, seed, rules)), 12):
        legal, before = list(state.legal_actions()), snapshot(state)
        assert len(set(legal)) == len(legal) == len(state.legal_actions())
        assert [state.legal_actions()[index] for index in range(len(legal))] == legal
        assert list(state.view(state.mover).legal_actions()) == legal
        for action in legal:
            assert parse_action(str(action)) == action
            state.copy().play(action)
        for action in set(conceivable(state, rng)) - set(legal):
            with pytest.raises(IllegalActionError, match=r"\w"):
                state.play(action)
        assert snapshot(state) == before


@for_any_game(3)
def test_a_save_replays_to_the_same_state(edition, seats, seed, rules):
    history = list(positions(edition, seats, seed, rules))
    stop = seed % len(history)
    game = Game.new(edition, [Player(name="Žofie", control="human")] * seats, seed, rules)
    for _, action in history[:stop]:
        game.play(action)
    saved = write_record(game.record())
    again = Game(read_record(saved))
    assert write_record(again.record()) == saved
    assert again.moves == game.moves
    # The history was played without a log of events, so this also shows that keeping one changes nothing.
    assert all(snapshot(again.view(seat)) == snapshot(history[stop][0].view(seat)) for seat in range(seats))


def with_other_secrets(state, seat, rng):
    """The same state, but with all that this seat has not seen shuffled."""
    known = {*state.missions[seat], *state.offers[seat], *state.known_piles[seat]} if seat is not None else set()
    known = known.union(*state.missions) if "open_missions" in state.rules else known
    hidden = [mission for mission in range(len(state.board.missions)) if mission not in known]
    swap = dict(zip(hidden, shuffled(hidden, rng), strict=True))

    def swapped(missions):
        return tuple(swap.get(mission, mission) for mission in missions)

    twin = state.copy()
    twin.deck = shuffled(list(state.deck), rng)
    twin.pile = swapped(state.pile)
    twin.missions, twin.offers = tuple(map(swapped, state.missions)), tuple(map(swapped, state.offers))
    twin.known_piles = tuple(map(swapped, state.known_piles))
    return twin


@for_any_game(3)
def test_views_and_imagined_states_leak_nothing(edition, seats, seed, rules):
    rng = Random(seed)
    seen = [set() for _ in range(seats)]
    for state, action in positions(edition, seats, seed, rules):
        if action is None:
            break
        for seat in range(seats):
            seen[seat] |= set(state.offers[seat])
        seat = rng.choice([*range(seats), None])
        view, other = state.view(seat), with_other_secrets(state, seat, rng).view(seat)
        assert snapshot(view) == snapshot(other)
        assert {*view.missions, *view.offer, *view.pile} - {-1} <= (set() if seat is None else seen[seat])
        assert view.revealed == (state.missions if "open_missions" in rules else ())
        guess = imagine(view, Random(1))
        assert snapshot(guess) == snapshot(imagine(other, Random(1)))
        assert snapshot(guess.view(seat)) == snapshot(view)
        assert sorted(guess.deck) == sorted(state.deck)
        assert sorted(sum((*guess.missions, *guess.offers), guess.pile)) == list(range(len(edition.missions)))


@for_any_game(2)
def test_a_view_and_its_game_cannot_change_each_other(edition, seats, seed, rules):
    for state, action in positions(edition, seats, seed, rules):
        view = state.view(state.mover)
        before = snapshot(view)
        assert not any(
            isinstance(value := getattr(view, slot), list) and value is getattr(state, slot) for slot in before
        )
        if action is not None:
            state.play(action)
        assert snapshot(view) == before
