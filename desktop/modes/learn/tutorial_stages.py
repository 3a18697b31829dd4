"""The tutorial's stages: what each says, what it allows, and how far the game runs in it.

They rest on the deal of resources/tutorial.tegame. There the first three deliveries can be paid from the opening hand
alone, so no choice of a lane, a step or a card can spoil them.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.modes.learn.lesson_bar import Passage
from desktop.ui.language import translator
from engine import View
from engine.actions import ChooseLane
from engine.events import Delivery
from engine.lookahead.targets import reachable
from engine.pieces import LANES, Cards
from engine.position import Phase

tr = translator("Tutorial")
LEARNER, RIVAL = 0, 1
LAST_TURNS = 2
"""The number of turns that the learner plays after the skip."""
Spots = Callable[[View], tuple[Spot, ...]]
_HOME = "lyon"
_FIRST_PORTS = ("barcelona", "bordeaux")


@dataclass(frozen=True)
class TutorialStage:
    """One stage. Its heading and text are English here, and `packaging/translate.py` collects them."""

    picture: str
    heading: str
    text: str
    spots: Spots = lambda _: ()
    """Finds the places that the text points at."""
    until: Callable[[View], bool] = lambda _: True
    """The game runs until this holds."""
    asks: Collection[Phase] = ()
    """The questions that the text puts to the learner. Any other gets one of the `ASIDES`."""
    delivery: Callable[[View, Delivery], bool] | None = None
    """Tells which deliveries the stage allows, if not all. Nothing else is ever restricted."""
    guided: bool = False
    """Whether a click answers just that question, so that it can't run past the next stage."""
    skips: bool = False
    """Whether the computer first plays both seats, up to the learner's last turns."""

    def passage(self, view: View) -> Passage:
        """Returns the stage's words in the present language."""
        heading, text, spots = tr(self.heading), tr(self.text), self.spots(view)
        if any(spot.part == "aim" for spot in spots):
            text += " " + tr("A ringed space gives a city card.")
        if self is STAGES[-1] and view.winners() == (LEARNER,):
            heading = tr("You have won your first game")
        return Passage(self.picture, heading, text, spots)


def _at(*spots: Spot) -> Spots:
    return lambda _: spots


def _offers(view: View) -> tuple[Spot, ...]:
    return tuple(Spot("offer", view.board.missions[mission].id) for mission in view.offer)


def _free_starts(view: View) -> tuple[Spot, ...]:
    return tuple(Spot("city", view.board.cities[city]) for city in view.display if city not in view.posts[RIVAL])


def _newest_post(view: View) -> tuple[Spot, ...]:
    return (Spot("city", view.board.cities[view.posts[LEARNER][-1]]),)


def _city_spaces(view: View) -> tuple[Spot, ...]:
    spaces = reachable(view) if view.phase in (Phase.LANE, Phase.STEP) else []
    cities = [one for one in spaces if view.tracks[one.kind].lanes[one.lane][one.space].city]
    return tuple(Spot("aim", one) for one in cities) or (Spot("tracks"),)


def _to_a_first_port(view: View, delivery: Delivery) -> bool:
    cities = view.board.cities
    return cities[delivery.origin] == _HOME and cities[delivery.destination] in _FIRST_PORTS


def _to_the_newest_post(view: View, delivery: Delivery) -> bool:
    return view.board.cities[delivery.origin] == _HOME and delivery.destination == view.posts[LEARNER][-1]


def _turns_played(count: int) -> Callable[[View], bool]:
    """Returns a test of whether both seats together have played so many turns of the first round."""
    return lambda view: view.turn >= count


def has_turns_left(view: View, count: int) -> bool:
    """Tells whether the learner is about to begin a turn, with so many to play."""
    return view.phase is Phase.TURN and view.mover == LEARNER and view.turns_left(LEARNER) == count


