"""Turns the player's clicks and keys into calls on the controller and the coach."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from desktop.game import choosing, focus
from desktop.game.coach import Coach, Topic
from desktop.game.coach_input import OPENING, CoachInput
from desktop.game.common import intents
from desktop.game.common.intents import Command
from desktop.game.common.panel import CONFIRM_KEYS, set_by_keyboard
from desktop.game.common.showing import Mode, Selection, Showing
from desktop.game.cost_question import take_help
from desktop.game.moving import MoveMaker
from desktop.game.overlay import HandOver, ScoreSources
from desktop.game.playback import Playback
from desktop.game.undo_cards import UndoQuestion
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.session.costs import cost_of
from desktop.session.trial_board import Plans
from desktop.session.undo import Undo
from desktop.storage.aids import Aid
from desktop.wording.refusals import city_objection, refusal_text
from engine import Action


class InputHandler(QObject):
    leave_requested = Signal()
    again_requested = Signal()
    new_game_requested = Signal()
    rules_requested = Signal()
    players_requested = Signal()
    voted = Signal(bool)
    """Gives whether the persons at this screen agree to the undo that another computer has asked for."""
    table_rules_requested = Signal()
    review_requested = Signal(object)
    """Gives the seats whose turns may be graded: all of them once the game is over."""

    def __init__(
        self, widgets: GameWidgets, controller: Controller, coach: Coach, plans: Plans, playback: Playback
    ) -> None:
        super().__init__(widgets)
        self._widgets, self._controller, self._coach, self._plans = widgets, controller, coach, plans
        self._playback, self._presenter = playback, playback.presenter
        self._moves = MoveMaker(controller, coach, playback)
        self._coach_input = CoachInput(controller, coach, playback, self._moves)
        self._requests = {
            Command.RULES: self.rules_requested,
            Command.PLAYERS: self.players_requested,
            Command.TABLE_RULES: self.table_rules_requested,
            Command.AGAIN: self.again_requested,
            Command.NEW_GAME: self.new_game_requested,
            Command.LEAVE: self.leave_requested,
        }
        widgets.overlay.pressed.connect(self._dismiss)
        widgets.intended.connect(self.handle)
        widgets.pressed.connect(playback.skip)

    def ask_review(self) -> None:
        self.obey(Command.REVIEW)

    def _dismiss(self) -> None:
        if isinstance(self._playback.opened, ScoreSources):
            self._playback.open_overlay(None)

    def handle(self, intent: intents.Intent) -> None:
        presenter, showing = self._presenter, self._widgets.showing
        if showing is None or (presenter.exercise is not None and presenter.exercise.handles(intent)):
            return
        match intent:
            case _ if self._playback.ending.handles(intent):
                pass
            case Command():
                self.obey(intent)
            case _ if self._playback.extension.handles(intent):
                pass
            case _ if self._coach_input.handles(intent, showing):
                pass
            case intents.PickCity(city):
                self._pick(showing, city)
            case intents.DragCube(origin, None):
                self._select(Selection(origin))
            case intents.DragCube(origin, int(destination)):
                self._drop(showing, origin, destination)
            case intents.AskCity(city, inward):
                presenter.ask(showing, city, inward)
                self._object(None)
            case intents.Aim(target):
                self._moves.aim(showing, target)
            case intents.Pay(delivery):
                self._select(choosing.select(showing.view, delivery))
            case intents.Follow(seat):
                presenter.followed = None if presenter.followed == seat else seat
                self._playback.redraw()
            case intents.ShowMissions(seat):
                self._playback.open_overlay(HandOver(needed=False, seat=seat))
            case intents.OpenScore(seat):
                self._playback.open_overlay(ScoreSources(seat))
            case intents.Look(count):
                self._controller.look_at(count)
            case _ if isinstance(intent, Action):
                self._play(showing, intent)

    def _pick(self, showing: Showing, city: int) -> None:
        outcome, origin = choosing.pick_city(showing, city), showing.selection.origin
        if isinstance(outcome, Selection):
            self._select(outcome)
        elif outcome is not None:
            self._play(showing, outcome)
        elif showing.aiming:
            if origin is None or Command.BACK not in showing.enabled or showing.asked is not None:
                self._presenter.ask(showing, city)
            reason = city_objection(showing.view, origin, city, showing.names)
            self._object(reason if reason and showing.options else None)
        elif self._controller.may_act:
            self._object(city_objection(showing.view, origin, city, showing.names))

    def _drop(self, showing: Showing, origin: int, destination: int) -> None:
        """Delivers a dragged cube at once, unless a payment must be chosen, a card would show, or the coach is open."""
        ways = showing.ways(origin, destination)
        if not ways:
            self._object(city_objection(showing.view, origin, destination, showing.names))
        elif len(ways) > 1 or showing.offers[destination].reveals or self._coach.topic is not None:
            self._select(Selection(origin, destination, ways[0]))
        else:
            self._play(showing, ways[0])

    def _play(self, showing: Showing, action: Action) -> None:
        if action in self._controller.options():
            self._playback.skip()
            self._moves.answer(self._widgets.showing or showing, action)
        else:
            refusal = showing.view.refusal(action)
            self._object("" if refusal is None else refusal_text(refusal, showing.names, showing.view.rules))

    def _object(self, reason: str | None) -> None:
        """Says why a click was refused: the rules' reason, or else the lesson's. None withdraws it."""
        exercise = self._presenter.exercise
        self._presenter.objection = "" if reason is None else reason or (exercise.objection() if exercise else "")
        self._playback.redraw()

    def _select(self, selection: Selection) -> None:
        controller, presenter = self._controller, self._presenter
        if controller.shared and controller.may_act and controller.viewer not in (None, controller.view.mover):
            controller.conceal()  # The mover has the screen again.
        presenter.selection = selection
        presenter.followed = presenter.unconfirmed = presenter.asked = None
        self._coach.consider(selection.delivery)
        self._object(None)

    def obey(self, command: Command) -> None:
        controller, playback, showing = self._controller, self._playback, self._widgets.showing
        if showing is None or playback.extension.handles(command):
            return
        if (aid := self._aid_of(command)) and cost_of(self._presenter.game, aid):
            unasked = Command.UNDO_ANYWAY if command is Command.UNDO else command
            take_help(self._widgets.screen, controller, aid, partial(self.obey, unasked))
            return
        match command:
            case _ if self._coach_input.handles(command, showing):
                pass
            case Command.UNDO if (state := controller.mode.undo_state()) in (Undo.ASK, Undo.AGREE, Undo.VOTE):
                playback.open_overlay(UndoQuestion(state))
            case Command.UNDO | Command.UNDO_ANYWAY:
                playback.opened = None
                controller.undo()
            case Command.AGREE | Command.DISAGREE:
                self.voted.emit(command is Command.AGREE)
            case Command.REDO:
                controller.mode.redo()
            case Command.CONFIRM:
                self._moves.confirm(showing)
            case Command.GO_ON:
                playback.skip()
                controller.go_on()
            case Command.PLAN | Command.RESTART_PLAN | Command.DROP_PLAN:
                self._plan(command)
            case Command.MISSIONS:
                self._toggle_missions(showing)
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
            case Command.PEEK:
                self._widgets.peek(not self._widgets.board.peeking)
                playback.redraw()
            case _ if command in self._requests:
                self._requests[command].emit()
            case _:
                self._widgets.adjust(command)

    def _aid_of(self, command: Command) -> Aid | None:
        """Returns the help that carrying out a command now would give, if any."""
        match command:
            case Command.UNDO | Command.UNDO_ANYWAY:
                return None if self._controller.mode.undo_state() in (Undo.NOTHING, Undo.TAKE_BACK) else Aid.UNDO
            case _ if command in OPENING and self._coach.available:
                return Aid.HINT
        return Aid.REVIEW if command is Command.REVIEW else None

    def _toggle_missions(self, showing: Showing) -> None:
        """Lays out the next player's public missions, or else shows or hides the person's secret ones."""
        if showing.open_seat is not None:
            order = showing.view.order
            self._presenter.followed = order[(order.index(showing.open_seat) + 1) % len(order)]
            self._playback.redraw()
        elif self._controller.viewer is None:
            self.handle(intents.ShowMissions(showing.hand_seat))
        else:
            if showing.hint is not None:
                self._presenter.forget()
            self._coach.close()
            self._playback.skip()
            self._controller.conceal()

    def _reveal(self) -> None:
        """Shows the secrets of the person whom the hand-over names, and of nobody else."""
        card = self._widgets.overlay.content
        if isinstance(card, HandOver):
            self._playback.opened = None
            self._playback.skip()
            self._controller.reveal(card.seat)
            if card.then is not None:
                self.obey(card.then)

    def _review(self) -> None:
        """Asks for a review. While the game goes on, that shows one seat's secrets and counts as help."""
        controller, game = self._controller, self._presenter.game
        if not controller.game_mode.free_play:
            return
        if game.to_move is None:
            self.review_requested.emit(range(len(game.players)))
        elif controller.viewer is None and controller.persons_turn and game.to_move in controller.people:
            self._playback.open_overlay(HandOver(needed=False, then=Command.REVIEW))
        else:
            controller.game_mode.note(Aid.REVIEW)
            self.review_requested.emit([] if controller.viewer is None else [controller.viewer])

    def _plan(self, command: Command) -> None:
        plans, board = self._plans, self._plans.board
        if command is Command.RESTART_PLAN and board is not None:
            board.go_back(0)
        elif command is Command.DROP_PLAN or board is not None:
            plans.close_board(keep=command is Command.PLAN)
        elif plans.may_show:
            plans.open_board()
        elif plans.seat is not None:
            waiting = None if self._controller.persons_turn else plans.seat
            self._playback.open_overlay(HandOver(needed=False, then=command, seat=waiting))

    def _back(self, showing: Showing) -> None:
        """Closes or takes back the innermost thing that is open."""
        presenter, topic = self._presenter, self._coach.topic if not showing.imagined else None
        own_choice = topic in (Topic.NUDGE, Topic.VERDICT) and Command.BACK in showing.enabled
        if self._playback.opened is not None:
            self._playback.open_overlay(None)
        elif topic is Topic.TUTOR or (topic is Topic.GOAL and presenter.asked is None):
            presenter.forget()
            self._select(Selection())
        elif presenter.asked is not None:
            presenter.asked = None
            self._object(None)
        elif showing.unconfirmed is not None or showing.targets:
            presenter.unconfirmed, presenter.targets = None, showing.targets if showing.unconfirmed else ()
            self._object(None)
        elif self._widgets.sidebar.browser.opened:
            self._widgets.adjust(Command.BROWSE)
        elif topic is not None and not own_choice:
            self.obey(Command.DISMISS)
        elif showing.mode is Mode.HISTORY:
            self.obey(Command.PRESENT)
        elif showing.trial is not None and not showing.count and Command.BACK not in showing.enabled:
            self.obey(Command.DROP_PLAN)
        elif self._playback.is_idle:
            self._select(choosing.step_back(showing.selection))
        else:
            self._playback.skip()

    def handle_key(self, event: QKeyEvent) -> None:
        key, showing = Qt.Key(event.key()), self._widgets.showing
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self.handle(Command.BACK)
        elif showing and showing.coaching and 0 <= key - Qt.Key.Key_A < len(showing.coaching.cards):
            self.handle(intents.ShowCard(key - Qt.Key.Key_A))
        elif key == Qt.Key.Key_M and isinstance(self._widgets.overlay.content, HandOver) and not event.isAutoRepeat():
            self.obey(Command.REVEAL)
        elif key == Qt.Key.Key_W and self._widgets.board.hasFocus() and self._widgets.board.cursor_city is not None:
            self.handle(intents.AskCity(self._widgets.board.cursor_city))
        elif key == Qt.Key.Key_I:
            focus.explain_focus(self._widgets)
        elif key in CONFIRM_KEYS and (not self._playback.is_idle or self._widgets.overlay.busy):
            self._playback.skip()
        elif key in CONFIRM_KEYS or Qt.Key.Key_Left <= key <= Qt.Key.Key_Down:
            set_by_keyboard(self._widgets.screen, True)
            focus.focus_question(self._widgets)
        else:
            event.ignore()
