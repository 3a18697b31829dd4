"""Each of the five answers that CP-SAT can give."""

import pytest
from ortools.sat.python import cp_model

from ai import make_bot
from ai.solver.turns.model import TurnSolver
from engine import Game, read_record
from engine.lookahead.turns import perspective_of
from tests.support.examples import encoded, example


@pytest.fixture
def view():
    game = Game(read_record(encoded(example("europe-2-players", 4))))
    return game.view(game.to_move)


def meddle(monkeypatch, change):
    """Change the solver or the model before each real solve, and collect the statuses."""
    real, statuses = cp_model.CpSolver.solve, []

    def solve(solver, model):
        change(solver.parameters, model)
        statuses.append(real(solver, model))
        return statuses[-1]

    monkeypatch.setattr(cp_model.CpSolver, "solve", solve)
    return statuses


def setting(name, value):
    return lambda parameters, model: setattr(parameters, name, value)


@pytest.mark.parametrize(
    ("change", "status", "proved", "unplanned"),
    [
        (lambda parameters, model: None, cp_model.OPTIMAL, 1, 0),
        (setting("stop_after_first_solution", True), cp_model.FEASIBLE, 0, 0),
        (setting("max_deterministic_time", 0), cp_model.UNKNOWN, 0, 1),
        (lambda parameters, model: model.add_bool_or([]), cp_model.INFEASIBLE, 0, 1),
    ],
    ids=["optimal", "feasible", "unknown", "infeasible"],
)
def test_a_legal_move_comes_of_it_and_only_a_proof_is_called_one(view, monkeypatch, change, status, proved, unplanned):
    statuses = meddle(monkeypatch, change)
    bot = make_bot("merchant")
    assert bot.decide(view) in view.legal_actions()
    assert (statuses[0], bot.tally["proved"], bot.tally["unplanned"]) == (status, proved, unplanned)


@pytest.mark.parametrize(
    ("change", "cause"),
    [(lambda parameters, model: model.new_int_var(1, 0, ""), "domain"), (setting("num_workers", -1), "num_workers")],
    ids=["model", "parameter"],
)
def test_an_invalid_model_is_an_error_that_says_why(view, monkeypatch, change, cause):
    """The window then lets the stand-in play."""
    statuses = meddle(monkeypatch, change)
    bot = make_bot("merchant")
    with pytest.raises(RuntimeError, match=cause):
        TurnSolver(perspective_of(view), bot.shortlist, bot.pricer).solve(bot.work)
    assert statuses == [cp_model.MODEL_INVALID]
