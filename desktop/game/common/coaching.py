"""What the coach has to say at one moment, ready to be drawn: hints, a verdict, a puzzle or a review."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ai.coach.facts import Grade, Hint, TurnReview, Verdict
from desktop.game.common.intents import Command
from engine import View

PLANNED_TURNS = 3
"""The most turns of a plan that are shown."""


@dataclass(frozen=True)
class CoachCard:
    """One move with its plan."""

    hint: Hint
    label: str
    """A hint's letter, or a word such as "Played"."""
    grade: Grade | None = None
    better: bool = False
    """Whether it stands beside a worse move."""


@dataclass(frozen=True)
class Coaching:
    view: View
    """The position that the cards start from."""
    title: str
    text: str = ""
    cards: Sequence[CoachCard] = ()
    shown: int | None = 0
    """The card whose plan is drawn."""
    room: int = 0
    """Keep room for so many cards, so that nothing jumps when they arrive."""
    playable: bool = False
    busy: str = ""
    """What the coach is still working on."""
    buttons: Sequence[tuple[Command, str, str]] = ()
    """Each with its label and icon. The first is the default, unless a move is asked for."""

    @property
    def card(self) -> CoachCard | None:
        return self.cards[self.shown] if self.shown is not None and self.shown < len(self.cards) else None


def compared(verdict: Verdict, own: str, better: str) -> tuple[CoachCard, ...]:
    """A judged move, and the best one if that is better."""
    played = CoachCard(verdict.played, own, verdict.grade)
    if verdict.grade is Grade.BEST or verdict.best.actions == verdict.played.actions:
        return (played,)
    return played, CoachCard(verdict.best, better, Grade.BEST, better=True)


@dataclass(frozen=True)
class Grading:
    """A review as far as it has got. Turns go by their place in `spans`."""

    spans: Sequence[range] = ()
    movers: Sequence[int] = ()
    rounds: Sequence[int] = ()
    seats: frozenset[int] = frozenset()
    """Those whose turns are graded."""
    chances: Mapping[int, tuple[float, ...]] = field(default_factory=dict)
    reviews: Mapping[int, TurnReview] = field(default_factory=dict)
    running: bool = False
    failed: bool = False

    @property
    def complete(self) -> bool:
        return len(self.chances) == len(self.spans)

    def of_seat(self, seat: int) -> list[TurnReview]:
        return [review for _, review in sorted(self.reviews.items()) if review.seat == seat]

    def worst(self, seat: int, most: int = 5) -> list[TurnReview]:
        """The turns that make puzzles: those in which one choice was clearly worse than the best."""
        poor = [review for review in self.of_seat(seat) if not _worst_choice(review.verdict).about_as_good]
        return sorted(poor, key=lambda review: (-round(review.verdict.loss, 2), -review.verdict.lost_points))[:most]


def _worst_choice(turn: Verdict) -> Verdict:
    """A turn's losses add up over its parts. These are the losses of the part that its hints show."""
    points = turn.best.lead - turn.played.lead
    units = turn.lost_units * points / turn.lost_points if turn.lost_points else 0.0
    return Verdict(turn.played, turn.best, turn.best.win_chance - turn.played.win_chance, points, units)
