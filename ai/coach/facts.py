"""The coach's answers, as data that the window words. Cities and missions are indices into the board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from math import floor
from statistics import fmean, stdev

from ai.coach.ideas import Comparison
from engine import Action
from engine.actions import Deliver
from engine.events import Delivery
from engine.pieces import Kind

_CLOSE_CHANCE, _FEW_UNITS = 0.03, 0.25


class Source(IntEnum):
    """A lead comes from four sources of points, less what the rivals score."""

    TRACKS = 0
    LEVEL3 = 1
    CITY_CARDS = 2
    MISSIONS = 3
    RIVALS = 4


@dataclass(frozen=True, slots=True)
class Hint:
    """A move with its value. The figures that are shown are rounded here, so that all their sums agree."""

    actions: tuple[Action, ...]
    """These are to be played now: the turn as far as the first card that it turns up. There is at least one."""
    turn: tuple[Action, ...]
    """The whole turn. Past `actions`, it has stand-ins for the cards to be turned up."""
    plan: tuple[Action, ...]
    """That turn, followed by the seat's later ones as they would be if the others passed."""
    delivery: Delivery | None
    """What the first action does, if it is a delivery."""
    lanes: tuple[Kind, ...]
    """The track of each choice of a lane in `turn`."""
    win_chance: float
    """It is from 0 to 1, rounded to whole percents."""
    lead: float
    """The points by which the seat can expect to end ahead, rounded to tenths."""
    sources: tuple[float, ...]
    """The final points to expect by `Source`, with the rivals' negative. They add up to the lead."""
    worth: float
    """Moves are ranked by this: the lead, with the win chance added at tycoon's rate."""
    by_determinisation: tuple[float, ...]
    """The worth in each determinisation of the hidden cards."""
    unit: float
    """The points that weigh as much as one of Europe's."""
    point_scale: float
    """So many points count as one in a grade."""
    why: Comparison | None = None
    """Among hints, the best is compared with the best move that is clearly worse, and any other with the best."""

    def too_close_to(self, other: Hint) -> bool:
        """Tells whether the two differ little, and by no more than two standard errors over the determinisations."""
        chance_gap = round(abs(self.win_chance - other.win_chance), 2)
        if chance_gap >= _CLOSE_CHANCE or abs(self.lead - other.lead) >= self.unit:
            return False
        gaps = [own - theirs for own, theirs in zip(self.by_determinisation, other.by_determinisation, strict=True)]
        error = stdev(gaps) / len(gaps) ** 0.5 if gaps[1:] else 0.0
        return abs(fmean(gaps)) <= max(2 * error, _FEW_UNITS * self.unit)


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_poor(self) -> bool:
        """Tells whether the grade marks a move down."""
        return self not in (Grade.BEST, Grade.GOOD)


LEAST_POINTS = {Grade.BLUNDER: 7.0, Grade.MISTAKE: 4.0, Grade.INACCURACY: 2.0, Grade.GOOD: 0.5}
"""Each grade begins at so many points lost on a bundled map."""
_ACCEPTED_POINTS = 1.0
_THROWN_AWAY, _SAFER = 0.5, 0.02
"""Losing so much win chance is a blunder, and gaining so much is at worst good, whatever the points."""


