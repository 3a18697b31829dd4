"""What the progress dialog draws of a `Skill`."""

from statistics import fmean

from PySide6.QtCore import QRectF

from desktop.dialogs.drawn import figure_cells
from desktop.game.common.drawing import CENTRE, RIGHT, Drawing, text_width
from desktop.game.common.pieces import square
from desktop.game.overlay import SOURCE_ICONS
from desktop.modes.progress.pictures import history_curve
from desktop.modes.progress.skill import Skill
from desktop.storage.aids import STARS
from desktop.storage.bundled import bundled_puzzles, campaign
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.coach import decimal
from desktop.wording.tips import source_names

tr = translator("Progress")
_CHARTED, _RECENT = 40, 5


def figures(skill: Skill, drawing: Drawing) -> str:
    recent = (skill.accuracies or skill.earlier_accuracies)[-_RECENT:]
    cells = {
        tr("Stars"): f"{skill.stars} / {STARS * len(campaign())}",
        tr("Puzzles"): f"{skill.puzzles} / {len(bundled_puzzles())}",
        tr("Mistakes mended"): f"{skill.mended} / {skill.mistakes}" if skill.mistakes else "–",
        tr("Daily deals"): str(skill.daily_deals),
        tr("Days in a row"): str(skill.streak),
        tr("Recent accuracy"): str(round(fmean(recent))) if recent else "–",
    }
    return figure_cells(cells, drawing)


def accuracy_chart(skill: Skill, drawing: Drawing) -> str:
    history = [*skill.earlier_accuracies, *skill.accuracies][-_CHARTED:]
    earlier = max(len(history) - len(skill.accuracies), 0)
    heading = tr("Accuracy in reviewed games")
    if not history:
        return _empty(drawing, heading, tr("Review a finished game, and its accuracy shows here."))
    _frame(drawing, heading)
    low = min(50, min(history) // 25 * 25)
    plot = QRectF(44, 42, drawing.width - 62, drawing.height - (66 if earlier else 58))

    def height(accuracy: float) -> float:
        return plot.bottom() - plot.height() * (accuracy - low) / (100 - low)

    for mark in range(low, 101, 25):
        drawing.line([(plot.left(), height(mark)), (plot.right(), height(mark))], theme.LINE)
        drawing.text(QRectF(6, height(mark) - 9, 32, 18), str(mark), 14, theme.INK_SOFT, RIGHT)
    curve, told = history_curve(drawing, plot, list(map(height, history))), f"{heading}: {', '.join(map(str, history))}"
    if not earlier:
        return told
    band = QRectF(plot.left(), plot.top(), curve[earlier - 1][0] + 6 - plot.left(), plot.height())
    drawing.box(band, theme.faded(theme.INK_SOFT, 0.25))
    note = tr("Shaded: %n game(s) graded by win chance", None, earlier)
    drawing.text(QRectF(plot.left(), plot.bottom() + 2, plot.width(), 15), note, 13, theme.INK_SOFT, italic=True)
    return f"{told}. {note}"


def sources_chart(skill: Skill, drawing: Drawing) -> str:
    if not skill.compared:
        text = tr("Finish a game on Europe or Dyorle, to see your points beside a strong player's.")
        return _empty(drawing, tr("Points by source"), text)
    heading = tr("Points in %n game(s)", None, skill.compared)
    keys = (tr("you"), theme.ACCENT), (tr("a strong player"), theme.BRASS)
    _frame(drawing, heading)
    right = drawing.width - 12
    for name, colour in reversed(keys):
        right -= text_width(name, 14) + 2
        drawing.text(QRectF(right, 8, text_width(name, 14) + 2, 22), name, 14, theme.INK_SOFT)
        drawing.box(square(right - 10, 19, 11), colour, theme.INK_SOFT, 2, 0.7)
        right -= 26
    pitch, most, told = (drawing.height - 42) / len(SOURCE_ICONS), max(*skill.own_points, *skill.strong_points), []
    for place, (name, icon) in enumerate(zip(source_names(), SOURCE_ICONS, strict=True)):
        middle, thick = 34 + pitch * (place + 0.5), min(17, pitch / 2 - 1.5)
        drawing.art(icon, square(28, middle, min(34, pitch - 3)))
        drawing.text(QRectF(50, middle - 11, 116, 22), name, 16, bold=True)
        pair = skill.own_points[place], skill.strong_points[place]
        for line, (points, (_, colour)) in enumerate(zip(pair, keys, strict=True)):
            bar = QRectF(172, middle + thick * (line - 1), (drawing.width - 222) * points / most, thick)
            drawing.box(bar, colour, theme.INK_SOFT, 2, 0.7)
            figure = QRectF(bar.right() + 5, bar.center().y() - 8, 40, 16)
            drawing.text(figure, decimal(points), 14, theme.INK_SOFT if line else theme.INK, bold=not line)
        told.append(f"{name}: {keys[0][0]} {decimal(pair[0])}, {keys[1][0]} {decimal(pair[1])}")
    return ". ".join([heading, *told])


def _frame(drawing: Drawing, heading: str) -> None:
    drawing.plate(QRectF(1, 1, drawing.width - 2, drawing.height - 4))
    drawing.text(QRectF(12, 7, drawing.width - 24, 24), heading, 17, bold=True)


def _empty(drawing: Drawing, heading: str, text: str) -> str:
    _frame(drawing, heading)
    drawing.text(QRectF(30, 32, drawing.width - 60, drawing.height - 50), text, 17, theme.INK_SOFT, CENTRE, wrap=True)
    return f"{heading}. {text}"
