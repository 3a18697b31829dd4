"""The soonest way to a goal.

The number of turns rises from what counting demands, for as long as the solver refutes it quickly. If that ends without
a plan, more turns are allowed, in which one is easier to find, and then ever fewer.
"""

from ai.goals.answer import GoalPlan, GoalStatus, GoalTurn
from ai.goals.area import promising_area
from ai.goals.counting import fewest_turns
from ai.goals.goal import Goal, GoalTarget
from ai.goals.problem import GoalProblem
from ai.solver.work import WorkAllowance
from engine import View

WORK = 0.85
"""A question gets so much of the solver's deterministic time."""
_ALWAYS_SOLVED = 2
"""So many turns are searched on the whole map, and to the end."""
_UNLIMITED = 100.0
_LARGEST_MODEL = 20_000
"""The whole map is modelled up to so many pairs of cities, summed over all turns after the first."""
_SLACK = 2
"""So many turns are added when a number of them is neither reached nor refuted."""
# Each step of the search may take this share of the work. The last two come on top of it.
_RISING = 0.35
_FINDING = 0.4
_LUCK = 0.25
_IMPROVING = 0.12


def plan_goal(view: View, goal: Goal, work: float = WORK) -> GoalPlan:
    """Plans for the mover, from its own view, when a turn is about to begin. Raises `BadGoalError`."""
    target = GoalTarget.of(view, goal)
    if target.is_reached(view):
        return GoalPlan(GoalStatus.FOUND, (), proved=True, proved_without_luck=True)
    return _GoalSearch(target, work).answer()


class _GoalSearch:
    def __init__(self, target: GoalTarget, work: float) -> None:
        view = target.start
        self._target, self._work = target, work
        self._allowance = WorkAllowance(work)
        self._left = view.turns_left(view.mover)
        self._counted = self._fewest = fewest_turns(target)
        """Fewer turns will not do: by counting, and by all that is proved without luck."""
        cities = len(view.board.cities)
        self._whole_map_turns = max(_ALWAYS_SOLVED, 1 + _LARGEST_MODEL // cities**2)
        self._whole = GoalProblem(target, (1 << cities) - 1, self._allowance)
        self._part: GoalProblem | None = None
        self._plan: tuple[GoalTurn, ...] = ()
        self._planned_in = self._whole

    def answer(self) -> GoalPlan:
        undecided = self._rise()
        if not self._plan:
            self._find(undecided)
        self._shorten(undecided)
        too_few = len(self._plan) - 1 if self._plan else self._left
        without_luck = too_few < self._fewest
        work = _UNLIMITED if too_few <= _ALWAYS_SOLVED else self._work * _LUCK
        proved = too_few < self._counted or (without_luck and self._whole.refuted_despite_luck(too_few, work))
        if not self._plan:
            return GoalPlan(GoalStatus.IMPOSSIBLE if proved else GoalStatus.UNKNOWN, (), proved, without_luck)
        plan = self._planned_in.improved(self._plan, self._work * _IMPROVING)
        return GoalPlan(GoalStatus.FOUND, plan, proved, without_luck)

    def _rise(self) -> int:
        """Returns the first number of turns that is not refuted."""
        turns = self._fewest
        while turns <= self._left and self._try(turns, _RISING):
            turns += 1
        return turns

    def _find(self, undecided: int) -> None:
        turns = undecided
        while not self._plan and turns <= self._left and self._allowance.left > 0:
            last = turns + _SLACK >= self._left
            turns = min(turns + _SLACK, self._left)
            self._try(turns, 1.0 if last else _FINDING)
            if last:
                break

    def _shorten(self, undecided: int) -> None:
        while len(self._plan) > max(undecided, self._fewest) and self._allowance.left > 0:
            turns = len(self._plan)
            self._try(turns - 1, 1.0)
            if len(self._plan) == turns:
                break

    def _try(self, turns: int, share: float) -> bool:
        """Keeps a plan of at most so many turns, if one is found. Tells whether the area searched has none."""
        problem = self._whole
        if turns > self._whole_map_turns:
            self._part = self._part or GoalProblem(self._target, promising_area(self._target), self._allowance)
            problem = self._part
        work = _UNLIMITED if turns <= _ALWAYS_SOLVED else min(self._work * share, self._allowance.left)
        attempt = problem.within(turns, work)
        if attempt.turns:
            self._plan, self._planned_in = attempt.turns, problem
        if attempt.refuted and problem is self._whole:
            self._fewest = max(self._fewest, turns + 1)
        return attempt.refuted
