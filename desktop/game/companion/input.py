"""Joins a game at a real table to the game screen: its strip, its cards, and what a click on them does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from desktop.game import choosing
from desktop.game.coach_input import OPENING
from desktop.game.common import intents
from desktop.game.common.intents import Command, Intent
from desktop.game.common.panel import set_by_keyboard
from desktop.game.common.showing import Showing
from desktop.game.companion.cards import MisfitCard, PaymentCheck
from desktop.game.companion.comparison import TableComparison
from desktop.game.companion.instruction_card import InstructionCard
from desktop.game.companion.mission_picker import MissionPicker
from desktop.game.companion.missions import MissionQuestions
from desktop.game.companion.strip import CompanionStrip
from desktop.game.companion.typed_input import TypedInput
from desktop.game.extension import ScreenExtension
from desktop.game.overlay import HandOver, OverlayContent
from desktop.game.screen import GameScreen
from desktop.session.companion import CompanionGame
from desktop.ui.language import translator
from desktop.ui.widgets import toast
from desktop.wording.entries import entry_text
from desktop.wording.refusals import city_objection, refusal_text
from desktop.wording.remedies import remedies_text
from engine.actions import Draw, TurnUp
from engine.companion.corrections import Amendment
from engine.companion.remedies import Remedy, any_remedies, origin_remedies, pair_remedies, space_remedies
from engine.position import Phase

tr = translator("Companion")


class CompanionInput(ScreenExtension):
    def __init__(self, screen: GameScreen, mode: CompanionGame, ask_what_to_correct: Callable[[], object]) -> None:
        """Takes its place on the screen, until `leave`. The game is opened afterwards."""
        self._screen, self._mode, self._ask_what_to_correct = screen, mode, ask_what_to_correct
        self._playback, self._controller = screen.playback, screen.controller
        self._missions = MissionQuestions(mode)
        self._after_naming: Command | None = None
        self._declined: set[tuple[int, int]] = set()
        """Each seat that wants hints without naming its missions, with how many it held then."""
        self._waiting = False
        self.strip = CompanionStrip()
        self._typed = TypedInput(screen.widgets, self.strip.field, screen.input.handle)
        self._connections = [
            self.strip.commanded.connect(screen.input.handle),
            self._typed.changed.connect(self._follow_letters),
            screen.widgets.presented.connect(self._present),
            screen.controller.played.connect(self._moved_on),
            screen.controller.jumped.connect(self._moved_on),
        ]
        self._playback.extension = self
        screen.widgets.set_lesson_bar(self.strip)

    def leave(self) -> None:
        for connection in self._connections:
            QObject.disconnect(connection)
        self._typed.stop()
        self._playback.extension = ScreenExtension()
        self._screen.widgets.set_lesson_bar(None)
        self.strip.deleteLater()

    def card(self) -> OverlayContent | None:
        mode, opened = self._mode, self._playback.opened
        if self._controller.away:
            return None
        if isinstance(opened, TableComparison):
            return opened
        if instructions := mode.instructions():
            return InstructionCard(instructions, mode.continues_turn)
        if (misfit := mode.corrections.misfit()) is not None:
            return MisfitCard(misfit, len(mode.corrections.pending) - 1, mode.may_abandon)
        picker, typed = self._missions.picker(self._playback.names), self._typed
        return replace(picker, typed=f"{typed.letters}: {typed.words}") if picker and typed.words else picker

    def handles(self, intent: Intent) -> bool:
        showing, content = self._screen.showing, self._screen.widgets.overlay.content
        if showing is None:
            return False
        if isinstance(content, MissionPicker) and self._answers(content, intent):
            return True
        match intent:
            case Command():
                return self._obeys(intent, showing) or self._mends(intent)
            case intents.PickCity(city) if showing.options:
                return self._refuses(showing, showing.selection.origin, city)
            case intents.DragCube(origin, int(destination)):
                return self._refuses(showing, origin, destination)
            case intents.Aim(target) if target not in showing.aims:
                self._object(showing, "", space_remedies(showing.view, showing.preview, showing.targets, target))
            case intents.ShowMissions(seat) if self._mode.unnamed_missions(seat):
                self._playback.open_overlay(HandOver(needed=False, then=Command.NAME_MISSIONS, seat=seat))
            case intents.TurnPage(page) if isinstance(content, TableComparison):
                self._playback.open_overlay(replace(content, page=page))
            case intents.CountPaid(cards) if isinstance(content, PaymentCheck):
                self._playback.open_overlay(PaymentCheck(replace(content.delivery, cards=cards)))
            case _:
                return False
        return True

    def _obeys(self, command: Command, showing: Showing) -> bool:
        playback, seat = self._playback, self._controller.viewer
        match command:
            case Command.DONE if self._mode.instructions():
                self._mode.carry_out()
                if self.card() is None:  # Else a Space too many would answer with the city under the cursor.
                    set_by_keyboard(self._screen, False)
            case Command.COMPARE:
                playback.open_overlay(TableComparison(self._mode.may_correct))
            case Command.NO_DELIVERY if (refusal := showing.view.refusal(Draw())) is not None:
                cause = refusal_text(refusal, showing.names, showing.view.rules)
                self._object(showing, cause, any_remedies(showing.view))
            case Command.OTHER_CARDS if showing.selection.delivery is not None:
                playback.open_overlay(PaymentCheck(showing.selection.delivery))
            case Command.TAKE_PAYMENT if isinstance(check := playback.opened, PaymentCheck):
                playback.opened = None
                self._screen.input.handle(intents.Pay(check.delivery))
            case Command.NAME_MISSIONS if seat is None:
                playback.open_overlay(HandOver(needed=False, then=command, seat=showing.hand_seat))
            case Command.NAME_MISSIONS if seat is not None:
                self._name_missions(seat, None)
            case _ if (
                command in OPENING and seat is not None and self._controller.may_advise and self._could_name(seat)
            ):
                self._name_missions(seat, command)
            case _:
                return False
        return True

    def _mends(self, command: Command) -> bool:
        mode, corrections = self._mode, self._mode.corrections
        ways_on: dict[Command, Callable[[], None]] = {
            Command.ENTER_AGAIN: corrections.enter_again,
            Command.ENTER_MISSING: corrections.enter_missing,
            Command.CHOOSE_AGAIN: partial(corrections.enter_missing, instead=True),
            Command.LEAVE_OUT: corrections.leave_out,
        }
        if command in ways_on and corrections.stuck:
            mode.change(ways_on[command])
        elif command is Command.CANCEL_CORRECTION and corrections.amendment is not None:
            mode.change(corrections.cancel)
        elif command is Command.CANCEL_CORRECTION and mode.may_abandon:
            mode.abandon()
        elif command is Command.CORRECT and mode.may_correct:
            self._ask_what_to_correct()
        else:
            return False
        return True

    def _could_name(self, seat: int) -> bool:
        held = self._mode.game.view(None).mission_counts[seat]
        return bool(self._mode.unnamed_missions(seat)) and (seat, held) not in self._declined

    def _name_missions(self, seat: int, then: Command | None) -> None:
        self._after_naming = then
        self._missions.begin_naming(seat)
        self._playback.redraw()

    def _answers(self, picker: MissionPicker, intent: Intent) -> bool:
        """Gives the picker an intent. A hint that has waited for the naming follows it."""
        if not self._missions.answer(picker, intent):
            return False
        self._typed.clear()
        self._playback.redraw()
        if self._missions.naming is None and (then := self._after_naming) is not None:
            self._declined.add((picker.seat, picker.count))
            self._after_naming = None
            self._screen.input.handle(then)
        return True

    def _refuses(self, showing: Showing, origin: int | None, city: int) -> bool:
        """Says why a city is no answer, and what would be. After an origin, a city is meant as its destination."""
        view = showing.view
        if city == origin or showing.ways(origin, city) or (origin is None and choosing.pick_city(showing, city)):
            return False
        if view.phase is Phase.TURN_UP and (refusal := view.refusal(TurnUp(view.board.cities[city]))) is not None:
            advice = tr("If it has only now been turned up, correct the entry that named it.")
            self._object(showing, f"{refusal_text(refusal, showing.names, view.rules)} {advice}", [])
        elif cause := city_objection(view, origin, city, showing.names):
            remedies = origin_remedies(view, city) if origin is None else pair_remedies(view, origin, city)
            others = set(showing.people) - {view.mover} if view.phase is Phase.TURN and origin is None else ()
            if city not in view.posts[view.mover] and any(city in view.posts[seat] for seat in others):
                missed = tr("{player} is to move. Has that turn been left out?")
                cause = f"{missed.format(player=showing.names.players[view.mover])} {cause}"
            self._object(showing, cause, remedies)
        else:
            return False
        return True

    def _object(self, showing: Showing, cause: str, remedies: list[Remedy]) -> None:
        presenter = self._playback.presenter
        presenter.objection = f"{cause} {remedies_text(remedies, showing.view, showing.names)}".strip()
        presenter.asked = None
        self._playback.redraw()

    def _moved_on(self) -> None:
        self._typed.clear()
        self._missions.naming = None
        self._missions.forget()
        waited, self._waiting = (
            self._waiting,
            self._controller.game is not None and bool(self._mode.corrections.pending),
        )
        if waited and not self._waiting and self._controller.game is not None:
            toast(self._screen.window(), tr("All entries fit"), seconds=3)

    def _follow_letters(self) -> None:
        if isinstance(self._screen.widgets.overlay.content, MissionPicker):
            self._playback.redraw()
        else:
            self._present()

    def _present(self) -> None:
        showing, mode = self._screen.showing, self._mode
        if showing is None:
            return
        present, amendment = not self._controller.away, mode.corrections.amendment
        offered = {
            Command.NO_DELIVERY: present and bool(showing.deliveries) and showing.selection.delivery is None,
            Command.OTHER_CARDS: present and showing.selection.delivery is not None,
            Command.NAME_MISSIONS: present and amendment is None and self._may_name(showing),
            Command.COMPARE: amendment is None and not showing.imagined,
            Command.CORRECT: mode.may_correct and not showing.imagined,
            Command.CANCEL_CORRECTION: amendment is not None,
        }
        picking = isinstance(self._screen.widgets.overlay.content, MissionPicker)
        typing = picking or (bool(showing.options) and not self._playback.covered)
        self.strip.offer([one for one in offered if offered[one]], typing=typing, correcting=amendment is not None)
        self.strip.say(self._typed.words or self._correction(showing))

    def _may_name(self, showing: Showing) -> bool:
        view, seat = showing.view, showing.hand_seat
        return seat in showing.people and bool(view.mission_counts[seat]) and not view.missions_public

    def _correction(self, showing: Showing) -> str:
        corrections = self._mode.corrections
        if corrections.amendment is None:
            return ""
        if corrections.amendment is Amendment.MISSING:
            return tr("%n entry(s) waiting for this one", None, len(corrections.pending))
        if (city := corrections.replaced_card) is not None:
            return tr("Correcting the card turned up. It was: {city}").format(city=showing.names.city_by_id(city))
        return tr("Enter again: {entry}").format(entry=entry_text(corrections.pending[0], showing.names))
