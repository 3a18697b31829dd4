"""Whole games between fast players."""

from random import Random

from ai import make_bot
from engine import Game, Player
from engine.formats.files import read_edition
from engine.generate import generate_edition
from engine.position import TURN
from engine.table_rules import rule_names
from tests.support.editions import MIXES, odd_edition
from tests.support.examples import encoded


def played_game(edition, levels, deal, rules=()):
    game = Game.new(edition, [Player(name=f"P{seat}", control="human") for seat in range(len(levels))], deal, rules)
    bots = [make_bot(level, deal + seat) for seat, level in enumerate(levels)]
    while (seat := game.to_move) is not None:
        game.play(bots[seat].decide(game.view(seat)))
    return game


def _short_tracks(rng):
    """A small playable map, whose tracks are full of choices and soon at their end, and whose pile runs out."""
    edition = generate_edition(rng.randrange(10**6), rng.randint(9, 11)).model_dump(mode="json", exclude_none=True)
    spaces = [0, 1, 2, 5, "road", "rail", "sea", "road", "rail", "city", "city", "mission"]
    for track in edition["tracks"]:
        sizes = [rng.randint(1, 4) for _ in range(rng.randint(2, 5))]
        track["sections"] = [{lane: rng.choices(spaces, k=size) for lane in ("upper", "lower")} for size in sizes]
    return edition | {"missions": rng.sample(edition["missions"], 10)}


def small_game(seed):
    """Random play by 2 to 5 seats under any table rules: on an odd edition, or on one with short tracks."""
    rng = Random(seed)
    edition = read_edition(encoded(odd_edition(rng) if seed % 3 == 0 else _short_tracks(rng)))
    return played_game(edition, ["random"] * rng.randint(2, 5), seed, rule_names(rng.choice(MIXES)))


def turn_starts(game):
    """The mover's view at the start of each turn."""
    views = (game.view(move.seat, index) for index, move in enumerate(game.moves))
    return [view for view in views if view.phase is TURN]
