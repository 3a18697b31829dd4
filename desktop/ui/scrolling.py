"""A column of widgets that scrolls only when it has too little room."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea, QSlider, QVBoxLayout, QWidget

from desktop.ui.overrides import qt_override


class ScrollingColumn(QScrollArea):
    """It has no look of its own, and keeps the focus in view."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setProperty("role", "column")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents = QWidget()
        self.column = QVBoxLayout(self.contents)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.setWidget(self.contents)
        self.contents.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._wheel = _WheelPasser(self)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._show_focus)

    def height_for(self, width: int) -> int:
        """What the contents need in order not to scroll."""
        self.column.invalidate()
        wraps = self.column.hasHeightForWidth()
        return self.column.totalHeightForWidth(width) if wraps else self.column.totalSizeHint().height()

    def show_height(self, height: int) -> None:
        """A bar that is there already narrows the text, which may then need it. So it has to earn its place anew."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(height)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)

    def _follow_range(self, _: int, most: int) -> None:
        for box in (*self.findChildren(QComboBox), *self.findChildren(QSlider)):
            (box.installEventFilter if most else box.removeEventFilter)(self._wheel)

    def _show_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        """Not during a click, whose target would move away from under the pointer."""
        if focused is not None and self.contents.isAncestorOf(focused) and not QApplication.mouseButtons():
            for corner in (focused.rect().bottomLeft(), focused.rect().topLeft()):
                self.ensureVisible(0, focused.mapTo(self.contents, corner).y(), 0, 12)


class _WheelPasser(QObject):
    """The wheel scrolls the column, and does not change a choice that passes under the pointer."""

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True
