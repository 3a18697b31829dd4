"""Draws the marks of the coach, on the map and in the panels alike."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ai.coach.facts import Grade
from desktop.game.common.coaching import CoachCard, Coaching
from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.pieces import bulb, inset
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme

GRADES = {
    Grade.BEST: (theme.SUCCESS, "!"),
    Grade.GOOD: (QColor("#7d8f62"), ""),
    Grade.INACCURACY: (QColor("#a97c0c"), "?!"),
    Grade.MISTAKE: (QColor("#cc5f12"), "?"),
    Grade.BLUNDER: (theme.DANGER, "??"),
}
"""Each grade's colour, and the sign that tells it without colour."""


def grade_badge(drawing: Drawing, rect: QRectF, grade: Grade) -> None:
    colour, sign = GRADES[grade]
    drawing.box(rect, colour, theme.PLATE, rect.height() / 2, 1.2)
    if sign:
        drawing.text(inset(rect, -2), sign, round(rect.height() * 0.7), LIT, CENTRE, bold=True)
    else:
        drawing.art("check", inset(rect, rect.height() * 0.2), LIT)


def goal_badge(drawing: Drawing, rect: QRectF) -> None:
    """Marks a goal."""
    bulb(drawing, rect, "goal", margin=0.14)


def pin(drawing: Drawing, rect: QRectF, text: str, colour: QColor, *, later: bool) -> None:
    """Draws the number that ties a turn of a plan to its route. That of a later turn is hollow."""
    radius = rect.height() / 2
    drawing.box(rect, LIT if later else colour, colour.darker(115) if later else theme.PLATE, radius, radius / 5)
    ink = theme.INK if later else theme.text_on(colour)
    drawing.text(rect, text, round(rect.height() * 0.68), ink, CENTRE, bold=True)


def card_colour(showing: Showing, coaching: Coaching, card: CoachCard) -> QColor:
    return theme.SUCCESS if card.better else showing.names.colours[coaching.view.mover]


def named_spots(showing: Showing) -> list[Spot]:
    """Returns the places in the panels of all that the coach's words name. The map lights the cities itself."""
    named, view = showing.named, showing.view
    held = ((seat, place, city) for seat, cards in enumerate(view.city_cards) for place, city in enumerate(cards))
    return [
        *(Spot("display", slot) for slot, city in enumerate(view.display) if city in named.city_cards),
        *(Spot("city card", (seat, place)) for seat, place, city in held if city in named.city_cards),
        *(Spot("hand", kind) for kind in named.cards),
        *(Spot("track", kind) for kind in named.tracks if all(space.kind != kind for space in named.spaces)),
        *(Spot("space", space) for space in named.spaces),
        *(Spot("mission", place) for place, mission in enumerate(showing.missions) if mission in named.missions),
        *(Spot("offer", view.board.missions[mission].id) for mission in view.offer if mission in named.missions),
        *(Spot("player", seat) for seat in named.seats),
    ]
