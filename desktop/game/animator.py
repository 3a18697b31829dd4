"""Shows moves that have already been played, one event at a time. Skipping is therefore always safe."""

import math
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from enum import Enum

from PySide6.QtCore import QObject, QRect, QRectF, QVariantAnimation, Signal

from desktop.game.board.routes import VehicleItem
from desktop.game.common import pieces
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.showing import Showing, Spot
from desktop.game.map_beats import Beat, carry, demand_area, ease, rebuild
from desktop.game.panels.cards import city_card
from desktop.game.upkeep_card import placing_note, round_card
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.ui import theme
from desktop.wording.names import Names
from engine import View, events
from engine.game import Move
from engine.lookahead.upkeep import explain_order
from engine.pieces import KINDS, Cards, Kind, Reward, plus
from engine.position import Phase


class Speed(Enum):
    OFF = "off"
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


STRETCH = {Speed.OFF: 0.0, Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.45}
_CARD = 66
"""The height of a card in flight."""


@dataclass
class AnimationFrame:
    """A picture between two positions: the earlier one, with the parts that have been shown to change."""

    view: View
    count: int
    trails: list[events.Delivery] = field(default_factory=list)
    lifted: tuple[int, Kind] | None = None
    placed: int | None = None
    replayed: bool = False
    """Whether it is of the ending's replay, in which the list of moves stays whole."""


def _wait(share: float) -> None:
    pass


