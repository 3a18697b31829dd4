"""Games at a real table, for tests: the example, with any of its seats as the computer's."""

from engine import Game, load_record
from engine.companion.corrections import played_entries
from tests.support.open_records import OPEN


def example(count=None, computers=()):
    """The example after so many actions. Only its first seat has named missions, as a computer's must be."""
    record = load_record(OPEN)
    controls = ["clerk" if seat in computers else "human" for seat in range(len(record.players))]
    players = [one.model_copy(update={"control": who}) for one, who in zip(record.players, controls, strict=True)]
    return Game(record.model_copy(update={"actions": record.actions[:count], "players": players}))


def index_of(action):
    return load_record(OPEN).actions.index(action)


def written(game):
    """Every entry that a game's record holds, whether it is played or waits."""
    return [*played_entries(game).values(), *(game.header.pending or ())]
