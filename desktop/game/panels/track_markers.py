"""The markers of a track. Each stands on the outer edge of its own space, however many share it."""

from collections import defaultdict

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import disc, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels.track_geometry import Stretch
from desktop.ui.art import VEHICLES
from engine.pieces import Kind, Lane

_DISC = 15
_VEHICLE = 24


def draw_markers(drawing: Drawing, showing: Showing, kind: Kind, stretch: Stretch, plate: QRectF) -> None:
    view = showing.view
    on_spaces: dict[tuple[Lane, int], list[int]] = defaultdict(list)
    at_ends: dict[float, list[int]] = defaultdict(list)
    for seat in range(view.seats):
        index = view.markers[seat][kind] - 1
        if index in stretch.shown:
            on_spaces[view.lane_at(seat, kind, index), index].append(seat)
        else:
            at_ends[plate.left() + 25.5 if index < stretch.shown[0] else plate.right() - 8].append(seat)
    for x, seats in at_ends.items():
        paged = stretch.start > plate.left() + 30  # Then a button has the middle.
        side = min(14, (plate.height() - 4 - 32 * paged) / (len(seats) + paged * (len(seats) % 2)))
        for place, seat in enumerate(seats):
            y = (place - (len(seats) - 1) / 2) * side
            if paged:
                y = (16 + side * (place // 2 + 0.5)) * (1 if place % 2 else -1)
            _marker(drawing, showing, kind, seat, square(x, plate.center().y() + y, side))
    for (lane, index), seats in on_spaces.items():
        cell, outward = stretch.cell(lane, index), 1 if lane else -1
        if len(seats) == 1 and not any((lane, index + by) in on_spaces for by in (-1, 1)):
            _with_vehicle(drawing, showing, kind, seats[0], cell, outward)
        else:
            for seat, rect in zip(seats, huddle(cell, len(seats), outward), strict=True):
                _marker(drawing, showing, kind, seat, rect)


def huddle(cell: QRectF, count: int, outward: int) -> list[QRectF]:
    """Returns the places of discs in rows within a space's width. `outward` is 1 for down, and -1 for up."""
    columns = min(count, 2)
    side = min(_DISC, (cell.width() + 1) / columns, _DISC if count <= 2 else 11)
    rows = -(-count // columns)
    outermost = (cell.bottom() if outward > 0 else cell.top()) + outward * min(15, rows * side - 4.5)
    places = []
    for place in range(count):
        row, column = divmod(place, columns)
        beside = min(columns, count - row * columns)
        x = cell.center().x() + (column - (beside - 1) / 2) * side
        places.append(square(x, outermost - outward * side * (row + 0.5), side))
    return places


def _with_vehicle(drawing: Drawing, showing: Showing, kind: Kind, seat: int, cell: QRectF, outward: int) -> None:
    y = (cell.bottom() if outward > 0 else cell.top()) + outward * 4
    width = max(_VEHICLE, cell.width() * 0.82)
    vehicle = QRectF(cell.center().x() - width / 2, y - width / 3, width, width / 1.5)
    if showing.lifted != (seat, kind):
        drawing.art(VEHICLES[kind.word], vehicle, showing.names.colours[seat])
        disc(drawing, square(vehicle.left() - 3, y, width * 0.46), showing.names, seat)
    _describe(drawing, showing, kind, seat, vehicle)


def _marker(drawing: Drawing, showing: Showing, kind: Kind, seat: int, rect: QRectF) -> None:
    if showing.lifted != (seat, kind):
        disc(drawing, rect, showing.names, seat)
    _describe(drawing, showing, kind, seat, rect)


def _describe(drawing: Drawing, showing: Showing, kind: Kind, seat: int, rect: QRectF) -> None:
    view = showing.view
    where = f"{showing.names.players[seat]}: {view.markers[seat][kind]} / {view.tracks[kind].length}"
    drawing.part(Spot("marker", (seat, kind)), rect, [where])