def grade_of(lost_points: float, lost_chance: float) -> Grade:
    """Takes the points divided by `point_scale`, and a chance that is negative if the move's is the higher."""
    if round(lost_chance, 2) >= _THROWN_AWAY:
        return Grade.BLUNDER
    grade = next((grade for grade, least in LEAST_POINTS.items() if round(lost_points, 6) >= least), Grade.BEST)
    return Grade.GOOD if grade.is_poor and round(-lost_chance, 2) >= _SAFER else grade


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move beside tycoon's, both judged by what the seat could see."""

    played: Hint
    best: Hint
    """Tycoon's move. It is `played` itself if that comes to the same."""
    runner_up: Hint | None = None
    """If the move was tycoon's and there was a choice, this is the next best."""
    why: Comparison | None = None
    """It compares the best move with this one, or this one with a clearly worse one if it is `found_best`."""
    margin: float = 0.0
    """A move that is `found_best` leads every other choice by so many points."""

    @property
    def found_best(self) -> bool:
        """Tells whether the move is tycoon's, a better one, or tycoon's delivery with an ending that is as good."""
        first, advised = self.played.actions[0], self.best.actions[0]
        alike = (
            isinstance(first, Deliver)
            and isinstance(advised, Deliver)
            and replace(first, cards=advised.cards) == advised
        )
        return self.played == self.best or self.outdoes or (alike and self.grade is Grade.BEST)

    @property
    def stood_out(self) -> bool:
        """Tells whether the move is the best for an idea, and no other choice is about as good."""
        return self.margin >= _ACCEPTED_POINTS * self.best.point_scale and bool(self.why and self.why.idea)

    @property
    def outdoes(self) -> bool:
        """Tells whether the move proves better than tycoon's, which had dropped it early. It then loses nothing."""
        return self.played.worth > self.best.worth

    @property
    def too_close(self) -> bool:
        return self.played != self.best and self.played.too_close_to(self.best)

    @property
    def loss(self) -> float:
        """Returns the win chance that the move gives up, from 0 to 1."""
        return 0.0 if self.outdoes else max(round(self.best.win_chance - self.played.win_chance, 2), 0.0)

    @property
    def lost_points(self) -> float:
        """Returns the expected lead that the move gives up, which still shows when the game is decided."""
        return 0.0 if self.outdoes else max(round(self.best.lead - self.played.lead, 1), 0.0)

    @property
    def chance_behind(self) -> float:
        """Returns how far the move's win chance is below the best move's, which is negative if it is above."""
        return self.loss or min(self.best.win_chance - self.played.win_chance, 0.0)

    @property
    def grade(self) -> Grade:
        return grade_of(self.lost_points / self.best.point_scale, self.chance_behind)

    @property
    def cost(self) -> tuple[int, float, float]:
        """Returns a key by which the worse move is the greater."""
        return list(Grade).index(self.grade), self.lost_points, self.loss

    @property
    def about_as_good(self) -> bool:
        """Tells whether a puzzle accepts the move."""
        return self.lost_points < _ACCEPTED_POINTS * self.best.point_scale and not self.grade.is_poor


@dataclass(frozen=True, slots=True)
class TurnReview:
    """The review of a turn, or of a choice in set-up or upkeep."""

    index: int
    """The number of actions in the record before the turn."""
    seat: int
    played: tuple[Action, ...]
    parts: tuple[tuple[int, Verdict], ...]
    """A new part begins wherever a card was turned up. Each comes with the number of actions before it."""
    win_chances: tuple[float, ...]
    """Each seat's chance after the turn. The missions count only if the game is finished."""
    forced: bool
    """Whether the turn left no choice."""
    advised: bool = False
    """Whether the coach had shown a move, so that the player earns no credit for a good one."""

    @property
    def shown_from(self) -> int:
        """Returns the number of actions before the part that stood out, or else before the worst."""
        if self.stood_out:
            return max((part for part in self.parts if part[1].stood_out), key=lambda part: part[1].margin)[0]
        return max(self.parts, key=lambda part: part[1].cost)[0]

    @property
    def stood_out(self) -> bool:
        """Tells whether the player found a part that stood out, and the others gave little of it away."""
        parts = [part for _, part in self.parts]
        return not self.advised and any(one.stood_out for one in parts) and all(one.about_as_good for one in parts)

    @property
    def why(self) -> Comparison | None:
        return self.verdict.why

    @property
    def verdict(self) -> Verdict:
        """Returns the verdict on the part at `shown_from`."""
        return dict(self.parts)[self.shown_from]

    @property
    def loss(self) -> float:
        return min(round(sum(part.loss for _, part in self.parts), 2), 1.0)

    @property
    def lost_points(self) -> float:
        return round(sum(part.lost_points for _, part in self.parts), 1)

    @property
    def grade(self) -> Grade:
        chance = self.loss if self.loss >= _THROWN_AWAY else sum(part.chance_behind for _, part in self.parts)
        return grade_of(self.lost_points / self.verdict.best.point_scale, chance)

    @property
    def cost(self) -> tuple[int, float, float]:
        """Returns a key by which the worse turn is the greater."""
        return list(Grade).index(self.grade), self.lost_points, self.loss

    @property
    def best(self) -> tuple[Action, ...]:
        """Returns the turn as played up to its worst part, and then the better way up to its next new card."""
        if not (self.loss or self.lost_points):
            return self.played
        start, worst = max(self.parts, key=lambda part: part[1].cost)
        return self.played[: start - self.index] + worst.best.actions


def rounded_together(values: Sequence[float], digits: int, total: float | None = None) -> tuple[float, ...]:
    """Rounds figures so that they still add up to their rounded total, by the largest remainder method."""
    scale = 10**digits
    wholes = [floor(value * scale) for value in values]
    missing = round(round(sum(values) if total is None else total, digits) * scale) - sum(wholes)
    for place in sorted(range(len(values)), key=lambda place: wholes[place] - values[place] * scale)[:missing]:
        wholes[place] += 1
    return tuple(whole / scale for whole in wholes)
