"""Draws plans on the map, whoever made them: a route for each turn, with its number under the city where it ends."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from desktop.game.board.city import BODY
from desktop.game.board.items import Height, MapItem
from desktop.game.board.routes import route_items
from desktop.game.common.coach_marks import card_colour, pin
from desktop.game.common.drawing import text_width
from desktop.game.common.pieces import inset
from desktop.game.common.showing import Mode, Showing
from desktop.ui import theme
from desktop.ui.atlas import Atlas
from engine.events import Delivery
from engine.lookahead.plan import Plan

_PIN = 25
_PIN_TOP = BODY.bottom() + 2
"""A pin begins just under the city's name."""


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


def own_steps(plan: Plan, colour: QColor) -> list[PlanStep]:
    """Returns the steps of a person's plan. From a spoilt turn on, they are grey."""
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


def plan_steps(showing: Showing) -> list[PlanStep]:
    """Returns a line as far as it has been shown, the way to a goal, the coach's moves, or the person's own plan."""
    if (step := showing.step) is not None:
        told = step.shown.captions[: step.number + (showing.mode is not Mode.ANIMATING)]
        turns = (step.shown.line.turns[place] for place in dict.fromkeys(caption.turn for caption in told))
        made = [(turn.delivery, turn is not step.turn) for turn in turns if turn.delivery]
        return [
            PlanStep(one.destination, one, str(number), showing.names.colours[one.seat], past)
            for number, (one, past) in enumerate(made, 1)
        ]
    if showing.inquiry is not None:
        steps = own_steps(Plan(tuple(turn.intended for turn in showing.inquiry.turns)), showing.colour)
        return [replace(step, later=step.label != "1", opacity=1) for step in steps]
    coaching = showing.coaching
    if coaching is None or coaching.card is None:
        return own_steps(showing.plan, showing.names.colours[showing.hand_seat])
    found = []
    for card in sorted(coaching.cards, key=lambda card: card is coaching.card):
        delivery, named = card.hint.delivery, getattr(card.hint.actions[0], "city", "")
        city = delivery.destination if delivery else coaching.view.board.city_index.get(named)
        if city is not None:
            label = card.label if coaching.cards[1:] else ""
            found.append(
                PlanStep(city, delivery, label, card_colour(showing, coaching, card), card is not coaching.card)
            )
    return found


def plan_items(atlas: Atlas, plan: list[PlanStep], *, tagged: bool) -> Iterator[MapItem]:
    """Yields a plan's routes and pins. While the cities are `tagged`, the pins move up out of the tags' way."""
    by_city = defaultdict(list)
    for step in plan:
        if step.label:
            by_city[step.city].append(step)
        for item in route_items(atlas, step.delivery, step.colour, faint=step.later) if step.delivery else ():
            item.setOpacity(step.opacity)
            yield item
    for city, here in by_city.items():
        yield _pins(here, atlas.positions[city] + QPointF(-22, BODY.top() - _PIN_TOP - _PIN) * tagged)


def _pins(here: list[PlanStep], position: QPointF) -> MapItem:
    widths = [max(_PIN, text_width(step.label, 17, True) + 16) for step in here]
    x = -sum(widths) / 2
    item = MapItem(inset(QRectF(x, _PIN_TOP, sum(widths), _PIN), -3), Height.PIN, position=position)
    for step, width in zip(here, widths, strict=True):
        rect = QRectF(x, _PIN_TOP, width, _PIN)
        pin(item.drawing, rect, step.label, theme.DANGER if step.spoilt else step.colour, later=step.later)
        if step.spoilt:
            item.drawing.line([(x + 4, rect.bottom() - 4), (x + width - 4, rect.top() + 4)], theme.DANGER, 2.5)
        x += width
    return item
