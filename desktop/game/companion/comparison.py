"""Lays out the hands, the markers and the cubes, to be compared with the real table."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QRectF

from desktop.game.common import pieces
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.pieces import square
from desktop.game.common.showing import Showing, Spot
from desktop.game.companion.sheet import paged, sheet, title_buttons
from desktop.ui import theme
from desktop.ui.art import VEHICLES
from desktop.ui.language import translator
from desktop.wording.names import hand_name, lane_name, vehicle_name
from desktop.wording.tips import city_lines
from desktop.wording.typed_names import folded
from engine.pieces import KINDS, Kind

tr = translator("Companion")
_CELL = 250, 36
_COLUMNS = 0, 0.135, 0.3, 0.445, 0.59, 0.735, 0.95, 1
"""Where the name, the hand, each marker, the city cards and the missions begin, as shares of the width."""


@dataclass(frozen=True)
class TableComparison:
    may_correct: bool
    page: int = 0

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        heading = tr("This should lie on your table")
        display = tr("Display: {cities}").format(cities=", ".join(map(names.city, view.display)))
        room = sheet(drawing, [heading, display])
        title = QRectF(room.left(), room.top(), room.width(), 38)
        correct = [(Command.CORRECT, tr("Correct…"), "undo")] * self.may_correct
        title_buttons(drawing, title, [(Command.BACK, tr("Close"), ""), *correct])
        height = min(48, room.height() * 0.066)
        for place, seat in enumerate(view.order):
            _player(
                drawing, showing, seat, QRectF(room.left(), title.bottom() + 6 + height * place, room.width(), height)
            )
        line = QRectF(room.left(), title.bottom() + 8 + height * view.seats, room.width(), 26)
        drawing.text(line, display, 18, bold=True)
        room.setTop(line.bottom() + 3)
        cities = sorted(range(len(view.board.cities)), key=lambda city: folded(names.city(city)))
        for index, cell in paged(drawing, title, room, len(cities), self.page, _CELL).items():
            _city(drawing, showing, cities[index], cell)
        drawing.text(title, heading, 27, bold=True)


def _player(drawing: Drawing, showing: Showing, seat: int, row: QRectF) -> None:
    view, names = showing.view, showing.names
    row = row.adjusted(0, 0, 0, -3)
    drawing.box(row, theme.faded(names.colours[seat], 0.14), theme.LINE)
    name, hand, *markers, cards, missions = (
        QRectF(row.left() + row.width() * start + 4, row.top() + 2, row.width() * (end - start) - 10, row.height() - 4)
        for start, end in pairwise(_COLUMNS)
    )
    side = name.height()
    pieces.post(drawing, QRectF(name.left(), name.top(), side * 0.86, side), names, seat)
    drawing.text(name.adjusted(side + 3, 0, 0, 0), names.players[seat], 19, bold=True, wrap=True)
    for kind in KINDS:
        counter = QRectF(hand.left() + hand.width() * kind / 3, hand.top(), hand.width() / 3 - 3, side)
        pieces.counter(drawing, counter, kind, view.hands[seat][kind])
    places = [_marker(drawing, showing, seat, kind, rect) for kind, rect in zip(KINDS, markers, strict=True)]
    held = ", ".join(map(names.city, view.city_cards[seat]))
    drawing.art("card-city", QRectF(cards.left(), cards.top(), side / 1.4, side))
    drawing.text(cards.adjusted(side / 1.4 + 5, -2, 0, 2), held, 16, wrap=True)
    drawing.art("card-mission", QRectF(missions.left(), missions.top(), side / 1.4, side))
    drawing.text(missions.adjusted(side / 1.4 + 4, 0, 4, 0), str(view.mission_counts[seat]), 19, bold=True)
    told = [tr("City cards: {cities}").format(cities=held), tr("%n mission(s)", None, view.mission_counts[seat])]
    drawing.part(
        Spot("compared", seat), row, [names.players[seat], hand_name(view.hands[seat]), *places, *told], stop=True
    )


def _marker(drawing: Drawing, showing: Showing, seat: int, kind: Kind, rect: QRectF) -> str:
    """Draws how far a marker has come, and the space that it stands on. Returns that in words."""
    view, side = showing.view, min(rect.height(), 28)
    position = view.markers[seat][kind]
    vehicle = QRectF(rect.left(), rect.top(), side * 1.3, rect.height())
    drawing.art(VEHICLES[kind.word], vehicle, showing.names.colours[seat])
    number = QRectF(vehicle.right(), rect.top(), 30, rect.height())
    drawing.text(number, str(position), 21, align=CENTRE, bold=True)
    if not position:
        return tr("{vehicle}: at the start").format(vehicle=vehicle_name(kind))
    lane = view.lane_at(seat, kind, position - 1)
    words = QRectF(number.right() + 2, rect.top(), 43, rect.height())
    space = square(words.right() + side / 2, rect.center().y(), side)
    pieces.space(drawing, space, view.tracks[kind].lanes[lane][position - 1])
    drawing.text(words, (tr("upper"), tr("lower"))[lane], 14, theme.INK_SOFT)
    text = tr("{vehicle}: on space {number}, {lane}")
    return text.format(vehicle=vehicle_name(kind), number=position, lane=lane_name(lane).lower())


def _city(drawing: Drawing, showing: Showing, city: int, cell: QRectF) -> None:
    """Draws a city's level and name, its cubes, its free demand spaces, and its posts."""
    view, names, y = showing.view, showing.names, cell.center().y()
    level, side = view.levels[city], min(cell.height() - 8, cell.width() * 0.1)
    drawing.box(cell, theme.PAPER, theme.LINE)
    tab = QRectF(cell.left(), cell.top(), 17, cell.height())
    drawing.box(tab, (theme.PAPER_DARK, theme.ACCENT, theme.BRASS)[level - 1], theme.LINE)
    drawing.text(tab, str(level), 15, theme.PLATE if level == 2 else theme.INK, CENTRE, bold=True)
    name = QRectF(tab.right() + 5, cell.top(), cell.width() * 0.31, cell.height())
    drawing.text(name, names.city(city), round(side * 0.64), bold=True, wrap=True)
    x = name.right() + 5
    if (face := view.face(city)) is not None:
        count = QRectF(x, cell.top(), side * 0.6, cell.height())
        drawing.text(count, str(view.cubes[city]), round(side * 0.8), align=CENTRE, bold=True)
        drawing.cube(square(x + side * 1.1, y, side), face.supply, 1 if view.cubes[city] else 0.25)
        x += side * 1.8
        for place, good in enumerate(view.free_demands(city)):
            space = square(x + side * 0.92 * (place + 0.5), y, side)
            drawing.art("demand", space, theme.PLATE)
            drawing.art(good.word, square(space.center().x(), y + side * 0.1, side * 0.64))
        x += side * 1.84 + 3
    seats = [seat for seat in view.order for _ in range(view.posts[seat].count(city))]
    width = side * 0.75
    pitch = min(width, (cell.right() - 3 - x - width) / max(1, len(seats) - 1))
    for place, seat in enumerate(reversed(seats)):
        post = QRectF(cell.right() - 3 - width - pitch * place, y - width * 0.58, width, width * 1.16)
        pieces.post(drawing, post, names, seat)
    drawing.part(Spot("compared city", city), cell, city_lines(view, city, names, {}), stop=True)
