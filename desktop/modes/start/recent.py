"""Saved games as rows to click. They tell only what an onlooker may know."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QVBoxLayout, QWidget

from desktop.storage.games import SavedGame
from desktop.storage.occasions import challenge_of, day_of
from desktop.storage.rated import at_stake
from desktop.ui import art, language, theme
from desktop.ui.layouts import hbox
from desktop.ui.overrides import qt_override
from desktop.ui.titles import edition_title
from desktop.ui.widgets import FramedDialog, button
from desktop.wording.challenges import occasion_name
from desktop.wording.dates import date_name
from desktop.wording.names import Names, listed, plain
from desktop.wording.table_rules import rules_name
from engine.pieces import ROUNDS

_HEIGHT = 48


class RecentGame(QPushButton):
    chosen = Signal(Path)

    def __init__(self, saved: SavedGame, zoom: float, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._path = saved.path
        self.clicked.connect(self._choose)
        names = Names(saved.game.edition, saved.game.players)
        self._names = names.players
        self._posts = list(zip(names.colours, names.letters, strict=False))
        view = saved.game.view(None)
        if view.over:
            winners = listed([self._names[seat] for seat in view.winners()])
            self.progress = self.tr("Won by {names}").format(names=winners)
        elif not saved.goes_on:
            self.progress = self.tr("Resigned")
        elif view.round:
            self.progress = self.tr("Round {round} of {rounds}").format(round=view.round, rounds=ROUNDS)
        else:
            self.progress = self.tr("Setting up")
        edition = plain(edition_title(saved.game.edition, language.current()), 24)
        self.progress += f" · {edition}"
        if at_stake(saved.game):
            self.progress += " · " + self.tr("rated")
        if occasion := occasion_name(challenge_of(saved.game), day_of(saved.game)):
            self._names = [occasion]
        if saved.game.header.network is not None:
            self.progress += " · " + self.tr("network")
        if saved.game.is_open:
            self.progress += " · " + self.tr("real table")
        if view.rules:
            self.progress += f" · {rules_name(view.rules)}"
        self._when = date_name(saved.played, self.tr("d MMM, HH:mm", "a date and time, in Qt's notation"))
        self.setProperty("role", "quiet")
        self.setFixedHeight(round(_HEIGHT * zoom))
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(f"{', '.join(self._names)}. {self.progress}. {self._when}")
        self.setToolTip(self.tr("Look at this game again") if view.over else self.tr("Go on with this game"))

    def _choose(self) -> None:
        self.chosen.emit(self._path)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            zoom = self.height() / _HEIGHT
            painter.scale(zoom, zoom)
            width = self.width() / zoom - 10
            posts = width - 18 * len(self._posts)
            for seat, (colour, letter) in enumerate(self._posts):
                art.draw_post(painter, QRectF(posts + 18 * seat, 24, 17, 20), colour, letter)
            painter.setPen(theme.INK_SOFT)
            painter.setFont(theme.font(14))
            date = painter.fontMetrics().horizontalAdvance(self._when) + 2
            _write(painter, QRectF(width - date, 5, date, 20), self._when)
            _write(painter, QRectF(10, 25, posts - 14, 19), self.progress)
            painter.setPen(theme.INK)
            painter.setFont(theme.font(16, bold=True))
            _write(painter, QRectF(10, 4, width - date - 18, 21), ", ".join(self._names))


class GamesDialog(FramedDialog):
    """It lists more games than the start screen has room for."""

    chosen = Signal(Path)
    review_requested = Signal(Path)

    def __init__(self, parent: QWidget, games: Sequence[SavedGame]) -> None:
        super().__init__(parent, "", 620)
        self.set_heading(self.tr("Recent games"))
        page = QWidget()
        page.setObjectName("page")
        rows = QVBoxLayout(page)
        rows.setSpacing(0)
        for saved in games:
            row = RecentGame(saved, 1.1)
            row.chosen.connect(self.accept)
            row.chosen.connect(self.chosen)
            ask_review = partial(self.accept_with, self.review_requested, saved.path)
            review = button(self.tr("Review"), ask_review, role="link", icon="graph")
            policy = review.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            review.setSizePolicy(policy)
            review.setAutoDefault(True)
            rows.addLayout(hbox((row, 1), review))
            review.setVisible(saved.game.to_move is None)
        rows.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setProperty("role", "page")
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.let_shrink(scroll, 380, 110)
        scroll.setWidget(page)
        self.body.addWidget(scroll)
        self.add_button(self.tr("Close"), self.reject)


def _write(painter: QPainter, rect: QRectF, text: str) -> None:
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, fitted)
