"""Trains the network on minibatches that are drawn from a replay buffer of the latest examples."""

from copy import deepcopy

import numpy as np

from ai.compiled import Learner
from ai.core.layout import BLOCKS, SHARED_ROWS, SPECIALIST_SHARED_ROWS
from ai.core.learner import MINIBATCH
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS
from ai.search.weights import Weights
from ai.training.batches import Batch
from ai.training.float_network import FloatNetwork

_REPEATS, _SPECIALIST_REPEATS = 1.4, 2
"""An example is drawn so many times, on average."""
_AVERAGED_BATCHES = 40
_SLOW, _FAST = 0.3, 3


class Trainer:
    """A specialist plays with a running mean of its weights, since the noise of the last steps costs points."""

    def __init__(self, network: FloatNetwork, seed: int, capacity: int) -> None:
        """The trainer changes the network in place."""
        self._network, self._learner = network, Learner(network, seed)
        self._mean = deepcopy(network) if network.is_specialist else network
        if network.is_specialist:
            # The dozens of rows of one marker or edition always move together, which multiplies their steps.
            rates = np.asarray(self._learner.row_rates)
            rates[: BLOCKS["turns"][0]] = rates[BLOCKS["room"][0] : SHARED_ROWS] = _SLOW
            rates[SHARED_ROWS:SPECIALIST_SHARED_ROWS] = _FAST
        self._rows = np.zeros((capacity, EXAMPLE_ROWS), np.int16)
        self._numbers = np.zeros((capacity, EXAMPLE_NUMBERS), np.float32)
        self._seen = 0

    def train_on(self, batch: Batch, rate: float) -> float:
        """Adds a batch to the replay buffer, learns from that, and returns the mean squared error."""
        room = len(self._rows)
        places = np.arange(self._seen, self._seen + len(batch.rows)) % room
        self._rows[places], self._numbers[places] = batch.rows, batch.numbers
        self._seen += len(places)
        steps = round((_SPECIALIST_REPEATS if self._network.is_specialist else _REPEATS) * len(places) / MINIBATCH)
        error = self._learner.train(self._rows.ravel(), self._numbers.ravel(), min(self._seen, room), steps, rate)
        if self._network.is_specialist:
            self._mean.move_towards(self._network, max(len(places) / max(self._seen, 1), 1 / _AVERAGED_BATCHES))
        return error

    def weights(self, batches: int = 0) -> Weights:
        return self._mean.rounded(batches)
