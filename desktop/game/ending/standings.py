"""Draws the players' rows, in which their trains race as the points are counted, and the chart of the lead."""

from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from desktop.game.common.drawing import CENTRE, RIGHT, Drawing, text_width
from desktop.game.common.lights import Lights
from desktop.game.common.pieces import MISSION_INK, disc, figure, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.ending.moment import EndingStage
from desktop.game.overlay import SOURCE_ICONS
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.ending import items_of, standing
from desktop.wording.tips import source_names
from engine.ending.count import Points, ScoreSource
from engine.pieces import ROUNDS

tr = translator("Results")

TALLEST_ROW = 98
_WITH_TRAIN = 62
_WITH_MISSIONS = 74
_WITH_BOTH = 88
"""Rows of these heights have room for a train, for the names of the missions in its place, and for both."""
_SMALLEST_NAMES = 11
_DISC = 15
_HEADROOM = 1.3
"""The line is this much longer than the best score without missions, so that its length gives no total away."""


def draw_rows(drawing: Drawing, showing: Showing, moment: EndingStage, area: QRectF) -> None:
    (before, after), growth, order = moment.points, moment.growth, showing.view.order
    points = [
        [old + (new - old) * growth for old, new in zip(*pair, strict=True)] for pair in zip(before, after, strict=True)
    ]
    best_open = max(sum(one[: ScoreSource.MISSIONS]) for one in moment.count.points())
    length = max(1, *map(sum, points), 0 if moment.final else best_open * _HEADROOM)
    was, will_be = _ranked(before), _ranked(after)
    if moment.final:
        was = will_be = sorted(order, key=moment.count.placings.__getitem__)
    pitch = area.height() / len(order)
    for seat in will_be:
        place = was.index(seat) + (will_be.index(seat) - was.index(seat)) * growth * growth * (3 - 2 * growth)
        row = QRectF(area.left(), area.top() + pitch * place, area.width(), pitch - 5)
        _row(drawing, showing, moment, seat, row, [round(one) for one in points[seat]])
        missions = items_of([step for step in moment.counted if step.mission is not None], seat, showing.names)
        line = QRectF(row.left() + 74, row.top() + 50, row.width() - 82, 16)
        named = row.height() >= (_WITH_MISSIONS if moment.final else _WITH_BOTH)
        if named and text_width(missions, _SMALLEST_NAMES) < line.width():  # A longer list is left to the tooltip.
            drawing.text(line, missions, 14, MISSION_INK)
        train = row.height() >= (_WITH_BOTH if named else _WITH_TRAIN)
        _line(drawing, showing.names.colours[seat], row, sum(points[seat]) / length, train=train)


def _ranked(points: Points) -> list[int]:
    return sorted(range(len(points)), key=lambda seat: -sum(points[seat]))


def _row(drawing: Drawing, showing: Showing, moment: EndingStage, seat: int, row: QRectF, points: list[int]) -> None:
    names, count = showing.names, moment.count
    won = moment.final and seat in count.winners
    drawing.plate(row, theme.CARD_COLOURS["city"] if won else theme.PLATE, 6)
    if won:
        drawing.box(row, None, theme.BRASS_DARK, 6, 1.6)
    line = min(25, (row.height() - 7) / 2)
    head = QRectF(row.left() + 8, row.top() + 2, row.width() - 18, 2 * line - 2)
    told = standing(count, seat) if moment.final else []
    if told:
        place = QRectF(head.left() - 4, head.top(), 22, head.height())
        drawing.text(place, f"{count.placings[seat] + 1}.", 19, align=CENTRE, bold=True)
    side = min(36, head.height() - 6)
    figure(drawing, QRectF(head.left() + 23, head.center().y() - side / 2, side * 0.86, side), names, seat)
    name = QRectF(head.left() + 66, head.top(), head.width() - 136, line)
    used = drawing.text(name, names.players[seat], round(line * 0.8), bold=True) + 8
    aside, ink = (told[1], theme.ACCENT) if told[1:] else (names.levels[seat], theme.INK_SOFT)
    drawing.text(name.adjusted(used, 2, 0, 0), aside, 14, ink, italic=True)
    drawing.text(head.adjusted(head.width() - 68, 0, 0, 0), str(sum(points)), 34, align=RIGHT, bold=True)
    if moment.final:
        told = [f"{names.players[seat]}: {sum(points)}", *told, *map("{}: {}".format, source_names(), points)]
        drawing.part(Spot("result", seat), row, told, stop=True, lights=Lights(0, seat=seat))
    _sources(drawing, showing, moment, seat, QRectF(name.left(), name.bottom() - 1, name.width(), line - 3), points)


