"""Playing a solution through the engine, which has the last word on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ortools.sat.python.cp_model import CpSolver

from ai.solver.cards import CardModel
from ai.spending.answer import SpentTurn
from ai.spending.played import choices_of
from engine import Action, Game
from engine.actions import Deliver, Step
from engine.legality import STEPS
from engine.lookahead.advances import Walk
from engine.lookahead.turns import towards
from engine.position import LANE, STEP


def respent(game: Game, played: Sequence[SpentTurn], cards: CardModel, solution: CpSolver) -> Game | None:
    """The game with a solution's payments, lanes and steps. None if a `city` and a `keep` would change places."""
    twin = Game(game.record().model_copy(update={"actions": []}))
    done = 0
    for number, turn in enumerate(played):
        for move in game.moves[done : turn.index]:
            twin.play(move.action)
        first = turn.actions[0]
        twin.play(replace(first, cards=cards.payment(solution, number)) if isinstance(first, Deliver) else first)
        steps = [action for action in turn.actions if isinstance(action, Step)]
        if not _finish_turn(twin, cards.walks(solution, number), choices_of(turn.actions), steps):
            return None
        done = turn.index + len(turn.actions)
    for move in game.moves[done:]:
        twin.play(move.action)
    return twin


def _finish_turn(game: Game, walks: Sequence[Walk], choices: Sequence[Action], steps: Sequence[Step]) -> bool:
    """Try the orders of the bonus steps, that of `steps` first, for one that asks for these choices."""
    view = game.view(game.to_move)
    if not view.mid_turn:
        return not choices
    options: list[Action | None]
    if view.phase is STEP:
        markers = view.markers[view.mover]
        options = [step for step in dict.fromkeys([*steps, *STEPS]) if markers[step.kind] < walks[step.kind].position]
        steps = steps[1:]
    elif view.phase is LANE:
        options = [towards(view, walks)]
    else:
        options, choices = list(choices[:1]), choices[1:]
    for action in options:
        if action and not view.refusal(action):
            game.play(action)
            if _finish_turn(game, walks, choices, steps):
                return True
            game.undo()
    return False
