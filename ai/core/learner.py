"""Trains the network in floating point by backpropagation. A step updates only the rows that its minibatch touched."""

from typing import Any, Final

from ai.core.layout import (
    CERTAINTY,
    FIRST_CLIP,
    LAST_INPUTS,
    MOST_CERTAINTY,
    MOST_ROWS,
    ONE,
    OUTPUTS,
    SECOND_WIDTH,
    SOURCES,
    WIDTH,
)
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS, SEAT_TOTALS, SOURCE_SCALES, TARGETS, WINNERS_TOTAL
from ai.core.win_model import MOST_TEMPERATURE
from engine.core.c_types import (
    FewFloats,
    FewShorts,
    Floats,
    Int32,
    Ints,
    Shorts,
    expf,
    exposed,
    floats,
    ints,
    shorts,
    sqrtf,
)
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
_HALF_WIDTH: Final = WIDTH // 2
"""So many real numbers fit into the processor's registers."""
_SHORT_OFFSET: Final = 1 << 15


class Parameters:
    """Some weights, with Adam's two moments and a fixed-point copy."""

    values: Floats
    _limit: float
    """It keeps the sums of the fixed-point network within their 16 and 32 bits."""

    def __init__(self, values: Any, gradients: int, limit: float) -> None:
        self.values, self._limit = memoryview(values.reshape(-1)), limit
        self.gradients, self.rounded = floats(gradients), shorts(values.size)
        self.means, self.squares = floats(values.size), floats(values.size)
        for index in range(len(self.squares)):
            self.squares[index] = 1e-3  # So that a row's first steps are short.
        self._round(0, len(self.values))

    def step(self, first: int, count: int, rate: float) -> None:
        """Makes a step of Adam (Kingma and Ba, 2015), with weight decay and no bias correction.

        It changes `count` weights from `first` on, by as many of the first gradients, which it clears.
        """
        # Plain literals would be doubles. The tiny one keeps the moments clear of subnormal numbers, which are slow.
        beta1: float = 0.9
        rest1: float = 0.1
        beta2: float = 0.998
        rest2: float = 0.002
        epsilon: float = 1e-3
        tiny: float = 1e-12
        shrink: float = 1 - _WEIGHT_DECAY * rate
        limit: float = self._limit
        for index in range(count):
            at = first + index
            gradient: float = self.gradients[index] + tiny
            mean: float = beta1 * self.means[at] + rest1 * gradient
            square: float = beta2 * self.squares[at] + rest2 * gradient * gradient
            value: float = shrink * self.values[at] - rate * mean / (sqrtf(square) + epsilon)
            self.means[at], self.squares[at], self.gradients[index] = mean, square, 0
            self.values[at] = min(max(value, -limit), limit)
        self._round(first, count)

    def _round(self, first: int, count: int) -> None:
        offset: float = _SHORT_OFFSET + 0.5  # It makes each number positive, so that cutting it off rounds it.
        for index in range(first, first + count):
            self.rounded[index] = Int32(self.values[index] * ONE + offset) - _SHORT_OFFSET


