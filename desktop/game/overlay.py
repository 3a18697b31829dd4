"""Draws the cards that lie over the table until they are answered, such as the hand-over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import CENTRE, RIGHT, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button, button_width, inset, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.table_rules import hand_over_reason
from desktop.wording.tips import score_heading, score_sources

tr = translator("Overlay")


class BesideMap:
    """Takes the room of the sidebar and of the dock, and leaves the map in view."""

    @property
    def busy(self) -> bool:
        """Whether it is moving, so that a click or a key skips it."""
        raise NotImplementedError

    def draw(self, drawing: Drawing, showing: Showing, side: QRectF, foot: QRectF) -> None:
        raise NotImplementedError


OverlayContent = Callable[[Drawing, Showing], None] | BesideMap


class Overlay(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.content: OverlayContent | None = None
        self._usual_scale = 1.0
        self.rooms = QRect(), QRect()
        """Where the sidebar and the dock lie on the screen."""
        self.hide()

    def lie_over(self, side: QRect, foot: QRect) -> None:
        if (side, foot) != self.rooms:
            self.rooms = side, foot
            self.recompose()

    def place(self, area: QRect, scale: float) -> None:
        self._usual_scale = scale
        super().place(area, scale)

    def recompose(self) -> None:
        """A card that is too large for the window is drawn smaller."""
        self.scale = self._usual_scale
        side, foot = (room.translated(-self.pos()) for room in self.rooms)
        self.setMask(QRegion(side).united(foot) if isinstance(self.content, BesideMap) else QRegion())
        if callable(self.content) and self.showing is not None:
            measured = Drawing()
            self.content(measured, self.showing)
            size = next(part.rect for part in measured.parts if part.spot == Spot("card"))
            fit = min(self.width() / (size.width() + 12), self.height() / (size.height() + 12))
            self.scale = min(self._usual_scale, fit)
        super().recompose()

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        if isinstance(self.content, BesideMap):
            units = QTransform.fromScale(1 / self.scale, 1 / self.scale).translate(-self.x(), -self.y())
            self.content.draw(drawing, showing, *(units.mapRect(QRectF(room)) for room in self.rooms))
        elif self.content is not None:
            self.content(drawing, showing)
        if self.content is not None:
            about = next(part.lines for part in drawing.parts if part.spot == Spot("page"))
            self.setAccessibleName(about[0])
            self.setAccessibleDescription("\n".join(about[1:]))


def card(drawing: Drawing, width: float, height: float, lines: Sequence[str], veil: float = 0.55) -> QRectF:
    """Dims the table, and lays a framed card on it. The lines describe the card to a screen reader."""
    drawing.box(QRectF(-1, -1, drawing.width + 2, drawing.height + 2), theme.faded(theme.NIGHT, veil), radius=0)
    rect = QRectF((drawing.width - width) / 2, (drawing.height - height) / 2, width, height)
    drawing.box(inset(rect, -3).translated(0, 4), QColor(0, 0, 0, 70), radius=12)
    drawing.box(rect, theme.PLATE, theme.INK, 9, 1.5)
    drawing.box(inset(rect, 7), None, theme.BRASS_DARK, 5, 1.6)
    drawing.box(inset(rect, 11), None, theme.LINE, 3, 0.7)
    drawing.part(Spot("page"), QRectF(), lines)
    drawing.part(Spot("card"), rect)
    return rect


def buttons(drawing: Drawing, rect: QRectF, row: Sequence[tuple[Command, str, str]], *, lit: bool = False) -> None:
    """Draws a row of buttons at the foot of a card, each with its label and icon. The first is the default.

    Lit buttons ignore the second click of a pair.
    """
    widths = [max(120, button_width(label, 16, bool(icon)) + 8) for _, label, icon in row]
    squeeze = min(1, (rect.width() - 44 - 10 * len(row)) / sum(widths))
    x = rect.center().x() - (squeeze * sum(widths) + 10 * (len(row) - 1)) / 2
    for place, (command, label, icon) in enumerate(row):
        area = QRectF(x, rect.bottom() - 68, widths[place] * squeeze, 42)
        style = Style.PLAIN if place else Style.PRIMARY
        button(drawing, command, area, label, command, icon=icon, style=style, size=16, lit=lit)
        x = area.right() + 10


@dataclass(frozen=True)
class HandOver:
    """Comes before a person's secrets are shown. `needed` is for a choice of missions, which can't be put off."""

    needed: bool
    then: Command | None = None
    """The command that was asked for, which follows the hand-over."""
    seat: int | None = None
    """The seat whose secrets are to be shown, if that is not simply the mover."""

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        names, seat = showing.names, showing.view.mover if self.seat is None else self.seat
        title = tr("{player}, take the screen").format(player=names.players[seat])
        text = hand_over_reason(showing.view.rules, choosing=self.needed, coach=self.then is not None)
        rect = card(drawing, 540, 340, [title, text], 0.82)
        post(drawing, square(rect.center().x(), rect.top() + 76, 84), names, seat)
        drawing.art("mission", square(rect.center().x() + 44, rect.top() + 102, 46))
        drawing.text(QRectF(rect.left() + 30, rect.top() + 132, 480, 40), title, 29, align=CENTRE, bold=True)
        drawing.art("flourish", QRectF(rect.left(), rect.top() + 176, rect.width(), 16), theme.BRASS_DARK)
        drawing.text(QRectF(rect.left() + 70, rect.top() + 198, 400, 62), text, 18, align=CENTRE, wrap=True)
        row = [(Command.REVEAL, tr("Nobody else is looking (M)"), "eye")]
        cancel = [] if self.needed else [(Command.BACK, tr("Cancel"), "")]
        buttons(drawing, rect, row + cancel, lit=self.needed)


@dataclass(frozen=True)
class ScoreSources:
    seat: int

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        sources = score_sources(view, self.seat, names)
        title = score_heading(view, self.seat, names)
        rect = card(drawing, 560, 440, [title, *(": ".join(source) for source in sources)], 0.4)
        post(drawing, QRectF(rect.left() + 34, rect.top() + 30, 36, 42), names, self.seat)
        drawing.text(QRectF(rect.left() + 82, rect.top() + 27, 440, 30), title, 25, bold=True)
        remark = tr("If the game ended now")
        drawing.text(QRectF(rect.left() + 82, rect.top() + 57, 440, 20), remark, 16, theme.INK_SOFT, italic=True)
        for place, (source, details, points) in enumerate(sources):
            row = QRectF(rect.left() + 34, rect.top() + 88 + 68 * place, rect.width() - 68, 68)
            drawing.line([(row.left(), row.top()), (row.right(), row.top())], theme.LINE)
            drawing.art(SOURCE_ICONS[place], QRectF(row.left(), row.top() + 14, 48, 40))
            drawing.text(row.adjusted(60, 6, -60, -40), source, 18, bold=True)
            drawing.text(row.adjusted(60, 28, -60, -3), details or tr("Nothing yet"), 15, theme.INK_SOFT, wrap=True)
            drawing.text(row.adjusted(row.width() - 60, 0, -4, 0), points, 27, align=RIGHT, bold=True)
        buttons(drawing, rect, [(Command.BACK, tr("Close"), "")])


SOURCE_ICONS = ("points", "town-3", "city", "mission")
