"""What New game says of rated and casual games."""

from typing import assert_never

from desktop.storage.rated import Obstacle
from desktop.ui.language import translator

tr = translator("Rated")


def stake_line(*, rated: bool) -> str:
    if rated:
        return tr("Counts for your rating. Taking help or resigning forfeits it.")
    return tr("Hints and undo as you like. Your rating stays as it is.")


def obstacle_line(obstacle: Obstacle) -> str:
    match obstacle:
        case Obstacle.PEOPLE:
            return tr("A rated game is for one person against the computer.")
        case Obstacle.RIVAL:
            return tr("Rivals have no rating. Choose the plain levels, or a casual game.")
        case Obstacle.MAP:
            return tr("A rated game is played on Europe or Dyorle.")
        case Obstacle.UNCOMPILED:
            return tr("Without its compiled core the computer plays below its rating.")
        case _:
            assert_never(obstacle)
