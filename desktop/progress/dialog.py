"""The progress dialog: profiles, and the chosen one's rating, statistics and past games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from desktop.atlas.titles import one_line
from desktop.progress import pictures
from desktop.progress.reader import SummaryReader
from desktop.progress.statistics import ProfileGame, Statistics
from desktop.screens.seat_row import LONGEST_NAME
from desktop.session.aids import Aid
from desktop.storage.games import GameFolder
from desktop.storage.profiles import Profile, Profiles
from desktop.storage.summary import GameSummary
from desktop.ui import art
from desktop.ui.announcing import announce
from desktop.ui.widgets import FramedDialog, Notice, button, label, paragraph
from desktop.ui.zoom import enlarge
from desktop.wording.names import level_name, plain

_WIDTH = 960
_NARROW = 840
_SHORT = 600
_PAGE = 30


class ProgressDialog(FramedDialog):
    changed = Signal()
    """The profiles are different: save them."""
    review_requested = Signal(Path)
    game_requested = Signal(str)
    """Against this level."""

    def __init__(self, parent: QWidget, profiles: Profiles, folder: GameFolder) -> None:
        super().__init__(parent, "", _WIDTH)
        self.set_heading(self.tr("Progress"))
        self._profiles, self._folder = profiles, folder
        self._summaries: list[GameSummary] | None = None
        self.statistics = Statistics("", ())
        self._narrow = self.room.width() < _NARROW
        self.chooser = QComboBox()
        self._add_profiles()
        figures_height = 124 if self._narrow else 62 if self.room.height() < _SHORT else 72
        self.figures, self.rating_chart = pictures.DrawingView(400, figures_height), pictures.DrawingView(320, 190)
        self.games = QScrollArea(widgetResizable=True)
        self.games.setProperty("role", "page")
        self.games.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        middle = QBoxLayout(QBoxLayout.Direction.TopToBottom if self._narrow else QBoxLayout.Direction.LeftToRight)
        for part, share in ((self.rating_chart, 6), (self.games, 7)):
            middle.addWidget(part, share)
            if self._narrow:
                part.setFixedHeight(190)
            else:
                self.let_shrink(part, 290, 160)
        self.bar = QProgressBar()
        self.bar.setFormat(self.tr("Reading your games: {done} of {all}").format(done="%v", all="%m"))
        self.bar.setAccessibleName(self.tr("Reading your games…"))
        self.bar.setFixedHeight(figures_height)
        self.figures.hide()
        self.body.addWidget(self.bar)
        self.body.addWidget(self.figures)
        self.body.addLayout(middle, 1)
        note = self.tr(
            "Choose Rated in New game, and a game counts for your rating. "
            "Taking help or resigning counts as last place."
        )
        self._weakened = paragraph(
            self.tr(
                "“Weakened AI”: the computer played without its compiled core, and so below its rating. "
                "Compiling it takes a C compiler and Python's headers."
            ),
            15,
            role="soft",
        )
        self.body.addWidget(self._weakened)
        if self._narrow:
            self.body.addWidget(paragraph(note, 15, role="soft"))
        else:
            self.buttons.takeAt(0)
            self.buttons.addWidget(paragraph(note, 15, role="soft"), 1)
        self.add_button(self.tr("Close"), self.reject)
        self.challenge = self.add_button("", self._challenge, primary=True)
        self.challenge.setToolTip(self.tr("Start a rated game against the level that is closest to your rating"))
        self._list_profiles()
        reader = SummaryReader(folder, self)
        reader.advanced.connect(self._advance)
        reader.done.connect(self._take)
        self.finished.connect(reader.stop)
        reader.read(folder.files())

    def _add_profiles(self) -> None:
        self.chooser.setMinimumWidth(220)
        self.chooser.setAccessibleName(self.tr("Profile"))
        self.chooser.activated.connect(lambda place: self._choose(self._profiles.people[place]))
        row = QHBoxLayout()
        self.body.addLayout(row)
        row.addWidget(label(self.tr("Profile"), 18, bold=True))
        row.addWidget(self.chooser, int(self._narrow))
        if self._narrow:
            row = QHBoxLayout()
            self.body.addLayout(row)
        row.addStretch()
        row.addWidget(button(self.tr("New profile…"), self._ask_new, icon="plus"))
        row.addWidget(button(self.tr("Rename…"), self._ask_rename))
        row.addWidget(button(self.tr("Remove…"), self._ask_remove))

    def _name(self, profile: Profile) -> str:
        return plain(profile.name, LONGEST_NAME) or self.tr("Player without a name")

    def _list_profiles(self) -> None:
        self.chooser.clear()
        for profile in self._profiles.people:
            self.chooser.addItem(art.icon("person"), self._name(profile))
        self.chooser.setCurrentIndex(self._profiles.people.index(self._profiles.current))
        self.statistics = Statistics(self._profiles.current.id, self._summaries or ())
        self.figures.draw(partial(pictures.figures, self.statistics))
        self.rating_chart.draw(partial(pictures.rating_chart, self.statistics, self._summaries is not None))
        self.challenge.setText(
            self.tr("Next opponent: {level}").format(level=level_name(self.statistics.next_opponent))
        )
        self._weakened.setVisible(any(Aid.UNCOMPILED in game.summary.aids for game in self.statistics.games))
        if self.isVisible():
            self.fit()
        self.challenge.setEnabled(self._summaries is not None)
        self._list_games()

    def _list_games(self) -> None:
        page = QWidget()
        page.setObjectName("page")
        rows = QVBoxLayout(page)
        rows.setContentsMargins(4, 4, 4, 4)
        rows.setSpacing(0)
        if self.statistics.games:
            rows.addStretch()
            self._add_games(rows, self.statistics.games[::-1])
        else:
            text = self.tr("Your finished games will be listed here, each with its review.")
            empty = paragraph(self.tr("Reading your games…") if self._summaries is None else text, 17, role="soft")
            empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
            rows.addWidget(empty)
        self.games.setWidget(page)
        self._enlarge_late()

    def _add_games(self, rows: QVBoxLayout, games: list[ProfileGame]) -> None:
        for game in games[:_PAGE]:
            picture = pictures.DrawingView(270, 64)
            picture.draw(partial(pictures.past_game, game))
            review = button(
                self.tr("Review"),
                partial(self._review, self._folder.folder / game.summary.name),
                role="link",
                icon="graph",
            )
            review.setAccessibleDescription(picture.accessibleName())
            review.setAutoDefault(True)
            row = QHBoxLayout()
            row.addWidget(picture, 1)
            row.addSpacing(8)
            row.addWidget(review)
            rows.insertLayout(rows.count() - 1, row)
        if games[_PAGE:]:
            more = button(self.tr("Earlier games"), partial(self._add_games, rows, games[_PAGE:]), role="link")
            more.clicked.connect(more.hide)
            rows.insertWidget(rows.count() - 1, more)
        self._enlarge_late()

    def _enlarge_late(self) -> None:
        """Opening enlarges what is there by then."""
        if self.isVisible():
            enlarge(self, self.zoom)

    def _advance(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _take(self, summaries: list[GameSummary]) -> None:
        self._summaries = summaries
        self.bar.hide()
        self.figures.show()
        self._list_profiles()
        if self.focusWidget() in (None, self.chooser):
            self.challenge.setFocus()

    def _choose(self, profile: Profile) -> None:
        self._profiles.chosen = profile.id
        self.changed.emit()
        self._list_profiles()

    def _review(self, path: Path) -> None:
        self.accept()
        self.review_requested.emit(path)

    def _challenge(self) -> None:
        self.accept()
        self.game_requested.emit(self.statistics.next_opponent)

    def _ask_new(self) -> None:
        dialog = NameDialog(self, self.tr("New profile"), "", lambda name: self._profiles.named(name) is None)
        dialog.accepted.connect(lambda: self._choose(self._profiles.add(dialog.name)))
        dialog.open()

    def _ask_rename(self) -> None:
        profile = self._profiles.current

        def rename() -> None:
            profile.name = dialog.name
            self._choose(profile)

        heading = self.tr("Rename the profile")
        dialog = NameDialog(self, heading, profile.name, lambda name: self._profiles.named(name) in (None, profile))
        dialog.accepted.connect(rename)
        dialog.open()

    def _ask_remove(self) -> None:
        def remove() -> None:
            self._profiles.remove(self._profiles.current)
            self._choose(self._profiles.current)

        text = self.tr("{name}: the rating and the statistics will be gone. The saved games are kept.")
        text = text.format(name=self._name(self._profiles.current))
        question = Notice(self, self.tr("Remove this profile?"), text, offer=self.tr("Remove"))
        question.accepted.connect(remove)
        question.cancel.setFocus()
        question.open()


class NameDialog(FramedDialog):
    def __init__(self, parent: QWidget, heading: str, name: str, free: Callable[[str], bool]) -> None:
        super().__init__(parent, heading, 460)
        self._free = free
        self.field = QLineEdit(one_line(name), maxLength=LONGEST_NAME)
        self.field.setPlaceholderText(self.tr("Name"))
        self.field.setAccessibleName(self.tr("Name"))
        self.field.textChanged.connect(self._check)
        self._problem = label(" ", 15, role="error")
        self.body.addWidget(self.field)
        self.body.addWidget(self._problem)
        self.add_button(self.tr("Cancel"), self.reject)
        self._save = self.add_button(self.tr("Save"), self.accept, primary=True)
        self.field.setFocus()
        self._check()

    @property
    def name(self) -> str:
        return one_line(self.field.text())

    def _check(self) -> None:
        taken = bool(self.name) and not self._free(self.name)
        self._problem.setText(self.tr("Another profile has this name.") if taken else " ")
        announce(self, self._problem.text().strip(), urgent=True)
        self._save.setEnabled(bool(self.name) and not taken)
