"""A log of what went wrong. Each run has a file of its own, so that two windows never write to one."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from desktop.storage.files import newest_first

_LARGEST = 1_000_000
_KEPT = 20


class ErrorLog:
    """It never raises: without a disk there is no log."""

    def __init__(self, home: Path) -> None:
        folder = home / "logs"
        self.path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}.log"
        self.file: BinaryIO | None = None
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self.file = self.path.open("ab", buffering=0)
            logs = [path for _, path in newest_first(folder, ".log")]
            written = [path for path in logs if path.stat().st_size]
            # A run that is killed leaves an empty file, which must not push out one that tells something.
            for old in written[_KEPT:] + [path for path in logs if path not in written][_KEPT:]:
                old.unlink()

    def write(self, text: str) -> bool:
        """Tells whether it is in the file."""
        with suppress(OSError):
            if self.file is not None and self.file.tell() < _LARGEST:
                self.file.write(f"{datetime.now():%H:%M:%S} {text}\n".encode(errors="backslashreplace"))
                return True
        return False

    def close(self) -> None:
        """A run in which nothing went wrong leaves no file."""
        file, self.file = self.file, None
        with suppress(OSError):
            if file is not None:
                file.close()
                if not self.path.stat().st_size:
                    self.path.unlink()
