"""The dialog that sets a game up: its players, its map, its rules, its deal and whether it is rated."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QCompleter,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from ai.levels import RATINGS
from desktop.dialogs.file_dialogs import choose_file, map_kinds, open_map
from desktop.dialogs.map_preview import MapPreview
from desktop.dialogs.rules_choice import RulesBox
from desktop.dialogs.seat_row import SeatRow, full_table
from desktop.dialogs.stake_choice import StakeChoice
from desktop.storage.bundled import offered_editions
from desktop.storage.maps import MapFolder
from desktop.storage.profiles import Profiles
from desktop.storage.rated import obstacle
from desktop.storage.seating import GUEST
from desktop.ui import language
from desktop.ui.direction import isolated
from desktop.ui.layouts import hbox
from desktop.ui.titles import edition_title, one_line
from desktop.ui.widgets import FramedDialog, button, label, paragraph
from desktop.wording.table_rules import rules_line
from engine import Edition, Game, Player
from engine.companion.layout import begin_set_up
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS
from engine.table_rules import STANDARD

_RANDOM_DEALS = 999_999
_NARROW = 800
_SHORT = 520


def random_deal() -> int:
    return 1 + secrets.randbelow(_RANDOM_DEALS)


class NewGameDialog(FramedDialog):
    def __init__(self, parent: QWidget, last_players: Sequence[Player], profiles: Profiles, maps: MapFolder) -> None:
        super().__init__(parent, "", 860)
        self._profiles, self._maps = profiles, maps
        self.set_heading(self.tr("New game"))
        self._narrow = self.room.width() < _NARROW
        self._counts = QButtonGroup(self)
        self.random_seats = QCheckBox(self.tr("Random order"))
        self._add_counts()
        self.seats = [SeatRow(seat, player, self._narrow) for seat, player in enumerate(full_table(last_players))]
        for seat in self.seats:
            self.body.addWidget(seat)
            known = QCompleter([one_line(profile.name) for profile in profiles.people if profile.name], seat)
            known.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            seat.name.setCompleter(known)
            seat.colour.currentIndexChanged.connect(partial(self._keep_colours_apart, seat))
            seat.rival.currentIndexChanged.connect(partial(self._keep_rivals_apart, seat))
        self._editions = offered_editions() + maps.playable()
        self.edition = QComboBox()
        self.rules = RulesBox()
        self.deal = QLineEdit()
        self.preview = MapPreview(*((96, 64) if self._narrow or self.room.height() < _SHORT else (168, 112)))
        self._add_map_rules_and_deal()
        self.stake, self.hints = StakeChoice(), QCheckBox(self.tr("Allow hints"))
        self._add_stake()
        self.add_button(self.tr("Cancel"), self.reject)
        self._start = self.add_button(self.tr("Start the game"), self.accept, primary=True)
        self._start.setFocus()
        for signal in (self.stake.changed, self.edition.currentIndexChanged, *(seat.changed for seat in self.seats)):
            signal.connect(self._check_stake)
        self._counts.button(min(max(len(last_players), MIN_PLAYERS), MAX_PLAYERS)).click()

    def players(self) -> list[Player]:
        """Returns the players as they were entered, to offer again next time. A name may be empty."""
        return [seat.player() for seat in self.seats[: self._counts.checkedId()]]

    @property
    def has_guests(self) -> bool:
        return any(player.control == GUEST for player in self.players())

    @property
    def _is_rated(self) -> bool:
        return self.stake.rated and not self.has_guests

    @property
    def _is_at_table(self) -> bool:
        return self.stake.at_table and not self.has_guests

    def seat_order(self) -> list[int]:
        """Returns the seat in the game for each of the `players`."""
        seats = list(range(len(self.players())))
        return secrets.SystemRandom().sample(seats, len(seats)) if self.random_seats.isChecked() else seats

    def game(self, seat_order: Sequence[int] = ()) -> Game:
        """Returns the game as it is set up. A person with a new name has no profile in it yet."""
        players = {}
        for place, one, row in zip(seat_order or self.seat_order(), self.players(), self.seats, strict=False):
            rating = None if one.style else RATINGS.get(one.control)
            players[place] = one.model_copy(update={"name": one.name or row.name.placeholderText(), "rating": rating})
        deal = int(self.deal.text()) if self.deal.text() else random_deal()
        edition, seated = self._editions[self.edition.currentIndex()], [players[seat] for seat in sorted(players)]
        if self._is_at_table:
            game = begin_set_up(edition, seated, self.rules.chosen)
        else:
            game = Game.new(edition, seated, None if self.has_guests else deal, self.rules.chosen)
        game.set_notes(rated=self._is_rated, deal_typed=bool(self.deal.text()) or None)
        return game

    def add_edition_file(self, path: Path) -> None:
        open_map(self, path, self._maps, self.choose)

    def choose(self, edition: Edition) -> None:
        if edition not in self._editions:
            self._editions.append(edition)
            self._list(edition)
        self.edition.setCurrentIndex(self._editions.index(edition))

    def prefer(self, edition_id: str) -> None:
        """Selects the first map with this id, if there is one."""
        self.edition.setCurrentIndex(next((at for at, one in enumerate(self._editions) if one.id == edition_id), 0))

    def _list(self, edition: Edition) -> None:
        """Adds a map to the list. Maps of the same name are told apart by a number."""
        name = isolated(edition_title(edition, language.current())[:40])
        names = [name, *(f"{name} ({number + 2})" for number in range(self.edition.count()))]
        self.edition.addItem(next(one for one in names if self.edition.findText(one) < 0))

    def _add_counts(self) -> None:
        self.body.addLayout(row := hbox(label(self.tr("Players"), 18, bold=True), 8))
        for count in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            choice = QPushButton(str(count))
            choice.setCheckable(True)
            choice.setAutoDefault(False)
            choice.setToolTip(self.tr("%n player(s)", "", count))
            choice.setAccessibleName(choice.toolTip())
            self._counts.addButton(choice, count)
            row.addWidget(choice)
        self.random_seats.setToolTip(self.tr("Seat the players at random. Otherwise they begin in the order below"))
        row.addStretch()
        row.addWidget(self.random_seats)
        self._counts.idToggled.connect(self._show_seats)

    def _add_map_rules_and_deal(self) -> None:
        for edition in self._editions:
            self._list(edition)
        self.edition.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.edition.setAccessibleName(self.tr("Map"))
        self.edition.setToolTip(self.tr("The map to play on"))
        self.deal.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), self))
        self.deal.setPlaceholderText(self.tr("Random"))
        self.deal.setAccessibleName(self.tr("Deal number"))
        note = self.tr("The same number always deals the same tiles and cards, so you can replay a deal or share it.")
        self.deal.setToolTip(note)
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        self.body.addSpacing(4)
        beside = QHBoxLayout()
        self.body.addLayout(beside)
        beside.addWidget(self.preview, 0, Qt.AlignmentFlag.AlignTop)
        beside.addLayout(grid, 1)
        self.preview.show_edition(self._editions[0])
        self.edition.currentIndexChanged.connect(lambda place: self.preview.show_edition(self._editions[place]))
        grid.addWidget(label(self.tr("Map"), 18, bold=True), 0, 0)
        grid.addWidget(label(self.tr("Rules"), 18, bold=True), 0, 3)
        grid.addWidget(label(self.tr("Deal number"), 18, bold=True), 0, 5)
        grid.addWidget(self.edition, 1, 0)
        grid.addWidget(button("", self._browse, icon="open", tip=self.tr("Open a map from a file")), 1, 1)
        grid.addWidget(self.rules, 1, 3)
        grid.addWidget(self.deal, 1, 5)
        self._rules_note = paragraph(rules_line(self.rules.chosen), 14, role="soft")
        self.rules.changed.connect(self._describe_rules)
        grid.addWidget(self._rules_note, 2, 0, 1, 6, Qt.AlignmentFlag.AlignTop)
        for column, stretch in ((0, 7), (3, 6), (5, 2 if self._narrow else 4)):
            grid.setColumnStretch(column, stretch)
        for gap in (2, 4):
            grid.setColumnMinimumWidth(gap, 4)

    def _add_stake(self) -> None:
        """Adds the choice of a rated game beside the buttons. With guests the choice is about hints instead."""
        self.hints.setToolTip(self.tr("Let everyone ask the coach"))
        note = self.tr("You get an invitation to send. This computer deals, and holds every secret. It is not rated.")
        self._guests_note = paragraph(note, 14, role="soft")
        for place, widget in enumerate((self.stake.buttons, self.hints)):
            self.buttons.insertWidget(place, widget)
        for widget in (self.stake, self._guests_note):
            self.add_footnote(widget)

    def _describe_rules(self) -> None:
        self._rules_note.setText(rules_line(self.rules.chosen))
        self.fit()

    def _browse(self) -> None:
        choose_file(self, self.tr("Open a map from a file"), Path.home(), map_kinds(), self.add_edition_file)

    def _show_seats(self) -> None:
        for index, seat in enumerate(self.seats):
            seat.setVisible(index < self._counts.checkedId())
        self._check_stake()

    def _check_stake(self) -> None:
        """Enables what the choices allow. A rated game has the standard rules and, like a network one, no number."""
        rated, guests = self._is_rated, self.has_guests
        for row, profile in zip(self.seats, self._profiles.known(self.players()), strict=False):
            row.name.setPlaceholderText((one_line(profile.name) if profile else "") or row.usual_name)
        if rated:
            self.rules.choose(STANDARD)
        numbered = not (rated or guests or self._is_at_table)
        if not numbered:
            self.deal.clear()
        self.rules.setEnabled(not rated)
        self.deal.setEnabled(numbered)
        for widget in (self.stake, self.stake.buttons, self.hints, self._guests_note):
            widget.setVisible(guests == (widget in (self.hints, self._guests_note)))
        found = obstacle(self.players(), self._editions[self.edition.currentIndex()]) if rated else None
        self.stake.explain(found)
        self._start.setText(self.tr("Set up") if self._is_at_table else self.tr("Start the game"))
        self._start.setEnabled(found is None)
        self.fit()

    def _keep_rivals_apart(self, changed: SeatRow, _: int) -> None:
        for seat in self.seats:
            if seat is not changed and seat.rival.chosen is changed.rival.chosen:
                seat.rival.choose(None)

    def _keep_colours_apart(self, changed: SeatRow, taken: int) -> None:
        """Gives whoever had the chosen colour the one that was given up."""
        free = set(range(len(self.seats))) - {seat.colour.currentIndex() for seat in self.seats}
        for seat in self.seats:
            if seat is not changed and seat.colour.currentIndex() == taken:
                seat.colour.setCurrentIndex(free.pop())
