"""Works out what the screen shows, from the controller and from what the player has selected."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from desktop.game import choosing
from desktop.game.animator import AnimationFrame
from desktop.game.coach import Coach, Topic
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Selection, Showing, TrialLook, Unconfirmed
from desktop.game.exercise import ScreenExercise
from desktop.game.table_news import holdup, presence_elsewhere
from desktop.session import undo
from desktop.session.controller import Controller
from desktop.session.undo import Undo
from desktop.wording.moves import Entry, MoveLog, action_name
from desktop.wording.names import Names
from desktop.wording.plans import spoilt_text
from desktop.wording.refusals import lost_turn
from desktop.wording.upkeep import placing_sentence
from engine import Game, View
from engine.actions import Deliver, Draw
from engine.events import Delivery
from engine.lookahead.targets import Target, still_ahead
from engine.lookahead.upkeep import explain_order
from engine.position import Phase

translate = QCoreApplication.translate

_ALWAYS = {
    Command.RULES,
    Command.TABLE_RULES,
    Command.MOVES,
    Command.ZOOM_IN,
    Command.ZOOM_OUT,
    Command.FIT,
    Command.PEEK,
    Command.BROWSE,
}


class Presenter:
    """Lives as long as one game is open."""

    def __init__(self, controller: Controller, coach: Coach, game: Game, exercise: ScreenExercise | None) -> None:
        self._coach = coach
        self._controller = controller
        self.game = game
        self.exercise = exercise
        self.names = Names(game.edition, game.players)
        self.selection = Selection()
        self.objection = ""
        self.followed: int | None = None
        self.targets: tuple[Target, ...] = ()
        self.unconfirmed: Unconfirmed | None = None
        self.asked: int | None = None
        self._inward = self._both_seen = False
        self._log, self._trial_log = MoveLog(self.names), MoveLog(self.names)

    def retranslate(self) -> None:
        self.names = Names(self.game.edition, self.game.players)
        self.objection, self._log, self._trial_log = "", MoveLog(self.names), MoveLog(self.names)

    def forget(self, *, turn_over: bool = True) -> None:
        """The position has changed."""
        self.selection, self.objection, self.followed, self.unconfirmed = Selection(), "", None, None
        if turn_over:
            self.targets = ()

    def ask(self, showing: Showing, city: int, inward: bool | None = None) -> None:
        """A city with the person's post and goods first tells where those could go; any other, who supplies it."""
        view = showing.view
        if inward is not None:
            self.asked, self._inward, self._both_seen = city, inward, True
        elif city != self.asked:
            sends = view.cubes[city] > 0 and city in view.posts[showing.hand_seat]
            self.asked, self._inward, self._both_seen = city, not sends, False
        elif self._both_seen:
            self.asked = None
        else:
            self._inward, self._both_seen = not self._inward, True

    def showing(self, frame: AnimationFrame | None) -> Showing:
        controller, trial = self._controller, self._controller.trial
        looking, moves = controller.looking_at, self.game.moves if trial is None else trial.moves
        view = controller.view if frame is None else frame.view
        count = frame.count if frame else len(moves) if looking is None else looking
        inquiry = self._coach.planner.inquiry
        options = controller.options() if frame is None and inquiry is None else ()
        mode = Mode.ANIMATING if frame else Mode.HISTORY if looking is not None else Mode.WAITING
        if mode is Mode.WAITING and (view.over or options or inquiry):
            mode = Mode.OVER if view.over else Mode.ASKING
        person = self._person(view, count)
        quiet = mode in (Mode.HISTORY, Mode.OVER) or (frame is not None and view.mover not in controller.people)
        plan = controller.plan(check=frame is None)
        notice = self.objection
        if not notice and not quiet and trial is None and inquiry is None:
            begins = view.phase is Phase.TURN and mode is Mode.ASKING and self.selection.origin is None
            reminder = spoilt_text(plan, self.names, view.rules) or self._upkeep(view) if begins else ""
            notice = self._notice(count) or reminder
        trails = frame.trails if frame else self._trails(view, count, 1 if mode is Mode.HISTORY else view.seats - 1)
        showing = Showing(
            view=view,
            names=self.names,
            mode=mode,
            entries=self._move_entries(count if frame else len(moves)),
            count=count,
            followed=person if self.followed is None else self.followed,
            options=options,
            pondering=self._coach.busy and self._coach.topic is Topic.TUTOR,
            coaching=self.exercise.coaching() if self.exercise else self._coach.coaching(),
            inquiry=inquiry,
            notice=notice,
            objection=bool(self.objection),
            trails=trails if trial is None else (),
            lifted=frame.lifted if frame else None,
            shared=controller.shared,
            people=controller.people,
            presence=presence_elsewhere(controller.table, self.game),
            holdup=holdup(controller.table, self.game, self.names) if mode is Mode.WAITING else None,
            hints_allowed=controller.hints_allowed,
            rated=controller.at_stake,
            open_seat=self._open_seat(view),
            person=person,
            aiming=self.exercise is None or not self.exercise.guided,
            targets=still_ahead(view, self.targets) if options else (),
            unconfirmed=self.unconfirmed if options else None,
            asked=self.asked,
            inward=self._inward,
            holding=looking is None and controller.holding,
            trial=None if trial is None else TrialLook(trial.face_down, trial.finished),
            plan=plan,
        )
        settled = Selection() if controller.exercise else choosing.only_choice(showing)
        chosen = self.selection.origin is not None and self._still_open(showing)
        selection = self.selection if chosen else settled
        if inquiry is not None:
            showing = replace(showing, hint=inquiry.first_action)
        elif showing.advised is not None and showing.advised in options:
            showing = replace(showing, hint=showing.advised)
            selection = choosing.select(showing, showing.hint) if isinstance(showing.hint, Deliver) else settled
        return replace(showing, selection=selection, enabled=self._enabled(showing, selection != settled))

    def _open_seat(self, view: View) -> int | None:
        """The player who was clicked; or else the one person; or else the mover."""
        if not view.missions_public:
            return None
        people = self._controller.people
        return self.followed if self.followed is not None else people[0] if len(people) == 1 else view.mover

    def _still_open(self, showing: Showing) -> bool:
        origin, delivery = self.selection.origin, self.selection.delivery
        if delivery is not None:
            return delivery in showing.options
        return any(showing.view.board.city_index[action.origin] == origin for action in showing.deliveries)

    def _move_entries(self, count: int) -> list[Entry]:
        trial = self._controller.trial
        if trial is not None:
            return self._trial_log.entries(trial.moves, trial.view, translate("Presenter", "Trial board"))
        return self._log.entries(self.game.moves[:count], self._controller.view_at)

    def _person(self, view: View, count: int) -> int:
        """Whose hand is shown: the mover's, if that is a person; else that of the person who moved last."""
        people = self._controller.people
        if view.mover in people or not people:
            return view.mover
        return next((move.seat for move in reversed(self.game.moves[:count]) if move.seat in people), people[0])

    def _upkeep(self, view: View) -> str:
        """At a person's first turn of a round: who went first, and why the person has this place."""
        if view.round < 2 or view.turn >= view.seats:
            return ""
        spans = self.game.turn_spans()
        start = self._controller.view_at(spans[-view.turn].start) if view.turn else view
        placings = explain_order(start, view.order)
        told = (placing_sentence(place, placings[place], self.names) for place in sorted({0, view.turn}))
        return translate("Presenter", "In round {round}, {places}").format(round=view.round, places=" ".join(told))

    def _trails(self, view: View, count: int, most: int) -> list[Delivery]:
        """The last deliveries, back to the mover's own."""
        trails: list[Delivery] = []
        for move in reversed(self.game.moves[:count]):
            if move.events and isinstance(event := move.events[0], Delivery):
                if trails and move.seat == view.mover:
                    break
                trails.append(event)
                if len(trails) == most or move.seat == view.mover:
                    break
        return trails

    def _notice(self, count: int) -> str:
        """Word of the AI's failure, or of a whole turn that was played for a person who had no choice."""
        controller, game = self._controller, self.game
        last = undo.last_choice(game, controller.people)
        for index in reversed(range(0 if last is None else last + 1, count)):
            move = game.moves[index]
            if move.seat in controller.people and isinstance(move.action, (Deliver, Draw)) and not controller.exercise:
                before = game.view(None, index)
                text = translate("Presenter", "{player} had one option, and it was played: {option}.")
                option = action_name(before, move.action, self.names)
                cause = f" {lost_turn(before)}" if isinstance(move.action, Draw) else ""
                return text.format(player=self.names.players[move.seat], option=option) + cause
        if controller.failure is not None:
            return translate("Presenter", "The computer's planner has stopped working, so a quicker player stands in.")
        return ""

    def _enabled(self, showing: Showing, selected: bool) -> frozenset[Command]:
        controller, coach = self._controller, self._coach
        free, asking = controller.exercise is None and showing.trial is None, showing.mode is Mode.ASKING
        allowed = {
            Command.UNDO: controller.undo_state is not Undo.NOTHING,
            Command.REDO: controller.can_redo,
            Command.HINT: asking and coach.available and (showing.hint is not None or not coach.busy),
            Command.IDEA: asking and coach.available and not showing.pondering,
            Command.GOAL: asking and coach.available and not showing.pondering,
            Command.MISSIONS: showing.open_seat is not None or (controller.shared and showing.trial is None),
            Command.EARLIER: free and showing.count > 0,
            Command.LATER: showing.mode is Mode.HISTORY,
            Command.BACK: selected or showing.unconfirmed is not None,
            Command.PLAN: controller.planner is not None and not showing.pondering,
            Command.RESTART_PLAN: showing.trial is not None and showing.count > 0,
            Command.DROP_PLAN: showing.trial is not None,
        }
        return frozenset(_ALWAYS | {command for command, enabled in allowed.items() if enabled})
