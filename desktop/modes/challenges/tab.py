"""What the dialog of challenges asks of each of its tabs."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.storage.summary import GameSummary

Offer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class ChallengeTab(QWidget):
    changed = Signal()
    """Its offers or its size may be different."""

    def show_games(self, games: Sequence[GameSummary]) -> None:
        """Takes the profile's games, once they are read."""

    def offers(self) -> list[Offer]:
        """Returns the buttons to offer: at most two, the main one first."""
        raise NotImplementedError
