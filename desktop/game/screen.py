"""The game screen. It turns the player's intents into calls on the controller and the coach."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop.game import choosing
from desktop.game.animator import Speed
from desktop.game.board.view import BoardView
from desktop.game.coach import Topic
from desktop.game.common.intents import Command, Follow, Intent, Look, OpenScore, Pay, PickCity, PlayCard, ShowCard
from desktop.game.common.panel import CONFIRM_KEYS, Panel, set_by_keyboard
from desktop.game.common.showing import Mode, Selection, Showing, Spot
from desktop.game.overlay import HandOver, ScoreSources, undo_question
from desktop.game.tableau import Tableau
from desktop.session.aids import Aid
from desktop.session.undo import Undo
from desktop.thinking.thinker import Thinker
from desktop.wording.refusals import city_objection, refusal_text
from engine import Action

__all__ = ["GameScreen", "Speed", "Spot"]


class GameScreen(Tableau):
    leave_requested = Signal()
    again_requested = Signal()
    new_game_requested = Signal()
    rules_requested = Signal()
    review_requested = Signal(object)
    """The seats whose turns may be graded: all of them once the game is over."""

    def __init__(self, thinker: Thinker | None, parent: QWidget | None = None) -> None:
        super().__init__(thinker, parent)
        self.commanded.connect(self._command)
        self.overlay.pressed.connect(self._dismiss)
        self.sidebar.moves.intended.connect(self._handle)
        sources: list[BoardView | Panel] = [self.board, *self.panels]
        for source in sources:
            source.intended.connect(self._handle)
            source.pressed.connect(self.skip)

    def ask_review(self) -> None:
        """While the game goes on, a review shows one seat's secrets and counts as help."""
        controller = self.controller
        if controller.game is None or controller.exercise is not None:
            return
        if controller.game.to_move is None:
            self.review_requested.emit(range(len(controller.game.players)))
        elif controller.viewer is None and controller.persons_turn:
            self._open(HandOver(needed=False, then=Command.REVIEW))
        else:
            controller.note(Aid.REVIEW)
            self.review_requested.emit([] if controller.viewer is None else [controller.viewer])

    def _dismiss(self) -> None:
        if isinstance(self._page, ScoreSources):
            self._open(None)

    def _handle(self, intent: Intent) -> None:
        presenter, showing = self._presenter, self.showing
        if presenter is None or showing is None:
            return
        if self.controller.exercise is not None and self.controller.exercise.handles(intent):
            return
        match intent:
            case Command():
                self._command(intent)
            case PickCity(city=city):
                self._pick(showing, city)
            case Pay(delivery=delivery):
                self._select(choosing.select(showing, delivery))
            case Follow(seat=seat):
                presenter.followed = None if presenter.followed == seat else seat
                self.redraw()
            case OpenScore(seat=seat):
                self._open(ScoreSources(seat))
            case Look(count=count):
                if self.controller.exercise is None:
                    self.controller.look_at(count)
            case ShowCard(place=place):
                self.coach.shown = place
                self.redraw()
            case PlayCard(place=place):
                self.coach.play(place)
            case _ if isinstance(intent, Action):
                self._play(showing, intent)

    def _pick(self, showing: Showing, city: int) -> None:
        outcome = choosing.pick_city(showing, city)
        if isinstance(outcome, Selection):
            self._select(outcome)
        elif outcome is not None:
            self._play(showing, outcome)
        elif self.controller.may_act:
            self._object(city_objection(showing.view, showing.selection.origin, city, showing.names))

    def _play(self, showing: Showing, action: Action) -> None:
        if action in self.controller.options() and self.coach.intercepts(action):
            self.redraw()
        elif not self.controller.play(action):
            refusal = showing.view.refusal(action)
            self._object("" if refusal is None else refusal_text(refusal, showing.names))

    def _object(self, reason: str | None) -> None:
        """Say why a click was refused: the rules' reason, or else the lesson's. None withdraws it."""
        if self._presenter is not None:
            exercise = self.controller.exercise
            self._presenter.objection = "" if reason is None else reason or (exercise.objection() if exercise else "")
            self.redraw()

    def _select(self, selection: Selection) -> None:
        if self._presenter is not None:
            self._presenter.selection, self._presenter.objection = selection, ""
            self._presenter.followed = self.coach.shown = None
            if self.coach.topic is Topic.LISTENING and selection.delivery is not None:
                self.coach.judge(selection.delivery)
            elif self.coach.topic in (Topic.IDEA, Topic.TUTOR):
                self.coach.clear()
            self.redraw()

    def _command(self, command: Command) -> None:
        controller, showing = self.controller, self.showing
        if self._presenter is None or showing is None:
            return
        match command:
            case Command.UNDO if controller.undo_state is Undo.ASK:
                self._open(undo_question)
            case Command.UNDO | Command.UNDO_ANYWAY:
                controller.undo()
            case Command.REDO:
                controller.redo()
            case Command.HINT | Command.IDEA if controller.viewer is None:
                self._open(HandOver(needed=False, then=command))
            case Command.MISSIONS:
                if showing.hint is not None:
                    self._presenter.forget()
                self.coach.clear()
                (controller.reveal if controller.viewer is None else controller.conceal)()
            case Command.REVEAL:
                then, self._page = self._page.then if isinstance(self._page, HandOver) else None, None
                controller.reveal()
                if then is not None:
                    self._command(then)
            case Command.REVIEW:
                self.ask_review()
            case Command.BACK:
                self._back(showing)
            case Command.EARLIER | Command.LATER:
                controller.look_at(showing.count + (1 if command is Command.LATER else -1))
            case Command.PRESENT:
                self.setFocus()
                controller.look_at(None)
            case Command.RESULTS:
                self._open(self._results())
            case _ if self.coach.obeys(command, showing):
                self._object(None)
            case _:
                self._outside_the_game(command)

    def _outside_the_game(self, command: Command) -> None:
        match command:
            case Command.PEEK:
                self._peek(not self.board.peeking)
                self.redraw()
            case Command.RULES:
                self.rules_requested.emit()
            case Command.AGAIN:
                self.again_requested.emit()
            case Command.NEW_GAME:
                self.new_game_requested.emit()
            case Command.LEAVE:
                self.leave_requested.emit()
            case _:
                self._adjust(command)

    def _back(self, showing: Showing) -> None:
        own_choice = showing.hint is None and Command.BACK in showing.enabled and self.coach.topic is not Topic.TUTOR
        if self._page is not None:
            self._open(None)
        elif self.coach.topic is not None and not own_choice:
            self._command(Command.DISMISS)
        elif showing.mode is Mode.HISTORY:
            self._command(Command.PRESENT)
        elif self.is_idle:
            self._select(choosing.step_back(showing.selection))
        else:
            self.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self._handle(Command.BACK)
        elif self.showing and self.showing.coaching and 0 <= key - Qt.Key.Key_A < len(self.showing.coaching.cards):
            self._handle(ShowCard(key - Qt.Key.Key_A))
        elif key == Qt.Key.Key_M and isinstance(self.overlay.content, HandOver):
            self._command(Command.REVEAL)
        elif key == Qt.Key.Key_I:
            self._explain_focus()
        elif key in CONFIRM_KEYS and (not self.is_idle or self.overlay.busy):
            self.skip()
        elif key in CONFIRM_KEYS or Qt.Key.Key_Left <= key <= Qt.Key.Key_Down:
            set_by_keyboard(self, True)
            self._focus_question()
        else:
            event.ignore()
