"""The strip under a review's map: each player's win chance over the game, with the poor turns marked on it."""

from itertools import groupby

from PySide6.QtCore import QRectF

from ai.coach.facts import Grade, rounded_together
from desktop.game.common.coach_marks import grade_badge
from desktop.game.common.drawing import CENTRE, GLOW, LIT, RIGHT, Drawing
from desktop.game.common.grading import Grading
from desktop.game.common.intents import Command, PickTurn
from desktop.game.common.pieces import Style, button, button_width, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels import dock, hand
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.coach import grade_name, percent, turn_cost

tr = translator("Graph")
_LEFT = hand.WIDTH
_POST = 15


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
        title = tr("Win chance")
        drawing.text(QRectF(_LEFT + 4, 14, 20, 116), title, 15, align=CENTRE, bold=True, upright=False)
        plot = QRectF(_LEFT + 62, 35, drawing.width - _LEFT - 92, drawing.height - 57)
        self.setAccessibleName(f"{title}: {_kinds(drawing, showing, plot)}")
        _axes(drawing, showing, plot)
        if showing.grading.spans:
            _turns(drawing, showing, plot)
            _curves(drawing, showing, plot)


def _kinds(drawing: Drawing, showing: Showing, plot: QRectF) -> str:
    """Draws a button for each kind of chances, and returns the name of the one that is shown."""
    seen = tr("As each player saw it")
    seen_tip = tr("The coach's figure for each move, from what its player could see")
    table = tr("All missions counted")
    table_tip = tr("An estimate after each turn, with everyone's missions known")
    if not (showing.grading.finished or showing.view.missions_public):
        table = tr("As an onlooker sees it")
        table_tip = tr("An estimate after each turn, with nobody's missions known")
    left, as_seen = plot.left(), showing.grading.as_seen
    for command, label, tip, shown in (
        (Command.SEEN_CHANCES, seen, seen_tip, as_seen),
        (Command.TABLE_CHANCES, table, table_tip, not as_seen),
    ):
        rect = QRectF(left, 7, min(plot.width() / 2 + 10, button_width(label, 13)), 21)
        style, icon = (Style.PRIMARY, "check") if shown else (Style.PLAIN, "")
        button(drawing, command, rect, label, command, tip=[tip], icon=icon, style=style, size=13)
        left = rect.right() + 5
    return seen if as_seen else table


def _axes(drawing: Drawing, showing: Showing, plot: QRectF) -> None:
    drawing.box(plot, LIT, theme.LINE, 0)
    left, rounds = plot.left(), showing.grading.rounds
    for number, turns in groupby(rounds):
        band = QRectF(left, plot.top(), plot.width() * len(list(turns)) / len(rounds), plot.height())
        drawing.box(band, None if number % 2 else theme.PAPER, theme.LINE, 0, 0.7)
        name = tr("Round {round}").format(round=number) if number else tr("Set-up")
        label = QRectF(band.left() - 8, plot.bottom() + 4, band.width() + 16, 16)
        if band.width() > 36:
            drawing.text(label, name, 14, theme.INK_SOFT, CENTRE, italic=True)
        left = band.right()
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = plot.bottom() - share * plot.height()
        drawing.line([(plot.left(), y), (plot.right(), y)], theme.LINE, 1 if share == 0.5 else 0.4)
        if share in (0, 0.5, 1):
            drawing.text(QRectF(plot.left() - 39, y - 8, 35, 16), percent(share), 13, theme.INK_SOFT, RIGHT)


def _turns(drawing: Drawing, showing: Showing, plot: QRectF) -> None:
    """Draws a column to click for each turn."""
    grading, names = showing.grading, showing.names
    pitch = plot.width() / len(grading.spans)
    for number, entry in enumerate(showing.entries):
        column = QRectF(plot.left() + pitch * number, plot.top(), pitch, plot.height())
        if number == showing.turn:
            drawing.box(column.adjusted(0, -6, 0, 4), theme.faded(GLOW, 0.45), theme.BRASS_DARK, 3)
        lines = [entry.headline]
        if review := grading.reviews.get(number):
            lines.append(f"{grade_name(review.grade)}. {turn_cost(review)}")
        chances = chances_at(grading, number).items()
        lines += [f"{names.players[seat]}: {percent(chance)}" for seat, chance in chances]
        area = column.adjusted(3, 0, -3, 0) if pitch > 7 else column
        drawing.part(Spot("turn", number), area, lines, PickTurn(number))


def chances_at(grading: Grading, number: int) -> dict[int, float]:
    """Returns a turn's win chances by seat. As its player saw it, that is the figure on the played move's card."""
    if not grading.as_seen:
        return dict(enumerate(rounded_together(grading.chances.get(number, ()), 2)))
    review = grading.reviews.get(number)
    return {review.seat: review.verdict.played.win_chance} if review else {}


def _marked_seats(showing: Showing) -> list[int]:
    """Returns the two seats at most whose turns are marked: all, or else that of the turn shown, or the people."""
    seats = sorted(showing.grading.seats)
    if len(seats) <= 2:
        return seats
    if showing.turn is not None:
        return [showing.grading.movers[showing.turn]]
    return [seat for seat in seats if not showing.names.levels[seat]][:2]


def _curves(drawing: Drawing, showing: Showing, plot: QRectF) -> None:
    grading, names = showing.grading, showing.names
    shown = {number: chances_at(grading, number) for number in sorted(grading.chances)}

    def point(number: int, seat: int) -> tuple[float, float]:
        x = plot.left() + plot.width() * (number + 0.5) / len(grading.spans)
        return x, plot.bottom() - plot.height() * shown[number][seat]

    seats = sorted({seat for chances in shown.values() for seat in chances})
    curves = {seat: [point(number, seat) for number in shown if seat in shown[number]] for seat in seats}
    for seat, curve in curves.items():
        tint = theme.faded(names.colours[seat], 0.26 / showing.view.seats)
        drawing.area([(curve[0][0], plot.bottom()), *curve, (curve[-1][0], plot.bottom())], tint)
    for seat, curve in curves.items():
        drawing.line(curve, names.colours[seat].darker(135), 3.2)
        drawing.line(curve, names.colours[seat], 2)
    marked = _marked_seats(showing)
    for number, review in sorted(grading.reviews.items()):
        x, y = point(number, review.seat)
        if review.seat not in marked:
            continue
        if review.grade in (Grade.BEST, Grade.GOOD):
            drawing.box(square(x, y, 5.5), LIT, names.colours[review.seat].darker(135), 2.75, 1.2)
        else:
            drawing.box(square(x, y, 20), names.colours[review.seat], radius=10)
            grade_badge(drawing, square(x, y, 16), review.grade)
    floor = plot.bottom() + _POST / 2
    for seat in sorted(curves, key=lambda seat: -curves[seat][-1][1]):
        x, y = curves[seat][-1]
        floor = min(y, floor - _POST / 2 if floor > plot.bottom() else floor - _POST)
        x = max(x + 20, plot.right() + 14) if grading.complete else x + 20
        post(drawing, square(x, max(floor, 12), _POST), names, seat)
