"""Lets a cube be dragged from one city to another."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from desktop.game.board.items import Layer
from desktop.game.board.routes import cube_item
from desktop.game.common.intents import DragCube
from desktop.game.common.showing import Showing
from engine.pieces import Good


class CubeDrag:
    def __init__(self, scene: QGraphicsScene, report: Callable[[DragCube], object]) -> None:
        self._cube, self._report = Layer(scene), report
        self._held: tuple[int, Good] | None = None
        """The city on which the button went down, and its good, if that can be sent."""

    def press(self, showing: Showing | None, city: int | None) -> None:
        self.drop(None)
        if showing is not None and city is not None and _sends(showing, city):
            self._held = city, Good(showing.view.supply[city])

    def move(self, to: QPointF) -> bool:
        """Moves the cube to a place on the map. Returns whether one is held."""
        if self._held is None:
            return False
        origin, good = self._held
        if not self._cube.items:
            self._report(DragCube(origin))
            self._cube.show(good, lambda: [cube_item(good)])
        self._cube.items[0].setPos(to)
        return True

    def drop(self, city: int | None) -> None:
        """Lets go of the cube, over a city or over none."""
        held, carried, self._held = self._held, bool(self._cube.items), None
        self._cube.show(None, list)
        if held is not None and carried and city not in (None, held[0]):
            self._report(DragCube(held[0], city))

    def check(self, showing: Showing) -> None:
        """Lets go of a cube whose city is no longer the selected origin, as after Esc."""
        if self._held is not None and self._cube.items and showing.selection.origin != self._held[0]:
            self.drop(None)


def _sends(showing: Showing, city: int) -> bool:
    return any(delivery.origin == showing.view.board.cities[city] for delivery in showing.deliveries)
