"""The best last turn, beside trying every way to play it."""

from itertools import islice

from engine.generate import generate_edition
from engine.lookahead.estimates import likely_states
from engine.lookahead.last_turn import best_last_turns
from engine.lookahead.turns import perspective_of
from engine.position import KEEP, TURN
from tests.support.play import odd_board, states, turn_ends

MOST_WAYS = 1500


def standing(state, seat):
    return state.score(seat).total - state.score(1 - seat).total, sum(state.hands[seat])


def test_no_way_to_play_a_last_turn_or_its_rest_leads_by_more_or_keeps_more_cards():
    compared = set()
    for seed in range(90):
        game = list(states(odd_board(seed) if seed % 3 else generate_edition(seed, 12).board, 2, seed))
        start = max(number for number, state in enumerate(game) if state.phase is TURN)
        for state in game[start : start + 3]:
            seat, ends = state.mover, list(islice(turn_ends(state), MOST_WAYS))
            cards = max(len(end.city_cards[seat]) for end in ends) - len(state.city_cards[seat])
            draws = state.phase is KEEP or any(end.mission_counts != state.mission_counts for end in ends)
            if len(ends) == MOST_WAYS or draws or cards > (1 if state.deck else 4):
                continue
            view = state.view(seat)
            for turn in best_last_turns(perspective_of(view), likely_states(view, 2), 1)[:1]:
                end = state.copy()
                for action in turn:
                    end.play(action)
                assert end.over and standing(end, seat) == max(standing(each, seat) for each in ends)
                compared.add((seed, state.phase))
    assert len(compared) >= 60 and len({phase for _, phase in compared}) == 4
