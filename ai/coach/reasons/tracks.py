"""The ideas of where the markers go: the right lane, and a reward within reach."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Quantity
from ai.coach.reasons.pair import BEST_CARD, LinePair, entered
from engine.lookahead.line import LineTurn
from engine.lookahead.targets import Target
from engine.pieces import BLANK, KINDS, LANES, Kind
from engine.scale import mission_worth

_REWARDS = (Quantity.POINTS, Quantity.CITY_CARDS, Quantity.MISSIONS, Quantity.CARDS)
_LANE_FIRST = 1.1
"""A lane is the cause of what is collected in it, so it wins a tie with the ideas that name only that."""


def track_arguments(pair: LinePair) -> Iterator[Argument]:
    for target in entered(pair.ours[:1]):
        beside = target._replace(lane=LANES[1 - target.lane])
        if pair.start.tracks[target.kind].opens[target.space] and beside in entered(pair.theirs[:1]):
            yield from (_with_payoff(pair, each) for each in _lane(pair, target, beside))
    for kind in KINDS:
        for quantity in _REWARDS:
            yield from (_with_payoff(pair, each) for each in _reward(pair, kind, quantity))


def _lane(pair: LinePair, first: Target, beside: Target) -> Iterator[Argument]:
    """Yields what a lane holds more of than the one beside it, which the other move takes."""
    kind, track = first.kind, pair.start.tracks[first.kind]
    places = [at for at, section in enumerate(track.section) if section == track.section[first.space]]
    yield from _lane_points(pair, first)
    for quantity in _REWARDS[1:]:
        own, other = (
            {each._replace(space=at): quantity.given_by(track.lanes[each.lane][at]) for at in places}
            for each in (first, beside)
        )
        ours, theirs = (
            sum(holds.get(target, 0) for target in entered(turns))
            for holds, turns in ((own, pair.ours), (other, pair.theirs))
        )
        if sum(own.values()) > sum(other.values()) and ours > theirs:
            yield Argument(
                Claim.LANE_HOLDS,
                _LANE_FIRST * _worth(pair, kind, quantity, ours - theirs),
                turns=_turns_to(pair, [target for target, count in own.items() if count]),
                kind=kind,
                lane=first.lane,
                amount=Amount(quantity, sum(own.values()), sum(other.values())),
                spaces=tuple(target for target, count in own.items() if count),
            )


def _lane_points(pair: LinePair, first: Target) -> Iterator[Argument]:
    """Yields the points that the line gets from a lane, since those at its end may well be out of reach."""
    kind, section = first.kind, pair.start.tracks[first.kind].section
    own, other = (_collected(line, Quantity.POINTS, kind) for line in (pair.ours, pair.theirs))
    own, other = (
        {at: n for at, n in each.items() if section[at.space] == section[first.space]} for each in (own, other)
    )
    if (more := sum(own.values()) - sum(other.values())) > 0:
        turns = _turns_to(pair, list(own))
        by_then = sum(n for at, n in other.items() if at in entered(pair.theirs[:turns]))
        yield Argument(
            Claim.LANE_PAYS,
            _LANE_FIRST * pair.backed(more, Source.TRACKS),
            turns=turns,
            kind=kind,
            lane=first.lane,
            count=turns,
            amount=Amount(Quantity.POINTS, sum(own.values()), by_then),
            spaces=tuple(own),
        )


def _reward(pair: LinePair, kind: Kind, quantity: Quantity) -> Iterator[Argument]:
    """Yields what a marker collects more of: in this turn, or later on for having gone further in it."""

    def more(turns: int) -> int:
        """The other markers must not make up for it in the worse line."""
        counts = [
            [sum(_collected(line[:turns], quantity, of).values()) for line in (pair.ours, pair.theirs)]
            for of in (kind, None)
        ]
        return min(ours - theirs for ours, theirs in counts)

    ours, theirs = pair.ours[0], pair.theirs[0]
    further = ours.after.markers[pair.seat][kind] > theirs.after.markers[pair.seat][kind]
    ahead = [more(turns) for turns in range(1, pair.length + 1)]
    # Transport cards lie all along the tracks, so a delivery that wins more owes that to its steps or its payment.
    by_cards = quantity is Quantity.CARDS and ours.delivery is not None
    slight = quantity in (Quantity.CARDS, Quantity.POINTS)  # One more of these over several turns is chance.
    if ahead[0] > 0 and not by_cards and (quantity is not Quantity.POINTS or ahead[0] >= ahead[-1] or not further):
        turns, count = 1, min(ahead[0], ahead[-1]) if quantity is Quantity.POINTS else ahead[0]
    elif (
        further
        and ahead[-1] > slight
        and max(ahead) > ahead[0]
        and not (by_cards and len(ours.spaces) > len(theirs.spaces))
    ):
        turns, count = ahead.index(max(ahead)) + 1, ahead[-1]
    else:
        return
    own, other = (_collected(line[:turns], quantity, kind) for line in (pair.ours, pair.theirs))
    yield Argument(
        Claim.REACHES if turns == 1 else Claim.WILL_REACH,
        _worth(pair, kind, quantity, count),
        turns=turns,
        kind=kind,
        count=turns,
        amount=Amount(quantity, sum(own.values()), sum(other.values())),
        spaces=tuple(own),
    )


def _with_payoff(pair: LinePair, told: Argument) -> Argument:
    """Adds what the cards on a track are good for: the steps that they pay for, or a city card's points."""
    quantity = told.amount and told.amount.quantity
    if quantity is Quantity.CARDS and told.claim is Claim.LANE_HOLDS and pair.length > 1:
        own, other = (len(entered(turns[: pair.length])) for turns in (pair.ours, pair.theirs))
        if own > other + 1:
            return replace(told, turns=pair.length, count=pair.length, prize=(Amount(Quantity.STEPS, own, other),))
    if quantity is Quantity.CITY_CARDS:
        turn = next(turn for turn in pair.ours if set(entered([turn])) & set(told.spaces))
        points, city = max((turn.after.city_card_points(pair.seat, city), city) for city in turn.city_cards)
        if points and city != BLANK:
            return replace(told, city=city, prize=(Amount(Quantity.POINTS, points),))
    return told


