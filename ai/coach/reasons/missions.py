"""The ideas of the seat's own missions: reaching the next threshold, and keeping the one that fits."""

from collections.abc import Iterator

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Quantity
from ai.coach.reasons.pair import LinePair
from engine.missions import Counts, mission_count, mission_points

_MOST_GROWTH, _HEAD_START = 1.5, 3
"""A lead in one mission may grow so many times over, and one of a mission over another so many."""


def mission_arguments(pair: LinePair) -> Iterator[Argument]:
    ours, theirs = pair.ours[0].after.missions, pair.theirs[0].after.missions
    if ours != theirs:
        yield from _choice(pair, ours[-1], theirs[-1])
    for number in set(ours) & set(theirs):
        yield from _threshold(pair, number)
        yield from _feeds(pair, number)


def _threshold(pair: LinePair, number: int) -> Iterator[Argument]:
    """Yields a count that only the better move raises, if its line keeps the lead."""
    seat, mission, own = pair.seat, pair.board.missions[number], pair.ours[0].delivery
    count, other = (mission_count(turns[0].after, seat, mission) for turns in (pair.ours, pair.theirs))
    last, other_last = (mission_count(line.end, seat, mission) for line in (pair.better, pair.worse))
    now, at_end = mission.worth(count) - mission.worth(other), mission.worth(last) - mission.worth(other_last)
    if count <= other or at_end <= 0:
        return
    # A table grows steeper, so a lead in the count is worth more than it pays yet.
    ahead = min(mission.worth(last + 1) - mission.worth(other_last + 1), _MOST_GROWTH * at_end)
    later = now <= 0 or at_end >= 2 * now
    if later:
        count, other = last, other_last
    placed = own and mission.counts in (Counts.CITIES, Counts.NETWORK, Counts.UPGRADES)
    yield Argument(
        Claim.WILL_RAISE if later else Claim.RAISES_MISSION,
        pair.backed(max(now, at_end, ahead if pair.better.end.turns_left(seat) else 0), Source.MISSIONS),
        turns=pair.length if later else 1,
        mission=number,
        city=own.destination if own and placed else None,
        count=count,
        amount=Amount(Quantity.POINTS, mission.worth(count), mission.worth(other)),
    )


def _feeds(pair: LinePair, number: int) -> Iterator[Argument]:
    """Yields goods that only the better move leaves, and with which a later turn takes a mission further for good."""
    seat, mission = pair.seat, pair.board.missions[number]
    ours, theirs = (
        [mission_count(turn.after, seat, mission) for turn in line[: pair.length]] for line in (pair.ours, pair.theirs)
    )
    worth = pair.backed(mission.worth(ours[-1]) - mission.worth(theirs[-1]), Source.MISSIONS)
    for at in range(1, pair.length):
        sent, points, other = pair.ours[at].delivery, mission.worth(ours[at]), mission.worth(theirs[at])
        if sent and pair.only_ours_has(sent) and ours[at] > ours[at - 1] and points > other:
            yield Argument(
                Claim.FEEDS_MISSION,
                min(worth, _MOST_GROWTH * (points - other)),
                turns=at + 1,
                origin=sent.origin,
                good=sent.good,
                mission=number,
                count=ours[at],
                amount=Amount(Quantity.POINTS, points, other),
            )


def _choice(pair: LinePair, kept: int, other: int) -> Iterator[Argument]:
    """Yields how the kept mission fits better: by what it counts now, or else at the end of its line."""
    seat, ours, theirs = pair.seat, pair.board.missions[kept], pair.board.missions[other]
    for claim, turns in ((Claim.MISSION_FITS, 1), (Claim.MISSION_WILL_FIT, pair.length)):
        own, rest = pair.ours[turns - 1].after, pair.theirs[turns - 1].after
        amount = Amount(Quantity.POINTS, mission_points(own, seat, ours), mission_points(rest, seat, theirs))
        if amount.own > mission_points(rest, seat, theirs) and mission_count(own, seat, ours) > 1:
            # The two missions differ for the rest of the game, so a head start grows.
            worth = pair.backed(_HEAD_START * (amount.own - mission_points(rest, seat, theirs)), Source.MISSIONS)
            yield Argument(claim, worth, turns, mission=kept, count=mission_count(own, seat, ours), amount=amount)
