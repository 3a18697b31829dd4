"""The parts of an animation that play on the map: a delivery, and a city that rises or is restocked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy

from PySide6.QtCore import QEasingCurve, QPointF, QRectF

from desktop.game.board.city import GROUND, cube_places, demand_place
from desktop.game.board.items import Height, MapItem
from desktop.game.board.routes import Leg, VehicleItem, cube_item, legs
from desktop.game.board.view import BoardView
from desktop.game.common.pieces import square
from engine import View
from engine.events import Delivery
from engine.pieces import Kind

Beat = tuple[float, Callable[[float], None]]
"""A length in milliseconds at normal speed, and what to do when a share of it, from 0 to 1, has passed."""

_LIFT = 0.45
"""A rising city is shown larger by this share."""
_OVERSHOOT = QEasingCurve(QEasingCurve.Type.OutBack)


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


@contextmanager
def _shown(board: BoardView, *items: MapItem) -> Iterator[None]:
    for item in items:
        board.scene().addItem(item)
    try:
        yield
    finally:
        for item in items:
            board.scene().removeItem(item)


def _slide(item: MapItem, start: QPointF, end: QPointF) -> Callable[[float], None]:
    return lambda share: item.setPos(start + (end - start) * ease(share))


def demand_area(board: BoardView, view: View, delivery: Delivery) -> QRectF:
    """Returns where on the map the space lies that a delivery fills."""
    face = view.face(delivery.destination)
    assert face is not None
    return demand_place(face, delivery.good).translated(board.cities[delivery.destination].pos())


def carry(
    board: BoardView, view: View, delivery: Delivery, vehicle: VehicleItem, set_off: Callable[[Kind], object]
) -> Iterator[Beat]:
    """Lifts a cube from its pile on to a vehicle, drives that to the destination, and drops the cube on its space."""
    assert board.atlas is not None
    way, cube = legs(board.atlas, delivery), cube_item(delivery.good)
    pile = cube_places(view.cubes[delivery.origin] + 1)[-1].center() + board.cities[delivery.origin].pos()
    lengths = [max(1.0, leg.path.length()) for leg in way]
    kinds: list[Kind] = []

    def drive(leg: Leg, share: float) -> None:
        if kinds[-1:] != [leg.kind]:
            kinds.append(leg.kind)
            set_off(leg.kind)
        vehicle.travel(leg, share)
        cube.setPos(vehicle.load)

    def travel(share: float) -> None:
        distance, number = ease(share) * sum(lengths), 0
        while distance > lengths[number] and number + 1 < len(way):
            distance, number = distance - lengths[number], number + 1
        drive(way[number], min(1, distance / lengths[number]))

    def load(share: float) -> None:
        vehicle.setOpacity(share)
        _slide(cube, pile, vehicle.load)(share)

    def unload(share: float) -> None:
        vehicle.setOpacity(1 - share)
        _slide(cube, vehicle.load, demand_area(board, view, delivery).center())(share)

    with _shown(board, vehicle, cube):
        travel(0)
        yield 320, load
        yield min(2000, 400 + 2 * sum(lengths)), travel
        yield 240, unload


def rebuild(board: BoardView, city: int, view: View, after: View, changed: Callable[[], object]) -> Iterator[Beat]:
    """Lifts a city and gives it its new goods. If it rises, a larger town grows out of its ground, in rays of light."""
    item, rises = board.cities[city], after.levels[city] > view.levels[city]
    rays = MapItem(square(0, 0, 230), Height.RAYS, position=item.pos() + QPointF(0, GROUND.top()))
    rays.drawing.art("rays", rays.bounds, opacity=0.85 * rises)
    rays.setCacheMode(rays.CacheMode.ItemCoordinateCache)

    def lift(share: float) -> None:
        item.setScale(1 + _LIFT * ease(share))
        rays.setScale(ease(share))

    def grow(share: float) -> None:
        item.build(_OVERSHOOT.valueForProgress(share))
        rays.setRotation(30 * share)

    board.show_cities({city})
    changed()
    height = item.zValue()
    try:
        with _shown(board, rays):
            item.setZValue(Height.RISING_CITY)
            yield 240, lift
            if rises:
                yield 160, lambda share: item.build(1 - share)
            view.levels, view.cubes, view.supply = copy(after.levels), copy(after.cubes), copy(after.supply)
            view.wanted, view.finished = copy(after.wanted), after.finished
            changed()
            yield (700, grow) if rises else (300, lambda _: None)
            yield 260, lambda share: lift(1 - share)
    finally:
        item.setScale(1)
        item.setZValue(height)
        item.build(1)
