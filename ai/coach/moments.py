"""Picks from a seat's graded turns the few that a review should teach by, without any further search."""

from collections.abc import Iterable
from dataclasses import dataclass

from ai.coach.facts import TurnReview
from ai.coach.ideas import Comparison, Idea

_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class KeyMoment:
    turn: TurnReview
    why: Comparison
    idea: Idea
    praised: bool
    """Whether the player found the idea. Otherwise the turn missed it."""

    @property
    def index(self) -> int:
        return self.turn.index


def key_moments(reviews: Iterable[TurnReview], seat: int) -> tuple[KeyMoment, ...]:
    """Returns the best move if one stood out, and the costliest turn of each of the costliest ideas, in their order.

    No idea comes twice.
    """
    own = [turn for turn in reviews if turn.seat == seat]
    missed = missed_ideas(own, seat)
    taught = list(missed)[: _MOMENTS - 1]
    good = (turn for turn in own if turn.stood_out and turn.why and _is_hard(turn.why) and turn.why.idea not in taught)
    found = sorted(good, key=lambda turn: (-turn.verdict.margin, turn.index))[:1]
    chosen = sorted([*found, *(turns[0] for turns in missed.values())][:_MOMENTS], key=lambda turn: turn.index)
    return tuple(
        KeyMoment(turn, turn.why, turn.why.idea, turn.stood_out) for turn in chosen if turn.why and turn.why.idea
    )


def _is_hard(why: Comparison) -> bool:
    """A choice of the set-up, or the better of two missions, is too easy to earn one of so few places."""
    return why.better.start.round > 0 and why.idea is not Idea.MISSION_CHOICE


def missed_ideas(reviews: Iterable[TurnReview], seat: int) -> dict[Idea, list[TurnReview]]:
    """Returns the turns that were marked down, by their ideas. The costliest idea and turn come first."""
    found: dict[Idea, list[TurnReview]] = {}
    for turn in sorted(reviews, key=lambda turn: (turn.cost, -turn.index), reverse=True):
        if turn.seat == seat and turn.grade.is_poor and turn.why and turn.why.idea:
            found.setdefault(turn.why.idea, []).append(turn)
    return dict(sorted(found.items(), key=lambda each: -round(sum(turn.lost_points for turn in each[1]), 1)))


def idea_to_practise(reviews: Iterable[TurnReview], seat: int) -> Idea | None:
    """Returns the idea that cost most in all."""
    return next(iter(missed_ideas(reviews, seat)), None)
