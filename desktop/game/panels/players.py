"""The players in turn order, with their cards, posts and scores."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, LIT, Drawing, text_width
from desktop.game.common.intents import Follow, OpenScore
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import counter, heading, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.names import points_name
from desktop.wording.tips import player_lines, score_sources
from engine.pieces import KINDS, ROUNDS

HEADING = 21
_SCORE_WIDTH = 46
_HAND_WIDTH = 111


class Players(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view = showing.view
        drawing.part(Spot("players"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        self._next_order(drawing, showing)
        pitch = (drawing.height - HEADING) / view.seats
        for place, seat in enumerate(view.order):
            self._row(drawing, showing, seat, QRectF(6, HEADING + place * pitch + 1, drawing.width - 12, pitch - 4))

    def _next_order(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        area = QRectF(8, 2, drawing.width - 16, HEADING - 3)
        if not 0 < view.round < ROUNDS:
            heading(drawing, area, self.tr("Players"))
            return
        order, label = view.next_order(), self.tr("next round's order")
        left = area.right() - 16 * len(order)
        heading(drawing, area.adjusted(0, 0, -16 * len(order) - 5, 0), self.tr("Players"), label)
        for place, seat in enumerate(order):
            post(drawing, QRectF(left + 16 * place + 1, 2, 15, 17), names, seat)
        lines = [
            self.tr("Next round's order, if the markers stay where they are"),
            ", ".join(names.players[seat] for seat in order),
            self.tr("The furthest on the road track goes first, then rail, then sea."),
        ]
        area.setLeft(left - text_width(label, 13, italic=True) - 5)
        drawing.part(Spot("order"), area, lines)

    def _row(self, drawing: Drawing, showing: Showing, seat: int, row: QRectF) -> None:
        view, names = showing.view, showing.names
        colour, moving = names.colours[seat], seat == view.to_move
        drawing.plate(row, LIT if moving else theme.PLATE)
        if moving:
            drawing.box(row, theme.faded(colour, 0.09), colour.darker(115), 5, 2)
            drawing.art("play", square(row.left() + 2, row.center().y(), 15))
        post(drawing, QRectF(row.left() + 10, row.center().y() - 13.5, 23, 27), names, seat)
        hand = row.right() - _SCORE_WIDTH - _HAND_WIDTH
        middle = row.center().y() + 1
        upper = QRectF(row.left() + 39, middle - 18, hand - row.left() - 43, 19)
        level = names.levels[seat]
        aside = text_width(level, 13, italic=True) + 24 if level else 0
        used = drawing.text(upper.adjusted(0, 0, -min(aside, 100), 0), names.players[seat], 16, bold=True)
        if level:
            drawing.art("computer", square(upper.left() + used + 13, upper.center().y(), 13), theme.INK_SOFT)
            drawing.text(upper.adjusted(used + 23, 0, 0, 0), level, 13, theme.INK_SOFT, italic=True)
        lower = QRectF(upper.left(), middle + 1, upper.width(), 14)
        self._cards(drawing, showing, seat, lower)
        for kind in KINDS:
            counter(drawing, QRectF(hand + 37 * kind, middle - 16, 35, 17), kind, view.hands[seat][kind])
        self._posts_left(drawing, showing, seat, QRectF(hand, middle + 4, _HAND_WIDTH - 2, 9))
        area = row.adjusted(0, 0, -_SCORE_WIDTH - 4, 0)
        drawing.part(Spot("player", seat), area, player_lines(view, seat, names), Follow(seat), stop=True)
        drawing.part(Spot("holding", seat), QRectF(hand, middle - 16, _HAND_WIDTH, 17))

        score = QRectF(row.right() - _SCORE_WIDTH + 2, row.top() + 1, _SCORE_WIDTH - 3, row.height() - 2)
        total = view.score(seat).total
        drawing.text(score, str(total), 25, theme.INK, CENTRE, bold=True)
        sources = [f"{source}: {points}" for source, _, points in score_sources(view, seat, names)]
        lines = [f"{names.players[seat]}: {points_name(total)}", *sources, self.tr("Click for the details.")]
        drawing.part(Spot("score", seat), score, lines, OpenScore(seat), stop=True)

    def _cards(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """The number of missions, then as many city cards as fit."""
        view = showing.view
        drawing.art("mission", square(area.left() + 7, area.center().y(), 14))
        drawing.text(area.adjusted(16, 0, 0, 0), str(view.mission_counts[seat]), 13, bold=True)
        drawing.art("city", square(area.left() + 35, area.center().y(), 13))
        room = area.adjusted(44, 0, 0, 0)
        cities = [showing.names.city(city) for city in view.city_cards[seat]]
        for shown in range(len(cities), 0, -1):
            text = ", ".join(cities[:shown]) + (f" +{len(cities) - shown}" if shown < len(cities) else "")
            if text_width(text, 12) <= room.width():
                break
        drawing.text(room, text, 13)
        drawing.part(Spot("cards", seat), area)

    def _posts_left(self, drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
        """A post for each turn to come, in a group for each round."""
        view = showing.view
        turns = view.turns_per_round
        used = ROUNDS * turns - view.turns_left(seat)
        for number in range(ROUNDS * turns):
            group, place = divmod(number, turns)
            x = area.left() + 37 * group + 17.5 + (place - (turns - 1) / 2) * 8.2
            if number < used:
                drawing.box(square(x, area.center().y() + 1, 3), theme.LINE, radius=1.5)
            else:
                drawing.post(square(x, area.center().y(), 9), showing.names.colours[seat])
