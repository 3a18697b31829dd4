"""A puzzle's theme and difficulty, and the task of a last-turns puzzle."""

from typing import NamedTuple

from desktop.ui.language import translator
from desktop.wording.coach import turn_details
from desktop.wording.moves import delivery_name
from desktop.wording.names import Names
from engine import Game
from engine.actions import ChooseLane
from engine.events import Delivery
from engine.pieces import KINDS
from engine.scenarios.puzzles import Difficulty, Puzzle, PuzzleTheme

tr = translator("Puzzles")


class ThemeWords(NamedTuple):
    name: str
    picture: str


def theme_words(theme: PuzzleTheme) -> ThemeWords:
    return {
        PuzzleTheme.TRACKS: ThemeWords(tr("Tracks"), "train"),
        PuzzleTheme.LEVEL3: ThemeWords(tr("Level 3 cities"), "town-3"),
        PuzzleTheme.CITY_CARDS: ThemeWords(tr("City cards"), "city"),
        PuzzleTheme.MISSIONS: ThemeWords(tr("Missions"), "mission"),
        PuzzleTheme.RIVALS: ThemeWords(tr("Mind the others"), "rival-blocking"),
        PuzzleTheme.FLAWLESS: ThemeWords(tr("Flawless upgrades"), "town-2"),
    }[theme]


def difficulty_name(difficulty: Difficulty) -> str:
    return (tr("easy"), tr("medium"), tr("hard"))[difficulty - 1]


def puzzle_heading(puzzle: Puzzle) -> str:
    return f"{theme_words(puzzle.theme).name} · {difficulty_name(puzzle.difficulty)}"


def last_turns_task(turns: int, gain: int, so_far: int | None) -> str:
    if turns == 1:
        task = tr("Gain %n point(s) in your last turn, missions included.", None, gain)
    else:
        task = tr("Gain %n point(s) in your last two turns, missions included.", None, gain)
    if so_far is None:
        return " ".join([task, tr("The others pass.")])
    return " ".join([task, tr("So far: {points}.").format(points=so_far)])


def gain_reached(gained: int) -> str:
    return tr("You gained %n point(s), and no way to play gains more.", None, gained)


def gain_missed(gained: int, gain: int, *, near: bool) -> str:
    text = tr("You gained %n point(s) of {most}.", None, gained).format(most=gain)
    if near:
        return " ".join([text, tr("You began with the right delivery, so look at what follows.")])
    return " ".join([text, tr("Begin with another delivery.")])


def best_turns(game: Game, first: int, gained: int, names: Names) -> str:
    """Lists the deliveries from this action on, each with its payment and its choices."""
    turns = []
    for span in (span for span in game.turn_spans() if span.start >= first):
        moves, view = game.moves[span.start : span.stop], game.view(None, span.start)
        lanes = [KINDS[game.view(None, at).moving] for at in span if isinstance(game.moves[at].action, ChooseLane)]
        choices = turn_details(view, [move.action for move in moves], lanes, names)
        turns += [f"{delivery_name(one, names)} › {choices}" for one in moves[0].events if isinstance(one, Delivery)]
    return tr("The solution gains %n point(s): {turns}.", None, gained).format(turns="; ".join(turns))