_TURN = (Phase.TURN,)
_TRACKS = _at(Spot("tracks"))
_LANES = _at(*(Spot("answer", ChooseLane(lane)) for lane in LANES))
STAGES = (
    TutorialStage(
        "icon",
        "Welcome aboard",
        "You run a transport company, and carry goods from city to city. After three rounds of four turns, the most "
        "<b>victory points</b> win. You play Blue, and the computer plays Red.",
    ),
    TutorialStage(
        "card-mission",
        "A secret mission",
        "Everyone draws two <b>missions</b> and keeps one, which scores at the end. Each of these pays for trading "
        "posts in six cities, marked on the map with its number. <b>Keep the one that you like.</b>",
        spots=_offers,
        until=lambda view: view.phase is Phase.START and view.mover == LEARNER,
        asks=(Phase.KEEP,),
    ),
    TutorialStage(
        "town-2",
        "Your first posts",
        "You can send goods only from cities where you have a <b>trading post</b>. One stands in Lyon. <b>Click a "
        "ringed city</b> to open another. One with a violet seal also counts for your mission.",
        spots=_free_starts,
        until=lambda view: view.round == 1,
        asks=(Phase.START,),
    ),
    TutorialStage(
        "cube-copper",
        "Supply and demand",
        "Each city <b>supplies</b> the cubes on its left, and <b>wants</b> the goods in the two spaces on its right. "
        "Lyon has two cubes of copper. Barcelona and Bordeaux, each one link away, want copper.",
        spots=_at(*(Spot("city", city) for city in (_HOME, *_FIRST_PORTS))),
    ),
    TutorialStage(
        "card-road",
        "Cards pay for the journey",
        "These are your <b>transport cards</b>; going first gave you an extra road card. Road carries a cube one "
        "link, rail one or two, and sea from port to port. You may not pay more than the route needs.",
        spots=_at(Spot("hand")),
    ),
    TutorialStage(
        "lorry",
        "Your first delivery",
        "Each turn is one delivery. <b>Click Lyon, then Barcelona or Bordeaux, then Deliver.</b> You pay a road card "
        "or a rail card, as you choose under the map, and get a new post where the copper arrives.",
        until=lambda view: view.mid_turn,
        asks=_TURN,
        delivery=_to_a_first_port,
        guided=True,
    ),
    TutorialStage(
        "lorry",
        "Tracks and lanes",
        "Each card paid moves your marker a step on its <b>development track</b>, and each space gives what it shows. "
        "Nearly all new cards come from there. <b>Choose either lane</b>: it holds until the next crossing.",
        spots=_LANES,
        until=lambda view: view.phase is Phase.STEP,
        asks=(Phase.LANE,),
        guided=True,
    ),
    TutorialStage(
        "star",
        "A bonus step",
        "You hold Lyon's <b>city card</b>. A delivery from or to a city whose card is yours, or lies in the display, "
        "earns a <b>bonus step</b>. <b>Click any starred space on the tracks</b>, and your marker goes there.",
        spots=_TRACKS,
        until=_turns_played(1),
        asks=(Phase.STEP,),
    ),
    TutorialStage(
        "computer",
        "That was a whole turn",
        "Now Red delivers, and a post leaves its <b>board</b>. You compete for the same goods and demands, and all "
        "but missions lies open. Rest the pointer on anything to have it explained.",
        spots=_at(Spot("player", RIVAL)),
        until=_turns_played(2),
    ),
    TutorialStage(
        "port",
        "Ports",
        "Cities with an anchor are <b>ports</b>, and one sea card joins any two. Road and rail cards can carry a cube "
        "to and from the ship. The voyage counts as one link, and the way by sea may never have more links than the "
        "way by land.",
        spots=_newest_post,
    ),
    TutorialStage(
        "ship",
        "By sea",
        "Your new post is in a port, and can send goods too. <b>Ship its coal to Amsterdam, London or Rome</b>, for a "
        "single sea card. Which of them suits your mission?",
        until=_turns_played(3),
        asks=_TURN,
        delivery=lambda _, delivery: delivery.cards == Cards(sea=1),
        guided=True,
    ),
    TutorialStage(
        "town-3",
        "Cities grow",
        "When both its demands are met, a city is <b>upgraded</b>. At level 2 it has new goods and new demands. At "
        "level 3 its trade ends, and each post there scores 2 points. An arrow marks your newest port: it lacks "
        "only copper.",
        spots=_newest_post,
        until=_turns_played(4),
    ),
    TutorialStage(
        "rays",
        "A flawless upgrade",
        "<b>Send Lyon's last copper to that port</b>: two links, for one rail card or two road cards. Upgrading a "
        "city with the last cube of another is a <b>flawless upgrade</b>, and earns one more bonus step.",
        until=lambda view: view.mid_turn,
        asks=_TURN,
        delivery=_to_the_newest_post,
        guided=True,
    ),
    TutorialStage(
        "star",
        "Two bonus steps",
        "One is for Lyon's card, and one for the flawless upgrade. <b>Click the space where a marker should end</b>: "
        "it takes every step and lane on the way.",
        spots=_city_spaces,
        until=_turns_played(5),
        asks=(Phase.LANE, Phase.STEP),
    ),
    TutorialStage(
        "restock",
        "A lost turn",
        "Whoever can deliver must. Red had only a sea card, and no post in a port, so it <b>loses the turn</b> and "
        "draws a card of each kind. It could have restocked a city instead. Keep your own cards coming!",
        spots=_at(Spot("player", RIVAL)),
        until=_turns_played(6),
    ),
    TutorialStage(
        "train",
        "This turn is yours",
        "<b>Make any delivery that you like.</b> Try a few cities and ways to pay first: you are shown what each "
        "would bring. In place of Deliver, you can click a lit space of a track straight away.",
        until=_turns_played(7),
        asks=_TURN,
    ),
    TutorialStage(
        "crown",
        "Upkeep",
        "Between rounds comes <b>upkeep</b>. Whoever is furthest on the road track goes first and gets a road card. "
        "Rail decides second place, and sea third, as the <b>order track</b> shows. Now a manager plays six turns "
        "for you.",
        spots=_at(Spot("order")),
        until=lambda view: view.round == 2 and view.mover == LEARNER,
    ),
    TutorialStage(
        "points",
        "Where points come from",
        "Your company has grown. Points come from the numbers on the <b>tracks</b>, your posts in <b>level 3 "
        "cities</b>, your posts in the cities of your <b>city cards</b>, and your <b>missions</b>. Click a score to "
        "see its parts.",
        spots=_at(Spot("score", LEARNER)),
        skips=True,
    ),
    TutorialStage(
        "lorry",
        "Two turns to go",
        "<b>Play as you like</b>, but keep cards for your last turn. Point at a mission to light its cities, and "
        "right-click any city to see what could come to it and go from it.",
        until=lambda view: has_turns_left(view, 1),
        asks=_TURN,
    ),
    TutorialStage(
        "train",
        "The last turn",
        "<b>Take all the points that you can.</b> Once you have clicked an origin, each destination shows its points. "
        "Cards left in hand only break a tie.",
        until=lambda view: view.over,
        asks=_TURN,
    ),
    TutorialStage(
        "crown",
        "You have played your first game",
        "<b>Final scores</b> shows the count. In your own games, <b>Coach</b> gives you a nudge, <b>Undo</b> takes a "
        "move back, and <b>F1</b> opens the rulebook. Five short lessons show how to play well. Good luck!",
        spots=_at(Spot("command", Command.RESULTS)),
    ),
)
ASIDES = {
    Phase.LANE: TutorialStage(
        "card-rail",
        "A crossing",
        "Transport cards keep you moving; city cards, missions and numbers bring points. Read both lanes to the next "
        "crossing, and <b>choose either</b>.",
        spots=_LANES,
    ),
    Phase.STEP: TutorialStage(
        "star",
        "Bonus steps",
        "A starred city at either end of a delivery earns a step, and so does a flawless upgrade. <b>Click any "
        "starred space</b> on the tracks. Further along, they pay more points.",
        spots=_TRACKS,
    ),
    Phase.CITY: TutorialStage(
        "card-city",
        "A city card",
        "This space gives a city card. It scores 2 points for each of your posts in its city, and keeps its bonus "
        "steps for you alone. <b>Take any card from the display</b>, and confirm.",
        spots=_at(Spot("display")),
    ),
    Phase.KEEP: TutorialStage(
        "card-mission",
        "Another mission",
        "This space gives another mission. What you have done so far counts for it too, and a mission never costs "
        "points. <b>Keep either one.</b>",
        spots=_offers,
    ),
    Phase.TURN: TutorialStage(
        "restock",
        "A lost turn",
        "You can't deliver, so you place no post this turn. <b>Draw three cards</b>, or restock a lit city if it is "
        "goods that you lack.",
        spots=_at(Spot("draw")),
    ),
}
"""What is said of a question that the learner's own choices have led to."""
