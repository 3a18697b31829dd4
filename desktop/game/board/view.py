"""The board: the cities and routes of a `Showing` on their map, chosen by mouse or by keyboard."""

from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from desktop.game.board.camera import Camera
from desktop.game.board.city import BODY, CityItem, good_places
from desktop.game.board.city_look import city_look
from desktop.game.board.dragging import CubeDrag
from desktop.game.board.items import Layer
from desktop.game.board.marks import CityMarks
from desktop.game.board.plans import PlanStep, plan_items, plan_steps
from desktop.game.board.routes import legs
from desktop.game.board.traffic import Traffic
from desktop.game.common.intents import AskCity, Command, PickCity
from desktop.game.common.lights import Lights, good_lights
from desktop.game.common.panel import ARROWS, CONFIRM_KEYS, by_keyboard, set_by_keyboard
from desktop.game.common.showing import Mode, Showing
from desktop.game.common.tags import city_tags
from desktop.game.common.tooltips import show_tooltip
from desktop.ui import language
from desktop.ui.arrow_keys import nearest_towards
from desktop.ui.atlas import Atlas, atlas_for
from desktop.ui.overrides import qt_override
from desktop.wording.connections import connection_lines
from desktop.wording.goals import goal_label, nothing_to_plan
from desktop.wording.outcomes import offer_sentence
from desktop.wording.refusals import city_objection
from desktop.wording.tips import city_lines, flawless_line, loss_line, tooltip
from engine import Edition
from engine.pieces import Good


