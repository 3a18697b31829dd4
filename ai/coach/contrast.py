"""Tells what one move gains and gives up against another, by source of points and by the plans that follow."""

from dataclasses import dataclass
from enum import Enum

from ai.coach.facts import Gain, Hint, Source
from engine.actions import Keep

_TERMS = 3
_LEAST_TERM = 0.4
"""Differences of fewer units than this are told together."""


class Because(Enum):
    """Names what the gaining move's plan has and the other's lacks."""

    REACHES_CITY = "it reaches {city}, which counts for {mission}"
    SERVES_MISSION = "it raises the count of {mission} further"
    DRAWS_MISSION = "it draws more missions"
    FINISHES_CITY = "it takes {city} to level 3"
    SCORES_CARD = "it scores more with the card of {city}"
    FORESTALLS = "it fills the demand in {city} that the seat {seat} would otherwise probably fill"


@dataclass(frozen=True, slots=True)
class Term:
    source: Source | None
    """It is None for all the sources that no other term names."""
    points: float
    """These are points of lead, so what the rivals gain is negative."""
    because: Because | None = None
    city: int | None = None
    mission: int | None = None
    seat: int | None = None


def contrast(hint: Hint, other: Hint) -> tuple[Term, ...]:
    """Returns the terms, largest first. They add up to the difference between the two leads."""
    points = {source: round(hint.sources[source] - other.sources[source], 1) for source in Source}
    ranked = sorted((source for source in Source if points[source]), key=lambda source: -abs(points[source]))
    named = [source for source in ranked[:_TERMS] if abs(points[source]) >= _LEAST_TERM * hint.unit] or ranked[:1]
    if len(ranked) == len(named) + 1:
        named = ranked
    terms = [_term(source, points[source], hint, other) for source in named]
    rest = round(sum(points[source] for source in ranked if source not in named), 1)
    return (*terms, Term(None, rest)) if rest else tuple(terms)


def _term(source: Source, points: float, hint: Hint, other: Hint) -> Term:
    gainer, loser = (hint, other) if points > 0 else (other, hint)
    if source is Source.RIVALS:
        own = gainer.turns[0].delivery
        for reply in loser.replies:
            if own and (reply.destination, reply.good) == (own.destination, own.good):
                return Term(source, points, Because.FORESTALLS, reply.destination, seat=reply.seat)
        return Term(source, points)
    if source is Source.MISSIONS and isinstance(gainer.actions[0], Keep) and gainer.actions[0] != loser.actions[0]:
        return Term(source, points)  # The missions themselves differ, and their prospects tell how.
    ours, theirs = ([gain for gain in each.gains if gain.source is source] for each in (gainer, loser))
    for gain in sorted(ours, key=lambda gain: -gain.amount):
        if _sum_like(gain, ours) <= _sum_like(gain, theirs):
            continue
        if source is Source.LEVEL3 and _sum_like(gain, theirs):
            continue
        if source is not Source.MISSIONS:
            because = Because.FINISHES_CITY if source is Source.LEVEL3 else Because.SCORES_CARD
            return Term(source, points, because, gain.city)
        if gain.mission is None:
            return Term(source, points, Because.DRAWS_MISSION)
        if gain.city is None:
            return Term(source, points, Because.SERVES_MISSION, mission=gain.mission)
        if gain.city not in loser.posts:
            return Term(source, points, Because.REACHES_CITY, gain.city, gain.mission)
    return Term(source, points)


def _sum_like(gain: Gain, gains: list[Gain]) -> int:
    """Returns all that a plan gains for the same mission, or else in the same city."""
    if gain.source is Source.MISSIONS:
        return sum(each.amount for each in gains if each.mission == gain.mission)
    return sum(each.amount for each in gains if each.city == gain.city)
