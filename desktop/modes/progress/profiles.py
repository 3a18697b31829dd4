"""The row that chooses, adds, renames and removes profiles."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from desktop.dialogs.owners import profile_name
from desktop.dialogs.seat_row import LONGEST_NAME
from desktop.storage.profiles import Profile, Profiles
from desktop.ui import art
from desktop.ui.announcing import announce
from desktop.ui.layouts import STRETCH, hbox, vbox
from desktop.ui.titles import one_line
from desktop.ui.widgets import FramedDialog, ask, button, label


class ProfileRow(QWidget):
    changed = Signal()

    def __init__(self, profiles: Profiles, *, narrow: bool) -> None:
        super().__init__()
        self._profiles = profiles
        self.chooser = QComboBox()
        self.chooser.setMinimumWidth(220)
        self.chooser.setAccessibleName(self.tr("Profile"))
        self.chooser.activated.connect(lambda place: self._choose(self._profiles.people[place]))
        choice = label(self.tr("Profile"), 18, bold=True), (self.chooser, int(narrow))
        changes = (
            STRETCH,
            button(self.tr("New profile…"), self._ask_new, icon="plus"),
            button(self.tr("Rename…"), self._ask_rename),
            button(self.tr("Remove…"), self._ask_remove),
        )
        vbox(*((hbox(*choice), hbox(*changes)) if narrow else (hbox(*choice, *changes),)), on=self)
        self._list()

    def _list(self) -> None:
        self.chooser.clear()
        for profile in self._profiles.people:
            self.chooser.addItem(art.icon("person"), profile_name(profile))
        self.chooser.setCurrentIndex(self._profiles.people.index(self._profiles.current))

    def _choose(self, profile: Profile) -> None:
        self._profiles.chosen = profile.id
        self._list()
        self.changed.emit()

    def _ask_new(self) -> None:
        dialog = NameDialog(self.window(), self.tr("New profile"), "", lambda name: self._profiles.named(name) is None)
        dialog.accepted.connect(lambda: self._choose(self._profiles.add(dialog.name)))
        dialog.open()

    def _ask_rename(self) -> None:
        profile = self._profiles.current

        def rename() -> None:
            profile.name = dialog.name
            self._choose(profile)

        heading = self.tr("Rename the profile")
        dialog = NameDialog(
            self.window(), heading, profile.name, lambda name: self._profiles.named(name) in (None, profile)
        )
        dialog.accepted.connect(rename)
        dialog.open()

    def _ask_remove(self) -> None:
        def remove() -> None:
            self._profiles.remove(self._profiles.current)
            self._choose(self._profiles.current)

        text = self.tr("{name}: the rating and the statistics will be gone. The saved games are kept.")
        text = text.format(name=profile_name(self._profiles.current))
        ask(self.window(), self.tr("Remove this profile?"), text, self.tr("Remove"), remove)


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
