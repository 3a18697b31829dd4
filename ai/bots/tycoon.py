"""The strongest level: a tree search of the network's best moves, and of the solver's best ways to pay for them."""

from collections.abc import Sequence
from functools import partial

from ai.bot import Advice, Candidate
from ai.bots.solver_bot import SolverBot
from ai.bots.styles.style import PlayStyle
from ai.bots.styles.styled import Appeal
from ai.search.effort import FULL, Effort
from ai.search.halving import finalists, sequential_halving
from ai.search.moves import outcome_of
from ai.search.outline import outline
from ai.search.root_moves import RootMove, RootSearch
from ai.search.specialists import strongest_network
from ai.solver.turns.network_prices import network_prices
from ai.solver.turns.shortlist import Shortlist
from engine import Action, View
from engine.actions import ChooseLane, Deliver, Step, TakeCity
from engine.pieces import ROUNDS
from engine.position import TURN

CANDIDATES = 5
_HORIZON = 2
"""The solver plans so many turns, and in the last round to the end."""
_SEQUENCES = 4


class Tycoon(SolverBot):
    keeps_to = (ChooseLane, Step, TakeCity)

    def __init__(self, effort: Effort = FULL, style: PlayStyle | None = None) -> None:
        super().__init__(work=0.1)
        self.effort, self.style = effort, style

    def best(self, view: View) -> Candidate:
        root_move = self.think(view)[1][0]
        # It thinks again after a city card, as the coach does, even where only a blank can be turned up.
        cards = (number for number, action in enumerate(root_move.actions, 1) if isinstance(action, TakeCity))
        return Candidate(root_move.actions[0], root_move.worth, root_move.actions[: next(cards, None)])

    def advise(self, view: View) -> Advice:
        search, ranked = self.think(view)
        best: dict[Action, Candidate] = {}
        for root_move in finalists(ranked):
            action = root_move.actions[0]
            if action not in best and len(best) < CANDIDATES:
                plan = outline(search.network, search.perspective, root_move.actions, root_move.later)
                best[action] = Candidate(action, root_move.worth, plan)
        return Advice.of(best.values())

    def think(self, view: View) -> tuple[RootSearch, list[RootMove]]:
        """Returns the search, which can go on with any other move, and its root moves with the best first."""
        network = strongest_network(view.board)
        appeal = Appeal(self.style, network, view).of if self.style and Appeal.applies(view) else None
        search = RootSearch(network, view, self.effort, appeal)
        return search, sequential_halving(search, partial(self._planned, search))

    def _planned(self, search: RootSearch, best: Sequence[RootMove]) -> list[RootMove]:
        """Returns the exact card spending for the deliveries that the winning move leads to, unless it was searched."""
        view, state = search.view, search.perspective.state
        if view.phase is not TURN or not self.effort.plans:
            return []
        turns = view.turns_left(view.mover) if view.round == ROUNDS else _HORIZON
        expected = best[0].sequences().most_common(_SEQUENCES) if isinstance(best[0].actions[0], Deliver) else []
        shortlist = Shortlist((1,) * turns, sequences=tuple(sequence[:turns] for sequence, _ in expected))
        prices = partial(network_prices, network=search.network)
        plans = self.plans(search.perspective, shortlist, prices, self.effort.plans)
        searched = {outcome_of(state, each.actions) for each in best}
        scripts = [plan.script for plan in plans if outcome_of(state, plan.script[0]) not in searched]
        return [search.root_move(script[0], script[1:]) for script in scripts]
