"""Are the coach's win chances true? Compares them with the ends of games that `instinct` plays against itself.

    python tests/benchmarks/calibration.py [--games 1000] [--hints 400] [--plot FILE]

The games have 2 to 5 players. A review's chances are compared with each game's own end, and it fails if any of their
ten bins is off by more than 0.03. A hint costs a whole search, so each is followed by many ends, with new cards.
"""

import argparse
import os
import sys
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import tqdm

from ai import make_bot
from ai.coach.hints import hints
from ai.coach.question import CoachQuestion
from ai.coach.review import win_chances
from engine import load_edition
from engine.pieces import HIDDEN
from engine.position import TURN
from engine.scoring import score
from engine.setup import set_up, shuffle

FIRST_DEAL = 6_000_000_000
POSITIONS_A_GAME = 8
UNFINISHED = 0.25
ENDS_A_HINT = 16
BINS, HINT_BINS = 10, 5
MOST_GAP = 0.03
SEATS = 5


def play_out(state):
    """Finishes a game, and returns its positions between turns and each seat's share of the win."""
    bot, seen = make_bot("instinct"), []
    while not state.over:
        if state.round and not state.mid_turn:
            seen.append(state.copy())
        state.apply(bot.decide(state.view(state.mover)))
    winners = state.winners()
    return seen, [(seat in winners) / len(winners) for seat in range(state.seats)]


