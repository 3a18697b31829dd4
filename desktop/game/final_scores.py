"""The final scores, counted up source by source."""

from dataclasses import astuple, dataclass

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.pieces import MISSION_INK, figure, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.overlay import SOURCE_ICONS, buttons, card
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.names import listed
from desktop.wording.tips import mission_lines, score_sources, source_names

tr = translator("Results")

SOURCES = 4
_WIDTH = 1020
_ROW = 66
_COLUMNS = ((258, 92), (350, 116), (466, 104), (570, 76))
"""Each source's left edge in a row, and its width."""


@dataclass(frozen=True)
class FinalScores:
    counted: float = SOURCES
    """How many of the sources have been added up."""
    deal: int | None = None
    reviewable: bool = True

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        view = showing.view
        done = self.counted >= SOURCES
        title, remark = _verdict(showing) if done else (tr("Counting the scores…"), "")
        if self.deal is not None:
            deal = tr("Deal number {number}").format(number=self.deal)
            remark = f"{deal}. {remark}" if remark else deal
        rect = card(drawing, _WIDTH, 272 + _ROW * view.seats, [title, remark], 0.7)
        drawing.text(QRectF(rect.left() + 40, rect.top() + 26, _WIDTH - 80, 46), title, 36, align=CENTRE, bold=True)
        drawing.art("flourish", QRectF(rect.left(), rect.top() + 74, _WIDTH, 16), theme.BRASS_DARK)
        aside = QRectF(rect.left() + 40, rect.top() + 92, _WIDTH - 80, 20)
        drawing.text(aside, remark, 16, theme.INK_SOFT, CENTRE, italic=True)

        left, top = rect.left() + 30, rect.top() + 120
        for (x, width), name, icon in zip(_COLUMNS, source_names(), SOURCE_ICONS, strict=True):
            drawing.art(icon, QRectF(left + x + width / 2 - 38, top, 76, 32))
            drawing.text(QRectF(left + x + 2, top + 34, width - 4, 26), name, 15, align=CENTRE, bold=True, wrap=True)
        drawing.text(QRectF(left + 872, top + 34, 84, 26), tr("Total"), 17, align=CENTRE, bold=True)
        seats = list(view.order)
        if done:
            seats.sort(key=view.placings().__getitem__)
        for place, seat in enumerate(seats):
            self._row(drawing, showing, seat, QRectF(left, top + 66 + _ROW * place, _WIDTH - 60, _ROW - 6))
        row = [
            (Command.NEW_GAME, tr("New game"), "plus"),
            *[(Command.REVIEW, tr("Review the game"), "graph")] * self.reviewable,
            (Command.AGAIN, tr("Play this deal again"), "restock"),
            (Command.BACK, tr("Look at the board"), "eye"),
            (Command.LEAVE, tr("Main menu"), "home"),
        ]
        buttons(drawing, rect, row)

    def _row(self, drawing: Drawing, showing: Showing, seat: int, row: QRectF) -> None:
        view, names = showing.view, showing.names
        shares = [max(0.0, min(1.0, (self.counted - source) * 1.4)) for source in range(SOURCES)]
        points = [round(share * value) for share, value in zip(shares, astuple(view.score(seat)), strict=True)]
        won = self.counted >= SOURCES and seat in view.winners()
        drawing.box(row, theme.CARD_COLOURS["city"] if won else theme.PAPER, theme.BRASS_DARK if won else theme.LINE, 6)
        best = max(1, *(view.score(one).total for one in range(view.seats)))
        bar = QRectF(row.left() + 4, row.bottom() - 7, (row.width() - 8) * sum(points) / best, 4)
        drawing.box(bar, names.colours[seat], radius=2)
        line = row.adjusted(0, 0, 0, -6)
        standing = _standing(showing, seat) if self.counted >= SOURCES else []
        if standing:
            place = f"{view.placings()[seat] + 1}."
            drawing.text(QRectF(row.left() + 4, line.top(), 26, line.height()), place, 21, align=CENTRE, bold=True)
        figure(drawing, QRectF(row.left() + 33, row.top() + 9, 32, 37), names, seat)
        if won:
            drawing.art("crown", square(row.left() + 238, line.center().y(), 36))
        name = QRectF(row.left() + 73, row.top() + 4, 146, 28 if names.levels[seat] else 48)
        drawing.text(name, names.players[seat], 21, bold=True)
        drawing.text(QRectF(name.left(), row.top() + 31, 146, 18), names.levels[seat], 15, theme.INK_SOFT, italic=True)
        sources = score_sources(view, seat, names)
        for source, (x, width) in enumerate(_COLUMNS):
            cell = QRectF(row.left() + x, line.top(), width, line.height())
            if shares[source]:
                drawing.text(cell, str(points[source]), 24, align=CENTRE, bold=True)
            if shares[source] and source == SOURCES - 1:
                cell.setRight(row.left() + 872)
                drawing.text(cell.adjusted(width, 2, 0, 0), sources[source][1], 15, MISSION_INK, wrap=True, bold=True)
                goals = (mission_lines(view, seat, mission, names) for mission in view.known_missions(seat))
                lines = [sources[source][0], *(" · ".join(goal) for goal in goals)]
                drawing.part(Spot("source", (seat, source)), cell, lines)
            elif shares[source]:
                drawing.part(Spot("source", (seat, source)), cell, sources[source][:2])
            elif source == SOURCES - 1:
                drawing.art("mission", square(cell.center().x(), cell.center().y(), 40))
        total = line.adjusted(872, 0, -4, 0)
        for cards in standing[1:]:
            total.setHeight(38)
            under = QRectF(total.left() - 2, total.bottom() - 2, total.width() + 4, 16)
            drawing.text(under, cards, 14, theme.ACCENT, CENTRE, bold=True)
        drawing.text(total, str(sum(points)), 34, align=CENTRE, bold=True)
        told = [f"{names.players[seat]}: {sum(points)}", *standing, *map("{}: {}".format, source_names(), points)]
        drawing.part(Spot("result", seat), QRectF(row.left(), row.top(), _COLUMNS[0][0], row.height()), told, stop=True)


def _standing(showing: Showing, seat: int) -> list[str]:
    """Returns a seat's place and, if another has as many points, the cards that decide between them."""
    view, rank = showing.view, showing.view.rank(seat)
    place = tr("Place {place} of {all}").format(place=view.placings()[seat] + 1, all=view.seats)
    tied = any(view.rank(other).points == rank.points for other in range(view.seats) if other != seat)
    return [place, *[tr("%n card(s)", None, rank.cards)] * tied]


def _verdict(showing: Showing) -> tuple[str, str]:
    view, names = showing.view, showing.names
    winners = view.winners()
    players = listed([names.players[seat] for seat in winners])
    title = tr("{player} wins") if len(winners) == 1 else tr("A shared win: {player}")
    tied = len({view.rank(seat).points for seat in range(view.seats)}) < view.seats
    remark = tr("The tie goes to the most transport cards in hand.") if tied else ""
    if len(set(view.placings())) < view.seats:
        remark = tr("A tie goes to the most transport cards in hand, and is otherwise shared.")
    return title.format(player=players), remark
