"""The solver's part in Tycoon's search."""

from ai import make_bot
from ai.bots.tycoon import Tycoon
from ai.search.effort import Effort
from ai.search.halving import finalists
from ai.search.moves import outcome_of
from engine import load_edition
from engine.pieces import ROUNDS
from engine.position import TURN
from tests.support.play import states

NARROW = Effort(3_000, root_moves=3, determinisations=2)


def test_the_solver_finds_card_spending_that_a_narrow_search_left_out():
    board, planned = load_edition("europe-2").board, 0
    for deal in range(3):
        for state in states(board, 2, deal, make_bot("instinct")):
            if state.phase is TURN and state.round == ROUNDS and state.turns_left(state.mover) > 1:
                search, ranked = Tycoon(NARROW).think(state.view(state.mover))
                outcomes = [outcome_of(search.perspective.state, each.actions) for each in finalists(ranked)]
                for outcome, move in zip(outcomes, finalists(ranked), strict=True):
                    if move.later:
                        assert outcomes.count(outcome) == 1, "a turn that was searched is not searched again"
                        assert len(move.later) == state.turns_left(state.mover) - 1, "it plans to the end"
                planned += bool(ranked[0].later)
    assert planned
