"""Shows moves that have already been played, one event at a time. Skipping is therefore always safe."""

import math
from collections.abc import Callable, Generator, Iterator
from copy import copy
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol

from PySide6.QtCore import QCoreApplication, QObject, QRect, QRectF, QVariantAnimation, Signal

from desktop.game.board.routes import VehicleItem, legs
from desktop.game.board.view import BoardView
from desktop.game.common import pieces
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.showing import Spot
from desktop.game.sprites import Sprite
from desktop.ui import theme
from desktop.wording.names import Names
from engine import View, events
from engine.game import Move
from engine.pieces import Kind, plus


class Speed(Enum):
    OFF = "off"
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


_STRETCH = {Speed.OFF: 0.0, Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.45}

Beat = tuple[float, Callable[[float], None]]
"""Milliseconds at normal speed, and what to do as a share of them, from 0 to 1, has passed."""


@dataclass
class AnimationFrame:
    """A picture between two positions: the earlier one, with the parts that have been shown to change."""

    view: View
    count: int
    trails: list[events.Delivery] = field(default_factory=list)
    lifted: tuple[int, Kind] | None = None


class Stage(Protocol):
    board: BoardView
    sprite: Sprite
    scale: float

    @property
    def names(self) -> Names: ...
    def locate(self, spot: Spot) -> QRect: ...
    def view_at(self, count: int) -> View: ...
    def redraw(self) -> None: ...


def _ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def _wait(share: float) -> None:
    pass


