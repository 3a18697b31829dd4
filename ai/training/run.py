"""Runs the training: workers play batches of games, while this process learns from the ones before."""

import math
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ai.processes import WorkerPool
from ai.search.weights import Weights
from ai.training.batches import Batch, play_batch
from ai.training.float_network import FloatNetwork
from ai.training.trainer import SpecialistTrainer, Trainer

_AHEAD = 6
"""So many batches are being played while one is learnt from."""
_REPLAY_BUFFER = 400_000
_WARM_UP = 10
_SCORES_SHOWN = 1500
_CHECKPOINT_EVERY = 200


def rate_at(first: float, share: float, batch: int) -> float:
    """Returns the learning rate after a share of a run. It falls to a hundredth, and much strength comes as it does."""
    return first * (0.01 + 0.99 * (1 - share) * math.exp(-share)) * min(1, batch / _WARM_UP)


@dataclass(frozen=True)
class Run:
    editions: tuple[str, ...]
    batches: int
    rate: float
    seed: int
    jobs: int
    checkpoint: Path

    def train(self, network: FloatNetwork, done: int = 0) -> Weights:
        """Trains on after `done` batches, and returns the weights. The number of jobs changes no result."""
        if network.is_specialist:
            trainer: Trainer = SpecialistTrainer(network, self.seed + done, _REPLAY_BUFFER, done)
        else:
            trainer = Trainer(network, self.seed + done, _REPLAY_BUFFER)
        scores: deque[float] = deque([0.0], maxlen=_SCORES_SHOWN)
        progress = tqdm(total=self.batches, initial=done, unit="batch", mininterval=20)
        with progress, closing(self._batches(trainer, done)) as batches:
            for number, batch in enumerate(batches, done + 1):
                error = trainer.train_on(batch, rate_at(self.rate, number / self.batches, number - done))
                scores += batch.scores
                progress.set_postfix_str(f"two-player score {np.mean(scores):.1f}, error {error**0.5:.2f}", False)
                progress.update()
                if number % _CHECKPOINT_EVERY == 0:
                    trainer.weights(number).save(self.checkpoint)
        return trainer.weights(self.batches)

    def _batches(self, trainer: Trainer, done: int) -> Generator[Batch, None, None]:
        seeds = range((self.seed << 24) + done, (self.seed << 24) + self.batches)
        pool = ThreadPoolExecutor(1) if self.jobs == 1 else WorkerPool(min(self.jobs, _AHEAD))
        playing: deque[Future[Batch]] = deque()
        try:
            for number in range(len(seeds)):
                for seed in seeds[number + len(playing) : number + _AHEAD]:
                    playing.append(pool.submit(play_batch, trainer.weights(), self.editions, seed))
                yield playing.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
