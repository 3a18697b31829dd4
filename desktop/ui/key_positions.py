"""On a keyboard layout without Latin letters, the letter keys work by their position."""

from sys import platform

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from desktop.ui.overrides import qt_override

_OTHER_SCRIPTS = range(0x0370, Qt.Key.Key_Escape)
_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_SCAN_CODES = {first + place: letter for first, row in _ROWS.items() for place, letter in enumerate(row)}
_LINUX_OFFSET = 8  # X11 and Wayland both add it.
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}
_MAC_KEYS = {first + place: letter for first, row in _MAC_ROWS.items() for place, letter in enumerate(row)}


class KeyPositionFilter(QObject):
    """Filters the system's windows. The key keeps its text, so a field still gets the letter that was typed."""

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        letter = _letter_at(event) if event.key() in _OTHER_SCRIPTS else None
        target = QApplication.focusWidget() or QApplication.activeWindow()
        if letter is None or target is None:
            return False
        # Qt tries the shortcuts on a key that the program sends, too.
        latin = QKeyEvent(event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat())
        QApplication.sendEvent(target, latin)
        return True


def _letter_at(event: QKeyEvent) -> str | None:
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey())
    return _SCAN_CODES.get(event.nativeScanCode() - (0 if platform == "win32" else _LINUX_OFFSET))
