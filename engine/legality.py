"""Which actions are legal, and why the others are not. `offer` is the missions that the mover has drawn."""

from collections.abc import Sequence
from typing import Final

from engine.actions import (
    Action,
    ChooseLane,
    Deliver,
    Draw,
    Keep,
    Restock,
    Start,
    Step,
    TakeCard,
    TakeCity,
    TurnUp,
    check_action,
    nearest,
)
from engine.deliveries import Deliveries
from engine.pieces import BLANK, BLANK_ID, GOODS, KINDS, LANES, Cards, members
from engine.position import CARD, CITY, KEEP, LANE, OVER, START, STEP, TURN, TURN_UP, Phase, Position
from engine.refusals import Refusal, Rule
from engine.routes import FAR, land_range
from engine.table_rules import TableRule

LANE_CHOICES: Final = tuple(ChooseLane(lane) for lane in LANES)
STEPS: Final = tuple(Step(kind) for kind in KINDS)
CARD_CHOICES: Final = tuple(TakeCard(kind) for kind in KINDS)
DRAW: Final = Draw()

_ANSWERS: Final[dict[type, Phase]] = {
    Deliver: TURN,
    Restock: TURN,
    Draw: TURN,
    ChooseLane: LANE,
    Step: STEP,
    TakeCity: CITY,
    Keep: KEEP,
    TakeCard: CARD,
    Start: START,
    TurnUp: TURN_UP,
}


def legal_actions(position: Position, offer: tuple[int, ...]) -> Sequence[Action]:
    """Returns the mover's options, in an order that depends only on the position and the offer."""
    phase = position.phase
    if phase is TURN:
        found = deliveries(position)
        return found if found.size else lost_turn_options(position)
    if phase is STEP:
        road, rail, sea = position.markers[position.mover]
        tracks = position.tracks
        if road < tracks[0].length and rail < tracks[1].length and sea < tracks[2].length:
            return STEPS
        return [STEPS[kind] for kind in position.open_tracks(position.mover)]
    if phase is LANE:
        return LANE_CHOICES
    board = position.board
    if phase is CITY:
        return [board.city_takes[city] for city in dict.fromkeys(position.display)]
    if phase is KEEP:
        return [board.keeps[mission] for mission in offer]
    if phase is CARD:
        return CARD_CHOICES
    if phase is START:
        return [board.starts[city] for city in _start_cities(position)]
    if phase is TURN_UP:
        return [TurnUp(board.cities[city]) for city in position.unseen_cities()]
    return ()


def deliveries(position: Position) -> Deliveries:
    """Returns the deliveries open to the mover."""
    seat = position.mover
    origins = position.present[seat] & position.stocked
    return position.board.delivery_table.deliveries(position.hands[seat], origins, position.supply, position.wanted)


def can_deliver(position: Position, seat: int) -> bool:
    reach = position.board.routes.reach(position.hands[seat])
    for origin in members(position.present[seat] & position.stocked):
        if reach[origin] & position.wanted[position.supply[origin]]:
            return True
    return False


def refusal(position: Position, offer: tuple[int, ...], action: Action) -> Refusal | None:
    """Returns the first rule that the action breaks, or None if it is legal.

    Raises `UnreadableActionError` for what is no action, or names a lane or a kind of card that does not exist.
    """
    phase = position.phase
    if _ANSWERS.get(type(action)) is not phase:
        check_action(action)
        return Refusal(Rule.GAME_OVER) if phase is OVER else Refusal(Rule.WRONG_CHOICE, phase=phase)
    if isinstance(action, Step):
        kind = action.kind
        if kind not in KINDS:
            check_action(action)
        if position.markers[position.mover][kind] == position.tracks[kind].length:
            return Refusal(Rule.MARKER_AT_END, kind=kind)
        return None
    if isinstance(action, Deliver):
        return _delivery_refusal(position, action)
    if isinstance(action, (ChooseLane, TakeCard)):
        if (action.lane not in LANES) if isinstance(action, ChooseLane) else (action.kind not in KINDS):
            check_action(action)
        return None
    if isinstance(action, Keep):
        return _keep_refusal(position, offer, action.mission)
    if isinstance(action, (TakeCity, Start)):
        return _display_refusal(position, action.city)
    if isinstance(action, TurnUp):
        return _turn_up_refusal(position, action.city)
    if can_deliver(position, position.mover):
        return Refusal(Rule.MUST_DELIVER)
    return _restock_refusal(position, action.city) if isinstance(action, Restock) else None


def origin_refusal(position: Position, origin: int) -> Refusal | None:
    """Returns why the mover has no cube to send from this city, or None if it has one."""
    if not position.present[position.mover] >> origin & 1:
        return Refusal(Rule.NO_POST, position.board.cities[origin])
    if not position.cubes[origin]:
        return Refusal(Rule.NO_CUBE, position.board.cities[origin])
    return None


def pair_refusal(position: Position, origin: int, destination: int) -> Refusal | None:
    """Returns why the mover has no delivery between two cities with any of its cards, or None if it has one."""
    refused = origin_refusal(position, origin) or _demand_refusal(position, origin, destination)
    routes = position.board.routes
    hand = position.hands[position.mover]
    if refused or routes.reach(hand)[origin] >> destination & 1:
        return refused
    links = routes.distance[origin][destination]
    by_sea = routes.sea_allowed(origin, destination) and (hand[2] > 0 or not routes.land_allowed(origin, destination))
    if by_sea:
        links = routes.to_port[origin] + routes.to_port[destination]
    if routes.full_rail and land_range(hand) >= links and (hand[2] or not by_sea):
        return Refusal(Rule.NO_EXACT_PAYMENT, position.board.cities[destination], needed=links, by_sea=by_sea)
    # Two odd stretches can leave a link uncovered although the cards' range would do for one stretch.
    covered = land_range(hand) if by_sea and not hand[2] else min(land_range(hand), links - 1)
    return Refusal(Rule.OUT_OF_REACH, position.board.cities[destination], needed=links, covered=covered, by_sea=by_sea)


