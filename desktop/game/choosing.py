"""How clicks on cities build up a delivery."""

from desktop.game.common.showing import Selection, Showing
from engine import Action
from engine.actions import Deliver, Restock, Start, TakeCity


def pick_city(showing: Showing, city: int) -> Action | Selection | None:
    """The action that a click on a city plays, or the selection that it leads to; None if it can't be chosen."""
    name, origin = showing.view.board.cities[city], showing.selection.origin
    for action in showing.options:
        if isinstance(action, (Start, Restock, TakeCity)) and action.city == name:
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


def select(showing: Showing, delivery: Deliver) -> Selection:
    index = showing.view.board.city_index
    return Selection(index[delivery.origin], index[delivery.destination], delivery)


def only_choice(showing: Showing) -> Selection:
    """As much of a delivery as there is no choice about."""
    if len({action.origin for action in showing.deliveries}) != 1:
        return Selection()
    first = select(showing, showing.deliveries[0])
    ways = showing.ways(first.origin, first.destination)
    return select(showing, ways[0]) if len(ways) == len(showing.deliveries) else Selection(first.origin)
