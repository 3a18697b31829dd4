"""Turns expected scores into chances of winning, by a softmax in fixed point:

chance(seat) ∝ exp(total(seat) / temperature), where temperature = MOST_TEMPERATURE units * exp(-certainty)
"""

from typing import Final

from ai.core.layout import MOST_CERTAINTY, ONE
from ai.core.options import Option
from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.state import MOST_SEATS

CERTAIN: Final = 1 << 16
MOST_TEMPERATURE: Final = 32
_WIN_BONUS: Final = 10
"""A certain win is worth so many units beside the lead."""
_STEPS: Final = 256
_DECAYS: Final = 11 * _STEPS
_SPARE_BITS: Final = 14


class WinModel:
    _decays: Ints
    """The table holds exp(-index / _STEPS), out of `CERTAIN`."""

    def __init__(self, unit: int) -> None:
        self.chances: Few = [0] * MOST_SEATS
        """Each seat's chance to win, out of `CERTAIN`."""
        self.leads: Few = [0] * MOST_SEATS
        """Each seat's lead over its rivals, each of whom counts by its chance to be the best of them."""
        self._unit, self._decays = unit, ints(_DECAYS)
        decay = CERTAIN << _SPARE_BITS
        for index in range(_DECAYS):
            self._decays[index] = max(decay >> _SPARE_BITS, 1)
            decay = decay * (2 * _STEPS - 1) // (2 * _STEPS + 1)  # exp(-x) ≈ (2 - x) / (2 + x)

    @exposed
    def apply(self, option: Option, seats: int) -> None:
        """Sets the chances and the leads for an option's totals."""
        certainty = min(option.certainty, MOST_CERTAINTY * ONE)
        temperature = max(MOST_TEMPERATURE * self._unit * self._decay(certainty * _STEPS // ONE) // CERTAIN, 1)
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

    @exposed
    def utility(self, seat: int) -> int:
        """Returns what a seat plays for in the search: its lead, plus a bonus for its chance to win."""
        return self.leads[seat] + _WIN_BONUS * self._unit * self.chances[seat] // CERTAIN

    def _decay(self, index: int) -> int:
        return self._decays[min(max(index, 0), _DECAYS - 1)]
