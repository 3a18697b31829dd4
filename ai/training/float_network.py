"""The network's weights in floating point, as they are trained."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ai.core.layout import CERTAINTY, F_ALWAYS, ONE, OWN_ROWS, SECOND_WIDTH, SHARED_ROWS, WIDTH
from ai.search.weights import Weights, shapes

_Array = NDArray[np.float32]


@dataclass(frozen=True)
class FloatNetwork:
    first: _Array
    second: _Array
    second_biases: _Array
    last: _Array
    editions: tuple[str, ...]

    @classmethod
    def new(cls, editions: tuple[str, ...], seed: int) -> Self:
        """Returns random weights. The hidden units begin with a small positive bias, so that none starts dead."""
        network, rng = cls._zeros(editions), np.random.default_rng(seed)
        network.first[:SHARED_ROWS] = rng.normal(0, 0.015, (SHARED_ROWS, WIDTH))
        network.first[F_ALWAYS] = 0.2
        network.second[:] = rng.normal(0, WIDTH**-0.5, network.second.shape)
        network.second_biases[:] = 0.2
        # Every number of turns left begins with the same weights, so that they come to share the hidden units.
        network.last[:] = rng.normal(0, 0.5 * SECOND_WIDTH**-0.5, network.last.shape[1:])
        network.last[:, :CERTAINTY, SECOND_WIDTH] = np.linspace(0, 2, len(network.last))[:, None]
        network.last[:, CERTAINTY, SECOND_WIDTH] = 2
        return network

    @classmethod
    def mean_of(cls, starts: Sequence[Weights], editions: tuple[str, ...]) -> Self:
        """Averages some weights. A listed edition keeps the rows that it had, and those of the others are dropped."""
        network, share = cls._zeros(editions), 1 / ONE / len(starts)
        for start in starts:
            network.first[:SHARED_ROWS] += share * start.first[:SHARED_ROWS]
            for number, edition in enumerate(editions):
                if had := start.own_rows(edition):
                    has = SHARED_ROWS + number * OWN_ROWS
                    network.first[has : has + OWN_ROWS] += share * start.first[had : had + OWN_ROWS]
            network.second[:] += share * start.second
            network.second_biases[:] += share / ONE * start.second_biases
            network.last[:] += share * start.last
        return network

    @classmethod
    def _zeros(cls, editions: tuple[str, ...]) -> Self:
        arrays = {name: np.zeros(shape, np.float32) for name, shape in shapes(len(editions)).items()}
        return cls(**arrays, editions=editions)

    def rounded(self, batches: int = 0) -> Weights:
        return Weights(
            np.rint(self.first * ONE).astype(np.int16),
            np.rint(self.second * ONE).astype(np.int16),
            np.rint(self.second_biases * ONE * ONE).astype(np.int32),
            np.rint(self.last * ONE).astype(np.int32),
            self.editions,
            batches,
        )
