"""Asks which entry of a game at a real table is to be corrected."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from desktop.storage.seating import people_in
from desktop.ui import theme
from desktop.ui.widgets import FramedDialog, paragraph
from desktop.wording.entries import entry_text
from desktop.wording.names import Names
from engine import Game
from engine.actions import TurnUp
from engine.companion.corrections import Corrections, played_entries
from engine.position import Phase

_INDEX = Qt.ItemDataRole.UserRole


class CorrectionDialog(FramedDialog):
    """Lists the entries from the last to the first, since a slip is most often a recent one."""

    entry_chosen = Signal(int)
    """Gives the index of an entry's first action, or of a `turn-up`."""
    set_up_chosen = Signal()

    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent, "", 860)
        self.set_heading(self.tr("What is to be corrected?"))
        self._names = Names(game.edition, game.players)
        self.entries = QListWidget()
        self.entries.setWordWrap(True)
        self.entries.setFont(theme.font(17))
        self.entries.setAccessibleName(self.tr("Entries"))
        self.entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._fill(game)
        self.entries.itemDoubleClicked.connect(self._choose)
        self.body.addWidget(paragraph(self.tr("You enter it again, and all that came after it is then replayed.")))
        self.body.addWidget(self.entries)
        self.let_shrink(self.entries, 400, 110)
        self.set_up = self.add_button(self.tr("Correct the set-up…"), lambda: self.accept_with(self.set_up_chosen))
        self.add_button(self.tr("Cancel"), self.reject)
        self.correct = self.add_button(self.tr("Enter it again"), self._choose, primary=True)
        self.correct.setEnabled(self.entries.currentItem() is not None)
        self.entries.setFocus()

    def _fill(self, game: Game) -> None:
        """A computer's first mission is left out, since nobody entered it."""
        names, last_round = self._names, None
        for entry in reversed(Corrections(game).pending):
            self._add(self.tr("Waiting: {entry}").format(entry=entry_text(entry, names)), entry.seat, None)
        for start, entry in reversed(played_entries(game).items()):
            view = game.view(None, start)
            if view.round != last_round:
                last_round = view.round
                heading = self.tr("Round {round}").format(round=view.round) if view.round else self.tr("Set-up")
                self._add(f"— {heading} —", None, None)
            if view.phase is Phase.KEEP and entry.seat not in people_in(game):
                continue
            self._add(entry_text(entry, names), entry.seat, start)
            for index in range(start, start + len(entry.actions)):
                if isinstance(action := game.moves[index].action, TurnUp):
                    text = self.tr("Only the card turned up: {city}").format(city=names.city_by_id(action.city))
                    self._add(f"\N{EM SPACE}\N{EM SPACE}{text}", None, index)

    def _add(self, text: str, seat: int | None, index: int | None) -> None:
        item = QListWidgetItem(text, self.entries)
        item.setData(_INDEX, index)
        if seat is not None:
            swatch = QPixmap(16, 16)
            swatch.fill(self._names.colours[seat])
            item.setIcon(QIcon(swatch))
        if index is None:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        elif self.entries.currentItem() is None:
            self.entries.setCurrentItem(item)

    def row_of(self, index: int) -> int:
        return next(row for row in range(self.entries.count()) if self.entries.item(row).data(_INDEX) == index)

    def _choose(self) -> None:
        self.accept_with(self.entry_chosen, self.entries.currentItem().data(_INDEX))
