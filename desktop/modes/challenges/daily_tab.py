"""The daily deal: its map and opponents, the last week, and the result with a line to share."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop.dialogs.drawn import DrawingView, figure_cells
from desktop.dialogs.map_preview import MapPreview
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.modes.challenges import drawings
from desktop.modes.challenges.daily import DailyDeal, first_tries, streak
from desktop.modes.challenges.stars import had_help
from desktop.modes.challenges.tab import ChallengeTab, Offer
from desktop.modes.challenges.tycoon_scores import TycoonScores
from desktop.storage import dates
from desktop.storage.bundled import bundled_edition
from desktop.storage.summary import GameSummary
from desktop.ui import language, theme
from desktop.ui.layouts import hbox, vbox
from desktop.ui.titles import edition_title
from desktop.ui.widgets import label, paragraph, toast
from desktop.wording.challenges import day_name, shared_line
from engine.scoring import placings

tr = language.translator("DailyTab")

_DAYS = 7


class DailyTab(ChallengeTab):
    deal_chosen = Signal(object)
    game_chosen = Signal(str)
    """The player wants to open the day's first try, in the file of this name."""

    def __init__(self, day: date, tycoon: TycoonScores, *, narrow: bool, short: bool) -> None:
        super().__init__()
        self._deal, self._tycoon = DailyDeal.of(day), tycoon
        self._tries: dict[date, GameSummary] = {}
        edition = bundled_edition(self._deal.edition)
        preview = MapPreview(*((144, 96) if narrow or short else (192, 128)))
        preview.show_edition(edition)
        seat = self.tr("seat {seat} of {all}").format(seat=self._deal.seat + 1, all=len(self._deal.seats))
        opponents = DrawingView(320, 44 if short else 60)
        opponents.draw(partial(drawings.opponent_row, self._deal.seats))
        setting = label(f"{edition_title(edition, language.current())} · {seat}", 15, role="soft")
        top = hbox(preview, (vbox(label(day_name(day), 23, bold=True), setting, opponents, spacing=2), 1), spacing=14)
        self.figures, self._week = DrawingView(400, 62 if short else 72), DrawingView(400, 50)
        self.line = paragraph()
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        vbox(top, self.figures, self._week, (self.line, 1), on=self)
        tycoon.found.connect(self._describe)
        tycoon.failed.connect(self._describe)
        self._describe()

    def show_games(self, games: Sequence[GameSummary]) -> None:
        self._tries = first_tries(games)
        if self._result is not None:
            self._tycoon.work_out(self._deal.day)
        self._describe()

    def offers(self) -> list[Offer]:
        first = self._tries.get(self._deal.day)
        if first is None:
            return [(self.tr("Play"), partial(self.deal_chosen.emit, self._deal))] * (self._deal.day == dates.today())
        look = partial(self.game_chosen.emit, first.name)
        if first.finished:
            return [(self.tr("Copy the result"), self._copy), (self.tr("Look at the game"), look)]
        return [(self.tr("Continue"), look)]

    @property
    def _result(self) -> GameSummary | None:
        first = self._tries.get(self._deal.day)
        return first if first and first.finished else None

    def _describe(self) -> None:
        day, result = self._deal.day, self._result
        tycoon, days = self._tycoon.known(day), streak(self._tries, day)
        own = theirs = place = "–"
        self.line.setText(self.tr("Everyone gets the same game today, against the same rivals. Your first try counts."))
        if result is not None:
            points, rank = _outcome(result)
            own, place = str(points), f"{rank} / {len(result.players)}"
            theirs = str(tycoon) if tycoon is not None else "…" if self._tycoon.working_on == day else "–"
            self.line.setText(result_line(day, self._tries, tycoon))
        cells = {
            self.tr("Your score"): own,
            self.tr("Tycoon in your seat"): theirs,
            self.tr("Your place"): place,
            self.tr("Days in a row"): str(days),
        }
        self.figures.draw(partial(figure_cells, cells))
        self._week.draw(self._draw_week)
        self.changed.emit()

    def _draw_week(self, drawing: Drawing) -> str:
        pitch, told = min(76, drawing.width / _DAYS), []
        for place in range(_DAYS):
            day = self._deal.day - timedelta(days=_DAYS - 1 - place)
            game, name = self._tries.get(day), QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
            points, rank = _outcome(game) if game and game.finished else (None, None)
            cell = QRectF(drawing.width / 2 + pitch * (place - _DAYS / 2) + 3, 2, pitch - 6, drawing.height - 4)
            fill = None if rank is None else theme.CARD_COLOURS["city"] if rank == 1 else theme.PLATE
            drawing.box(cell, fill, theme.INK_SOFT if day == self._deal.day else theme.LINE, 5)
            drawing.text(cell.adjusted(0, 2, 0, -26), name, 14, theme.INK_SOFT, CENTRE, italic=True)
            drawing.text(
                cell.adjusted(0, 18, 0, -2), "–" if points is None else str(points), 19, align=CENTRE, bold=True
            )
            told += [f"{name}: {points}"] * (points is not None)
        return ", ".join(told)

    def _copy(self) -> None:
        copy_result(self.window(), self.line.text())


def result_line(day: date, tries: Mapping[date, GameSummary], tycoon: int | None) -> str:
    """Returns the line to share for a day whose first try is finished."""
    result = tries[day]
    points, rank = _outcome(result)
    return shared_line(day, points, (rank, len(result.players)), tycoon, streak(tries, day), had_help(result.aids))


def copy_result(window: QWidget, line: str) -> None:
    QGuiApplication.clipboard().setText(line.replace("\N{NO-BREAK SPACE}", " "))
    toast(window, tr("Copied. Paste it to a friend"))


def _outcome(game: GameSummary) -> tuple[int, int]:
    """Returns the person's points and place."""
    seat = next(seat for seat, player in enumerate(game.players) if player.profile is not None)
    return game.ranks[seat].points, placings(game.ranks)[seat] + 1
