"""Hold open records to the dealt games that they are made from, with 2 to 5 players and every set of table rules.

python -m tests.trials.open_records --games 200 --hints 3
"""

import argparse
from collections import Counter
from random import Random

from ai.coach.hints import hints
from ai.coach.question import question_at
from ai.search.effort import QUICK
from engine import Game, load_edition, read_record, write_record
from engine.masking import as_dealt
from engine.position import KEEP
from engine.table_rules import rule_names
from tests.support.editions import MIXES
from tests.support.examples import snapshot
from tests.support.games import played_game, small_game
from tests.support.open_records import Names, at_a_table

EDITIONS = [load_edition(name) for name in ("europe-2", "dyorle-2")]


def dealt_game(seed):
    """Of every 200 seeds, 128 pair each number of players with each set of rules. The rest use up the decks."""
    number = seed % 200
    if number >= 4 * len(MIXES):
        return small_game(seed)
    rules = rule_names(MIXES[number // 4])
    return played_game(EDITIONS[number // 4 % 2], ["random"] * (2 + number % 4), seed, rules)


def compare(seed, hinted=0):
    """Compares the game of a seed at every action, and its hints at so many. Returns what was compared."""
    dealt, rng = dealt_game(seed), Random(seed)
    seats = range(len(dealt.players))
    naming = [Names.OFFERS, *(rng.choice(list(Names)) for _ in seats[1:])]
    rng.shuffle(naming)
    whole, places = at_a_table(dealt, naming)
    record = read_record(write_record(whole.record()))
    game = Game(record.model_copy(update={"actions": []}))  # It is played on, so that no view has hindsight.
    seen, named = Counter(games=1), []
    for index, place in enumerate(places):
        for action in record.actions[len(game.moves) : place]:
            game.play(action)
        seat, ours, theirs = dealt.moves[index].seat, game.view(None), dealt.view(None, index)
        assert snapshot(ours) == snapshot(theirs), "all that lies open, with the hands and what is scored"
        if theirs.phase is not KEEP or naming[seat] is Names.OFFERS:
            assert list(game.legal_actions()) == list(dealt.view(seat, index).legal_actions())
        if naming[seat] is Names.OFFERS:
            assert snapshot(game.view(seat)) == snapshot(dealt.view(seat, index))
            assert game.scores()[seat] == dealt.view(seat, index).score(seat)
            named.append(index)
        assert whole.view(seat, place).missions == dealt.view(seat, index).missions
    for action in record.actions[len(game.moves) :]:
        game.play(action)
    assert (game.to_move, game.scores(), game.winners()) == (None, dealt.scores(), dealt.winners())
    assert Game(as_dealt(game, rng)).scores() == dealt.scores()

    # All of one game's hints come before the other's, so that none is merely remembered.
    asked = rng.sample(named, hinted)
    advice = [hints(question_at(dealt, index), QUICK) for index in asked]
    assert advice == [hints(question_at(game, places[index]), QUICK) for index in asked]
    seen.update(positions=len(places), views=len(named), hints=hinted)
    return seen + Counter(
        action.split()[0] for action in record.actions if action.startswith(("turn", "offer", "show"))
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--hints", type=int, default=3, help="the hints compared in each game")
    given = parser.parse_args()
    seen = Counter()
    for seed in range(given.first, given.first + given.games):
        try:
            seen += compare(seed, given.hints)
        except Exception as error:
            error.add_note(f"in game {seed}")
            raise
    print("No difference:", ", ".join(f"{name} {count}" for name, count in seen.items()))


if __name__ == "__main__":
    main()