def played_games(boards, first, games):
    for game in tqdm(range(games), unit="game", mininterval=20):
        board = boards[game // 4 % len(boards)]
        yield play_out(set_up(board, 2 + game % 4, shuffle(board, first + game)))


def positions(boards, first, games):
    """Positions between turns, with the missions that a review knows, and who won. It knows none while a game lasts."""
    rng = Random(first)
    for seen, won in played_games(boards, first, games):
        for each in rng.sample(seen, POSITIONS_A_GAME):
            yield each.view(None), None if rng.random() < UNFINISHED else each.missions, won


def reshuffled(state, rng):
    """The same position, with the cards that nobody has seen in another order."""
    twin = state.copy()
    unseen = sum(set(known) == {HIDDEN} for known in zip(*state.known_piles, strict=True))
    twin.deck = tuple(rng.sample(state.deck, len(state.deck)))
    twin.pile = (*rng.sample(state.pile[:unseen], unseen), *state.pile[unseen:])
    return twin


def hinted(boards, first, games):
    """For one turn of each game, the first hint's chance and the share of the ends that are won after it."""
    rng = Random(first)
    for seen, _ in played_games(boards, first, games):
        state = rng.choice([each for each in seen if each.phase is TURN])
        hint, won = hints(CoachQuestion(state.view(state.mover)))[0], []
        for _ in range(ENDS_A_HINT):
            twin = reshuffled(state, rng)
            for action in hint.actions:
                twin.apply(action)
            won.append(play_out(twin)[1][state.mover])
        yield hint.win_chance, np.mean(won)


def hint_bins(found):
    """Prints and returns the hints' bins. Each hint is from a game of its own, so the intervals are plain ones."""
    predicted, actual = np.array(found).T
    numbers, bins = np.minimum(predicted * HINT_BINS, HINT_BINS - 1).astype(int), []
    print(f"{len(found)} hints\npredicted  actual  hints  95%")
    for here in (numbers == number for number in np.unique(numbers)):
        bins.append((predicted[here].mean(), actual[here].mean(), here.sum()))
        print("{:9.3f} {:7.3f} {:6}".format(*bins[-1]), f"± {margin((predicted - actual)[here]):.3f}")
    print(f"hints' bias: {(predicted - actual).mean():+.3f} ± {margin(predicted - actual):.3f}")
    return bins


def margin(values):
    return 1.96 * values.std(ddof=1) / len(values) ** 0.5


def padded(rows, fill):
    return np.array([[*row, *[fill] * (SEATS - len(row))] for row in rows], dtype=float)


def softmax(scores, terms, weights):
    scaled = scores / np.sqrt(terms @ weights)[:, None]
    raised = np.exp(scaled - scaled.max(axis=1, keepdims=True))
    return raised / raised.sum(axis=1, keepdims=True)


def fit(scores, terms, won, weights):
    """The likeliest positive weights, by a search along each in ever smaller steps."""

    def surprise(weights):
        return -(won * np.log(softmax(scores, terms, weights) + 1e-9)).sum()

    weights = np.array(weights, dtype=float)
    for factor in np.repeat([2, 1.4, 1.15, 1.05, 1.02], 12):
        for index in range(len(weights)):
            tries = [np.where(np.arange(len(weights)) == index, weights * f, weights) for f in (1, factor, 1 / factor)]
            weights = np.maximum(min(tries, key=surprise), 0.01)
    return weights


def arrays(found):
    """What the plain model sees, which is the scores and the turns left, and the outcomes."""
    left = np.array([np.mean([view.turns_left(seat) for seat in range(view.seats)]) for view, _, _ in found])
    scores = [
        [score(view, seat, known[seat] if known else ()).total for seat in range(view.seats)]
        for view, known, _ in found
    ]
    return padded(scores, -1e6), np.stack([left**0, left, left**0.5], 1), padded([won for *_, won in found], 0)


def draw(path, reviews, hints):
    def point(predicted, actual):
        return f"{60 + 300 * predicted:.1f}", f"{320 - 300 * actual:.1f}"

    marks = "".join(
        f'<text x="{point(tick, 0)[0]}" y="338" text-anchor="middle">{tick:.0%}</text>'
        f'<text x="54" y="{float(point(0, tick)[1]) + 4}" text-anchor="end">{tick:.0%}</text>'
        for tick in (0, 0.25, 0.5, 0.75, 1)
    )
    for name, bins, style, row in (
        ("review", reviews, 'fill="#1f5563"', 34),
        ("hint", hints, 'fill="none" stroke="#a8431f" stroke-width="2"', 54),
    ):
        places = [(80, row), *(point(*each[:2]) for each in bins)]
        marks += "".join(f'<circle cx="{x}" cy="{y}" r="5" {style}/>' for x, y in places)
        marks += f'<text x="92" y="{row + 4}">{name}</text>'
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 390 370" width="390" style="font:13px serif">\n'
        '<rect width="390" height="370" fill="#fbf4e2"/><path d="M60 20V320H360" fill="none" stroke="#2e2419"/>\n'
        f'<path d="M60 320L360 20" stroke="#9a8a6c" stroke-dasharray="4"/>\n{marks}\n'
        '<text x="210" y="360" text-anchor="middle">predicted win chance</text>\n'
        '<text transform="translate(16 170) rotate(-90)" text-anchor="middle">share of games won</text>\n</svg>\n'
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--hints", type=int, default=400)
    parser.add_argument("--editions", nargs="+", default=["europe-2", "dyorle-2"])
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    boards = [load_edition(name).board for name in arguments.editions]
    found = list(positions(boards, FIRST_DEAL, arguments.games))
    scores, terms, won = arrays(found)

    # The plain model is fitted to these very games, which can only flatter it.
    plain = softmax(scores, terms, fit(scores, terms, won, (1, 5, 1)))
    coach = padded([win_chances(view, known) for view, known, _ in found], 0)
    seated = scores > -1e5
    predicted, actual = coach[seated], won[seated]
    numbers = np.minimum(predicted * BINS, BINS - 1).astype(int)
    bins = [
        (predicted[numbers == n].mean(), actual[numbers == n].mean(), (numbers == n).sum()) for n in np.unique(numbers)
    ]
    print(f"{len(found)} positions from {arguments.games} games\npredicted  actual  seats")
    for each in bins:
        print("{:9.3f} {:7.3f} {:6}".format(*each))
    gaps = [abs(each[0] - each[1]) for each in bins]
    print(f"gap over the bins: mean {np.mean(gaps):.3f}, largest {max(gaps):.3f}")
    for seats in range(2, SEATS + 1):
        table = (seated & (seated.sum(axis=1) == seats)[:, None])[seated]
        errors = [(predicted - actual)[table & (numbers == n)].sum() for n in range(BINS)]
        print(f"{seats} players: mean gap {np.abs(errors).sum() / max(table.sum(), 1):.3f}, each bin by its size")
    errors = [((model - won) ** 2 * seated).sum(axis=1) / seated.sum(axis=1) for model in (coach, plain)]
    gain = (errors[1] - errors[0]).reshape(-1, POSITIONS_A_GAME).mean(axis=1)
    print(f"Brier score: coach {errors[0].mean():.4f}, score lead and turn {errors[1].mean():.4f}")
    print(f"difference {gain.mean():.4f} ± {margin(gain):.4f} (95%, by game)")
    of_hints = hint_bins(list(hinted(boards, FIRST_DEAL + arguments.games, arguments.hints)))
    if arguments.plot:
        draw(arguments.plot, bins, of_hints)
    return bool(max(gaps) > MOST_GAP)


if __name__ == "__main__":
    sys.exit(main())
