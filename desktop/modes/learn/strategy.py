"""The rulebook's chapter on strategy: its advice, and what `tests/benchmarks/strategy.py` measured of it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from desktop.modes.learn.figure_kinds import Painted, figure_panel
from desktop.modes.learn.lessons import lessons
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.ui.layouts import hbox
from desktop.ui.widgets import Picture, button, label, paragraph
from desktop.wording.names import points_name

tr = translator("Strategy")


class BadHabit(NamedTuple):
    """A habit, by its key in the benchmark. It loses the mean of both maps' points less the control's, rounded."""

    key: str
    picture: str
    text: str
    loss: int


class StrategyAdvice(NamedTuple):
    """Advice, by the key of the lesson that practises it. `packaging/translate.py` collects its English words."""

    lesson: str
    heading: str
    text: str
    habits: tuple[BadHabit, ...]


ADVICE = (
    StrategyAdvice(
        "cards",
        "Spend your cards",
        "A card does nothing in your hand. Paid, it is a <b>step</b>, and steps bring new cards and lead to the rich "
        "ends of the tracks. Make long journeys, and pay with the kinds whose markers have something good ahead.",
        (
            BadHabit("short-trips", "lorry", "Always the delivery that takes fewest cards", loss=19),
            BadHabit("cheapest", "card-rail", "A good delivery, but always its cheapest payment", loss=2),
        ),
    ),
    StrategyAdvice(
        "lanes",
        "Mix your lanes",
        "Most crossings offer transport cards in one lane, and a city card, a mission or points in the other. You "
        "need <b>both</b>: one keeps you moving, and the other scores. Read each lane as far as you will get in it.",
        (
            BadHabit("most-cards", "card-road", "Always the lane with more transport cards", loss=19),
            BadHabit("fewest-cards", "city", "Always the lane with fewer transport cards", loss=15),
            BadHabit("first-space", "flag", "Judging a lane by its first space", loss=7),
        ),
    ),
    StrategyAdvice(
        "bonus",
        "Follow the stars",
        "Deliver from and to <b>starred cities</b>: each end is a free step, and a post in the city of your own card "
        "scores as well. Take the cards of cities where you have posts, or soon will. Watch for a last cube that can "
        "make a flawless upgrade.",
        (
            BadHabit("no-stars", "star", "Delivering with no regard to city cards", loss=25),
            BadHabit("any-city-card", "card-city", "Taking just any card from the display", loss=5),
            BadHabit("no-flawless", "rays", "Overlooking which cube is a city's last", loss=3),
        ),
    ),
    StrategyAdvice(
        "missions",
        "Serve missions on the way",
        "Keep the mission that <b>fits</b> the posts you have and the way you are going. Let it choose between "
        "deliveries that are good anyway. Chasing it at any price costs far more than forgetting it.",
        (
            BadHabit("missions-first", "mission", "Always the delivery that does most for missions", loss=13),
            BadHabit("no-missions", "eye-off", "Delivering with no regard to missions", loss=3),
            BadHabit("any-mission", "card-mission", "Keeping just any mission", loss=3),
        ),
    ),
    StrategyAdvice(
        "upgrades",
        "Count what the others get",
        "An upgrade serves <b>every post</b> in the city: with new goods at level 2, and with points at level 3. And "
        "if you meet a city's first demand, anyone may meet its last. See what a delivery leaves the others.",
        (BadHabit("own-score", "town-3", "Minding only your own score", loss=4),),
    ),
)


class AdviceHeading(QWidget):
    """The heading of a piece of advice, with a link to its lesson."""

    def __init__(self, advice: StrategyAdvice) -> None:
        super().__init__()
        self.lesson = advice.lesson
        title = next(lesson.title for lesson in lessons() if lesson.key == advice.lesson)
        tip = self.tr("Lesson: {title}").format(title=title)
        self.link = button(self.tr("Try it"), lambda: None, icon="learn", tip=tip)
        self.link.setAccessibleDescription(tip)
        self.link.setAutoDefault(True)
        heading = paragraph(tr(advice.heading))
        heading.setFont(theme.font(22, bold=True))
        hbox((heading, 1), self.link, on=self, margins=(0, 12, 0, 0))


def _paint_bar(share: float, painter: QPainter, area: QRectF) -> None:
    painter.fillRect(area, theme.PAPER_DARK)
    painter.fillRect(QRectF(0, 0, area.width() * share, area.height()), theme.DANGER)


def losses(advice: StrategyAdvice) -> QWidget:
    """Returns the figure of what ignoring the advice costs, on one scale for the whole chapter."""
    panel, grid = figure_panel()
    most = max(habit.loss for one in ADVICE for habit in one.habits)
    caption = paragraph(tr("What a bad habit costs in a game"), role="soft")
    caption.setFont(theme.font(15, italic=True))
    grid.addWidget(caption, 0, 0, 1, 4)
    for row, habit in enumerate(advice.habits, 1):
        loss = label(points_name(habit.loss), 17, bold=True)
        loss.setMinimumWidth(90)
        loss.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(Picture(habit.picture, 44, 32), row, 0)
        grid.addWidget(paragraph(tr(habit.text), 17), row, 1)
        grid.addWidget(Painted(16, partial(_paint_bar, habit.loss / most)), row, 2)
        grid.addWidget(loss, row, 3)
    grid.setColumnStretch(1, 5)
    grid.setColumnStretch(2, 2)
    return panel
