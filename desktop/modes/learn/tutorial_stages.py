"""The tutorial's stages: what each says, what it allows, and how far the game runs in it.

They rest on the deal of resources/tutorial.tegame. There the first three deliveries can be paid from the opening hand
alone, so no choice of a lane, a step or a card can spoil them.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.modes.learn.passage import Passage
from desktop.ui.language import translator
from engine import View
from engine.actions import ChooseLane, Deliver
from engine.events import Delivery
from engine.lookahead.targets import reachable
from engine.pieces import LANES, Cards
from engine.position import Phase

tr = translator("Tutorial")
LEARNER, RIVAL = 0, 1
LAST_TURNS = 2
"""Those that the learner plays after the skip."""
_HOME = "lyon"
_FIRST_PORTS = ("barcelona", "bordeaux")


@dataclass(frozen=True)
class TutorialStage:
    passage: Callable[[View], Passage]
    until: Callable[[View], bool] = lambda _: True
    """The game runs until this holds."""
    asks: Collection[Phase] = ()
    """The questions that the passage puts to the learner. Any other gets an `aside`. With none, it is only read."""
    delivery: Callable[[View, Delivery], bool] | None = None
    """Which deliveries it asks for, if not any. Nothing else is ever restricted."""
    guided: bool = False
    """Whether a click answers just that question, so that it can't run past the next stage."""
    skips: bool = False
    """Whether the computer first plays both seats, up to the learner's last turns."""


def _welcome(view: View) -> Passage:
    text = tr(
        "You run a transport company, and carry goods from city to city. After three rounds of four turns, "
        "the most <b>victory points</b> win. You play Blue, and the computer plays Red."
    )
    return Passage("icon", tr("Welcome aboard"), text)


def _mission(view: View) -> Passage:
    text = tr(
        "Everyone draws two <b>missions</b> and keeps one, which scores at the end. Each of these pays for trading "
        "posts in six cities, marked on the map with its number. <b>Keep the one that you like.</b>"
    )
    return Passage("card-mission", tr("A secret mission"), text, _offers(view))


def _start(view: View) -> Passage:
    text = tr(
        "You can send goods only from cities where you have a <b>trading post</b>. One stands in Lyon. "
        "<b>Click a ringed city</b> to open another. One with a violet seal also counts for your mission."
    )
    spots = tuple(Spot("city", view.board.cities[city]) for city in view.display if city not in view.posts[RIVAL])
    return Passage("town-2", tr("Your first posts"), text, spots)


def _supply(view: View) -> Passage:
    text = tr(
        "Each city <b>supplies</b> one good, shown on its left, and <b>wants</b> two others, shown on its right. "
        "Lyon has two loads of copper. Barcelona and Bordeaux, each one link away, want copper."
    )
    spots = tuple(Spot("city", city) for city in (_HOME, *_FIRST_PORTS))
    return Passage("copper", tr("Supply and demand"), text, spots)


def _cards(view: View) -> Passage:
    text = tr(
        "These are your <b>transport cards</b>; going first gave you an extra road card. Road carries a load "
        "one link, rail one or two, and sea from port to port. You may not pay more than the route needs."
    )
    return Passage("card-road", tr("Cards pay for the journey"), text, (Spot("hand"),))


def _first_delivery(view: View) -> Passage:
    text = tr(
        "Each turn is one delivery. <b>Click Lyon, then Barcelona or Bordeaux, then Deliver.</b> You pay a road card "
        "or a rail card, as you choose under the map, and get a new post where the copper arrives."
    )
    return Passage("lorry", tr("Your first delivery"), text)


def _first_lane(view: View) -> Passage:
    text = tr(
        "Each card paid moves your marker a step on its <b>development track</b>, and each space gives what it shows. "
        "Nearly all new cards come from there. <b>Choose either lane</b>: it holds until the next crossing."
    )
    return Passage("lorry", tr("Tracks and lanes"), text, _lanes())


def _first_bonus(view: View) -> Passage:
    text = tr(
        "You hold Lyon's <b>city card</b>. A delivery from or to a city whose card is yours, or lies in the display, "
        "earns a <b>bonus step</b>. <b>Click any starred space on the tracks</b>, and your marker goes there."
    )
    return Passage("star", tr("A bonus step"), text, (Spot("tracks"),))


def _rival(view: View) -> Passage:
    text = tr(
        "Now Red delivers. You compete for the same goods and the same demands, and everything but "
        "missions lies open. Rest the pointer on anything to have it explained."
    )
    return Passage("computer", tr("That was a whole turn"), text, (Spot("player", RIVAL),))


