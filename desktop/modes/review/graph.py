"""The strip under a review's map: one line of the lead that a player could expect, with the key moments on it."""

from itertools import groupby
from math import ceil

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, GLOW, LIT, RIGHT, Drawing
from desktop.game.common.grading import Grading
from desktop.game.common.intents import Command, PickMoment, PickTurn
from desktop.game.common.pieces import button, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels import dock, hand
from desktop.modes.review.lesson import moment_lines, moment_pin
from desktop.ui import theme
from desktop.ui.language import translator

tr = translator("Graph")
_LEFT = hand.WIDTH
_STEP = 5
"""The scale ends at a multiple of so many points."""


class Graph(dock.Dock):
    units = 152

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        dock.ground(drawing, _LEFT, theme.BRASS, drawing.height)
        hand.draw_hand(drawing, showing, QRectF(0, 0, _LEFT, dock.HEIGHT))
        earlier = Command.EARLIER, "back", tr("The turn before (Page Up)")
        later = Command.LATER, "next", tr("The next turn (Page Down)")
        for place, (command, icon, tip) in enumerate((earlier, later)):
            intent = command if command in showing.enabled else None
            rect = QRectF(10 + 91 * place, dock.HEIGHT + 4, 85, 32)
            button(drawing, command, rect, "", intent, tip=[tip], icon=icon)
        grading, plot = showing.grading, QRectF(_LEFT + 42, 32, drawing.width - _LEFT - 58, drawing.height - 54)
        player = "" if grading.learner is None else showing.names.players[grading.learner]
        title = player and tr("{player}: the lead to expect at the end").format(player=player)
        drawing.text(QRectF(plot.left(), 8, plot.width(), 21), title, 15, bold=True)
        self.setAccessibleName(title)
        leads = leads_of(grading)
        _rounds(drawing, grading, plot)
        _turns(drawing, showing, plot, leads)
        if grading.learner is not None and leads:
            _line(drawing, showing, plot, leads, grading.learner)


def leads_of(grading: Grading) -> dict[int, float]:
    """Returns the learner's lead after each of their turns, by what they could see, and at last the real one."""
    turns = sorted(grading.reviews.items())
    leads = {number: turn.parts[-1][1].played.lead for number, turn in turns if turn.seat == grading.learner}
    if grading.learner is not None and grading.ready and grading.finished:
        leads[len(grading.spans) - 1] = grading.margins[grading.learner]
    return leads


def _rounds(drawing: Drawing, grading: Grading, plot: QRectF) -> None:
    drawing.box(plot, LIT, theme.LINE, 0)
    left = plot.left()
    for number, turns in groupby(grading.rounds):
        band = QRectF(left, plot.top(), plot.width() * len(list(turns)) / len(grading.rounds), plot.height())
        drawing.box(band, None, theme.LINE, 0, 0.7)
        name = tr("Round {round}").format(round=number) if number else tr("Set-up")
        label = QRectF(band.left() - 8, plot.bottom() + 4, band.width() + 16, 16)
        if band.width() > 36:
            drawing.text(label, name, 14, theme.INK_SOFT, CENTRE, italic=True)
        left = band.right()


def _turns(drawing: Drawing, showing: Showing, plot: QRectF, leads: dict[int, float]) -> None:
    """Draws a column to click for each turn."""
    for number, entry in enumerate(showing.entries):
        pitch = plot.width() / len(showing.entries)
        column = QRectF(plot.left() + pitch * number, plot.top(), pitch, plot.height())
        if number == showing.turn:
            drawing.box(column.adjusted(0, -3, 0, 3), theme.faded(GLOW, 0.45), theme.BRASS_DARK, 3)
        lines = [entry.headline]
        if number in leads:
            lines.append(tr("Lead: {points}").format(points=_signed(leads[number])))
        area = column.adjusted(3, 0, -3, 0) if pitch > 7 else column
        drawing.part(Spot("turn", number), area, lines, PickTurn(number))


def _line(drawing: Drawing, showing: Showing, plot: QRectF, leads: dict[int, float], seat: int) -> None:
    grading, colour = showing.grading, showing.names.colours[seat]
    high, low = (sign * _STEP * ceil(max(1, *(sign * one for one in leads.values())) / _STEP) for sign in (1, -1))

    def height(lead: float) -> float:
        return plot.bottom() - 9 - (plot.height() - 18) * (lead - low) / (high - low)

    for mark in (0, *(one for one in (low, high) if abs(height(one) - height(0)) > 13)):
        drawing.text(QRectF(plot.left() - 39, height(mark) - 8, 35, 16), _signed(mark), 13, theme.INK_SOFT, RIGHT)
    drawing.line([(plot.left(), height(0)), (plot.right(), height(0))], theme.INK_FAINT)
    pitch = plot.width() / len(grading.spans)
    points = {number: (plot.left() + pitch * (number + 0.5), height(lead)) for number, lead in leads.items()}
    curve = list(points.values())
    drawing.area([(curve[0][0], height(0)), *curve, (curve[-1][0], height(0))], theme.faded(colour, 0.14))
    drawing.line(curve, colour.darker(135), 3.2)
    drawing.line(curve, colour, 2)
    for place, moment in enumerate(grading.moments):
        rect = square(*points[grading.number_of(moment.turn)], 22)
        moment_pin(drawing, rect, moment, place)
        drawing.part(Spot("pin", place), rect, moment_lines(showing, place), PickMoment(place))


def _signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "–") if round(points) else "0"
