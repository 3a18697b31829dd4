"""Runs the ending: it keeps the time of the count and of the replay, and says what the screen shows meanwhile."""

from bisect import bisect_right
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from operator import or_

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from desktop.game.animator import STRETCH, AnimationFrame, Speed
from desktop.game.board.items import Layer, MapItem
from desktop.game.board.routes import Leg, VehicleItem, legs
from desktop.game.common.intents import AskCity, Command, Intent, PickCity
from desktop.game.common.showing import Showing
from desktop.game.ending.final_scores import FinalScores
from desktop.game.ending.moment import TURNED, EndingStage, Onward
from desktop.game.ending.picture import final_picture
from desktop.game.ending.tokens import Spotlight, crowns, step_tokens
from desktop.game.presenter import Presenter
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.ui.sound.effects import Effect
from engine.ending.count import ScoreSource, count_up
from engine.ending.story import story_of
from engine.pieces import members

REPLAY_MS = 20_000
_STEP_MS = {ScoreSource.TRACKS: 1900, ScoreSource.LEVEL3: 950, ScoreSource.CITY_CARDS: 1500, ScoreSource.MISSIONS: 2400}
_LONGEST_COUNT_MS = 36_000
_CROWNING_MS = 3600
_PICTURE_MS = 40
"""The scores are drawn anew at most this often."""
_LEAST_ZOOM = 0.65
_POP = 0.15
"""The share of a step in which its tokens grow."""


