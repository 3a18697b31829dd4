"""Trains the network on minibatches that are drawn from a replay buffer of the latest examples."""

from copy import deepcopy

import numpy as np
from numpy.typing import NDArray

from ai.compiled import Learner
from ai.core.layout import BLOCKS, SHARED_ROWS, SPECIALIST_SHARED_ROWS
from ai.core.learner import MINIBATCH
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS
from ai.search.weights import Weights
from ai.training.batches import Batch
from ai.training.float_network import FloatNetwork

_REPEATS = 1.4
"""An example is drawn so many times, on average."""
_SPECIALIST_REPEATS = 2
_BATCHES_WAITING = 10
"""A specialist draws an example after about so many further batches."""
_RECENCY = 3
"""The weights after batch n get this / n of the running mean (polynomial-decay averaging: Shamir and Zhang, 2013)."""
_SLOW, _FAST = 0.3, 3


class Trainer:
    def __init__(self, network: FloatNetwork, seed: int, capacity: int) -> None:
        """The trainer changes the network in place."""
        self._network, self._learner, self._rng = network, Learner(network), np.random.default_rng(seed)
        self._rows = np.zeros((capacity, EXAMPLE_ROWS), np.int16)
        self._numbers = np.zeros((capacity, EXAMPLE_NUMBERS), np.float32)
        self._seen = 0

    def train_on(self, batch: Batch, rate: float) -> float:
        """Adds a batch to the replay buffer, learns from that, and returns the mean squared error."""
        places = np.arange(self._seen, self._seen + len(batch.rows), dtype=np.int64) % len(self._rows)
        self._rows[places], self._numbers[places] = batch.rows, batch.numbers
        self._seen += len(places)
        drawn = self._draw(places).astype(np.int32)
        return self._learner.train(self._rows.ravel(), self._numbers.ravel(), drawn, rate)

    def weights(self, batches: int = 0) -> Weights:
        return self._network.rounded(batches)

    def _draw(self, new: NDArray[np.int64]) -> NDArray[np.int64]:
        steps = round(_REPEATS * len(new) / MINIBATCH)
        return self._rng.integers(min(self._seen, len(self._rows)), size=steps * MINIBATCH)


class SpecialistTrainer(Trainer):
    """It begins with good weights, so the noise in its examples is what holds it back.

    It therefore draws each example equally often, and its result is a running mean of the weights.
    """

    def __init__(self, network: FloatNetwork, seed: int, capacity: int, done: int = 0) -> None:
        """The network counts as the mean of `done` batches."""
        super().__init__(network, seed, capacity)
        self._mean, self._done, self._waiting = deepcopy(network), done, np.zeros(0, np.int64)
        # The dozens of rows of one marker or edition always move together, which multiplies their steps.
        rates = np.asarray(self._learner.row_rates)
        rates[: BLOCKS["turns"][0]] = rates[BLOCKS["room"][0] : SHARED_ROWS] = _SLOW
        rates[SHARED_ROWS:SPECIALIST_SHARED_ROWS] = _FAST

    def train_on(self, batch: Batch, rate: float) -> float:
        error = super().train_on(batch, rate)
        self._mean.move_towards(self._network, _RECENCY / (_RECENCY + self._done))
        self._done += 1
        return error

    def weights(self, batches: int = 0) -> Weights:
        return self._mean.rounded(batches)

    def _draw(self, new: NDArray[np.int64]) -> NDArray[np.int64]:
        waiting = self._rng.permutation(np.concatenate([self._waiting, new.repeat(_SPECIALIST_REPEATS)]))
        count = len(waiting) // _BATCHES_WAITING // MINIBATCH * MINIBATCH
        self._waiting = waiting[count:]
        return waiting[:count]
