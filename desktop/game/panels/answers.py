"""Draws the dock's contents: the answers on offer, the forecast of a move, and the answer about a city."""

import math
from itertools import accumulate

from PySide6.QtCore import QRectF

from desktop.game.common import pieces
from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.intents import AskCity, Command, Pay
from desktop.game.common.lights import mission_lights
from desktop.game.common.pieces import counters, counters_width, hint_badge, inset, paragraphs, space, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.common.tags import INWARD, OUTWARD, direction_badge
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.names import hand_name, lane_name, space_name, vehicle_name
from desktop.wording.outcomes import forecast_sentences, warning_sentence
from desktop.wording.tips import mission_lines
from engine.actions import ChooseLane, Deliver, Keep, Step
from engine.pieces import KINDS, LANES

tr = translator("Answers")
_GAP = 12
_LANE_SPACES = 8
_ROOM_FOR_A_NAME = 175


def _columns(area: QRectF, count: int, widest: float) -> list[QRectF]:
    width = min(widest, (area.width() - _GAP * (count - 1)) / count)
    return [QRectF(area.left() + place * (width + _GAP), area.top(), width, area.height()) for place in range(count)]


def _ground(drawing: Drawing, rect: QRectF, lit: bool) -> None:
    if lit:
        pieces.option(drawing, rect)
    else:
        drawing.box(rect, theme.PAPER, theme.LINE)


def payments(drawing: Drawing, showing: Showing, area: QRectF) -> float:
    """Draws every way to pay, as cards if there is room and else as counters. Returns their right edge."""
    ways = showing.ways(showing.selection.origin, showing.selection.destination)
    widths = [16 + 32 * sum(count > 0 for count in way.cards) for way in ways]
    as_cards = sum(widths) + 7 * (len(ways) - 1) <= area.width()
    rects = _in_a_row(widths, area) if as_cards else _in_a_grid(ways, area)
    for way, rect in zip(ways, rects, strict=True):
        selected = way == showing.selection.delivery
        fill, edge = (LIT, theme.ACCENT) if selected else (theme.PAPER, theme.INK_FAINT)
        drawing.box(rect, fill, edge, 6 if as_cards else 4, 1 + 1.5 * selected)
        if as_cards:
            for place, kind in enumerate(kind for kind in KINDS if way.cards[kind]):
                card = QRectF(rect.left() + 9 + 32 * place, rect.top() + 6, 30, 38)
                drawing.art(f"card-{kind.word}", card)
                drawing.text(card.translated(0, 28), f"× {way.cards[kind]}", 14, theme.INK, CENTRE, bold=True)
        else:
            height = min(17, rect.height() - 5, (rect.width() - 6) / counters_width(way.cards, 17) * 17)
            left = rect.center().x() - counters_width(way.cards, height) / 2
            counters(drawing, left, rect.center().y(), height, way.cards)
        if selected:
            tick = square(rect.right() - 1, rect.top() + 2, 15 if as_cards else 11)
            drawing.box(tick, theme.ACCENT, LIT, tick.width() / 2)
            drawing.art("check", inset(tick, tick.width() / 6), LIT)
        name = tr("Pay: {cards}").format(cards=hand_name(way.cards))
        drawing.part(Spot("payment", way.cards), rect, [name], Pay(way), lit=len(ways) > 1)
    right = max(rect.right() for rect in rects)
    drawing.part(Spot("payments"), QRectF(area.left(), area.top(), right - area.left(), area.height()))
    return right


def _in_a_row(widths: list[int], area: QRectF) -> list[QRectF]:
    lefts = accumulate((width + 7 for width in widths), initial=area.left())
    return [QRectF(left, area.top() + 2, width, area.height() - 4) for left, width in zip(lefts, widths, strict=False)]


def _in_a_grid(ways: list[Deliver], area: QRectF) -> list[QRectF]:
    """Returns the places of the ways to pay, column by column."""
    rows = min(len(ways), max(3, math.isqrt(len(ways))))
    columns = math.ceil(len(ways) / rows)
    width = min(max(counters_width(way.cards, 16) for way in ways) + 14, area.width() / columns + 4)
    height = min(30, (area.height() + 2) / rows)
    top = area.center().y() - (rows * height - 2) / 2
    places = (divmod(place, rows) for place in range(len(ways)))
    return [QRectF(area.left() + column * width, top + row * height, width - 4, height - 2) for column, row in places]


