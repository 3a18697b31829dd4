"""Trains a specialist for a player's own map, in one process and for a set time."""

from collections.abc import Callable
from itertools import count
from time import monotonic

from ai.search.edition_scales import fingerprint
from ai.search.specialists import bundled_specialist, specialist_for
from ai.search.weights import Weights
from ai.training.batches import play_specialist_batch
from ai.training.float_network import FloatNetwork
from ai.training.run import rate_at
from ai.training.trainer import SpecialistTrainer
from engine.board import Board

SECONDS = 600
_RATE = 0.0002
_REPLAY_BUFFER = 200_000


def train_for_map(board: Board, report: Callable[[float], object], seconds: float = SECONDS) -> Weights:
    """Returns a specialist for a map, and reports the share of the time that is over after each batch of games.

    It goes on from the map's own specialist if there is one. It writes nothing, so it may be stopped in any way.
    """
    start, key, began = specialist_for(board) or bundled_specialist(), fingerprint(board), monotonic()
    done = start.batches if key in start.editions else 0
    network = FloatNetwork.mean_of([start], (key,), is_specialist=True)
    trainer = SpecialistTrainer(network, done, _REPLAY_BUFFER, done)
    for number in count(1):
        batch = play_specialist_batch(trainer.weights(), [board], done + number)
        share = min((monotonic() - began) / seconds, 1)
        trainer.train_on(batch, rate_at(_RATE, share, number))
        report(share)
        if share == 1:
            break
    return trainer.weights(done + number)
