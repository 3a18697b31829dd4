"""`review`: every turn of a game, graded, and each seat's best card spending."""

from __future__ import annotations

from collections.abc import Sequence

from tqdm import tqdm

from ai.coach.facts import Grade, TurnReview, rounded_together
from ai.coach.review import review as review_game
from ai.spending.search import best_spending
from desktop.cli.records import load_game
from desktop.cli.replay import player_name
from desktop.cli.spending import spending_report, spending_summary
from desktop.cli.terminal import emit, table
from engine import Action, Game
from engine.actions import Keep


def review(file: str, as_json: bool) -> int:
    game = load_game(file)
    turns = list(tqdm(review_game(game), total=len(game.turn_spans()), unit="turn", leave=False, disable=None))
    seats = range(len(game.players) if game.to_move is None else 0)
    spending = [best_spending(game, seat) for seat in tqdm(seats, unit="seat", leave=False, disable=None)]
    if as_json:
        answer = {"turns": [_summary(turn) for turn in turns]}
        emit(answer | {"spending": [spending_summary(each) for each in spending]} if spending else answer)
    else:
        print("\n\n".join([_report(game, turns), *(spending_report(game, each) for each in spending)]))
    return 0


def _summary(turn: TurnReview) -> dict[str, object]:
    return {
        "index": turn.index,
        "seat": turn.seat,
        "played": [str(action) for action in turn.played],
        "best": [str(action) for action in turn.best],
        "loss": turn.loss,
        "lost_points": turn.lost_points,
        "grade": turn.grade.value,
        "win_chances": list(turn.win_chances),
    }


def _report(game: Game, turns: Sequence[TurnReview]) -> str:
    """It may be read over a shoulder, so it names no mission that is still secret."""

    def spelt(actions: Sequence[Action]) -> str:
        secret = not game.view(None).missions_public
        return ", ".join("keep ..." if secret and isinstance(action, Keep) else str(action) for action in actions)

    if not turns:
        return "No action has been played yet."
    rows = [["Action", "Player", "Grade", "Chance lost", "Points lost", "Win chances"]]
    for turn in turns:
        rows.append(
            [
                str(turn.index + 1),
                player_name(game, turn.seat),
                turn.grade.value,
                f"{turn.loss:.0%}",
                f"{turn.lost_points:.1f}",
                " ".join(f"{chance:4.0%}" for chance in rounded_together(turn.win_chances, 2)),
            ]
        )
    heading, *figures = table(rows, left=3).split("\n")
    lines = [heading]
    for turn, line in zip(turns, figures, strict=True):
        lines += [line, f"          played  {spelt(turn.played)}"]
        if turn.grade is not Grade.BEST:
            lines.append(f"          better  {spelt(turn.best)}")
    counted = "everyone's missions" if game.view(None).missions_public else "nobody's missions"
    return "\n".join([*lines, f"Losses are by what the player could see. Win chances count {counted}."])
