"""The system's requests to end, as a signal of Qt's."""

import signal
import socket
from contextlib import suppress

from PySide6.QtCore import QObject, QSocketNotifier, Signal

_REQUESTS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class EndRequests(QObject):
    """Python runs a handler only between two of its own steps, so a socket wakes Qt's loop for it."""

    received = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reader, self._writer = socket.socketpair()
        for end in (self._reader, self._writer):
            end.setblocking(False)
        self._asked = False
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._wake)
        signal.set_wakeup_fd(self._writer.fileno())
        for number in _REQUESTS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
                signal.signal(number, self._note)

    def _note(self, number: int, _frame: object) -> None:
        """It may come in the middle of any work. A second request ends the process at once."""
        self._asked = True
        signal.signal(number, signal.SIG_DFL)

    def _wake(self) -> None:
        with suppress(OSError):
            self._reader.recv(64)
        if self._asked:
            self.received.emit()