def _sources(
    drawing: Drawing, showing: Showing, moment: EndingStage, seat: int, area: QRectF, points: list[int]
) -> None:
    """Draws the points from each source that has been reached, and an envelope for each mission still sealed."""
    reached = (
        ScoreSource.CITY_CARDS if moment.turn is not None else max((one.source for one in moment.counted), default=-1)
    )
    reached = ScoreSource.MISSIONS if moment.final else reached
    pitch, side = min(66, area.width() / 4.2), area.height()
    for source in ScoreSource:
        wide = side * 0.6  # The town is wider than the other icons.
        left = area.left() + pitch * source + wide * (source > ScoreSource.LEVEL3) - 8 * (source > ScoreSource.TRACKS)
        cell, icon = QRectF(left, area.top(), pitch - 8, side), QRectF(left, area.top(), side, side)
        if source is ScoreSource.LEVEL3:
            cell.setWidth(cell.width() + wide + 6)
            icon.setWidth(side * 2 - 4)
        steps = [one for one in moment.counted if one.source is source and seat in (a.seat for a in one.awards)]
        if source is ScoreSource.MISSIONS and not moment.final:
            left, sealed = cell.left(), showing.view.mission_counts[seat] - len(steps)
            if steps:
                left += drawing.text(cell.adjusted(2, 0, 0, 0), str(points[source]), 16, MISSION_INK, bold=True) + 6
            for number in range(sealed):
                gap = min(side * 0.6, (area.right() - left - side) / sealed)
                drawing.art("mission", QRectF(left + gap * number, cell.top(), side, side))
            continue
        drawing.art(SOURCE_ICONS[source], icon, opacity=1 if source <= reached else 0.3)
        if source <= reached:
            drawing.text(cell.adjusted(icon.width() + 3, 0, 0, 0), str(points[source]), 16, bold=True)
        if moment.final:
            cities = 0
            for step in steps:
                cities |= step.cities
            lines = [source_names()[source], items_of(steps, seat, showing.names)]
            lines += [showing.names.goal(step.mission) for step in steps if step.mission is not None]
            drawing.part(Spot("source", (seat, source)), cell, lines, lights=Lights(cities))


def _line(drawing: Drawing, colour: QColor, row: QRectF, share: float, *, train: bool) -> None:
    """Draws a railway along the foot of a row, with the player's train so far along it."""
    left, right, y = row.left() + 8, row.right() - 8, row.bottom() - 5
    reach = left + (right - left) * share
    drawing.line([(left, y), (right, y)], theme.LINE, 1)
    drawing.box(QRectF(left, y - 2, reach - left, 4), colour, radius=2)
    if train:
        drawing.art("train", QRectF(max(left, reach - 28), y - 19, 28, 19), colour)


def draw_chart(drawing: Drawing, showing: Showing, moment: EndingStage, area: QRectF) -> None:
    """Draws everyone's points after each turn, as far as the replay has got, and then the leap of the missions."""
    turns, names = moment.story.turns, showing.names
    history = [turns[0].before, *(turn.after for turn in turns)]
    plot = area.adjusted(12, 12, -26, -24)
    pitch, best = plot.width() * 0.86 / len(turns), max(1, *(rank.points for rank in moment.count.ranks))
    drawing.plate(area, radius=6)
    starts = [next(at for at, turn in enumerate(turns) if turn.round == one + 1) for one in range(ROUNDS)]
    edges = [*(plot.left() + pitch * start for start in (*starts, len(turns))), area.right() - 2]
    titles = [
        *(tr("Round {round}").format(round=one + 1) for one in range(ROUNDS)),
        source_names()[ScoreSource.MISSIONS],
    ]
    for left, right, title in zip(edges, edges[1:], titles, strict=False):
        drawing.line([(left, plot.top() - 4), (left, plot.bottom())], theme.PAPER_DARK)
        drawing.text(QRectF(left, plot.bottom() + 3, right - left, 18), title, 13, theme.INK_SOFT, CENTRE, italic=True)
    drawing.line([(plot.left(), plot.bottom()), (plot.right(), plot.bottom())], theme.LINE)
    shown = history if moment.turn is None else history[: moment.turn + 1 + (moment.growth == 1)]
    ends = {}
    for seat in reversed(_ranked(moment.count.points())):
        curve = [(plot.left() + pitch * at, sum(points[seat])) for at, points in enumerate(shown)]
        curve += [(plot.right(), moment.count.ranks[seat].points)] * moment.final
        places = [(x, plot.bottom() - plot.height() * total / best) for x, total in curve]
        drawing.line(places, theme.faded(theme.INK, 0.5), 3.6)
        drawing.line(places, names.colours[seat], 2.4)
        right, ends[seat] = places[-1]
    for seat, y in _apart(ends, plot.bottom()).items():
        disc(drawing, square(right + _DISC / 2, y, _DISC), names, seat)
    drawing.part(Spot("chart"), area, [tr("The points after each turn, and at last with the missions")])


def _apart(heights: dict[int, float], floor: float) -> dict[int, float]:
    """Moves the seats' discs down until none hides another, and then up as far as the floor needs."""
    order, pitch = sorted(heights, key=heights.__getitem__), _DISC - 2
    spread = accumulate((heights[seat] for seat in order), lambda above, y: max(y, above + pitch))
    places = enumerate(zip(order, spread, strict=True), start=1)
    return {seat: min(y, floor - pitch * (len(order) - place)) for place, (seat, y) in places}
