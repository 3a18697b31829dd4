"""Builds up a delivery from clicks on cities."""

from collections.abc import Sequence

from desktop.game.common.showing import Selection, Showing, ways_to_pay
from engine import Action, View
from engine.actions import Deliver, Restock, Start, TakeCity, TurnUp


def pick_city(showing: Showing, city: int) -> Action | Selection | None:
    """Returns the action that a click on a city plays, or the selection that it leads to, or None if it is refused."""
    name, origin = showing.view.board.cities[city], showing.selection.origin
    for action in showing.options:
        if isinstance(action, (Start, Restock, TakeCity, TurnUp)) and action.city == name:
            return action
    if city == showing.selection.destination:
        return showing.selection
    if ways := showing.ways(origin, city):
        return Selection(origin, city, ways[0])
    if city == origin:
        return step_back(showing.selection)
    return Selection(city) if any(action.origin == name for action in showing.deliveries) else None


def step_back(selection: Selection) -> Selection:
    return Selection(None if selection.destination is None else selection.origin)


def select(view: View, action: Action | None) -> Selection:
    """Returns the whole selection of a delivery, and an empty one for anything else."""
    if not isinstance(action, Deliver):
        return Selection()
    return Selection(view.board.city_index[action.origin], view.board.city_index[action.destination], action)


def only_choice(view: View, options: Sequence[Action]) -> Selection:
    """Returns as much of a delivery as there is no choice about."""
    deliveries = [action for action in options if isinstance(action, Deliver)]
    if len({action.origin for action in deliveries}) != 1:
        return Selection()
    first = select(view, deliveries[0])
    ways = ways_to_pay(view, deliveries, first.origin, first.destination)
    return select(view, ways[0]) if len(ways) == len(deliveries) else Selection(first.origin)


def is_open(selection: Selection, view: View, options: Sequence[Action]) -> bool:
    """Returns whether a selection leads on to one of these options."""
    if selection.origin is None or selection.delivery is not None:
        return selection.delivery in options
    return any(isinstance(one, Deliver) and one.origin == view.board.cities[selection.origin] for one in options)
