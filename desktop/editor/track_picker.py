"""The selected track's picture, and the buttons that say what its spaces give."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QScrollArea, QVBoxLayout, QWidget

from desktop.editor.draft import Draft
from desktop.editor.edits import Json
from desktop.editor.track_view import HEIGHT, TrackView
from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import space
from desktop.ui.widgets import button
from desktop.wording.names import space_name
from engine.formats.edition import SPACE_WORDS, space_of
from engine.pieces import LANES

_ICON = 80
_SCROLL_BAR = 18


def _icon(word: int | str) -> QIcon:
    drawing, picture = Drawing(), QPixmap(_ICON, _ICON)
    space(drawing, QRectF(1, 1, _ICON - 2, _ICON - 2), space_of(word))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        drawing.paint(painter)
    return QIcon(picture)


class TrackPicker(QWidget):
    def __init__(self, draft: Draft, sections: Callable[[Json], list[Json]]) -> None:
        """`sections` finds those of the selected track in a map's data."""
        super().__init__()
        self._draft, self._sections = draft, sections
        self.view = TrackView()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setProperty("role", "page")
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFixedHeight(HEIGHT + _SCROLL_BAR)
        self._scroll.setWidget(self.view)
        self.points = QLineEdit(placeholderText=self.tr("Points"))
        self.points.setToolTip(self.tr("Type the points, and press Enter"))
        self.points.setAccessibleName(self.tr("Points"))
        self.points.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{1,3}"), self))
        self.points.setFixedWidth(68)
        self.points.returnPressed.connect(lambda: self._put(int(self.points.text())))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._scroll)
        column.addLayout(self._buttons())
        self.view.selected.connect(self._follow)
        self.view.typed.connect(self._begin_points)
        self.refresh()

    def refresh(self) -> None:
        self.view.show_sections(self._sections(self._draft.data))

    def _buttons(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(3)
        words: tuple[int | str, ...] = (*SPACE_WORDS, 0)
        for word in words:
            name = space_name(space_of(word))
            choice = button("", partial(self._put, word), role="space", icon="plus", tip=name)
            choice.setIcon(_icon(word))
            choice.setIconSize(choice.iconSize() * 1.6)
            row.addWidget(choice)
        row.addWidget(self.points)
        row.addStretch()
        row.addWidget(button("", self._lengthen, icon="plus", tip=self.tr("Add a space to both lanes, after this one")))
        row.addWidget(button("", self._shorten, icon="close", tip=self.tr("Remove this space from both lanes")))
        return row

    def _follow(self) -> None:
        self.setEnabled(self.view.place is not None)
        if self.view.place is not None:
            point = self.view.locate(self.view.place)
            self._scroll.ensureVisible(point.x(), 0, self.view.height(), 0)

    def _begin_points(self, digit: str) -> None:
        self.points.setFocus()
        self.points.setText(str(int(digit)))

    def _put(self, word: int | str) -> None:
        """The next space is then selected, so that a lane is entered with one click for each."""
        if (place := self.view.place) is None:
            return

        def put(data: Json) -> None:
            self._sections(data)[place.section][place.lane.word][place.position] = word

        self._draft.edit(put)
        self.points.clear()
        self.view.step(1)
        self.view.setFocus()

    def _lengthen(self) -> None:
        if (place := self.view.place) is None:
            return

        def insert(data: Json) -> None:
            for lane in LANES:
                self._sections(data)[place.section][lane.word].insert(place.position + 1, 0)

        if self._draft.edit(insert):
            self.view.step(1)

    def _shorten(self) -> None:
        """A section's last space takes the section with it."""
        if (place := self.view.place) is None:
            return

        def remove(data: Json) -> None:
            sections = self._sections(data)
            lanes = [sections[place.section][lane.word] for lane in LANES]
            for spaces in lanes:
                del spaces[place.position : place.position + 1]
            if not any(lanes):
                del sections[place.section]

        self._draft.edit(remove)
