"""Asks before help that costs something. Every way of taking help goes through here."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.session.controller import Controller
from desktop.session.costs import Cost, cost_of
from desktop.storage.aids import Aid
from desktop.ui.language import translator
from desktop.ui.widgets import ask

tr = translator("Help")


def take_help(parent: QWidget, controller: Controller, aid: Aid, give: Callable[[], object]) -> None:
    """Calls `give` at once if the help is free, and otherwise when the player has accepted its cost."""
    game = controller.game_mode.game
    heading, offer = tr("Take help?"), tr("Take help")
    match cost_of(game, aid):
        case None:
            give()
            return
        case Cost.RATING:
            heading, offer = tr("Forfeit the rated game?"), tr("Forfeit")
            text = tr(
                "A rated game is played without help. If you take it, this game counts as last place for your rating, "
                "and you may play on as in a casual one."
            )
        case Cost.FURTHER_STARS:
            text = tr("With help, this try can earn only the first star.")
        case Cost.ALL_STARS:
            text = tr("Once a seat has changed hands, this try can earn no star.")
        case Cost.DAILY_MARK:
            text = tr("Your result for this day will say that you played with help.")

    def accept() -> None:
        if cost_of(game, aid):  # The game may have ended behind the question.
            controller.forfeit()
            if aid is not Aid.REPLAY:  # That one marks the new game.
                controller.game_mode.note(aid)
        give()

    ask(parent.window(), heading, text, offer, accept)
