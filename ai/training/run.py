"""A run of training: workers play batches, while this process studies the ones before."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ai.processes import become_worker, interrupts_ignored
from ai.search.weights import Weights
from ai.training.batches import Batch, play_batch
from ai.training.float_network import FloatNetwork
from ai.training.trainer import Trainer

_AHEAD = 6
"""The batches being played while one is studied."""
_REPLAY_BUFFER = 400_000
_WARM_UP = 10
_CHECKPOINT_EVERY = 200


@dataclass(frozen=True)
class Run:
    editions: tuple[str, ...]
    batches: int
    rate: float
    seed: int
    jobs: int
    checkpoint: Path

    def train(self, network: FloatNetwork, done: int = 0) -> Weights:
        """Go on after so many batches. The number of jobs changes no result."""
        trainer = Trainer(network, self.seed + done, _REPLAY_BUFFER)
        scores: deque[float] = deque([0.0], maxlen=1500)
        progress = tqdm(total=self.batches, initial=done, unit="batch", mininterval=20)
        with progress, closing(self._batches(network, done)) as batches:
            for number, batch in enumerate(batches, done + 1):
                error = trainer.train_on(batch, self._rate(number) * min(1, (number - done) / _WARM_UP))
                scores += batch.scores
                progress.set_postfix_str(f"two-player score {np.mean(scores):.1f}, error {error**0.5:.2f}", False)
                progress.update()
                if number % _CHECKPOINT_EVERY == 0:
                    network.rounded(number).save(self.checkpoint)
        return network.rounded(self.batches)

    def _rate(self, batch: int) -> float:
        """Much of the strength comes as it falls."""
        return self.rate * (0.01 + 0.99 * (1 - batch / self.batches) * math.exp(-batch / self.batches))

    def _batches(self, network: FloatNetwork, done: int) -> Generator[Batch, None, None]:
        seeds = range((self.seed << 24) + done, (self.seed << 24) + self.batches)
        if self.jobs == 1:
            waiting: deque[Weights] = deque()
            for number, seed in enumerate(seeds):
                waiting += [network.rounded()] * (min(_AHEAD, len(seeds) - number) - len(waiting))
                yield play_batch(waiting.popleft(), self.editions, seed)
            return
        pool = ProcessPoolExecutor(min(self.jobs, _AHEAD), get_context("spawn"), become_worker)
        playing: deque[Future[Batch]] = deque()
        try:
            for number in range(len(seeds)):
                for seed in seeds[number + len(playing) : number + _AHEAD]:
                    with interrupts_ignored():  # The pool starts its processes as it is given work.
                        playing.append(pool.submit(play_batch, network.rounded(), self.editions, seed))
                yield playing.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
