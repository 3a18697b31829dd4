"""The part of the progress dialog that shows the ideas which a player misses most, each as a button to practise it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from desktop.dialogs.drawn import DrawnButton
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.pieces import inset, paragraphs
from desktop.modes.progress.missed import LEAST_GAMES, MissedIdea, Trend, most_missed
from desktop.storage.reviews import StoredReview
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.ideas import idea_name, idea_practice

tr = translator("Progress")
_SHOWN = 4
_LOW, _TALL = 68, 150


class IdeasPage(QWidget):
    practice_requested = Signal(object)
    """It carries the `Idea`."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        self.missed: list[MissedIdea] = []
        self._buttons = [DrawnButton(300, _LOW) for _ in range(_SHOWN)]
        for place, button in enumerate(self._buttons):
            policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
            button.setMaximumHeight(_TALL)
            button.clicked.connect(lambda _=False, place=place: self.practice_requested.emit(self.missed[place].idea))
            grid.addWidget(button, *divmod(place, columns))

    def show_reviews(self, reviews: Sequence[StoredReview]) -> None:
        self.missed = most_missed(reviews)[:_SHOWN]
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(self.missed))
        tallest = max(
            (miss / turns for one in self.missed for miss, turns in zip(one.misses, one.turns, strict=True)), default=1
        )
        for button, one in zip(self._buttons, self.missed, strict=False):
            button.draw(partial(_missed_idea, one, tallest))
            button.setToolTip(idea_practice(one.idea))


def introduction(reviews: Sequence[StoredReview], drawing: Drawing) -> str:
    """Says what the page rests on."""
    if not reviews:
        title = tr("Review a finished game, and the ideas that you miss show here.")
    elif most_missed(reviews):
        title = tr(
            "The ideas that you missed most in %n reviewed game(s). Click one to practise it.", None, len(reviews)
        )
    else:
        title = tr("In %n reviewed game(s), you missed no idea twice.", None, len(reviews))
    note = tr("Each bar is a game, the latest on the right: the share of its turns in which you missed the idea.")
    if len(reviews) < LEAST_GAMES:
        note = tr(
            "After %n more reviewed game(s), you can see whether you are getting better.",
            None,
            LEAST_GAMES - len(reviews),
        )
    elif not most_missed(reviews):
        note = ""
    rect = QRectF(1, 1, drawing.width - 2, drawing.height - 4)
    drawing.plate(rect)
    paragraphs(drawing, rect.adjusted(12, 4, -12, -4), [(title, theme.INK, True), (note, theme.INK_SOFT, False)], 17)
    return f"{title} {note}".strip()


def _missed_idea(missed: MissedIdea, tallest: float, drawing: Drawing) -> str:
    trend, ink = {
        Trend.TOO_EARLY: ("", theme.INK_SOFT),
        Trend.UNCLEAR: (tr("No clear change"), theme.INK_SOFT),
        Trend.BETTER: (tr("Getting better"), theme.SUCCESS),
        Trend.WORSE: (tr("More often lately"), theme.DANGER),
    }[missed.trend]
    name = idea_name(missed.idea)
    often = tr("Missed in %n turn(s) out of {all}", None, sum(missed.misses)).format(all=sum(missed.turns))
    area = inset(QRectF(0, 0, drawing.width, drawing.height), 8).adjusted(6, 0, -6, 0)
    words = QRectF(area.left(), area.top(), area.width() - 150, 26)
    chart = QRectF(area.right() - 140, area.top() + 2, 140, 30)
    drawing.text(words, name, 19, bold=True)
    drawing.text(words.translated(0, 25), often, 15, theme.INK_SOFT)
    if area.height() > 80:
        drawing.text(area.adjusted(0, 52, 0, 3), idea_practice(missed.idea), 16, wrap=True)
    if trend:
        pitch = chart.width() / len(missed.turns)
        for place, (misses, turns) in enumerate(zip(missed.misses, missed.turns, strict=True)):
            height = max(1, chart.height() * misses / turns / tallest)
            bar = QRectF(chart.left() + pitch * place, chart.bottom() - height, pitch - 2, height)
            drawing.box(bar, theme.ACCENT, radius=0)
        drawing.text(QRectF(chart.left(), chart.bottom() + 2, chart.width(), 18), trend, 15, ink, CENTRE, bold=True)
    return ". ".join(filter(None, (name, often, trend)))
