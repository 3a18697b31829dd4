"""The planner's answer: how many turns a goal takes, how sure that is, and each turn in words."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF

from ai.goals.goal import Goal, GoalKind
from ai.goals.preview import PreviewedTurn
from desktop.game.common.coach_marks import goal_badge, pin
from desktop.game.common.drawing import LIT, RIGHT, Drawing, text_height
from desktop.game.common.inquiry import Inquiry, PlannerWork
from desktop.game.common.intents import Command, PickGoal
from desktop.game.common.lights import Lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import (
    arrow_button,
    button,
    button_width,
    close_button,
    counters,
    counters_width,
    square,
)
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording import goals as words
from desktop.wording.outcomes import hand_sentence, points_sentence
from engine.events import Delivery

tr = translator("GoalPanel")

_HEADING = 32
_MARGIN = 12
_TURN_TITLE = 22
_INDENT = 36
_PAGER = 26
_FOOT = 5


def answer_lines(inquiry: Inquiry) -> tuple[str, str]:
    """Returns the answer and what it rests on, or why there is none."""
    if inquiry.answer is not None and inquiry.goal is not None:
        return words.answer_sentences(inquiry.view, inquiry.goal, inquiry.answer.plan)
    again = tr("Pick the goal again to try once more.")
    if inquiry.work is PlannerWork.FAILED:
        return tr("The planner has stopped working."), again
    if inquiry.work is PlannerWork.STOPPED:
        return tr("Stopped before a way was found."), again
    return tr("Looking for the soonest way…"), ""


def heights_for(showing: Showing, width: float) -> tuple[float, ...]:
    """Returns the panel's height with one turn in view, with two, and so on. It has none until a goal is picked."""
    inquiry = showing.inquiry
    if inquiry is None or inquiry.choosing:
        return ()
    top, rows = _HEADING + sum(_answer_heights(inquiry, width)) + _FOOT, _row_heights(showing, inquiry, width)
    whole = top + sum(rows)
    paged = (top + _PAGER + max(some, *rows) for some in accumulate(rows))
    return (*(height for height in paged if height < whole), whole)


def _answer_heights(inquiry: Inquiry, width: float) -> tuple[float, float]:
    answer, basis = answer_lines(inquiry)
    room = width - 2 * _MARGIN
    return text_height(answer, room, 17, True) + 1, text_height(basis, room, 14) + 6


def _row_heights(showing: Showing, inquiry: Inquiry, width: float) -> list[float]:
    room = width - _INDENT - _MARGIN
    return [_TURN_TITLE + text_height(words.turn_text(turn, showing.names), room, 13) + 7 for turn in inquiry.turns]


def _pages(rows: Sequence[float], room: float) -> list[range]:
    if sum(rows) <= room + 1:
        return [range(len(rows))]
    pages = [range(1)]
    for number in range(1, len(rows)):
        if sum(rows[pages[-1].start : number + 1]) <= room - _PAGER + 1:
            pages[-1] = range(pages[-1].start, number + 1)
        else:
            pages.append(range(number, number + 1))
    return pages