def _demand_refusal(position: Position, origin: int, destination: int) -> Refusal | None:
    good = position.supply[origin]
    if position.wanted[good] >> destination & 1:
        return None
    return Refusal(Rule.NOT_DEMANDED, position.board.cities[destination], good=GOODS[good])


def _delivery_refusal(position: Position, action: Deliver) -> Refusal | None:
    board = position.board
    origin = board.city_index.get(action.origin)
    destination = board.city_index.get(action.destination)
    if origin is None or destination is None:
        return _unknown_city(position, action.origin if origin is None else action.destination)
    refused = origin_refusal(position, origin) or _demand_refusal(position, origin, destination)
    if refused:
        return refused
    paid = action.cards
    for fare in board.fares(origin, destination):
        if fare[3].cards == paid:
            road, rail, sea = position.hands[position.mover]
            if fare[0] <= road and fare[1] <= rail and fare[2] <= sea:
                return None
            return Refusal(Rule.CARDS_NOT_IN_HAND, cards=paid)
    return _payment_refusal(position, origin, destination, paid)


def _payment_refusal(position: Position, origin: int, destination: int, paid: Cards) -> Refusal:
    """Returns what is wrong with a payment that is not legal."""
    routes = position.board.routes
    links = routes.distance[origin][destination]
    if not paid.sea and links == FAR:
        return Refusal(Rule.NO_LAND_ROUTE, position.board.cities[destination])
    if not paid.sea and not routes.land_allowed(origin, destination):
        return Refusal(Rule.LAND_DETOUR, needed=routes.sea_moves(origin, destination), covered=links)
    if paid.sea:
        if not routes.ports:
            return Refusal(Rule.NO_SEA_ROUTE)
        overland = routes.to_port[origin] + routes.to_port[destination]
        if not routes.sea_allowed(origin, destination):
            return Refusal(Rule.SEA_DETOUR, needed=overland + 1, covered=links)
        links = overland
    for cards in routes.payments(origin, destination):
        if cards.road <= paid.road and cards.rail <= paid.rail and cards.sea <= paid.sea:
            return Refusal(Rule.OVERPAID, cards=paid)
    if routes.full_rail and land_range(paid) >= links:
        return Refusal(Rule.RAIL_NOT_FULL, cards=paid, needed=links, by_sea=paid.sea > 0)
    return Refusal(Rule.UNDERPAID, cards=paid, needed=links, covered=land_range(paid), by_sea=paid.sea > 0)


def _keep_refusal(position: Position, offer: tuple[int, ...], mission: str) -> Refusal | None:
    known = position.board.mission_index
    if mission not in known:
        return unknown_mission(position, mission)
    return None if known[mission] in offer else Refusal(Rule.MISSION_NOT_OFFERED, mission=mission)


def unknown_mission(position: Position, name: str) -> Refusal:
    return Refusal(Rule.UNKNOWN_MISSION, mission=name, suggestion=nearest(name, list(position.board.mission_index)))


def _turn_up_refusal(position: Position, name: str) -> Refusal | None:
    city = position.board.city_index.get(name)
    if city is None:
        return _unknown_city(position, name)
    return None if city in position.unseen_cities() else Refusal(Rule.CITY_SEEN, name)


def _display_refusal(position: Position, name: str) -> Refusal | None:
    city = BLANK if name == BLANK_ID else position.board.city_index.get(name)
    if city is None:
        return _unknown_city(position, name)
    if city not in position.display:
        return Refusal(Rule.NOT_IN_DISPLAY, name)
    if position.phase is START and city not in _start_cities(position):
        return Refusal(Rule.START_TAKEN, name)
    return None


def _restock_refusal(position: Position, name: str) -> Refusal | None:
    city = position.board.city_index.get(name)
    if city is None:
        return _unknown_city(position, name)
    if not position.present[position.mover] >> city & 1:
        return Refusal(Rule.NO_POST, name)
    face = position.face(city)
    if face is None:
        return Refusal(Rule.NO_TILE, name)
    return Refusal(Rule.FULLY_STOCKED, name) if position.cubes[city] == face.cubes else None


def _unknown_city(position: Position, name: str) -> Refusal:
    return Refusal(Rule.UNKNOWN_CITY, name, suggestion=nearest(name, list(position.board.cities)))


def lost_turn_options(position: Position) -> list[Action]:
    options: list[Action] = [DRAW]
    for city in members(position.present[position.mover] & ~position.finished):
        if position.cubes[city] < position.tiles[city][position.levels[city] - 1].cubes:
            options.append(position.board.restocks[city])
    return options


def _start_cities(position: Position) -> list[int]:
    if TableRule.FREE_START in position.rules:
        return list(position.display)
    chosen = [posts[1] for posts in position.posts if len(posts) > 1]
    fewest = len(chosen) // len(position.display)
    return [city for city in position.display if chosen.count(city) == fewest]
