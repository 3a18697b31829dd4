"""Grading every turn of a game by what its player could see then."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from ai.coach.chances import win_chances
from ai.coach.facts import TurnReview, Verdict
from ai.coach.hints import foreseen, verdict
from ai.lookahead.turns import perspective_of
from engine import Game


def review(game: Game, seats: Collection[int] | None = None) -> Iterator[TurnReview]:
    """The turns of these seats, or of all, in order. Each holds its own seat's secrets, and no other's."""
    for span in game.turn_spans():
        if seats is None or game.moves[span.start].seat in seats:
            yield review_turn(game, span)


def review_turn(game: Game, span: range) -> TurnReview:
    """A turn is judged in parts, with a new one wherever a card was turned up, so that luck is never graded."""
    seat = game.moves[span.start].seat
    played = tuple(game.moves[index].action for index in span)
    parts: dict[int, Verdict] = {}
    index = span.start
    while index < span.stop:
        view = game.view(seat, index)
        actions = foreseen(perspective_of(view), played[index - span.start :])
        parts[index] = verdict(view, actions)
        index += len(actions)

    shown_from = max(parts, key=lambda index: (parts[index].loss, parts[index].lost_points))
    worst = parts[shown_from]
    whole = replace(
        worst,
        loss=min(sum(part.loss for part in parts.values()), 1.0),
        lost_points=sum(part.lost_points for part in parts.values()),
        lost_units=sum(part.lost_units for part in parts.values()),
    )
    best = played[: shown_from - span.start] + worst.best.actions if worst.loss or worst.lost_points else played
    return TurnReview(span.start, seat, played, best, whole, shown_from, chances_after(game, span.stop))


def chances_after(game: Game, actions: int) -> tuple[float, ...]:
    """The win chances after so many actions. Until the game is finished, they are an onlooker's."""
    while game.view(None, actions).mid_turn:  # A turn that is not over shows the chances from before it.
        actions -= 1
    seats = range(len(game.players))
    missions = [game.view(seat, actions).missions for seat in seats] if game.to_move is None else None
    return win_chances(game.view(None, actions), missions)
