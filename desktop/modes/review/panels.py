"""The bar and the column of a review: its progress, and the list of graded turns under the lesson."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import RIGHT, Drawing
from desktop.game.common.intents import Command, PickTurn
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import post, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels import display, missions
from desktop.game.panels.moves import MoveList
from desktop.game.panels.sidebar import TRACK, Sidebar
from desktop.game.panels.topbar import TopBar
from desktop.modes.review import lesson
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.coach import turn_grade
from desktop.wording.tips import tooltip
from engine.position import Phase

tr = translator("Review")
_ROW = 25
_GRADE = 92
_SHORTEST_LIST = 4 * _ROW


class ReviewBar(TopBar):
    def _round(self, showing: Showing) -> str:
        return tr("Review") if showing.turn is None else super()._round(showing)

    def _middle(self, drawing: Drawing, showing: Showing, room: QRectF) -> None:
        grading = showing.grading
        if grading.complete:
            return
        done, whole = len(grading.reviews), sum(mover in grading.seats for mover in grading.movers)
        bar = QRectF(room.left(), 14, min(150, room.width() * 0.3), 11)
        drawing.box(bar, theme.INK_SOFT, radius=5)
        drawing.box(QRectF(bar.left(), 14, bar.width() * done / whole, 11), theme.BRASS)
        text = tr("{done} of {all} turns").format(done=done, all=whole)
        if grading.failed:
            text = tr("The coach has stopped working.")
        area = room.adjusted(bar.width() + 10, 0, 0, 0)
        drawing.text(area, text, 15, theme.PAPER, wrap=True)
        drawing.part(Spot("progress"), room, [text])

    def _row(self, showing: Showing) -> list[tuple[Command, str, str, str]]:
        stop = Command.STOP, "close", tr("Stop"), tr("Grade no more turns")
        resume = Command.RESUME, "play", tr("Go on"), tr("Grade the other turns")
        play_on = tr("Begin a new, unrated game from this position. This game stays as it is")
        spending = tr("See how the same deliveries could have scored more, with other payments, lanes and steps")
        grading, row = showing.grading, []
        if not grading.complete:
            row.append(stop if grading.running else resume)
        if showing.turn is not None:
            row.append((Command.PLAY_ON, "play", tr("Play on from here"), play_on))
            row.append((Command.MOMENTS, "learn", tr("Key moments"), tr("Go back to the lesson (Esc)")))
        elif grading.finished:
            row.append((Command.SPENDING, "scales", tr("Card spending"), spending))
        return [*row, (Command.LEAVE, "back", tr("Leave the review"), tr("Go back"))]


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
            lines = [entry.headline, turn_grade(review) if review else ""]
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
        ink = theme.INK if grading.movers[number] == grading.learner or number == showing.turn else theme.INK_SOFT
        drawing.text(row.adjusted(25, 0, -_GRADE - 22, 0), showing.entries[number].headline, 14, ink, wrap=True)
        if review := grading.reviews.get(number):
            area = QRectF(width - _GRADE - 5, 0, _GRADE, _ROW)
            used = drawing.text(area, turn_grade(review), 13, theme.INK_SOFT, RIGHT, italic=True)
            for place, moment in enumerate(grading.moments):
                if moment.turn is review:
                    lesson.moment_pin(drawing, square(area.right() - used - 12, _ROW / 2, 18), moment, place)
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
        self.lesson = lesson.LessonPanel(self)
        self.panels += (self.lesson,)
        self._lesson_height = 0.0
        self._about_cards = False

    def present(self, showing: Showing) -> None:
        self._about_cards = showing.view.phase in (Phase.KEEP, Phase.START, Phase.CITY)
        self._lesson_height = lesson.height_for(showing.grading)
        super().present(showing)
        self._arrange()

    def _heights(self, height: float) -> dict[Panel, float]:
        """Puts under the verdict what the choice was about, and then whatever else leaves the list some room."""
        if not self._needs.coach:
            return {self.lesson: self._lesson_height}
        tracks: dict[Panel, float] = dict.fromkeys(self.tracks, TRACK)
        cards: list[dict[Panel, float]] = [{self.display: display.HEIGHT}]
        cards.append({self.missions: missions.height_for(self._needs.missions, 0) + 2})
        heights: dict[Panel, float] = {self.coach: self._needs.coach}
        wishes = [*cards, tracks] if self._about_cards else [tracks, *cards]
        for more in wishes:
            if sum((heights | more).values()) + _SHORTEST_LIST <= height:
                heights |= more
        return {panel: heights[panel] for panel in self.panels if panel in heights}
