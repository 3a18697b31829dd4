"""The selected track's picture, and the buttons that say what its spaces give."""

from collections.abc import Callable
from functools import partial
from operator import setitem

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QScrollArea, QWidget

from desktop.editor.draft import Draft
from desktop.editor.edits import Json
from desktop.editor.track_view import HEIGHT, Place, TrackView
from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import space
from desktop.ui.layouts import STRETCH, add, hbox, vbox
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
        vbox(self._scroll, self._buttons(), on=self)
        self.view.selected.connect(self._follow)
        self.view.typed.connect(self._begin_points)
        self.refresh()

    def refresh(self) -> None:
        self.view.show_sections(self._sections(self._draft.data))

    def _buttons(self) -> QHBoxLayout:
        row = hbox(spacing=3)
        words: tuple[int | str, ...] = (*SPACE_WORDS, 0)
        for word in words:
            name = space_name(space_of(word))
            choice = button("", partial(self._put, word), role="space", icon="plus", tip=name)
            choice.setIcon(_icon(word))
            choice.setIconSize(choice.iconSize() * 1.6)
            row.addWidget(choice)
        longer = button("", self._lengthen, icon="plus", tip=self.tr("Add a space to both lanes, after this one"))
        tip = self.tr("Remove this space from both lanes")
        shorter = button("", partial(self._edit, _remove_space), icon="close", tip=tip)
        tip = self.tr("Put a crossing before this space, or take it away")
        add(row, self.points, STRETCH, button("", self._cross, icon="crossing", tip=tip), longer, shorter)
        return row

    def _follow(self) -> None:
        self.setEnabled(self.view.place is not None)
        if self.view.place is not None:
            point = self.view.locate(self.view.place)
            self._scroll.ensureVisible(point.x(), 0, self.view.height(), 0)

    def _begin_points(self, digit: str) -> None:
        self.points.setFocus()
        self.points.setText(str(int(digit)))

    def _edit(self, change: Callable[[list[Json], Place], object]) -> bool:
        """Changes the track's sections at the selected place, and tells whether that was done."""
        place = self.view.place
        return place is not None and self._draft.edit(lambda data: change(self._sections(data), place))

    def _put(self, word: int | str) -> None:
        """Sets the space and selects the next, so that a lane is entered with one click for each."""
        self._edit(lambda sections, at: setitem(sections[at.section][at.lane.word], at.position, word))
        self.points.clear()
        self.view.step(1)
        self.view.setFocus()

    def _lengthen(self) -> None:
        if self._edit(_insert_space):
            self.view.step(1)

    def _cross(self) -> None:
        """Splits a section or joins two. The same space stays selected."""
        if (place := self.view.place) is not None and (place.section or place.position):
            before = 0 if place.position else len(self._sections(self._draft.data)[place.section - 1][place.lane.word])
            if self._edit(_split_section if place.position else _join_sections):
                self.view.select(Place(place.section + (1 if place.position else -1), place.lane, before))


def _split_section(sections: list[Json], place: Place) -> None:
    section = sections[place.section]
    sections.insert(place.section + 1, {lane.word: section[lane.word][place.position :] for lane in LANES})
    section |= {lane.word: section[lane.word][: place.position] for lane in LANES}


def _join_sections(sections: list[Json], place: Place) -> None:
    section = sections.pop(place.section)
    for lane in LANES:
        sections[place.section - 1][lane.word] += section[lane.word]


def _insert_space(sections: list[Json], place: Place) -> None:
    for lane in LANES:
        sections[place.section][lane.word].insert(place.position + 1, 0)


def _remove_space(sections: list[Json], place: Place) -> None:
    """Removes a space from both lanes. A section's last space takes the section with it."""
    lanes = [sections[place.section][lane.word] for lane in LANES]
    for spaces in lanes:
        del spaces[place.position : place.position + 1]
    if not any(lanes):
        del sections[place.section]
