"""The question that the mover must answer."""

from desktop.ui.language import translator
from desktop.wording.names import Names, good_as_object
from desktop.wording.refusals import lost_turn
from desktop.wording.table_rules import keep_question
from engine import View
from engine.actions import Deliver
from engine.pieces import GOODS
from engine.position import Phase

tr = translator("Prompts")


def question(view: View, origin: int | None, names: Names) -> tuple[str, str]:
    """Returns a heading, and a line that explains it."""
    heading, advice = _question(view, origin)
    return heading.format(
        player=names.players[view.mover],
        city="" if origin is None else names.city(origin),
        good="" if origin is None else good_as_object(GOODS[view.supply[origin]]),
    ), advice


def _question(view: View, origin: int | None) -> tuple[str, str]:
    match view.phase:
        case Phase.KEEP:
            return keep_question(view.rules), ""
        case Phase.CARD:
            return (
                tr("{player}: take a transport card"),
                tr("Your place in the turn order gives you a card of your choice."),
            )
        case Phase.START:
            return (
                tr("{player}: choose a city for your second post"),
                tr("Pick a lit city of the display. You can send goods from any city with your post."),
            )
        case Phase.LANE:
            return (
                tr("{player}: choose a lane on the road track"),
                tr("{player}: choose a lane on the rail track"),
                tr("{player}: choose a lane on the sea track"),
            )[view.moving], ""
        case Phase.CITY:
            return (
                tr("{player}: take a city card from the display"),
                tr("It scores for your posts in its city, and gives you bonus steps there."),
            )
        case Phase.STEP:
            return tr("{player}: move a marker (%n bonus step(s) left)", None, view.bonus_due), ""
        case Phase.TURN_UP:
            return tr("Which city card is turned up?"), tr("Click its city on the map, or type a few letters of it.")
        case Phase.SHOW:
            return tr("{player}: show your missions"), ""
    if not isinstance(view.legal_actions()[0], Deliver):
        advice = tr("Restock a lit city, or draw one card of each kind.")
        return tr("{player}: no delivery is possible"), lost_turn(view) + f" {advice}" * (len(view.legal_actions()) > 1)
    if origin is None:
        return (
            tr("{player}: choose a city to send goods from"),
            tr("The lit cities have your post, and cubes that you can deliver. Click one, or drag its cube.")
            + " "
            + tr("Right-click any city to see what could come and go."),
        )
    return (
        tr("{player}: where will you take {good} from {city}?"),
        tr("Under each city that you can reach: its cheapest payment, its bonus steps (stars) and its points."),
    )
