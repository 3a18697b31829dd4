"""Draws the things that several panels show."""

from collections.abc import Sequence
from enum import Enum
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from desktop.game.common.drawing import CENTRE, LIT, RIGHT, Drawing, text_height, text_width
from desktop.game.common.intents import Command, Intent, Scroll
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.art import VEHICLES
from desktop.wording.names import Names
from desktop.wording.rivals import portrait_of
from engine import Action, View
from engine.pieces import KINDS, Kind, Reward, Space, Triple

MISSION_PAPER = QColor("#eee3f2")
MISSION_INK = QColor("#5a3470")
_EMPTY_SPACE = QColor("#e9ddbf")
_TABLE_CELLS = 9
_COUNTER_SHAPE = 1.85
_SMALLEST_PARAGRAPH = 11
_WIDE_CELL = 30  # For three digits.


class Style(Enum):
    """A button's fill, edge and ink."""

    PLAIN = ("#f6edd6", "#8d7c5c", "#2e2419")
    PRIMARY = ("#246272", "#12353e", "#fbf4e2")
    BRASS = ("#edc155", "#8a6414", "#2e2419")
    BAR = ("#463a2c", "#66553d", "#fbf4e2")


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def square(x: float, y: float, side: float) -> QRectF:
    """Returns a square round a centre."""
    return QRectF(x - side / 2, y - side / 2, side, side)


def button_width(label: str, size: int = 15, icon: bool = True) -> float:
    return text_width(label, size, True) + 24 + (size + 7) * icon


def button(
    drawing: Drawing,
    spot: Spot | Command,
    rect: QRectF,
    label: str,
    intent: Intent | None,
    *,
    tip: Sequence[str] = (),
    icon: str = "",
    style: Style = Style.PLAIN,
    size: int = 15,
    lit: bool = False,
) -> None:
    """Draws a button, which is disabled if it has no intent. Without a label, the tip's first line names it."""
    fill, edge, ink = (theme.faded(QColor(colour), 0.4 if intent is None else 1) for colour in style.value)
    if lit:
        drawing.glow(rect, reach=4)
    drawing.box(rect, fill, edge, shaded=True)
    side = size + 2 if icon else 0
    gap = 5 if icon and label else 0
    width = min(text_width(label, size, True) + 1, rect.width() - side - gap - 10) if label else 0
    left = rect.center().x() - (side + gap + width) / 2
    if icon:
        drawing.art(icon, square(left + side / 2, rect.center().y(), side), QColor(ink.rgb()), ink.alphaF())
    if label:
        drawing.text(QRectF(left + side + gap, rect.top(), width, rect.height()), label, size, ink, CENTRE, bold=True)
    spot = spot if isinstance(spot, Spot) else Spot("command", spot)
    drawing.part(spot, rect, [line for line in (label, *tip) if line], intent, lit=lit, stop=intent is not None)


def close_button(drawing: Drawing, rect: QRectF, command: Command, tip: str, size: int = 11) -> None:
    button(drawing, command, rect, "", command, tip=[tip], icon="close", size=size)


def arrow_button(drawing: Drawing, spot: Spot, rect: QRectF, by: int, tip: str, *, enabled: bool, size: int) -> None:
    """Draws a button that pages its panel on by so much, or back."""
    icon = "next" if by > 0 else "back"
    button(drawing, spot, rect, "", Scroll(by) if enabled else None, tip=[tip], icon=icon, size=size)


def heading_button(drawing: Drawing, title: QRectF, command: Command, label: str, tip: str, icon: str) -> None:
    """Draws a small button with a label, a tip and an icon at the end of a `title`, which it narrows."""
    spot = Spot("reveal") if command is Command.MISSIONS else command
    rect = QRectF(title.right() - button_width(label, 12), title.top(), button_width(label, 12), title.height())
    button(drawing, spot, rect, label, command, tip=[tip], icon=icon, size=12)
    title.setRight(rect.left() - 6)


def option(drawing: Drawing, rect: QRectF, fill: QColor = LIT, radius: float = 5) -> None:
    """Draws the ground of something that answers the question."""
    drawing.glow(rect, radius, 4)
    drawing.box(rect, fill, theme.INK, radius, 1.5)