class Ending(QObject):
    changed = Signal()
    """The whole screen must be drawn anew."""
    sounded = Signal(object)
    """Gives the `Effect` that goes with what is shown."""
    pictured = Signal(object)
    """Gives a PNG of the final map, which the player wants to save."""

    def __init__(self, widgets: GameWidgets, controller: Controller, presenter: Presenter) -> None:
        super().__init__(widgets)
        self._widgets, self._controller, self._presenter = widgets, controller, presenter
        self.moment: EndingStage | None = None
        """What the ending shows, while it is open."""
        self._lagging: EndingStage | None = None
        """What the scores still show in the frame that draws a replayed turn's map, since both would take too long."""
        self.onward: Onward | None = None
        self._items, self._light = Layer(widgets.board.scene()), Layer(widgets.board.scene())
        self._way: list[Leg] = []
        self._edges: list[float] = []
        """The times at which the steps or turns begin, and the time at which the last ends."""
        self.speed = Speed.NORMAL
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda: self._tick(self._clock.currentTime()))
        self._clock.finished.connect(self.finish)
        self._crowning = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_CROWNING_MS)
        self._crowning.valueChanged.connect(self._move_crowns)
        self._crowning.finished.connect(self._clear_map)

    @property
    def running(self) -> bool:
        return self.moment is not None and not self.moment.final

    @property
    def content(self) -> FinalScores | None:
        if self.moment is None:
            return None
        deal = self._presenter.game.header.deal.number
        return FinalScores(self._lagging or self.moment, deal, self._controller.mode.free_play, self.onward)

    @property
    def frame(self) -> AnimationFrame | None:
        """The position before the turn that is replayed, if one is."""
        if self.moment is None or self.moment.turn is None:
            return None
        turn = self.moment.story.turns[self.moment.turn]
        view = self._presenter.game.view(None, turn.actions.start)
        return AnimationFrame(view, turn.actions.start + 1, [turn.delivery] if turn.delivery else [], replayed=True)

    def dress(self, showing: Showing) -> Showing:
        """Clears the map of one player's marks. Until the count is over, the view knows nobody's missions."""
        if self.moment is None:
            return showing
        showing = replace(showing, open_seat=None, losses=(), asked=None)
        if self.moment.turn is not None:
            return showing
        view = self._presenter.game.view(None)
        view.revealed = view.revealed if self.moment.final else ()
        return replace(showing, view=view, trails=())

    def open(self, *, counting: bool) -> None:
        """Shows the result. It is counted up first if that is asked for, and animations are on."""
        game = self._presenter.game
        end, places = game.view(None), [(city.x(), city.y()) for city in self._widgets.board.cities]
        self.moment = EndingStage(count_up(end, end.revealed), story_of(game, places))
        self._widgets.board.fit()
        if counting and (stretch := STRETCH[self.speed]):
            lengths = [_STEP_MS[step.source] for step in self.moment.count.steps]
            stretch *= min(1, _LONGEST_COUNT_MS / sum(lengths))
            self._start(replace(self.moment, step=0, share=0), [length * stretch for length in lengths])

    def handles(self, intent: Intent) -> bool:
        """Carries out an intent if it is the ending's own, and tells whether it was."""
        moment, onward = self.moment, self.onward
        if intent is Command.RESULTS and self._presenter.game.to_move is None:
            self.open(counting=not self._controller.mode.free_play)  # The tutorial has not counted yet.
            self.changed.emit()
            return True
        if moment is None or not isinstance(self._widgets.overlay.content, FinalScores):
            return False
        match intent:
            case Command.BACK if moment.final:
                self.close()
                self.changed.emit()
            case Command.MOVES if moment.final:
                self.close()
                self.changed.emit()
                return False
            case Command.SKIP | Command.BACK | Command.MOVES | PickCity() | AskCity():
                self.finish()
            case Command.REPLAY:
                turns = len(moment.story.turns)
                self._widgets.board.fit()
                self._start(replace(moment, turn=0, share=0), [REPLAY_MS / turns] * turns)
                self.changed.emit()
            case Command.PICTURE:
                self._clear_map()
                self._widgets.board.light(None)
                self.pictured.emit(final_picture(self._widgets.board, moment.count, self._presenter.names))
            case Command.NEXT if onward is not None:
                onward.next_game.take()
            case Command.SHARE if onward is not None and onward.share is not None:
                onward.share.take()
            case _:
                return False
        return True

    def finish(self) -> None:
        """Goes from the count or the replay to the result."""
        if (moment := self.moment) is not None and not moment.final:
            self.close()
            self.moment = EndingStage(moment.count, moment.story)
            self._widgets.board.fit()
            self.changed.emit()
            if moment.step is not None:
                self.sounded.emit(Effect.END)
                self._crown(moment.count.winners)

    def close(self) -> None:
        self.moment = self._lagging = None
        self._clock.stop()
        self._clear_map()

    def _clear_map(self) -> None:
        self._crowning.stop()
        for layer in (self._items, self._light):
            layer.show(None, list)

    def _crown(self, winners: tuple[int, ...]) -> None:
        """Sends a wave of crowns over the winners' cities."""
        if STRETCH[self.speed]:
            present = self._presenter.game.view(None).present
            cities = reduce(or_, (present[seat] for seat in winners))
            self._items.show(winners, lambda: crowns(self._widgets.board, cities))
            self._move_crowns(0)
            self._crowning.start()

    def _move_crowns(self, share: float) -> None:
        for place, item in enumerate(self._items.items):
            rising, sinking = share - 0.3 * place / len(self._items.items), 1 - share
            self._grow(item, 2 * min(rising, sinking))

    def lead_on(self, onward: Onward | None) -> None:
        self.onward = onward
        if self.moment is not None:
            self.changed.emit()

    def _start(self, first: EndingStage, lengths: list[float]) -> None:
        self._clear_map()
        self._edges = [0, *accumulate(lengths)]
        self._clock.setDuration(round(self._edges[-1]))
        self._clock.start()
        self._enter(first)

    def _enter(self, moment: EndingStage) -> None:
        """Lays on the map what a new step or turn needs."""
        self.moment, board, names = moment, self._widgets.board, self._presenter.names
        self._way = []
        if moment.step is not None:
            step = moment.count.steps[moment.step]
            self._items.show(moment, lambda: step_tokens(board, step, names))
            if step.source is not ScoreSource.TRACKS:
                self._light.show(Spotlight, lambda: [Spotlight(board)])
            board.show_cities(set(members(step.cities)))
            for token in self._items.items:
                self._keep_in_view(token)
            self.sounded.emit(Effect.POINTS if step.mission is None else Effect.CARD)
        elif moment.turn is not None and (delivery := moment.story.turns[moment.turn].delivery) and STRETCH[self.speed]:
            assert board.atlas is not None
            self._way = legs(board.atlas, delivery)
            self._items.show(moment, lambda: [VehicleItem(names.colours[delivery.seat], delivery.good)])
        else:
            self._items.show(None, list)
        self._move_items(moment, moment.share)

    def _tick(self, time: int) -> None:
        before, edges = self.moment, self._edges
        if before is None or before.final:
            return
        index = min(bisect_right(edges, time), len(edges) - 1) - 1
        passed, length = time - edges[index], edges[index + 1] - edges[index]
        share = passed // _PICTURE_MS * _PICTURE_MS / length if STRETCH[self.speed] else 0
        moment = (
            replace(before, turn=index, share=share)
            if before.step is None
            else replace(before, step=index, share=share)
        )
        lagged, self._lagging = self._lagging, before if moment.turn != before.turn else None
        if (moment.step, moment.turn) != (before.step, before.turn):
            self._enter(moment)
            self.changed.emit()
        elif moment != before or lagged:
            self.moment, overlay = moment, self._widgets.overlay
            if isinstance(overlay.content, FinalScores):
                overlay.content = self.content
                overlay.recompose()
        self._move_items(moment, min(1, passed / length))

    def _move_items(self, moment: EndingStage, share: float) -> None:
        step = None if moment.step is None else moment.count.steps[moment.step]
        start = TURNED if step is not None and step.mission is not None else 0
        for item in (*self._light.items, *self._items.items):
            if isinstance(item, VehicleItem):
                leg = min(int(share * len(self._way)), len(self._way) - 1)
                item.travel(self._way[leg], share * len(self._way) - leg)
            elif isinstance(item, Spotlight):
                item.turn_on(step.cities if step is not None and share >= start else 0)
            else:
                self._grow(item, share - start)

    def _grow(self, token: MapItem, share: float) -> None:
        """Scales a token that appeared this share of a step ago. On a map that is seen from afar it stays legible."""
        token.setScale(max(0, min(1, share / _POP)) * max(1, _LEAST_ZOOM / self._widgets.board.zoom))

    def _keep_in_view(self, token: MapItem) -> None:
        """Moves a token in from the map's edge, by as much as it would stick out at its full size."""
        self._grow(token, 1)
        board, area = self._widgets.board, token.sceneBoundingRect()
        seen = board.mapToScene(board.viewport().rect()).boundingRect()
        across = max(0, seen.left() - area.left()) + min(0, seen.right() - area.right())
        token.moveBy(across, max(0, seen.top() - area.top()) + min(0, seen.bottom() - area.bottom()))
