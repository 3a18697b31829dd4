"""What a sentence says around its idea: what tempts in the worse move, and what the two lines come to."""

from ai.coach.ideas import Amount, Argument, Claim, Idea, LineOutcome, Quantity, Temptation
from ai.coach.reasons.pair import LinePair, scored
from engine.lookahead.line import ExpectedLine, LineTurn

_CLEARLY_MORE = 2
"""Fewer steps or units than these are not worth any words."""
_MOST_OVER_GAP = 2
"""Lines that end over so many times further apart than the search expects owe that to chance."""


def temptation(pair: LinePair, told: Argument) -> Temptation | None:
    """Returns the best of what the worse move brings clearly more of at once."""
    ours, theirs = pair.ours[0], pair.theirs[0]
    own, other = (turn.delivery.destination if turn.delivery else None for turn in (ours, theirs))
    city = other if other != own else None
    if (points := scored(theirs) - scored(ours)) >= _least_points(pair):
        return _waiting(pair, city) or Temptation(Amount(Quantity.POINTS, points), city)
    # Saving cards is what keeps a player from spending them, but is beside any other point.
    spare = told.claim is Claim.SPENDS and theirs.after.turns_left(pair.seat)
    for quantity, few, many, least in (
        (Quantity.MISSIONS, ours.missions_drawn, theirs.missions_drawn, 1),
        (Quantity.STEPS, len(ours.spaces), len(theirs.spaces), _CLEARLY_MORE),
        (Quantity.CITY_CARDS, len(ours.city_cards), len(theirs.city_cards), 1),
        (Quantity.CARDS, ours.cards_left, theirs.cards_left if spare else 0, _CLEARLY_MORE),
    ):
        if many - few >= least:
            return Temptation(Amount(quantity, many - few), city)
    return None


def _waiting(pair: LinePair, city: int | None) -> Temptation | None:
    """Returns what the worse move scores in its city, if the better line scores as much there later."""
    points = _on_the_map(pair.theirs[0])
    later = (turn for turn in pair.ours[1 : pair.length] if turn.delivery and turn.delivery.destination == city)
    made, clear = next(later, None), points - _on_the_map(pair.ours[0]) >= _least_points(pair)
    if clear and made and _on_the_map(made) >= points:
        return Temptation(Amount(Quantity.POINTS, points), city, waits=True)
    return None


def _least_points(pair: LinePair) -> int:
    return max(round(_CLEARLY_MORE * pair.unit), _CLEARLY_MORE)


def _on_the_map(turn: LineTurn) -> int:
    return scored(turn) - turn.track_points


def outcome(pair: LinePair, told: Argument, tempting: Temptation | None) -> LineOutcome | None:
    """Returns what the better line is clearly ahead by at the end, unless that would hide where it is behind.

    Lines that reach the end of the game have none, since the search knows better how that ends.
    """
    if pair.length < 2 or told.claim.idea is Idea.FINISH_CITY:
        return None
    lines = pair.better.cut(pair.length), pair.worse.cut(pair.length)
    lost = [any(turn.lost for turn in line.own[1:]) for line in lines]
    if told.amount and told.amount.quantity is Quantity.CARDS and lost == [False, True]:
        return LineOutcome(pair.length, (), spares_turn=True)
    if not lines[0].end.turns_left(pair.seat):
        return None
    ours, theirs = (sum(len(turn.spaces) for turn in line.own) for line in lines)
    counts = {Quantity.STEPS: ours - theirs, Quantity.POINTS: gained(lines[0]) - gained(lines[1])}
    sizes = counts | {Quantity.POINTS: counts[Quantity.POINTS] / pair.unit}
    admitted = tempting and not tempting.waits and -tempting.amount.own <= counts.get(tempting.amount.quantity, 0) < 0
    hides = -min(sizes.values()) >= max(sizes.values()) / (1 if admitted else 2)
    if hides or counts[Quantity.POINTS] > _MOST_OVER_GAP * pair.gap + _CLEARLY_MORE * pair.unit:
        return None
    least = {Quantity.POINTS: _least_points(pair), Quantity.STEPS: _CLEARLY_MORE}
    # Steps would distract from an argument of points, and repeat one of bonus steps.
    kinds = [Quantity.POINTS] if told.names_points or told.claim is Claim.STARS_AHEAD else list(least)
    kinds.sort(key=lambda each: -sizes[each])
    gains = tuple(Amount(each, counts[each]) for each in kinds if counts[each] >= least[each])
    return LineOutcome(pair.length, gains) if gains else None


def gained(line: ExpectedLine) -> int:
    """Returns the points that the asking seat gains along a line, with those of its missions."""
    return line.end.score(line.seat).total - line.start.score(line.seat).total
