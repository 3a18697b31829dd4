"""The second click of a pair never acts on what the first has put under the pointer."""

from collections import deque

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.ui.overrides import qt_override


class DoubleClickFilter(QObject):
    """Filters the system's windows, which get both presses and then the double click that goes on to a widget."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed: deque[tuple[object, ...]] = deque([(), ()], maxlen=2)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWindow):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed.append(_under(watched, event))
        return event.type() == QEvent.Type.MouseButtonDblClick and self._pressed[0] != self._pressed[1]


def _under(window: QWindow, event: QMouseEvent) -> tuple[object, ...]:
    """Returns what is under the pointer. A button with other words is another button."""
    top = QWidget.find(window.winId())
    widget = top and top.childAt(event.position().toPoint())
    if isinstance(widget, QAbstractButton):
        return widget, widget.text(), widget.accessibleName(), widget.property("stands_for")
    return (widget or top,)
