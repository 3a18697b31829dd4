"""The first screen: Continue, New game, Join, Challenges, Learn and the recent games, in a panel on the map."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from desktop.modes.start.panorama import Panorama
from desktop.modes.start.recent import RecentGame
from desktop.storage.games import SavedGame
from desktop.ui import theme
from desktop.ui.layouts import hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, button, draw_frame, label, paragraph
from desktop.ui.zoom import zoom_for

MOST_RECENT = 8
_WIDTH = 420
_SHORT = 600
_VERY_SHORT = 440
_CENTRE = Qt.AlignmentFlag.AlignCenter


class _MenuPanel(QWidget):
    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paper = QRectF(self.rect()).adjusted(8, 6, -8, -10)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.NIGHT, 0.05))
            for spread in range(1, 9):
                painter.drawRoundedRect(paper.adjusted(-spread, 2 - spread, spread, 2 + spread), spread, spread)
            painter.fillRect(paper, theme.PLATE)
            draw_frame(painter, paper.adjusted(9, 9, -9, -9))


class StartScreen(Panorama):
    game_chosen = Signal(Path)
    more_requested = Signal()
    commanded = Signal(str)
    """The player chose the window's command with this key."""

    def __init__(self, links: Callable[[], Mapping[str, tuple[str, str]]]) -> None:
        """`links` gives the commands at the foot, each with its text and tooltip, in the present language."""
        super().__init__(None)
        self._links = links
        self._games: Sequence[SavedGame] = ()
        self._newcomer = True
        self._unfinished: Path | None = None
        self._panel: _MenuPanel | None = None
        self._rows: list[RecentGame] = []
        self._zoom = 1.0
        self._shortness = 0
        self._bare_height = 0
        theme.text_size.changed.connect(self._refit)

    def show_games(self, games: Sequence[SavedGame], *, newcomer: bool) -> None:
        """Lists these games. A newcomer is led to the tutorial."""
        self._games = games
        self._newcomer = newcomer
        self._unfinished = next((saved.path for saved in games if saved.goes_on), None)
        self._build()

    def continue_with(self, path: Path) -> None:
        """Lets Continue lead to an unfinished game that is older than all those listed."""
        self._unfinished = path
        self._build()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._build()
        super().changeEvent(event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def _refit(self) -> None:
        if self._fitting() != (self._zoom, self._shortness):
            self._build()
        self._place()

    def _fitting(self) -> tuple[float, int]:
        """Returns the zoom, and by how many steps the panel sheds its ornament to fit."""
        zoom = zoom_for(self.size())
        return zoom, sum(self.height() / zoom < height for height in (_SHORT, _VERY_SHORT))

    def _scaled(self, pixels: int) -> int:
        return round(pixels * self._zoom)

    def _build(self) -> None:
        if self._panel:
            self._panel.hide()
            self._panel.deleteLater()
        self._zoom, self._shortness = self._fitting()
        scaled, shortness = self._scaled, self._shortness
        self._panel = _MenuPanel(self)
        column = QVBoxLayout(self._panel)
        top, bottom = ((38, 36), (30, 30), (20, 24))[shortness]
        column.setContentsMargins(scaled(46), scaled(top), scaled(46), scaled(bottom))
        column.setSpacing(scaled((8, 6, 4)[shortness]))
        if emblem := ((76, 0, 0) if self._games else (132, 84, 0))[shortness]:
            column.addWidget(Picture("icon", 0, scaled(emblem)))
        lines = [label(self.tr("Transport Empire"), scaled((36, 34, 28)[shortness]), bold=True)]
        bare = shortness == 2 and bool(self._games)
        if not bare:
            lines.append(paragraph(self.tr("Road, rail and sea in the age of steam"), role="soft"))
            lines[-1].setFont(theme.font(scaled(17), italic=True))
        for line in lines:
            line.setAlignment(_CENTRE)
            column.addWidget(line)
        if not bare:
            column.addWidget(Picture("flourish", 0, scaled(16)))
        first = self._add_choices(column)
        self._rows = []
        if self._games:
            self._add_games(column)
        self._add_extras(column)
        self._panel.show()
        self._bare_height = (
            column.totalSizeHint().height() if bare else column.totalHeightForWidth(scaled(_WIDTH))
        ) - sum(row.height() for row in self._rows)
        self._place()
        self.setFocusProxy(first)
        if self.isVisible():
            first.setFocus()

    def _add_games(self, column: QVBoxLayout) -> None:
        heading = label(self.tr("Recent games"), role="soft")
        heading.setFont(theme.font(self._scaled(16), italic=True))
        heading.setIndent(self._scaled(10))
        more = self._link(self.tr("More…"), self.tr("List earlier games too"), self.more_requested.emit)
        top = hbox((heading, 1), self._link(*self._progress()), self._scaled(12), more, self._scaled(6))
        column.addLayout(rows := vbox(top, spacing=0))
        for saved in self._games:
            row = RecentGame(saved, self._zoom)
            row.chosen.connect(self.game_chosen)
            rows.addWidget(row)
            self._rows.append(row)

    def _link(self, text: str, tip: str, pressed: Callable[[], object]) -> QPushButton:
        link = button(text, pressed, role="link", tip=tip)
        link.setFont(theme.font(self._scaled(16), bold=True))
        link.setAutoDefault(True)
        return link

    def _add_choices(self, column: QVBoxLayout) -> QPushButton:
        """Adds the large buttons, and returns the one that the player most likely wants."""
        unfinished = self._unfinished
        choices: dict[str, tuple[str, str, Callable[[], object]]] = {}
        if unfinished:
            resume = partial(self.game_chosen.emit, unfinished)
            choices["play"] = (self.tr("Continue"), self.tr("Go on with your last unfinished game"), resume)
        choices["plus"] = (
            self.tr("New game"),
            self.tr("Play against the computer, or with friends here or elsewhere"),
            partial(self.commanded.emit, "new"),
        )
        join = self.tr("Join a friend's game with an invitation")
        choices["guest"] = (self.tr("Join"), join, partial(self.commanded.emit, "join"))
        choices["trophy"] = (
            self.tr("Challenges"),
            self.tr("The campaign, puzzles and the daily deal"),
            partial(self.commanded.emit, "challenges"),
        )
        choices["learn"] = (
            self.tr("Learn to play"),
            self.tr("A guided game of about ten minutes, five short lessons, and the rulebook"),
            partial(self.commanded.emit, "learn"),
        )
        choices["graph"] = self._progress()
        likeliest = "play" if unfinished else "learn" if self._newcomer else "plus"
        buttons = {}
        column.addLayout(grid := QGridLayout())
        for row, icons in enumerate(self._arrangement()):
            for place, icon in enumerate(icons):
                text, tip, pressed = choices[icon]
                large = buttons[icon] = button(text, pressed, role="primary" * (icon == likeliest), icon=icon, tip=tip)
                large.setFont(theme.font(self._scaled(18 if icons[1:] else 21), bold=True))
                large.setIconSize(QSize(22, 22) * self._zoom)
                large.setFixedHeight(self._scaled((46 if self._games else 54, 42, 36)[self._shortness]))
                large.setAutoDefault(True)
                grid.addWidget(large, row, place, 1, 2 // len(icons))
        return buttons[likeliest]

    def _arrangement(self) -> list[list[str]]:
        """Returns the rows of large buttons, by their icons. Once there are games, Progress is a link above them."""
        if self._games:
            return [["play"]] * bool(self._unfinished) + [["plus", "guest"], ["trophy", "learn"]]
        return [["plus", "guest"], ["learn"], ["trophy", "graph"]]

    def _progress(self) -> tuple[str, str, Callable[[], object]]:
        tip = self.tr("Your profile, rating and past games")
        return self.tr("Progress"), tip, partial(self.commanded.emit, "progress")

    def _add_extras(self, column: QVBoxLayout) -> None:
        column.addLayout(row := hbox(spacing=0))
        for key, (text, tip) in self._links().items():
            if row.count():
                row.addStretch()
            row.addWidget(self._link(text, tip, partial(self.commanded.emit, key)))

    def _place(self) -> None:
        """Puts the panel beside the map, or on it if little would be left, with as many recent games as fit."""
        if self._panel is None:
            return
        width = self._scaled(_WIDTH)
        height = self._bare_height
        for row in self._rows:
            fits = height + row.height() <= self.height()
            row.setVisible(fits)
            height += row.height() * fits
        beside = width < 0.6 * self.width()
        left = self._scaled(28) if beside else (self.width() - width) // 2
        self._panel.setGeometry(left, max(0, (self.height() - height) // 2), width, height)
        self.covered = left + width - self._scaled(8) if beside else 0
        self.update()
