"""One goal on one area of the map: the search's questions to the solver, and its solutions as plans."""

from functools import partial
from typing import NamedTuple

from ortools.sat.python.cp_model import CpSolver, IntVar

from ai.goals.answer import HIDDEN_CITY, HIDDEN_MISSION, GoalTurn
from ai.goals.conditions import add_goal, plan_worth
from ai.goals.goal import GoalTarget
from ai.goals.model import PlayModel
from ai.solver.replay import Replay, with_choices
from ai.solver.work import SolverRun, WorkAllowance
from engine import Action, View
from engine.events import Delivery, Event, SpaceEntered
from engine.lookahead.turns import known_state, promising_card
from engine.pieces import BLANK
from engine.position import KEEP
from engine.state import State


class GoalAttempt(NamedTuple):
    turns: tuple[GoalTurn, ...] = ()
    """This is a plan that the engine has confirmed, if one was found."""
    refuted: bool = False
    """If so, it is proved that there is none."""


class GoalProblem:
    def __init__(self, target: GoalTarget, area: int, allowance: WorkAllowance) -> None:
        self._target, self._allowance = target, allowance
        self._play = PlayModel(target.start, area)
        self._goals: dict[int, IntVar] = {}
        self._solution: CpSolver | None = None
        """The latest plan came from this solution."""

    def within(self, turns: int, work: float) -> GoalAttempt:
        """Looks for a plan of at most so many turns."""
        floor = self._allowance.left - work
        while self._allowance.left > floor:
            solution, complete = self._solve(turns, self._allowance.left - floor)
            if solution is None:
                return GoalAttempt(refuted=complete)
            if plan := self._replayed(solution):
                self._solution = solution
                return GoalAttempt(plan)
            self._rule_out(solution, turns)
        return GoalAttempt()

    def refuted_despite_luck(self, turns: int, work: float) -> bool:
        """Tells whether no order of the deck allows a plan of at most so many turns."""
        solution, complete = self._solve(turns, work, luck=True)
        return complete and solution is None

    def improved(self, plan: tuple[GoalTurn, ...], work: float) -> tuple[GoalTurn, ...]:
        """Returns the best plan found that is no longer than the latest. Ask nothing more afterwards."""
        assert self._solution is not None
        formula = self._play.formula
        formula.start_from(self._solution)
        formula.model.proto.search_strategy.clear()
        formula.model.maximize(plan_worth(self._play, len(plan)))
        solution = self._solve(len(plan), work).solution
        return (solution and self._replayed(solution)) or plan

    def _solve(self, turns: int, work: float, luck: bool = False) -> SolverRun:
        play = self._play
        if turns not in self._goals:
            size = play.formula.size
            while len(play.turns) < turns:
                play.add_turn()
            self._goals[turns] = add_goal(play, self._target, turns)
            self._allowance.count_building(play.formula.size - size)
        fixed = [(flag, number == turns) for number, flag in self._goals.items()]
        fixed += [(play.luck, luck), *((turn.unplayed, True) for turn in play.turns[turns:])]
        with play.formula.supposing(fixed):
            return self._allowance.solve(play.formula, work)

    def _rule_out(self, solution: CpSolver, turns: int) -> None:
        """Forbids the solution's posts, which make a network that is too large to pay its most."""
        posts = [state.present for state in self._play.turns[turns - 1].after.values()]
        changes = (~post if solution.boolean_value(post) else post for post in posts)
        self._play.formula.require(~self._goals[turns], *changes)

    def _replayed(self, solution: CpSolver) -> tuple[GoalTurn, ...]:
        """Returns the turns up to the first that reaches the goal, or none if no turn does."""
        view, replay = self._target.start, Replay(self._play.cards, solution)
        state, turns = known_state(view), []
        for number, turn in enumerate(self._play.turns):
            if solution.boolean_value(turn.unplayed):
                break
            log: list[Event] = []
            written: list[Action] = []
            actions = replay.turn(state, number, turn.opening(solution), (), partial(_choose, view, written), log)
            if not (reached := self._target.is_reached(state)):
                actions += replay.after_turn(state, number)
            delivery = next((event for event in log if isinstance(event, Delivery)), None)
            entered = tuple(event for event in log if isinstance(event, SpaceEntered))
            turns.append(GoalTurn(tuple(with_choices(actions, written)), delivery, entered, state.hands[view.mover]))
            if reached:
                return tuple(turns)
        return ()


def _choose(view: View, written: list[Action], state: State) -> Action:
    """Returns a choice of a card, and adds to `written` how the plan names it.

    No goal depends on it. A city card that shows is better than a hidden one, and a new mission than an old one.
    """
    if state.phase is KEEP:
        mission = min(state.offers[state.mover], key=lambda mission: mission in view.pile)
        written.append(view.board.keeps[mission] if mission in view.pile else HIDDEN_MISSION)
        return view.board.keeps[mission]
    showing, blank_shows = state.copy(), _blank_shows(state, view)
    showing.display = tuple(city for city in state.display if city != BLANK or blank_shows)
    city = promising_card(showing)
    written.append(view.board.city_takes[city] if showing.display else HIDDEN_CITY)
    return view.board.city_takes[city]


def _blank_shows(state: State, view: View) -> bool:
    """Tells whether a true blank lies in the display. One is turned up for each card taken beyond the deck."""
    taken = state.city_cards[view.mover][len(view.city_cards[view.mover]) :]
    blanks = view.display.count(BLANK)
    for number, city in enumerate(taken):
        blanks += (number >= view.deck_size) - (city == BLANK and blanks > 0)
    return blanks > 0
