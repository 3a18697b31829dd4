"""From expected scores to chances of winning, in whole numbers: a softmax, as sharp as the network says."""

from __future__ import annotations

from typing import Final

from ai.core.layout import ONE
from ai.core.options import Option
from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.state import MOST_SEATS

CERTAIN: Final = 1 << 16
VAGUEST: Final = 32
"""At a certainty of 0, a lead of so many units makes a seat e times as likely to win as another."""
_STEPS: Final = 256
_DECAYS: Final = 11 * _STEPS


class Odds:
    chances: Few
    """For each seat, out of `CERTAIN`."""
    leads: Few
    """Over the rivals, each counting by its chance to be the best of them."""
    _unit: int
    _decays: Ints
    """exp(-index / _STEPS), out of `CERTAIN`."""

    def __init__(self, unit: int) -> None:
        self.chances = [0] * MOST_SEATS
        self.leads = [0] * MOST_SEATS
        self._unit, self._decays = unit, ints(_DECAYS)
        decay = CERTAIN << 14
        for index in range(_DECAYS):
            self._decays[index] = max(decay >> 14, 1)
            decay = decay * (2 * _STEPS - 1) // (2 * _STEPS + 1)

    @exposed
    def weigh(self, option: Option, seats: int) -> None:
        temperature = max(
            VAGUEST * self._unit * self._decay(min(option.certainty, 6 * ONE) * _STEPS // ONE) // CERTAIN, 1
        )
        weights: Few = [0] * MOST_SEATS
        best = option.totals[0]
        for seat in range(1, seats):
            best = max(best, option.totals[seat])
        weight = weighted = 0
        for seat in range(seats):
            weights[seat] = self._decay((best - option.totals[seat]) * _STEPS // temperature)
            weight += weights[seat]
            weighted += weights[seat] * option.totals[seat]
        for seat in range(seats):
            self.chances[seat] = weights[seat] * CERTAIN // weight
            rivals = (weighted - weights[seat] * option.totals[seat]) // (weight - weights[seat])
            self.leads[seat] = option.totals[seat] - rivals

    def _decay(self, index: int) -> int:
        return self._decays[min(max(index, 0), _DECAYS - 1)]
