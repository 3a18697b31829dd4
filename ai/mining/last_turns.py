"""Finds last-turns puzzles, by trying every way to play a seat's last one or two turns in the plain engine."""

from collections.abc import Hashable, Iterator
from dataclasses import astuple
from typing import NamedTuple

from ai.mining.finding import Finding, theme_of
from ai.search.halving import choice_of
from engine import Action, Game
from engine.actions import Deliver, TakeCity
from engine.lookahead.turns import pass_others
from engine.position import KEEP
from engine.scenarios.puzzles import Difficulty
from engine.scoring import Score
from engine.setup import set_up
from engine.state import State

_LEAST_IDEAS, _LEAST_GAIN, _LEAST_MARGIN = 5, 7, 2
_FEW_TURNS = 80
"""Among so few different turns, the best is easy to find."""
_MOST_TURNS = 260
"""A position with more first turns than this would take long to prove over two turns."""


class DrawsMissionError(Exception):
    """Some way to play draws a mission, whose worth nobody can know."""


class FinalLine(NamedTuple):
    """A way to play to the end of the game."""

    actions: tuple[Action, ...]
    score: Score
    lucky: bool
    """Whether it uses a city card that was hidden at the start."""


def true_state(game: Game) -> State:
    board = game.view(None).board
    state = set_up(board, len(game.players), game.record().deal.indexed(board))
    for move in game.moves:
        state.apply(move.action)
    return state


def endings(state: State, hidden: frozenset[str] | None = None) -> Iterator[FinalLine]:
    """Yields an ending for each different result of each turn, as the others pass. Raises `DrawsMissionError`."""
    seat = state.mover
    if hidden is None:
        hidden = frozenset(state.board.cities[city] for city in state.deck)
    shown = hidden & {state.board.cities[city] for city in (*state.display, *state.city_cards[seat]) if city >= 0}
    for actions, after in whole_turns(state):
        first = actions[0]
        lucky = isinstance(first, Deliver) and bool({first.origin, first.destination} & shown)
        lucky |= any(isinstance(action, TakeCity) and action.city in hidden for action in actions)
        pass_others(after, seat)
        if after.over:
            yield FinalLine(actions, after.score(seat), lucky)
        else:
            for rest in endings(after, hidden):
                yield FinalLine(actions + rest.actions, rest.score, lucky or rest.lucky)


def whole_turns(state: State) -> Iterator[tuple[tuple[Action, ...], State]]:
    seat, seen = state.mover, set[Hashable]()
    waiting: list[tuple[tuple[Action, ...], State]] = [((), state)]
    while waiting:
        begun, before = waiting.pop()
        for action in before.legal_actions():
            after, actions = before.copy(), (*begun, action)
            after.apply(action)
            if after.phase is KEEP:
                raise DrawsMissionError
            held = after.markers[seat], after.lanes[seat], frozenset(after.city_cards[seat]), after.display
            key = actions[0], after.phase, after.steps_due, after.bonus_due, len(after.city_cards[seat]), *held
            if key not in seen:
                seen.add(key)
                if after.mid_turn:
                    waiting.append((actions, after))
                else:
                    yield actions, after


def last_turns_puzzle(game: Game) -> Finding | None:
    """Returns a puzzle if one first delivery gains clearly most, and no hidden card has a part in that."""
    state = true_state(game)
    seat, turns = state.mover, state.turns_left(state.mover)
    if len(set(map(choice_of, state.legal_actions()))) < _LEAST_IDEAS:
        return None
    try:
        firsts = list(whole_turns(state))
        if turns > 1 and len(firsts) > _MOST_TURNS:
            return None
        found = sorted(endings(state), key=lambda ending: (-ending.score.total, len(ending.actions)))
    except DrawsMissionError:
        return None
    best, gain = found[0], found[0].score.total - state.score(seat).total
    idea = choice_of(best.actions[0])
    second = next(ending for ending in found if choice_of(ending.actions[0]) != idea)
    if gain < _LEAST_GAIN * turns or best.score.total - second.score.total < _LEAST_MARGIN:
        return None
    if any(ending.lucky for ending in found if ending.score.total == best.score.total):
        return None
    if turns == 1:
        difficulty = Difficulty.EASY if len(firsts) <= _FEW_TURNS else Difficulty.MEDIUM
    else:
        richest, _ = max(firsts, key=lambda turn: turn[1].score(seat).total)
        difficulty = Difficulty.MEDIUM if choice_of(richest[0]) == idea else Difficulty.HARD
    gaps = [own - other for own, other in zip(astuple(best.score), astuple(second.score), strict=True)]
    return Finding(best.actions, theme_of(game.view(seat), best.actions[0], gaps), difficulty, gain, second.actions)
