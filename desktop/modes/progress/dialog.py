"""The progress dialog: profiles, and the chosen one's rating, past games, skill and missed ideas."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QScrollArea, QVBoxLayout, QWidget

from desktop.dialogs.drawn import DrawingView
from desktop.modes.progress import ideas_page, pictures, skill_pictures
from desktop.modes.progress.missed import counted
from desktop.modes.progress.profiles import ProfileRow
from desktop.modes.progress.skill import Skill
from desktop.modes.progress.statistics import ProfileGame, Statistics
from desktop.modes.summaries import SummaryReader
from desktop.storage.aids import Aid
from desktop.storage.games import GameFolder
from desktop.storage.profiles import Profiles
from desktop.storage.results import StoredResults
from desktop.storage.reviews import ReviewFolder
from desktop.storage.summary import GameSummary
from desktop.ui.layouts import hbox, vbox
from desktop.ui.widgets import FramedDialog, button, paragraph, tab_bar
from desktop.ui.zoom import enlarge
from desktop.wording.names import level_name

_WIDTH = 960
_NARROW = 840
_SHORT = 600
_PAGE = 30


class ProgressDialog(FramedDialog):
    changed = Signal()
    """The profiles are different: save them."""
    review_requested = Signal(Path)
    game_requested = Signal(str)
    """The player wants a rated game against this level."""
    practice_requested = Signal(object)
    """The player wants to practise this `Idea`."""

    def __init__(
        self, parent: QWidget, profiles: Profiles, folder: GameFolder, results: StoredResults, reviews: ReviewFolder
    ) -> None:
        super().__init__(parent, "", _WIDTH)
        self.set_heading(self.tr("Progress"))
        self._profiles, self._folder = profiles, folder
        self._results, self._reviews = results, reviews
        self._summaries: list[GameSummary] | None = None
        self.statistics = Statistics("", ())
        self._narrow = self.room.width() < _NARROW
        row = ProfileRow(profiles, narrow=self._narrow)
        row.changed.connect(self.changed)
        row.changed.connect(self._show_profile)
        self.chooser = row.chooser
        figures_height = 124 if self._narrow else 62 if self.room.height() < _SHORT else 72
        self.figures, self.rating_chart = DrawingView(400, figures_height), DrawingView(320, 190)
        self.games = QScrollArea(widgetResizable=True)
        self.games.setProperty("role", "page")
        self.games.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.accuracy_chart, self.sources_chart = DrawingView(320, 190), DrawingView(320, 190)
        middle = QBoxLayout(QBoxLayout.Direction.TopToBottom if self._narrow else QBoxLayout.Direction.LeftToRight)
        for part, share in ((self.rating_chart, 6), (self.games, 7), (self.accuracy_chart, 6), (self.sources_chart, 7)):
            middle.addWidget(part, share)
            if self._narrow:
                part.setFixedHeight(190)
            else:
                self.let_shrink(part, 290, 150)
        self.ideas = ideas_page.IdeasPage(1 if self._narrow else 2)
        self.ideas.practice_requested.connect(partial(self.accept_with, self.practice_requested))
        middle.addWidget(self.ideas)
        self.let_shrink(self.ideas, *((386, 386) if self._narrow else (290, 150)))
        self.bar = QProgressBar()
        self.bar.setFormat(self.tr("Reading your games: {done} of {all}").format(done="%v", all="%m"))
        self.bar.setAccessibleName(self.tr("Reading your games…"))
        self.bar.setFixedHeight(figures_height)
        self.figures.hide()
        self.body.addWidget(row)
        self._add_tabs()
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
        self.challenge.setToolTip(
            self.tr("Start a rated game against the level that best fits your results, casual ones too")
        )
        self._show_profile()
        reader = SummaryReader(folder, self)
        reader.advanced.connect(self._advance)
        reader.done.connect(self._take)
        self.finished.connect(reader.stop)
        reader.read(folder.files())

    def _add_tabs(self) -> None:
        self.tabs = tab_bar(self.tr("Progress"), 17)
        self.tabs.addTab(self.tr("Rating and games"))
        self.tabs.addTab(self.tr("Stars, puzzles and skill"))
        self.tabs.addTab(self.tr("What to practise"))
        self.tabs.currentChanged.connect(self._show_tab)
        self.body.addWidget(self.tabs)

    def _show_tab(self) -> None:
        tab = self.tabs.currentIndex()
        pages = (self.rating_chart, self.games), (self.accuracy_chart, self.sources_chart), (self.ideas,)
        for place, parts in enumerate(pages):
            for part in parts:
                part.setVisible(place == tab)
        if tab == 2:
            reviews = counted(file.values for file in self._reviews.of_profile(self._profiles.current.id))
            self.figures.draw(partial(ideas_page.introduction, reviews))
            self.ideas.show_reviews(reviews)
        elif tab == 1:
            skill = Skill.of(
                self._profiles.current.id, self.statistics, self._summaries or (), self._results, self._reviews
            )
            self.figures.draw(partial(skill_pictures.figures, skill))
            self.accuracy_chart.draw(partial(skill_pictures.accuracy_chart, skill))
            self.sources_chart.draw(partial(skill_pictures.sources_chart, skill))
        else:
            self.figures.draw(partial(pictures.figures, self.statistics))

    def _show_profile(self) -> None:
        self.statistics = Statistics(self._profiles.current.id, self._summaries or ())
        self._show_tab()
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
        rows = vbox(on=page, margins=(4, 4, 4, 4), spacing=0)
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
            picture = DrawingView(270, 64)
            picture.draw(partial(pictures.past_game, game))
            ask_review = partial(self.accept_with, self.review_requested, self._folder.folder / game.summary.name)
            review = button(self.tr("Review"), ask_review, role="link", icon="graph")
            review.setAccessibleDescription(picture.accessibleName())
            review.setAutoDefault(True)
            rows.insertLayout(rows.count() - 1, hbox((picture, 1), 8, review))
        if games[_PAGE:]:
            more = button(self.tr("Earlier games"), partial(self._add_games, rows, games[_PAGE:]), role="link")
            more.clicked.connect(more.hide)
            rows.insertWidget(rows.count() - 1, more)
        self._enlarge_late()

    def _enlarge_late(self) -> None:
        """Enlarges the widgets that were added after the dialog opened."""
        if self.isVisible():
            enlarge(self, self.zoom)

    def _advance(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _take(self, summaries: list[GameSummary]) -> None:
        self._summaries = summaries
        self.bar.hide()
        self.figures.show()
        self._show_profile()
        if self.focusWidget() in (None, self.chooser):
            self.challenge.setFocus()

    def _challenge(self) -> None:
        self.accept_with(self.game_requested, self.statistics.next_opponent)
