"""One player's line in New game: a name, a colour, and who plays."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ai.bots.styles.style import style_of
from ai.levels import RATINGS
from desktop.dialogs.seats import DEFAULT_LEVEL, ControlBox, RivalBox
from desktop.storage.seating import GUEST
from desktop.ui import art, theme
from desktop.ui.language import translator
from desktop.ui.layouts import hbox
from desktop.ui.titles import one_line
from desktop.ui.widgets import label
from desktop.wording.rivals import rival_words
from engine import Player
from engine.formats.record import HUMAN
from engine.pieces import MAX_PLAYERS

tr = translator("Colours")
LONGEST_NAME = 20


def colour_names() -> dict[str, str]:
    """Returns the names by the keys of `theme.PLAYER_COLOURS`. Players who give no name are called by them."""
    return {
        "blue": tr("Blue"),
        "red": tr("Red"),
        "green": tr("Green"),
        "yellow": tr("Yellow"),
        "violet": tr("Violet"),
    }


class SeatRow(QWidget):
    changed = Signal()
    """Someone else plays the seat."""

    def __init__(self, seat: int, player: Player, narrow: bool) -> None:
        super().__init__()
        self.colour = QComboBox()
        for key, name in colour_names().items():
            self.colour.addItem(art.icon("post", theme.PLAYER_COLOURS[key]), name, key)
        self.colour.setCurrentIndex(self.colour.findData(player.colour))
        self.colour.setToolTip(self.tr("The colour of this player's posts and markers"))
        self.name = QLineEdit(one_line(player.name), maxLength=LONGEST_NAME)
        self._profiles = {self.name.text(): player.profile}
        """The person's profile stays with the seat for as long as its name does."""
        self.name.setToolTip(self.tr("This player's name. A person's games count for the profile of that name"))
        self.control = ControlBox(player.control, guests=True)
        self.rival = RivalBox(style_of(player))
        self.rival.setAccessibleName(self.tr("Rival as player {number}").format(number=seat + 1))
        policy = self.rival.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.rival.setSizePolicy(policy)
        self.name.setAccessibleName(self.tr("Name of player {number}").format(number=seat + 1))
        self.colour.setAccessibleName(self.tr("Colour of player {number}").format(number=seat + 1))
        self.control.setAccessibleName(self.tr("Who plays as player {number}").format(number=seat + 1))
        number = label(f"{seat + 1}.", 18, bold=True, role="soft")
        number.setFixedWidth(22)
        hbox(number, (self.name, 1), self.colour, (self.control, int(narrow)), self.rival, on=self)
        for box in (self.colour, self.control, self.rival):
            box.currentIndexChanged.connect(self._follow_choices)
        self.name.textChanged.connect(self.changed)
        self._follow_choices()

    @property
    def usual_name(self) -> str:
        """The name of a player who gives none."""
        return rival_words(self.rival.chosen).name if self.rival.chosen else self.colour.currentText()

    def player(self) -> Player:
        name, style = one_line(self.name.text()), self.rival.chosen and self.rival.chosen.value
        control = self.control.control
        profile = self._profiles.get(self.name.text()) if control == HUMAN else None
        return Player(name=name, control=control, colour=self.colour.currentData(), style=style, profile=profile)

    def _follow_choices(self) -> None:
        is_person = self.control.control in (HUMAN, GUEST)
        if is_person:
            self.rival.choose(None)
        self.rival.setVisible(not is_person)
        has_a_name = self.rival.chosen is not None or self.control.control == GUEST
        if has_a_name:
            self.name.clear()
        self.name.setReadOnly(has_a_name)
        self.changed.emit()


def full_table(last: Sequence[Player]) -> list[Player]:
    """Returns five players with different colours, beginning with those of the last game.

    The further seats get the level of its last computer player.
    """
    players = list(last[:MAX_PLAYERS]) or [Player(name="", control=HUMAN), Player(name="", control="apprentice")]
    level = next((one.control for one in reversed(players) if one.control in RATINGS), DEFAULT_LEVEL)
    players += [Player(name="", control=level)] * (MAX_PLAYERS - len(players))
    free = list(theme.PLAYER_COLOURS)
    return [
        player.model_copy(update={"colour": free.pop(free.index(player.colour) if player.colour in free else 0)})
        for player in players
    ]