class BoardView(Camera):
    intended = Signal(object)
    pressed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.atlas: Atlas | None = None
        self.cities: list[CityItem] = []
        self.cursor_city: int | None = None
        """The city that the keyboard is on."""
        self.peeking = False
        self._showing: Showing | None = None
        self.traffic: Traffic | None = None
        self._lines_wanted = True
        self._cities, self._plan = Layer(self.scene()), Layer(self.scene())
        self._drag = CubeDrag(self.scene(), self.intended.emit)
        self.plan: list[PlanStep] = []
        self.marks = CityMarks(self.scene())
        self._lit_from_outside: Lights | None = None
        self._hovered: int | None = None
        self._hovered_good: Good | None = None
        self.clicked.connect(self._click)
        self.right_clicked.connect(self._right_click)

    def lay_out(self, edition: Edition) -> None:
        self.atlas = atlas_for(edition)
        if self.traffic is not None:
            self.traffic.clear()
        self.traffic = Traffic(self.scene(), self.atlas)
        self._showing = self._hovered = self.cursor_city = None
        self._lit_from_outside = self._hovered_good = None
        self.plan = []
        self.marks.hang({}, ())
        self._draw_lights()
        self._plan.show(None, list)
        self.cities = [CityItem(city, position) for city, position in enumerate(self.atlas.positions)]
        self._cities.show(self.cities, self.cities.copy)
        self.resetCachedContent()
        self.frame(self.atlas.rect.adjusted(-5, -14, 6, 14))

    def present(self, showing: Showing) -> None:
        self._showing = showing
        self._drag.check(showing)
        self.marks.hang(city_tags(showing), self.cities)
        for item in self.cities:
            self._dress(item.city)
            item.setToolTip("" if showing.mode is Mode.ANIMATING else tooltip(self.describe(item.city)))
        self._draw_lights()
        self.plan, tagged = plan_steps(showing), bool(self.marks.tags)
        if (atlas := self.atlas) is not None:
            self._plan.show((self.plan, tagged), lambda: plan_items(atlas, self.plan, tagged=tagged))
        self._draw_routes()
        self._announce()

    def describe(self, city: int) -> list[str]:
        showing = self._showing
        if showing is None:
            return []
        lines = city_lines(showing.view, city, showing.names, showing.seals)
        lines += [flawless_line(*ends, showing.names) for ends in showing.flawless if city in ends]
        lines += [loss_line(loss, showing.names) for loss in showing.losses if loss.city == city]
        if showing.options and city not in showing.lit_cities and city != showing.selection.origin:
            lines.append(city_objection(showing.view, showing.selection.origin, city, showing.names))
        if (inquiry := showing.inquiry) is not None:
            goal = inquiry.of_city(city)
            word = goal_label if inquiry.offers(goal) else nothing_to_plan
            lines.insert(1, word(inquiry.view, goal, showing.names))
        if showing.asked is not None:
            connections = [one for one in chain(*showing.connections) if city in (one.origin, one.destination)]
            lines += connection_lines(connections, showing.names)
        elif city in showing.offers:
            lines.append(offer_sentence(showing.offers[city], showing.names))
        return lines

    def light(self, lights: Lights | None) -> None:
        """Rings the cities of something that is pointed at in a panel, or brings a player's empire forward."""
        before, self._lit_from_outside = self._forward, lights
        if self._forward != before and self._showing is not None:
            self.present(self._showing)
        self._draw_lights()

    def show_lines(self, wanted: bool) -> None:
        """Turns the lines that deliveries leave on or off."""
        self._lines_wanted = wanted
        self._draw_routes()

    @property
    def _forward(self) -> int | None:
        """The seat that is pointed at."""
        return None if self._lit_from_outside is None else self._lit_from_outside.seat

    def route_area(self) -> QRect:
        """Returns where on the desktop the routes under consideration lie, with their cities. It may be null."""
        area = QRectF()
        deliveries = [self.traffic.bold_route] if self.traffic and self.traffic.bold_route else []
        if self._showing is not None and self._showing.advised is not None:
            deliveries += [step.delivery for step in self.plan if step.delivery]
        if self.atlas is None or not deliveries:
            return QRect()
        for delivery in deliveries:
            for leg in legs(self.atlas, delivery):
                area |= leg.path.boundingRect()
            for city in (delivery.origin, delivery.destination):
                area |= self.cities[city].sceneBoundingRect().adjusted(0, 0, 0, 12)
        seen = self.mapFromScene(area).boundingRect() & self.rect()
        return seen.translated(self.mapToGlobal(QPoint()))

    def locate(self, city: int) -> QRect:
        return self.mapFromScene(BODY.translated(self.cities[city].pos())).boundingRect()

    @property
    def planned_cities(self) -> set[int]:
        """The cities of the coach's move, and those that its words name."""
        if self._showing is None:
            return set()
        steps = self.plan if self._showing.advised is not None else []
        origins = {step.delivery.origin for step in steps if step.delivery}
        return origins | {step.city for step in steps} | set(self._showing.named.cities)

    def show_cities(self, cities: set[int]) -> None:
        self.bring(self.cities[city].pos() for city in cities)

    def put_cursor(self, city: int | None) -> None:
        before, self.cursor_city = self.cursor_city, city
        self._dress(before)
        self._dress(city)
        self._draw_routes()
        self._announce()

    def _announce(self) -> None:
        lines = [] if self.cursor_city is None else self.describe(self.cursor_city)
        self.setAccessibleName(self.tr("Map: {city}").format(city=lines[0]) if lines else self.tr("Map"))
        self.setAccessibleDescription("\n".join(lines[1:]))

    @property
    def _cursor_shown(self) -> int | None:
        return self.cursor_city if self.hasFocus() and by_keyboard(self) else None

    def _dress(self, city: int | None) -> None:
        if city is not None and self._showing is not None:
            look = city_look(self._showing, city, self.peeking)
            if self._forward is not None and not look.lit and not look.chosen:
                look = replace(look, dimmed=city not in self._showing.view.posts[self._forward])
            if (inquiry := self._showing.inquiry) is not None and city == self._hovered:
                look = replace(look, lit=inquiry.offers(inquiry.of_city(city)), dimmed=False)
            if city in (self._hovered, self._cursor_shown):
                look = replace(look, hovered=city == self._hovered and look.lit, focused=city == self._cursor_shown)
            self.cities[city].show_look(look)

    def _draw_lights(self) -> None:
        showing, lights = self._showing, self._lit_from_outside
        if showing is not None and self._hovered_good is not None and not self.marks.tags and not self.peeking:
            lights = good_lights(showing.view, self._hovered_good)
        elif showing is not None and lights is None and showing.named.cities:
            lights = Lights(sum(1 << city for city in set(showing.named.cities)))
        self.marks.light(lights, self.cities)

    def _draw_routes(self) -> None:
        if self._showing is not None and self.traffic is not None:
            pointed = self._hovered if self._cursor_shown is None else self._cursor_shown
            self.traffic.show(self._showing, pointed, self._forward, lines=self._lines_wanted)

    def _city_at(self, point: QPoint) -> int | None:
        """Returns the city at a point. A tag counts as its city, wherever no city lies."""
        items = self.items(point)
        plates = [item for item in items if isinstance(item, CityItem)]
        exact = (item.city for item in plates if BODY.contains(item.mapFromScene(self.mapToScene(point))))
        return next(chain(exact, self.marks.tagged(items), (item.city for item in plates)), None)

    def _good_at(self, point: QPoint, city: int | None) -> Good | None:
        if city is None:
            return None
        local = self.cities[city].mapFromScene(self.mapToScene(point))
        return next((good for good, rect in good_places(self.cities[city].look) if rect.contains(local)), None)

    def _right_click(self, point: QPoint) -> None:
        """Asks about the clicked city, unless that has just been chosen. Anywhere else it goes back."""
        city, showing = self._city_at(point), self._showing
        if city is None or showing is None:
            self.intended.emit(Command.BACK)
            return
        chosen = city in (showing.selection.origin, showing.selection.destination) and Command.BACK in showing.enabled
        self.intended.emit(Command.BACK if chosen else AskCity(city))

    def _click(self, point: QPoint) -> None:
        city = self._city_at(point)
        if city is None or self._showing is None or self._showing.mode is Mode.ANIMATING:
            self.pressed.emit()
        else:
            self.put_cursor(city)
            self.intended.emit(PickCity(city))

    def _hover(self, city: int | None, good: Good | None = None) -> None:
        self._hovered_good = good
        self._draw_lights()
        if city != self._hovered:
            before, self._hovered = self._hovered, city
            self._dress(before)
            self._dress(city)
            self._draw_routes()

    def _next_city(self, showing: Showing, direction: tuple[int, int], anywhere: bool) -> int:
        """Returns the nearest lit city in a direction, or the nearest of any kind, or else the cursor's own."""
        here = self.cursor_city or 0
        cities = showing.lit_cities if showing.lit_cities and not anywhere else range(len(self.cities))
        found = nearest_towards(self.cities[here].pos(), direction, {city: self.cities[city].pos() for city in cities})
        return here if found is None else found

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, showing = Qt.Key(event.key()), self._showing
        confirms = key in CONFIRM_KEYS and showing is not None and showing.mode is not Mode.ANIMATING
        if showing is None or not (confirms or key in ARROWS):
            event.ignore()
        elif set_by_keyboard(self, True) or self.cursor_city is None:
            self.put_cursor(self.cursor_city or 0)
        elif not confirms:
            anywhere = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            city = self._next_city(showing, ARROWS[key], anywhere)
            self.put_cursor(city)
            self.show_cities({city})
        elif not event.isAutoRepeat():
            self.intended.emit(PickCity(self.cursor_city))

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.put_cursor(self.cursor_city or 0 if self.cities else None)

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.put_cursor(self.cursor_city)

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        city = self._city_at(event.position().toPoint())
        self._drag.press(self._showing, city if event.button() == Qt.MouseButton.LeftButton else None)
        self._dress(self.cursor_city)

    def drag(self, by: QPointF, to: QPointF) -> None:
        """Carries a cube, if the drag began on a city from which one can be sent."""
        if not self._drag.move(self.mapToScene(to.toPoint())):
            super().drag(by, to)

    def let_go(self, point: QPoint | None) -> None:
        self._drag.drop(None if point is None else self._city_at(point))

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        city = self._city_at(point)
        self._hover(city, self._good_at(point, city))

    @qt_override
    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return super().viewportEvent(event)
        city = self._city_at(event.pos())
        if city is None or not self.cities[city].toolTip():
            QToolTip.hideText()
        else:
            show_tooltip(event.globalPos(), self.describe(city), self, self.route_area(), self.locate(city))
        return True

    @qt_override
    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    @qt_override
    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.atlas is not None and self.traffic is not None:
            self.atlas.paint(painter, QRectF(rect), language.current())
            self.traffic.paint_background(painter, QRectF(rect))
