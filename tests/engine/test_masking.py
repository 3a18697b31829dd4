"""A masked record shows a seat all that it saw, and nothing more."""

from random import Random

import pytest

from desktop.storage.migration import mark_old_copy
from engine import Game, Player, load_edition, read_record, write_record
from engine.actions import Keep
from engine.formats.files import read_edition
from engine.generate import generate_edition
from engine.masking import masked, redealt
from engine.setup import shuffle
from tests.support.examples import encoded
from tests.support.games import played_game


def mission_game(seed):
    """Its small pile comes round again and again."""
    rng = Random(seed)
    edition = generate_edition(seed, 14).model_dump(mode="json", exclude_none=True)
    for track in edition["tracks"]:
        spaces = rng.choices(["mission", "city", "road", "rail", 1], k=8)
        track["sections"] = [{"upper": spaces, "lower": spaces}]
    edition["missions"] = edition["missions"][: rng.randint(10, 14)]
    rules = ["open_missions"] * (seed % 3 == 0)
    game = played_game(read_edition(encoded(edition)), ["random"] * rng.randint(2, 4), seed, rules)
    game.undo()
    return game


def experience(game, seat):
    views = (game.view(seat, count) for count in range(len(game.moves) + 1))
    seen = [(view.missions, view.offer, view.pile, view.revealed, view.display, view.mover) for view in views]
    return seen, [move.events for move in game.moves]


def other_secrets(game, rng):
    """The same play with two cards of each deck swapped and some other missions kept; or None if that is illegal."""
    record = game.record()
    cities, missions = record.deal.cities.copy(), record.deal.missions.copy()
    for cards in (cities, missions):
        if rng.random() < 0.5:
            one, other = rng.sample(range(len(cards))[-3 if cards is cities else 0 :], 2)
            cards[one], cards[other] = cards[other], cards[one]
    deal = record.deal.model_copy(update={"cities": cities, "missions": missions})
    twin = Game(record.model_copy(update={"deal": deal, "actions": []}))
    for move in game.moves:
        legal = twin.legal_actions()
        free = isinstance(move.action, Keep) and (move.action not in legal or rng.random() < 0.1)
        if not free and move.action not in legal:
            return None
        twin.play(rng.choice(legal) if free else move.action)
    return twin


@pytest.mark.parametrize("seed", range(24))
def test_a_seat_sees_in_it_just_what_it_saw(seed):
    game = mission_game(seed)
    for count in (len(game.moves), len(game.moves) // 3, 1):
        while len(game.moves) > count:
            game.undo()
        for seat in (None, *range(len(game.players))):
            seen, copy = experience(game, seat), Game(masked(game, seat))
            assert experience(copy, seat) == experience(Game(redealt(copy, seat, Random(count))), seat) == seen


def test_games_that_a_seat_cannot_tell_apart_give_it_the_same_record():
    rng, compared = Random(0), 0
    for seed in range(12):
        game = mission_game(seed)
        for twin in filter(None, (other_secrets(game, rng) for _ in range(10))):
            for seat in (None, *range(len(game.players))):
                if twin.record() != game.record() and experience(twin, seat) == experience(game, seat):
                    assert masked(twin, seat) == masked(game, seat)
                    compared += 1
    assert compared > 50


def test_it_is_a_sound_record_without_the_deals_number_until_the_end():
    game = mission_game(1)
    assert read_record(write_record(masked(game, 0))).deal.number is None
    while game.to_move is not None:
        game.play(game.legal_actions()[0])
    assert masked(game, 0) == game.record()


def test_a_deal_without_a_number_comes_from_the_system(monkeypatch):
    board, asked = generate_edition(1, 14).board, []
    monkeypatch.setattr("random._urandom", lambda size: asked.append(size) or Random(len(asked)).randbytes(size))
    assert shuffle(board, None) != shuffle(board, None) and len(asked) > 2 * len(board.missions)


def test_a_game_follows_a_record_forwards_backwards_and_to_other_cards():
    game = mission_game(2)
    whole, follower = game.record(), Game(masked(game, 0))
    for record in (whole.model_copy(update={"actions": whole.actions[:count]}) for count in (9, 30, 4)):
        before = follower.moves[0]
        follower.become(follower.continued(record))
        assert follower.record() == record and experience(follower, 1) == experience(Game(record), 1)
    assert follower.moves[0] is before


def opening(count):
    game = Game.new(load_edition("europe-2"), [Player(name=name, control="human") for name in "ABC"], 5)
    while len(game.moves) < count:
        game.play(game.legal_actions()[-1])
    return game


def test_playing_on_from_a_copy_can_bring_any_unseen_card():
    game = opening(8)
    copy = Game(masked(game, 1))
    assert (copy.record().masked, copy.record().masked_seat) == (True, 1)
    twins = [Game(redealt(copy, 1, Random(seed))) for seed in range(200)]
    deal, top = game.record().deal, -game.view(1).deck_size
    assert {twin.record().deal.cities[top] for twin in twins} == set(deal.cities[top:])
    assert len({twin.view(0).missions for twin in twins}) == len(deal.missions) - 2
    assert not any(twin.record().masked for twin in twins)


@pytest.mark.parametrize("count", [0, 2, 40, 60])
@pytest.mark.parametrize("seat", [None, 0, 2])
def test_a_copy_without_the_mark_is_told_from_the_hosts_own_game(count, seat):
    game = opening(count)
    real = Game(game.record().model_copy(update={"deal": game.record().deal.model_copy(update={"number": None})}))
    real.set_notes(network="0" * 16)
    marked = masked(real, seat)
    old = Game(marked.model_copy(update={"masked": None, "masked_seat": None}))
    for one in (old, real):
        mark_old_copy(one)
    assert old.record() == marked and not real.record().masked
