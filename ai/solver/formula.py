"""A CP-SAT model with logical connectives that fold their constants."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr
from ortools.sat.python.cp_model_helper import Literal

Condition = Literal
_TRUE, _FALSE = 0, -1
"""These are the indices of the first variable, and of its negation."""


class Formula:
    """A connective whose result is known returns `true` or `false` itself, so `is` tells. `~` does not."""

    def __init__(self) -> None:
        self.model = CpModel()
        true = self.flag()
        self.true: Condition = true
        self.false: Condition = ~self.true
        self.model.add(true == 1)

    @property
    def size(self) -> int:
        return len(self.model.proto.constraints)

    def known(self, holds: object) -> Condition:
        return self.true if holds else self.false

    def flag(self) -> IntVar:
        return self.model.new_bool_var("")

    def number(self, low: int, high: int) -> IntVar:
        return self.model.new_int_var(low, high, "")

    def require(self, *options: Condition) -> None:
        """Demands that at least one of these holds."""
        indices = [option.index for option in options]
        if _TRUE not in indices:
            self.model.proto.constraints.add().bool_or.literals.extend([each for each in indices if each != _FALSE])

    def equate(self, one: Condition, other: Condition) -> None:
        self.require(one, ~other)
        self.require(~one, other)

    def option(self, *needs: Condition) -> Condition:
        """Returns a flag that may be set only if all of these hold."""
        if any(need.index == _FALSE for need in needs):
            return self.false
        chosen = self.flag()
        for need in needs:
            self.require(~chosen, need)
        return chosen

    def one_of(self, exclusive: Iterable[Condition]) -> Condition:
        """Returns the condition that one of these holds, and demands that no two do."""
        options = [option for option in exclusive if option.index != _FALSE]
        if any(option.index == _TRUE for option in options):
            self.model.add_exactly_one(options)
            return self.true
        if len(options) < 2:
            return options[0] if options else self.false
        holds = self.flag()
        self.model.add_exactly_one([~holds, *options])
        return holds

    def any_of(self, conditions: Iterable[Condition]) -> Condition:
        none = self.all_of(~condition for condition in conditions)
        return {_TRUE: self.false, _FALSE: self.true}.get(none.index, ~none)

    def all_of(self, conditions: Iterable[Condition]) -> Condition:
        parts = [condition for condition in conditions if condition.index != _TRUE]
        if any(part.index == _FALSE for part in parts):
            return self.false
        if len(parts) < 2:
            return parts[0] if parts else self.true
        holds = self.option(*parts)
        self.require(holds, *(~part for part in parts))
        return holds

    def at_least(self, number: LinearExpr, least: int, holds: Condition | None = None) -> Condition:
        """Returns a condition, a new one by default, that holds exactly if the number is at least so large."""
        holds = self.flag() if holds is None else holds
        self.model.add(number >= least).only_enforce_if(holds)
        self.model.add(number < least).only_enforce_if(~holds)
        return holds

    @contextmanager
    def supposing(self, values: Iterable[tuple[IntVar, bool]]) -> Iterator[None]:
        """Fixes these flags for a while. The solver simplifies more by that than by assumptions."""
        fixed = [(self.model.proto.variables[flag.index].domain, value) for flag, value in values]
        for domain, value in fixed:
            domain[0] = domain[1] = int(value)
        try:
            yield
        finally:
            for domain, _ in fixed:
                domain[0], domain[1] = 0, 1

    def start_from(self, solution: CpSolver) -> None:
        """Lets the next search begin at an earlier solution. Call it once at most."""
        values = list(solution.response_proto.solution)
        self.model.proto.solution_hint.vars.extend(range(len(values)))
        self.model.proto.solution_hint.values.extend(values)


def literal(condition: Condition) -> Condition | bool:
    """Returns a known condition as a `bool`, for which CP-SAT has a constant of its own, and any other as it is."""
    return condition.index == _TRUE if condition.index in (_TRUE, _FALSE) else condition


def weighted(terms: Iterable[tuple[Condition, int]]) -> LinearExpr:
    counted = [term for term in terms if term[1]]
    return LinearExpr.weighted_sum([condition for condition, _ in counted], [int(weight) for _, weight in counted])


def count(conditions: Iterable[Condition]) -> LinearExpr:
    return LinearExpr.sum(list(conditions))
