"""The network's weights in floating point, as they are trained."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ai.core.layout import CERTAINTY, F_ALWAYS, FIRST_CLIP, ONE, OWN_ROWS, SECOND_WIDTH, SHARED_ROWS, WIDTH
from ai.search.weights import Weights, aligned_zeros, shapes, shared_rows

_Array = NDArray[np.float32]
_DEAD = 0.01
_ROWS_AT_ONCE = 256
"""So many fit into the processor's cache."""


@dataclass(frozen=True)
class FloatNetwork:
    first: _Array
    second: _Array
    second_biases: _Array
    last: _Array
    editions: tuple[str, ...]
    is_specialist: bool

    @classmethod
    def new(cls, editions: tuple[str, ...], seed: int) -> Self:
        """Returns random weights. The hidden units begin with a small positive bias, so that none starts dead."""
        network, rng = cls._zeros(editions, False), np.random.default_rng(seed)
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
    def mean_of(cls, starts: Sequence[Weights], editions: tuple[str, ...], is_specialist: bool = False) -> Self:
        """Averages some weights. A listed edition keeps the rows that it had, and those of the others are dropped.

        A specialist that is made from general weights begins by giving the same answers.
        """
        network, share = cls._zeros(editions, is_specialist), 1 / ONE / len(starts)
        for start in starts:
            shared = shared_rows(is_specialist and start.is_specialist)
            network.first[:shared] += share * start.first[:shared]
            for number, edition in enumerate(editions):
                if had := start.own_rows(edition):
                    has = shared_rows(is_specialist) + number * OWN_ROWS
                    network.first[has : has + OWN_ROWS] += share * start.first[had : had + OWN_ROWS]
            network.second[:] += share * start.second
            network.second_biases[:] += share / ONE * start.second_biases
            network.last[:] += share * start.last
        return network

    @classmethod
    def _zeros(cls, editions: tuple[str, ...], is_specialist: bool) -> Self:
        arrays = {
            name: aligned_zeros(shape, np.float32) for name, shape in shapes(len(editions), is_specialist).items()
        }
        return cls(**arrays, editions=editions, is_specialist=is_specialist)

    def revive(self, examples: NDArray[np.int16], seed: int) -> None:
        """Gives new random inputs to the units that these examples hardly ever make active, and no outputs yet.

        Such a unit gets no gradient, so it would stay dead. The answers stay nearly as they are.
        """
        rng = np.random.default_rng(seed)

        def sums() -> _Array:
            return np.array([self.first[each[2 : 2 + each[0]]].sum(axis=0) for each in examples])

        dead = (sums() > 0).mean(axis=0) < _DEAD
        self.first[:, dead] = self.second[:, dead] = 0
        self.first[:SHARED_ROWS, dead] = rng.normal(0, 0.03, (SHARED_ROWS, dead.sum()))
        self.first[F_ALWAYS, dead] += 0.3 - sums().mean(axis=0)[dead]
        active = sums().clip(0, FIRST_CLIP)
        dead = (active @ self.second.T + self.second_biases > 0).mean(axis=0) < _DEAD
        self.second[dead], self.last[:, :, np.flatnonzero(dead)] = rng.normal(0, 0.05, (dead.sum(), WIDTH)), 0
        self.second_biases[dead] = 0.2 - (active @ self.second[dead].T).mean(axis=0)

    def move_towards(self, other: "FloatNetwork", share: float) -> None:
        for name in shapes(0):
            own = getattr(self, name)
            own += share * (getattr(other, name) - own)

    def rounded(self, batches: int = 0) -> Weights:
        first = aligned_zeros(self.first.shape, np.int16)
        for start in range(0, len(first), _ROWS_AT_ONCE):
            first[start : start + _ROWS_AT_ONCE] = np.rint(self.first[start : start + _ROWS_AT_ONCE] * ONE)
        return Weights(
            first,
            np.rint(self.second * ONE).astype(np.int16),
            np.rint(self.second_biases * ONE * ONE).astype(np.int32),
            np.rint(self.last * ONE).astype(np.int32),
            self.editions,
            batches,
            self.is_specialist,
        )
