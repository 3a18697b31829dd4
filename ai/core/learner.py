"""Trains the network in floating point by backpropagation. A step updates only the rows that its minibatch touched."""

from typing import Any, Final

from ai.core.layout import CERTAINTY, FIRST_CLIP, LAST_INPUTS, MOST_CERTAINTY, OUTPUTS, SECOND_WIDTH, SOURCES, WIDTH
from ai.core.options import Lehmer
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS, SEAT_TOTALS, SOURCE_SCALES, TARGETS, WINNERS_TOTAL
from ai.core.win_model import MOST_TEMPERATURE
from engine.core.c_types import FewFloats, Floats, Shorts, expf, exposed, floats, ints, sqrtf
from engine.core.state import MOST_SEATS

MINIBATCH: Final = 512
_ERROR_UNITS: Final = 8
"""An error of so many units counts as one."""
_CLIP: Final = 3
"""The gradient of a greater error is clipped, as in Huber's loss."""
# The weights of the other losses, beside that of the total.
_SOURCE_LOSS: Final = 0.5
_WINNER_LOSS: Final = 0.05
_WEIGHT_DECAY: Final = 0.02


class Parameters:
    """Some weights, with their gradients and Adam's two moments."""

    values: Floats
    _limit: float
    """It keeps the sums of the fixed-point network within their 16 and 32 bits."""

    def __init__(self, values: Any, limit: float) -> None:
        self.values, self._limit = memoryview(values.reshape(-1)), limit
        self.gradients, self.means, self.squares = floats(values.size), floats(values.size), floats(values.size)
        for index in range(len(self.squares)):
            self.squares[index] = 1e-3  # So that a row's first steps are short.

    def step(self, first: int, end: int, rate: float) -> None:
        """Makes a step of Adam (Kingma and Ba, 2015) on some weights, with weight decay and no bias correction."""
        # Plain literals would be doubles. The tiny one keeps the moments clear of subnormal numbers, which are slow.
        beta1: float = 0.9
        rest1: float = 0.1
        beta2: float = 0.998
        rest2: float = 0.002
        epsilon: float = 1e-3
        tiny: float = 1e-12
        shrink: float = 1 - _WEIGHT_DECAY * rate
        limit: float = self._limit
        for index in range(first, end):
            gradient: float = self.gradients[index] + tiny
            mean: float = beta1 * self.means[index] + rest1 * gradient
            square: float = beta2 * self.squares[index] + rest2 * gradient * gradient
            value: float = shrink * self.values[index] - rate * mean / (sqrtf(square) + epsilon)
            self.means[index], self.squares[index], self.gradients[index] = mean, square, 0
            self.values[index] = min(max(value, -limit), limit)


class Learner:
    _transposed: Floats
    """A transposed copy of the second layer, which the forward pass can vectorise."""

    def __init__(self, network: Any, seed: int) -> None:
        """The learner changes the network's arrays in place."""
        self.first, self.second = Parameters(network.first, limit=2), Parameters(network.second, limit=1.9)
        self.second_biases, self.last = Parameters(network.second_biases, limit=16), Parameters(network.last, limit=16)
        self._transposed, self._touched, self._random = (
            floats(WIDTH * SECOND_WIDTH),
            ints(len(network.first)),
            Lehmer(seed),
        )
        self._active: FewFloats = [0.0] * WIDTH
        self._hidden: FewFloats = [0.0] * LAST_INPUTS
        self._errors: FewFloats = [0.0] * OUTPUTS

    @exposed
    def train(self, all_rows: Any, all_numbers: Any, count: int, steps: int, rate: float) -> float:
        """Learns from minibatches of the first `count` examples, and returns the mean squared error, in units."""
        rows: Shorts = memoryview(all_rows)
        numbers: Floats = memoryview(all_numbers)
        loss: float = 0
        for _ in range(steps):
            for unit in range(WIDTH):
                for hidden in range(SECOND_WIDTH):
                    self._transposed[unit * SECOND_WIDTH + hidden] = self.second.values[hidden * WIDTH + unit]
            for _example in range(MINIBATCH):
                example = self._random.below(count)
                self._forward(rows, example * EXAMPLE_ROWS)
                loss += self._set_errors(numbers, example * EXAMPLE_NUMBERS, rows[example * EXAMPLE_ROWS + 1])
                self._backward(rows, example * EXAMPLE_ROWS)
            for row in range(len(self._touched)):
                if self._touched[row]:
                    self._touched[row] = 0
                    self.first.step(row * WIDTH, (row + 1) * WIDTH, rate)
            self.second.step(0, len(self.second.values), rate)
            self.second_biases.step(0, SECOND_WIDTH, rate)
            self.last.step(0, len(self.last.values), rate)
        return loss / max(steps * MINIBATCH, 1)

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
                hidden[each] += active * self._transposed[unit * SECOND_WIDTH + each]
        for each in range(SECOND_WIDTH):
            self._hidden[each] = max(hidden[each] + self.second_biases.values[each], 0)
        self._hidden[SECOND_WIDTH] = 1

    def _set_errors(self, numbers: Floats, at: int, left: int) -> float:
        """Sets the loss's gradient at each output, and returns the squared error of the total."""
        outputs: FewFloats = [0.0] * OUTPUTS
        for output in range(OUTPUTS):
            start = (left * OUTPUTS + output) * LAST_INPUTS
            for each in range(LAST_INPUTS):
                outputs[output] += self._hidden[each] * self.last.values[start + each]
        total: float = 0
        for source in range(SOURCES):
            scale: float = numbers[at + SOURCE_SCALES + source]
            self._errors[source] = outputs[source] * scale - numbers[at + TARGETS + source]
            total += self._errors[source]
        for source in range(SOURCES):
            error: float = min(max((total + _SOURCE_LOSS * self._errors[source]) / _ERROR_UNITS, -_CLIP), _CLIP)
            self._errors[source] = error * numbers[at + SOURCE_SCALES + source] / _ERROR_UNITS

        # The winner's loss is the cross-entropy of `WinModel`. Its gradient by the certainty is
        # (the total that the softmax expects of the winner - the real winner's total) / temperature.
        sharpness: float = expf(min(max(outputs[CERTAINTY], 0), MOST_CERTAINTY)) / MOST_TEMPERATURE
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
        gradient: float = sharpness * (expected / weights - (numbers[at + WINNERS_TOTAL] - best))
        beyond: float = min(outputs[CERTAINTY], 0) + max(outputs[CERTAINTY] - MOST_CERTAINTY, 0)
        self._errors[CERTAINTY] = _WINNER_LOSS * (min(gradient, 8) + beyond)
        return total * total

    def _backward(self, rows: Shorts, at: int) -> None:
        first, second, last = self.first, self.second, self.last
        hidden: FewFloats = [0.0] * LAST_INPUTS
        for output in range(OUTPUTS):
            error: float = self._errors[output]
            start = (rows[at + 1] * OUTPUTS + output) * LAST_INPUTS
            for each in range(LAST_INPUTS):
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
