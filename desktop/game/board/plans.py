"""The coach's plans on the map: a route for each turn, with its number under the city where it ends."""

from collections import defaultdict
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from desktop.atlas import Atlas
from desktop.game.board.city import BODY
from desktop.game.board.routes import ArrowsItem, RouteItem, legs
from desktop.game.common.coach_marks import card_colour, pin
from desktop.game.common.coaching import PLANNED_TURNS
from desktop.game.common.drawing import Sheet, text_width
from desktop.game.common.showing import Showing
from engine.events import Delivery

_PIN = 25


@dataclass(frozen=True)
class Stage:
    """One turn of a plan that has a place on the map."""

    city: int
    delivery: Delivery | None
    label: str
    colour: QColor
    later: bool


def stages(showing: Showing) -> list[Stage]:
    """The plan of the card that is shown; and, where two moves are compared, the other move."""
    counsel = showing.counsel
    if counsel is None or counsel.card is None:
        return []
    found = []
    for card in sorted(counsel.cards, key=lambda card: card is counsel.card):
        most = PLANNED_TURNS if card is counsel.card else 1 if card.grade else 0
        for number, turn in enumerate(card.hint.turns[:most]):
            city = turn.delivery.destination if turn.delivery else turn.restocked
            if city is None and not number:
                city = counsel.view.board.city_index.get(getattr(card.hint.actions[0], "city", ""))
            label = card.label if card.grade and not number else str(number + 1)
            if city is not None:
                found.append(Stage(city, turn.delivery, label, card_colour(showing, counsel, card), number > 0))
    return found


def plan_items(atlas: Atlas, plan: list[Stage]) -> list[QGraphicsItem]:
    items: list[QGraphicsItem] = []
    by_city = defaultdict(list)
    for stage in plan:
        by_city[stage.city].append(stage)
        if stage.delivery is not None:
            way = legs(atlas, stage.delivery)
            items += [RouteItem(way, stage.colour, stage.later), ArrowsItem(way, stage.colour, stage.later, atlas)]
    for city, here in by_city.items():
        items.append(_Pins(here))
        items[-1].setPos(atlas.positions[city])
    return items


class _Pins(QGraphicsItem):
    def __init__(self, here: list[Stage]) -> None:
        super().__init__()
        self._sheet = Sheet()
        widths = [max(_PIN, text_width(stage.label, 17, True) + 16) for stage in here]
        x = -sum(widths) / 2
        self._bounds = QRectF(x, BODY.bottom() - 3, sum(widths), _PIN).adjusted(-3, -3, 3, 3)
        for stage, width in zip(here, widths, strict=True):
            pin(self._sheet, QRectF(x, BODY.bottom() - 3, width, _PIN), stage.label, stage.colour, later=stage.later)
            x += width
        self.setZValue(6)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._sheet.paint(painter)
