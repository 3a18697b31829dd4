"""The network in real numbers, and its steps of gradient descent: Adam, on the rows that a batch has touched."""

from __future__ import annotations

from typing import Any, Final

from ai.core.layout import CERTAINTY, FIRST_CLIP, OUTPUTS, SECOND_WIDTH, SOURCES, TURN_COUNTS, WIDTH
from ai.core.odds import VAGUEST
from ai.core.options import Dice
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS, SEAT_TOTALS, SOURCE_SCALES, TARGETS, WINNERS_TOTAL
from engine.core.c_types import FewFloats, Floats, Ints, Shorts, expf, exposed, floats, ints, sqrtf
from engine.core.state import MOST_SEATS

BATCH: Final = 512
_ERROR_UNITS: Final = 8
"""An error of so many units counts as one."""


class Parameters:
    """Some weights, with their gradients and Adam's two moments."""

    values: Floats
    gradients: Floats
    means: Floats
    squares: Floats

    def __init__(self, values: Any) -> None:
        self.values = memoryview(values.reshape(-1))
        self.gradients, self.means, self.squares = floats(values.size), floats(values.size), floats(values.size)
        for index in range(len(self.squares)):
            self.squares[index] = 1e-3  # So that a row's first steps are short.

    def step(self, first: int, end: int, rate: float, limit: float) -> None:
        # Plain literals would be doubles. The tiny one keeps the moments clear of subnormal numbers, which are slow.
        keep: float = 0.9
        fresh: float = 0.1
        keep_square: float = 0.998
        fresh_square: float = 0.002
        tiny: float = 1e-12
        floor: float = 1e-3
        shrink: float = 1 - 0.02 * rate
        for index in range(first, end):
            gradient: float = self.gradients[index] + tiny
            mean: float = keep * self.means[index] + fresh * gradient
            square: float = keep_square * self.squares[index] + fresh_square * gradient * gradient
            value: float = shrink * self.values[index] - rate * mean / (sqrtf(square) + floor)
            self.means[index], self.squares[index], self.gradients[index] = mean, square, 0
            self.values[index] = min(max(value, -limit), limit)


