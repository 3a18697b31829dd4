"""The answers that the dock offers side by side."""

from PySide6.QtCore import QCoreApplication, QRectF

from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.intents import Pay
from desktop.game.common.pieces import (
    MISSION_PAPER,
    button,
    hint_badge,
    marker,
    mission_card,
    option,
    space,
    square,
)
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.names import hand_name, lane_name, space_name, vehicle_name
from desktop.wording.tips import mission_lines
from engine.actions import ChooseLane, Keep, Step
from engine.pieces import KINDS, LANES, Cards

translate = QCoreApplication.translate
_GAP = 12
_PAYMENTS_WIDTH = 250
_LANE_SPACES = 8


def _columns(area: QRectF, count: int, widest: float) -> list[QRectF]:
    width = min(widest, (area.width() - _GAP * (count - 1)) / count)
    return [QRectF(area.left() + place * (width + _GAP), area.top(), width, area.height()) for place in range(count)]


def _ground(drawing: Drawing, rect: QRectF, lit: bool) -> None:
    if lit:
        option(drawing, rect)
    else:
        drawing.box(rect, theme.PAPER, theme.LINE)


def _payment_width(cards: Cards) -> float:
    return 16 + 32 * sum(count > 0 for count in cards)


def payments(drawing: Drawing, showing: Showing, area: QRectF) -> float:
    """Each way to pay, or as many round the selected one as fit. Returns their right edge."""
    ways = showing.ways(showing.selection.origin, showing.selection.destination)
    chosen = next(place for place, way in enumerate(ways) if way == showing.selection.delivery)
    most = len(ways)
    if sum(_payment_width(way.cards) + 7 for way in ways) > _PAYMENTS_WIDTH + 40:
        most = int(_PAYMENTS_WIDTH // (max(_payment_width(way.cards) for way in ways) + 7))
    x = area.left()
    first = chosen - chosen % most
    for way in ways[first : first + most]:
        rect = QRectF(x, area.top() + 1, _payment_width(way.cards), area.height() - 3)
        selected = way == ways[chosen]
        drawing.box(
            rect, LIT if selected else theme.PAPER, theme.ACCENT if selected else theme.INK_FAINT, 6, 1 + 1.5 * selected
        )
        for place, kind in enumerate(kind for kind in KINDS if way.cards[kind]):
            card = QRectF(rect.left() + 9 + 32 * place, rect.top() + 4, 30, 38)
            drawing.art(f"card-{kind.word}", card)
            drawing.text(card.translated(0, 27), f"× {way.cards[kind]}", 14, theme.INK, CENTRE, bold=True)
        if selected:
            tick = square(rect.right() - 2, rect.top() + 3, 15)
            drawing.box(tick, theme.ACCENT, LIT, 7.5)
            drawing.art("check", tick.adjusted(2.5, 2.5, -2.5, -2.5), LIT)
        name = translate("Answers", "Pay: {cards}").format(cards=hand_name(way.cards))
        drawing.part(Spot("payment", way.cards), rect, [name], Pay(way), lit=len(ways) > 1)
        x = rect.right() + 7
    if most < len(ways):
        more = Pay(ways[first + most] if first + most < len(ways) else ways[0])
        tip = [translate("Answers", "More ways to pay")]
        button(drawing, Spot("more"), QRectF(x, area.top() + 12, 24, 38), "", more, tip=tip, icon="next", lit=True)
        x += 31
    drawing.part(Spot("payments"), QRectF(area.left(), area.top(), x - 7 - area.left(), area.height()))
    return x - 7


def missions(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    view, names = showing.view, showing.names
    marks = showing.seals
    for mission, rect in zip(view.offer, _columns(area, len(view.offer), 430), strict=True):
        keep = Keep(view.board.missions[mission].id)
        lit = keep in showing.options
        _ground(drawing, rect, lit)
        drawing.box(rect.adjusted(1, 1, -1, -1), MISSION_PAPER, radius=4)
        mission_card(drawing, rect, view, names, view.mover, mission, marks[mission])
        hint_badge(drawing, showing, keep, rect.translated(6, -8))
        drawing.part(Spot("offer", keep.mission), rect, mission_lines(view, view.mover, mission, names), keep, lit=lit)


def lanes(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    view = showing.view
    track, start = view.tracks[view.moving], view.markers[view.mover][view.moving]
    length = track.section.count(track.section[start])
    for lane, rect in zip(LANES, _columns(area, 2, 330), strict=True):
        choice = ChooseLane(lane)
        lit = choice in showing.options
        _ground(drawing, rect, lit)
        drawing.text(QRectF(rect.left() + 10, rect.top() + 2, rect.width() - 20, 20), lane_name(lane), 15, bold=True)
        spaces = track.lanes[lane][start : start + length]
        pitch = min(39, (rect.width() - 34) / min(length, _LANE_SPACES))
        for place, what in enumerate(spaces[:_LANE_SPACES]):
            cell = QRectF(rect.left() + 10 + pitch * place, rect.top() + 24, pitch - 4, 33)
            space(drawing, cell, what)
            if place < view.steps_due[view.moving]:
                drawing.box(cell, None, theme.INK, 4, 2)
        if length > _LANE_SPACES:
            drawing.text(QRectF(rect.right() - 26, rect.top() + 24, 22, 33), "…", 18, bold=True)
        hint_badge(drawing, showing, choice, rect)
        lines = [lane_name(lane), ", ".join(map(space_name, spaces[: 2 * _LANE_SPACES]))]
        lines.append(translate("Answers", "You stay in this lane until the next crossing."))
        drawing.part(Spot("answer", choice), rect, lines, choice, lit=lit)


def steps(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    view = showing.view
    for kind, rect in zip(KINDS, _columns(area, 3, 240), strict=True):
        step = Step(kind)
        lit = step in showing.options
        _ground(drawing, rect, lit)
        track, index = view.tracks[kind], view.markers[view.mover][kind]
        ahead = []
        if index < track.length:
            open_lanes = LANES if track.opens[index] else [view.lane_at(view.mover, kind, index)]
            ahead = [track.lanes[lane][index] for lane in open_lanes]
        gives = " / ".join(map(space_name, ahead)) or translate("Answers", "at the end of its track")
        if ahead[1:] == ahead[:1] != []:
            gives = translate("Answers", "{reward} (both lanes)").format(reward=space_name(ahead[0]))
        marker(drawing, QRectF(rect.left() + 8, rect.top() + 5, 52, 27), showing.names, view.mover, kind)
        drawing.text(
            QRectF(rect.left() + 66, rect.top() + 5, rect.width() - 112, 27), vehicle_name(kind), 17, bold=True
        )
        drawing.text(QRectF(rect.left() + 9, rect.top() + 33, rect.width() - 54, 28), gives, 14, wrap=True)
        side = 34 if len(ahead) == 1 else 26
        for place, what in enumerate(ahead):
            y = rect.center().y() + (place - (len(ahead) - 1) / 2) * (side + 2)
            space(drawing, square(rect.right() - 24, y, side), what)
        hint_badge(drawing, showing, step, rect.translated(4, -4))
        drawing.part(Spot("answer", step), rect, [vehicle_name(kind), gives], step, lit=lit)
