"""What the progress dialog draws: the rating among the levels', the statistics, and a past game."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ai.levels import LEVELS, RATINGS
from desktop.game.common.drawing import CENTRE, GLOW, LIT, RIGHT, Sheet
from desktop.game.common.pieces import square
from desktop.progress.statistics import Career, Outing, Unrated
from desktop.session.aids import Aid
from desktop.ui import theme
from desktop.wording.coach import decimal, percent
from desktop.wording.names import level_name, plain
from engine.formats.record import HUMAN

translate = QCoreApplication.translate

_CHARTED = 40
Drawing = Callable[[Sheet], str]
"""Fills a sheet, and returns what it shows in words."""


class Canvas(QWidget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.setFixedSize(width, height)
        self.sheet = Sheet(width, height)

    def draw(self, drawing: Drawing) -> None:
        self.sheet = Sheet(self.sheet.width, self.sheet.height)
        self.setAccessibleName(drawing(self.sheet))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.width() / self.sheet.width, self.width() / self.sheet.width)
            self.sheet.paint(painter)


def figures(career: Career, sheet: Sheet) -> str:
    scores = [outing.score for outing in career.outings]
    cells = {
        translate("Progress", "Rating"): str(round(career.rating)) if career.rated else "–",
        translate("Progress", "Games"): str(len(scores)),
        translate("Progress", "Rated games"): str(len(career.rated)),
        translate("Progress", "Wins"): f"{career.wins} · {percent(career.wins / len(scores))}" if scores else "–",
        translate("Progress", "Average score"): decimal(sum(scores) / len(scores)) if scores else "–",
        translate("Progress", "Best score"): str(max(scores)) if scores else "–",
    }
    pitch = (sheet.width + 7) / len(cells)
    for place, (name, value) in enumerate(cells.items()):
        cell = QRectF(1 + pitch * place, 1, pitch - 9, sheet.height - 4)
        sheet.plate(cell, theme.PLATE if place else theme.ACCENT)
        sheet.text(cell.adjusted(6, 3, -6, -22), value, 29, theme.INK if place else theme.BRASS, CENTRE, bold=True)
        under = cell.adjusted(6, cell.height() - 26, -6, -4)
        sheet.text(under, name, 15, theme.INK_SOFT if place else theme.PLATE, CENTRE, italic=True)
    return ". ".join(f"{name}: {value}" for name, value in cells.items())


def ladder(career: Career, sheet: Sheet) -> str:
    """The rating after each rated game, against a rung for each level."""
    sheet.plate(QRectF(1, 1, sheet.width - 2, sheet.height - 4))
    history = [outing.rating for outing in career.rated]
    history = [*(outing.rating - outing.change for outing in career.rated[:1]), *history][-_CHARTED:]
    low, high = min(*RATINGS.values(), *history) - 60, max(*RATINGS.values(), *history) + 60
    plot = QRectF(140, 28, sheet.width - 216, sheet.height - 42)

    def height(rating: float) -> float:
        return plot.bottom() - plot.height() * (rating - low) / (high - low)

    heading = translate("Progress", "won – lost")
    sheet.text(QRectF(sheet.width - 130, 6, 120, 18), heading, 14, theme.INK_SOFT, RIGHT, italic=True)
    told, floor = [], sheet.height
    for level in LEVELS:
        y = height(RATINGS[level])
        floor = min(y, floor - 21)  # Labels keep apart where two levels are close.
        row = QRectF(7, floor - 11, sheet.width - 14, 22)
        if level == career.next_opponent:
            sheet.box(row, theme.faded(GLOW, 0.3))
        sheet.line([(plot.left(), y), (plot.right(), y)], theme.LINE)
        sheet.text(QRectF(12, row.top(), 84, 22), level_name(level), 16, bold=True)
        sheet.text(QRectF(96, row.top(), 38, 22), str(RATINGS[level]), 15, theme.INK_SOFT, RIGHT)
        tally = "{} – {}".format(*career.against(level))
        ink = theme.INK if any(career.against(level)) else theme.INK_FAINT
        sheet.text(QRectF(plot.right() + 10, row.top(), 54, 22), tally, 16, ink, RIGHT, bold=True)
        told.append(f"{level_name(level)} {RATINGS[level]}, {heading}: {tally}")
    if history:
        pitch = (plot.width() - 12) / max(4, len(history) - 1)
        curve = [(plot.left() + 6 + pitch * place, height(rating)) for place, rating in enumerate(history)]
        shade = [(curve[0][0], plot.bottom()), *curve, (curve[-1][0], plot.bottom())]
        sheet.area(shade, theme.faded(theme.ACCENT, 0.12))
        sheet.line(curve, theme.ACCENT, 2.5)
        for x, y in curve[:-1]:
            sheet.box(square(x, y, 5), LIT, theme.ACCENT, 2.5, 1.2)
        sheet.box(square(*curve[-1], 13), theme.BRASS, theme.ACCENT, 6.5, 2)
    return ". ".join(told)


def past_game(outing: Outing, sheet: Sheet) -> str:
    result = outing.result
    others = [player for seat, player in enumerate(result.players) if seat != outing.seat]
    names = ", ".join(plain(one.name, 24) if one.control == HUMAN else level_name(one.control) for one in others)
    scores = [score for seat, (score, _) in enumerate(result.ranks) if seat != outing.seat]
    score = f"{outing.score} : {max(scores)}"
    played = QDateTime.fromSecsSinceEpoch(int(result.played.timestamp()))
    when = QLocale().toString(played, translate("Progress", "d MMM yyyy", "a date, in Qt's notation"))
    note = _mark(outing) or translate("Progress", "rating {change}").format(change=f"{outing.change:+.0f}")
    note = note.replace(" -", " –")
    if outing.place == 1:
        sheet.art("crown", square(19, 23, 30))
    else:
        sheet.text(square(19, 23, 30), f"{outing.place}.", 21, theme.INK_SOFT, CENTRE, bold=True)
    sheet.text(QRectF(42, 3, sheet.width - 118, 22), names, 16, bold=True, wrap=True)
    sheet.text(QRectF(sheet.width - 74, 3, 72, 22), score, 17, align=RIGHT, bold=True)
    used = sheet.text(QRectF(42, 24, 96, 18), when, 14, theme.INK_SOFT)
    ink = theme.INK_SOFT if outing.unrated else theme.SUCCESS if outing.change >= 0 else theme.DANGER
    rest = QRectF(50 + used, 24, sheet.width - used - 52, 18)
    sheet.text(rest, note, 14, ink, RIGHT, bold=not outing.unrated, italic=bool(outing.unrated))
    place = translate("Progress", "Place {place} of {all}").format(place=outing.place, all=len(result.players))
    return f"{names}. {place}, {score}. {when}. {note}"


def _mark(outing: Outing) -> str:
    """Why a game is not rated."""
    if outing.unrated is None:
        return ""
    aids: dict[str, str] = {
        Aid.HINT: translate("Progress", "hints"),
        Aid.TUTOR: translate("Progress", "tutor"),
        Aid.UNDO: translate("Progress", "undo"),
        Aid.REVIEW: translate("Progress", "review"),
        Aid.REPLAY: translate("Progress", "known deal"),
        Aid.STAND_IN: translate("Progress", "stand-in"),
    }
    causes = [aids.get(aid) or plain(aid, 12) for aid in outing.result.aids]
    if outing.unrated is Unrated.KNOWN_DEAL:
        causes = [aids[Aid.REPLAY]]
    if not causes:
        return translate("Progress", "not rated")
    listed = ", ".join(causes[:2]) + "…" * (len(causes) > 2)
    return translate("Progress", "not rated: {causes}").format(causes=listed)
