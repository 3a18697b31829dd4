"""Rows and columns of widgets, each made by one call."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Part = QWidget | QLayout | tuple[QWidget | QLayout | None, int] | int
"""A widget or a layout, either of them with its stretch factor, `STRETCH`, or a gap in units."""
STRETCH: Part = (None, 0)
Margins = tuple[int, int, int, int]
"""The left, top, right and bottom margins."""
_Box = TypeVar("_Box", bound=QBoxLayout)


def hbox(*parts: Part, on: QWidget | None = None, margins: Margins = (0, 0, 0, 0), spacing: int = -1) -> QHBoxLayout:
    """Returns a row of the parts, as the layout of the widget `on` if one is given."""
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), parts, margins, spacing)


def vbox(*parts: Part, on: QWidget | None = None, margins: Margins = (0, 0, 0, 0), spacing: int = -1) -> QVBoxLayout:
    """Returns a column of the parts, as the layout of the widget `on` if one is given."""
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), parts, margins, spacing)


def _filled(box: _Box, parts: tuple[Part, ...], margins: Margins, spacing: int) -> _Box:
    box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    add(box, *parts)
    return box


def add(box: QBoxLayout, *parts: Part) -> None:
    """Appends the parts to a row or a column."""
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, QWidget):
            box.addWidget(item, stretch)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        elif item is None:
            box.addStretch(stretch)
        else:
            box.addSpacing(item)
