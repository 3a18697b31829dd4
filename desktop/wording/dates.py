"""Dates, in the player's language and time zone."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from desktop.storage.dates import UNKNOWN


def date_name(moment: datetime, notation: str) -> str:
    """Writes a moment in one of Qt's notations."""
    if moment == UNKNOWN:
        return "–"
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), notation)
