"""The map of the set-up, whose cities get their tiles one by one."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from desktop.game.board.camera import Camera
from desktop.game.board.city import CityItem
from desktop.game.board.city_look import CityLook, town_style
from desktop.game.board.routes import Links
from desktop.game.common.panel import ARROWS, CONFIRM_KEYS, set_by_keyboard
from desktop.modes.set_up.words import SetUpWords
from desktop.ui import language, theme
from desktop.ui.arrow_keys import nearest_towards
from desktop.ui.atlas import atlas_for
from desktop.ui.overrides import qt_override
from desktop.wording.tips import tooltip
from engine import Edition
from engine.companion.layout import Component, Slot, TableLayout
from engine.pieces import DISPLAY_SIZE


class SetUpMap(Camera):
    picked = Signal(int)

    def __init__(self, parent: QWidget, edition: Edition, words: SetUpWords) -> None:
        super().__init__(parent)
        self._atlas, self._words = atlas_for(edition), words
        self._links = Links(self._atlas, edition.board)
        self._layout = TableLayout(edition.board, 0, {})
        self._asked: int | None = None
        self._lit: frozenset[int] = frozenset()
        self._cursor = 0
        self.cities = [CityItem(city, position) for city, position in enumerate(self._atlas.positions)]
        for item in self.cities:
            self.scene().addItem(item)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.frame(self._atlas.rect.adjusted(-5, -14, 6, 14))
        self.clicked.connect(self._click)

    def present(self, layout: TableLayout, asked: int | None, lit: frozenset[int]) -> None:
        """Shows a layout, with a ring round the city whose tile is `asked` for. The `lit` ones answer the question."""
        if (asked, lit) != (self._asked, self._lit):
            QTimer.singleShot(0, self, self._follow)  # At first, the view does not have its size yet.
        self._layout, self._asked, self._lit = layout, asked, lit
        self._cursor = self._cursor if asked is None else asked
        self._dress()

    def _follow(self) -> None:
        self.fit() if self._asked is None else self.bring(self.cities[city].pos() for city in (self._asked, *self._lit))

    def _dress(self) -> None:
        layout, names, cards = self._layout, self._words.names, self._layout.holders(Component.CARD)
        for city, item in enumerate(self.cities):
            tile = layout.entered.get(slot := Slot(Component.TILE, city))
            face = None if tile is None else layout.board.tiles[tile][0]
            seat = cards[city].number - DISPLAY_SIZE if city in cards else None
            look = CityLook(
                name=names.city(city),
                level=1,
                style=town_style(layout.board, city),
                face=face,
                cubes=face.cubes if face else 0,
                free=face.demands if face else (),
                filled=(None, None),
                posts=() if seat is None or seat < 0 else ((names.colours[seat], names.letters[seat]),),
                port=layout.board.is_port(city),
                bonus=seat is not None and seat < 0,
                rising=False,
                seals=(),
                lit=city in self._lit,
                chosen=theme.ACCENT if city == self._asked else None,
                dimmed=face is None and city != self._asked and city not in self._lit,
                focused=self.hasFocus() and city == self._cursor,
            )
            item.show_look(look)
            item.setCursor(Qt.CursorShape.PointingHandCursor)
            item.setToolTip(tooltip([self._words.content(slot, tile)]))
            if city == self._cursor:
                self.setAccessibleName(self.tr("Map: {city}").format(city=self._words.content(slot, tile)))

    def _click(self, point: QPoint) -> None:
        if cities := [item.city for item in self.items(point) if isinstance(item, CityItem)]:
            self.picked.emit(cities[0])

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            places = {item.city: item.pos() for item in self.cities}
            found = nearest_towards(places[self._cursor], ARROWS[key], places)
            self._cursor = self._cursor if found is None else found
            self.bring([places[self._cursor]])
            self._dress()
        elif key in CONFIRM_KEYS:
            set_by_keyboard(self, True)
            self.picked.emit(self._cursor)
        else:
            event.ignore()

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        self._dress()

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._dress()

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)

    @qt_override
    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._atlas.paint(painter, QRectF(rect), language.current())
        self._links.paint(painter, QRectF(rect))
