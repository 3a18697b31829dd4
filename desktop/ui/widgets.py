"""What the screens and dialogs are built from."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QRectF, QSize, Qt, QTimer, SignalInstance
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QSizePolicy, QTabBar, QWidget

from desktop.ui import art, theme
from desktop.ui.announcing import announce
from desktop.ui.layouts import STRETCH, hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.scrolling import ScrollingColumn
from desktop.ui.zoom import enlarge, main_window, zoom_for


def label(text: str = "", size: int = theme.BODY_SIZE, *, bold: bool = False, role: str = "") -> QLabel:
    """Returns a label that shows its text as it is, whatever markup it seems to hold."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setFont(theme.font(size, bold=bold))
    result.setProperty("role", role)
    return result


def paragraph(text: str = "", size: int = theme.BODY_SIZE, *, role: str = "", rich: bool = False) -> QLabel:
    """Returns a label that wraps. Only the game's own text may be `rich`."""
    result = label(text, size, role=role)
    result.setWordWrap(True)
    if rich:
        result.setTextFormat(Qt.TextFormat.RichText)
    return result


class NameLabel(QLabel):
    """One line of a user's text. It takes the width that it is given, and ends in an ellipsis if that is too little."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(size, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment(), text)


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


def tab_bar(name: str, size: int) -> QTabBar:
    tabs = QTabBar(drawBase=False, expanding=False)
    tabs.setFont(theme.font(size, bold=True))
    tabs.setAccessibleName(name)
    return tabs


def toast(window: QWidget, text: str, seconds: float = 1.8) -> None:
    """Shows a few words near the top of a window for a moment. They take no click."""
    note = label(text, round(18 * zoom_for(window.size())), bold=True, role="toast")
    note.setParent(window)
    note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    note.ensurePolished()
    note.adjustSize()
    note.show()
    note.move((window.width() - note.width()) // 2, window.height() // 8)
    announce(window, text)
    QTimer.singleShot(round(1000 * seconds), note, note.deleteLater)


def draw_frame(painter: QPainter, rect: QRectF) -> None:
    """Draws an engraver's border: a thick and a thin rule, with a lozenge in each corner."""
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
            art.draw(painter, self._name, QRectF(self.contentsRect()), self._tint)


