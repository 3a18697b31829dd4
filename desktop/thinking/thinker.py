"""Gives jobs to the AI's process, and brings their answers back to the window."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal, qWarning

from desktop.thinking.jobs import Job
from desktop.thinking.process import AiProcess
from desktop.thinking.worker import MessageKind

_POLL_MS = 8
_PATIENCE_MS = 90_000
_TRIES = 2


@dataclass
class _Request:
    job: Job
    listener: Callable[[object], None]
    tries: int = 0


class Thinker(QObject):
    """Runs one job at a time. A process that dies, fails or falls silent is replaced, and the job is tried again."""

    failed = Signal(str)
    """The job failed twice running and is given up. Carries the cause."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process: AiProcess | None = None
        self._ready = False
        self._busy = False
        self._request: _Request | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._listen)
        self._patience = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self._patience.timeout.connect(lambda: self._retry("the AI's process did not answer"))

    @property
    def process_id(self) -> int | None:
        return self._process.id if self._process else None

    def start(self) -> None:
        """Starts the process if there is none. Called early, this hides the time that the solver takes to load."""
        if self._process is None:
            with suppress(OSError):  # The next job finds no process, and reports it.
                self._process = AiProcess()

    def stop(self) -> None:
        """Drops the job and ends the process."""
        self._forget()
        self._kill()

    def ask(self, job: Job, listener: Callable[[object], None]) -> None:
        """Starts a job in place of any other. The listener gets its drafts and its answer, unless it is cancelled."""
        self.cancel()
        self._request = _Request(job, listener)
        self.start()
        self._poll.start()
        self._patience.start()

    def cancel(self) -> None:
        """Stops thinking at once. A solver can't be interrupted safely, so a busy process is replaced."""
        self._forget()
        if self._busy:
            self._kill()
            self.start()

    def _forget(self) -> None:
        self._request = None
        self._poll.stop()
        self._patience.stop()

    def _kill(self) -> None:
        if self._process is not None:
            self._process.kill()
        self._process = None
        self._ready = self._busy = False

    def _listen(self) -> None:
        request, process = self._request, self._process
        if request is None:
            return
        if process is None:
            self._retry("the AI's process could not start")
            return
        if self._ready and not self._busy:
            self._busy = True
            process.send(request.job)
        if (message := process.receive()) is None:
            return
        report, value = message
        self._patience.start()
        if report is MessageKind.READY:
            self._ready = True
        elif report is MessageKind.ERROR:
            self._retry(str(value))
        else:
            if report is MessageKind.ANSWER:
                self._busy = False
                self._forget()
            request.listener(value)

    def _retry(self, cause: str) -> None:
        qWarning(f"The AI's process is replaced: {cause!a}")  # This reaches the log.
        request = self._request
        self._kill()
        if request is None:
            return
        request.tries += 1
        if request.tries < _TRIES:
            self.start()
            self._patience.start()
        else:
            self._forget()
            self.failed.emit(cause)
