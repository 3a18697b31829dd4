"""Draws what lies on the map for a moment: the tags under cities, and the lights of whatever is pointed at."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from desktop.game.board.city import BODY, CityItem, good_places
from desktop.game.board.items import Height, Layer, MapItem
from desktop.game.common.lights import Lights
from desktop.game.common.pieces import inset
from desktop.game.common.tags import Tag, draw_tag
from desktop.ui import theme
from engine.pieces import members

_HALO = BODY.adjusted(-14, -12, 14, 12)


class CityMarks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.tags: dict[int, Tag] = {}
        self.lights: Lights | None = None
        self._tags, self._lights = Layer(scene), Layer(scene)

    def hang(self, tags: dict[int, Tag], cities: Sequence[CityItem]) -> None:
        self.tags = tags
        self._tags.show(list(tags.items()), lambda: (_tag_item(cities[city], tag) for city, tag in tags.items()))

    def light(self, lights: Lights | None, cities: Sequence[CityItem]) -> None:
        self.lights = lights
        self._lights.show(lights, lambda: _light_items(lights, cities) if lights else ())

    def tagged(self, items: Sequence[QGraphicsItem]) -> list[int]:
        """Returns the cities whose tags are among these items."""
        return [city for city, item in zip(self.tags, self._tags.items, strict=True) if item in items]


def _tag_item(city: CityItem, tag: Tag) -> MapItem:
    item = MapItem(QRectF(), Height.TAG, position=city.pos())
    item.bounds = inset(draw_tag(item.drawing, 0, BODY.bottom() + 1, tag), -2)
    return item


def _light_items(lights: Lights, cities: Sequence[CityItem]) -> Iterator[MapItem]:
    """Yields a halo behind each lit city, or a ring round the good in it. An empire needs neither."""
    for city in (cities[index] for index in members(lights.cities) if lights.seat is None):
        halo = MapItem(inset(_HALO, -2), Height.HALO, position=city.pos())
        if lights.good is None:
            halo.drawing.oval(_HALO, theme.faded(theme.CARD_COLOURS["mission"], 0.9), theme.NOTICED, 3)
        rings = MapItem(inset(BODY, -6), Height.RING, position=city.pos())
        for good, rect in good_places(city.look):
            if good is lights.good:
                rings.drawing.box(inset(rect, -3), None, theme.PLATE, 8, 6)
                rings.drawing.box(inset(rect, -3), None, theme.NOTICED, 8, 3.6)
        yield from (halo, rings)
