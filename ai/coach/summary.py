"""Sums up a finished game for one seat, from its graded turns and without any further search."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from enum import Enum
from statistics import fmean

from ai.coach.facts import LEAST_POINTS, Grade, Source, TurnReview, Verdict
from engine import Game

_TURNS = 3


class Practice(Enum):
    """What a choice got wrong. The first five are the sources, for a turn with another delivery than the best."""

    TRACKS = "tracks"
    LEVEL3 = "level3"
    CITY_CARDS = "city_cards"
    MISSIONS = "missions"
    RIVALS = "rivals"
    SPENDING = "spending"
    """The delivery was right, but its payment, a lane or a step was poorer."""


@dataclass(frozen=True, slots=True)
class Takeaway:
    practice: Practice
    turns: tuple[int, ...]
    """The `index` of each turn that went wrong so, the costliest first."""
    points: float
    """The points that those choices lost."""


@dataclass(frozen=True, slots=True)
class ReviewSummary:
    seat: int
    rival: int
    """The seat that did best of the others."""
    points: tuple[tuple[int, int], ...]
    """The seat's and the rival's points, for each `Source` but the last."""
    decisive: Source | None
    """The source from which the one that ended ahead gained most, or None if their points are equal."""
    turns: tuple[TurnReview, ...]
    """The seat's three costliest turns. If it has fewer that cost anything, the others' costliest follow."""
    accuracy: int | None
    """It runs from 0 to 100, which is tycoon's own, and is None until a turn with a choice is graded."""
    luck: float | None
    """It comes from `ai.coach.luck`, and is None until that is known."""
    takeaway: Takeaway | None
    complete: bool
    """Whether all of the seat's turns are graded."""


def summarise(game: Game, seat: int, reviews: Iterable[TurnReview], luck: Sequence[float] = ()) -> ReviewSummary:
    """Sums up as many turns as are graded so far. Raises `ValueError` for a game that is not over."""
    if game.to_move is not None:
        raise ValueError("the game is not over, so it has no summary")
    graded, scores, places = list(reviews), game.scores(), game.view(None).placings()
    own = [turn for turn in graded if turn.seat == seat]
    rival = min((other for other in range(len(scores)) if other != seat), key=places.__getitem__)
    points = tuple(zip(astuple(scores[seat]), astuple(scores[rival]), strict=True))
    margin = scores[seat].total - scores[rival].total
    decisive = max(range(len(points)), key=lambda source: (points[source][0] - points[source][1]) * margin)
    costly = [turn for turn in graded if turn.grade.is_poor]
    costly.sort(key=lambda turn: (turn.seat == seat, turn.cost, -turn.index), reverse=True)
    return ReviewSummary(
        seat=seat,
        rival=rival,
        points=points,
        decisive=Source(decisive) if margin else None,
        turns=tuple(costly[:_TURNS]),
        accuracy=accuracy(own),
        luck=round(luck[seat], 1) if luck else None,
        takeaway=_takeaway(own),
        complete=len(own) == sum(game.moves[span.start].seat == seat for span in game.turn_spans()),
    )


def accuracy(turns: Iterable[TurnReview]) -> int | None:
    """Returns the mean over the turns with a choice. Each counts 100, halved for the points of every mistake."""
    losses = [turn.lost_points / turn.verdict.best.point_scale for turn in turns if not turn.forced]
    return round(100 * fmean(0.5 ** (loss / LEAST_POINTS[Grade.MISTAKE]) for loss in losses)) if losses else None


def practice_for(verdict: Verdict) -> Practice:
    """Returns what a move that is poorer than the best got wrong."""
    played, best = verdict.played, verdict.best
    source = max(Source, key=lambda source: best.sources[source] - played.sources[source])
    ours, theirs = played.turns[0].delivery, best.turns[0].delivery
    alike = ours and theirs and (ours.origin, ours.destination) == (theirs.origin, theirs.destination)
    return Practice.SPENDING if alike and source is not Source.CITY_CARDS else list(Practice)[source]


def _takeaway(turns: Sequence[TurnReview]) -> Takeaway | None:
    """Returns the kind of fault that lost most in all."""
    faults: dict[Practice, list[tuple[int, Verdict]]] = {}
    for turn in sorted(turns, key=lambda turn: turn.index):
        for _, part in turn.parts:
            if part.grade is not Grade.BEST and not part.too_close:
                faults.setdefault(practice_for(part), []).append((turn.index, part))
    if not faults:
        return None
    practice = max(faults, key=lambda each: sum(part.lost_points for _, part in faults[each]))
    found = sorted(faults[practice], key=lambda fault: -fault[1].lost_points)
    indices = tuple(dict.fromkeys(index for index, _ in found))
    return Takeaway(practice, indices, round(sum(part.lost_points for _, part in found), 1))
