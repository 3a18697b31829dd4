"""What a review has found so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ai.coach.facts import TurnReview
from ai.spending.answer import Spending


@dataclass(frozen=True)
class Grading:
    """A review as far as it has got. Turns go by their place in `spans`."""

    spans: Sequence[range] = ()
    movers: Sequence[int] = ()
    rounds: Sequence[int] = ()
    seats: frozenset[int] = frozenset()
    """The seats whose turns are graded."""
    finished: bool = False
    """Whether the game is finished."""
    turns: Sequence[int] = ()
    """Each turn's number among its player's turns of the round."""
    chances: Mapping[int, tuple[float, ...]] = field(default_factory=dict)
    reviews: Mapping[int, TurnReview] = field(default_factory=dict)
    luck: tuple[float, ...] = ()
    spendings: Mapping[int, Spending] = field(default_factory=dict)
    """Each seat's best spending. It is found, as the luck is, only for a finished game."""
    as_seen: bool = True
    """Whether the graph shows the chances that each player could see, rather than `chances`."""
    running: bool = False
    failed: bool = False

    @property
    def complete(self) -> bool:
        return len(self.chances) == len(self.spans)

    def of_seat(self, seat: int) -> list[TurnReview]:
        return [review for _, review in sorted(self.reviews.items()) if review.seat == seat]

    def worst(self, seat: int, most: int = 5) -> list[TurnReview]:
        """Returns the turns that make puzzles: those in which one choice was clearly worse than the best."""
        poor = [review for review in self.of_seat(seat) if review.verdict.grade.is_poor]
        return sorted(poor, key=lambda review: review.verdict.cost, reverse=True)[:most]
