"""Why a move is good, read off what happens when the engine plays its plan."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ai.coach.facts import Gain, PlannedTurn, Reason, Source, Why
from engine import Action, events
from engine.actions import ChooseLane, Keep, TakeCard, TakeCity
from engine.events import Event
from engine.lookahead.turns import Perspective, pass_others
from engine.missions import Counts, mission_count, mission_points
from engine.pieces import BLANK, BLANK_ID, GOODS, KINDS, Cards, Kind, Lane
from engine.position import KEEP
from engine.scale import unit
from engine.scoring import city_card_points, level3_points, score
from engine.state import State


@dataclass
class _Played:
    """One turn of a plan, or one choice between turns."""

    before: State
    after: State
    """Without the cards that are not turned up yet."""
    log: list[Event] = field(default_factory=list)
    won: list[int] = field(default_factory=lambda: [0, 0, 0])
    lanes: list[tuple[Kind, Lane]] = field(default_factory=list)
    opens_turn: bool = False

    @property
    def delivery(self) -> events.Delivery | None:
        return next((event for event in self.log if isinstance(event, events.Delivery)), None)

    @property
    def restocked(self) -> int | None:
        return next((event.restocked for event in self.log if isinstance(event, events.TurnLost)), None)


@dataclass(frozen=True, slots=True)
class Explanation:
    turns: tuple[PlannedTurn, ...]
    reasons: tuple[Reason, ...]
    """For the first turn."""
    lanes: tuple[Kind, ...]
    gains: tuple[Gain, ...]
    posts: tuple[int, ...]
    after: State
    """The first turn."""


def explain(perspective: Perspective, plan: Sequence[Action]) -> Explanation:
    """The plan must be playable with the opponents passing."""
    seat, first = perspective.seat, plan[0]
    kept = (perspective.state.board.mission_index[first.mission],) if isinstance(first, Keep) else ()
    now, *rest = _play(perspective, plan)
    later = [each for each in rest if each.opens_turn]

    def planned(turn: _Played, held: tuple[int, ...]) -> PlannedTurn:
        points = score(turn.after, seat, perspective.missions + kept).total - score(turn.before, seat, held).total
        return PlannedTurn(turn.delivery, turn.restocked, Cards(*turn.won), points)

    turns = (planned(now, perspective.missions), *(planned(turn, perspective.missions + kept) for turn in later))
    weighed = _on_the_map(perspective, now) + _on_the_tracks(seat, now) + _for_next_turn(seat, now, later[:1])
    for number in kept:
        mission = now.after.board.missions[number]
        count, points = mission_count(now.after, seat, mission), mission_points(now.after, seat, mission)
        weighed.append((99.0, Reason(Why.KEEPS_MISSION, mission=number, count=count, points=points)))
    reasons = [reason for _, reason in sorted(weighed, key=lambda pair: -pair[0])]
    if any(reason.why is Why.WINS_CARD_FOR for reason in reasons) and sum(now.won) == 1:
        reasons = [reason for reason in reasons if reason.why is not Why.WINS_CARDS]
    gains = [gain for turn in (now, *rest) for gain in _gains(seat, perspective.missions + kept, turn)]
    lanes, posts = tuple(kind for kind, _ in now.lanes), (now, *rest)[-1].after.posts[seat]
    return Explanation(turns, tuple(reasons), lanes, tuple(gains), posts, now.after)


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
            turn.opens_turn |= isinstance(event, (events.Delivery, events.TurnLost))
            turn.log.append(event)
        if isinstance(action, TakeCard):
            turn.won = [int(kind == action.kind) for kind in KINDS]
        turn.after = _seen(state, seat, unseen)
    return played


def _seen(state: State, seat: int, unseen: list[int]) -> State:
    twin = state.copy()
    twin.city_cards[seat] = tuple(city for place, city in enumerate(state.city_cards[seat]) if place not in unseen)
    return twin


def _on_the_map(perspective: Perspective, turn: _Played) -> list[tuple[float, Reason]]:
    """Each reason with its weight, in units."""
    seat, before, after = perspective.seat, turn.before, turn.after
    scale = unit(before.board)
    found = []
    if delivery := turn.delivery:
        city = delivery.destination
        if delivery.upgrade:
            points = level3_points(after, seat) - level3_points(before, seat)
            found.append((1 + points / scale, Reason(Why.UPGRADES, city, count=delivery.upgrade, points=points)))
        points = city_card_points(after, seat, city) - city_card_points(before, seat, city)
        if points and city in before.city_cards[seat]:
            found.append((points / scale, Reason(Why.POSTS_AT_OWN_CARD, city, points=points)))
        if delivery.bonus_steps:
            found.append((1.5 * delivery.bonus_steps, Reason(Why.EARNS_BONUS, count=delivery.bonus_steps)))
    for city in after.city_cards[seat][len(before.city_cards[seat]) :]:
        points = city_card_points(after, seat, city)
        found.append((2.5 + points / scale, Reason(Why.TAKES_CITY_CARD, city, points=points)))
    for number in perspective.missions:
        mission = before.board.missions[number]
        count = mission_count(after, seat, mission)
        points = mission_points(after, seat, mission) - mission_points(before, seat, mission)
        if count > mission_count(before, seat, mission) and points >= 0:
            found.append((0.5 + points / scale, Reason(Why.ADVANCES_MISSION, None, number, count=count, points=points)))
    for event in turn.log:
        if isinstance(event, events.StartChosen):
            found.append((99.0, _stock(Why.STARTS, after, event.city)))
        elif isinstance(event, events.TurnLost) and event.restocked is not None:
            found.append((99.0, _stock(Why.RESTOCKS, after, event.restocked)))
        elif isinstance(event, events.MissionsDrawn):
            found.append((2.0, Reason(Why.DRAWS_MISSION)))
    if delivery:  # They tell apart deliveries that bring the same.
        if not any(reason.city == delivery.destination for _, reason in found):
            found.append((-1.0, Reason(Why.PLACES_POST, delivery.destination)))
        found.append((-2.0, Reason(Why.SENDS, delivery.origin, good=delivery.good)))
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


def _on_the_tracks(seat: int, turn: _Played) -> list[tuple[float, Reason]]:
    before, after = turn.before, turn.after
    found = []
    if points := after.track_points[seat] - before.track_points[seat]:
        found.append((points / unit(before.board), Reason(Why.SCORES, points=points)))
    if cards := sum(turn.won):
        only = KINDS[turn.won.index(1)] if cards == 1 else None
        found.append((1.2 * cards, Reason(Why.WINS_CARDS, kind=only, count=cards)))
    for kind in KINDS:
        if steps := after.markers[seat][kind] - before.markers[seat][kind]:
            found.append((steps / 100, Reason(Why.MOVES_MARKER, kind=kind, count=after.markers[seat][kind])))
    if not turn.delivery:
        found += [(0.5, Reason(Why.TAKES_LANE, kind=kind, lane=lane)) for kind, lane in turn.lanes[:1]]
    return found


def _for_next_turn(seat: int, turn: _Played, following: list[_Played]) -> list[tuple[float, Reason]]:
    delivery = following[0].delivery if following else None
    if not delivery:
        return []
    found = []
    hand = following[0].before.hands[seat]
    needed = [kind for kind in KINDS if turn.won[kind] and hand[kind] - turn.won[kind] < delivery.cards[kind]]
    if needed:
        found.append((2.6, Reason(Why.WINS_CARD_FOR, delivery.destination, kind=needed[-1])))
    origin = delivery.origin
    if turn.delivery and turn.delivery.destination == origin and not turn.before.present[seat] >> origin & 1:
        found.append((2.2, Reason(Why.OPENS_ORIGIN, origin, good=delivery.good)))
    return found