class GoalPanel(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        inquiry = showing.inquiry
        if inquiry is None or not inquiry.turns:
            self.page = 0
        if inquiry is None or inquiry.goal is None:
            self.setAccessibleName("")
            return
        drawing.box(QRectF(-1, -1, drawing.width + 2, drawing.height), theme.PAPER_DARK, theme.INK_FAINT, 0)
        title = words.goal_name(inquiry.view, inquiry.goal, showing.names)
        self._heading(drawing, inquiry, inquiry.goal, title)
        (answer, basis), (first, second) = answer_lines(inquiry), _answer_heights(inquiry, drawing.width)
        area = QRectF(_MARGIN, _HEADING, drawing.width - 2 * _MARGIN, first + second)
        drawing.text(area.adjusted(0, 0, 0, -second), answer, 17, theme.ACCENT, bold=True, wrap=True)
        drawing.text(area.adjusted(0, first, 0, -4), basis, 14, wrap=True)
        drawing.part(Spot("goal answer"), area, [line for line in (title, answer, basis) if line], stop=True)
        self.setAccessibleName(f"{title}. {answer} {basis}".strip())
        rows, top = _row_heights(showing, inquiry, drawing.width), area.bottom()
        pages = _pages(rows, drawing.height - top - _FOOT) if rows else [range(0)]
        self.page %= len(pages)
        for number in pages[self.page]:
            rect = QRectF(6, top, drawing.width - 12, rows[number] - 3)
            self._turn(drawing, showing, inquiry.turns[number], number, rect)
            top += rows[number]
        if pages[1:]:
            self._pager(drawing, pages[self.page], len(rows))

    def _heading(self, drawing: Drawing, inquiry: Inquiry, goal: Goal, title: str) -> None:
        goal_badge(drawing, square(20, 16, 22))
        rect = QRectF(drawing.width - 32, 5, 25, 22)
        close_button(drawing, rect, Command.DISMISS, self.tr("Back to the game (Esc)"))
        if inquiry.city is not None:
            other = Goal(GoalKind.LEVEL3 if goal.kind is GoalKind.POST else GoalKind.POST, goal.name)
            label = self.tr("Level 3?") if goal.kind is GoalKind.POST else self.tr("A post?")
            rect = _left_of(rect, label)
            tip = [self.tr("Ask that of the same city")]
            button(drawing, Spot("other goal"), rect, label, PickGoal(other), tip=tip, size=13)
        if inquiry.busy:
            rect = _left_of(rect, self.tr("Stop"))
            button(drawing, Command.STOP, rect, self.tr("Stop"), Command.STOP, size=13)
        drawing.text(QRectF(37, 1, rect.left() - 43, 31), title, 18, bold=True, wrap=True)

    def _turn(self, drawing: Drawing, showing: Showing, turn: PreviewedTurn, number: int, rect: QRectF) -> None:
        names, opening = showing.names, turn.intended.opening
        drawing.plate(rect, theme.PAPER if number else LIT)
        head = QRectF(_INDENT, rect.top() + 1, drawing.width - _INDENT - _MARGIN, _TURN_TITLE - 1)
        body = QRectF(head.left(), head.bottom(), head.width(), rect.bottom() - head.bottom() - 3)
        pin(drawing, square(20, head.center().y() + 2, 20), str(number + 1), showing.colour, later=number > 0)
        points = turn.outcome.points[turn.outcome.seat].total
        drawing.text(head, f"{points:+}" if points else "–", 15, align=RIGHT, bold=bool(points))
        head.setRight(head.right() - 38)
        if isinstance(opening, Delivery):
            head.setRight(head.right() - counters_width(opening.cards, 16))
            counters(drawing, head.right(), head.center().y() + 1, 16, opening.cards)
        title, text = words.turn_title(turn, names), words.turn_text(turn, names)
        drawing.text(head.adjusted(0, 0, -5, 0), title, 15, bold=True)
        drawing.text(body, text, 13, wrap=True)
        lines = [words.numbered(number, title), text, points_sentence(turn.outcome, names), hand_sentence(turn.outcome)]
        lights = Lights(sum(1 << city for city in turn.cities))
        drawing.part(Spot("goal turn", number), rect, lines, stop=True, lights=lights)

    def _pager(self, drawing: Drawing, page: range, turns: int) -> None:
        """Draws the pager. It goes round, so that neither button ever loses the keyboard's focus."""
        row = QRectF(_MARGIN, drawing.height - _PAGER - 2, drawing.width - _MARGIN - 7, 22)
        for by, left, tip in ((-1, 86, self.tr("Show earlier turns")), (1, 40, self.tr("Show later turns"))):
            rect = QRectF(row.right() - left, row.top(), 40, 22)
            arrow_button(drawing, Spot("goal page", by), rect, by, tip, enabled=True, size=11)
        text = self.tr("Turns {first}–{last} of {all}") if page[1:] else self.tr("Turn {last} of {all}")
        text = text.format(first=page.start + 1, last=page.stop, all=turns)
        drawing.text(row.adjusted(0, 0, -94, 0), text, 14, theme.INK_SOFT, RIGHT, italic=True)


def _left_of(rect: QRectF, label: str) -> QRectF:
    width = button_width(label, 13, False) - 6
    return QRectF(rect.left() - 5 - width, rect.top(), width, rect.height())
