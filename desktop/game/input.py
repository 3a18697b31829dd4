"""Turns the player's clicks and keys into calls on the controller and the coach."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from desktop.game import choosing, focus
from desktop.game.coach import Coach, Topic
from desktop.game.common.intents import (
    Aim,
    AskCity,
    Command,
    Follow,
    Intent,
    Look,
    OpenScore,
    Pay,
    PickCity,
    PlayCard,
    ShowCard,
    ShowMissions,
)
from desktop.game.common.panel import CONFIRM_KEYS, set_by_keyboard
from desktop.game.common.showing import Mode, Selection, Showing
from desktop.game.cost_question import take_help
from desktop.game.goal_input import GoalInput
from desktop.game.moving import MoveMaker
from desktop.game.overlay import HandOver, ScoreSources
from desktop.game.playback import Playback
from desktop.game.undo_cards import UndoQuestion
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.session.undo import Undo
from desktop.storage.aids import Aid
from desktop.wording.refusals import city_objection, refusal_text
from engine import Action
from engine.position import Phase


class InputHandler(QObject):
    leave_requested = Signal()
    again_requested = Signal()
    new_game_requested = Signal()
    rules_requested = Signal()
    players_requested = Signal()
    voted = Signal(bool)
    """Whether the persons at this screen agree to the undo that another computer has asked for."""
    table_rules_requested = Signal()
    review_requested = Signal(object)
    """The seats whose turns may be graded: all of them once the game is over."""

    def __init__(self, widgets: GameWidgets, controller: Controller, coach: Coach, playback: Playback) -> None:
        super().__init__(widgets)
        self._widgets, self._controller, self._coach, self._playback = widgets, controller, coach, playback
        self._moves = MoveMaker(controller, coach, playback)
        self._goals = GoalInput(controller, coach, playback, self._moves)
        widgets.overlay.pressed.connect(self._dismiss)
        widgets.intended.connect(self.handle)
        widgets.pressed.connect(playback.skip)

    def ask_review(self) -> None:
        self.obey(Command.REVIEW)

    def _review(self) -> None:
        """While the game goes on, a review shows one seat's secrets and counts as help."""
        controller = self._controller
        if controller.game is None or controller.exercise is not None:
            return
        if controller.game.to_move is None:
            self.review_requested.emit(range(len(controller.game.players)))
        elif controller.viewer is None and controller.persons_turn:
            self._playback.open_overlay(HandOver(needed=False, then=Command.REVIEW))
        else:
            controller.note(Aid.REVIEW)
            self.review_requested.emit([] if controller.viewer is None else [controller.viewer])

    def ask_planner(self) -> None:
        self.obey(Command.GOAL)

    def _dismiss(self) -> None:
        if isinstance(self._playback.opened, ScoreSources):
            self._playback.open_overlay(None)

    def handle(self, intent: Intent) -> None:
        presenter, showing = self._playback.presenter, self._widgets.showing
        if presenter is None or showing is None:
            return
        if presenter.exercise is not None and presenter.exercise.handles(intent):
            return
        match intent:
            case Command():
                self.obey(intent)
            case _ if self._goals.handles(intent):
                pass
            case PickCity(city=city):
                self._pick(showing, city)
            case AskCity(city=city, inward=inward):
                presenter.ask(showing, city, inward)
                self._object(None)
            case Aim(target=target):
                self._moves.aim(showing, target)
            case Pay(delivery=delivery):
                self._select(choosing.select(showing, delivery))
            case Follow(seat=seat):
                presenter.followed = None if presenter.followed == seat else seat
                self._playback.redraw()
            case ShowMissions(seat=seat):
                self._playback.open_overlay(HandOver(needed=False, seat=seat))
            case OpenScore(seat=seat):
                self._playback.open_overlay(ScoreSources(seat))
            case Look(count=count):
                if self._controller.exercise is None:
                    self._controller.look_at(count)
            case ShowCard(place=place):
                self._coach.shown = place
                self._playback.redraw()
            case PlayCard(place=place):
                self._coach.play(place)
            case _ if isinstance(intent, Action):
                self._play(showing, intent)

    def _pick(self, showing: Showing, city: int) -> None:
        outcome = choosing.pick_city(showing, city)
        if isinstance(outcome, Selection):
            self._select(outcome)
        elif outcome is not None:
            self._play(showing, outcome)
        elif not showing.aiming:
            if self._controller.may_act:
                self._object(city_objection(showing.view, showing.selection.origin, city, showing.names))
        elif (presenter := self._playback.presenter) is not None:
            if showing.selection.origin is None or Command.BACK not in showing.enabled or showing.asked is not None:
                presenter.ask(showing, city)
            reason = city_objection(showing.view, showing.selection.origin, city, showing.names)
            self._object(reason if reason and showing.options else None)

    def _play(self, showing: Showing, action: Action) -> None:
        if action in self._controller.options():
            self._playback.skip()
            self._moves.answer(self._widgets.showing or showing, action)
        else:
            refusal = showing.view.refusal(action)
            self._object("" if refusal is None else refusal_text(refusal, showing.names, showing.view.rules))

    def _object(self, reason: str | None) -> None:
        """Say why a click was refused: the rules' reason, or else the lesson's. None withdraws it."""
        if (presenter := self._playback.presenter) is not None:
            exercise = presenter.exercise
            presenter.objection = "" if reason is None else reason or (exercise.objection() if exercise else "")
            self._playback.redraw()

    def _select(self, selection: Selection) -> None:
        if (presenter := self._playback.presenter) is not None:
            controller = self._controller
            if controller.shared and controller.may_act and controller.viewer not in (None, controller.view.mover):
                controller.conceal()  # The mover has the screen again.
            presenter.selection, presenter.objection = selection, ""
            presenter.followed = presenter.unconfirmed = presenter.asked = self._coach.shown = None
            if self._coach.topic is Topic.LISTENING and selection.delivery is not None:
                self._coach.judge(selection.delivery)
            elif self._coach.topic in (Topic.IDEA, Topic.TUTOR):
                self._coach.clear()
            self._playback.redraw()

    def obey(self, command: Command) -> None:
        controller, showing = self._controller, self._widgets.showing
        if showing is not None and (aid := self._aid_of(command)) and controller.cost_of(aid):
            unasked = Command.UNDO_ANYWAY if command is Command.UNDO else command
            take_help(self._widgets.screen, controller, aid, partial(self.obey, unasked))
            return
        if self._playback.presenter is None or showing is None or self._goals.handles(command):
            return
        match command:
            case Command.UNDO if controller.undo_state in (Undo.ASK, Undo.AGREE, Undo.VOTE):
                self._playback.open_overlay(UndoQuestion(controller.undo_state))
            case Command.UNDO | Command.UNDO_ANYWAY:
                self._playback.opened = None
                controller.undo()
            case Command.AGREE | Command.DISAGREE:
                self.voted.emit(command is Command.AGREE)
            case Command.REDO:
                controller.redo()
            case Command.CONFIRM:
                self._moves.confirm(showing)
            case Command.GO_ON:
                self._playback.skip()
                controller.go_on()
            case Command.PLAN | Command.RESTART_PLAN | Command.DROP_PLAN:
                self._plan(command)
            case Command.HINT | Command.IDEA if not controller.may_advise:
                self._playback.open_overlay(HandOver(needed=False, then=command))
            case Command.MISSIONS if showing.open_seat is not None:
                order = showing.view.order
                self._playback.presenter.followed = order[(order.index(showing.open_seat) + 1) % len(order)]
                self._playback.redraw()
            case Command.MISSIONS if controller.viewer is None:
                self.handle(ShowMissions(showing.hand_seat))
            case Command.MISSIONS:
                self._conceal(showing)
            case Command.REVEAL:
                self._reveal()
            case Command.REVIEW:
                self._review()
            case Command.BACK:
                self._back(showing)
            case Command.EARLIER | Command.LATER:
                controller.look_at(showing.count + (1 if command is Command.LATER else -1))
            case Command.PRESENT:
                self._widgets.screen.setFocus()
                controller.look_at(None)
            case Command.RESULTS:
                self._playback.open_overlay(self._playback.final_scores())
            case _ if self._coach.obeys(command, showing):
                self._playback.presenter.asked = self._playback.presenter.unconfirmed = None
                self._object(None)
            case _:
                self._outside_the_game(command)

    def _reveal(self) -> None:
        """Only ever for the person whom the hand-over names."""
        card = self._widgets.overlay.content
        if isinstance(card, HandOver):
            self._playback.opened = None
            self._playback.skip()
            self._controller.reveal(card.seat)
            if card.then is not None:
                self.obey(card.then)

    def _conceal(self, showing: Showing) -> None:
        if showing.hint is not None and self._playback.presenter is not None:
            self._playback.presenter.forget()
        self._coach.clear()
        self._playback.skip()
        self._controller.conceal()

    def _aid_of(self, command: Command) -> Aid | None:
        """Returns the help that carrying out a command now would give, if any."""
        controller = self._controller
        match command:
            case Command.UNDO | Command.UNDO_ANYWAY if controller.undo_state not in (Undo.NOTHING, Undo.TAKE_BACK):
                return Aid.UNDO
            case Command.HINT | Command.IDEA if self._coach.available:
                return Aid.HINT
            case Command.GOAL if self._coach.available and controller.view.phase is Phase.TURN:
                return Aid.HINT
            case Command.REVIEW:
                return Aid.REVIEW
        return None

    def _plan(self, command: Command) -> None:
        controller = self._controller
        if command is Command.RESTART_PLAN:
            controller.restart_trial()
        elif command is Command.DROP_PLAN or controller.trial is not None:
            controller.close_trial(keep=command is Command.PLAN)
        elif controller.may_plan:
            controller.open_trial()
        elif (seat := controller.planner) is not None:
            waiting = None if controller.persons_turn else seat
            self._playback.open_overlay(HandOver(needed=False, then=command, seat=waiting))

    def _outside_the_game(self, command: Command) -> None:
        match command:
            case Command.PEEK:
                self._widgets.peek(not self._widgets.board.peeking)
                self._playback.redraw()
            case Command.RULES:
                self.rules_requested.emit()
            case Command.PLAYERS:
                self.players_requested.emit()
            case Command.TABLE_RULES:
                self.table_rules_requested.emit()
            case Command.AGAIN:
                self.again_requested.emit()
            case Command.NEW_GAME:
                self.new_game_requested.emit()
            case Command.LEAVE:
                self.leave_requested.emit()
            case _:
                self._widgets.adjust(command)

    def _back(self, showing: Showing) -> None:
        own_choice = showing.hint is None and Command.BACK in showing.enabled and self._coach.topic is not Topic.TUTOR
        presenter = self._playback.presenter
        assert presenter is not None
        if self._playback.opened is not None:
            self._playback.open_overlay(None)
        elif presenter.asked is not None:
            presenter.asked = None
            self._object(None)
        elif showing.unconfirmed is not None or showing.targets:
            presenter.unconfirmed, presenter.targets = None, showing.targets if showing.unconfirmed else ()
            self._object(None)
        elif self._widgets.sidebar.browser.opened:
            self._widgets.adjust(Command.BROWSE)
        elif showing.inquiry is not None or (self._coach.topic is not None and not own_choice):
            self.obey(Command.DISMISS)
        elif showing.mode is Mode.HISTORY:
            self.obey(Command.PRESENT)
        elif self._playback.is_idle:
            self._select(choosing.step_back(showing.selection))
        else:
            self._playback.skip()

    def handle_key(self, event: QKeyEvent) -> None:
        key, showing = Qt.Key(event.key()), self._widgets.showing
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self.handle(Command.BACK)
        elif showing and showing.coaching and 0 <= key - Qt.Key.Key_A < len(showing.coaching.cards):
            self.handle(ShowCard(key - Qt.Key.Key_A))
        elif key == Qt.Key.Key_M and isinstance(self._widgets.overlay.content, HandOver) and not event.isAutoRepeat():
            self.obey(Command.REVEAL)
        elif key == Qt.Key.Key_W and self._widgets.board.hasFocus() and self._widgets.board.cursor_city is not None:
            self.handle(AskCity(self._widgets.board.cursor_city))
        elif key == Qt.Key.Key_I:
            focus.explain_focus(self._widgets)
        elif key in CONFIRM_KEYS and (not self._playback.is_idle or self._widgets.overlay.busy):
            self._playback.skip()
        elif key in CONFIRM_KEYS or Qt.Key.Key_Left <= key <= Qt.Key.Key_Down:
            set_by_keyboard(self._widgets.screen, True)
            focus.focus_question(self._widgets)
        else:
            event.ignore()
