"""The missions of the seat whose secrets may be shown, or of any seat while they are public."""

import math

from PySide6.QtCore import QRectF

from desktop.game.common import pieces
from desktop.game.common.drawing import RIGHT, Drawing
from desktop.game.common.intents import Command, PickGoal, ShowMissions
from desktop.game.common.lights import mission_lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import MISSION_INK, MISSION_PAPER, button, button_width, heading_button, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.goals import goal_label
from desktop.wording.names import Names
from desktop.wording.tips import mission_lines
from engine import View

HEADING = 24
_CARD = 55
_TIGHT_CARD = 48
_HALF_CARD = 64
"""The height of a card of half the width, whose goal takes two lines."""
_TWO_COLUMNS = 560
_LINE = 23
_MOST_LINES = 4
_ROOM_FOR_REMARK = 110


def height_for(count: int, plenty: float, width: float = 0) -> float:
    """Returns the panel's height with so many cards, which lie close at a `plenty` of 0, and apart at 1."""
    if width >= _TWO_COLUMNS and count > 1:
        return HEADING + math.ceil(count / 2) * _HALF_CARD
    return HEADING + max(1, count) * (_TIGHT_CARD + (_CARD - _TIGHT_CARD) * plenty)


def least_height(count: int) -> float:
    """Returns the panel's height with each mission on a short line."""
    return HEADING + (_LINE * min(_MOST_LINES, math.ceil(count / _line_columns(count))) if count else 34)


def _line_columns(count: int) -> int:
    return 2 if count == 4 else min(count, 3)


def card_grid(width: float) -> tuple[int, float]:
    """Returns the columns of cards that a panel of this width holds, and the least height of a row."""
    return (2, _HALF_CARD) if width >= _TWO_COLUMNS else (1, _TIGHT_CARD)


def card_places(area: QRectF, count: int, columns: int, most: float) -> list[QRectF]:
    """Returns the places of so many cards, row by row. No row is higher than `most`."""
    width, pitch = (area.width() + 4) / columns, min(most, area.height() / math.ceil(count / columns))
    places = (divmod(place, columns) for place in range(count))
    return [
        QRectF(area.left() + width * column, area.top() + pitch * row, width - 4, pitch - 3) for row, column in places
    ]


