"""A run of training: workers play lessons, while this process studies the ones before."""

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
from ai.search.value.weights import Weights
from ai.training.lessons import Lesson, play_lesson
from ai.training.real_network import RealNetwork
from ai.training.student import Student

_AHEAD = 6
"""The lessons being played while one is studied."""
_REMEMBERED = 400_000
_WARM_UP = 10
_CHECKPOINT_EVERY = 200


@dataclass(frozen=True)
class Run:
    editions: tuple[str, ...]
    lessons: int
    rate: float
    seed: int
    jobs: int
    checkpoint: Path

    def train(self, network: RealNetwork, done: int = 0) -> Weights:
        """Go on after so many lessons. The number of jobs changes no result."""
        student = Student(network, self.seed + done, _REMEMBERED)
        scores: deque[float] = deque([0.0], maxlen=1500)
        progress = tqdm(total=self.lessons, initial=done, unit="lesson", mininterval=20)
        with progress, closing(self._lessons(network, done)) as lessons:
            for number, lesson in enumerate(lessons, done + 1):
                error = student.study(lesson, self._rate(number) * min(1, (number - done) / _WARM_UP))
                scores += lesson.scores
                progress.set_postfix_str(f"two-player score {np.mean(scores):.1f}, error {error**0.5:.2f}", False)
                progress.update()
                if number % _CHECKPOINT_EVERY == 0:
                    network.rounded(number).save(self.checkpoint)
        return network.rounded(self.lessons)

    def _rate(self, lesson: int) -> float:
        """Much of the strength comes as it falls."""
        return self.rate * (0.01 + 0.99 * (1 - lesson / self.lessons) * math.exp(-lesson / self.lessons))

    def _lessons(self, network: RealNetwork, done: int) -> Generator[Lesson, None, None]:
        seeds = range((self.seed << 24) + done, (self.seed << 24) + self.lessons)
        if self.jobs == 1:
            waiting: deque[Weights] = deque()
            for number, seed in enumerate(seeds):
                waiting += [network.rounded()] * (min(_AHEAD, len(seeds) - number) - len(waiting))
                yield play_lesson(waiting.popleft(), self.editions, seed)
            return
        pool = ProcessPoolExecutor(min(self.jobs, _AHEAD), get_context("spawn"), become_worker)
        playing: deque[Future[Lesson]] = deque()
        try:
            for number in range(len(seeds)):
                for seed in seeds[number + len(playing) : number + _AHEAD]:
                    with interrupts_ignored():  # The pool starts its processes as it is given work.
                        playing.append(pool.submit(play_lesson, network.rounded(), self.editions, seed))
                yield playing.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
