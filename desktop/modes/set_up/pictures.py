"""Draws the pieces of the set-up."""

from PySide6.QtCore import QRectF

from desktop.game.board.city import GROUNDS
from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.pieces import inset, space, square
from desktop.game.panels.track_geometry import CROSSING, MARGIN, measure
from desktop.ui import theme
from engine.pieces import LANES, Face, Track

_MOST_DRAWN_CUBES = 3
_LEAST_FOR_TOWN = 80


def face(drawing: Drawing, rect: QRectF, what: Face) -> None:
    """Draws a tile's side as the map does: its cubes, and then its two demand spaces."""
    drawn = what.cubes if what.cubes <= _MOST_DRAWN_CUBES else 2
    cubes = 0.82 * (0.8 * drawn + 0.2)
    side = min(rect.height(), rect.width() / (cubes + 2.05))
    left, middle = rect.center().x() - side * (cubes + 2.05) / 2, rect.center().y()
    for place in range(drawn):
        cube = square(left + 0.82 * side * (0.5 + 0.8 * place), middle + 0.06 * side, 0.82 * side)
        if place and drawn < what.cubes:
            drawing.text(cube.translated(0.1 * side, 0), f"×{what.cubes}", round(0.5 * side), align=CENTRE, bold=True)
        else:
            drawing.cube(cube, what.supply)
    for place, good in enumerate(what.demands):
        demand = QRectF(left + side * (cubes + 0.25 + 0.92 * place), middle - side / 2, 0.86 * side, side)
        drawing.art("demand", demand, LIT)
        drawing.art(good.word, square(demand.center().x(), middle + 0.1 * side, 0.65 * side))


def tile(drawing: Drawing, rect: QRectF, what: Face, *, back: bool = False) -> None:
    drawing.plate(rect, theme.PAPER_DARK if back else theme.PLATE)
    drawing.box(inset(rect, 2.5), theme.faded(GROUNDS[1 + back], 0.75), None, 3)
    room = inset(rect, min(8, rect.height() / 7))
    if rect.height() >= _LEAST_FOR_TOWN:
        drawing.art(f"town-{1 + back}", room.adjusted(0, 0, 0, -room.height() / 2))
        room.setTop(room.center().y())
    face(drawing, room, what)


def track(drawing: Drawing, rect: QRectF, what: Track) -> None:
    """Draws as many of a track's first spaces as stay legible."""
    side = rect.height() / 2
    stretch = measure(what, 0, int(rect.width() / side), rect.adjusted(0, -MARGIN, 0, MARGIN), side)
    for index in stretch.shown:
        if what.opens[index]:
            right = stretch.lefts[index]
            for lane in LANES:
                ends = (right - CROSSING * stretch.pitch, stretch.y(1 - lane)), (right, stretch.y(lane))
                drawing.line(ends, theme.INK_FAINT, 1.2)
        for lane in LANES:
            space(drawing, stretch.cell(lane, index), what.lanes[lane][index])


def empty(drawing: Drawing, rect: QRectF) -> None:
    drawing.box(rect, theme.faded(theme.LINE, 0.16), theme.faded(theme.LINE, 0.7), 4, 0.8)


def key(drawing: Drawing, rect: QRectF, letter: str) -> None:
    """Draws, on the corner of a piece, the letter that picks it."""
    cap = QRectF(rect.left() + 2, rect.top() + 2, 15, 15)
    drawing.box(cap, theme.INK_SOFT, theme.PLATE, 3.5, 0.8)
    drawing.text(cap, letter, 11, theme.PLATE, CENTRE, bold=True)
