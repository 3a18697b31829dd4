"""What the screens and dialogs are built from."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from desktop.ui import art, theme
from desktop.ui.overrides import qt_override
from desktop.ui.zoom import enlarge, zoom_in


def label(text: str = "", size: int = theme.BODY_SIZE, *, bold: bool = False, role: str = "") -> QLabel:
    """A label that shows its text as it is, whatever markup it seems to hold."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setFont(theme.font(size, bold=bold))
    result.setProperty("role", role)
    return result


def paragraph(text: str = "", size: int = theme.BODY_SIZE, *, role: str = "", rich: bool = False) -> QLabel:
    """Text that wraps. Only the game's own text may be `rich`."""
    result = label(text, size, role=role)
    result.setWordWrap(True)
    if rich:
        result.setTextFormat(Qt.TextFormat.RichText)
    return result


def button(text: str, pressed: Callable[[], object], *, role: str = "", icon: str = "", tip: str = "") -> QPushButton:
    result = QPushButton(f" {text}" if icon and text else text)
    result.setProperty("role", role)
    result.setAutoDefault(False)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setToolTip(tip)
    if icon:
        result.setAccessibleName(text or tip)
        result.setIcon(art.icon(icon, theme.PLATE if role in ("primary", "bar") else theme.INK))
        result.setIconSize(QSize(20, 20))
    result.clicked.connect(lambda: pressed())
    return result


def toast(window: QWidget, text: str) -> None:
    """A word that shows near the top of a window for a moment, and takes no click."""
    note = label(text, 18, bold=True, role="toast")
    note.setParent(window)
    note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    note.ensurePolished()
    note.adjustSize()
    note.show()
    note.move((window.width() - note.width()) // 2, window.height() // 8)
    QTimer.singleShot(1800, note, note.deleteLater)


def draw_frame(painter: QPainter, rect: QRectF) -> None:
    """An engraver's border: a thick and a thin rule, with a lozenge in each corner."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inner = rect.adjusted(4.5, 4.5, -4.5, -4.5)
    for border, width in ((rect, 2), (inner, 1)):
        painter.setPen(QPen(theme.INK_SOFT, width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(border)
    painter.setBrush(theme.BRASS)
    for corner in (inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()):
        painter.save()
        painter.translate(corner)
        painter.rotate(45)
        painter.drawRect(QRectF(-3.5, -3.5, 7, 7))
        painter.restore()
    painter.restore()


class Picture(QWidget):
    """One of the game's pictures, centred in whatever room it is given."""

    def __init__(self, name: str, width: int, height: int, tint: QColor = theme.INK) -> None:
        super().__init__()
        self._name = name
        self._tint = tint
        self.setMinimumWidth(width)
        self.setFixedHeight(height)

    def show_art(self, name: str, tint: QColor = theme.INK) -> None:
        self._name, self._tint = name, tint
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.draw(painter, self._name, QRectF(self.rect()), self._tint)


class FramedDialog(QDialog):
    """A dialog on framed paper: a heading, a `body`, and a row of buttons. It is deleted when it closes."""

    def __init__(self, parent: QWidget | None, heading: str, width: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._heading = paragraph()
        self._heading.setFont(theme.font(28, bold=True))
        self._heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.set_heading(heading)
        self.body = QVBoxLayout()
        self.body.setSpacing(10)
        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(10)
        self.buttons.addStretch()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(36, 26, 36, 28)
        self._column.setSpacing(6)
        self._column.addWidget(self._heading)
        self._column.addWidget(Picture("flourish", 0, 16))
        self._column.addSpacing(6)
        self._column.addLayout(self.body, 1)
        self._column.addSpacing(12)
        self._column.addLayout(self.buttons)
        self.zoom = zoom_in(parent) if parent else 1
        self._width = round(width * self.zoom)

    def set_heading(self, heading: str) -> None:
        self._heading.setText(heading)
        self.setWindowTitle(heading)

    def add_button(self, text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
        added = button(text, pressed, role="primary" if primary else "")
        self.buttons.addWidget(added)
        added.setMinimumWidth(120)
        added.setAutoDefault(True)
        added.setDefault(primary)
        return added

    def fit(self) -> None:
        """Take the height that the contents need."""
        enlarge(self, self.zoom)
        self._column.invalidate()
        width = max(self._width, self._column.totalMinimumSize().width())
        self.setFixedSize(width, self._column.totalHeightForWidth(width))

    @qt_override
    def open(self) -> None:
        self.fit()
        super().open()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            draw_frame(painter, QRectF(self.rect()).adjusted(9, 9, -9, -9))


class Notice(FramedDialog):
    """A message. With an `offer` it is a question, and is accepted if the player takes that."""

    _LONGEST_DETAIL = 600
    _LONGEST_WORD = 48

    def __init__(self, parent: QWidget, heading: str, text: str, detail: str = "", offer: str = "") -> None:
        super().__init__(parent, heading, 620)
        self.body.addWidget(paragraph(self._breakable(text), 18))
        if detail:
            small = paragraph(self._breakable(detail), 15, role="soft")
            small.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.body.addWidget(small)
        if offer:
            self.cancel = self.add_button(self.tr("Cancel"), self.reject)
        self.add_button(offer or self.tr("Close"), self.accept, primary=True).setFocus()

    def _breakable(self, text: str) -> str:
        """Cut short, and with places to wrap in long words such as paths."""
        if len(text) > self._LONGEST_DETAIL:
            text = text[: self._LONGEST_DETAIL] + "…"
        most = self._LONGEST_WORD
        words = ("\u200b".join(word[at : at + most] for at in range(0, len(word), most)) for word in text.split(" "))
        return " ".join(words)
