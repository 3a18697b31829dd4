"""Whole numbers that any change to the features, the weights or the search shows in. Run it to print them."""

import json

from ai import make_bot
from ai.search.effort import Effort
from ai.search.halving import search
from ai.search.openings import Openings
from ai.value.network import known_to, network_for
from engine import load_edition
from engine.generate import generate_edition
from engine.table_rules import TableRule
from tests.support.play import begins_turn, odd_board, states


def signature():
    tables = [
        (load_edition("europe").board, 2),
        (load_edition("dyorle").board.under(frozenset(TableRule)), 5),
        (generate_edition(1, 40).board, 3),
        (odd_board(7), 4),
    ]
    totals, searches = [], []
    for board, seats in tables:
        network = network_for(board)
        game = list(states(board, seats, 1, make_bot("greedy")))
        views = [state.view(state.mover) for state in game]
        totals.append(sum(round(256 * network.total(view, known_to(view), seat)) for view in views for seat in (0, 1)))
        view = next(view for view in views if begins_turn(view, 6))
        effort = Effort(8000, moves=6, guesses=2)
        best = search(Openings(network, view, effort), effort)[0]
        searches.append([str(best.actions[0]), best.root.visits, best.root.utility])
    return {"totals": totals, "searches": searches}


if __name__ == "__main__":
    print(json.dumps(signature()))
