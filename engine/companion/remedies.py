"""What would make an illegal move legal: other cards, another city at either end, or another space."""

from collections.abc import Collection
from dataclasses import dataclass
from operator import sub

from engine.actions import Action, Deliver
from engine.events import Delivery
from engine.lookahead.targets import Target, reachable
from engine.pieces import Cards, Kind, Lane, members
from engine.position import Phase
from engine.view import View


@dataclass(frozen=True, slots=True)
class PayWith:
    """The delivery is legal with any of these payments, which the mover holds."""

    payments: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class HoldMore:
    """The delivery would be legal if the mover also held these cards. No fewer would do."""

    destination: int
    lacking: Cards


@dataclass(frozen=True, slots=True)
class SendFrom:
    """The mover can deliver from these cities: to the destination, if one is given."""

    origins: tuple[int, ...]
    destination: int | None = None


@dataclass(frozen=True, slots=True)
class SendTo:
    origin: int
    destinations: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ChooseAmong:
    """These are the options, of which none is a delivery."""

    options: tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class StopSooner:
    """A marker was to take more steps than it can."""

    kind: Kind
    wanted: int
    paid: int
    most: int
    """The paid steps, and the bonus steps that no other marker needs."""


@dataclass(frozen=True, slots=True)
class KeepLane:
    kind: Kind
    lane: Lane


Remedy = PayWith | HoldMore | SendFrom | SendTo | ChooseAmong | StopSooner | KeepLane


def action_remedies(view: View, action: Action) -> list[Remedy]:
    """Returns the remedies for an illegal action, the nearest to it first."""
    if isinstance(action, Deliver) and view.phase is Phase.TURN:
        origin, destination = map(view.board.city_index.get, (action.origin, action.destination))
        if origin is not None and destination is not None:
            return pair_remedies(view, origin, destination)
    return any_remedies(view)


def any_remedies(view: View) -> list[Remedy]:
    """Returns what the mover may do at all. Missions are secret, and so are never listed."""
    if deliveries := _deliveries(view):
        return [SendFrom(tuple(dict.fromkeys(origin for origin, _ in deliveries)))]
    listed = view.phase in (Phase.TURN, Phase.START, Phase.CITY, Phase.LANE, Phase.STEP, Phase.CARD)
    return [ChooseAmong(tuple(view.legal_actions()))] if listed else []


def origin_remedies(view: View, origin: int) -> list[Remedy]:
    """Returns the remedies for a city from which the mover has no delivery."""
    if view.phase is not Phase.TURN or view.origin_refusal(origin):
        return any_remedies(view)
    wanting = members(view.wanted[view.supply[origin]])
    return [*_fewest_lacking(view, origin, wanting), *any_remedies(view)]


def pair_remedies(view: View, origin: int, destination: int) -> list[Remedy]:
    """Returns the remedies for a delivery between two cities that was paid wrongly, or can't be made at all."""
    deliveries = _deliveries(view)
    if (origin, destination) in deliveries:
        return [PayWith(tuple(deliveries[origin, destination]))]
    found: list[Remedy] = []
    if not view.origin_refusal(origin) and view.wanted[view.supply[origin]] >> destination & 1:
        found += _fewest_lacking(view, origin, [destination])
    if origins := tuple(start for start, end in deliveries if end == destination):
        found.append(SendFrom(origins, destination))
    if destinations := tuple(end for start, end in deliveries if start == origin):
        found.append(SendTo(origin, destinations))
    return found if origins or destinations else found + any_remedies(view)


def space_remedies(view: View, delivery: Delivery | None, chosen: Collection[Target], target: Target) -> list[Remedy]:
    """Returns the remedy for a space ahead that the mover can't reach, with the arguments of `reachable`."""
    kind = target.kind
    within = [one for one in reachable(view, delivery, chosen) if one.kind is kind]
    if target in within:
        return []
    if beside := [one.lane for one in within if one.space == target.space]:
        return [KeepLane(kind, beside[0])]
    paid = delivery.steps[kind] if delivery else view.steps_due[kind]
    wanted = target.space + 1 - view.markers[view.mover][kind]
    return [StopSooner(kind, wanted, paid, len({one.space for one in within}))]


def _deliveries(view: View) -> dict[tuple[int, int], list[Cards]]:
    """Returns the payments that the mover can make, by origin and destination."""
    index = view.board.city_index
    found: dict[tuple[int, int], list[Cards]] = {}
    for action in view.legal_actions():
        if isinstance(action, Deliver):
            found.setdefault((index[action.origin], index[action.destination]), []).append(action.cards)
    return found


def _fewest_lacking(view: View, origin: int, destinations: list[int]) -> list[HoldMore]:
    hand = view.hands[view.mover]
    ways = [
        HoldMore(destination, Cards(*(max(0, short) for short in map(sub, cards, hand))))
        for destination in destinations
        for cards in view.board.routes.payments(origin, destination)
    ]
    return sorted(ways, key=lambda way: sum(way.lacking))[:1]
