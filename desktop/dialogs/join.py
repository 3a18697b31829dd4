"""The dialog that takes an invitation. It contacts nothing itself."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from desktop.dialogs.seat_row import LONGEST_NAME
from desktop.online.invitation import Invitation, InvitationError
from desktop.ui.announcing import announce
from desktop.ui.titles import one_line
from desktop.ui.widgets import FramedDialog, label, paragraph
from desktop.wording.network import connection_heading, invitation_problem


class JoinDialog(FramedDialog):
    join_requested = Signal(object, str)
    """Carries the `Invitation`, and the guest's name."""

    def __init__(self, parent: QWidget, name: str, seated_as: Callable[[Invitation], list[str]]) -> None:
        """`seated_as` gives the names under which this computer already has a seat at that table."""
        super().__init__(parent, "", width=680)
        self._seated_as = seated_as
        self._invitation: Invitation | None = None
        self.set_heading(self.tr("Join a game"))
        self.line, self.name = QLineEdit(), QLineEdit(one_line(name), maxLength=LONGEST_NAME)
        self.line.setPlaceholderText(self.tr("Paste the line that the host has sent you"))
        self.name.setToolTip(self.tr("The others see it, and the game counts for the profile of that name"))
        form = QFormLayout()
        self.body.addLayout(form)
        for text, field in ((self.tr("Invitation"), self.line), (self.tr("Your name"), self.name)):
            field.setAccessibleName(text)
            form.addRow(label(text, 17, bold=True), field)
        self.note, self.problem = paragraph("", 15, role="soft"), paragraph("", 15, role="error")
        self.body.addWidget(self.note)
        self.body.addWidget(self.problem)
        self.add_button(self.tr("Cancel"), self.reject)
        self._join = self.add_button(self.tr("Join"), self._request, primary=True)
        self.line.textChanged.connect(self._read_line)
        self.name.textChanged.connect(self._describe)
        self._read_line()
        self._paste()
        (self.line if self._invitation is None else self.name).setFocus()

    def show_waiting(self) -> None:
        self._tell(connection_heading(None), "")
        self._set_busy(True)

    def show_failure(self, advice: str) -> None:
        self._set_busy(False)
        self._tell("", advice)

    def _set_busy(self, busy: bool) -> None:
        self._join.setEnabled(not busy)
        for field in (self.line, self.name):
            field.setReadOnly(busy)
        self.line.setFocus()

    def _paste(self) -> None:
        """Takes an invitation from the clipboard, since whoever comes here has most likely just copied one."""
        try:
            invitation = Invitation.read(QGuiApplication.clipboard().text())
        except InvitationError:
            return
        self.line.setText(str(invitation))
        self.line.setCursorPosition(0)

    def _read_line(self) -> None:
        self._invitation = None
        self._join.setEnabled(False)
        if not self.line.text().strip():
            self._tell(self.tr("To host a game yourself, choose New game, and give a seat to a guest."), "")
            return
        try:
            self._invitation = Invitation.read(self.line.text())
        except InvitationError as error:
            self._tell("", invitation_problem(error.fault))
            return
        self._join.setEnabled(True)
        if (names := self._seated_as(self._invitation)) and one_line(self.name.text()) not in names:
            self.name.setText(names[0])
        self._describe()

    def _describe(self) -> None:
        if self._invitation is None:
            return
        if one_line(self.name.text()) in self._seated_as(self._invitation):
            text = self.tr("You return to your seat at {address}. For another seat, enter another name.")
        else:
            text = self.tr("The host is at {address}. Its computer deals the cards, and holds every secret.")
        self._tell(text.format(address=self._invitation.address), "")

    def _tell(self, note: str, problem: str) -> None:
        if problem != self.problem.text():
            announce(self, problem, urgent=True)
        for line, text in ((self.note, note), (self.problem, problem)):
            line.setText(text)
            line.setVisible(bool(text))
        if self.isVisible():
            self.fit()

    def _request(self) -> None:
        self.join_requested.emit(self._invitation, one_line(self.name.text()))
