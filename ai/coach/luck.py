"""Tells how much the cards that were turned up gave each seat, against the others that could have come."""

from random import Random
from statistics import fmean

from ai.coach.question import awaits_cards
from ai.compiled import Breadth
from ai.core.layout import POINT
from ai.search.network import Known, known_to, network_for
from engine import Game, View
from engine.actions import NAMINGS, TakeCity
from engine.position import KEEP
from engine.setup import imagine

_DRAWS = 24
_NARROW = Breadth(walks=4, endings=2, deliveries=8, alike=1, moves=3)


def luck(game: Game) -> tuple[float, ...]:
    """Returns each seat's luck in a finished game, in points of lead over its rivals' mean, by the network.

    It counts the missions that were dealt and drawn, and the city cards that refilled the display. Missions that an
    open record does not name as they were drawn count as neither good luck nor bad.
    """
    if game.to_move is not None:
        raise ValueError("the game is not over, so its luck would give secrets away")
    seats = range(len(game.players))
    gains = [0.0 for _ in seats]
    for index, move in enumerate(game.moves):
        if isinstance(move.action, NAMINGS):
            continue
        stop = index + 1
        while game.view(None, stop).mid_turn and isinstance(game.moves[stop].action, NAMINGS):
            stop += 1
        before, after = game.view(move.seat, index), game.view(move.seat, stop)
        turns_up = isinstance(move.action, TakeCity) or (after.mid_turn and after.phase is KEEP)
        if before.phase is KEEP and not before.round:
            gains[move.seat] += _of_first_missions(before) if before.offer else 0.0
        elif not after.over and turns_up and not (awaits_cards(game, index) or awaits_cards(game, stop)):
            before.revealed = tuple(game.view(seat, index).missions for seat in seats)
            others = [imagine(before, Random(seed)) for seed in range(_DRAWS)]
            for state in others:
                state.play(move.action)
            known = others[0].missions
            drawn, usual = _totals(after, known), [_totals(state.view(move.seat), known) for state in others]
            for seat in seats:
                gains[seat] += drawn[seat] - fmean(totals[seat] for totals in usual)
    return tuple(gain - (sum(gains) - gain) / (len(gains) - 1) for gain in gains)


def _of_first_missions(view: View) -> float:
    """Returns by how much the better of the two missions dealt beats the better of any two."""
    network, known = network_for(view.board), known_to(view)
    missions = range(len(view.board.missions))
    worths = [network.options(view, known, (each,), _NARROW)[0].totals[view.mover] / POINT for each in missions]
    pairs = len(worths) * (len(worths) - 1) / 2
    usual = sum(poorer * worth for poorer, worth in enumerate(sorted(worths))) / pairs
    return max(worths[each] for each in view.offer) - usual


def _totals(view: View, known: Known) -> tuple[float, ...]:
    network = network_for(view.board)
    if not view.mid_turn:
        return network.forecast(view, known).totals
    return tuple(total / POINT for total in network.options(view, known, view.offer, _NARROW)[0].totals[: view.seats])
