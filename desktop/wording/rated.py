"""What New game says of rated and casual games."""

from typing import assert_never

from PySide6.QtCore import QCoreApplication

from desktop.storage.rated import Obstacle

translate = QCoreApplication.translate


def stake_line(*, rated: bool) -> str:
    if rated:
        return translate("Rated", "Counts for your rating. Taking help or resigning forfeits it.")
    return translate("Rated", "Hints and undo as you like. Your rating stays as it is.")


def obstacle_line(obstacle: Obstacle) -> str:
    match obstacle:
        case Obstacle.PEOPLE:
            return translate("Rated", "A rated game is for one person against the computer.")
        case Obstacle.RIVAL:
            return translate("Rated", "Rivals have no rating. Choose the plain levels, or a casual game.")
        case Obstacle.MAP:
            return translate("Rated", "A rated game is played on Europe or Dyorle.")
        case Obstacle.UNCOMPILED:
            return translate("Rated", "Without its compiled core the computer plays below its rating.")
        case _:
            assert_never(obstacle)
