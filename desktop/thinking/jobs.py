"""The jobs of the AI's process. A job is pickled there, and its answers are pickled back.

The window imports this module, so whatever loads the solver is imported only when a job runs. Every job belongs
here, since the AI's process imports its module, and on Windows Qt can clash with the solver.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from ai import make_bot
from ai.bot import Adviser
from ai.bots.styles.style import PlayStyle
from ai.coach.question import CoachQuestion
from ai.goals.goal import Goal
from ai.levels import make_styled
from engine import Action, Edition, Game, View


class Job(Protocol):
    def run(self, report: Callable[[object], None]) -> object:
        """Returns the answer. A long job may `report` drafts or progress on the way."""


@lru_cache(maxsize=8)
def _bot(name: str, style: PlayStyle | None, seed: int, seat: int | None) -> Adviser:
    """Each seat keeps its bot, which remembers its plan for the rest of a turn."""
    return make_styled(name, style) if style else make_bot(name, seed)


@dataclass(frozen=True)
class Decide:
    """Answers with the `Action` of a computer player."""

    level: str
    view: View
    style: PlayStyle | None = None

    def run(self, report: Callable[[object], None]) -> object:
        return _bot(self.level, self.style, self.view.mover, self.view.seat).decide(self.view)


@dataclass(frozen=True)
class Hints:
    """Answers with the best moves, as a tuple of `Hint`."""

    question: CoachQuestion
    quick: bool
    """Whether a short search will do, as it does for a first nudge."""

    def run(self, report: Callable[[object], None]) -> object:
        from ai.coach.hints import hints
        from ai.search.effort import FULL, QUICK

        return hints(self.question, QUICK if self.quick else FULL)


@dataclass(frozen=True)
class JudgeMove:
    """Answers with the `Verdict` on the mover's next actions."""

    question: CoachQuestion
    actions: tuple[Action, ...]

    def run(self, report: Callable[[object], None]) -> object:
        from ai.coach.hints import verdict

        return verdict(self.question, self.actions)


@dataclass(frozen=True)
class CatchBlunder:
    """Answers with the `Verdict` on the mover's next actions if they are a blunder, and otherwise with None."""

    question: CoachQuestion
    actions: tuple[Action, ...]

    def run(self, report: Callable[[object], None]) -> object:
        from ai.coach.hints import blunder

        return blunder(self.question, self.actions)


@dataclass(frozen=True)
class FindWay:
    """Answers with the `PlanPreview` of the soonest way to a goal."""

    view: View
    goal: Goal

    def run(self, report: Callable[[object], None]) -> object:
        from ai.goals.preview import preview_plan
        from ai.goals.search import plan_goal

        return preview_plan(self.view, plan_goal(self.view, self.goal))


@dataclass(frozen=True)
class WeighLuck:
    """Answers with each seat's luck in a finished game."""

    game: Game

    def run(self, report: Callable[[object], None]) -> object:
        from ai.coach.luck import luck

        return luck(self.game)


@dataclass(frozen=True)
class FindSpending:
    """Answers with a seat's best `Spending` in a finished game."""

    game: Game
    seat: int

    def run(self, report: Callable[[object], None]) -> object:
        from ai.spending.search import best_spending

        return best_spending(self.game, self.seat)


@dataclass(frozen=True)
class PlayAsTycoon:
    """Reports None after each choice, and answers with what tycoon scores in the seat of a game's one person."""

    game: Game
    seat: int

    def run(self, report: Callable[[object], None]) -> object:
        from ai.arena.play_on import play_on

        return play_on(self.game, make_bot("tycoon"), lambda: report(None)).scores()[self.seat].total


@dataclass(frozen=True)
class GradeTurns:
    """Reports each turn's number with its `TurnReview`, and then answers with None."""

    game: Game
    turns: Sequence[tuple[int, range]]

    def run(self, report: Callable[[object], None]) -> object:
        from ai.coach.review import review_turn

        for number, span in self.turns:
            report((number, review_turn(self.game, span)))
        return None


@dataclass(frozen=True)
class TrainOnMap:
    """Reports the share of its time that is over, and answers with the `Weights`."""

    edition: Edition
    seconds: float

    def run(self, report: Callable[[object], None]) -> object:
        from ai.training.own_map import train_for_map

        return train_for_map(self.edition.board, report, self.seconds)
