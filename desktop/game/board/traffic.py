"""Draws what lies between the cities: links, empires, the routes of the moment, and the others' last turns."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from desktop.game.board.empires import Empires
from desktop.game.board.items import Layer, MapItem
from desktop.game.board.receipts import receipt_items
from desktop.game.board.routes import Links, LinksOf, arrow_item, route_items
from desktop.game.common.showing import Mode, Showing
from desktop.ui.atlas import Atlas
from engine.events import Delivery


class Traffic:
    def __init__(self, scene: QGraphicsScene, atlas: Atlas) -> None:
        self._scene, self._atlas = scene, atlas
        self._links = Links(atlas, atlas.board)
        self.empires = Empires(atlas)
        self._routes, self.receipts, self.near_links = (Layer(scene) for _ in range(3))
        self.bold_route: Delivery | None = None

    def clear(self) -> None:
        for layer in (self._routes, self.receipts, self.near_links):
            layer.show(None, list)

    def paint_background(self, painter: QPainter, exposed: QRectF) -> None:
        self.empires.paint(painter, exposed)
        self._links.paint(painter, exposed)

    def show(self, showing: Showing, pointed: int | None, forward: int | None, *, lines: bool) -> None:
        """Draws a position, with the city and the seat that are pointed at. `lines` is the setting."""
        if changed := self.empires.show(showing, wanted=lines, forward=forward):
            for view in self._scene.views():
                view.invalidateScene(changed, QGraphicsScene.SceneLayer.BackgroundLayer)
        ways = showing.ways(showing.selection.origin, pointed)
        planned = showing.preview or (showing.view.preview(ways[0]) if ways else None)
        advising = showing.advised is not None or showing.asked is not None or showing.inquiry is not None
        choosing = advising or showing.selection.origin is not None
        past = [] if choosing else [one for one in showing.trails if forward in (None, one.seat)]
        routes = [planned] if planned and not advising else past
        faint = not choosing and showing.mode is not Mode.ANIMATING
        self.bold_route = routes[0] if routes and not faint else None
        lined = [one for one in routes if faint and self.empires.way(one)]
        self._routes.show((routes, faint, lined), lambda: self._route_items(showing, routes, faint=faint))
        city = pointed if faint else None
        self.near_links.show(city, lambda: [] if city is None else [LinksOf(self._atlas, city)])
        others = [one for one in past if one.seat != showing.hand_seat or one.seat not in showing.people]
        paid = others[:1] + [one for one in others[1:] if pointed in (one.origin, one.destination)]
        shown = paid, () if choosing or forward is not None else showing.losses, showing.names, showing.hand_seat
        self.receipts.show(shown, lambda: receipt_items(self._atlas.positions, *shown))

    def _route_items(self, showing: Showing, routes: list[Delivery], *, faint: bool) -> Iterator[MapItem]:
        """Yields routes. A past one that has left a line needs only its arrowheads."""
        for delivery in routes:
            colour = showing.names.colours[delivery.seat]
            if faint and (way := self.empires.way(delivery)):
                yield arrow_item(self._atlas, way, colour)
            else:
                yield from route_items(self._atlas, delivery, colour, faint=faint)
