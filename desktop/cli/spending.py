"""A seat's best card spending, as `review` prints it."""

from __future__ import annotations

from ai.spending.answer import Spending, SpentTurn
from desktop.cli.replay import player_name
from engine import Game
from engine.actions import ChooseLane


def spending_summary(spending: Spending) -> dict[str, object]:
    return {
        "seat": spending.seat,
        "actions": [str(action) for action in spending.actions],
        "gain": spending.gain,
        "proved": spending.proved,
    }


def spending_report(game: Game, spending: Spending) -> str:
    if spending.gain:
        verdict = f"{_points(spending.gain)} more, {'proved best' if spending.proved else 'not proved best'}"
    else:
        verdict = "as played, proved best" if spending.proved else "no better way was found"
    lines = [f"Card spending of {player_name(game, spending.seat)}: {verdict}."]
    for number, (played, better) in enumerate(zip(spending.played, spending.better, strict=True), 1):
        if (played.actions, played.points) != (better.actions, better.points):
            lines += [f"  Turn {number:<3}played  {_spelt(game, played)}", f"          better  {_spelt(game, better)}"]
    return "\n".join(lines)


def _spelt(game: Game, turn: SpentTurn) -> str:
    """Each lane is named with its track."""
    tracks = game.view(None).tracks
    crossed = (each.kind.word for each in turn.entered if tracks[each.kind].opens[each.position - 1])
    words = [
        f"{action} ({next(crossed)})" if isinstance(action, ChooseLane) else str(action) for action in turn.actions
    ]
    return f"{', '.join(words)}: {_points(turn.points)}"


def _points(number: int) -> str:
    return f"{number} point{'s' * (number != 1)}"
