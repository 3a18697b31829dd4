"""What stands above the players of a network game: the host's invitation, or a guest's connection."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLineEdit, QWidget

from desktop.online.addresses import own_addresses, read_address, usual_interface
from desktop.online.messages import SettingsRequest
from desktop.session.connection import TableConnection
from desktop.ui.announcing import announce
from desktop.ui.widgets import Notice, button, label, paragraph
from desktop.wording.network import connection_heading, trouble_advice


class InvitationPanel(QWidget):
    def __init__(self, connection: TableConnection) -> None:
        super().__init__()
        self._connection = connection
        self.line = QLineEdit(readOnly=True)
        self.line.setAccessibleName(self.tr("Invitation"))
        self.copy = button(self.tr("Copy"), self._copy, role="brass", tip=self.tr("Copy it, to paste into a chat"))
        self.address = QComboBox(editable=True)
        for address, adapter in own_addresses(usual_interface()).items():
            self.address.addItem(f"{address} ({adapter})" if adapter else address, address)
        self.address.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.address.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        for part in (self.address, *self.address.findChildren(QLineEdit)):
            part.setAccessibleName(self.tr("Your address"))
        self.address.setToolTip(
            self.tr("By which your friends reach this computer: at home, in a VPN, or your router's")
        )
        self.hints = QCheckBox(self.tr("Allow hints"))
        self.note = paragraph("", 14, role="soft")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.addWidget(label(self.line.accessibleName(), 17, bold=True), 0, 0)
        grid.addWidget(self.line, 0, 1)
        grid.addWidget(self.copy, 0, 2)
        grid.addWidget(label(self.address.accessibleName()), 1, 0)
        grid.addWidget(self.address, 1, 1)
        grid.addWidget(self.hints, 1, 2)
        grid.addWidget(self.note, 2, 0, 1, 2)
        tip = self.tr("What to do if the firewall keeps your friends out")
        grid.addWidget(button(self.tr("Firewall…"), self._explain_firewall, tip=tip), 2, 2)
        grid.setColumnStretch(1, 1)
        self._chosen: str | None = None
        """The address that was last asked for here."""
        self._follow()
        connection.heard.connect(self._follow)
        self.address.currentTextChanged.connect(self._choose_address)
        self.hints.clicked.connect(lambda allowed: connection.send(SettingsRequest(hints=allowed)))

    def _follow(self) -> None:
        status = self._connection.status
        if status is None or status.invitation is None:
            return
        address = status.invitation.address
        if self._chosen is None:
            self._chosen = address.name if address.port == self._connection.port else str(address)
            self.address.setCurrentText(self.address.itemText(self.address.findData(self._chosen)) or self._chosen)
        self.hints.setChecked(status.state.hints)
        valid = self._is_address(self._typed_address())
        if self.line.text() != str(status.invitation) * valid:
            self.line.setText(str(status.invitation) * valid)
            self.line.setCursorPosition(0)
            self.copy.setText(self.tr("Copy"))
        self.copy.setEnabled(valid)
        note = self.tr(
            "A friend chooses Join, and pastes this line. It works on a home network or a VPN. From elsewhere, forward "
            "TCP port {port} on your router, and enter its address."
        )
        wrong = self.tr("Enter a name or an address, such as 192.168.1.20. Add :PORT if your router changes the port.")
        self.note.setText(note.format(port=self._connection.port) if valid else wrong)

    def _is_address(self, text: str) -> bool:
        try:
            read_address(text, self._connection.port)
        except ValueError:
            return False
        return True

    def _typed_address(self) -> str:
        """Returns the box's text without the adapter's name."""
        return self.address.currentText().partition(" (")[0]

    def _explain_firewall(self) -> None:
        text = self.tr(
            "Windows keeps the game blocked if its question was cancelled, or was put to a user who is no "
            "administrator. To undo that, an administrator opens Windows Defender Firewall with Advanced Security "
            "(wf.msc), and deletes the Inbound Rules that block Transport Empire or Python. Then host again, and "
            "allow it. On other systems, let TCP port {port} in."
        )
        Notice(self.window(), self.tr("If nobody can join"), text.format(port=self._connection.port)).open()

    def _choose_address(self) -> None:
        """Asks for the typed address. The likeliest is not stored, so that a later day's game has that day's."""
        if self._is_address(text := self._typed_address()):
            self._connection.send(SettingsRequest(address="" if text == self.address.itemData(0) else text))
        self._follow()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.line.text())
        self.copy.setText(self.tr("Copied"))
        announce(self, self.copy.text())


class ConnectionPanel(QWidget):
    invitation_requested = Signal()

    def __init__(self, connection: TableConnection) -> None:
        super().__init__()
        self._connection = connection
        self.text = paragraph("", 15)
        self.change = button(self.tr("New invitation…"), self.invitation_requested.emit)
        self.change.setToolTip(self.tr("If the host has sent you a new one. You keep your seat"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.text, 1)
        row.addWidget(self.change)
        self._follow()
        connection.heard.connect(self._follow)

    def _follow(self) -> None:
        status, trouble = self._connection.status, self._connection.trouble
        if status is None:
            self.text.setText(connection_heading(trouble) if trouble is None else trouble_advice(trouble))
        elif status.state.hints:
            self.text.setText(self.tr("You are connected. The host allows hints."))
        else:
            self.text.setText(self.tr("You are connected. Hints are off at this table."))
        self.change.setVisible(trouble is not None)
