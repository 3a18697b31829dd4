"""A column of widgets that scrolls only when it has too little room."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea, QSlider, QWidget

from desktop.ui.layouts import vbox
from desktop.ui.overrides import qt_override


class ScrollingColumn(QScrollArea):
    """A scroll area with no look of its own, which keeps the focus in view."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setProperty("role", "column")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents = QWidget()
        self.column = vbox(on=self.contents)
        self.setWidget(self.contents)
        self.contents.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._wheel = _WheelPasser(self)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._show_focus)

    def height_for(self, width: int) -> int:
        """Returns the height that the contents need in order not to scroll."""
        self.column.invalidate()
        wraps = self.column.hasHeightForWidth()
        return self.column.totalHeightForWidth(width) if wraps else self.column.totalSizeHint().height()

    def show_height(self, height: int) -> None:
        """Sets the height, and decides anew on the bar: one that is there narrows the text, which may then need it."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(height)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)

    def _follow_range(self, _: int, most: int) -> None:
        for box in (*self.findChildren(QComboBox), *self.findChildren(QSlider)):
            (box.installEventFilter if most else box.removeEventFilter)(self._wheel)

    def _show_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        """Scrolls to the focus, but not during a click, whose target would move away from under the pointer."""
        if focused is not None and self.contents.isAncestorOf(focused) and not QApplication.mouseButtons():
            for corner in (focused.rect().bottomLeft(), focused.rect().topLeft()):
                self.ensureVisible(0, focused.mapTo(self.contents, corner).y(), 0, 12)


class _WheelPasser(QObject):
    """A filter that lets the wheel scroll the column, and not change a choice that passes under the pointer."""

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True
