"""Plans on the map, whoever made them: a route for each turn, with its number under the city where it ends.

Anything that can be put as `PlanStep`s can be drawn by `plan_items`.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from desktop.game.board.city import BODY
from desktop.game.board.routes import ArrowsItem, RouteItem, legs
from desktop.game.common.coach_marks import card_colour, pin
from desktop.game.common.coaching import PLANNED_TURNS
from desktop.game.common.drawing import Drawing, text_width
from desktop.game.common.inquiry import Inquiry
from desktop.game.common.showing import Showing
from desktop.ui import theme
from desktop.ui.atlas import Atlas
from desktop.ui.overrides import qt_override
from engine.events import Delivery
from engine.lookahead.plan import Plan

_PIN = 25


@dataclass(frozen=True)
class PlanStep:
    """One turn of a plan that has a place on the map."""

    city: int
    delivery: Delivery | None
    label: str
    colour: QColor
    later: bool
    """Whether it is drawn faint, with a hollow pin."""
    spoilt: bool = False
    opacity: float = 1
    """Of its route."""


def own_steps(plan: Plan, colour: QColor) -> list[PlanStep]:
    """From a spoilt turn on, the arrows are grey."""
    found = []
    for number, turn in enumerate(plan.turns):
        delivery = turn.opening if isinstance(turn.opening, Delivery) else None
        city = turn.opening.destination if isinstance(turn.opening, Delivery) else turn.opening.restocked
        holds = plan.spoilt is None or number < plan.spoilt.turn
        if city is not None:
            spoilt = plan.spoilt is not None and number == plan.spoilt.turn
            ink = colour if holds else theme.INK_FAINT
            found.append(PlanStep(city, delivery, str(number + 1), ink, later=True, spoilt=spoilt, opacity=0.62))
    return found


def goal_steps(inquiry: Inquiry, colour: QColor) -> list[PlanStep]:
    """As the coach's, the first turn is bold."""
    steps = own_steps(Plan(tuple(turn.intended for turn in inquiry.turns)), colour)
    return [replace(step, later=step.label != "1", opacity=1) for step in steps]


def plan_steps(showing: Showing) -> list[PlanStep]:
    """The planner's; or that of the coach's card, with any move that it is compared to; or the person's own."""
    if showing.inquiry is not None:
        return goal_steps(showing.inquiry, showing.colour)
    coaching = showing.coaching
    if coaching is None or coaching.card is None:
        return own_steps(showing.plan, showing.names.colours[showing.hand_seat])
    found = []
    for card in sorted(coaching.cards, key=lambda card: card is coaching.card):
        most = PLANNED_TURNS if card is coaching.card else 1 if card.grade else 0
        for number, turn in enumerate(card.hint.turns[:most]):
            city = turn.delivery.destination if turn.delivery else turn.restocked
            if city is None and not number:
                city = coaching.view.board.city_index.get(getattr(card.hint.actions[0], "city", ""))
            label = card.label if card.grade and not number else str(number + 1)
            if city is not None:
                found.append(PlanStep(city, turn.delivery, label, card_colour(showing, coaching, card), number > 0))
    return found


def plan_items(atlas: Atlas, plan: list[PlanStep], *, tagged: bool = False) -> list[QGraphicsItem]:
    """While the cities are `tagged`, the pins move up out of the tags' way."""
    items: list[QGraphicsItem] = []
    by_city = defaultdict(list)
    for step in plan:
        by_city[step.city].append(step)
        if step.delivery is not None:
            way = legs(atlas, step.delivery)
            items += [RouteItem(way, step.colour, step.later), ArrowsItem(way, step.colour, step.later, atlas)]
            for item in items[-2:]:
                item.setOpacity(step.opacity)
    for city, here in by_city.items():
        items.append(_Pins(here))
        items[-1].setPos(atlas.positions[city] + QPointF(-22, -BODY.height() - _PIN + 4) * tagged)
    return items


class _Pins(QGraphicsItem):
    def __init__(self, here: list[PlanStep]) -> None:
        super().__init__()
        self._drawing = Drawing()
        widths = [max(_PIN, text_width(step.label, 17, True) + 16) for step in here]
        x = -sum(widths) / 2
        self._bounds = QRectF(x, BODY.bottom() - 3, sum(widths), _PIN).adjusted(-3, -3, 3, 3)
        for step, width in zip(here, widths, strict=True):
            rect = QRectF(x, BODY.bottom() - 3, width, _PIN)
            pin(self._drawing, rect, step.label, theme.DANGER if step.spoilt else step.colour, later=step.later)
            if step.spoilt:
                self._drawing.line([(x + 4, rect.bottom() - 4), (x + width - 4, rect.top() + 4)], theme.DANGER, 2.5)
            x += width
        self.setZValue(6)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    @qt_override
    def boundingRect(self) -> QRectF:
        return self._bounds

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._drawing.paint(painter)
