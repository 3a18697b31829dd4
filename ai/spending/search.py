"""The best payments, lanes and bonus steps for one seat's deliveries."""

from collections.abc import Iterator, Sequence
from itertools import product

from ortools.sat.python.cp_model import CpSolver

from ai.solver.cards import MOST_BONUS_STEPS
from ai.solver.replay import Replay, choices_of, with_choices
from ai.solver.work import WorkAllowance
from ai.spending.answer import Spending, SpentTurn
from ai.spending.model import SpendingModel
from engine import Action, Game, View
from engine.actions import Deliver, Draw, Keep, OfferMissions, Restock, TakeCity, TurnUp
from engine.events import SpaceEntered
from engine.legality import STEPS
from engine.lookahead.turns import known_state

WORK = 2.0
"""A seat gets so much of the solver's deterministic time."""
_LIKENESS_SHARE = 0.05
"""This share comes on top, for making the best way as like the played one as it can be."""


def best_spending(game: Game, seat: int, work: float = WORK) -> Spending:
    """Returns a seat's best spending. Raises `ValueError` for a game that is not over, or a seat that it lacks."""
    if game.to_move is not None:
        raise ValueError("the game is not over, so its card spending can't be judged")
    if not 0 <= seat < len(game.players):
        raise ValueError(f"there is no seat {seat}; the seats are 0 to {len(game.players) - 1}")
    played = _seat_turns(game, seat)
    points = sum(turn.points for turn in played)
    model = SpendingModel(game, seat, played)
    formula, allowance = model.formula, WorkAllowance(work)
    formula.model.add(model.points > points)
    formula.model.maximize(model.points)

    best, proved = allowance.solve(formula, allowance.left)
    model.keep_order_of_choices()
    if best and not _respent(game, played, model, best):
        most, best = best.value(model.points), allowance.solve(formula, allowance.left).solution
        # Nothing is claimed where a game with a turn's `city` and `keep` the other way round would gain more.
        proved = proved and best is not None and best.value(model.points) == most
    better, gain = game, 0
    if best:
        formula.model.add(model.points >= best.value(model.points))
        formula.model.maximize(model.likeness())
        formula.start_from(best)
        best = allowance.solve(formula, work * _LIKENESS_SHARE).solution or best
        better, gain = _respent(game, played, model, best) or game, best.value(model.points) - points
    if better.scores()[seat].total - game.scores()[seat].total != gain:
        raise RuntimeError("the engine does not bear out the solver's card spending")
    return Spending(seat, tuple(move.action for move in better.moves), gain, proved, played, _seat_turns(better, seat))


def _seat_turns(game: Game, seat: int) -> tuple[SpentTurn, ...]:
    turns = []
    for span in game.turn_spans():
        moves = game.moves[span.start : span.stop]
        if moves[0].seat == seat and isinstance(moves[0].action, Deliver | Draw | Restock):
            entered = tuple(event for move in moves for event in move.events if isinstance(event, SpaceEntered))
            markers = game.view(None, span.stop).markers[seat]
            turns.append(SpentTurn(span.start, tuple(move.action for move in moves), entered, markers))
    return tuple(turns)


def _respent(game: Game, played: tuple[SpentTurn, ...], model: SpendingModel, solution: CpSolver) -> Game | None:
    """Returns the game with a solution's payments, lanes and steps, or None if a `city` and a `keep` change places."""
    twin, done = Game(game.record().model_copy(update={"actions": []})), 0
    for number, turn in enumerate(played):
        for move in game.moves[done : turn.index]:
            twin.play(move.action)
        if not (actions := _respent_turn(twin.view(twin.to_move), number, turn, Replay(model.cards, solution))):
            return None
        for action in _with_namings(actions, turn.actions):
            twin.play(action)
        done = turn.index + len(turn.actions)
    for move in game.moves[done:]:
        twin.play(move.action)
    return twin


def _with_namings(actions: Sequence[Action], played: Sequence[Action]) -> Iterator[Action]:
    """Yields a turn's actions with the `turn-up` and the `offer` that an open record has beside each of its choices."""
    places = (place for place, action in enumerate(played) if isinstance(action, TakeCity | Keep))
    for action in actions:
        if isinstance(action, TakeCity | Keep):
            place = next(places)
            yield from (each for each in played[place - 1 : place] if isinstance(each, OfferMissions))
            yield action
            yield from (each for each in played[place + 1 : place + 2] if isinstance(each, TurnUp))
        else:
            yield action


def _respent_turn(view: View, number: int, turn: SpentTurn, replay: Replay) -> list[Action] | None:
    """Tries the orders of the bonus steps, the played one first, for one that asks for the turn's choices in order."""
    choices = choices_of(turn.actions)
    for steps in [[each for each in turn.actions if each in STEPS], *product(STEPS, repeat=MOST_BONUS_STEPS)]:
        actions = replay.turn(known_state(view), number, turn.actions[0], steps)
        if list(map(type, choices_of(actions))) == list(map(type, choices)):
            return with_choices(actions, choices)
    return None