class FramedDialog(QDialog):
    """A dialog on framed paper: a heading, a `body`, and a row of buttons. It is deleted when it closes.

    It is never larger than the main window. With little room it sheds its ornament, then its lists get shorter, and at
    last its body scrolls. The buttons always show.
    """

    _MARGINS = QMargins(36, 26, 36, 28)
    _TIGHT_MARGINS = QMargins(26, 20, 26, 23)  # In pixels, as the frame is.
    _BUTTON_WIDTH = 120

    def __init__(self, parent: QWidget | None, heading: str, width: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._usual_width = width
        self._heading = paragraph()
        self._heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.set_heading(heading)
        self._flourish = Picture("flourish", 0, 22)
        self._flourish.setContentsMargins(0, 0, 0, 6)
        self.scrolling = ScrollingColumn()
        self.body = self.scrolling.column
        self.body.setSpacing(10)
        self._flexible: list[QWidget] = []
        self._upper_buttons, self.buttons = hbox(STRETCH, spacing=10), hbox(STRETCH, spacing=10)
        parts = self._heading, self._flourish, (self.scrolling, 1), self._upper_buttons, self.buttons
        self._column = vbox(*parts, on=self)

    @property
    def zoom(self) -> float:
        return zoom_for(self._window_size())

    @property
    def room(self) -> QSize:
        """The main window's size in units."""
        return self._window_size() / self.zoom

    def set_heading(self, heading: str) -> None:
        self._heading.setText(heading)
        self.setWindowTitle(heading)

    def add_button(self, text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
        added = button(text, pressed, role="primary" if primary else "")
        self.buttons.addWidget(added)
        added.setAutoDefault(True)
        added.setDefault(primary)
        return added

    def accept_with(self, signal: SignalInstance, *arguments: object) -> None:
        """Closes the dialog, and then tells what was chosen in it."""
        self.accept()
        signal.emit(*arguments)

    def add_footnote(self, widget: QWidget) -> None:
        """Adds a widget under the body. Like the buttons, it always shows."""
        self._column.insertWidget(self._column.indexOf(self._upper_buttons), widget)

    def let_shrink(self, widget: QWidget, usual: int, least: int) -> None:
        """Gives a list or a text its `usual` height, or less where that saves scrolling. Several lie side by side."""
        widget.setMinimumHeight(least)
        widget.setMaximumHeight(usual)
        policy = QSizePolicy(widget.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Ignored)
        policy.setVerticalStretch(1)
        widget.setSizePolicy(policy)
        self._flexible.append(widget)

    def fit(self) -> None:
        """Takes the size that the contents need, as far as there is room."""
        zoom, most = self.zoom, self._window_size() - QSize(8, 8)
        enlarge(self, zoom)
        for tight in (False, True):
            self._dress(zoom, tight)
            margins = self._column.contentsMargins()
            sides = margins.left() + margins.right()
            width = min(most.width(), max(round(self._usual_width * zoom), self.body.minimumSize().width() + sides))
            width = self._fit_buttons(width - sides, most.width() - sides) + sides
            self.scrolling.setFixedHeight(0)
            self._column.invalidate()
            around = self._column.totalHeightForWidth(width)
            slack = max((one.maximumHeight() - one.minimumHeight() for one in self._flexible), default=0)
            height = around + self.scrolling.height_for(width - sides) + slack
            if height <= most.height():
                break
        height = min(height, most.height())
        self.scrolling.show_height(max(0, height - around))
        self.setFixedSize(width, height)
        if self.isVisible():
            self._keep_on_screen()

    def _window_size(self) -> QSize:
        window = main_window(self)
        return QGuiApplication.primaryScreen().availableSize() * 0.9 if window is self else window.size()

    def _dress(self, zoom: float, tight: bool) -> None:
        self._heading.setFont(theme.font(round((21 if tight else 28) * zoom), bold=True))
        self._flourish.setVisible(not tight)
        self._column.setContentsMargins(self._TIGHT_MARGINS if tight else self._MARGINS * zoom)
        self._column.setSpacing(5 if tight else round(6 * zoom))
        self.body.setSpacing(round((5 if tight else 10) * zoom))
        self.body.setContentsMargins(0, 0, 0, 3 if tight else round(12 * zoom))

    def _fit_buttons(self, width: int, most: int) -> int:
        """Returns the row's width. Too many buttons give up their padding, and then the first move to a row above."""
        items = map(self.buttons.itemAt, range(self.buttons.count()))
        pushed = [one for item in items if item and isinstance(one := item.widget(), QPushButton)]
        for least in (round(self._BUTTON_WIDTH * self.zoom), 0):
            for one in pushed:
                one.setMinimumWidth(max(least, one.sizeHint().width()))
            self.buttons.invalidate()
            if self.buttons.minimumSize().width() <= most:
                break
        while self.buttons.minimumSize().width() > most and pushed[1:]:
            self.buttons.removeWidget(pushed[0])
            self._upper_buttons.addWidget(pushed.pop(0))
        return min(most, max(width, self.buttons.minimumSize().width()))

    def _keep_on_screen(self) -> None:
        """Moves a dialog that has grown back from the screen's edge."""
        frame, screen = self.frameGeometry(), self.screen().availableGeometry()
        left = max(screen.left(), min(frame.left(), screen.right() + 1 - frame.width()))
        top = max(screen.top(), min(frame.top(), screen.bottom() + 1 - frame.height()))
        if (left, top) != (frame.left(), frame.top()):
            self.move(left, top)

    @qt_override
    def open(self) -> None:
        self.fit()
        super().open()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            draw_frame(painter, QRectF(self.rect()).adjusted(9, 9, -9, -9))
            if self.scrolling.verticalScrollBar().maximum():
                painter.setPen(theme.LINE)
                area = self.scrolling.geometry()
                for y in (area.top() - 1, area.bottom() + 1):
                    painter.drawLine(area.left(), y, area.right(), y)


class Notice(FramedDialog):
    """A message. With an `offer` it is a question, and is accepted if the player takes that."""

    _LONGEST_DETAIL = 600
    _LONGEST_WORD = 28

    def __init__(self, parent: QWidget | None, heading: str, text: str, detail: str = "", offer: str = "") -> None:
        super().__init__(parent, heading, 620)
        self.body.addWidget(paragraph(self._breakable(text), 18))
        if detail:
            small = paragraph(self._breakable(detail), 15, role="soft")
            small.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.body.addWidget(small)
        self.setAccessibleDescription(text[: self._LONGEST_DETAIL])
        if offer:
            self.cancel = self.add_button(self.tr("Cancel"), self.reject)
        self.add_button(offer or self.tr("Close"), self.accept, primary=True).setFocus()

    def _breakable(self, text: str) -> str:
        """Returns the text cut short, with places to wrap in long words such as paths."""
        if len(text) > self._LONGEST_DETAIL:
            text = text[: self._LONGEST_DETAIL] + "…"
        most = self._LONGEST_WORD
        words = ("\u200b".join(word[at : at + most] for at in range(0, len(word), most)) for word in text.split(" "))
        return " ".join(words)


def ask(parent: QWidget, heading: str, text: str, offer: str, accepted: Callable[[], object]) -> None:
    """Asks before something is lost, and calls `accepted` if the player takes the offer. Enter cancels."""
    question = Notice(parent, heading, text, offer=offer)
    question.accepted.connect(accepted)
    question.cancel.setFocus()
    question.open()
