"""Plays recorded turns on the game screen with the mouse, as a player would who knows where the markers should end."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.game.animator import Speed
from desktop.game.common.showing import Spot
from desktop.game.screen import GameScreen
from desktop.thinking.thinker import Thinker
from engine import Game
from engine.actions import ChooseLane, Deliver, Draw, Keep, TakeCity
from engine.lookahead.targets import Target
from engine.pieces import BLANK, KINDS
from engine.position import Phase
from tests.support.examples import snapshot


class IdleThinker(Thinker):
    """For a game of people alone: choices with one option are made, and no process is started."""

    def start(self):
        pass


class Clicker:
    def __init__(self, record, size=(1366, 768)):
        self.whole = Game(record)
        people = [player.model_copy(update={"control": "human"}) for player in record.players]
        self.game = Game(record.model_copy(update={"players": people, "actions": []}))
        self.screen = GameScreen(IdleThinker())
        self.screen.playback.speed = Speed.OFF
        self.screen.resize(*size)
        self.screen.show()
        self.screen.open(self.game)
        self.clicks = 0

    def turns(self):
        """The seat of each turn, and the clicks that it took. Every turn must end in the recorded position."""
        for span in self.whole.turn_spans():
            moves, self.clicks = self.whole.moves[span.start : span.stop], 0
            is_turn = self.whole.view(None, span.start).phase is Phase.TURN
            cards = {
                kind: [move.action for move in moves if isinstance(move.action, kind)] for kind in (Keep, TakeCity)
            }
            self.screen.controller.go_on()
            while len(self.game.moves) < span.stop:
                self.screen.controller.reveal()  # One person alone has no hand-over.
                if is_turn:
                    self._choose(span, moves[0].action, cards)
                else:
                    self.screen.controller.play(moves[0].action)
            assert snapshot(self.game.view(moves[0].seat, span.stop)) == snapshot(
                self.whole.view(moves[0].seat, span.stop)
            )
            if is_turn:
                yield moves[0].seat, self.clicks

    def _choose(self, span, first, cards):
        showing, end = self.screen.showing, self.whole.view(None, span.stop)
        view = showing.view
        if view.phase in (Phase.KEEP, Phase.CITY):
            kind = Keep if view.phase is Phase.KEEP else TakeCity
            action = cards[kind][sum(isinstance(move.action, kind) for move in self.game.moves[span.start :])]
            if kind is Keep:
                self._click(Spot("offer", action.mission))
            else:
                self._click(Spot("display", view.display.index(view.board.city_index.get(action.city, BLANK))))
        elif view.phase is Phase.TURN and not isinstance(first, Deliver):
            self._click(Spot("draw") if first == Draw() else Spot("city", first.city))
        else:
            if view.phase is Phase.TURN:
                self._select(first)
            self._click(self._next_space(end))
        if self.screen.showing.unconfirmed is not None:
            self._click(Spot("confirm"))

    def _select(self, delivery):
        screen = self.screen
        index = screen.showing.view.board.city_index
        if screen.selection.origin != index[delivery.origin]:
            self._click(Spot("city", delivery.origin))
        if screen.selection.destination != index[delivery.destination]:
            self._click(Spot("city", delivery.destination))
        if screen.selection.delivery != delivery:
            self._click(Spot("payment", delivery.cards))

    def _next_space(self, end):
        """Where a marker ends whose way holds a choice; else the lane that is asked for, or Deliver."""
        showing = self.screen.showing
        view, seat = showing.view, showing.view.mover
        due = showing.preview.steps if showing.preview else view.steps_due
        for kind in [KINDS[view.moving]] if view.phase is Phase.LANE else KINDS:
            start, stop = view.markers[seat][kind], end.markers[seat][kind]
            if stop > start + due[kind] or any(view.tracks[kind].opens[start:stop]):
                target = Target(kind, end.lane_at(seat, kind, stop - 1), stop - 1)
                if target not in showing.targets or showing.aims[target].actions:
                    return Spot("aim", target)
        if view.phase is Phase.LANE:
            return Spot("answer", ChooseLane(end.lane_at(seat, KINDS[view.moving], view.markers[seat][view.moving])))
        return Spot("confirm")

    def _click(self, spot):
        area = self.screen.locate(spot)
        assert not area.isNull() and self.clicks < 30, spot
        widget = self.screen.childAt(area.center())
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(self.screen, area.center()))
        self.clicks += 1
