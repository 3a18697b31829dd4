"""The bar and the column of a review: its progress, each player's tally, and the list of graded turns."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from ai.coach.facts import Grade
from desktop.game.common.coach_marks import GRADES, grade_badge
from desktop.game.common.drawing import CENTRE, RIGHT, Drawing, text_width
from desktop.game.common.intents import Command, PickTurn, Retry
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button, heading, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels import display, missions
from desktop.game.panels.moves import MoveList
from desktop.game.panels.sidebar import TRACK, Sidebar
from desktop.game.panels.topbar import TopBar
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.coach import decimal, grade_name, percent, turn_cost
from desktop.wording.tips import tooltip
from engine.position import Phase

tr = translator("Review")
_POOR = [grade for grade in Grade if grade.is_poor]
_TALLY_HEADING = 62
_TALLY_ROW = 40
_ROW = 25
_SHORTEST_LIST = 4 * _ROW


class ReviewBar(TopBar):
    def _round(self, showing: Showing) -> str:
        return tr("Review") if showing.turn is None else super()._round(showing)

    def _middle(self, drawing: Drawing, showing: Showing, room: QRectF) -> None:
        grading = showing.grading
        if grading.complete:
            return
        bar = QRectF(room.left(), 14, min(150, room.width() * 0.3), 11)
        drawing.box(bar, theme.INK_SOFT, radius=5)
        drawing.box(QRectF(bar.left(), 14, bar.width() * len(grading.chances) / len(grading.spans), 11), theme.BRASS)
        text = tr("{done} of {all} turns").format(done=len(grading.chances), all=len(grading.spans))
        if grading.failed:
            text = tr("The coach's planner has stopped working.")
        area = room.adjusted(bar.width() + 10, 0, 0, 0)
        drawing.text(area, text, 15, theme.PAPER, wrap=True)
        drawing.part(Spot("progress"), room, [text])

    def _row(self, showing: Showing) -> list[tuple[Command, str, str, str]]:
        stop = Command.STOP, "close", tr("Stop"), tr("Grade no more turns")
        resume = Command.RESUME, "play", tr("Go on"), tr("Grade the other turns")
        retry = tr("Play your worst turns again, as puzzles")
        play_on = tr("Begin a new, unrated game from this position. This game stays as it is")
        about = tr("Where the game was decided, and what to try next")
        summary = Command.SUMMARY, "scales", tr("Summary"), about
        return [
            *([] if showing.grading.complete else [stop if showing.grading.running else resume]),
            *([summary] if showing.grading.finished else []),
            (Command.RETRY, "restock", tr("Try again"), retry),
            (Command.PLAY_ON, "play", tr("Play on from here"), play_on),
            (Command.LEAVE, "back", tr("Leave the review"), tr("Go back")),
        ]


class GradeTally(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        grading, names, view = showing.grading, showing.names, showing.view
        remark = tr("Click a turn, here or on the graph.")
        if not view.over:
            remark = tr("The game goes on, so only your own turns are graded.")
        heading(drawing, QRectF(8, 5, drawing.width - 16, 20), tr("Players"), remark)
        cells = [QRectF(drawing.width - 286 + 32 * place, 30, 32, 30) for place in range(len(_POOR))]
        lost = QRectF(cells[-1].right(), 30, 68, 30)
        for cell, grade in zip(cells, _POOR, strict=True):
            grade_badge(drawing, square(cell.center().x(), 47, 22), grade)
            drawing.part(Spot("grade", grade), cell, [grade_name(grade)])
        drawing.text(lost, tr("points lost"), 13, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
        for seat in range(view.seats):
            row = QRectF(6, _TALLY_HEADING + _TALLY_ROW * seat, drawing.width - 12, _TALLY_ROW - 4)
            drawing.plate(row)
            post(drawing, QRectF(row.left() + 8, row.top() + 5, 22, 26), names, seat)
            name = QRectF(row.left() + 36, row.top(), cells[0].left() - row.left() - 38, row.height())
            drawing.text(name, names.players[seat], 16, bold=True, wrap=True)
            if seat in view.winners():
                drawing.art("crown", square(row.left() + 7, row.top() + 5, 18))
            turns = grading.of_seat(seat)
            counts = [sum(turn.grade is grade for turn in turns) for grade in _POOR]
            points = decimal(sum(turn.lost_points for turn in turns))
            inks = [GRADES[grade][0] if count else theme.INK_FAINT for grade, count in zip(_POOR, counts, strict=True)]
            for cell, text, ink in zip([*cells, lost], [*map(str, counts), points], [*inks, theme.INK], strict=True):
                area = QRectF(cell.left(), row.top(), cell.width(), row.height())
                drawing.text(area, text if turns else "–", 18, ink, CENTRE, bold=True)
            if turns:
                lines = [names.players[seat], *map("{}: {}".format, map(grade_name, _POOR), counts)]
                lines.append(tr("Points lost in all: {points}").format(points=points))
                drawing.part(Spot("tally", seat), row.adjusted(0, 0, -114, 0), lines, stop=True)
            if grading.worst(seat):
                area = QRectF(row.right() - 110, row.top() + 5, 105, 26)
                style = Style.PLAIN if names.levels[seat] else Style.BRASS
                label, tip = tr("Try again"), [names.players[seat]]
                button(drawing, Spot("retry", seat), area, label, Retry(seat), tip=tip, size=14, style=style)
        _legend(drawing, _TALLY_HEADING + _TALLY_ROW * view.seats + 11)
        top = _TALLY_HEADING + _TALLY_ROW * view.seats + 24
        aside = tr("win chance and points lost")
        heading(drawing, QRectF(8, top + 2, drawing.width - 16, 18), tr("Turns"), aside)


def _legend(drawing: Drawing, y: float) -> None:
    widths = [text_width(grade_name(grade), 13) + 21 for grade in Grade]
    x, gap = 9.0, (drawing.width - 18 - sum(widths)) / (len(widths) - 1)
    for grade, width in zip(Grade, widths, strict=True):
        grade_badge(drawing, square(x + 8, y, 17), grade)
        drawing.text(QRectF(x + 19, y - 9, width - 20, 18), grade_name(grade), 13, theme.INK_SOFT)
        x += width + gap


class TurnList(MoveList):
    """A list whose entries are the review's turns."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.showing: Showing | None = None

    def present(self, showing: Showing) -> None:
        before, self.showing = self.showing, showing
        self.setAccessibleName(tr("Turns"))
        self.blockSignals(True)
        if before is None or before.entries is not showing.entries:
            self.clear()
            self.addItems([""] * len(showing.entries))
        for number, entry in enumerate(showing.entries):
            review = showing.grading.reviews.get(number)
            lines = [entry.headline, f"{grade_name(review.grade)}. {turn_cost(review)}" if review else ""]
            self.item(number).setText(" ".join(lines))
            self.item(number).setToolTip(tooltip([*lines, entry.outcome]))
        if showing.turn is None:
            self.clearSelection()
        elif before is None or before.turn != showing.turn:
            self.setCurrentRow(showing.turn)
        self.blockSignals(False)

    def entry_size(self, row: int) -> QSize:
        return QSize(self.viewport().width(), round(_ROW * self._scale))

    def entry_drawing(self, row: int, fill: QColor | None = None) -> tuple[Drawing, float]:
        scale = self.entry_size(row).height() / _ROW
        return self._row_drawing(row, self.viewport().width() / scale), scale

    def _row_drawing(self, number: int, width: float) -> Drawing:
        drawing, showing = Drawing(), self.showing
        if showing is None:
            return drawing
        grading, row = showing.grading, QRectF(0, 0, width, _ROW)
        if number == showing.turn or number % 2:
            drawing.box(row, theme.BRASS if number == showing.turn else theme.faded(theme.PAPER, 0.7), radius=0)
        if number and grading.rounds[number] != grading.rounds[number - 1]:
            drawing.line([(0, 0.8), (width, 0.8)], theme.INK_FAINT, 1.5)
        post(drawing, QRectF(4, 3.5, 16, 18), showing.names, grading.movers[number])
        drawing.text(row.adjusted(25, 0, -114, 0), showing.entries[number].headline, 14, wrap=True)
        if review := grading.reviews.get(number):
            grade_badge(drawing, square(width - 102, _ROW / 2, 18), review.grade)
            poor = review.grade in _POOR
            if round(100 * review.loss):
                drawing.text(QRectF(width - 91, 0, 46, _ROW), f"–{percent(review.loss)}", 14, align=RIGHT, bold=poor)
            if round(review.lost_points, 1):
                drawing.text(QRectF(width - 42, 0, 38, _ROW), decimal(-review.lost_points), 14, align=RIGHT, bold=poor)
        return drawing

    def _follow(self) -> None:
        if self.selectedItems():
            self.scrollToItem(self.selectedItems()[0])

    def _choose(self) -> None:
        for item in self.selectedItems():
            self.intended.emit(PickTurn(self.row(item)))


class ReviewSidebar(Sidebar):
    always_lists = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, TurnList)
        self.tally = GradeTally(self)
        self.panels += (self.tally,)
        self._about_cards = False

    def present(self, showing: Showing) -> None:
        self._about_cards = showing.view.phase in (Phase.KEEP, Phase.START, Phase.CITY)
        super().present(showing)
        self._arrange()

    def _heights(self, height: float) -> dict[Panel, float]:
        """Puts under the verdict what the choice was about, and then whatever else leaves the list some room."""
        if not self._needs.coach:
            return {self.tally: _TALLY_HEADING + _TALLY_ROW * self._needs.seats + 47}
        tracks: dict[Panel, float] = dict.fromkeys(self.tracks, TRACK)
        cards: list[dict[Panel, float]] = [{self.display: display.HEIGHT}]
        cards.append({self.missions: missions.height_for(self._needs.missions, 0) + 2})
        heights: dict[Panel, float] = {self.coach: self._needs.coach}
        wishes = [*cards, tracks] if self._about_cards else [tracks, *cards]
        for more in wishes:
            if sum((heights | more).values()) + _SHORTEST_LIST <= height:
                heights |= more
        return {panel: heights[panel] for panel in self.panels if panel in heights}
