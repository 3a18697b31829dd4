"""What New game says of rated and casual games."""

from desktop.storage.rated import Obstacle
from desktop.ui.language import translator

tr = translator("Rated")


def stake_line(*, rated: bool) -> str:
    if rated:
        return tr("Counts for your rating. Taking help or resigning forfeits it.")
    return tr("Hints and undo as you like. Your rating stays as it is.")


def real_table_line() -> str:
    return tr("Play with the box: the program keeps the score and checks the rules. It is not rated.")


def obstacle_line(obstacle: Obstacle) -> str:
    return {
        Obstacle.PEOPLE: tr("A rated game is for one person against the computer."),
        Obstacle.RIVAL: tr("Rivals have no rating. Choose the plain levels, or a casual game."),
        Obstacle.MAP: tr("A rated game is played on Europe or Dyorle."),
        Obstacle.UNCOMPILED: tr("Without its compiled core the computer plays below its rating."),
    }[obstacle]
