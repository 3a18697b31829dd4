"""Plays the sounds of the game screen. They follow public events alone, so they give no secret away."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from desktop.game.animator import Speed
from desktop.game.screen import GameScreen
from desktop.ui.sound.effects import Effect
from engine import events
from engine.game import Move
from engine.pieces import Kind

_BY_WEIGHT = (Effect.UPGRADE, Effect.SEA, Effect.RAIL, Effect.ROAD, Effect.POINTS, Effect.CARD, Effect.STEP)


def effect_of(shown: events.Event | Kind) -> Effect | None:
    """Returns the sound of an event. A `Kind` stands for a vehicle that sets off."""
    match shown:
        case Kind():
            return Effect(shown.word)
        case events.CityUpgraded():
            return Effect.UPGRADE
        case events.SpaceEntered(space=space):
            return Effect.POINTS if space.points else Effect.STEP
        case events.StartChosen() | events.TurnLost(restocked=int()):
            return Effect.STEP
        case events.CardGained() | events.CityCardTaken() | events.MissionsDrawn() | events.MissionKept():
            return Effect.CARD
    return None


class GameSounds(QObject):
    """Sounds keep time with the animation. Without one, each action makes only its weightiest sound."""

    def __init__(self, screen: GameScreen, play: Callable[[Effect], object]) -> None:
        super().__init__(screen)
        self._screen, self._play = screen, play
        self._last: Move | None = None
        """The latest move, until the screen has caught up with it."""
        screen.playback.began.connect(self._accompany)
        screen.playback.ending.sounded.connect(play)
        screen.playback.idle.connect(self._conclude)
        screen.controller.played.connect(self._note)
        screen.controller.jumped.connect(self._forget)

    def _accompany(self, shown: events.Event | Kind) -> None:
        if effect := effect_of(shown):
            self._play(effect)

    def _note(self, move: Move) -> None:
        self._last = move
        if self._screen.playback.speed is Speed.OFF or self._screen.controller.game_mode.reported:
            deliveries = [event for event in move.events if isinstance(event, events.Delivery)]
            vehicles = [kind for one in deliveries for kind in Kind if one.cards[kind]]
            effects = {*map(effect_of, move.events), *map(effect_of, vehicles)}
            for effect in [one for one in _BY_WEIGHT if one in effects][:1]:
                self._play(effect)

    def _forget(self) -> None:
        self._last = None

    def _conclude(self) -> None:
        controller, last, self._last = self._screen.controller, self._last, None
        if last is None or controller.game is None:
            return
        seat = controller.game.to_move
        if seat is None and not self._screen.playback.ending.running:
            self._play(Effect.END)
        elif seat != last.seat and seat in controller.people:
            self._play(Effect.TURN)
