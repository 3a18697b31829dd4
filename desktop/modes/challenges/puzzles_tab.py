"""The puzzles by theme, with how many are solved, and the player's own mistakes."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout

from desktop.dialogs.drawn import DrawnButton
from desktop.game.common.drawing import RIGHT, Drawing
from desktop.modes.challenges.tab import ChallengeTab, Offer
from desktop.modes.puzzles.posing import PuzzleChoice
from desktop.storage.reviews import Mistake
from desktop.ui import theme
from desktop.ui.layouts import STRETCH, hbox, vbox
from desktop.ui.widgets import label
from desktop.wording.puzzles import difficulty_name, theme_words
from engine.scenarios.puzzles import Difficulty, PuzzleTheme


class PuzzlesTab(ChallengeTab):
    puzzles_chosen = Signal(object, bool)
    """The player wants this `PuzzleChoice`, or None. The flag tells whether the mistakes that are due come first."""

    def __init__(self, tried: Mapping[str, bool], mistakes: Sequence[Mistake], today: date, *, short: bool) -> None:
        super().__init__()
        self._tried, self._mistakes = tried, mistakes
        self._due = sum(mistake.is_due(today) for mistake in mistakes)
        self.total = label("", 18, bold=True)
        self.difficulty = QComboBox()
        self.difficulty.setAccessibleName(self.tr("Difficulty"))
        self.difficulty.addItems([self.tr("any"), *map(difficulty_name, Difficulty)])
        self.difficulty.currentIndexChanged.connect(self._count)
        top = hbox((self.total, 1), label(self.tr("Difficulty")), self.difficulty)
        height, grid = 56 if short else 64, QGridLayout()
        grid.setSpacing(6)
        self._rows = {one: DrawnButton(240, height) for one in PuzzleTheme}
        for place, (one, row) in enumerate(self._rows.items()):
            row.clicked.connect(lambda _=False, one=one: self.puzzles_chosen.emit(self._choice(one), False))
            grid.addWidget(row, *divmod(place, 2))
        self.own = DrawnButton(240, height)
        self.own.draw(self._draw_own)
        self.own.setEnabled(self._due > 0)
        self.own.clicked.connect(lambda: self.puzzles_chosen.emit(None, True))
        grid.addWidget(self.own, grid.rowCount(), 0, 1, 2)
        vbox(top, grid, STRETCH, on=self)
        self._count()

    def offers(self) -> list[Offer]:
        return [(self.tr("Next puzzle"), lambda: self.puzzles_chosen.emit(self._choice(), True))]

    def _choice(self, one: PuzzleTheme | None = None) -> PuzzleChoice:
        return PuzzleChoice(one, (None, *Difficulty)[self.difficulty.currentIndex()])

    def _count(self) -> None:
        choice = self._choice()
        text = self.tr("Solved: {solved} of {all}")
        self.total.setText(text.format(solved=choice.solved(self._tried), all=len(choice.puzzles)))
        for one, row in self._rows.items():
            row.draw(partial(self._draw_theme, one))
            row.setEnabled(bool(self._choice(one).puzzles))

    def _draw_theme(self, one: PuzzleTheme, drawing: Drawing) -> str:
        choice = self._choice(one)
        solved, count = choice.solved(self._tried), len(choice.puzzles)
        told = _row(drawing, *theme_words(one), f"{solved} / {count}")
        bar = QRectF(70, drawing.height / 2 + 8, drawing.width - 86, 7)
        drawing.box(bar, theme.PAPER_DARK, theme.LINE, 3.5, 0.7)
        if solved:
            bar.setWidth(bar.width() * solved / count)
            drawing.box(bar, theme.SUCCESS if solved == count else theme.ACCENT, radius=3.5)
        return told

    def _draw_own(self, drawing: Drawing) -> str:
        count, solved = len(self._mistakes), sum(mistake.solved for mistake in self._mistakes)
        if self._due:
            remark = self.tr("%n to try today", "", self._due)
        elif solved < count:
            remark = self.tr("None today. Those that you missed will come back.")
        else:
            remark = self.tr("Review a game, and your worst turns are set here.")
        drawing.text(QRectF(70, drawing.height / 2, drawing.width - 86, 22), remark, 15, theme.INK_SOFT)
        told = _row(drawing, self.tr("Your own mistakes"), "graph", f"{solved} / {count}" if count else "")
        return f"{told}. {remark}"


def _row(drawing: Drawing, name: str, picture: str, tally: str) -> str:
    middle = drawing.height / 2
    drawing.art(picture, QRectF(12, middle - 20, 48, 40))
    drawing.text(QRectF(70, middle - 22, drawing.width - 146, 24), name, 18, bold=True)
    drawing.text(QRectF(drawing.width - 76, middle - 22, 60, 24), tally, 16, theme.INK_SOFT, RIGHT)
    return f"{name}, {tally}" if tally else name
