"""What would make an illegal move legal."""

from collections.abc import Sequence
from typing import assert_never

from desktop.ui.language import translator
from desktop.wording.moves import action_name
from desktop.wording.names import Names, hand_name, lane_name, listed, short_hand_name, vehicle_name
from engine import View
from engine.companion.remedies import ChooseAmong, HoldMore, KeepLane, PayWith, Remedy, SendFrom, SendTo, StopSooner

tr = translator("Remedies")
_MOST_LISTED = 5
_MOST_REMEDIES = 2


def remedies_text(remedies: Sequence[Remedy], view: View, names: Names) -> str:
    return " ".join(_sentence(remedy, view, names) for remedy in remedies[:_MOST_REMEDIES])


def _sentence(remedy: Remedy, view: View, names: Names) -> str:
    match remedy:
        case PayWith(payments):
            ways = tr("; or ").join(map(short_hand_name, payments[:_MOST_LISTED]))
            return tr("It is legal with: {payments}.").format(payments=ways)
        case HoldMore(destination, lacking):
            text = tr("{city} would be in reach with this more in hand: {cards}.")
            return text.format(city=names.city(destination), cards=hand_name(lacking))
        case SendFrom(origins, None):
            return tr("You can deliver from: {cities}.").format(cities=_some([*map(names.city, origins)]))
        case SendFrom(origins, destination):
            assert destination is not None
            text = tr("{city} can be supplied from: {cities}.")
            return text.format(city=names.city(destination), cities=_some([*map(names.city, origins)]))
        case SendTo(origin, destinations):
            text = tr("{city} can deliver to: {cities}.")
            return text.format(city=names.city(origin), cities=_some([*map(names.city, destinations)]))
        case ChooseAmong(options):
            return tr("The options are: {options}.").format(
                options=_some([action_name(view, option, names) for option in options])
            )
        case StopSooner(kind, wanted, paid, most):
            text = tr(
                "{vehicle}: that takes %n step(s). The cards give {paid}, or {most} with bonus steps.", None, wanted
            )
            return text.format(vehicle=vehicle_name(kind), paid=paid, most=most)
        case KeepLane(kind, lane):
            text = tr("{vehicle}: it changes lanes only at a crossing. Until then it keeps the {lane}.")
            return text.format(vehicle=vehicle_name(kind), lane=lane_name(lane).lower())
        case _:
            assert_never(remedy)


def _some(words: list[str]) -> str:
    rest = len(words) - _MOST_LISTED
    return listed(words if rest <= 1 else [*words[:_MOST_LISTED], tr("%n more", None, rest)])
