"""The dialog that sets a game up: its players, its map, its rules and its deal."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QCompleter,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from ai.levels import RATINGS
from desktop.atlas.titles import edition_title, one_line
from desktop.screens.file_dialogs import choose_file, map_kinds, open_map
from desktop.screens.rules_choice import RulesBox
from desktop.screens.seats import DEFAULT_LEVEL, ControlBox
from desktop.storage.bundled import offered_editions
from desktop.storage.maps import MapFolder
from desktop.storage.profiles import Profiles
from desktop.ui import art, language, theme
from desktop.ui.direction import isolated
from desktop.ui.widgets import FramedDialog, button, label, paragraph
from desktop.wording.table_rules import rules_line
from engine import Edition, Game, Player
from engine.formats.record import HUMAN
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS

LONGEST_NAME = 20
_RANDOM_DEALS = 999_999
_NARROW = 800
_SHORT = 560


def colour_names() -> dict[str, str]:
    """By the keys of `theme.PLAYER_COLOURS`. They also serve as the names of players who give none."""
    return {
        "blue": QCoreApplication.translate("Colours", "Blue"),
        "red": QCoreApplication.translate("Colours", "Red"),
        "green": QCoreApplication.translate("Colours", "Green"),
        "yellow": QCoreApplication.translate("Colours", "Yellow"),
        "violet": QCoreApplication.translate("Colours", "Violet"),
    }


class _Seat(QWidget):
    def __init__(self, seat: int, player: Player, narrow: bool) -> None:
        super().__init__()
        self.colour = QComboBox()
        for key, name in colour_names().items():
            self.colour.addItem(art.icon("post", theme.PLAYER_COLOURS[key]), name, key)
        self.colour.setCurrentIndex(self.colour.findData(player.colour))
        self.colour.setToolTip(self.tr("The colour of this player's posts and markers"))
        self.name = QLineEdit(one_line(player.name), maxLength=LONGEST_NAME)
        self.name.setPlaceholderText(self.colour.currentText())
        self.name.setToolTip(self.tr("This player's name. A person's games count for the profile of that name"))
        self.colour.currentTextChanged.connect(self.name.setPlaceholderText)
        self.control = ControlBox(player.control)
        self.name.setAccessibleName(self.tr("Name of player {number}").format(number=seat + 1))
        self.colour.setAccessibleName(self.tr("Colour of player {number}").format(number=seat + 1))
        self.control.setAccessibleName(self.tr("Who plays as player {number}").format(number=seat + 1))
        number = label(f"{seat + 1}.", 18, bold=True, role="soft")
        number.setFixedWidth(22)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget, stretch in ((number, 0), (self.name, 1), (self.colour, 0), (self.control, int(narrow))):
            row.addWidget(widget, stretch)

    def player(self) -> Player:
        return Player(name=one_line(self.name.text()), control=self.control.control, colour=self.colour.currentData())


class NewGameDialog(FramedDialog):
    def __init__(self, parent: QWidget, last_players: Sequence[Player], profiles: Profiles, maps: MapFolder) -> None:
        super().__init__(parent, "", 860)
        self._profiles, self._maps = profiles, maps
        self.set_heading(self.tr("New game"))
        self._narrow = self.room.width() < _NARROW
        self._counts = QButtonGroup(self)
        self._add_counts()
        self.seats = [_Seat(seat, player, self._narrow) for seat, player in enumerate(_full_table(last_players))]
        for seat in self.seats:
            self.body.addWidget(seat)
            known = QCompleter([one_line(profile.name) for profile in profiles.people if profile.name], seat)
            known.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            seat.name.setCompleter(known)
            seat.colour.currentIndexChanged.connect(partial(self._keep_colours_apart, seat))
        self._editions = offered_editions() + maps.playable()
        self.edition = QComboBox()
        self.rules = RulesBox()
        self.deal = QLineEdit()
        self._add_map_rules_and_deal()
        self.add_button(self.tr("Cancel"), self.reject)
        self.add_button(self.tr("Start the game"), self.accept, primary=True).setFocus()
        self._counts.button(min(max(len(last_players), MIN_PLAYERS), MAX_PLAYERS)).click()

    def players(self) -> list[Player]:
        """As they were entered, to offer again next time: a name may be empty."""
        return [seat.player() for seat in self.seats[: self._counts.checkedId()]]

    def game(self) -> Game:
        """Any new name becomes a profile."""
        players = []
        for one, profile in zip(self.players(), self._profiles.seat(self.players()), strict=True):
            name = one.name or (one_line(profile.name) if profile else "") or colour_names()[str(one.colour)]
            known = {"name": name, "profile": profile.id if profile else None, "rating": RATINGS.get(one.control)}
            players.append(one.model_copy(update=known))
        deal = int(self.deal.text()) if self.deal.text() else 1 + secrets.randbelow(_RANDOM_DEALS)
        return Game.new(self._editions[self.edition.currentIndex()], players, deal, self.rules.chosen)

    def add_edition_file(self, path: Path) -> None:
        open_map(self, path, self._maps, self.choose)

    def choose(self, edition: Edition) -> None:
        if edition not in self._editions:
            self._editions.append(edition)
            self._list(edition)
        self.edition.setCurrentIndex(self._editions.index(edition))

    def prefer(self, edition_id: str) -> None:
        """Select the first map with this id, if there is one."""
        self.edition.setCurrentIndex(next((at for at, one in enumerate(self._editions) if one.id == edition_id), 0))

    def _list(self, edition: Edition) -> None:
        """Maps of the same name are told apart by a number."""
        name = isolated(edition_title(edition, language.current())[:40])
        names = [name, *(f"{name} ({number + 2})" for number in range(self.edition.count()))]
        self.edition.addItem(next(one for one in names if self.edition.findText(one) < 0))

    def _add_counts(self) -> None:
        row = QHBoxLayout()
        self.body.addLayout(row)
        row.addWidget(label(self.tr("Players"), 18, bold=True))
        row.addSpacing(8)
        for count in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            choice = QPushButton(str(count))
            choice.setCheckable(True)
            choice.setAutoDefault(False)
            choice.setToolTip(self.tr("%n player(s)", "", count))
            choice.setAccessibleName(choice.toolTip())
            self._counts.addButton(choice, count)
            row.addWidget(choice)
        order = paragraph(self.tr("They begin in this order."), 15, role="soft")
        order.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(order, 1)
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
        self.body.addLayout(grid)
        grid.addWidget(label(self.tr("Map"), 18, bold=True), 0, 0)
        grid.addWidget(label(self.tr("Rules"), 18, bold=True), 0, 3)
        grid.addWidget(label(self.tr("Deal number"), 18, bold=True), 0, 5)
        grid.addWidget(self.edition, 1, 0)
        grid.addWidget(button("", self._browse, icon="open", tip=self.tr("Open a map from a file")), 1, 1)
        grid.addWidget(self.rules, 1, 3)
        grid.addWidget(self.deal, 1, 5)
        self._rules_note = paragraph(rules_line(self.rules.chosen), 14, role="soft")
        self.rules.changed.connect(self._describe_rules)
        if self._narrow or self.room.height() < _SHORT:  # The deal's note is also its tooltip.
            grid.addWidget(self._rules_note, 2, 0, 1, 6)
        else:
            grid.addWidget(self._rules_note, 2, 3, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(paragraph(note, 14, role="soft"), 2, 5, Qt.AlignmentFlag.AlignTop)
        for column, stretch in ((0, 7), (3, 5), (5, 2)) if self._narrow else ((0, 5), (3, 5), (5, 5)):
            grid.setColumnStretch(column, stretch)
        for gap in (2, 4):
            grid.setColumnMinimumWidth(gap, 4)

    def _describe_rules(self) -> None:
        self._rules_note.setText(rules_line(self.rules.chosen))
        self.fit()

    def _browse(self) -> None:
        choose_file(self, self.tr("Open a map from a file"), Path.home(), map_kinds(), self.add_edition_file)

    def _show_seats(self) -> None:
        for index, seat in enumerate(self.seats):
            seat.setVisible(index < self._counts.checkedId())
        self.fit()

    def _keep_colours_apart(self, changed: _Seat, taken: int) -> None:
        """Whoever had the colour gets the one that was given up."""
        free = set(range(len(self.seats))) - {seat.colour.currentIndex() for seat in self.seats}
        for seat in self.seats:
            if seat is not changed and seat.colour.currentIndex() == taken:
                seat.colour.setCurrentIndex(free.pop())


def _full_table(last: Sequence[Player]) -> list[Player]:
    """Five players with different colours, beginning with those of the last game."""
    players = list(last[:MAX_PLAYERS]) or [Player(name="", control=HUMAN), Player(name="", control="apprentice")]
    players += [Player(name="", control=DEFAULT_LEVEL)] * (MAX_PLAYERS - len(players))
    free = list(theme.PLAYER_COLOURS)
    return [
        player.model_copy(update={"colour": free.pop(free.index(player.colour) if player.colour in free else 0)})
        for player in players
    ]
