"""The players' boards in turn order, with their cards, posts and scores."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import CENTRE, LIT, Drawing, text_width
from desktop.game.common.intents import Follow, OpenScore
from desktop.game.common.lights import Lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import MISSION_INK, MISSION_PAPER, counter, figure, inset, post, square
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.panels.cards import city_card
from desktop.game.panels.post_columns import draw_posts
from desktop.online.messages import Presence
from desktop.ui import theme
from desktop.wording.network import presence_name
from desktop.wording.tips import city_card_lines, player_lines, score_heading, score_sources
from engine import View
from engine.lookahead.estimates import MissionEstimate, estimate_missions
from engine.pieces import BLANK, KINDS

BOARDS = (46, 54, 68, 84, 98)
"""The heights that a board can have, the least first."""
STRIP = 56
"""The height with all players side by side."""
_SCORE_WIDTH = 56
_MISSIONS_WIDTH = 40
_MARGIN = 6
_GAP = 3
_COUNTER = QSizeF(35, 17)
_WIDEST_CARD = 72
_TILE_INDENT = 23
_TILE_SCORE_WIDTH = 76
_TILE_COUNTER = QSizeF(34, 14)
_CHIP_HEIGHT = 29


class Players(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawn: object = None
        self._boards: dict[int, tuple[object, Drawing]] = {}
        self._told: dict[int, tuple[object, MissionEstimate | None, list[str]]] = {}

    def present(self, showing: Showing) -> None:
        """Most frames of an animation leave the players as they are."""
        if self.showing is not None and self.showing.view.seat != showing.view.seat:
            self._told.clear()  # They tell of the last viewer's missions.
        view, self.showing = showing.view, showing
        scores = [_score_inputs(showing, seat) for seat in range(view.seats)]
        moment = view.to_move, view.mid_turn, view.round, view.order, showing.mode is Mode.ANIMATING
        drawn = scores, moment, view.hands.copy(), view.levels.copy(), showing.presence
        if drawn != self._drawn:
            self._drawn = drawn
            self.recompose()

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view = showing.view
        drawing.part(Spot("players"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        if drawing.height + 1 < BOARDS[0] * view.seats:
            pitch = (drawing.width - _MARGIN - _GAP) / view.seats
            for place, seat in enumerate(view.order):
                tile = QRectF(_MARGIN + place * pitch, _GAP, pitch - _GAP, drawing.height - 2 * _GAP)
                self._tile(drawing, showing, seat, tile)
            return
        pitch = (drawing.height - 2) / view.seats
        for place, seat in enumerate(view.order):
            board = QRectF(_MARGIN, 4 + place * pitch, drawing.width - 2 * _MARGIN, pitch - 4)
            drawing.band(board.top() - 2, board.bottom() + 2, self._kept_board(showing, seat, board))

    def _kept_board(self, showing: Showing, seat: int, board: QRectF) -> Drawing:
        """Returns a board's drawing, which is kept since most moves change only one board."""
        view = showing.view
        moment = view.round, view.over, seat == view.to_move and (view.mid_turn,), _leads(view, seat)
        towns = [view.levels[city] for city in view.city_cards[seat] if city != BLANK]
        seen = showing.names, view.seat, view.revealed, showing.presence.get(seat), board
        held = view.hands[seat], view.city_cards[seat], view.present[seat], view.mission_counts[seat], towns
        inputs = seen, held, moment, view.turns_left(seat), view.score(seat), self._about_score(showing, seat)
        if seat not in self._boards or self._boards[seat][0] != inputs:
            self._boards[seat] = inputs, Drawing()
            self._board(self._boards[seat][1], showing, seat, board)
        return self._boards[seat][1]

    def _board(self, drawing: Drawing, showing: Showing, seat: int, board: QRectF) -> None:
        """Draws, from the left: the player, the name and the hand over the city cards, the posts, and the score."""
        view, names, height = showing.view, showing.names, board.height()
        moving = _ground(drawing, showing, seat, board)
        side = min(46, height * 0.66)
        band = QRectF(board.left(), board.top(), side + 12, height)
        drawing.box(inset(band, 2), theme.faded(names.colours[seat], 0.8 if moving else 0.3), None, 3.5, shaded=moving)
        figure(drawing, square(band.center().x(), band.center().y(), side).adjusted(3, 0, -3, 0), names, seat)
        if moving:
            drawing.art("play", square(board.left() + 1, board.center().y(), 15))
        if _leads(view, seat):
            drawing.art("crown", square(band.left() + 11, band.top() + 9, 21))
        _presence_mark(drawing, showing, seat, band.right() - 8, band.bottom() - 8)
        score = board.adjusted(board.width() - _SCORE_WIDTH, 0, 0, 0)
        width = min(72, 22 + height / 2)
        posts = QRectF(score.left() - width, board.top() + 2.5, width, height - 5)
        draw_posts(drawing, showing, seat, posts)
        line = QRectF(band.right() + 3, board.top() + 1, posts.left() - band.right() - 7, min(28, 11 + height / 6))
        holding = line.adjusted(line.width() - len(KINDS) * _COUNTER.width(), 0, 0, 0)
        for kind in KINDS:
            cell = QRectF(holding.left() + _COUNTER.width() * kind + 2, 0, _COUNTER.width() - 2, _COUNTER.height() - 1)
            cell.moveTop(line.center().y() - cell.height() / 2 + 0.5)
            counter(drawing, cell, kind, view.hands[seat][kind])
        self._name(drawing, showing, seat, line.adjusted(0, 0, -holding.width() - 2, 0))
        _describe(drawing, showing, seat, board.adjusted(0, 0, -_SCORE_WIDTH - 4, 0))
        drawing.part(Spot("holding", seat), holding)
        _cards(drawing, showing, seat, QRectF(line.left(), line.bottom() + 1, line.width(), height - line.height() - 6))
        self._score(drawing, showing, seat, score)

    def _name(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """Draws the name, and beside it a computer's level, a person's absence, or a person's turns."""
        view, names = showing.view, showing.names
        area.setLeft(area.left() + drawing.text(area, names.players[seat], 16, bold=True) + 7)
        aside, ink = names.levels[seat], theme.INK_SOFT
        if (presence := showing.presence.get(seat)) not in (None, Presence.CONNECTED):
            aside, ink = presence_name(presence), theme.DANGER
        elif not aside and not view.over:
            aside = self.tr("%n turn(s) left", None, view.turns_left(seat))
        if text_width(aside, 11, italic=True) <= area.width():
            drawing.text(area, aside, 14, ink, italic=True)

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
        for part in ("cards", "next card", "next post"):
            drawing.part(Spot(part, seat), hand)
        self._score(drawing, showing, seat, score)

    def _score(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """Draws the points that all can see, and beside them the missions' points, which are estimated if secret."""
        view = showing.view
        score, (estimate, lines) = view.score(seat), self._about_score(showing, seat)
        whole = view.missions_public and estimate is None
        stacked = area.width() <= _SCORE_WIDTH and area.height() >= BOARDS[0] - 5
        if stacked:
            number = QRectF(area.left() + 2, 0, area.width() - 4, min(36, area.height() - 20))
            number.moveTop(area.center().y() - (number.height() + 17) / 2)
            chip = QRectF(area.left() + 4, number.bottom(), area.width() - 8, 16)
        else:
            width = min(_MISSIONS_WIDTH, area.width() * 0.5)
            chip = QRectF(area.right() - width - 3, area.center().y() - _CHIP_HEIGHT / 2, width, _CHIP_HEIGHT)
            number = QRectF(area.left(), area.top(), chip.left() - area.left() - 1, area.height())
        size = round(min(number.height(), 32)) if stacked else 25 if number.width() > 36 else 21
        drawing.text(number, str(_open_points(view, seat)), size, theme.INK, CENTRE, bold=True)
        solid = seat == view.seat and estimate is None and not whole
        drawing.box(chip, MISSION_INK if solid else MISSION_PAPER, theme.faded(MISSION_INK, 0.5), 4, 0.8)
        seal = square(chip.left() + 9 if stacked else chip.center().x(), chip.top() + 8, 12)
        drawing.art("mission", seal)
        known = f"({score.missions})" if whole else f"+{score.missions}"
        more = f"≈{score.missions + estimate.now}" if estimate else known
        room = chip.adjusted(16, 0, -1, 0) if stacked else chip.adjusted(1, 13, -1, 0)
        drawing.text(room, more, 14, LIT if solid else MISSION_INK, CENTRE, bold=True)
        if _leads(view, seat):
            lines = [*lines, self.tr("Leads by the points that all can see.")]
        drawing.part(Spot("score", seat), area.adjusted(1, 1, -1, -1), lines, OpenScore(seat), stop=True)

    def _about_score(self, showing: Showing, seat: int) -> tuple[MissionEstimate | None, list[str]]:
        """An estimate goes through every mission, so it is kept until the seat's standing changes and all is still."""
        view, names, inputs = showing.view, showing.names, _score_inputs(showing, seat)
        if seat not in self._told or (self._told[seat][0] != inputs and showing.mode is not Mode.ANIMATING):
            estimate, sources = estimate_missions(view, seat), score_sources(view, seat, names)
            lines = [score_heading(view, seat, names), *(f"{source}: {points}" for source, _, points in sources)]
            lines += [sources[-1][1]] * (estimate is not None)
            lines += [self.tr("The violet badge shows the points from missions."), self.tr("Click for the details.")]
            self._told[seat] = inputs, estimate, lines
        return self._told[seat][1:]


def _open_points(view: View, seat: int) -> int:
    """Returns the points that all can see."""
    score = view.score(seat)
    return score.total if view.missions_public else score.total - score.missions


def _leads(view: View, seat: int) -> bool:
    """Returns whether nobody has more of the points that all can see, and somebody has fewer."""
    points = [_open_points(view, one) for one in range(view.seats)]
    return not view.over and points[seat] == max(points) > min(points)


def _cards(drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
    """Draws the city cards side by side. The spot `next card` is where another would come to lie."""
    view = showing.view
    cards = view.city_cards[seat]
    pitch = min(_WIDEST_CARD, area.width() / max(1, len(cards)))
    drawing.part(Spot("cards", seat), area)
    for place, city in enumerate(cards):
        card = QRectF(area.left() + pitch * place, area.top(), pitch - min(_GAP, pitch / 10), area.height())
        city_card(drawing, card, showing, city, 12 if area.height() > 28 else 11)
        lights = None if city == BLANK else Lights(1 << city)
        drawing.part(Spot("city card", (seat, place)), card, city_card_lines(view, city, showing.names), lights=lights)
    free = min(area.width() - pitch, pitch * len(cards))
    drawing.part(Spot("next card", seat), QRectF(area.left() + free, area.top(), pitch, area.height()))


def _describe(drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> list[str]:
    """Makes an area the button that follows a player, and returns its description."""
    lines, lights = player_lines(showing.view, seat, showing.names), Lights(showing.view.present[seat], seat=seat)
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
    return known, held, view.choices, view.mission_counts, view.track_points[seat], view.turns_left(seat)


def _ground(drawing: Drawing, showing: Showing, seat: int, rect: QRectF) -> bool:
    """Draws the plate under a player, and returns whether the seat is to move."""
    colour, moving = showing.names.colours[seat], seat == showing.view.to_move
    drawing.plate(rect, LIT if moving else theme.PLATE)
    if moving:
        drawing.box(rect, theme.faded(colour, 0.09), colour.darker(115), 5, 2)
    return moving
