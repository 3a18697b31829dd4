"""The rules for the seat's missions."""

import re

from engine.missions import mission_count
from tests.support.claims.replay import can_take
from tests.support.claims.rules import TALLIES, Rules

rule = Rules()


@rule("with {city} you have {n} {things} for {mission}, which pays {amount}")
@rule("you can get to {n} {things} for {mission} at once, which pays {amount}")
@rule("you can (?P<soon>work) towards {n} {things} for {mission}, which pays {amount}")
@rule("{city} counts for {mission}, where you can (?P<soon>soon) have {n} {things}, for {amount}")
def _raises(ours, theirs, seat, mission, n, things, amount, city=None, soon=False):
    card = ours.end.board.missions[mission]
    assert mission in ours.missions and (city is None or ours.move.sent.destination == city)
    now = [mission_count(line.move.after, seat, card) for line in (ours, theirs)]
    counts = [mission_count(line.end, seat, card) for line in (ours, theirs)] if soon else now
    assert now[0] > now[1] and counts[0] == n and re.fullmatch(TALLIES[card.counts], things)
    amount.must_be("point", *map(card.worth, counts))


@rule("with the {good} in {origin} you can soon have {n} {things} for {mission}, which pays {amount}")
def _feeds_mission(ours, theirs, seat, good, origin, n, things, mission, amount):
    card = ours.end.board.missions[mission]
    at, last = next((at, one) for at, one in enumerate(ours.own) if mission_count(one.after, seat, card) == n)
    assert mission in ours.missions and re.fullmatch(TALLIES[card.counts], things)
    assert can_take(ours.move.after, seat, origin, good) and not can_take(theirs.move.after, seat, origin, good)
    assert (last.sent.origin, last.sent.good) == (origin, good)
    assert mission_count(last.before, seat, card) < mission_count(last.after, seat, card) == n
    amount.must_be("point", *(card.worth(mission_count(line.own[at].after, seat, card)) for line in (ours, theirs)))


@rule("you (?:already|can (?P<soon>soon)) have {n} {things} for {mission}, which pays {amount}")
def _fits(ours, theirs, seat, mission, n, things, amount, soon=False):
    assert ours.missions[-1] == mission != theirs.missions[-1]
    cards = [ours.end.board.missions[line.missions[-1]] for line in (ours, theirs)]
    states = [line.end if soon else line.move.after for line in (ours, theirs)]
    counts = [mission_count(state, seat, card) for state, card in zip(states, cards, strict=True)]
    assert counts[0] == n and re.fullmatch(TALLIES[cards[0].counts], things)
    amount.must_be("point", *(card.worth(count) for card, count in zip(cards, counts, strict=True)))
