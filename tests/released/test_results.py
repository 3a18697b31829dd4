"""What releases dealt, generated and played. The digests are of their own output: never write them anew."""

import json
from hashlib import sha256

import pytest

from ai import make_bot
from engine import Game, Player, load_edition, write_record
from engine.generate import generate_edition

EDITIONS = ("europe", "dyorle", "europe-benchmark", "europe-2", "dyorle-2")
NUMBERS = (*range(40), 71, 999_999, 2**63, 10**30)

EDITION_DIGESTS = {"europe": "85264bedb15ed578", "dyorle": "a07c08cabb77e01e", "europe-benchmark": "e4b06be9defdfd82"}
EDITION_DIGESTS |= {"europe-2": "2b8acf1f0ab4c3e6", "dyorle-2": "3e07caf7ce226098"}
DEAL_DIGESTS = {"europe": "bd51d7c64e6f2916", "dyorle": "32b90f9085fea3ee", "europe-benchmark": "bd51d7c64e6f2916"}
DEAL_DIGESTS |= {"europe-2": "55c41fe9a4f5e362", "dyorle-2": "32b90f9085fea3ee"}
GENERATED_DIGESTS = {
    (0, None): "5dfb28d3c65acd6f",
    (1, None): "6c6e37e7fa7a00dc",
    (2, None): "773e11acdfaa5970",
    (3, None): "33c153a26c9c70e0",
    (4, None): "7003ce87445c2cd7",
    (5, None): "89d21525b81f233b",
    (6, None): "36943cc119499b26",
    (7, None): "77ad6da863509472",
    (123456789, None): "8e84382d1286bd0a",
    (1, 9): "2cb1b8fd8dd9de67",
    (2, 60): "809cddf6fb649b27",
    (3, 300): "d3d32dca7452f260",
}
"""By seed and number of cities."""
GREEDY_DIGESTS = {
    ("europe", 2): "eb2d26a265350f46",
    ("europe", 3): "a70772966b33822b",
    ("europe", 4): "4467737b1cacc6fb",
    ("europe", 5): "8c103052de227900",
    ("dyorle", 2): "a349302a807d305f",
    ("dyorle", 3): "3fdad1f7fbed07e9",
    ("dyorle", 4): "14aaf5ed01a13577",
    ("dyorle", 5): "5114c4602e6e337c",
    ("europe-benchmark", 2): "b0d73a72471caf35",
    ("europe-benchmark", 3): "3bd15bd7219a08fb",
    ("europe-benchmark", 4): "147ac33b7e3a4e83",
    ("europe-benchmark", 5): "eafb59cd9e6d30ab",
    ("europe-2", 2): "238eebab5f744ced",
    ("europe-2", 5): "9fb2d7866d0cd103",
    ("dyorle-2", 2): "4a94ab68d622fd08",
    ("dyorle-2", 5): "c4244032bd15c544",
    ("generated", 2): "5e45eb24c1499326",
    ("generated", 3): "0cf8ed1027946a8e",
    ("generated", 4): "8442d089e21826f4",
    ("generated", 5): "10577f39c05aa9e7",
}
"""By edition and number of players."""


def digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def new_game(edition, seats=2, number=0):
    return Game.new(edition, [Player(name="", control="greedy")] * seats, number)


def written(game):
    return json.loads(write_record(game.record()))


def edition_digest(edition):
    return digest(written(new_game(edition))["edition"])


def deals_digest(name):
    edition = load_edition(name)
    return digest([written(new_game(edition, 2 + number % 4, number))["deal"] for number in NUMBERS])


def greedy_digest(name, seats):
    edition = load_edition(name) if name in EDITIONS else generate_edition(seats)
    played = []
    for number in (seats, 71):
        game, bot = new_game(edition, seats, number), make_bot("greedy")
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        played.append([game.record().actions, [score.total for score in game.scores()]])
    return digest(played)


@pytest.mark.parametrize("name", EDITIONS)
def test_a_released_edition_is_unchanged(name):
    assert edition_digest(load_edition(name)) == EDITION_DIGESTS[name]


@pytest.mark.parametrize("name", EDITIONS)
def test_a_number_gives_the_same_deal(name):
    assert deals_digest(name) == DEAL_DIGESTS[name]


@pytest.mark.parametrize(("seed", "cities"), GENERATED_DIGESTS)
def test_a_seed_gives_the_same_edition(seed, cities):
    assert edition_digest(generate_edition(seed, cities)) == GENERATED_DIGESTS[seed, cities]


@pytest.mark.parametrize(("name", "seats"), GREEDY_DIGESTS)
def test_greedy_plays_the_same_games(name, seats):
    assert greedy_digest(name, seats) == GREEDY_DIGESTS[name, seats]
