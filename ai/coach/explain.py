"""Tells why a move is good and what it risks, from what happens when the engine plays its plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

from ai.coach.facts import Gain, PlannedTurn, Reason, Source, Why
from engine import Action, events
from engine.actions import ChooseLane, Deliver, Keep, TakeCard, TakeCity
from engine.events import Delivery, Event
from engine.lookahead.turns import Perspective, pass_others, to_next_turn
from engine.missions import Counts, mission_count, mission_points
from engine.pieces import BLANK, BLANK_ID, GOODS, KINDS, Cards, Kind, Lane
from engine.position import KEEP
from engine.scale import unit
from engine.scoring import city_card_points, level3_points, score
from engine.state import State

_WEIGHTS = {
    **dict.fromkeys((Why.KEEPS_MISSION, Why.STARTS, Why.RESTOCKS), inf),
    Why.WINS_CARD_FOR: 2.6,
    Why.TAKES_CITY_CARD: 2.5,
    Why.OPENS_ORIGIN: 2.2,
    Why.DRAWS_MISSION: 2.0,
    Why.EARNS_BONUS: 1.5,
    Why.WINS_CARDS: 1.2,
    Why.UPGRADES: 1.0,
    Why.ADVANCES_MISSION: 0.5,
    Why.TAKES_LANE: 0.5,
    Why.MOVES_MARKER: 0.01,
    Why.PLACES_POST: -1.0,
    Why.SENDS: -2.0,
}
"""What a reason weighs beside its points, in units. Steps and cards weigh so much each."""


@dataclass
class _Played:
    """One turn of a plan, or one choice between turns."""

    before: State
    after: State
    """It leaves out the cards that are not turned up yet."""
    log: list[Event] = field(default_factory=list)
    won: list[int] = field(default_factory=lambda: [0, 0, 0])
    lanes: list[tuple[Kind, Lane]] = field(default_factory=list)
    opens_turn: bool = False

    @property
    def delivery(self) -> Delivery | None:
        return next((event for event in self.log if isinstance(event, Delivery)), None)

    @property
    def restocked(self) -> int | None:
        return next((event.restocked for event in self.log if isinstance(event, events.TurnLost)), None)


class Explanation:
    """The facts about a plan that `Hint` describes. The plan must be playable while the rivals pass."""

    def __init__(self, start: Perspective, plan: Sequence[Action], replies: Sequence[tuple[int, int, int]]) -> None:
        seat, first = start.seat, plan[0]
        kept = (start.state.board.mission_index[first.mission],) if isinstance(first, Keep) else ()
        missions, played = start.missions + kept, _play(start, plan)
        now, later = played[0], [each for each in played[1:] if each.opens_turn]

        def planned(turn: _Played, held: tuple[int, ...]) -> PlannedTurn:
            points = score(turn.after, seat, missions).total - score(turn.before, seat, held).total
            return PlannedTurn(turn.delivery, turn.restocked, Cards(*turn.won), points)

        found = [*_on_the_map(start, now), *_on_the_tracks(seat, now), *_for_next_turn(seat, now, later[:1])]
        for number in kept:
            mission = now.after.board.missions[number]
            count, points = mission_count(now.after, seat, mission), mission_points(now.after, seat, mission)
            found.append(Reason(Why.KEEPS_MISSION, mission=number, count=count, points=points))
        if any(reason.why is Why.WINS_CARD_FOR for reason in found) and sum(now.won) == 1:
            found = [reason for reason in found if reason.why is not Why.WINS_CARDS]
        self.reasons = tuple(sorted(found, key=lambda reason: -_weight(reason, now)))
        self.turns = (planned(now, start.missions), *(planned(turn, missions) for turn in later))
        self.gains = tuple(gain for turn in played for gain in _gains(seat, missions, turn))
        self.lanes, self.posts = tuple(kind for kind, _ in now.lanes), played[-1].after.posts[seat]
        self.replies = _likely_replies(now.after, seat, replies)
        self.warnings = tuple(dict.fromkeys(_warnings(start.state, now.after, self.turns, self.replies)))


def _weight(reason: Reason, turn: _Played) -> float:
    """Returns how much a reason matters, in units."""
    before, after, weight = turn.before, turn.after, _WEIGHTS.get(reason.why, 0)
    if reason.why is Why.MOVES_MARKER and reason.kind is not None:
        return weight * (after.markers[before.mover][reason.kind] - before.markers[before.mover][reason.kind])
    if reason.why in (Why.EARNS_BONUS, Why.WINS_CARDS):
        return weight * reason.count
    return weight + reason.points / unit(before.board)


def _play(perspective: Perspective, plan: Sequence[Action]) -> list[_Played]:
    state, seat = perspective.state.copy(), perspective.seat
    played: list[_Played] = []
    blanks = state.display.count(BLANK)
    unseen: list[int] = []  # The places, among the seat's city cards, of stand-ins for cards yet to be turned up.
    for number, action in enumerate(plan):
        if not played or not state.mid_turn:
            pass_others(state, seat)
            played.append(_Played(_seen(state, seat, unseen), state))
        turn, log = played[-1], list[Event]()
        if action == TakeCity(BLANK_ID):
            blanks -= 1
            if blanks < 0 and perspective.state.deck_size:
                unseen.append(len(state.city_cards[seat]))
        if isinstance(action, ChooseLane):
            turn.lanes.append((KINDS[state.moving], action.lane))
        state.play(state.legal_actions()[0] if number and state.phase is KEEP else action, log)
        for event in log:
            if isinstance(event, events.RoundStarted):
                break
            if isinstance(event, events.CardGained) and (turn.opens_turn or turn.before.mid_turn):
                turn.won[event.kind] += 1
            turn.opens_turn |= isinstance(event, (Delivery, events.TurnLost))
            turn.log.append(event)
        if isinstance(action, TakeCard):
            turn.won = [int(kind == action.kind) for kind in KINDS]
        turn.after = _seen(state, seat, unseen)
    return played


def _seen(state: State, seat: int, unseen: list[int]) -> State:
    twin = state.copy()
    twin.city_cards[seat] = tuple(city for place, city in enumerate(state.city_cards[seat]) if place not in unseen)
    return twin


def _on_the_map(perspective: Perspective, turn: _Played) -> list[Reason]:
    seat, before, after = perspective.seat, turn.before, turn.after
    found = []
    if delivery := turn.delivery:
        city = delivery.destination
        if delivery.upgrade:
            points = level3_points(after, seat) - level3_points(before, seat)
            found.append(Reason(Why.UPGRADES, city, count=delivery.upgrade, points=points))
        points = city_card_points(after, seat, city) - city_card_points(before, seat, city)
        if points and city in before.city_cards[seat]:
            found.append(Reason(Why.POSTS_AT_OWN_CARD, city, points=points))
        if delivery.bonus_steps:
            found.append(Reason(Why.EARNS_BONUS, count=delivery.bonus_steps))
    for city in after.city_cards[seat][len(before.city_cards[seat]) :]:
        found.append(Reason(Why.TAKES_CITY_CARD, city, points=city_card_points(after, seat, city)))
    for number in perspective.missions:
        mission = before.board.missions[number]
        count = mission_count(after, seat, mission)
        points = mission_points(after, seat, mission) - mission_points(before, seat, mission)
        if count > mission_count(before, seat, mission) and points >= 0:
            found.append(Reason(Why.ADVANCES_MISSION, mission=number, count=count, points=points))
    for event in turn.log:
        if isinstance(event, events.StartChosen):
            found.append(_stock(Why.STARTS, after, event.city))
        elif isinstance(event, events.TurnLost) and event.restocked is not None:
            found.append(_stock(Why.RESTOCKS, after, event.restocked))
        elif isinstance(event, events.MissionsDrawn):
            found.append(Reason(Why.DRAWS_MISSION))
    if delivery:  # These two tell apart deliveries that bring the same.
        if not any(reason.city == delivery.destination for reason in found):
            found.append(Reason(Why.PLACES_POST, delivery.destination))
        found.append(Reason(Why.SENDS, delivery.origin, good=delivery.good))
    return found


def _gains(seat: int, missions: Sequence[int], turn: _Played) -> list[Gain]:
    before, after = turn.before, turn.after
    city = after.posts[seat][-1] if after.posts[seat] != before.posts[seat] else None
    found = [Gain(Source.LEVEL3, level3_points(after, seat) - level3_points(before, seat), city)]
    for card in set(after.city_cards[seat]) - {BLANK}:
        earlier = city_card_points(before, seat, card) if card in before.city_cards[seat] else 0
        found.append(Gain(Source.CITY_CARDS, city_card_points(after, seat, card) - earlier, card))
    for number in missions:
        mission = before.board.missions[number]
        start, count = mission_count(before, seat, mission), mission_count(after, seat, mission)
        if max(mission.points[start:], default=0) > mission.worth(start):
            placed = mission.counts in (Counts.CITIES, Counts.NETWORK)
            found.append(Gain(Source.MISSIONS, count - start, city if placed else None, number))
    found += [Gain(Source.MISSIONS, 1) for event in turn.log if isinstance(event, events.MissionsDrawn)]
    return [gain for gain in found if gain.amount > 0]


def _stock(why: Why, state: State, city: int) -> Reason:
    return Reason(why, city, good=GOODS[state.supply[city]], count=state.cubes[city])


def _on_the_tracks(seat: int, turn: _Played) -> Iterator[Reason]:
    before, after = turn.before, turn.after
    if points := after.track_points[seat] - before.track_points[seat]:
        yield Reason(Why.SCORES, points=points)
    if cards := sum(turn.won):
        yield Reason(Why.WINS_CARDS, kind=KINDS[turn.won.index(1)] if cards == 1 else None, count=cards)
    for kind in KINDS:
        if after.markers[seat][kind] != before.markers[seat][kind]:
            yield Reason(Why.MOVES_MARKER, kind=kind, count=after.markers[seat][kind])
    if not turn.delivery:
        yield from (Reason(Why.TAKES_LANE, kind=kind, lane=lane) for kind, lane in turn.lanes[:1])


def _for_next_turn(seat: int, turn: _Played, following: list[_Played]) -> Iterator[Reason]:
    if not following or not (delivery := following[0].delivery):
        return
    hand, origin = following[0].before.hands[seat], delivery.origin
    if needed := [kind for kind in KINDS if turn.won[kind] and hand[kind] - turn.won[kind] < delivery.cards[kind]]:
        yield Reason(Why.WINS_CARD_FOR, delivery.destination, kind=needed[-1])
    if turn.delivery and turn.delivery.destination == origin and not turn.before.present[seat] >> origin & 1:
        yield Reason(Why.OPENS_ORIGIN, origin, good=delivery.good)


def _likely_replies(after: State, seat: int, searched: Sequence[tuple[int, int, int]]) -> tuple[Delivery, ...]:
    """Returns those of the search's replies that their seats can play after the turn, if the others pass."""
    found = []
    for rival, origin, destination in searched:
        state, ends = after.copy(), (after.board.cities[origin], after.board.cities[destination])
        to_next_turn(state, rival)
        ways = (one for one in state.legal_actions() if isinstance(one, Deliver))
        if way := next((one for one in ways if (one.origin, one.destination) == ends), None):
            found.append(state.view(seat).preview(way))
    return tuple(found)


def _warnings(
    before: State, after: State, turns: Sequence[PlannedTurn], replies: Sequence[Delivery]
) -> Iterator[Reason]:
    own, following = turns[0].delivery, turns[1].delivery if turns[1:] else None
    for rival in range(before.seats):
        points = level3_points(after, rival) - level3_points(before, rival)
        if own and rival != own.seat and points > 0:
            yield Reason(Why.GIVES_POINTS, own.destination, points=points, seat=rival)
    for reply in replies:
        if following and (reply.destination, reply.good) == (following.destination, following.good):
            yield Reason(Why.MAY_BE_FORESTALLED, reply.destination, good=reply.good, seat=reply.seat)
        elif own and reply.destination == own.destination and reply.upgrade:
            yield Reason(Why.LEAVES_UPGRADE, reply.destination, count=reply.upgrade, seat=reply.seat)
        elif own and own.upgrade and reply.origin == own.destination:
            yield Reason(Why.SUPPLIES_RIVAL, reply.origin, good=reply.good, seat=reply.seat)
