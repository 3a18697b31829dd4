"""A progress bar on standard error. In a log it is a line now and then."""

from __future__ import annotations

import sys
from typing import NoReturn

from tqdm import tqdm

_SECONDS_BETWEEN_LOG_LINES = 30


def games_bar(total: int, label: str | None = None) -> tqdm[NoReturn]:
    live = sys.stderr.isatty()
    pause = 0.1 if live else _SECONDS_BETWEEN_LOG_LINES
    return tqdm(desc=label, total=total, unit="game", leave=not live, mininterval=pause, delay=pause, smoothing=0)
