"""The dock while the planner is open: the choice of a goal, or the first move of its plan with what that costs."""

from PySide6.QtCore import QRectF

from ai.goals.goal import GoalKind
from desktop.game.common.coach_marks import grade_badge
from desktop.game.common.drawing import LIT, Drawing
from desktop.game.common.inquiry import Inquiry, PlannerWork
from desktop.game.common.intents import CityGoal, Command, PickGoal
from desktop.game.common.pieces import Style, button, button_width, inset, paragraphs, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording import goals as words
from desktop.wording.coach import grade_name
from desktop.wording.contrast import contrast_sentence

tr = translator("GoalDock")
_WIDEST_OPTION = 190


def draw(drawing: Drawing, showing: Showing, inquiry: Inquiry, title: QRectF, body: QRectF) -> tuple[str, str]:
    """Narrows `title` and `body` to the room that is left, and returns their texts."""
    return (_first_move if inquiry.turns else _choice)(drawing, showing, inquiry, title, body)


def _choice(drawing: Drawing, showing: Showing, inquiry: Inquiry, title: QRectF, body: QRectF) -> tuple[str, str]:
    close, tip = QRectF(title.right() - 28, title.top() + 2, 28, 24), [tr("Back to the game (Esc)")]
    button(drawing, Spot("leave planner"), close, "", Command.DISMISS, tip=tip, icon="close", size=12)
    title.setRight(close.left() - 8)
    row = QRectF(body.left(), body.bottom() - 31, body.width(), 30)
    body.setBottom(row.top() - 2)
    width = min(_WIDEST_OPTION, row.width() / (2 if inquiry.previous is None else 3.3))
    first = QRectF(row.left(), row.top(), width - 6, 30)
    _city_option(drawing, showing, inquiry, GoalKind.POST, first)
    _city_option(drawing, showing, inquiry, GoalKind.LEVEL3, first.translated(width, 0))
    if inquiry.previous is not None:
        name = words.goal_name(inquiry.view, inquiry.previous, showing.names)
        label, tip = tr("As last time"), [name]
        again = row.adjusted(2 * width + 8, 0, 0, 0)
        if button_width(name, 14) <= again.width():
            label, tip = name, [tr("As last time")]
        again.setLeft(max(again.left(), again.right() - button_width(label, 14)))
        button(drawing, Spot("goal again"), again, label, PickGoal(inquiry.previous), tip=tip, icon="restock", size=14)
    heading = tr("Pick a goal for the planner")
    if not inquiry.choosing:
        heading = tr("Pick another goal, or go back to the game")
    return heading, tr("Click a city, one of your missions, or a track for its end. It counts as a hint.")


def _city_option(drawing: Drawing, showing: Showing, inquiry: Inquiry, kind: GoalKind, rect: QRectF) -> None:
    selected = kind is inquiry.city_goal
    fill, edge = (LIT, theme.ACCENT) if selected else (theme.PAPER, theme.INK_FAINT)
    drawing.box(rect, fill, edge, 5, 1 + 1.5 * selected)
    if kind is GoalKind.POST:
        label = tr("A post in a city")
        post(drawing, QRectF(rect.left() + 9, rect.top() + 6, 16, 18), showing.names, inquiry.view.mover)
    else:
        label = tr("A city at level 3")
        drawing.art("town-3", QRectF(rect.left() + 3, rect.top() + 4, 29, 22))
    drawing.text(rect.adjusted(34, 0, -5, 0), label, 15, bold=selected, wrap=True)
    tip = tr("Choose this, and then a city.")
    if selected:
        tick = square(rect.right() - 2, rect.top() + 2, 14)
        drawing.box(tick, theme.ACCENT, LIT, 7)
        drawing.art("check", inset(tick, 2.3), LIT)
        tip = tr("Selected: a click on a city asks for this.")
    drawing.part(Spot("city goal", kind), rect, [label, tip], CityGoal(kind), stop=True)


def _first_move(drawing: Drawing, showing: Showing, inquiry: Inquiry, title: QRectF, body: QRectF) -> tuple[str, str]:
    names, verdict = showing.names, inquiry.verdict
    heading = tr("First move: {move}").format(move=words.turn_title(inquiry.turns[0], names))
    _buttons(drawing, showing, inquiry, title, body, heading)
    if showing.objection:
        return heading, ""
    texts, more = [(_pending(inquiry.work), theme.ACCENT, False)], []
    if verdict is not None:
        grade_badge(drawing, square(title.left() + 11, title.center().y(), 22), verdict.grade)
        title.setLeft(title.left() + 28)
        loss, figures = words.cost_sentences(inquiry.view, verdict, names)
        texts = [(f"{grade_name(verdict.grade)}. {loss}", theme.INK, True), (figures, theme.INK, False)]
        if verdict.played != verdict.best:
            called = tr("the coach's move")
            more = [contrast_sentence(verdict.played, verdict.best, called, names)]
    paragraphs(drawing, body, texts)
    told = [text for text, _, _ in texts]
    drawing.part(Spot("goal cost"), body, [*told, *more], stop=True)
    body.setWidth(0)
    return heading, " ".join(told)


def _pending(work: PlannerWork) -> str:
    if work is PlannerWork.RUNNING:
        return tr("The coach is working out what it costs against the best move…")
    if work is PlannerWork.FAILED:
        return tr("The coach has stopped working, so the cost of this move is not known.")
    return tr("Stopped before the cost of this move was known.")


def _buttons(drawing: Drawing, showing: Showing, inquiry: Inquiry, title: QRectF, body: QRectF, heading: str) -> None:
    keep, kept = tr("Keep the plan"), tr("Plan kept")
    width = max(button_width(label, 13) for label in (keep, kept)) - 6
    rect = QRectF(title.right() - width, 14, width, 52)
    title.setRight(rect.left() - 10)
    body.setRight(rect.left() - 10)
    label, tip = tr("Play"), [heading, words.turn_text(inquiry.turns[0], showing.names)]
    spot = Spot("play way")
    button(drawing, spot, rect, label, Command.HINT, tip=tip, icon="play", style=Style.PRIMARY, size=20, lit=True)
    tip = [tr("Leave these arrows on the map as your own plan, in place of any other")]
    label, intent, icon = (kept, None, "check") if inquiry.kept else (keep, Command.KEEP_WAY, "plan")
    rect = QRectF(rect.left(), 75, width, 26)
    button(drawing, Spot("command", Command.KEEP_WAY), rect, label, intent, tip=tip, icon=icon, size=13)