def missions(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    view, names = showing.view, showing.names
    for mission, rect in zip(view.offer, _columns(area, len(view.offer), 430), strict=True):
        keep = Keep(view.board.missions[mission].id)
        lit = keep in showing.options
        _ground(drawing, rect, lit)
        drawing.box(rect.adjusted(1, 1, -1, -1), pieces.MISSION_PAPER, radius=4)
        pieces.mission_card(drawing, rect, view, names, view.mover, mission, showing.seals[mission])
        hint_badge(drawing, showing, keep, rect.translated(6, -8))
        lines, lights = mission_lines(view, view.mover, mission, names), mission_lights(view, view.mover, mission)
        drawing.part(Spot("offer", keep.mission), rect, lines, keep, lit=lit, lights=lights)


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
        lines.append(tr("You stay in this lane until the next crossing."))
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
        gives = " / ".join(map(space_name, ahead)) or tr("at the end of its track")
        if ahead[1:] == ahead[:1] != []:
            gives = tr("{reward} (both lanes)").format(reward=space_name(ahead[0]))
        pieces.marker(drawing, QRectF(rect.left() + 8, rect.top() + 5, 52, 27), showing.names, view.mover, kind)
        if rect.width() >= _ROOM_FOR_A_NAME:
            name = QRectF(rect.left() + 66, rect.top() + 5, rect.width() - 112, 27)
            drawing.text(name, vehicle_name(kind), 17, bold=True)
        drawing.text(QRectF(rect.left() + 9, rect.top() + 31, rect.width() - 50, 36), gives, 14, wrap=True)
        side = 34 if len(ahead) == 1 else 26
        for place, what in enumerate(ahead):
            y = rect.center().y() + (place - (len(ahead) - 1) / 2) * (side + 2)
            space(drawing, square(rect.right() - 24, y, side), what)
        hint_badge(drawing, showing, step, rect.translated(4, -4))
        drawing.part(Spot("answer", step), rect, [vehicle_name(kind), gives], step, lit=lit)


def draw_forecast(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    """Draws what a move brings. The hand that is left shows on the cards themselves."""
    assert showing.forecast is not None
    points, *rest, _ = forecast_sentences(showing.forecast, showing.names)
    warning = warning_sentence(showing.forecast)
    details = " ".join(sentence for sentence in rest if sentence != warning)
    paragraphs(drawing, area, [(points, theme.INK, True), (details, theme.INK, False), (warning, theme.DANGER, False)])


def city_answer(drawing: Drawing, showing: Showing, title: QRectF, body: QRectF) -> tuple[str, str]:
    """Fills `body`, and returns the heading and the whole answer in words."""
    close = QRectF(title.right() - 28, title.top() + 2, 28, 24)
    pieces.close_button(drawing, close, Command.BACK, tr("Close (Esc)"), size=12)
    title.setRight(close.left() - 8)
    assert showing.asked is not None
    heading, *answers = showing.city_words
    for place, (sentence, *listed) in enumerate(answers):
        row = QRectF(body.left(), body.top() + place * body.height() / 2, body.width(), body.height() / 2)
        inward = not place
        if inward == showing.inward:
            drawing.box(row.adjusted(-4, 1, 0, -1), LIT, INWARD if inward else OUTWARD, 6, 2)
        else:
            drawing.box(row.adjusted(-4, 1, 0, -1), theme.PAPER, theme.LINE, 6)
        direction_badge(drawing, square(row.left() + 12, row.center().y(), 22), inward=inward)
        paragraphs(drawing, row.adjusted(30, 1, -4, -1), [(sentence, theme.INK, False)], 15)
        drawing.part(Spot("connections", inward), row, [sentence, *listed], AskCity(showing.asked, inward), stop=True)
    body.setWidth(0)
    return heading[0], " ".join(line for lines in answers for line in lines)
