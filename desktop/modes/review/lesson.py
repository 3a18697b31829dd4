"""The panel on which a review opens: the result, the key moments to go through, and then one thing to practise."""

from PySide6.QtCore import QRectF

from ai.coach.accuracy import accuracy
from ai.coach.moments import KeyMoment
from desktop.game.common.coach_marks import pin
from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.grading import Grading
from desktop.game.common.intents import Command, Follow, PickMoment
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button, heading, inset, paragraphs, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.coach import move_name, percent
from desktop.wording.ideas import idea_name, idea_practice
from desktop.wording.review import result, turn_title

tr = translator("Review")
_TITLE, _SEATS, _HEADING, _MOMENT, _ADVICE, _BUTTON = 62, 38, 26, 52, 96, 46


def height_for(grading: Grading) -> float:
    moments = _HEADING + _MOMENT * len(grading.moments) if grading.moments else 0
    ending = (
        _BUTTON if grading.next_moment is not None else _ADVICE + _BUTTON * bool(grading.ready and grading.practice)
    )
    return _TITLE + _SEATS * (len(grading.learners) > 1) + moments + ending + _HEADING + 4


class LessonPanel(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        grading, area = showing.grading, QRectF(12, 6, drawing.width - 24, 0)

        def band(height: float) -> QRectF:
            area.setRect(area.left(), area.bottom(), area.width(), height)
            return QRectF(area)

        if showing.turn is not None:
            return
        _title(drawing, showing, band(_TITLE - 6))
        if len(grading.learners) > 1:
            _learners(drawing, showing, band(_SEATS))
        if grading.moments:
            heading(drawing, band(_HEADING), tr("Key moments"))
        for place in range(len(grading.moments)):
            _moment(drawing, showing, band(_MOMENT).adjusted(0, 0, 0, -6), place)
        if (waiting := grading.next_moment) is not None:
            label = tr("Go on") if waiting else tr("Begin the lesson")
            tip = tr("You try each moment first. Then the coach says why, and shows it.")
            _main_button(drawing, band(_BUTTON), label, tip, "play", PickMoment(waiting))
        elif grading.ready and (idea := grading.practice):
            title, advice = tr("One thing to practise"), idea_practice(idea)
            heading(drawing, band(_HEADING), title)
            texts = [(idea_name(idea), theme.ACCENT, True), (advice, theme.INK, False)]
            paragraphs(drawing, band(_ADVICE - _HEADING).adjusted(0, 0, 0, -4), texts, 17)
            tip = f"{title}: {idea_name(idea)}. {advice}"
            _main_button(drawing, band(_BUTTON), tr("Practise it"), tip, "puzzle", Command.PRACTISE)
        else:
            remark = _remark(grading)
            drawing.text(inset(band(_ADVICE), 8), remark, 17, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
            drawing.part(Spot("lesson"), area, [remark], stop=True)
        heading(drawing, band(_HEADING + 4), tr("All turns"))


def moment_pin(drawing: Drawing, rect: QRectF, moment: KeyMoment, place: int) -> None:
    pin(drawing, rect, str(place + 1), theme.SUCCESS if moment.praised else theme.ACCENT, later=False)


def moment_lines(showing: Showing, place: int) -> list[str]:
    """Says when a moment was, and what happened. Its idea would give the answer away, so that comes afterwards."""
    moment = showing.grading.moments[place]
    view = moment.why.better.start
    if moment.index in showing.grading.seen:
        what = (tr("Found: {idea}") if moment.praised else tr("Missed: {idea}")).format(idea=idea_name(moment.idea))
    elif moment.praised:
        what = tr("A move that stood out")
    else:
        what = tr("Played: {move}").format(move=move_name(view, moment.turn.verdict.played, showing.names))
    return [turn_title(view), what]


def _title(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    grading, seat = showing.grading, showing.grading.learner
    title, figures = tr("The game so far"), []
    if seat is not None and grading.finished:
        title = result(showing.view, seat, showing.names)
        if grading.ready and (share := accuracy(grading.own_turns(seat))) is not None:
            figures.append(tr("Accuracy {percent}").format(percent=percent(share / 100)))
        if grading.luck:
            points = round(grading.luck[seat])
            good, bad = tr("%n point(s) of good luck", None, points), tr("%n point(s) of bad luck", None, -points)
            figures.append(good if points > 0 else bad if points else tr("even luck"))
    told = " · ".join(figures) if grading.finished or seat is None else tr("Only your own turns are graded.")
    drawing.text(area.adjusted(0, 0, 0, -22), title, 22, bold=True, wrap=True)
    drawing.text(area.adjusted(0, 33, 0, -3), told, 15, theme.INK_SOFT, italic=True)
    meaning = tr("Accuracy is how near your turns came to the coach's. Luck is what the drawn cards gave you.")
    drawing.part(Spot("result"), area, [line for line in (title, told, meaning * bool(figures)) if line], stop=True)


def _learners(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    """Draws a button for each player who has a lesson."""
    grading, names = showing.grading, showing.names
    pitch = (area.width() + 5) / len(grading.learners)
    for place, seat in enumerate(grading.learners):
        rect, chosen = QRectF(area.left() + pitch * place, area.top() + 3, pitch - 5, 30), seat == grading.learner
        drawing.box(rect, theme.BRASS if chosen else LIT, theme.INK if chosen else theme.LINE)
        post(drawing, square(rect.left() + 13, rect.center().y(), 19), names, seat)
        drawing.text(inset(rect, 1).adjusted(24, 0, 0, 0), names.players[seat], 15, wrap=True)
        label = tr("For {player}").format(player=names.players[seat])
        drawing.part(Spot("whose", seat), rect, [label], Follow(seat), stop=True)


def _moment(drawing: Drawing, showing: Showing, row: QRectF, place: int) -> None:
    moment, (when, what) = showing.grading.moments[place], moment_lines(showing, place)
    drawing.plate(row, LIT)
    moment_pin(drawing, square(row.left() + 22, row.center().y(), 26), moment, place)
    drawing.text(row.adjusted(44, 3, -36, -23), when, 16, bold=True)
    drawing.text(row.adjusted(44, 22, -36, -3), what, 16, theme.SUCCESS if moment.praised else theme.INK_SOFT)
    seen = moment.index in showing.grading.seen
    drawing.art("check" if seen else "next", square(row.right() - 20, row.center().y(), 18), theme.INK_SOFT)
    drawing.part(Spot("moment", place), row, [when, what], PickMoment(place), stop=True)


def _main_button(drawing: Drawing, area: QRectF, label: str, tip: str, icon: str, intent: Command | PickMoment) -> None:
    rect = area.adjusted(0, 2, 0, -4)
    button(drawing, Spot("lesson"), rect, label, intent, tip=[tip], icon=icon, style=Style.PRIMARY, size=17)


def _remark(grading: Grading) -> str:
    """Says why there is nothing to practise, or nothing yet."""
    if grading.learner is None:
        return tr("While missions are secret, the coach grades only the turns of the person at the screen.")
    if grading.failed and not grading.ready:
        return tr("The coach has stopped working.")
    if not grading.ready:
        return tr("The coach is going through the turns…") if grading.running else tr("The review is stopped.")
    if any(turn.grade.is_poor for turn in grading.own_turns(grading.learner)):
        return tr("Some turns lost points, but no single idea explains them. They are in the list.")
    return tr("The coach finds nothing to mend.")