class Animator(QObject):
    settled = Signal()
    """The last move in the queue has been shown."""
    frame_changed = Signal()
    began = Signal(object)
    """Gives the event that is shown from now on, and in a delivery also the `Kind` of each vehicle that sets off."""

    def __init__(self, widgets: GameWidgets, controller: Controller) -> None:
        super().__init__(widgets)
        self.speed = Speed.NORMAL
        self.frame: AnimationFrame | None = None
        self._widgets = widgets
        self._controller = controller
        self._queue: list[tuple[int, Move]] = []
        self._beats: Generator[Beat, None, None] | None = None
        self._tick: Callable[[float], None] = _wait
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda share: self._tick(share))
        self._clock.finished.connect(self._next_beat)

    @property
    def backlog(self) -> int:
        """The number of moves that are being shown or still wait for it."""
        return len(self._queue)

    @property
    def _showing(self) -> Showing:
        assert self._widgets.showing is not None
        return self._widgets.showing

    @property
    def _names(self) -> Names:
        return self._showing.names

    def add(self, index: int, move: Move) -> None:
        """Queues a move, unless it was forced as the game opened, and so has no picture to start from."""
        if self.speed is not Speed.OFF and self._widgets.showing is not None:
            self._queue.append((index, move))

    def start(self) -> None:
        if self._queue and self._beats is None:
            self._beats = self._show_all()
            self._next_beat()

    def clear(self) -> None:
        """Drops all that is left to show."""
        self._clock.stop()
        if self._beats is not None:
            self._beats.close()
        self._beats = self.frame = None
        self._tick = _wait
        self._queue.clear()
        self._widgets.sprite.hide()

    def _next_beat(self) -> None:
        beat = next(self._beats, None) if self._beats else None
        if beat is None:
            self.clear()
            self.settled.emit()
            return
        self._tick = _wait
        self._clock.setDuration(max(1, round(beat[0] * STRETCH[self.speed])))
        self._clock.setCurrentTime(0)
        self._tick = beat[1]
        self._tick(0)
        self._clock.start()

    def _show_all(self) -> Generator[Beat, None, None]:
        while self._queue:
            index, move = self._queue[0]
            after = self._controller.mode.view_at(index + 1)
            same_turn = self.frame is not None and self.frame.view.mover == move.seat
            trails = self.frame.trails if self.frame is not None and same_turn else []
            frame = self.frame = AnimationFrame(self._controller.mode.view_at(index), index + 1, trails)
            source = Spot("deck")
            for event in move.events:
                self.began.emit(event)
                yield from self._show(event, frame, after, source)
                if isinstance(event, events.SpaceEntered):
                    source = Spot("space", (event.kind, event.lane, event.position - 1))
            if after.mover != move.seat and self._names.levels[move.seat]:
                self.frame_changed.emit()
                yield 550, _wait
            self._queue.pop(0)

    def _show(self, event: events.Event, frame: AnimationFrame, after: View, source: Spot) -> Iterator[Beat]:
        view, widgets = frame.view, self._widgets
        match event:
            case events.Delivery():
                yield from self._deliver(event, frame, after)
            case events.CityUpgraded(city=city) | events.TurnLost(restocked=int(city)):
                yield from rebuild(widgets.board, city, view, after, self.frame_changed.emit)
            case events.SpaceEntered():
                yield from self._step(event, frame, after)
            case events.CardGained(seat=seat, kind=kind):
                hand = Spot("hand", kind) if seat == self._showing.hand_seat else Spot("holding", seat)
                if view.phase is Phase.CARD or not view.round:
                    source = Spot("order card", seat)
                yield from self._fly(_picture(f"card-{kind.word}"), source, hand, _CARD, time=430)
                view.hands[seat] = plus(view.hands[seat], kind, 1)
            case events.CityCardTaken(seat=seat, city=city, slot=slot):
                view.display = after.display
                card = Drawing(102, 72)
                city_card(card, QRectF(1, 1, 100, 69), self._showing, city, 15)
                yield from self._fly(card, Spot("display", slot), Spot("next card", seat), _CARD, 520)
                view.city_cards[seat] = after.city_cards[seat]
            case events.MissionsDrawn(seat=seat):
                holder = Spot("prompt") if seat in self._showing.people else Spot("score", seat)
                yield from self._fly(_picture("card-mission"), source, holder, _CARD, time=480)
            case events.MissionKept(seat=seat) if seat == self._showing.mission_seat:
                yield from self._fly(_picture("card-mission"), Spot("prompt"), Spot("missions"), _CARD, time=380)
            case events.StartChosen(seat=seat, city=city):
                widgets.board.show_cities({city})
                town = Spot("city", view.board.cities[city])
                yield from self._fly(self._post(seat), Spot("player", seat), town, 36, 560)
                view.posts[seat] = after.posts[seat]
            case events.RoundStarted():
                yield from self._open_round(frame, after)

    def _post(self, seat: int) -> Drawing:
        drawing = Drawing(40, 40)
        pieces.post(drawing, QRectF(0, 0, 40, 40), self._names, seat)
        return drawing

    def _open_round(self, frame: AnimationFrame, after: View) -> Iterator[Beat]:
        """Shows upkeep: each post goes to its place on the order track, from the marker that has earned it."""
        view = frame.view
        view.order, view.round, view.turn, view.phase = after.order, after.round, 0, Phase.CARD
        placings = explain_order(after, after.order) if after.round > 1 else []
        frame.placed = 0 if placings else None
        yield from self._announce(round_card(after.round), 1100)
        for placed, placing in enumerate(placings, 1):
            seat, track = placing.seat, placing.track
            source = Spot("player", seat) if track is None else Spot("marker", (seat, track))
            yield from self._fly(self._post(seat), source, Spot("order post", seat), height=44, time=420)
            frame.placed = placed
            if placed < len(placings):
                yield from self._announce(placing_note(placing, self._names), 1300, over=Spot("order post", seat))

    def _deliver(self, delivery: events.Delivery, frame: AnimationFrame, after: View) -> Iterator[Beat]:
        """Shows the cards being paid at the origin, the cube's journey, and the post that takes its place."""
        view, board, seat = frame.view, self._widgets.board, delivery.seat
        road, rail, sea = (held - paid for held, paid in zip(view.hands[seat], delivery.cards, strict=True))
        view.hands[seat] = road, rail, sea
        frame.trails = [delivery]
        board.show_cities({delivery.origin, delivery.destination})
        hand = Spot("hand") if seat == self._showing.hand_seat else Spot("holding", seat)
        yield from self._fly(_fan(delivery.cards), hand, Spot("city", view.board.cities[delivery.origin]), _CARD, 420)
        view.cubes[delivery.origin] = after.cubes[delivery.origin]
        self.frame_changed.emit()
        yield from carry(board, view, delivery, VehicleItem(self._names.colours[seat]), self.began.emit)
        view.phase = Phase.STEP  # The post has left its owner's board.
        space = board.mapFromScene(demand_area(board, view, delivery)).boundingRect().translated(board.pos())
        yield from self._fly(self._post(seat), Spot("next post", seat), space, height=44, time=400)
        view.posts[seat], view.delivered[seat] = after.posts[seat], after.delivered[seat]
        view.wanted[delivery.good] &= ~(1 << delivery.destination)
        self.frame_changed.emit()

    def _step(self, event: events.SpaceEntered, frame: AnimationFrame, after: View) -> Iterator[Beat]:
        view, widgets, seat, kind = frame.view, self._widgets, event.seat, event.kind
        spot = Spot("marker", (seat, kind))
        start = widgets.locate(spot)
        view.markers[seat] = plus(view.markers[seat], kind, 1)
        view.lanes[seat] = after.lanes[seat]
        frame.lifted = seat, kind
        token = Drawing(32, 16)
        pieces.marker(token, QRectF(0, 0, 32, 16), self._names, seat, kind)
        yield from self._fly(token, start, spot, height=22 if self._showing.stepping else 16, time=300)
        frame.lifted = None
        space = Spot("space", (kind, event.lane, event.position - 1))
        if event.space.gives is Reward.CITY:
            yield from self._fly(_picture("card-city"), space, Spot("display"), _CARD, time=380)
        if event.space.points:
            coin = _picture("points")
            coin.text(QRectF(10, 0, 64, 84), f"+{event.space.points}", 38, theme.INK, CENTRE, bold=True)
            yield from self._fly(coin, space, Spot("score", seat), height=48, time=480)
            view.track_points[seat] += event.space.points

    def _fly(
        self, drawing: Drawing, source: Spot | QRect, target: Spot | QRect, height: float, time: float
    ) -> Iterator[Beat]:
        widgets = self._widgets
        self.frame_changed.emit()
        start = QRectF(source if isinstance(source, QRect) else widgets.locate(source))
        end = QRectF(target if isinstance(target, QRect) else widgets.locate(target))
        if start.isNull() or end.isNull():
            return
        way = end.center() - start.center()

        def move(share: float) -> None:
            arc = math.sin(share * math.pi)
            tall = height * widgets.scale * (1 + 0.3 * arc if isinstance(source, QRect) else 0.5 + 0.6 * arc)
            area = QRectF(0, 0, tall * drawing.width / drawing.height, tall)
            area.moveCenter(start.center() + way * ease(share))
            widgets.sprite.setGeometry(area.translated(0, -arc * min(40, way.manhattanLength() * 0.2)).toRect())

        yield from self._float(drawing, (time, move))

    def _announce(self, drawing: Drawing, time: float, over: Spot | None = None) -> Iterator[Beat]:
        """Fades a drawing in and out: above a spot, or else in the middle of the map."""
        widgets = self._widgets
        self.frame_changed.emit()
        room = QRectF(widgets.locate(Spot("map")))
        scale = min(widgets.scale, room.width() / drawing.width, room.height() / drawing.height)
        area = QRectF(0, 0, drawing.width * scale, drawing.height * scale)
        area.moveCenter(room.center())
        if over is not None and not (below := widgets.locate(over)).isNull():
            area.moveBottom(below.top() - 8 * scale)
            area.moveLeft(min(below.left() - 10 * scale, widgets.screen.width() - area.width() - 4))
        widgets.sprite.setGeometry(area.toRect())

        def fade(share: float) -> None:
            opacity = min(1, time * min(share, 1 - share) / 240)
            if opacity != widgets.sprite.opacity:
                widgets.sprite.opacity = opacity
                widgets.sprite.update()

        yield from self._float(drawing, (time, fade))

    def _float(self, drawing: Drawing, beat: Beat) -> Iterator[Beat]:
        sprite = self._widgets.sprite
        sprite.drawing, sprite.opacity = drawing, 1
        sprite.show()
        sprite.raise_()
        yield beat
        sprite.hide()


def _picture(name: str) -> Drawing:
    drawing = Drawing(84, 84)
    drawing.art(name, QRectF(0, 0, 84, 84))
    return drawing


def _fan(cards: Cards) -> Drawing:
    """Returns the cards of a payment, each half over the one before."""
    kinds = [kind for kind in KINDS for _ in range(cards[kind])]
    drawing = Drawing(84 + 30 * (len(kinds) - 1), 84)
    for place, kind in enumerate(kinds):
        drawing.art(f"card-{kind.word}", QRectF(30 * place, 0, 84, 84))
    return drawing
