"""Studying batches: the latest examples are remembered, and the network learns from a draw of them."""

from __future__ import annotations

import numpy as np

from ai.compiled import Learner
from ai.core.learner import BATCH
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS
from ai.training.batches import Batch
from ai.training.float_network import FloatNetwork

_REPEATS = 1.4
"""How often an example is studied, on average."""


class Trainer:
    def __init__(self, network: FloatNetwork, seed: int, remembered: int) -> None:
        """It changes the network in place."""
        self._learner = Learner(network, seed)
        self._rows = np.zeros((remembered, EXAMPLE_ROWS), np.int16)
        self._numbers = np.zeros((remembered, EXAMPLE_NUMBERS), np.float32)
        self._seen = 0

    def train_on(self, batch: Batch, rate: float) -> float:
        """Tells the mean squared error."""
        room = len(self._rows)
        places = np.arange(self._seen, self._seen + len(batch.rows)) % room
        self._rows[places], self._numbers[places] = batch.rows, batch.numbers
        self._seen += len(places)
        batches = round(_REPEATS * len(places) / BATCH)
        return self._learner.study(self._rows.ravel(), self._numbers.ravel(), min(self._seen, room), batches, rate)
