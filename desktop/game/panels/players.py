"""The players in turn order, with their cards, posts and scores."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import CENTRE, LIT, Drawing, text_width
from desktop.game.common.intents import Follow, OpenScore
from desktop.game.common.lights import Lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import MISSION_INK, MISSION_PAPER, counter, figure, heading, post, square
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.online.messages import Presence
from desktop.ui import theme
from desktop.wording.network import presence_name
from desktop.wording.tips import player_lines, score_heading, score_sources
from desktop.wording.upkeep import placing_sentence
from engine.lookahead.estimates import MissionEstimate, estimate_missions
from engine.lookahead.upkeep import explain_order
from engine.pieces import KINDS, ROUNDS

HEADING = 21
ROW = 39
STRIP = 56
"""The height with all players side by side."""
_SCORE_WIDTH = 88
_HAND_WIDTH = 111
_MISSIONS_WIDTH = 40
_MARGIN = 6
_GAP = 3
_NAME_INDENT = 39
"""In a row, the name begins this far from the left edge, after the player's figure."""
_LINE_HEIGHT = 19
_COLUMN = 37
"""In a row, each kind of card has a column of this width, and under it the posts of one round."""
_COUNTER_HEIGHT = 17
_POST_PITCH = 8.2
_ORDER_PITCH = 16
"""The posts that show the next round's order stand this far apart."""
_TILE_INDENT = 23
_TILE_SCORE_WIDTH = 76
_TILE_COUNTER = QSizeF(34, 14)
_CHIP_HEIGHT = 29


