"""Deals of the hidden cards in which each rival holds missions that fit its play.

Dealt evenly, a rival gets missions that it never worked for, and the mover wins far more play-outs than real games.
"""

from math import exp
from random import Random

from ai.search.network import known_to, network_for
from engine.pieces import HIDDEN
from engine.setup import imagine

_LOG_ODDS = 0.5
"""For each point that the network expects of a rival with a mission. It fits best in 160 other games of `instinct`."""
_SWAPS = 60
"""For each mission held."""


def likely_deals(view, seeds):
    """One state for each seed, by Metropolis swaps among the missions that the view has not seen."""
    network, known = network_for(view.board), list(known_to(view))
    rivals = [seat for seat in range(view.seats) if known[seat] is None]
    missions = range(len(view.board.missions))
    fit = [[0.0 for _ in missions] for _ in range(view.seats + 1)]  # The last row is the pile's.
    for seat in rivals:
        fit[seat] = [network.total(view, [*known[:seat], (one,), *known[seat + 1 :]], seat) for one in missions]
    held = [(seat, place) for seat in rivals for place in range(view.mission_counts[seat])]
    unseen = held + [(view.seats, place) for place, mission in enumerate(view.pile) if mission == HIDDEN]
    for rng in map(Random, seeds):
        state = imagine(view, rng)
        rows = [*map(list, state.missions), list(state.pile)]
        for _ in range(_SWAPS * len(held)):
            (one, at), (other, to) = rng.choice(held), rng.choice(unseen)
            out, new = rows[one][at], rows[other][to]
            if rng.random() < exp(_LOG_ODDS * (fit[one][new] + fit[other][out] - fit[one][out] - fit[other][new])):
                rows[one][at], rows[other][to] = new, out
        state.missions, state.pile = tuple(map(tuple, rows[:-1])), tuple(rows[-1])
        yield state
