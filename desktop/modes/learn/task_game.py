"""One try at a position with a task, on the game screen."""

from desktop.dialogs.seat_row import colour_names
from desktop.game.exercise import ScreenExercise
from desktop.storage.bundled import bundled_edition
from engine import Action, Player, View
from engine.formats.record import HUMAN
from engine.lookahead.outcome import Outcome
from engine.scenarios.tasks import TurnTask


class TaskGame(ScreenExercise):
    """The seat to move plays one turn as it likes. Nobody answers it, so the others are seated as people."""

    def __init__(self, task: TurnTask) -> None:
        self.task = task
        players = [Player(name=name, control=HUMAN, colour=colour) for colour, name in colour_names().items()]
        self.game = task.game(bundled_edition(task.edition), players[: task.seats])
        self.seat = self.game.to_move

    @property
    def begun(self) -> bool:
        return len(self.game.moves) > len(self.task.actions)

    @property
    def outcome(self) -> Outcome | None:
        """None until the turn is over."""
        return self.task.attempt(self.game)

    def allows(self, view: View, action: Action) -> bool:
        return not (self.begun and self.game.moves[-1].ends_turn)
