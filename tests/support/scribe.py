"""Enters what has happened at a real table into the window, as the one who sits at the laptop would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.companion.input import CompanionInput
from desktop.game.companion.instruction_card import InstructionCard
from desktop.game.companion.mission_picker import MissionPicker
from desktop.game.screen import GameScreen
from desktop.session.companion import CompanionGame
from desktop.wording.moves import action_name
from desktop.wording.typed_names import folded
from engine import Game, parse_action
from engine.actions import Deliver, Draw, Keep, OfferMissions, Show, TakeCard, TakeCity, TurnUp
from engine.companion.corrections import played_entries
from engine.pieces import BLANK
from engine.position import Phase
from tests.support.clicks import Clicker, IdleThinker
from tests.support.examples import snapshot
from tests.support.open_records import Names, at_a_table

_LETTERS = 3


class Scribe(Clicker):
    """Of a turn, it knows the delivery, the cards that were taken and turned up, and where the markers end."""

    def __init__(self, screen):
        self.screen, self.clicks, self.keys = screen, 0, 0

    @property
    def game(self):
        return self.screen.controller.game

    @property
    def card(self):
        return self.screen.widgets.overlay.content

    def press(self, command):
        self._click(Spot("confirm") if command is Command.DONE else Spot("command", command))

    def carry_out(self):
        """Presses Done for as long as there are instructions."""
        while isinstance(self.card, InstructionCard):
            self.press(Command.DONE)

    def enter(self, actions, *, typing=False):
        """Enters one entry, given as its actions' texts, and returns the clicks that it took."""
        actions, game, self.clicks = [parse_action(one) for one in actions], self.game, 0
        start, end = len(game.moves), game.continued(game.record())
        for action in actions:
            end.play(action)
        while not any(move.ends_turn for move in game.moves[start:]) and len(game.moves) < len(end.moves):
            left = [move.action for move in end.moves[len(game.moves) :]]
            named = [action for action in actions if isinstance(action, (TakeCity, TurnUp, Keep, OfferMissions))]
            met = sum(isinstance(move.action, (TakeCity, TurnUp, Keep, OfferMissions)) for move in game.moves[start:])
            if self.screen.showing.view.phase in (Phase.KEEP, Phase.SHOW):
                self._name(left[0] if isinstance(left[0], Show) else named[met])
            elif typing:
                self._type(left[0])
            else:
                self._point(actions[0], named[met:], end.view(None))
        return self.clicks

    def pick(self, missions):
        for mission in missions:
            self._click(Spot("pick", self.game.edition.board.mission_index[mission]))

    def _name(self, action):
        if self.screen.controller.needs_hand_over and not isinstance(self.card, MissionPicker):
            self.press(Command.REVEAL)
        if isinstance(action, (OfferMissions, Show)):
            self.pick(action.missions)
        elif not isinstance(self.card, MissionPicker):
            self._click(Spot("offer", action.mission))
        elif action.mission == "?":
            self.press(Command.NOT_NOW)
        else:
            self.pick([action.mission])
            if isinstance(self.card, MissionPicker) and self.card.picked:
                self.press(Command.KEEP_PICKED)

    def _point(self, first, cards, end):
        view = self.screen.showing.view
        if view.phase is Phase.TURN_UP:
            self._click(Spot("city", cards[0].city))
        elif view.phase is Phase.CITY:
            self._click(Spot("display", view.display.index(view.board.city_index.get(cards[0].city, BLANK))))
        elif isinstance(first, TakeCard):
            self._click(Spot("hand", first.kind))
        elif not isinstance(first, Deliver):
            self._click(Spot("draw") if first == Draw() else Spot("city", first.city))
        else:
            if view.phase is Phase.TURN:
                self._select(first)
            self._click(self._next_space(end))

    def _type(self, action):
        showing = self.screen.showing
        if isinstance(action, Deliver):
            for city in (action.origin, action.destination):
                self.type_name(showing.names.city_by_id(city))
            for _ in showing.options:
                if self.screen.selection.delivery != action:
                    self.key(Qt.Key.Key_Right)
            self.key(Qt.Key.Key_Return)
        elif hasattr(action, "city"):
            self.type_name(showing.names.city_by_id(action.city))
        else:
            self.type_name(folded(action_name(showing.view, action, showing.names)).lstrip("1 "))

    def type_name(self, name):
        """Types three letters without their accents, and more while the strip still lists several names."""
        for typed, letter in enumerate(folded(name), 1):
            self.key(letter)
            if typed >= _LETTERS and "," not in self.screen.widgets.lesson_bar.message.text():
                break
        self.key(" ")

    def key(self, key):
        QTest.keyClick(self.screen.window().focusWidget(), key)
        self.keys += 1
        assert self.keys < 5000, "the keys lead nowhere"


def inputs_by_turn(record, *, typing):
    """Enters a dealt game as one of people who name no mission. Yields each turn's clicks, or else its keys."""
    people = [player.model_copy(update={"control": "human"}) for player in record.players]
    whole, _ = at_a_table(Game(record.model_copy(update={"players": people})), [Names.NOTHING] * len(people))
    screen, mode = GameScreen(IdleThinker()), CompanionGame()
    screen.playback.speed = Speed.OFF
    screen.resize(1366, 768)
    screen.show()
    screen.activateWindow()
    extension, scribe = CompanionInput(screen, mode, print), Scribe(screen)
    QApplication.processEvents()
    screen.open(game := Game(whole.record().model_copy(update={"actions": []})), mode)
    for start, entry in played_entries(whole).items():
        scribe.carry_out()
        if len(game.moves) == start:
            scribe.keys, is_turn = 0, game.view(None).phase is Phase.TURN
            clicks = scribe.enter(entry.actions, typing=typing and is_turn)
            if is_turn:
                assert not (typing and clicks)
                yield scribe.keys if typing else clicks
    assert game.scores() == whole.scores() and snapshot(game.view(0)) == snapshot(whole.view(0))
    extension.leave()
    screen.close_game()
    screen.close()
