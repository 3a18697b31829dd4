"""The card that shows a seat's way along the tracks as it was played, beside the way that the solver found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ai.spending.answer import Spending, SpentTurn
from desktop.game.common.drawing import CENTRE, LIT, RIGHT, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.pieces import counters, counters_width, heading, inset, space
from desktop.game.common.showing import Showing, Spot
from desktop.game.overlay import buttons, card
from desktop.game.panels.track_geometry import measure
from desktop.ui import theme
from desktop.ui.art import VEHICLES
from desktop.ui.language import translator
from desktop.wording.names import kind_name, points_name, space_name, track_name
from desktop.wording.review import spending_verdict, spent
from engine.actions import Deliver, Step
from engine.events import SpaceEntered
from engine.pieces import KINDS, LANES, Kind

tr = translator("Summary")
_WIDTH, _HEIGHT = 900, 500
_TRACK = 76
Entered = dict[SpaceEntered, int]
"""The spaces entered on a track, each with the number of its turn."""


@dataclass(frozen=True)
class SpendingCard:
    spending: Spending

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        spending = self.spending
        title = " · ".join([tr("Card spending"), spending_verdict(spending)])
        remark = tr(
            "The same deliveries, paid with hindsight. Small numbers are turns; under a payment are its bonus steps."
        )
        rect = card(drawing, _WIDTH, _HEIGHT, [title, remark], 0.6)
        drawing.text(QRectF(rect.left() + 30, rect.top() + 24, _WIDTH - 60, 38), title, 26, bold=True)
        drawing.text(
            QRectF(rect.left() + 30, rect.top() + 60, _WIDTH - 60, 18), remark, 14, theme.INK_SOFT, italic=True
        )
        played, better = tr("As played"), tr("Better")
        ways = (
            (played, spending.played, spending.better, showing.names.colours[spending.seat]),
            (better, spending.better, spending.played, theme.SUCCESS),
        )
        for place, (name, turns, others, colour) in enumerate(ways):
            column = QRectF(rect.left() + 30 + 426 * place, rect.top() + 82, 414, 20)
            heading(drawing, column, f"{name}: {points_name(sum(turn.points for turn in turns))}")
            for kind in KINDS:
                area = QRectF(column.left(), column.bottom() + 2 + _TRACK * kind, column.width(), _TRACK - 4)
                entered, elsewhere = _entered(turns, kind), _entered(others, kind)
                _track(drawing, showing, area, kind, entered, elsewhere, colour)
                points = points_name(sum(one.space.points for one in entered))
                lines = [f"{name}, {track_name(kind)}: {points}", ", ".join(space_name(one.space) for one in entered)]
                drawing.part(Spot("way", (place, kind)), area, [line for line in lines if line], stop=True)
        self._payments(drawing, showing, QRectF(rect.left() + 30, rect.top() + 335, _WIDTH - 60, 90), played, better)
        buttons(drawing, rect, [(Command.BACK, tr("Close"), "")])

    def _payments(self, drawing: Drawing, showing: Showing, area: QRectF, *labels: str) -> None:
        """Draws a column for each turn, lit where the two ways differ."""
        for row, label in enumerate(labels):
            drawing.text(QRectF(area.left(), area.top() + 19 + 36 * row, 54, 28), label, 13, bold=True, wrap=True)
        pitch = (area.width() - 58) / len(self.spending.played)
        for number, pair in enumerate(zip(self.spending.played, self.spending.better, strict=True)):
            column = QRectF(area.left() + 58 + pitch * number, area.top(), pitch - 2, area.height())
            differs = Counter(pair[0].actions) != Counter(pair[1].actions)
            drawing.box(column, LIT if differs else None, theme.SUCCESS if differs else theme.LINE, 4)
            drawing.text(column.adjusted(0, 1, 0, -72), str(number + 1), 14, align=CENTRE, bold=True)
            lines = [tr("Turn {number}").format(number=number + 1)]
            for row, (label, turn) in enumerate(zip(labels, pair, strict=True)):
                first, middle = turn.actions[0], column.top() + 27 + 36 * row
                cards = first.cards if isinstance(first, Deliver) else (0, 0, 0)
                height = 15 if 0 in cards else 10.5
                counters(drawing, column.center().x() - counters_width(cards, height) / 2, middle, height, cards)
                steps = sorted(action.kind for action in turn.actions if isinstance(action, Step))
                for place, kind in enumerate(steps):
                    x = column.center().x() + 19 * (place - len(steps) / 2)
                    drawing.art(VEHICLES[kind.word], QRectF(x + 1, middle + 9, 17, 14), theme.INK_SOFT)
                lines.append(f"{label}: {spent(turn, showing.view)}")
            drawing.part(Spot("spent", number), column, lines, stop=True)


def _entered(turns: Sequence[SpentTurn], kind: Kind) -> Entered:
    return {one: number for number, turn in enumerate(turns, 1) for one in turn.entered if one.kind == kind}


def _track(
    drawing: Drawing, showing: Showing, area: QRectF, kind: Kind, entered: Entered, elsewhere: Entered, colour: QColor
) -> None:
    """Draws a track on which spaces that were not entered are pale, and those that only this way enters are framed."""
    track = showing.view.tracks[kind]
    drawing.plate(area)
    tab = QRectF(area.left(), area.top(), 17, area.height())
    drawing.box(tab, theme.CARD_COLOURS[kind.word], theme.LINE)
    drawing.text(tab, kind_name(kind), 13, theme.INK, CENTRE, bold=True, upright=False)
    points = str(sum(one.space.points for one in entered))
    drawing.text(QRectF(area.right() - 32, area.top(), 27, area.height()), points, 17, align=RIGHT, bold=True)
    stretch = measure(track, 0, max(len(entered), len(elsewhere), 8) + 1, area.adjusted(16, 0, -34, 0))
    taken = {(one.lane, one.position - 1) for one in entered}
    for index in stretch.shown:
        for lane in LANES:
            space(drawing, stretch.cell(lane, index), track.lanes[lane][index])
            if (lane, index) not in taken:
                drawing.box(inset(stretch.cell(lane, index), -0.5), theme.faded(theme.PLATE, 0.72), radius=0)
    last_of_turn = {number: one for one, number in entered.items()}
    for one, number in entered.items():
        cell = stretch.cell(one.lane, one.position - 1)
        if one not in elsewhere:
            drawing.box(cell, None, colour, 3, 2.2)
        if one is last_of_turn[number]:
            top = cell.bottom() + 1 if one.lane else cell.top() - 14
            drawing.text(QRectF(cell.center().x() - 9, top, 18, 13), str(number), 11, theme.INK_SOFT, CENTRE)
