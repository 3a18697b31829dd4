"""The questions about a file of a network game that is not the autosave of its table."""

from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QWidget

from desktop.storage.aids import Aid
from desktop.ui.language import translator
from desktop.ui.widgets import Notice
from engine import Game
from engine.masking import redealt

tr = translator("Copies")


def offer_to_play_alone(parent: QWidget, copy: Game, play: Callable[[Game], object]) -> None:
    """Asks whether to play on at this screen. A masked copy then gets random cards in place of its stand-ins."""
    record = copy.record()
    seat = record.masked_seat if record.masked_seat in range(len(record.players)) else None

    def play_on() -> None:
        game = Game(redealt(copy, seat, Random())) if record.masked else copy
        game.note_aid(Aid.REPLAY.value)
        play(game)

    if record.masked:
        heading = tr("This copy lacks the hidden cards")
        text = tr(
            "It holds only what its player had seen of a network game, and does not lead back to the table. If you "
            "play on, the unseen missions and city cards are dealt at random, into a new save."
        )
    else:
        heading = tr("Play on at this screen?")
        text = tr(
            "This file of a network game does not lead back to its table. You can play on from it at this screen, "
            "in a new save."
        )
    question = Notice(parent, heading, text, offer=tr("Play on here"))
    question.accepted.connect(play_on)
    question.open()


def offer_to_host_again(parent: QWidget, host: Callable[[], object]) -> None:
    """Asks whether the table is to go on from a file that the host saved while its autosave failed."""
    heading = tr("Take this game back to its table?")
    text = tr("This file has moves that the table's autosave lacks. It replaces that, and your guests can return.")
    question = Notice(parent, heading, text, offer=tr("Host it again"))
    question.accepted.connect(host)
    question.open()