def hint_badge(drawing: Drawing, showing: Showing, action: Action, rect: QRectF) -> None:
    """Marks an option if it is the one that the hint advises."""
    if action == showing.hint:
        bulb(drawing, square(rect.right() - 6, rect.top() + 6, 20))


def bulb(drawing: Drawing, rect: QRectF, icon: str = "hint", margin: float = 0.16) -> None:
    drawing.box(rect, theme.ACCENT, theme.PLATE, rect.width() / 2, 1.5)
    drawing.art(icon, inset(rect, rect.width() * margin), QColor("#ffe27a"))


def heading(drawing: Drawing, rect: QRectF, text: str, aside: str = "") -> None:
    """Draws a section's title, a rule, and a remark at its end."""
    used = drawing.text(rect, text, 14, bold=True) + 8
    room = rect.adjusted(used, 0, 0, 0)
    if aside:
        room.setRight(room.right() - drawing.text(room, aside, 13, theme.INK_SOFT, RIGHT, italic=True) - 8)
    if room.width() > 4:
        drawing.line([(room.left(), rect.center().y() + 1), (room.right(), rect.center().y() + 1)], theme.LINE)


def post(drawing: Drawing, rect: QRectF, names: Names, seat: int) -> None:
    drawing.post(rect, names.colours[seat], names.letters[seat])


def marker(drawing: Drawing, rect: QRectF, names: Names, seat: int, kind: Kind) -> None:
    """Draws a player's lorry, train or ship, with its owner's letter behind it."""
    colour, side = names.colours[seat], rect.height() * 0.78
    drawing.art(VEHICLES[kind.word], rect.adjusted(side * 0.8, 0, 0, 0), colour)
    disc(drawing, square(rect.left() + side / 2, rect.center().y() + 0.5, side), names, seat)


def disc(drawing: Drawing, rect: QRectF, names: Names, seat: int) -> None:
    colour, side = names.colours[seat], rect.width()
    drawing.box(rect, colour, theme.INK, side / 2, 0.7)
    drawing.text(inset(rect, -2), names.letters[seat], round(side * 0.78), theme.text_on(colour), CENTRE, bold=True)


def space(drawing: Drawing, rect: QRectF, what: Space) -> None:
    side = min(rect.width(), rect.height())

    def ground(colour: QColor, fill: QColor | None = None) -> None:
        drawing.box(rect, fill or colour, colour.darker(128), side * 0.14, 0.6)

    match what.gives:
        case Reward.POINTS:
            ground(LIT if what.points else _EMPTY_SPACE)
            if what.points:
                size = round(side * (0.85, 0.68, 0.5)[len(str(what.points)) - 1])
                drawing.text(rect, str(what.points), size, theme.INK, CENTRE, bold=True)
        case Reward.CARD:
            assert what.card is not None
            ground(theme.CARD_COLOURS[what.card.word])
            drawing.art(VEHICLES[what.card.word], inset(rect, side * 0.05))
        case Reward.CITY:
            ground(theme.CARD_COLOURS["city"], theme.ACCENT)
            drawing.art("city", inset(rect, side * 0.1))
        case Reward.MISSION:
            ground(theme.CARD_COLOURS["mission"])
            drawing.art("mission", inset(rect, side * 0.05))
        case _:
            assert_never(what.gives)


def counter(drawing: Drawing, rect: QRectF, kind: Kind, count: int) -> None:
    """Draws how many cards of a kind there are."""
    colour, opacity = theme.CARD_COLOURS[kind.word], 1 if count else 0.4
    drawing.box(rect, theme.faded(colour, opacity), theme.faded(colour.darker(135), opacity), 3, 0.7)
    split = rect.width() * 0.58
    drawing.art(VEHICLES[kind.word], QRectF(rect.left() + 2, rect.top(), split - 2, rect.height()), opacity=opacity)
    ink = theme.INK if count else theme.INK_SOFT
    drawing.text(rect.adjusted(split, 0, -1, 0), str(count), round(rect.height() * 0.82), ink, CENTRE, bold=True)


def counters_width(cards: Triple, height: float) -> float:
    return sum(count > 0 for count in cards) * (height * _COUNTER_SHAPE + 1) - 1


