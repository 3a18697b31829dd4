"""What a review has found so far, and how far its lesson has got."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ai.coach.facts import TurnReview
from ai.coach.ideas import Idea
from ai.coach.moments import KeyMoment, idea_to_practise, key_moments
from ai.spending.answer import Spending


@dataclass(frozen=True)
class Grading:
    """A review as far as it has got. Turns go by their place in `spans`."""

    spans: Sequence[range] = ()
    movers: Sequence[int] = ()
    rounds: Sequence[int] = ()
    seats: frozenset[int] = frozenset()
    """The seats whose turns are graded."""
    learners: Sequence[int] = ()
    """The seats that get a lesson: the graded people, or all graded seats if none is a person's."""
    learner: int | None = None
    """The seat whose lesson and lead are shown."""
    first_own: int = 0
    """So many actions were played for the players, to reach a challenge's position."""
    margins: Sequence[int] = ()
    """Once the game is finished, each seat's lead over the best of the others."""
    reviews: Mapping[int, TurnReview] = field(default_factory=dict)
    luck: tuple[float, ...] = ()
    spendings: Mapping[int, Spending] = field(default_factory=dict)
    """Each learner's best spending. It is found, as the luck is, only for a finished game."""
    seen: frozenset[int] = frozenset()
    """The `index` of each key moment that has been gone through."""
    running: bool = False
    failed: bool = False

    @property
    def finished(self) -> bool:
        return bool(self.margins)

    @property
    def complete(self) -> bool:
        return not self.waiting(*self.seats)

    def waiting(self, *seats: int) -> list[int]:
        """Returns these seats' turns that have no grade yet."""
        return [number for number, mover in enumerate(self.movers) if mover in seats and number not in self.reviews]

    def own_turns(self, seat: int) -> list[TurnReview]:
        """Returns the graded turns that the seat played itself, in their order."""
        return [one for _, one in sorted(self.reviews.items()) if one.seat == seat and one.index >= self.first_own]

    def number_of(self, turn: TurnReview) -> int:
        return next(number for number, span in enumerate(self.spans) if span.start == turn.index)

    @property
    def ready(self) -> bool:
        """Tells whether the learner's lesson is known. It waits for the last turn, so that no moment comes and goes."""
        return self.learner is not None and not self.waiting(self.learner)

    @cached_property
    def moments(self) -> Sequence[KeyMoment]:
        return (
            key_moments(self.own_turns(self.learner), self.learner) if self.learner is not None and self.ready else ()
        )

    @property
    def next_moment(self) -> int | None:
        """Returns the place of the first moment that has not been gone through."""
        return next((place for place, one in enumerate(self.moments) if one.index not in self.seen), None)

    @property
    def practice(self) -> Idea | None:
        return None if self.learner is None else idea_to_practise(self.own_turns(self.learner), self.learner)
