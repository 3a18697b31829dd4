"""One goal on one area of the map: the questions that the search puts to the solver."""

from typing import NamedTuple

from ortools.sat.python.cp_model import CpSolver, IntVar

from ai.goals.answer import GoalTurn
from ai.goals.conditions import add_goal
from ai.goals.goal import GoalTarget
from ai.goals.model import PlayModel
from ai.goals.replay import replayed_plan
from ai.goals.worth import plan_worth
from ai.solver.work import SolverRun, WorkAllowance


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
            if plan := replayed_plan(self._play, self._target, solution):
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
        return (solution and replayed_plan(self._play, self._target, solution)) or plan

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
