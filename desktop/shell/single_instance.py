"""Keeps a player's folder to one window: a later launch hands its file to that window, and ends."""

import ctypes
import os
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QThread, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from desktop.storage.files import LOCK_NAME

PATIENCE_MS = 30_000
"""How long a launch waits for a window that is starting, busy or closing."""
_RETRY_MS = 100
_LINE_MS = 1000
_STALE_MS = 2000
"""After this time Qt tries to remove any lock, which the system refuses while its owner lives. So a lock that came
with a copy of the folder, or whose process number is in use again, is taken over too."""
_ANY_PROCESS = -1


class SingleInstance(QObject):
    """The lock on a folder, and the local socket at which its owner hears of later launches."""

    launched = Signal(object)
    """The game was launched again, with this `Path` or with None."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._home = home
        self._lock = QLockFile(str(home / LOCK_NAME))
        self._lock.setStaleLockTime(_STALE_MS)
        # A socket's path has about 100 bytes at most, and must not depend on the environment of a launch.
        name = "transport-empire-" + sha256(os.fsencode(os.path.normcase(os.path.realpath(home)))).hexdigest()[:24]
        self._address = name if sys.platform == "win32" else f"/tmp/{name}"
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, path: Path | None) -> bool:
        """Takes the folder and returns True, or hands `path` to the folder's window and returns False.

        A folder that can't be written is taken without a lock, unless a window answers for it.
        Raises `TimeoutError` if the lock's owner neither answers nor ends.
        """
        with suppress(OSError):
            self._home.mkdir(parents=True, exist_ok=True)
        deadline = QDeadlineTimer(PATIENCE_MS)
        while not self._lock.tryLock(0):
            if self._hand_over(path, deadline):
                return False
            if self._lock.error() != QLockFile.LockError.LockFailedError or not os.access(self._home, os.W_OK):
                break
            # Qt needs a second file to take a lock over by itself, for which a full disk has no room.
            if deadline.hasExpired() and not self._lock.removeStaleLockFile():
                raise TimeoutError
            QThread.msleep(_RETRY_MS)
        QLocalServer.removeServer(self._address)
        self._server.listen(self._address)
        return True

    def stop_answering(self) -> None:
        """Lets later launches wait for the lock, since this window is closing."""
        self._server.close()

    def close(self) -> None:
        """Gives the folder up. Nothing may be written to it afterwards."""
        self.stop_answering()
        self._lock.unlock()

    def _hand_over(self, path: Path | None, deadline: QDeadlineTimer) -> bool:
        """Sends the path as one line, and returns whether a window has confirmed it."""
        if sys.platform == "win32":  # Windows lets only the program that was just started give the focus away.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(deadline.remainingTime()):
            return False
        socket.write(quote_from_bytes(os.fsencode(path.absolute() if path else "")).encode() + b"\n")
        return socket.waitForReadyRead(deadline.remainingTime())

    def _answer(self) -> None:
        """Reads and confirms one launch's line. A launch that gets no confirmation tries again."""
        socket = self._server.nextPendingConnection()
        socket.deleteLater()
        while not socket.canReadLine():
            if not socket.waitForReadyRead(_LINE_MS):
                return
        name = os.fsdecode(unquote_to_bytes(bytes(socket.readLine().data()).strip()))
        socket.write(b"\n")
        socket.flush()
        self.launched.emit(Path(name) if name else None)
