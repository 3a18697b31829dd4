"""What the ending shows at one moment."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engine.ending.count import Count, CountStep, Points, ScoreSource
from engine.ending.story import Story

TURNED = 0.3
"""The share of a mission's step in which its card is turned up."""


class Offer(NamedTuple):
    label: str
    take: Callable[[], object]
    tip: str = ""


@dataclass(frozen=True)
class Onward:
    """What a game has changed for its player, and the game that should follow it."""

    next_game: Offer
    heading: str = ""
    text: str = ""
    icon: str = "graph"
    stars: tuple[tuple[str, bool], ...] = ()
    """What each star of a challenge asks for, and whether this game has earned it."""
    share: Offer | None = None


@dataclass(frozen=True)
class EndingStage:
    count: Count
    story: Story
    step: int | None = None
    """The step of the count that is being made, if one is."""
    turn: int | None = None
    """The turn of the story that is being replayed, if one is."""
    share: float = 1
    """How much of that step or turn has passed."""

    @property
    def final(self) -> bool:
        return self.step is None and self.turn is None

    @property
    def growth(self) -> float:
        """How far the points have got from those before the step or turn to those after it."""
        if self.turn is not None:
            start, length = 0.5, 0.5
        elif self.step is not None and self.count.steps[self.step].source is ScoreSource.MISSIONS:
            start, length = TURNED + 0.15, 0.3
        else:
            start, length = 0.15, 0.55
        return max(0, min(1, (self.share - start) / length))

    @property
    def points(self) -> tuple[Points, Points]:
        """The points before the step or turn, and after it."""
        if self.turn is not None:
            return self.story.turns[self.turn].before, self.story.turns[self.turn].after
        return self.count.points(self.step), self.count.points(None if self.step is None else self.step + 1)

    @property
    def counted(self) -> tuple[CountStep, ...]:
        """The steps whose points have begun to show."""
        if self.turn is not None:
            return ()
        return self.count.steps[: None if self.step is None else self.step + (self.growth > 0)]
