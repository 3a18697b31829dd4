"""The engine beside a naive second implementation. For a longer run, set REFERENCE_GAMES."""

import json
import os
from random import Random

import pytest

from desktop.cli.replay import summary
from engine import Game, Player, write_record
from engine.formats.files import read_edition
from engine.generate import generate_edition
from tests.support.editions import MIXES, odd_edition
from tests.support.examples import GAMES, encoded, example, expected
from tests.support.reference import Reference


@pytest.mark.parametrize("name", GAMES)
def test_the_reference_itself_reproduces_the_examples(name):
    record = example(name)
    reference = Reference(record)
    seen = [reference.summary()]
    for action in record["actions"]:
        reference.play(action)
        seen.append(reference.summary())
    assert seen == expected(name)


def test_the_engine_agrees_at_every_position_under_every_mix_of_rules():
    positions, verbs = 0, set()
    for seed in range(int(os.environ.get("REFERENCE_GAMES", "96"))):
        rng = Random(seed)
        edition = read_edition(encoded(odd_edition(rng))) if seed % 5 else generate_edition(seed, rng.randint(9, 40))
        seats = 5 if seed // len(MIXES) % 3 == 0 else rng.randint(2, 4)
        game = Game.new(edition, [Player(name="A", control="human")] * seats, seed, MIXES[seed % len(MIXES)])
        reference = Reference(json.loads(write_record(game.record())))
        while True:
            ours = summary(game)
            assert ours == reference.summary(), f"game {seed}, after {len(game.moves)} actions"
            view = game.view(rng.randrange(seats))
            known = [[edition.missions[each].id for each in view.known_missions(seat)] for seat in range(seats)]
            assert known == reference.known_missions(view.seat)
            positions += 1
            if not ours["legal"]:
                break
            action = rng.choice(ours["legal"])
            verbs.add(action if action == "city blank" else action.split()[0])
            game.play(action)
            reference.play(action)
    print(f"{positions:,} positions agree")
    assert verbs == {"keep", "card", "start", "deliver", "lane", "step", "city", "city blank", "restock", "draw"}
