"""The command `review` grades every turn of a game, and finds each seat's best card spending."""

from argparse import Namespace
from collections.abc import Sequence

from tqdm import tqdm

from ai.coach.facts import Grade, TurnReview, rounded_together
from ai.coach.moments import key_moments
from ai.coach.review import review
from ai.spending.answer import Spending, SpentTurn
from ai.spending.search import best_spending
from desktop.cli.naming import EnglishNames
from desktop.cli.records import load_game
from desktop.cli.replay import player_name
from desktop.cli.terminal import counted, emit, table
from desktop.wording.ideas import praise, reason
from engine import Action, Game
from engine.actions import ChooseLane, Keep, OfferMissions


def run(given: Namespace) -> int:
    game = load_game(given.file)
    turns = list(tqdm(review(game), total=len(game.turn_spans()), unit="turn", leave=False, disable=None))
    seats = range(len(game.players) if game.to_move is None else 0)
    spending = [best_spending(game, seat) for seat in tqdm(seats, unit="seat", leave=False, disable=None)]
    if given.json:
        names = EnglishNames(game)
        moments = [[each.index for each in key_moments(turns, seat)] for seat in range(len(game.players))]
        answer: dict[str, object] = {"turns": [_summary(turn, names) for turn in turns], "moments": moments}
        emit(answer | {"spending": [_spending_summary(each) for each in spending]} if spending else answer)
    else:
        print("\n\n".join([_report(game, turns), *(_spending_report(game, each) for each in spending)]))
    return 0


def _summary(turn: TurnReview, names: EnglishNames) -> dict[str, object]:
    return {
        "index": turn.index,
        "seat": turn.seat,
        "played": [str(action) for action in turn.played],
        "best": [str(action) for action in turn.best],
        "loss": turn.loss,
        "lost_points": turn.lost_points,
        "grade": turn.grade.value,
        "win_chances": list(turn.win_chances),
        "why": _why(turn, names),
    }


def _why(turn: TurnReview, names: EnglishNames, *, discreet: bool = False) -> str:
    return (praise if turn.stood_out else reason)(turn.why, names, discreet)


def _report(game: Game, turns: Sequence[TurnReview]) -> str:
    """Returns the grades as text. It may be read over a shoulder, so it names no mission that is still secret."""

    names, secret = EnglishNames(game), not game.view(None).missions_public

    def spelt(actions: Sequence[Action]) -> str:
        chosen = (action for action in actions if not isinstance(action, OfferMissions))
        return ", ".join("keep ..." if secret and isinstance(action, Keep) else str(action) for action in chosen)

    if not turns:
        return "No action has been played yet."
    rows = [["Action", "Player", "Grade", "Chance lost", "Points lost", "Win chances"]]
    for turn in turns:
        chances = " ".join(f"{chance:4.0%}" for chance in rounded_together(turn.win_chances, 2))
        losses = f"{turn.loss:.0%}", f"{turn.lost_points:.1f}"
        rows.append([str(turn.index + 1), player_name(game, turn.seat), turn.grade.value, *losses, chances])
    heading, *figures = table(rows, left=3).split("\n")
    lines = [heading]
    for turn, line in zip(turns, figures, strict=True):
        lines += [line, f"          played  {spelt(turn.played)}"]
        if turn.grade is not Grade.BEST:
            lines.append(f"          better  {spelt(turn.best)}")
        if turn.grade.is_poor or turn.stood_out:
            lines.append(f"          why     {_why(turn, names, discreet=secret)}")
    for seat, player in enumerate(names.players):
        if moments := key_moments(turns, seat):
            lines.append(f"Key moments of {player}: action {', '.join(str(each.index + 1) for each in moments)}.")
    counted = "everyone's missions" if game.view(None).missions_public else "nobody's missions"
    return "\n".join([*lines, f"Losses are by what the player could see. Win chances count {counted}."])


def _spending_summary(spending: Spending) -> dict[str, object]:
    return {
        "seat": spending.seat,
        "actions": [str(action) for action in spending.actions],
        "gain": spending.gain,
        "proved": spending.proved,
    }


def _spending_report(game: Game, spending: Spending) -> str:
    if spending.gain:
        verdict = f"{counted(spending.gain, 'point')} more, {'proved best' if spending.proved else 'not proved best'}"
    else:
        verdict = "as played, proved best" if spending.proved else "no better way was found"
    lines = [f"Card spending of {player_name(game, spending.seat)}: {verdict}."]
    for number, (played, better) in enumerate(zip(spending.played, spending.better, strict=True), 1):
        if (played.actions, played.points) != (better.actions, better.points):
            lines += [f"  Turn {number:<3}played  {_spelt(game, played)}", f"          better  {_spelt(game, better)}"]
    return "\n".join(lines)


def _spelt(game: Game, turn: SpentTurn) -> str:
    """Returns a turn's actions and points as text, in which each lane is named with its track."""
    tracks = game.view(None).tracks
    crossed = (each.kind.word for each in turn.entered if tracks[each.kind].opens[each.position - 1])
    words = [
        f"{action} ({next(crossed)})" if isinstance(action, ChooseLane) else str(action) for action in turn.actions
    ]
    return f"{', '.join(words)}: {counted(turn.points, 'point')}"
