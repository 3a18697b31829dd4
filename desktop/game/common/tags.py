"""Draws the small labels that hang under cities, which say what a delivery there costs and brings."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from desktop.game.common.drawing import CENTRE, LIT, Drawing, text_width
from desktop.game.common.pieces import counters, counters_width, square
from desktop.game.common.showing import Showing
from desktop.ui import theme
from engine.events import Delivery
from engine.pieces import Cards, Good

HEIGHT = 22
INWARD = QColor("#9a4a12")
OUTWARD = theme.ACCENT
_CARD = 16
_STAR = 13
_BADGE = 20


@dataclass(frozen=True)
class Tag:
    cards: Cards
    stars: int = 0
    points: tuple[int, int] = (0, 0)
    """The least and the most points that the delivery brings."""
    good: Good | None = None
    """The good that would be carried, in an answer about another city."""
    inward: bool = False
    """Whether it would go to the city that is asked about."""
    in_hand: bool = True


def city_tags(showing: Showing) -> dict[int, Tag]:
    tags = {}
    if showing.asked is not None:
        for one in showing.mapped_connections:
            city = one.origin if showing.inward else one.destination
            tags[city] = Tag(one.cards, good=one.good, inward=showing.inward, in_hand=one.in_hand)
    elif showing.advised is None:
        for city, forecast in showing.offers.items():
            delivery, points = forecast.outcome.events[0], forecast.outcome.points[forecast.outcome.seat].total
            assert isinstance(delivery, Delivery)
            least, most = forecast.further
            tags[city] = Tag(delivery.cards, delivery.bonus_steps, (points + least, points + most))
    return tags


def draw_tag(drawing: Drawing, centre: float, top: float, tag: Tag) -> QRectF:
    least, most = tag.points
    points = f"{least}–{most}" if least < most else f"{most:+}" if most else ""
    lead = 0 if tag.good is None else _BADGE + 19
    stars = _STAR * tag.stars + 3 * bool(tag.stars)
    width = lead + counters_width(tag.cards, _CARD) + stars + (text_width(points, 16, True) + 5) * bool(points) + 7
    rect = QRectF(centre - width / 2, top, width, HEIGHT)
    fill = theme.NIGHT if tag.good is None else LIT
    drawing.box(rect.translated(0.5, 1.2), theme.faded(theme.INK, 0.3), radius=5)
    drawing.box(rect, fill, theme.PLATE if tag.good is None else INWARD if tag.inward else OUTWARD, 5, 1.2)
    x, y = rect.left() + 3.5, rect.center().y()
    if tag.good is not None:
        direction_badge(drawing, QRectF(rect.left(), top, _BADGE, HEIGHT), inward=tag.inward)
        drawing.art(tag.good.word, square(x + _BADGE + 7.5, y, 17))
    counters(drawing, x + lead, y, _CARD, tag.cards)
    x += lead + counters_width(tag.cards, _CARD)
    for star in range(tag.stars):
        drawing.art("star", square(x + 3 + _STAR * (star + 0.5), y, 15))
    if points:
        drawing.text(QRectF(x + stars, top, rect.right() - x - stars - 1, HEIGHT), points, 16, LIT, CENTRE, bold=True)
    if not tag.in_hand:
        drawing.box(rect.adjusted(lead + 2, 1.5, -1.5, -1.5), theme.faded(LIT, 0.58), radius=3)
    return rect


def direction_badge(drawing: Drawing, rect: QRectF, *, inward: bool) -> None:
    """Marks a city that could send to the one asked about, or one that could receive from it."""
    drawing.box(rect, INWARD if inward else OUTWARD, radius=5)
    drawing.art("send" if inward else "receive", square(rect.center().x(), rect.center().y(), 16), LIT)
