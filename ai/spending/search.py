"""The best payments, lanes and bonus steps for one seat's deliveries."""

from __future__ import annotations

from ai.solver.work import SolverRun, WorkAllowance
from ai.spending.answer import Spending, SpentTurn
from ai.spending.model import SpendingModel
from ai.spending.played import seat_turns, turn_terms
from ai.spending.replay import respent
from engine import Game

WORK = 2.0
"""In the solver's deterministic time."""
_LIKENESS_SHARE = 0.05
"""Of that again, for making the best way as like the played one as it can be."""


def best_spending(game: Game, seat: int, work: float = WORK) -> Spending:
    """Raises `ValueError` for a game that is not over, or a seat that it lacks."""
    if game.to_move is not None:
        raise ValueError("the game is not over, so its card spending can't be judged")
    if not 0 <= seat < len(game.players):
        raise ValueError(f"there is no seat {seat}; the seats are 0 to {len(game.players) - 1}")
    played = seat_turns(game, seat)
    points = sum(turn.points for turn in played)
    model = SpendingModel(game.view(seat, played[0].index), turn_terms(game, seat, played))
    model.formula.model.add(model.points > points)
    allowance = WorkAllowance(work)

    run = _most_points(model, allowance)
    proved = run.complete
    model.keep_order_of_choices()
    if run.solution and respent(game, played, model.cards, run.solution) is None:
        most = run.solution.value(model.points)
        run = _most_points(model, allowance)
        # Nothing is claimed where a game with a turn's `city` and `keep` the other way round would gain more.
        proved = proved and run.solution is not None and run.solution.value(model.points) == most
    if run.solution is None:
        return _answer(game, game, seat, played, proved)

    model.formula.model.add(model.points >= run.solution.value(model.points))
    model.formula.model.maximize(model.likeness(played))
    model.formula.start_from(run.solution)
    alike = allowance.solve(model.formula, work * _LIKENESS_SHARE).solution
    solution = alike or run.solution
    better = respent(game, played, model.cards, solution)
    if better is None or _gain(game, better, seat) != solution.value(model.points) - points:
        raise RuntimeError("the engine does not bear out the solver's card spending")
    return _answer(game, better, seat, played, proved)


def _most_points(model: SpendingModel, allowance: WorkAllowance) -> SolverRun:
    model.formula.model.maximize(model.points)
    return allowance.solve(model.formula, allowance.left)


def _gain(game: Game, better: Game, seat: int) -> int:
    return better.scores()[seat].total - game.scores()[seat].total


def _answer(game: Game, better: Game, seat: int, played: tuple[SpentTurn, ...], proved: bool) -> Spending:
    actions = tuple(move.action for move in better.moves)
    return Spending(seat, actions, _gain(game, better, seat), proved, played, seat_turns(better, seat))