class Learner:
    """The first two layers run forwards in fixed point, as in play.

    The first layer's gradient is summed row by row, over the examples that have the row, and used at once. Adding each
    example's to its rows instead would be slower, as those do not fit into the processor's cache.
    """

    _backs: Floats
    """The gradient at the first layer's units, for each example of the minibatch."""
    _holders: Shorts
    """The examples of the minibatch that have each row, sorted by row."""

    def __init__(self, network: Any) -> None:
        """The learner changes the network's arrays in place."""
        self.first, self.last = Parameters(network.first, WIDTH, 2), Parameters(network.last, network.last.size, 16)
        self.second = Parameters(network.second, network.second.size, 1.9)
        self.second_biases = Parameters(network.second_biases, network.second_biases.size, 16)
        self._backs, self._holders = floats(MINIBATCH * WIDTH), shorts(MINIBATCH * MOST_ROWS)
        self._examples = ints(MINIBATCH)
        self._places = ints(len(network.first))
        """It counts the examples that have each row, and then marks their places in `_holders`."""
        self.row_rates = floats(len(network.first))
        """Each row of the first layer learns at this multiple of the rate."""
        for row in range(len(self.row_rates)):
            self.row_rates[row] = 1
        self._active: FewFloats = [0.0] * WIDTH
        self._hidden: FewFloats = [0.0] * LAST_INPUTS
        self._errors: FewFloats = [0.0] * OUTPUTS

    @exposed
    def train(self, all_rows: Any, all_numbers: Any, drawn: Any, rate: float) -> float:
        """Learns from the `drawn` examples, in as many minibatches as they fill, and returns the mean squared error."""
        rows: Shorts = memoryview(all_rows)
        numbers: Floats = memoryview(all_numbers)
        examples: Ints = memoryview(drawn)
        steps = len(examples) // MINIBATCH
        loss: float = 0
        for step in range(steps):
            errors: float = 0
            for number in range(MINIBATCH):
                self._examples[number] = examples[step * MINIBATCH + number]
            self._count_holders(rows)
            for number in range(MINIBATCH):
                example = self._examples[number]
                left = rows[example * EXAMPLE_ROWS + 1]
                self._forward(rows, example * EXAMPLE_ROWS, number)
                errors += self._set_errors(numbers, example * EXAMPLE_NUMBERS, left)
                self._backward(left, number)
            loss += errors
            self._step_first_layer(rate)
            self.second.step(0, len(self.second.values), rate)
            self.second_biases.step(0, len(self.second_biases.values), rate)
            self.last.step(0, len(self.last.values), rate)
        return loss / max(steps * MINIBATCH, 1)

    def _count_holders(self, rows: Shorts) -> None:
        """Sets each row's place to where its holders begin, as in a counting sort."""
        for number in range(MINIBATCH):
            at = self._examples[number] * EXAMPLE_ROWS
            for index in range(at + 2, at + 2 + rows[at]):
                self._places[rows[index]] += 1
        place = 0
        for row in range(len(self._places)):
            holders = self._places[row]
            self._places[row] = place
            place += holders

    def _forward(self, rows: Shorts, at: int, number: int) -> None:
        first, second = self.first, self.second
        sums: FewShorts = [0] * WIDTH
        for index in range(rows[at]):
            row: int = rows[at + 2 + index]
            for unit in range(WIDTH):
                sums[unit] += first.rounded[row * WIDTH + unit]
        for index in range(rows[at]):
            row = rows[at + 2 + index]
            self._holders[self._places[row]] = number
            self._places[row] += 1
        step: float = 1 / ONE
        for unit in range(WIDTH):
            sums[unit] = min(max(sums[unit], 0), FIRST_CLIP * ONE)
        for unit in range(WIDTH):
            self._active[unit] = sums[unit] * step
        for each in range(SECOND_WIDTH):
            dot: Int32 = 0
            for unit in range(WIDTH):
                dot += sums[unit] * second.rounded[each * WIDTH + unit]
            self._hidden[each] = dot
        for each in range(SECOND_WIDTH):
            self._hidden[each] = max(self._hidden[each] * step * step + self.second_biases.values[each], 0)
        self._hidden[SECOND_WIDTH] = 1

    def _set_errors(self, numbers: Floats, at: int, left: int) -> float:
        """Sets the loss's gradient at each output, and returns the squared error of the total."""
        outputs: FewFloats = [0.0] * OUTPUTS
        for each in range(LAST_INPUTS):
            for output in range(OUTPUTS):
                outputs[output] += self._hidden[each] * self.last.values[(left * OUTPUTS + output) * LAST_INPUTS + each]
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

    def _backward(self, left: int, number: int) -> None:
        second, last = self.second, self.last
        hidden: FewFloats = [0.0] * LAST_INPUTS
        for output in range(OUTPUTS):
            error: float = self._errors[output]
            start = (left * OUTPUTS + output) * LAST_INPUTS
            for each in range(LAST_INPUTS):
                hidden[each] += error * last.values[start + each]
            for each in range(LAST_INPUTS):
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
            error = back[unit]
            self._backs[number * WIDTH + unit] = error if (active[unit] > 0) & (active[unit] < FIRST_CLIP) else 0

    def _step_first_layer(self, rate: float) -> None:
        """Steps the rows that the minibatch has. Each row's place is now where its holders end."""
        start = 0
        for row in range(len(self._places)):
            end = self._places[row]
            self._places[row] = 0
            if end > start and self.row_rates[row] > 0:
                self._sum_gradients(start, end)
                self.first.step(row * WIDTH, WIDTH, rate * self.row_rates[row])
            start = end

    def _sum_gradients(self, start: int, end: int) -> None:
        for half in range(0, WIDTH, _HALF_WIDTH):
            sums: FewFloats = [0.0] * _HALF_WIDTH
            for index in range(start, end):
                at = self._holders[index] * WIDTH + half
                for unit in range(_HALF_WIDTH):
                    sums[unit] += self._backs[at + unit]
            for unit in range(_HALF_WIDTH):
                self.first.gradients[half + unit] = sums[unit]
