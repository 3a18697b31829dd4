"""Positions for the bots to think about, and brute force to compare them with."""

from random import Random

from engine import load_edition
from engine.formats.files import read_edition
from engine.position import TURN
from engine.setup import set_up, shuffle
from tests.support.editions import odd_edition
from tests.support.examples import encoded

EUROPE = load_edition("europe-benchmark").board


def odd_board(seed):
    return read_edition(encoded(odd_edition(Random(seed)))).board


def states(board, seats, seed, bot=None):
    """Every unfinished state of a game that a bot plays against itself, or else chance."""
    rng = Random(seed)
    state = set_up(board, seats, shuffle(board, seed))
    while not state.over:
        yield state.copy()
        state.play(bot.decide(state.view(state.mover)) if bot else rng.choice(state.legal_actions()))


def finish(board, bots, seed):
    """The last state of a game between bots, each of whose actions is checked."""
    state = set_up(board, len(bots), shuffle(board, seed))
    while not state.over:
        state.play(bots[state.mover].decide(state.view(state.mover)))
    return state


def turn_ends(state):
    """Every state in which the mover's turn, or the rest of it, can end."""
    for action in state.legal_actions():
        after = state.copy()
        after.play(action)
        if after.mid_turn:
            yield from turn_ends(after)
        else:
            yield after


def begins_turn(state, left):
    return state.phase is TURN and state.turns_left(state.mover) == left
