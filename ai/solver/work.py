"""Runs the solver on an allowance of its deterministic time, so that an answer never depends on the clock."""

from typing import NamedTuple

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpSolver

from ai.solver.formula import Formula

# These are charged for each constraint. The solver's own count leaves out building a model, and most of loading it.
_WORK_TO_BUILD = 8e-6
_WORK_TO_LOAD = 2e-6


class SolverRun(NamedTuple):
    solution: CpSolver | None
    complete: bool
    """If so, the solution is proved the best, or it is proved that there is none."""


class WorkAllowance:
    def __init__(self, work: float) -> None:
        self.left = work

    def count_building(self, constraints: int) -> None:
        self.left -= _WORK_TO_BUILD * constraints

    def solve(self, formula: Formula, most: float, *, relaxation: bool = False) -> SolverRun:
        """Solves with at most so much work. A linear `relaxation` pays in a small model, and slows a large one tenfold.

        Raises `RuntimeError` for an invalid model or parameter.
        """
        solver = CpSolver()
        parameters = solver.parameters
        parameters.num_workers = 1
        parameters.random_seed = 0
        parameters.max_deterministic_time = max(most, 0.0)
        parameters.catch_sigint_signal = False
        # Each of these costs more than it saves. Presolve and cuts made the turn solver eight times slower.
        parameters.cp_model_presolve = parameters.use_sat_inprocessing = False
        parameters.cp_model_probing_level = parameters.symmetry_level = 0
        parameters.max_num_cuts = parameters.cut_level = 0
        parameters.add_lp_constraints_lazily = False
        parameters.linearization_level = 2 if relaxation else 0
        if formula.model.proto.search_strategy:
            parameters.search_branching = cp_model.PARTIAL_FIXED_SEARCH
        status = solver.solve(formula.model)
        if status == cp_model.MODEL_INVALID:
            raise RuntimeError(f"the solver's model is invalid: {formula.model.validate() or solver.solution_info()}")
        self.left -= solver.deterministic_time + _WORK_TO_LOAD * formula.size
        solved = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return SolverRun(solver if solved else None, status in (cp_model.OPTIMAL, cp_model.INFEASIBLE))