class Learner:
    first: Parameters
    second: Parameters
    second_biases: Parameters
    last: Parameters
    _turned: Floats
    """The second layer by input."""
    _touched: Ints
    _dice: Dice
    _active: FewFloats
    _hidden: FewFloats
    _errors: FewFloats

    def __init__(self, network: Any, seed: int) -> None:
        """It changes the network's arrays in place."""
        self.first, self.second = Parameters(network.first), Parameters(network.second)
        self.second_biases, self.last = Parameters(network.second_biases), Parameters(network.last)
        self._turned, self._touched, self._dice = floats(WIDTH * SECOND_WIDTH), ints(len(network.first)), Dice(seed)
        self._active = [0.0] * WIDTH
        self._hidden = [0.0] * (SECOND_WIDTH + 1)
        self._errors = [0.0] * OUTPUTS

    @exposed
    def study(self, all_rows: Any, all_numbers: Any, count: int, batches: int, rate: float) -> float:
        """Learn from examples drawn from the first `count`. Tells the mean squared error of their totals, in units."""
        rows: Shorts = memoryview(all_rows)
        numbers: Floats = memoryview(all_numbers)
        loss: float = 0
        for _ in range(batches):
            for unit in range(WIDTH):
                for hidden in range(SECOND_WIDTH):
                    self._turned[unit * SECOND_WIDTH + hidden] = self.second.values[hidden * WIDTH + unit]
            for _example in range(BATCH):
                example = self._dice.below(count)
                self._forward(rows, example * EXAMPLE_ROWS)
                loss += self._compare(numbers, example * EXAMPLE_NUMBERS, rows[example * EXAMPLE_ROWS + 1])
                self._backward(rows, example * EXAMPLE_ROWS)
            for row in range(len(self._touched)):
                if self._touched[row]:
                    self._touched[row] = 0
                    self.first.step(row * WIDTH, (row + 1) * WIDTH, rate, 2)
            # The limits keep the sums of the whole-number network within their 16 and 32 bits.
            self.second.step(0, WIDTH * SECOND_WIDTH, rate, 1.9)
            self.second_biases.step(0, SECOND_WIDTH, rate, 16)
            self.last.step(0, TURN_COUNTS * OUTPUTS * (SECOND_WIDTH + 1), rate, 16)
        return loss / max(batches * BATCH, 1)

    def _forward(self, rows: Shorts, at: int) -> None:
        first = self.first
        sums: FewFloats = [0.0] * WIDTH
        for index in range(rows[at]):
            row: int = rows[at + 2 + index]
            for unit in range(WIDTH):
                sums[unit] += first.values[row * WIDTH + unit]
        hidden: FewFloats = [0.0] * SECOND_WIDTH
        for unit in range(WIDTH):
            active: float = min(max(sums[unit], 0), FIRST_CLIP)
            self._active[unit] = active
            for each in range(SECOND_WIDTH):
                hidden[each] += active * self._turned[unit * SECOND_WIDTH + each]
        for each in range(SECOND_WIDTH):
            self._hidden[each] = max(hidden[each] + self.second_biases.values[each], 0)
        self._hidden[SECOND_WIDTH] = 1

    def _compare(self, numbers: Floats, at: int, left: int) -> float:
        """Set the gradient at each output. The total matters most, the sources less, and who wins least."""
        outputs: FewFloats = [0.0] * OUTPUTS
        for output in range(OUTPUTS):
            for each in range(SECOND_WIDTH + 1):
                outputs[output] += (
                    self._hidden[each] * self.last.values[(left * OUTPUTS + output) * (SECOND_WIDTH + 1) + each]
                )
        total: float = 0
        for source in range(SOURCES):
            self._errors[source] = (
                outputs[source] * numbers[at + SOURCE_SCALES + source] - numbers[at + TARGETS + source]
            )
            total += self._errors[source]
        for source in range(SOURCES):
            error: float = min(max((total + 0.5 * self._errors[source]) / _ERROR_UNITS, -3), 3)
            self._errors[source] = error * numbers[at + SOURCE_SCALES + source] / _ERROR_UNITS

        # The chances are a softmax of the totals, and the gradient is that of the winner's surprise.
        sharpness: float = expf(min(max(outputs[CERTAINTY], 0), 6)) / VAGUEST
        best: float = numbers[at + SEAT_TOTALS]
        for seat in range(1, MOST_SEATS):
            best = max(best, numbers[at + SEAT_TOTALS + seat])
        weights: float = 0
        expected: float = 0
        for seat in range(MOST_SEATS):
            behind: float = max(numbers[at + SEAT_TOTALS + seat] - best, -1000)
            weight: float = expf(max(sharpness * behind, -30))
            weights += weight
            expected += weight * behind
        surprise: float = sharpness * (expected / weights - (numbers[at + WINNERS_TOTAL] - best))
        beyond: float = min(outputs[CERTAINTY], 0) + max(outputs[CERTAINTY] - 6, 0)
        self._errors[CERTAINTY] = 0.05 * (min(surprise, 8) + beyond)
        return total * total

    def _backward(self, rows: Shorts, at: int) -> None:
        first, second, last = self.first, self.second, self.last
        hidden: FewFloats = [0.0] * (SECOND_WIDTH + 1)
        for output in range(OUTPUTS):
            error: float = self._errors[output]
            start = (rows[at + 1] * OUTPUTS + output) * (SECOND_WIDTH + 1)
            for each in range(SECOND_WIDTH + 1):
                hidden[each] += error * last.values[start + each]
                last.gradients[start + each] += error * self._hidden[each]
        active: FewFloats = [0.0] * WIDTH
        back: FewFloats = [0.0] * WIDTH
        for unit in range(WIDTH):
            active[unit] = self._active[unit]
        for each in range(SECOND_WIDTH):
            if self._hidden[each] > 0:
                error = hidden[each]
                self.second_biases.gradients[each] += error
                for unit in range(WIDTH):
                    back[unit] += error * second.values[each * WIDTH + unit]
                for unit in range(WIDTH):
                    second.gradients[each * WIDTH + unit] += error * active[unit]
        for unit in range(WIDTH):
            back[unit] = back[unit] if (active[unit] > 0) & (active[unit] < FIRST_CLIP) else 0
        for index in range(rows[at]):
            row: int = rows[at + 2 + index]
            self._touched[row] = 1
            for unit in range(WIDTH):
                first.gradients[row * WIDTH + unit] += back[unit]