class Animator(QObject):
    settled = Signal()
    """The last move in the queue has been shown."""

    def __init__(self, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = Speed.NORMAL
        self.frame: AnimationFrame | None = None
        self._stage = stage
        self._queue: list[tuple[int, Move]] = []
        self._beats: Generator[Beat, None, None] | None = None
        self._tick: Callable[[float], None] = _wait
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda share: self._tick(share))
        self._clock.finished.connect(self._next_beat)

    @property
    def backlog(self) -> int:
        """The moves that are still to be shown, or finished."""
        return len(self._queue)

    def add(self, index: int, move: Move) -> None:
        if self.speed is not Speed.OFF:
            self._queue.append((index, move))

    def start(self) -> None:
        if self._queue and self._beats is None:
            self._beats = self._show_all()
            self._next_beat()

    def clear(self) -> None:
        """Drop all that is left to show."""
        self._clock.stop()
        if self._beats is not None:
            self._beats.close()
        self._beats = self.frame = None
        self._tick = _wait
        self._queue.clear()
        self._stage.sprite.hide()

    def _next_beat(self) -> None:
        beat = next(self._beats, None) if self._beats else None
        if beat is None:
            self.clear()
            self.settled.emit()
            return
        self._tick = _wait
        self._clock.setDuration(max(1, round(beat[0] * _STRETCH[self.speed])))
        self._clock.setCurrentTime(0)
        self._tick = beat[1]
        self._tick(0)
        self._clock.start()

    def _show_all(self) -> Generator[Beat, None, None]:
        while self._queue:
            index, move = self._queue[0]
            after = self._stage.view_at(index + 1)
            same_turn = self.frame is not None and self.frame.view.mover == move.seat
            trails = self.frame.trails if self.frame is not None and same_turn else []
            frame = self.frame = AnimationFrame(self._stage.view_at(index), index + 1, trails)
            source = Spot("deck")
            for event in move.events:
                yield from self._show(event, frame, after, source)
                if isinstance(event, events.SpaceEntered):
                    source = Spot("space", (event.kind, event.lane, event.position - 1))
                elif isinstance(event, events.RoundStarted):
                    source = Spot("deck")
            if after.mover != move.seat and self._stage.names.levels[move.seat]:
                self._stage.redraw()
                yield 550, _wait
            self._queue.pop(0)

    def _show(self, event: events.Event, frame: AnimationFrame, after: View, source: Spot) -> Iterator[Beat]:
        view, stage = frame.view, self._stage
        match event:
            case events.Delivery():
                yield from self._deliver(event, frame, after)
            case events.CityUpgraded(city=city) | events.TurnLost(restocked=int(city)):
                yield from self._flip(city, view, after)
            case events.SpaceEntered():
                yield from self._step(event, frame, after)
            case events.CardGained(seat=seat, kind=kind):
                hand = Spot("hand", kind) if seat == view.mover else Spot("holding", seat)
                yield from self._fly(_picture(f"card-{kind.word}"), source, hand, 66, 430)
                view.hands[seat] = plus(view.hands[seat], kind, 1)
            case events.CityCardTaken(seat=seat, slot=slot):
                view.display = after.display
                yield from self._fly(_picture("card-city"), Spot("display", slot), Spot("cards", seat), 66, 520)
                view.city_cards[seat] = after.city_cards[seat]
            case events.MissionsDrawn(seat=seat):
                yield from self._fly(_picture("card-mission"), source, Spot("cards", seat), 66, 480)
            case events.StartChosen(seat=seat, city=city):
                stage.board.show_cities({city})
                drawing = Drawing(40, 40)
                pieces.post(drawing, QRectF(0, 0, 40, 40), stage.names, seat)
                yield from self._fly(drawing, Spot("player", seat), Spot("city", view.board.cities[city]), 36, 560)
                view.posts[seat] = after.posts[seat]
            case events.RoundStarted(round=number):
                view.order, view.round, view.turn, view.phase = after.order, after.round, 0, after.phase
                yield from self._announce(QCoreApplication.translate("Moves", "Round {round}").format(round=number))

    def _deliver(self, delivery: events.Delivery, frame: AnimationFrame, after: View) -> Iterator[Beat]:
        view, board, seat = frame.view, self._stage.board, delivery.seat
        if board.atlas is None:
            return
        road, rail, sea = (held - paid for held, paid in zip(view.hands[seat], delivery.cards, strict=True))
        view.hands[seat] = road, rail, sea
        view.cubes[delivery.origin] = after.cubes[delivery.origin]
        frame.trails = [delivery]
        board.show_cities({delivery.origin, delivery.destination})
        self._stage.redraw()
        way = legs(board.atlas, delivery)
        lengths = [max(1.0, leg.path.length()) for leg in way]
        vehicle = VehicleItem(self._stage.names.colours[seat], delivery.good)

        def travel(share: float) -> None:
            distance, number = _ease(share) * sum(lengths), 0
            while distance > lengths[number] and number + 1 < len(way):
                distance, number = distance - lengths[number], number + 1
            vehicle.travel(way[number], min(1, distance / lengths[number]))

        board.scene().addItem(vehicle)
        try:
            travel(0)
            yield 260, lambda share: vehicle.setScale(0.3 + 0.7 * _ease(share))
            yield min(2200, 450 + 2.2 * sum(lengths)), travel
            view.posts[seat] = after.posts[seat]
            view.wanted[delivery.good] &= ~(1 << delivery.destination)
            self._stage.redraw()
            yield 220, lambda share: vehicle.setScale(1 - 0.95 * _ease(share))
        finally:
            board.scene().removeItem(vehicle)

    def _flip(self, city: int, view: View, after: View) -> Iterator[Beat]:
        item = self._stage.board.cities[city]
        self._stage.board.show_cities({city})
        self._stage.redraw()
        try:
            yield 260, lambda share: item.turn_over(math.cos(share * math.pi / 2), 1 + 0.35 * share)
            view.levels, view.cubes, view.supply = copy(after.levels), copy(after.cubes), copy(after.supply)
            view.wanted, view.finished = copy(after.wanted), after.finished
            self._stage.redraw()
            yield 260, lambda share: item.turn_over(math.sin(share * math.pi / 2), 1.35)
            yield 340, lambda share: item.turn_over(1, 1.35 - 0.35 * _ease(share))
        finally:
            item.resetTransform()

    def _step(self, event: events.SpaceEntered, frame: AnimationFrame, after: View) -> Iterator[Beat]:
        view, stage, seat, kind = frame.view, self._stage, event.seat, event.kind
        spot = Spot("marker", (seat, kind))
        start = stage.locate(spot)
        view.markers[seat] = plus(view.markers[seat], kind, 1)
        view.lanes[seat] = after.lanes[seat]
        frame.lifted = seat, kind
        token = Drawing(32, 16)
        pieces.marker(token, QRectF(0, 0, 32, 16), stage.names, seat, kind)
        yield from self._fly(token, start, spot, 16, 300)
        frame.lifted = None
        if event.space.points:
            coin = _picture("points")
            coin.text(QRectF(10, 0, 64, 84), f"+{event.space.points}", 38, theme.INK, CENTRE, bold=True)
            yield from self._fly(
                coin, Spot("space", (kind, event.lane, event.position - 1)), Spot("score", seat), 36, 480
            )
            view.track_points[seat] += event.space.points

    def _fly(self, drawing: Drawing, source: Spot | QRect, target: Spot, height: float, time: float) -> Iterator[Beat]:
        stage = self._stage
        stage.redraw()
        start = QRectF(source if isinstance(source, QRect) else stage.locate(source))
        end = QRectF(stage.locate(target))
        if start.isNull() or end.isNull():
            return
        way = end.center() - start.center()

        def move(share: float) -> None:
            arc = math.sin(share * math.pi)
            tall = height * stage.scale * (1 + 0.3 * arc if isinstance(source, QRect) else 0.5 + 0.6 * arc)
            area = QRectF(0, 0, tall * drawing.width / drawing.height, tall)
            area.moveCenter(start.center() + way * _ease(share))
            stage.sprite.setGeometry(area.translated(0, -arc * min(40, way.manhattanLength() * 0.2)).toRect())

        yield from self._float(drawing, (time, move))

    def _announce(self, text: str) -> Iterator[Beat]:
        stage = self._stage
        stage.redraw()
        drawing = Drawing(360, 104)
        drawing.box(QRectF(2, 2, 356, 100), theme.NIGHT, theme.BRASS, 8, 3)
        drawing.text(QRectF(20, 14, 320, 54), text, 42, theme.PLATE, CENTRE, bold=True)
        drawing.art("flourish", QRectF(60, 72, 240, 16), theme.BRASS)
        area = QRectF(0, 0, drawing.width * stage.scale, drawing.height * stage.scale)
        area.moveCenter(QRectF(stage.locate(Spot("map"))).center())
        stage.sprite.setGeometry(area.toRect())

        def fade(share: float) -> None:
            stage.sprite.opacity = min(1, 5 * share, 5 * (1 - share))
            stage.sprite.update()

        yield from self._float(drawing, (1200, fade))

    def _float(self, drawing: Drawing, beat: Beat) -> Iterator[Beat]:
        sprite = self._stage.sprite
        sprite.drawing, sprite.opacity = drawing, 1
        sprite.show()
        sprite.raise_()
        yield beat
        sprite.hide()


def _picture(name: str) -> Drawing:
    drawing = Drawing(84, 84)
    drawing.art(name, QRectF(0, 0, 84, 84))
    return drawing
