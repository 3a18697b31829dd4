"""Runs the rounds of tuning. One network follows the values from round to round, and keeps each edition's own rows."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ai.balance.census import Census, take_census
from ai.balance.report import CROSSING_SEATS, report
from ai.balance.run import SEATS
from ai.search.weights import Weights
from ai.training.batches import named_board, named_fingerprint, play_batch
from ai.training.float_network import FloatNetwork
from ai.training.trainer import Trainer
from ai.tuning.lanes import EditionJson, TrackLanes
from ai.tuning.missions import MissionTables
from engine import load_edition
from engine.formats.files import write_atomically

_REPLAY_BUFFER = 200_000
"""It holds fewer examples than in training, since old ones come from other values."""
_FIRST_DEAL = 10**14
"""It is far from any deal of a balance report."""
_TRACKS_SHARE = 0.27


class EditionValues:
    """Changes an edition in place."""

    def __init__(self, edition: EditionJson, tolerance: float) -> None:
        self._edition, self._missions = edition, MissionTables(edition)
        self._tracks = [TrackLanes(track, tolerance) for track in edition["tracks"]]

    def even_out(self, censuses: dict[int, Census]) -> list[str]:
        """Changes the lanes and the missions, and returns a line for each change."""
        census = sum((censuses[seats] for seats in CROSSING_SEATS), Census())
        more_points = census.points["tracks"] < _TRACKS_SHARE * census.points.total()
        done = [line for track in self._tracks for line in track.even_out(census, more_points)]
        return [*done, *self._missions.even_out(self._edition, sum(censuses.values(), Census()))]


@dataclass(frozen=True)
class Tuning:
    files: tuple[Path, ...]
    also: tuple[str, ...]
    """The network should not forget these editions. They get two thirds as many games as the tuned ones."""
    weights: Path
    rounds: int
    batches: int
    deals: int
    rate: float
    tolerance: float
    seed: int

    def run(self, start: Weights, tell: Callable[[str], object]) -> None:
        """Runs the rounds. Each writes the files, and weights trained on just them. The last changes nothing."""
        for file in self.files:
            load_edition(file)
        editions = [json.loads(file.read_text(encoding="utf-8-sig")) for file in self.files]
        values = [EditionValues(edition, self.tolerance) for edition in editions]
        network = self._with_rows(start, editions)
        trainer = Trainer(network, self.seed, _REPLAY_BUFFER)
        with TemporaryDirectory() as folder:
            for number in range(self.rounds):
                # What is read from a file is cached by its name.
                names = tuple(str(Path(folder, f"{number}-{at}.json")) for at in range(len(editions)))
                for name, edition in zip(names, editions, strict=True):
                    write_edition(Path(name), edition)
                keys = (*network.editions[: -len(names)], *map(named_fingerprint, names))
                network = replace(network, editions=keys)
                weights = self._train(trainer, network, names, number)
                weights.save(self.weights)
                for file, name, edition, own in zip(self.files, names, editions, values, strict=True):
                    write_edition(file, edition)
                    tell(f"Round {number + 1} of {self.rounds}: {edition['id']}")
                    censuses = self._measure(name, weights, number, tell)
                    for line in own.even_out(censuses) if number + 1 < self.rounds else ():
                        tell(f"    {line}")

    def _with_rows(self, start: Weights, editions: Sequence[EditionJson]) -> FloatNetwork:
        """Returns a network whose last own rows are for the tuned editions, even if one was changed by hand since."""
        if self.weights.is_file():
            continued = Weights.load(self.weights)
            return FloatNetwork.mean_of([continued], continued.editions)
        own = tuple(named_fingerprint(str(file)) for file in self.files)
        return FloatNetwork.mean_of([start], (*(key for key in start.editions if key not in own), *own))

    def _train(self, trainer: Trainer, network: FloatNetwork, names: tuple[str, ...], number: int) -> Weights:
        """Trains for a round. The rate falls within it, so that the last few batches do not sway what is measured."""
        played = names * 3 * max(len(self.also), 1) + self.also * 2 * len(names)
        greatest = self.rate * (1 - number / self.rounds / 2)
        for batch in range(self.batches):
            seed = (self.seed + 1 << 32) + number * self.batches + batch
            rate = greatest * min((batch + 1) / 4, 1.03 - batch / self.batches)
            trainer.train_on(play_batch(network.rounded(), played, seed), rate)
        return network.rounded()

    def _measure(self, name: str, weights: Weights, number: int, tell: Callable[[str], object]) -> dict[int, Census]:
        board, first = named_board(name), _FIRST_DEAL + (self.seed << 32) + number * self.deals
        deals = range(first, first + self.deals)
        censuses = {seats: take_census(board, seats, deals, weights, quick=True) for seats in SEATS}
        found = report(board, censuses, (), trained=True)
        for table in found.tables:
            sources = f"{_percents(table.sources.values())}, largest {_percents(table.winners_largest.values())}"
            seats = _percents(table.seat_wins)
            tell(f"  {table.players} players: score {table.mean_score:.0f}, sources {sources}, seats {seats}")
        for track in found.tracks:
            tell(f"  {track.id}: up {_percents(track.upper_lane)}, finished {track.finished:.0%}")
        for aim in found.aims:
            if not aim.met:
                tell(f"  missed: {aim.aim} ({aim.measured})")
        return censuses


def write_edition(path: Path, edition: EditionJson) -> None:
    """Writes an edition as the bundled ones are laid out, with a line for each city, tile, track and mission."""
    line = partial(json.dumps, ensure_ascii=False)

    def field(value: object) -> str:
        return "[\n  " + ",\n  ".join(map(line, value)) + "\n ]" if isinstance(value, list) else line(value)

    fields = ",\n".join(f" {line(name)}: {field(value)}" for name, value in edition.items())
    write_atomically(path, f"{{\n{fields}\n}}\n".encode())


def _percents(shares: Iterable[float | None]) -> str:
    return " ".join("-" if share is None else f"{share:.0%}" for share in shares)
