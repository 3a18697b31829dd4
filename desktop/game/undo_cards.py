"""The questions before an undo that is not the player's own business."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.showing import Showing
from desktop.game.overlay import buttons, card
from desktop.online.messages import Vote
from desktop.session.undo import Undo
from desktop.ui.language import translator

tr = translator("Overlay")


@dataclass(frozen=True)
class UndoQuestion:
    state: Undo

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        if self.state is Undo.VOTE:
            title, undo = tr("Ask the others for an undo?"), tr("Ask them")
            text = tr("The game goes back to your last choice if everyone agrees.")
        elif self.state is Undo.AGREE:
            title, undo = tr("Does everyone agree to undo?"), tr("We all agree")
            text = tr("A hidden card has been seen since the last choice, which would be made anew.")
        else:
            title, undo = tr("Undo past a revealed card?"), tr("Undo anyway")
            text = tr("A hidden card has been turned up since your last choice. You would choose knowing it.")
        row = [(Command.UNDO_ANYWAY, undo, "undo"), (Command.BACK, tr("Cancel"), "")]
        _question(drawing, title, text, row)


@dataclass(frozen=True)
class VoteCard:
    """Lies on every screen of a network game until all have agreed, or one has not."""

    vote: Vote
    seats: tuple[int, ...]
    """The seats of this computer."""
    card_seen: bool

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        vote, names = self.vote, showing.names.players
        title = tr("{player} asks for an undo").format(player=names[vote.asker])
        if set(vote.waiting) & set(self.seats):
            turns = [entry for entry in showing.entries if entry.seat is not None and entry.end > vote.to]
            text = tr("It takes back %n turn(s), from this one on:", None, len(turns))
            text += f" {turns[0].headline}" if turns else ""
            text += " " + tr("A hidden card has been seen since.") if self.card_seen else ""
            row = [
                (Command.AGREE, tr("Agree"), "check"),
                (Command.DISAGREE, tr("Refuse"), "close"),
            ]
        else:
            waiting = ", ".join(names[seat] for seat in vote.waiting)
            text = tr("Still to answer: {players}").format(players=waiting)
            end = tr("Play on without it")
            if vote.asker in self.seats:
                title, end = tr("You are asking for an undo"), tr("Withdraw")
            row = [(Command.DISAGREE, end, "play")]
        _question(drawing, title, text, row)


def _question(drawing: Drawing, title: str, text: str, row: Sequence[tuple[Command, str, str]]) -> None:
    rect = card(drawing, 520, 230, [title, text])
    drawing.text(QRectF(rect.left() + 30, rect.top() + 30, 460, 36), title, 25, align=CENTRE, bold=True)
    drawing.text(QRectF(rect.left() + 44, rect.top() + 74, 432, 76), text, 18, align=CENTRE, wrap=True)
    buttons(drawing, rect, row)