class Players(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawn: object = None
        self._told: dict[int, tuple[object, MissionEstimate | None, list[str]]] = {}

    def present(self, showing: Showing) -> None:
        """Most frames of an animation leave the players as they are."""
        view, self.showing = showing.view, showing
        scores = [_score_inputs(showing, seat) for seat in range(view.seats)]
        ahead = view.next_order() if showing.mode is Mode.ANIMATING else view.markers.copy()
        drawn = scores, view.to_move, view.round, view.order, view.hands.copy(), ahead, showing.presence
        if drawn != self._drawn:
            self._drawn = drawn
            self.recompose()

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view = showing.view
        drawing.part(Spot("players"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        if drawing.height + 1 < HEADING + ROW * view.seats:
            pitch = (drawing.width - _MARGIN - _GAP) / view.seats
            for place, seat in enumerate(view.order):
                tile = QRectF(_MARGIN + place * pitch, _GAP, pitch - _GAP, drawing.height - 2 * _GAP)
                self._tile(drawing, showing, seat, tile)
            return
        self._next_order(drawing, showing)
        pitch = (drawing.height - HEADING) / view.seats
        for place, seat in enumerate(view.order):
            row = QRectF(_MARGIN, HEADING + place * pitch + 1, drawing.width - 2 * _MARGIN, pitch - 4)
            self._row(drawing, showing, seat, row)

    def _next_order(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        area = QRectF(8, 2, drawing.width - 16, HEADING - 3)
        if not 0 < view.round < ROUNDS:
            heading(drawing, area, self.tr("Players"))
            return
        order, label = view.next_order(), self.tr("next round's order")
        left = area.right() - _ORDER_PITCH * len(order)
        heading(drawing, area.adjusted(0, 0, -_ORDER_PITCH * len(order) - 5, 0), self.tr("Players"), label)
        for place, seat in enumerate(order):
            post(drawing, QRectF(left + _ORDER_PITCH * place + 1, 2, 15, 17), names, seat)
        lines = [
            self.tr("Next round's order, if the markers stay where they are"),
            *(placing_sentence(place, placing, names) for place, placing in enumerate(explain_order(view, order))),
        ]
        area.setLeft(left - text_width(label, 13, italic=True) - 5)
        drawing.part(Spot("order"), area, lines)

    def _row(self, drawing: Drawing, showing: Showing, seat: int, row: QRectF) -> None:
        view, names = showing.view, showing.names
        if _ground(drawing, showing, seat, row):
            drawing.art("play", square(row.left() + 2, row.center().y(), 15))
        figure(drawing, QRectF(row.left() + 10, row.center().y() - 13.5, 23, 27), names, seat)
        hand = row.right() - _SCORE_WIDTH - _HAND_WIDTH
        middle = row.center().y() + 1
        upper = QRectF(row.left() + _NAME_INDENT, middle - 18, hand - row.left() - _NAME_INDENT - 4, _LINE_HEIGHT)
        _presence_mark(drawing, showing, seat, row.left() + 31, row.center().y() + 10)
        level = names.levels[seat]
        aside = text_width(level, 13, italic=True) + 24 if level else 0
        used = drawing.text(upper.adjusted(0, 0, -min(aside, 100), 0), names.players[seat], 16, bold=True)
        if level:
            drawing.art("computer", square(upper.left() + used + 13, upper.center().y(), 13), theme.INK_SOFT)
            drawing.text(upper.adjusted(used + 23, 0, 0, 0), level, 13, theme.INK_SOFT, italic=True)
        elif (presence := showing.presence.get(seat)) not in (None, Presence.CONNECTED):
            drawing.text(upper.adjusted(used + 8, 0, 0, 0), presence_name(presence), 13, theme.DANGER, italic=True)
        lower = QRectF(upper.left(), middle + 1, upper.width(), 14)
        self._cards(drawing, showing, seat, lower)
        holding = QRectF(hand, middle + 1 - _COUNTER_HEIGHT, _HAND_WIDTH, _COUNTER_HEIGHT)
        for kind in KINDS:
            cell = QRectF(hand + _COLUMN * kind, holding.top(), _COLUMN - 2, _COUNTER_HEIGHT)
            counter(drawing, cell, kind, view.hands[seat][kind])
        self._posts_left(drawing, showing, seat, QRectF(hand, middle + 4, _HAND_WIDTH - 2, 9))
        _describe(drawing, showing, seat, row.adjusted(0, 0, -_SCORE_WIDTH - 4, 0))
        drawing.part(Spot("holding", seat), holding)
        self._score(drawing, showing, seat, QRectF(row.right() - _SCORE_WIDTH, row.top(), _SCORE_WIDTH, row.height()))

    def _tile(self, drawing: Drawing, showing: Showing, seat: int, tile: QRectF) -> None:
        """Draws the score over the hand, and the name where there is room for it."""
        view, names = showing.view, showing.names
        _ground(drawing, showing, seat, tile)
        upper = tile.adjusted(0, 0, 0, -_TILE_COUNTER.height() - _GAP)
        score = upper.adjusted(max(19, tile.width() - _TILE_SCORE_WIDTH), 0, 0, 0)
        post(drawing, QRectF(tile.left() + 4, upper.center().y() - 9, 16, 19), names, seat)
        _presence_mark(drawing, showing, seat, tile.left() + 17, upper.center().y() + 9)
        name = upper.adjusted(_TILE_INDENT, 0, -score.width(), 0)
        if text_width(names.players[seat], 11, True) <= name.width() or name.width() > 60:
            drawing.text(name, names.players[seat], 15, bold=True)
        pitch = min(_TILE_COUNTER.width(), (tile.width() - 2 * _GAP) / len(KINDS))
        hand = QRectF(tile.center().x() - 1.5 * pitch, upper.bottom() - 1, 3 * pitch, _TILE_COUNTER.height())
        for kind in KINDS:
            cell = QRectF(hand.left() + pitch * kind + 0.5, hand.top(), pitch - 1, hand.height())
            counter(drawing, cell, kind, view.hands[seat][kind])
        lines = _describe(drawing, showing, seat, tile.adjusted(0, 0, -score.width() - _GAP, 0))
        drawing.part(Spot("holding", seat), hand, lines)
        drawing.part(Spot("cards", seat), hand)
        self._score(drawing, showing, seat, score)

    def _score(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """Draws the points that all can see, and beside them the missions' points, which are estimated if secret."""
        view = showing.view
        score, (estimate, lines) = view.score(seat), self._about_score(showing, seat)
        whole = view.missions_public and estimate is None
        width = min(_MISSIONS_WIDTH, area.width() * 0.5)
        chip = QRectF(area.right() - width - 3, area.center().y() - _CHIP_HEIGHT / 2, width, _CHIP_HEIGHT)
        points = score.total if whole else score.total - score.missions
        number = QRectF(area.left(), area.top(), chip.left() - area.left() - 1, area.height())
        drawing.text(number, str(points), 25 if number.width() > 36 else 21, theme.INK, CENTRE, bold=True)
        solid = seat == view.seat and estimate is None and not whole
        drawing.box(chip, MISSION_INK if solid else MISSION_PAPER, theme.faded(MISSION_INK, 0.5), 4, 0.8)
        ink = LIT if solid else MISSION_INK
        drawing.art("mission", square(chip.center().x() - 6, chip.top() + 7.5, 12))
        count = QRectF(chip.center().x() + 2, chip.top() + 2, 13, 11)
        drawing.text(count, str(view.mission_counts[seat]), 11, ink, bold=True)
        known = f"({score.missions})" if whole else f"+{score.missions}"
        more = f"≈{score.missions + estimate.now}" if estimate else known
        drawing.text(chip.adjusted(1, 13, -1, 0), more, 15, ink, CENTRE, bold=True)
        drawing.part(Spot("score", seat), area.adjusted(1, 1, -1, -1), lines, OpenScore(seat), stop=True)

    def _about_score(self, showing: Showing, seat: int) -> tuple[MissionEstimate | None, list[str]]:
        """An estimate goes through every mission, so it is kept until the seat's standing changes."""
        view, names, inputs = showing.view, showing.names, _score_inputs(showing, seat)
        if seat not in self._told or self._told[seat][0] != inputs:
            estimate, sources = estimate_missions(view, seat), score_sources(view, seat, names)
            lines = [score_heading(view, seat, names), *(f"{source}: {points}" for source, _, points in sources)]
            lines += [sources[-1][1]] * (estimate is not None) + [self.tr("Click for the details.")]
            self._told[seat] = inputs, estimate, lines
        return self._told[seat][1:]

    def _cards(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """Draws as many city cards as fit."""
        view = showing.view
        drawing.art("city", square(area.left() + 7, area.center().y(), 13))
        room = area.adjusted(16, 0, 0, 0)
        cities = [showing.names.city(city) for city in view.city_cards[seat]]
        for shown in range(len(cities), 0, -1):
            text = ", ".join(cities[:shown]) + (f" +{len(cities) - shown}" if shown < len(cities) else "")
            if text_width(text, 12) <= room.width():
                break
        drawing.text(room, text, 13)
        drawing.part(Spot("cards", seat), area)

    def _posts_left(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """Draws a post for each turn to come, in a group for each round."""
        view = showing.view
        turns = view.turns_per_round
        used = ROUNDS * turns - view.turns_left(seat)
        for number in range(ROUNDS * turns):
            group, place = divmod(number, turns)
            x = area.left() + _COLUMN * (group + 0.5) - 1 + (place - (turns - 1) / 2) * _POST_PITCH
            if number < used:
                drawing.box(square(x, area.center().y() + 1, 3), theme.LINE, radius=1.5)
            else:
                drawing.post(square(x, area.center().y(), 9), showing.names.colours[seat])


def _describe(drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> list[str]:
    """Makes an area the button that follows a player, and returns its description."""
    lines, lights = player_lines(showing.view, seat, showing.names), Lights(showing.view.present[seat])
    if seat in showing.presence:
        lines[0] += f" · {presence_name(showing.presence[seat])}"
    drawing.part(Spot("player", seat), area, lines, Follow(seat), stop=True, lights=lights)
    return lines


def _presence_mark(drawing: Drawing, showing: Showing, seat: int, x: float, y: float) -> None:
    """Draws a full dot for one who is connected, and a ring for one who is not."""
    if showing.presence.get(seat) is Presence.CONNECTED:
        drawing.box(square(x, y, 11), theme.SUCCESS, theme.PLATE, 5.5, 1.5)
    elif seat in showing.presence:
        drawing.box(square(x, y, 9), theme.PLATE, theme.DANGER, 4.5, 2)


def _score_inputs(showing: Showing, seat: int) -> object:
    view = showing.view
    known = showing.names, view.seat, view.missions, view.offer, view.pile, view.revealed, view.finished
    held = view.posts[seat], view.city_cards[seat], view.delivered[seat], view.upgrades[seat], view.mission_counts[seat]
    return known, held, view.track_points[seat], view.turns_left(seat)


def _ground(drawing: Drawing, showing: Showing, seat: int, rect: QRectF) -> bool:
    """Draws the plate under a player, and returns whether the seat is to move."""
    colour, moving = showing.names.colours[seat], seat == showing.view.to_move
    drawing.plate(rect, LIT if moving else theme.PLATE)
    if moving:
        drawing.box(rect, theme.faded(colour, 0.09), colour.darker(115), 5, 2)
    return moving