class Missions(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        seat, missions = showing.mission_seat, showing.missions
        drawing.part(Spot("missions"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        self._heading(drawing, showing)
        area, count = QRectF(6, HEADING, drawing.width - 12, drawing.height - HEADING + 1), len(missions)
        if seat is None or not missions:
            self._sealed(drawing, showing, card_places(area, 1, 1, _CARD)[0])
            return
        cards = True
        if drawing.height + 1 >= height_for(count, 0):
            places = card_places(area, count, 1, _CARD)
        elif drawing.height + 1 >= height_for(count, 0, drawing.width):
            places = card_places(area, count, 2, _HALF_CARD)
        else:
            columns, cards = _line_columns(count), False
            places = card_places(area, min(count, columns * _MOST_LINES), columns, _LINE + 4)
        if len(places) < count:
            label, tip = (
                self.tr("{count} more").format(count=count - len(places) + 1),
                [showing.keyed(self.tr("Show all (K)"))],
            )
            button(drawing, Spot("page"), places.pop(), label, Command.BROWSE, tip=tip, size=12)
        for place, (mission, rect) in enumerate(zip(missions, places, strict=False)):
            _mission(drawing, showing, seat, mission, Spot("mission", place), rect, as_card=cards)

    def _heading(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        title = QRectF(8, 3, drawing.width - 15, 18)
        tip = showing.keyed(self.tr("Browse the missions of this map (K)"))
        heading_button(drawing, title, Command.BROWSE, self.tr("All missions"), tip, "rules")
        if showing.open_seat is not None and Command.MISSIONS in showing.enabled:
            tip = showing.keyed(self.tr("Show the next player's missions (M)"))
            heading_button(drawing, title, Command.MISSIONS, self.tr("Next player"), tip, "next")
        elif showing.shared and view.seat is not None and showing.open_seat is None:
            tip = showing.keyed(self.tr("Hide your missions (M)"))
            heading_button(drawing, title, Command.MISSIONS, self.tr("Hide"), tip, "eye-off")
        named = showing.mission_seat if showing.shared or showing.open_seat is not None else None
        whose = "" if named is None else names.players[named]
        pieces.heading(drawing, title, self.tr("Missions"), whose)

    def _sealed(self, drawing: Drawing, showing: Showing, card: QRectF) -> None:
        drawing.plate(card, MISSION_PAPER)
        drawing.art("mission", square(card.left() + 29, card.center().y(), min(38, card.height() - 4)))
        area = card.adjusted(58, 2, -8, -2)
        text = self.tr("Missions stay secret until the game ends.")
        if showing.open_seat is not None:
            text = self.tr("No mission has been kept yet.")
        elif showing.view.seat is not None and showing.view.mission_counts[showing.view.seat]:
            text = self.tr("Your missions are in your hand, and have not been named.")
        elif showing.view.seat is not None:
            text = self.tr("The mission that you keep will lie here.")
        elif Command.MISSIONS in showing.enabled:
            area.setRight(self._reveal_buttons(drawing, showing, area) - 8)
            text = self.tr("Show the missions of:")
        if area.width() >= _ROOM_FOR_REMARK:
            drawing.text(area, text, 14, theme.INK_SOFT, italic=True, wrap=True)

    def _reveal_buttons(self, drawing: Drawing, showing: Showing, area: QRectF) -> float:
        """Draws a button for each person at the screen. Returns where they begin."""
        names = [showing.names.players[seat] for seat in showing.people]
        room = (area.width() + 4) / len(names) - 4
        eye = max(map(button_width, names)) <= room
        widths = [min(button_width(name, icon=eye), room) for name in names]
        start = x = area.right() - sum(widths) - 4 * (len(names) - 1)
        for seat, name, width in zip(showing.people, names, widths, strict=True):
            tip = [self.tr("Show missions: {player}").format(player=name)]
            tip += [showing.keyed(self.tr("Show your missions while the others look away (M)"))] * (
                seat == showing.hand_seat
            )
            spot = Spot("reveal") if seat == showing.hand_seat else Spot("reveal", seat)
            rect = QRectF(x, area.center().y() - 13, width, 26)
            button(drawing, spot, rect, name, ShowMissions(seat), tip=tip, icon="eye" * eye)
            x = rect.right() + 4
        return start


def _mission(
    drawing: Drawing, showing: Showing, seat: int, mission: int, spot: Spot, rect: QRectF, *, as_card: bool
) -> None:
    """Draws a mission. While the coach is open, the mover's own can be picked as goals."""
    view, names, inquiry = showing.view, showing.names, showing.goals
    goal = None if inquiry is None else inquiry.of_mission(mission)
    lit = showing.inquiry is not None and showing.inquiry.lights(goal)
    if lit:
        drawing.glow(rect, reach=3.5)
    drawing.plate(rect, MISSION_PAPER)
    (pieces.mission_card if as_card else _line)(drawing, rect, view, names, seat, mission, showing.seals[mission])
    lines, lights = mission_lines(view, seat, mission, names), mission_lights(view, seat, mission)
    if inquiry is not None and goal is not None:
        lines.insert(0, goal_label(inquiry.view, goal, names))
        if lit or goal == inquiry.goal:
            drawing.box(rect, None, theme.INK if lit else theme.ACCENT, 5, 1.5 if lit else 2.5)
    drawing.part(spot, rect, lines, None if goal is None else PickGoal(goal), lit=lit, stop=True, lights=lights)


def _line(drawing: Drawing, rect: QRectF, view: View, names: Names, seat: int, mission: int, mark: str) -> None:
    """Draws a mission's seal, its name, and its points so far out of the most."""
    table = view.board.missions[mission]
    pieces.seal(drawing, square(rect.left() + 11, rect.center().y(), 17), mark)
    room = rect.adjusted(22, 0, -4, 0)
    room.setRight(room.right() - drawing.text(room, f"/{max(table.points)}", 11, theme.INK_SOFT, RIGHT))
    points = str(table.worth(view.mission_count(seat, mission)))
    room.setRight(room.right() - drawing.text(room, points, 15, MISSION_INK, RIGHT, bold=True) - 4)
    drawing.text(room, names.mission(mission), 14, bold=True, wrap=True)