def _ports(view: View) -> Passage:
    text = tr(
        "Cities with an anchor are <b>ports</b>, and one sea card joins any two. Road and rail cards can "
        "carry a load to and from the ship. The voyage counts as one link, and the way by sea may never have "
        "more links than the way by land."
    )
    return Passage("port", tr("Ports"), text, _newest_post(view))


def _by_sea(view: View) -> Passage:
    text = tr(
        "Your new post is in a port, and can send goods too. <b>Ship its coal to Amsterdam, London or Rome</b>, "
        "for a single sea card. Which of them suits your mission?"
    )
    return Passage("ship", tr("By sea"), text)


def _growth(view: View) -> Passage:
    text = tr(
        "When both its demands are met, a city is <b>upgraded</b>. At level 2 it has new goods and new demands. At "
        "level 3 its trade ends, and each post there scores 2 points. Your newest port lacks only copper."
    )
    return Passage("town-3", tr("Cities grow"), text, _newest_post(view))


def _flawless(view: View) -> Passage:
    text = tr(
        "<b>Send Lyon's last copper to that port</b>: two links, for one rail card or two road cards. Upgrading a city "
        "with the last load of another is a <b>flawless upgrade</b>, and earns one more bonus step."
    )
    return Passage("upgrade", tr("A flawless upgrade"), text)


def _two_steps(view: View) -> Passage:
    text = tr(
        "One is for Lyon's card, and one for the flawless upgrade. <b>Click the space where a marker should end</b>: "
        "it takes every step and lane on the way."
    )
    spaces = reachable(view) if view.phase in (Phase.LANE, Phase.STEP) else []
    cities = [one for one in spaces if view.tracks[one.kind].lanes[one.lane][one.space].city]
    if cities:
        text += " " + tr("A ringed space gives a city card.")
    spots = tuple(Spot("aim", one) for one in cities) or (Spot("tracks"),)
    return Passage("star", tr("Two bonus steps"), text, spots)


def _rival_loses_a_turn(view: View) -> Passage:
    text = tr(
        "Whoever can deliver must. Red had only a sea card, and no post in a port, so it <b>loses the turn</b> and "
        "draws a card of each kind. It could have restocked a city instead. Keep your own cards coming!"
    )
    return Passage("restock", tr("A lost turn"), text, (Spot("player", RIVAL),))


def _own_turn(view: View) -> Passage:
    text = tr(
        "<b>Make any delivery that you like.</b> Try a few cities and ways to pay first: you are shown what each would "
        "bring. In place of Deliver, you can click a lit space of a track straight away."
    )
    return Passage("train", tr("This turn is yours"), text)


def _upkeep(view: View) -> Passage:
    text = tr(
        "Between rounds comes <b>upkeep</b>. Whoever is furthest on the road track goes first and gets a road card. "
        "Rail decides second place, and sea third. Now let a manager run your company for six turns."
    )
    return Passage("crown", tr("Upkeep"), text, (Spot("players"),))


def _points(view: View) -> Passage:
    text = tr(
        "Your company has grown. Points come from the numbers on the <b>tracks</b>, your posts in <b>level 3 "
        "cities</b>, your posts in the cities of your <b>city cards</b>, and your <b>missions</b>. Click a score to "
        "see its parts."
    )
    return Passage("points", tr("Where points come from"), text, (Spot("score", LEARNER),))


def _two_to_go(view: View) -> Passage:
    text = tr(
        "<b>Play as you like</b>, but keep cards for your last turn. Point at a mission to light its cities, and "
        "right-click any city to see what could come to it and go from it."
    )
    return Passage("lorry", tr("Two turns to go"), text)


def _last_turn(view: View) -> Passage:
    text = tr(
        "<b>Take all the points that you can.</b> Once you have clicked an origin, each destination shows its points. "
        "Cards left in hand only break a tie."
    )
    return Passage("train", tr("The last turn"), text)


def _end(view: View) -> Passage:
    heading = tr("You have played your first game")
    if view.winners() == (LEARNER,):
        heading = tr("You have won your first game")
    text = tr(
        "<b>Final scores</b> shows the count. In your own games, <b>Hint</b> suggests a move, <b>Undo</b> takes one "
        "back, and <b>F1</b> opens the rulebook. Five short lessons show how to play well. Good luck!"
    )
    return Passage("crown", heading, text, (Spot("command", Command.RESULTS),))


