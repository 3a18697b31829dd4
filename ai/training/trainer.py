"""Trains the network on minibatches that are drawn from a replay buffer of the latest examples."""

import numpy as np

from ai.compiled import Learner
from ai.core.learner import MINIBATCH
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS
from ai.training.batches import Batch
from ai.training.float_network import FloatNetwork

_REPEATS = 1.4
"""An example is drawn so many times, on average."""


class Trainer:
    def __init__(self, network: FloatNetwork, seed: int, capacity: int) -> None:
        """The trainer changes the network in place."""
        self._learner = Learner(network, seed)
        self._rows = np.zeros((capacity, EXAMPLE_ROWS), np.int16)
        self._numbers = np.zeros((capacity, EXAMPLE_NUMBERS), np.float32)
        self._seen = 0

    def train_on(self, batch: Batch, rate: float) -> float:
        """Adds a batch to the replay buffer, learns from that, and returns the mean squared error."""
        room = len(self._rows)
        places = np.arange(self._seen, self._seen + len(batch.rows)) % room
        self._rows[places], self._numbers[places] = batch.rows, batch.numbers
        self._seen += len(places)
        steps = round(_REPEATS * len(places) / MINIBATCH)
        return self._learner.train(self._rows.ravel(), self._numbers.ravel(), min(self._seen, room), steps, rate)
