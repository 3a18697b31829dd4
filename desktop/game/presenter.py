"""Makes each `Showing`: from the controller and what the player has selected, or from a turn of a review."""

from collections.abc import Sequence

from desktop.game import choosing
from desktop.game.animator import AnimationFrame
from desktop.game.coach import Coach
from desktop.game.common.coaching import Coaching
from desktop.game.common.grading import Grading
from desktop.game.common.history import deliveries_made, recent_losses
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Selection, Showing, Unconfirmed
from desktop.game.exercise import Exercise
from desktop.game.show_me import ShowMe
from desktop.online.messages import Presence
from desktop.session.controller import Controller, TableLook
from desktop.session.trial_board import Plans
from desktop.session.undo import Undo
from desktop.storage.rated import at_stake
from desktop.storage.seating import people_in
from desktop.ui.language import translator
from desktop.wording.moves import Entry, MoveLog, action_name
from desktop.wording.names import Names
from desktop.wording.network import absence_advice, connection_heading, presence_news, trouble_advice
from desktop.wording.plans import spoilt_text
from desktop.wording.refusals import lost_turn
from desktop.wording.upkeep import placing_sentence
from engine import Game, View
from engine.actions import Deliver, Draw
from engine.events import Delivery
from engine.formats.record import HUMAN
from engine.game import Move
from engine.lookahead.plan import Plan
from engine.lookahead.targets import Target, still_ahead
from engine.lookahead.upkeep import explain_order
from engine.position import Phase
from engine.undo import last_choice

tr = translator("Presenter")

_LOOKING = frozenset({Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT, Command.PEEK, Command.BROWSE})
"""The commands that only change how a game is looked at, and are always enabled."""


def review_showing(
    view: View,
    names: Names,
    entries: Sequence[Entry],
    count: int,
    *,
    grading: Grading,
    turn: int | None,
    coaching: Coaching | None,
    trails: Sequence[Delivery],
    moves: Sequence[Move],
    enabled: set[Command],
) -> Showing:
    """Returns what a review shows: one of its turns, with the coach's words on it, or else the last position."""
    return Showing(
        view=view,
        names=names,
        mode=Mode.HISTORY,
        entries=entries,
        count=count,
        followed=view.mover,
        selection=choosing.select(view, coaching.first_action if coaching else None),
        coaching=coaching,
        grading=grading,
        turn=turn,
        person=view.seat if turn is None else None,
        trails=trails,
        history=deliveries_made(moves, view),
        enabled=_LOOKING | enabled,
        open_seat=view.mover if view.missions_public and turn is not None else None,
    )


