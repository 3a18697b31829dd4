"""Are the coach's win chances true? Compares them with the ends of games that `instinct` plays against itself.

python tests/benchmarks/calibration.py [--plot FILE]

The games have 2 to 5 players. It fails if any of the ten bins is off by more than 0.03.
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
from ai.coach.review import win_chances
from engine import load_edition
from engine.scoring import score
from engine.setup import set_up, shuffle

FIRST_DEAL = 6_000_000_000
POSITIONS_A_GAME = 8
BINS = 10
MOST_GAP = 0.03
SEATS = 5


def positions(boards, first, games):
    """Positions between turns, each as the mover or as a finished game's review knows it, and who won."""
    rng = Random(first)
    for game in tqdm(range(games), unit="game", mininterval=20):
        board = boards[game // 4 % len(boards)]
        state = set_up(board, 2 + game % 4, shuffle(board, first + game))
        bot, seen = make_bot("instinct"), []
        while not state.over:
            if state.round and not state.mid_turn:
                seen.append(state.copy())
            state.apply(bot.decide(state.view(state.mover)))
        winners = state.winners()
        won = [(seat in winners) / len(winners) for seat in range(state.seats)]
        for each in rng.sample(seen, POSITIONS_A_GAME):
            review = rng.random() < 0.5
            known = [held if review or seat == each.mover else None for seat, held in enumerate(each.missions)]
            yield each.view(None), known, won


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
    scores = [[score(view, seat, held or ()).total for seat, held in enumerate(known)] for view, known, _ in found]
    return padded(scores, -1e6), np.stack([left**0, left, left**0.5], 1), padded([won for *_, won in found], 0)


def draw(path, bins):
    def point(predicted, actual):
        return f"{60 + 300 * predicted:.1f}", f"{320 - 300 * actual:.1f}"

    marks = "".join(
        f'<text x="{point(tick, 0)[0]}" y="338" text-anchor="middle">{tick:.0%}</text>'
        f'<text x="54" y="{float(point(0, tick)[1]) + 4}" text-anchor="end">{tick:.0%}</text>'
        for tick in (0, 0.25, 0.5, 0.75, 1)
    )
    dots = "".join('<circle cx="{}" cy="{}" r="5" fill="#1f5563"/>'.format(*point(*each[:2])) for each in bins)
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 390 370" width="390" style="font:13px serif">\n'
        '<rect width="390" height="370" fill="#fbf4e2"/><path d="M60 20V320H360" fill="none" stroke="#2e2419"/>\n'
        f'<path d="M60 320L360 20" stroke="#9a8a6c" stroke-dasharray="4"/>\n{marks}\n{dots}\n'
        '<text x="210" y="360" text-anchor="middle">predicted win chance</text>\n'
        '<text transform="translate(16 170) rotate(-90)" text-anchor="middle">share of games won</text>\n</svg>\n'
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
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
    print(f"difference {gain.mean():.4f} ± {1.96 * gain.std(ddof=1) / len(gain) ** 0.5:.4f} (95%, by game)")
    if arguments.plot:
        draw(arguments.plot, bins)
    return bool(max(gaps) > MOST_GAP)


if __name__ == "__main__":
    sys.exit(main())
