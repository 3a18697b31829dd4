"""The rules for steps, lanes and the rewards of the tracks."""

from tests.support.claims.replay import card_points, held_by, is_flawless
from tests.support.claims.rules import Rules

rule = Rules()
STEPS = ", so you take {amount}(?: and win {prize})?"


def more_steps(ours, theirs, amount, prize):
    amount.must_be("step", len(ours.move.spaces), len(theirs.move.spaces))
    for each in prize:
        won = (held_by([step.space for step in line.move.spaces], each.noun) for line in (ours, theirs))
        each.must_be(each.noun, *won)


@rule("{origin} and {city} each earn a bonus step" + STEPS, "{city} earns a bonus step" + STEPS)
def _stars(ours, theirs, seat, city, amount, origin=None, prize=()):
    start, sent = ours.move.before, ours.move.sent
    starred = {sent.origin, sent.destination} & {*start.display, *start.city_cards[seat]}
    assert starred == {origin, city} - {None} and ours.move.gained("bonus step") > theirs.move.gained("bonus step")
    more_steps(ours, theirs, amount, prize)


@rule("a post in {city} lets you use its star again, for {amount} within {n} turns")
@rule("the star of {city} helps you to {amount} within {n} turns")
def _stars_ahead(ours, theirs, seat, city, amount, n):
    def uses_star(turn):
        starred = city in (*turn.before.display, *turn.before.city_cards[seat])
        return starred and turn.sent and city in (turn.sent.origin, turn.sent.destination)

    assert ours.move.sent.destination == city != theirs.move.sent.destination and len(ours.own) == len(theirs.own) == n
    assert uses_star(ours.move) and any(map(uses_star, ours.own[1:]))
    earned = (sum(turn.gained("bonus step") for turn in line.own if turn.sent) for line in (ours, theirs))
    amount.must_be("bonus step", *earned)


@rule("{origin} to {city} is a flawless upgrade" + STEPS)
def _flawless(ours, theirs, seat, origin, city, amount, prize=()):
    assert ours.move.sends(origin, city) and is_flawless(ours.move) and not is_flawless(theirs.move)
    more_steps(ours, theirs, amount, prize)


@rule("paying {cards} to reach {city} moves your markers {amount}(?:, and wins {prize})?")
def _spends(ours, theirs, seat, city, cards, amount, prize=()):
    sent = ours.move.sent
    assert sent.destination == city and all(steps >= paid for steps, paid in zip(sent.steps, sent.cards, strict=True))
    cards.must_be("card", sum(sent.cards), sum(theirs.move.sent.cards))
    more_steps(ours, theirs, amount, prize)


@rule("the trip to {city} (?:costs {cards} and )?wins {n}(?: cards?)? back, so you hold {amount}")
def _wins_back(ours, theirs, seat, city, n, amount, cards=None):
    if cards:
        cards.must_be("card", sum(ours.move.sent.cards))
    assert ours.move.sent.destination == city and n == ours.move.gained("card") > theirs.move.gained("card")
    hand = sum(ours.move.before.hands[seat])
    amount.must_be("card", *(hand - sum(line.move.sent.cards) + line.move.gained("card") for line in (ours, theirs)))


HOLDS = "the {lane} {kind} lane holds {amount} and the other (?:only {other}|none)"
CARD_WORTH = r"(?: \({city}, for {cards}\))?"


def card_would_score(ours, seat, city, points):
    if city is not None:
        points.must_be("point", card_points(next(turn for turn in ours.own if city in turn.taken).after, seat, [city]))


@rule(HOLDS + CARD_WORTH)
@rule(HOLDS + ", so you can take {steps} within {n} turns")
def _lane(ours, theirs, seat, lane, kind, amount, other=0, city=None, cards=None, steps=None, n=None):
    card_would_score(ours, seat, city, cards)
    if steps:
        assert len(ours.own) == n
        steps.must_be("step", *(sum(len(turn.spaces) for turn in line.own) for line in (ours, theirs)))
    track = ours.end.tracks[kind]
    own, beside = (
        {track.section[step.position - 1] for step in line.move.spaces if (step.kind, step.lane) == (kind, taken)}
        for line, taken in ((ours, lane), (theirs, 1 - lane))
    )
    held = [
        [
            held_by([one for at, one in enumerate(track.lanes[each]) if track.section[at] == section], amount.noun)
            for each in (lane, 1 - lane)
        ]
        for section in own & beside
    ]
    assert [amount.own, other] in held and amount.own > other


@rule("the {lane} {kind} lane (?:can bring|brings) you {amount} (?:within {n} turns|at once)")
def _lane_pays(ours, theirs, seat, lane, kind, amount, n=1):
    sections = ours.end.tracks[kind].section

    def steps(turns, lane):
        return [
            (sections[one.position - 1], one.space.points)
            for turn in turns
            for one in turn.spaces
            if (one.kind, one.lane) == (kind, lane)
        ]

    crossed = dict(steps([ours.move], lane)).keys() & dict(steps([theirs.move], 1 - lane))
    both = steps(ours.own[:n], lane), steps(theirs.own[:n], 1 - lane)
    scored = [[sum(points for at, points in each if at == section) for each in both] for section in crossed]
    assert amount.noun == "point" and len(ours.own) >= n
    assert any(own == amount.own > other and amount.other in (None, other) for own, other in scored)


USE = CARD_WORTH + "(?:, and you have {other} more turns to score with it|(?P<missed>, which it would otherwise miss))?"


@rule("the {marker} can pick up {amount} in this very turn" + USE)
@rule("a head start lets the {marker} pick up {amount} within {n} turns" + USE)
@rule("the {marker} can (?P<soon>soon) pick up {amount}" + USE)
def _reaches(ours, theirs, seat, marker, amount, n=1, city=None, cards=None, other=None, missed=False, soon=False):
    def picked_up(turns):
        steps = ([step for turn in line.own[:turns] for step in turn.spaces] for line in (ours, theirs))
        return [held_by([step.space for step in each if step.kind == marker], amount.noun) for each in steps]

    if soon:
        n = next(turns for turns in range(2, len(ours.own) + 1) if amount.fits(*picked_up(turns)))
    card_would_score(ours, seat, city, cards)
    assert len(ours.own) >= n and other in (None, ours.move.after.turns_left(seat))
    assert n == 1 or ours.move.after.markers[seat][marker] > theirs.move.after.markers[seat][marker]
    amount.must_be(amount.noun, *picked_up(n))
    assert not (missed and picked_up(n)[1])
