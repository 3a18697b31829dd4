"""Grades every turn of a game by what its player could see then."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from itertools import cycle
from random import Random
from statistics import fmean

from ai.coach.facts import TurnReview
from ai.coach.hints import verdict
from ai.coach.question import awaits_cards, begins_part, question_at
from ai.search.effort import FULL, Effort
from ai.search.network import Known, network_for
from engine import Game, View, scoring
from engine.lookahead.estimates import likely_states
from engine.lookahead.last_turn import last_turn_ends
from engine.position import SHOW, TURN, Position
from engine.setup import imagine
from engine.state import State

_LAST_TURNS = 16
"""The last turn is played out with so many deals of the hidden cards."""


def review(game: Game, seats: Collection[int] | None = None, effort: Effort = FULL) -> Iterator[TurnReview]:
    """Yields the turns of these seats, or of all, in order. Each holds its own seat's secrets, and no other's."""
    for span in game.turn_spans():
        if seats is None or game.moves[span.start].seat in seats:
            yield review_turn(game, span, effort)


def review_turn(game: Game, span: range, effort: Effort = FULL) -> TurnReview:
    """Judges a turn in parts, with a new one wherever a card was turned up, so that luck is never graded."""
    seat = game.moves[span.start].seat
    played = tuple(game.moves[index].action for index in span)
    starts = [index for index in span if begins_part(game, index)]
    parts = tuple((index, verdict(question_at(game, index), played[index - span.start :], effort)) for index in starts)
    forced = all(len(game.view(seat, index).legal_actions()) == 1 for index in span if not awaits_cards(game, index))
    advised = game.turns_ended(span.start) in (game.header.advised or ())
    return TurnReview(span.start, seat, played, parts, chances_after(game, span.stop), forced, advised)


def chances_after(game: Game, actions: int) -> tuple[float, ...]:
    """Returns the win chances after so many actions. Until the game is finished, they are an onlooker's."""
    while game.view(None, actions).mid_turn:  # A turn that is not over shows the chances from before it.
        actions -= 1
    seats = range(len(game.players))
    missions = [game.view(seat, actions).missions for seat in seats] if game.to_move is None else None
    return win_chances(game.view(None, actions), missions)


def win_chances(view: View, missions: Known | None = None) -> tuple[float, ...]:
    """Returns each seat's chance between turns. Without `missions`, it is the mean over the likely ones.

    The network foresees the end, except that the game's last turn is played out.
    """
    if view.over:
        return _shares(view, view.revealed)
    deals = [missions] if missions else [state.missions for state in likely_states(view, FULL.determinisations)]
    if view.phase is TURN and sum(map(view.turns_left, range(view.seats))) == 1:
        ends = last_turn_ends([_dealt(view, deal, seed) for seed, deal in zip(range(_LAST_TURNS), cycle(deals))])
        if ends:
            return _mean(_shares(end, end.missions) for end in ends)
    ended, network = view.phase is SHOW, network_for(view.board)
    return _mean(_shares(view, deal) if ended else network.forecast(view, deal).chances for deal in deals)


def _dealt(view: View, missions: Known, seed: int) -> State:
    """Returns a state with these missions, and with the other hidden cards dealt at random."""
    twin = copy(view)
    twin.revealed = tuple(tuple(held or ()) for held in missions)
    return imagine(twin, Random(seed))


def _mean(chances: Iterable[Sequence[float]]) -> tuple[float, ...]:
    return tuple(map(fmean, zip(*chances, strict=True)))


def _shares(end: Position, missions: Known) -> tuple[float, ...]:
    """Returns each seat's share of the win, after the last turn."""
    winners = scoring.winners(end, [held or () for held in missions])
    return tuple((seat in winners) / len(winners) for seat in range(end.seats))
