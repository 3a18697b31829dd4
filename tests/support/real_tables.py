"""Games at a real table, for tests: the example, with any of its seats as the computer's."""

from engine import Game, load_record
from engine.companion.corrections import played_entries
from engine.companion.layout import Asked, Component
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


def right_answer(screen, layout):
    """The button of the set-up screen that a person with this layout on the table would pick, by its picture."""
    question, side, tiles = screen.question, screen.side, layout.board.tiles
    piece = layout.entered[question.slot]
    if question.slot.component is not Component.TILE:
        name = side.words.piece(question.slot.component, piece)
        return next(one for one in side.buttons if one.accessibleName().endswith(name))
    back = question.asked is Asked.BACK
    answers = zip(screen.table.answers(question), side.buttons, strict=True)
    return next(button for found, button in answers if found and tiles[found[0]][back] == tiles[piece][back])