def aside(view: View) -> Passage | None:
    """For a question that the learner's own choices have led to."""
    match view.phase:
        case Phase.LANE:
            text = tr(
                "Transport cards keep you moving; city cards, missions and numbers bring points. Read both lanes to "
                "the next crossing, and <b>choose either</b>."
            )
            return Passage("card-rail", tr("A crossing"), text, _lanes())
        case Phase.STEP:
            text = tr(
                "A starred city at either end of a delivery earns a step, and so does a flawless upgrade. "
                "<b>Click any starred space</b> on the tracks. Further along, they pay more points."
            )
            return Passage("star", tr("Bonus steps"), text, (Spot("tracks"),))
        case Phase.CITY:
            text = tr(
                "This space gives a city card. It scores 2 points for each of your posts in its city, and keeps its "
                "bonus steps for you alone. <b>Take any card from the display</b>, and confirm."
            )
            return Passage("card-city", tr("A city card"), text, (Spot("display"),))
        case Phase.KEEP:
            text = tr(
                "This space gives another mission. What you have done so far counts for it too, and a mission never "
                "costs points. <b>Keep either one.</b>"
            )
            return Passage("card-mission", tr("Another mission"), text, _offers(view))
        case Phase.TURN if not isinstance(view.legal_actions()[0], Deliver):
            text = tr(
                "You can't deliver, so you place no post this turn. <b>Draw three cards</b>, or restock a lit city if "
                "it is goods that you lack."
            )
            return Passage("restock", tr("A lost turn"), text, (Spot("draw"),))
    return None


def _offers(view: View) -> tuple[Spot, ...]:
    return tuple(Spot("offer", view.board.missions[mission].id) for mission in view.offer)


def _lanes() -> tuple[Spot, ...]:
    return tuple(Spot("answer", ChooseLane(lane)) for lane in LANES)


def _newest_post(view: View) -> tuple[Spot, ...]:
    return (Spot("city", view.board.cities[view.posts[LEARNER][-1]]),)


def _to_a_first_port(view: View, delivery: Delivery) -> bool:
    cities = view.board.cities
    return cities[delivery.origin] == _HOME and cities[delivery.destination] in _FIRST_PORTS


def _from_port_to_port(view: View, delivery: Delivery) -> bool:
    return delivery.cards == Cards(sea=1)


def _to_the_newest_post(view: View, delivery: Delivery) -> bool:
    return view.board.cities[delivery.origin] == _HOME and delivery.destination == view.posts[LEARNER][-1]


def _turns_played(count: int) -> Callable[[View], bool]:
    """In the first round, by both seats together."""
    return lambda view: view.turn >= count


def has_turns_left(view: View, count: int) -> bool:
    """Whether the learner is about to begin a turn, with so many to play."""
    return view.phase is Phase.TURN and view.mover == LEARNER and view.turns_left(LEARNER) == count


_TURN = (Phase.TURN,)
STAGES = (
    TutorialStage(_welcome),
    TutorialStage(_mission, lambda view: view.phase is Phase.START and view.mover == LEARNER, (Phase.KEEP,)),
    TutorialStage(_start, lambda view: view.round == 1, (Phase.START,)),
    TutorialStage(_supply),
    TutorialStage(_cards),
    TutorialStage(_first_delivery, lambda view: view.mid_turn, _TURN, _to_a_first_port, guided=True),
    TutorialStage(_first_lane, lambda view: view.phase is Phase.STEP, (Phase.LANE,), guided=True),
    TutorialStage(_first_bonus, _turns_played(1), (Phase.STEP,)),
    TutorialStage(_rival, _turns_played(2)),
    TutorialStage(_ports),
    TutorialStage(_by_sea, _turns_played(3), _TURN, _from_port_to_port, guided=True),
    TutorialStage(_growth, _turns_played(4)),
    TutorialStage(_flawless, lambda view: view.mid_turn, _TURN, _to_the_newest_post, guided=True),
    TutorialStage(_two_steps, _turns_played(5), (Phase.LANE, Phase.STEP)),
    TutorialStage(_rival_loses_a_turn, _turns_played(6)),
    TutorialStage(_own_turn, _turns_played(7), _TURN),
    TutorialStage(_upkeep, lambda view: view.round == 2 and view.mover == LEARNER),
    TutorialStage(_points, skips=True),
    TutorialStage(_two_to_go, lambda view: has_turns_left(view, 1), _TURN),
    TutorialStage(_last_turn, lambda view: view.over, _TURN),
    TutorialStage(_end),
)
