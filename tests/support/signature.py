"""What any change to the features, the weights, the search or a level shows in. Run it to print that."""

import json
import sys

from ai import LEVELS, make_bot
from ai.search.effort import Effort
from ai.search.halving import sequential_halving
from ai.search.network import known_to
from ai.search.root_moves import RootSearch
from ai.search.specialists import strongest_network
from engine import load_edition
from engine.generate import generate_edition
from engine.table_rules import TableRule
from tests.support.play import begins_turn, odd_board, states


def plan_of(level):
    state = next(state for state in states(load_edition("europe").board, 2, 3) if begins_turn(state, 9))
    best = make_bot(level).advise(state.view(state.mover)).candidates[0]
    return f"{best.value:.2f}: {', '.join(map(str, best.plan))}"


def of_core():
    tables = [
        (load_edition("europe").board, 2),
        (load_edition("dyorle").board.under(frozenset(TableRule)), 5),
        (generate_edition(1, 40).board, 3),
        (odd_board(7), 4),
        (load_edition("dyorle-2").board, 2),
    ]
    totals, searches = [], []
    for board, seats in tables:
        network = strongest_network(board)
        game = list(states(board, seats, 1))
        views = [state.view(state.mover) for state in game]
        totals.append(sum(round(256 * network.total(view, known_to(view), seat)) for view in views for seat in (0, 1)))
        view = next(view for view in views if begins_turn(view, 6))
        effort = Effort(8000, root_moves=6, determinisations=2)
        best = sequential_halving(RootSearch(network, view, effort))[0]
        searches.append([str(best.actions[0]), best.trees.visits, best.trees.utility])
    return {"totals": totals, "searches": searches}


if __name__ == "__main__":
    if sys.argv[1:] == ["core"]:
        print(json.dumps(of_core()))
    else:
        print(json.dumps({"core": of_core(), "plans": {level: plan_of(level) for level in LEVELS}}, indent=1))