def _worth(pair: LinePair, kind: Kind, quantity: Quantity, more: int) -> float:
    """Returns what it is worth that a marker collects so many more."""
    if quantity is Quantity.POINTS:
        return pair.backed(more, Source.TRACKS)
    if quantity is Quantity.MISSIONS:
        return pair.backed(more * mission_worth(pair.board), Source.MISSIONS)
    shares, ours, theirs = pair.shares, pair.ours[0], pair.theirs[0]
    if quantity is Quantity.CITY_CARDS:
        points = pair.better.end.score(pair.seat).city_cards - pair.worse.end.score(pair.seat).city_cards
        now = len(ours.city_cards) > len(theirs.city_cards)
        return pair.backed(max(points, shares.city_cards if now else shares.markers[kind]), Source.CITY_CARDS)
    # Cards pay for later steps, so they are worth what the lines make of them, within a limit for each.
    by_shares = shares.markers[kind] + shares.hand * (ours.cards_won > theirs.cards_won)
    return pair.backed(min(max(pair.edge(pair.progress, pair.length), by_shares), BEST_CARD * more * pair.unit))


def _turns_to(pair: LinePair, targets: Sequence[Target]) -> int:
    """Returns after how many of the seat's turns the better line has entered all of these spaces that it will."""
    return max(number for number, turn in enumerate(pair.ours, 1) if set(entered([turn])) & set(targets))


def _collected(turns: Sequence[LineTurn], quantity: Quantity, kind: Kind | None = None) -> dict[Target, int]:
    """Returns the spaces at which one marker, or any, collects something in some turns, with how much."""
    found = {}
    for turn in turns:
        for target, step in zip(entered([turn]), turn.spaces, strict=True):
            empty = quantity is Quantity.MISSIONS and not turn.missions_drawn
            if kind in (None, target.kind) and not empty and (count := quantity.given_by(step.space)):
                found[target] = count
    return found