def counters(drawing: Drawing, left: float, middle: float, height: float, cards: Triple) -> None:
    """Draws a row of counters for the kinds that a payment has."""
    for place, kind in enumerate(kind for kind in KINDS if cards[kind]):
        width = height * _COUNTER_SHAPE
        counter(drawing, QRectF(left + place * (width + 1), middle - height / 2, width, height), kind, cards[kind])


def paragraphs(drawing: Drawing, rect: QRectF, texts: Sequence[tuple[str, QColor, bool]], largest: int = 16) -> None:
    """Draws texts with their ink and boldness, one under another, as large as lets them all fit."""
    texts = [one for one in texts if one[0]]
    for size in range(largest, _SMALLEST_PARAGRAPH - 1, -1):
        heights = [text_height(text, rect.width(), size, bold) for text, _, bold in texts]
        if sum(heights) <= rect.height():
            break
    squeeze = min(1, rect.height() / max(1, sum(heights)))
    gap = min(3, (rect.height() - squeeze * sum(heights)) / max(1, len(texts)))
    top = rect.center().y() - (squeeze * sum(heights) + gap * (len(texts) - 1)) / 2
    for (text, ink, bold), height in zip(texts, heights, strict=True):
        drawing.text(QRectF(rect.left(), top, rect.width(), height * squeeze), text, size, ink, bold=bold, wrap=True)
        top += height * squeeze + gap


def mission_card(drawing: Drawing, rect: QRectF, view: View, names: Names, seat: int, mission: int, mark: str) -> None:
    """Draws the face of a mission: its name, what it counts, and its table with the present count marked."""
    table = view.board.missions[mission].points
    now = min(view.mission_count(seat, mission), len(table) - 1)
    room, wide = rect.width() * 0.5, max(table) >= 100 or len(table) > 99
    cells = max(1, min(_TABLE_CELLS, int(room / _WIDE_CELL))) if wide else _TABLE_CELLS
    first = max(0, min(now - cells // 2, len(table) - cells))
    shown = range(first, min(len(table), first + cells))
    pitch = min(_WIDE_CELL if wide else 21, room / len(shown))
    left = rect.right() - 5 - pitch * len(shown)
    for place, count in enumerate(shown):
        cell = QRectF(left + place * pitch, rect.top() + 3, pitch - 1.5, 26)
        reached = count == now
        drawing.box(cell, MISSION_INK if reached else LIT, theme.faded(MISSION_INK, 0.35), 3, 0.7)
        label = f"{count}+" if count == len(table) - 1 else str(count)
        ink = LIT if reached else theme.INK
        drawing.text(cell.adjusted(0, 1, 0, -15), label, 10, LIT if reached else MISSION_INK, CENTRE)
        drawing.text(cell.adjusted(0.5, 11, -0.5, 0), str(table[count]), 14, ink, CENTRE, bold=True)
    if mark:
        seal(drawing, square(rect.left() + 16, rect.top() + 16, 19), mark)
    else:
        drawing.art("mission", square(rect.left() + 16, rect.top() + 16, 19))
    title = QRectF(rect.left() + 30, rect.top() + 2, left - rect.left() - 33, 28)
    drawing.text(title, names.mission(mission), 16, bold=True, wrap=True)
    drawing.text(rect.adjusted(8, 29, -6, -1), names.goal(mission), 13, wrap=True)


def seal(drawing: Drawing, rect: QRectF, mark: str) -> None:
    """Draws the wax seal that ties a mission to its cities on the map."""
    drawing.art("points", rect)
    drawing.box(inset(rect, rect.width() * 0.1), MISSION_INK, None, rect.width() / 2)
    drawing.text(rect, mark, round(rect.height() * 0.64), LIT, CENTRE, bold=True)


def figure(drawing: Drawing, rect: QRectF, names: Names, seat: int) -> None:
    """Draws a player's post. A rival's portrait takes its place, a little larger, with the post at its foot."""
    if (style := names.styles[seat]) is None:
        post(drawing, rect, names, seat)
        return
    side = rect.height()
    drawing.art(portrait_of(style), rect.adjusted(-0.16 * side, -0.16 * side, 0.1 * side, 0.16 * side))
    post(drawing, QRectF(rect.right() - 0.3 * side, rect.bottom() - 0.42 * side, 0.5 * side, 0.58 * side), names, seat)