class Presenter:
    """Holds what the player has selected or asked about, which is no part of the game."""

    def __init__(self, controller: Controller, coach: Coach, plans: Plans, show_me: ShowMe) -> None:
        self._controller, self._coach, self._plans, self.show_me = controller, coach, plans, show_me
        self.asked: int | None = None
        self._inward = self._both_seen = False
        self.forget()

    @property
    def game(self) -> Game:
        return self._controller.game_mode.game

    @property
    def exercise(self) -> Exercise | None:
        mode = self._controller.mode
        return mode if isinstance(mode, Exercise) else None

    def rename(self, game: Game) -> None:
        """Words everything anew, for another game, another language or other players."""
        self.names = Names(game.edition, game.players)
        self.objection, self._log, self._trial_log = "", MoveLog(self.names), MoveLog(self.names)

    def forget(self, *, turn_over: bool = True) -> None:
        """Drops what was selected, since the position has changed."""
        self.selection, self.objection = Selection(), ""
        self.followed: int | None = None
        self.unconfirmed: Unconfirmed | None = None
        if turn_over:
            self.targets: tuple[Target, ...] = ()

    def ask(self, showing: Showing, city: int, inward: bool | None = None) -> None:
        """Asks about a city. One with the person's post and goods first tells where those could go."""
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

    def showing(self, frame: AnimationFrame | None, *, covered: bool) -> Showing:
        """Returns what to draw now. `frame` is that of a running animation, and `covered` says that a card is up."""
        controller, coach, exercise, board = self._controller, self._coach, self.exercise, self._plans.board
        looking, moves, table = controller.looking_at, controller.mode.moves(), controller.game_mode.table()
        view = controller.view if frame is None else frame.view
        count = frame.count if frame else len(moves) if looking is None else looking
        step, coaching = self.show_me.step, self._coaching()
        inquiry, imagined = None if self.show_me.is_open else coach.inquiry, controller.mode is not controller.game_mode
        options = controller.options() if frame is None and inquiry is None else ()
        mode = Mode.ANIMATING if frame else Mode.HISTORY if looking is not None else Mode.WAITING
        if mode is Mode.WAITING and (view.over or options or inquiry):
            mode = Mode.OVER if view.over else Mode.ASKING
        person = step.shown.line.seat if step else self._person(view, count)
        plan = Plan() if step else self._plans.plan(check=frame is None)
        notice = self.objection
        if not notice and exercise and mode is Mode.WAITING:
            notice = exercise.reminder()
        quiet = mode in (Mode.HISTORY, Mode.OVER) or (frame is not None and view.mover not in controller.people)
        if not notice and not quiet and not imagined and inquiry is None:
            begins = view.phase is Phase.TURN and mode is Mode.ASKING and self.selection.origin is None
            reminder = spoilt_text(plan, self.names, view.rules) or self._upkeep(view) if begins else ""
            notice = self._notice(count) or reminder
        trails = frame.trails if frame else self._trails(view, count, 1 if mode is Mode.HISTORY else view.seats - 1)
        hint = coaching.first_action if coaching and coaching.first_action in options else None
        settled = Selection() if exercise else choosing.only_choice(view, options)
        selection = self.selection if choosing.is_open(self.selection, view, options) else settled
        if hint is not None:
            selection = choosing.select(view, hint) if isinstance(hint, Deliver) else settled
        hint = inquiry.first_action if inquiry else hint
        unconfirmed = self.unconfirmed if options else None
        watching = person in controller.people and not imagined and mode not in (Mode.HISTORY, Mode.OVER)
        chosen = selection != settled or unconfirmed is not None
        return Showing(
            view=view,
            names=self.names,
            mode=mode,
            entries=() if step else self._move_entries(count if frame and not frame.replayed else len(moves)),
            count=count,
            followed=person if self.followed is None else self.followed,
            options=options,
            selection=selection,
            hint=hint,
            pondering=coach.pondering,
            coaching=coaching,
            inquiry=inquiry,
            goals=None if imagined or selection.origin is not None else coach.goals,
            notice=notice,
            objection=bool(self.objection),
            trails=trails if frame or not imagined else (),
            history=deliveries_made(moves, view, self._earlier_deliveries()),
            losses=recent_losses(moves[:count], controller.mode.view_at, person) if watching else (),
            lifted=frame.lifted if frame else None,
            placed=frame.placed if frame else None,
            enabled=self._enabled(view, mode, count, coaching=coaching, chosen=chosen, covered=covered),
            shared=controller.shared,
            people=controller.people,
            presence=_presence_elsewhere(table, self.game),
            holdup=_holdup(table, self.game, self.names) if mode is Mode.WAITING else None,
            hints_allowed=table is None or controller.game_mode.hints_allowed(),
            rated=at_stake(self.game),
            reported=controller.game_mode.reported,
            open_seat=self._open_seat(view),
            person=person,
            aiming=exercise is None or not exercise.guided,
            targets=still_ahead(view, self.targets) if options else (),
            unconfirmed=unconfirmed,
            asked=self.asked,
            inward=self._inward,
            holding=looking is None and controller.mode.holding(),
            trial=board.trial if board else None,
            plan=plan,
            step=step,
        )

    def _coaching(self) -> Coaching | None:
        if self.show_me.is_open:
            return self.show_me.coaching()
        return self.exercise.coaching() if self.exercise else self._coach.coaching(self.names)

    def _earlier_deliveries(self) -> Sequence[Delivery]:
        """Returns the deliveries that come before the moves of an imagined board."""
        if self.show_me.is_open:
            return self.show_me.earlier_deliveries()
        return deliveries_made(self.game.moves, self.game.view(None)) if self._plans.board else ()

    def _open_seat(self, view: View) -> int | None:
        """Returns whose public missions are laid out: the clicked player's, the one person's, or the mover's."""
        if not view.missions_public:
            return None
        people = self._controller.people
        return self.followed if self.followed is not None else people[0] if len(people) == 1 else view.mover

    def _move_entries(self, count: int) -> Sequence[Entry]:
        mode = self._controller.mode
        if self._plans.board is not None:
            return self._trial_log.entries(mode.moves(), mode.view_at, tr("Trial board"))
        return self._log.entries(mode.moves()[:count], mode.view_at)

    def _person(self, view: View, count: int) -> int:
        """Returns whose hand is shown: the mover's, if that is a person; else that of the person who moved last."""
        people = self._controller.people
        if view.mover in people or not people or self._controller.persons_turn:
            return view.mover
        return next((move.seat for move in reversed(self.game.moves[:count]) if move.seat in people), people[0])

    def _upkeep(self, view: View) -> str:
        """Says, at a person's first turn of a round, why the person has this place."""
        if view.round < 2 or view.turn >= view.seats or self.exercise:
            return ""
        spans = self.game.turn_spans()
        start = self._controller.mode.view_at(spans[-view.turn].start) if view.turn else view
        placings = explain_order(start, view.order)
        told = placing_sentence(view.turn, placings[view.turn], self.names)
        return tr("In round {round}, {place}").format(round=view.round, place=told)

    def _trails(self, view: View, count: int, most: int) -> list[Delivery]:
        """Returns the last deliveries, back to the mover's own."""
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
        """Tells of a whole turn that was played for a person who had no choice, or of the AI's failure."""
        controller, game = self._controller, self.game
        last = last_choice(game, controller.people)
        first = count if controller.game_mode.reported else 0 if last is None else last + 1
        for index in reversed(range(first, count)):
            move = game.moves[index]
            if move.seat in controller.people and isinstance(move.action, (Deliver, Draw)) and not self.exercise:
                before = game.view(None, index)
                text = tr("{player} had one option, and it was played: {option}.")
                option = action_name(before, move.action, self.names)
                cause = f" {lost_turn(before)}" if isinstance(move.action, Draw) else ""
                return text.format(player=self.names.players[move.seat], option=option) + cause
        if controller.computer.failure is not None:
            return tr("The computer's search has stopped working, so a quicker player stands in.")
        return ""

    def _enabled(
        self, view: View, mode: Mode, count: int, *, coaching: Coaching | None, chosen: bool, covered: bool
    ) -> frozenset[Command]:
        controller, coach, shown = self._controller, self._coach, self.show_me.is_open
        trying, stepping = self._plans.board is not None, shown and not self.show_me.trying
        helped = mode is Mode.ASKING and coach.available and not covered and not coach.pondering
        offered = not covered and coaching is not None and any(each[0] is Command.HINT for each in coaching.buttons)
        allowed = {
            Command.RULES: True,
            Command.TABLE_RULES: True,
            Command.MOVES: not stepping,
            Command.UNDO: controller.mode.undo_state() is not Undo.NOTHING,
            Command.REDO: controller.mode.can_redo(),
            Command.COACH: helped,
            Command.HINT: helped or offered,
            Command.GOAL: helped and view.phase is Phase.TURN,
            Command.SHOW_ME: shown or bool(coaching and coaching.lines),
            Command.DISMISS: shown,
            Command.MISSIONS: not shown and (view.missions_public or (controller.shared and not trying)),
            Command.EARLIER: stepping or (controller.mode.free_play and count > 0),
            Command.LATER: stepping or mode is Mode.HISTORY,
            Command.BACK: chosen,
            Command.PLAN: self._plans.seat is not None and not (coach.pondering or covered or shown),
            Command.RESTART_PLAN: trying and count > 0,
            Command.DROP_PLAN: trying,
        }
        return _LOOKING | {command for command, enabled in allowed.items() if enabled}


def _presence_elsewhere(table: TableLook | None, game: Game) -> dict[int, Presence]:
    if table is None or table.state is None or game.to_move is None:
        return {}
    seats = enumerate(table.state.seats)
    return {seat: one.presence for seat, one in seats if one.control == HUMAN and seat not in table.seats}


def _holdup(table: TableLook | None, game: Game, names: Names) -> tuple[str, str] | None:
    """Returns a heading and advice, while this computer or the mover is not connected."""
    seat = game.to_move
    if table is None or seat is None:
        return None
    if table.state is None:
        return connection_heading(table.trouble), trouble_advice(table.trouble) if table.trouble else ""
    presence = table.state.seats[seat].presence
    if presence is Presence.CONNECTED or seat not in people_in(game):
        return None
    return presence_news(presence, names.players[seat]), absence_advice(presence, is_host=table.is_host)
