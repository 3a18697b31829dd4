"""The tutorial's lessons. They follow the game in resources/tutorial.tegame, and name its cities and cards."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QCoreApplication

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.screens.new_game import colour_names
from engine import Game, Record, load_record
from resources import ROOT

translate = QCoreApplication.translate
_LOST_TURN = 66
_FREE = 100  # More actions than a turn can have.


@dataclass(frozen=True)
class TutorialLesson:
    actions: range
    """The actions of the game that are played during it. Past the record's end, the learner chooses freely."""
    picture: str
    heading: str
    text: str
    spots: tuple[Spot, ...] = ()
    """What to point at while no action is awaited."""


@cache
def tutorial_record() -> Record:
    """A game up to the learner's last turn, which is also the last of the game."""
    return load_record(ROOT / "tutorial.tegame")


def tutorial_game(played: int) -> Game:
    """The game after so many actions, with its players named in the present language."""
    record = tutorial_record()
    players = [one.model_copy(update={"name": colour_names()[str(one.colour)]}) for one in record.players]
    return Game(record.model_copy(update={"players": players, "actions": record.actions[:played]}))


def lessons() -> list[TutorialLesson]:
    """In the present language."""
    return [*_set_up(), *_first_turn(), *_rail_and_sea(), *_growth(), *_ending(len(tutorial_record().actions))]


def _set_up() -> list[TutorialLesson]:
    return [
        TutorialLesson(
            range(0),
            "icon",
            translate("Lessons", "Welcome aboard"),
            translate(
                "Lessons",
                "You run a transport company, and carry goods from city to city. After three rounds of four turns, "
                "the most <b>victory points</b> win. You play Blue, and the computer plays Red.",
            ),
        ),
        TutorialLesson(
            range(3),
            "card-mission",
            translate("Lessons", "A secret mission"),
            translate(
                "Lessons",
                "Everyone draws two <b>missions</b> and keeps one, which scores at the end. <b>Keep Baltic</b>: "
                "it pays for having trading posts in six northern cities.",
            ),
        ),
        TutorialLesson(
            range(3, 4),
            "town-2",
            translate("Lessons", "Your first posts"),
            translate(
                "Lessons",
                "You can send goods only from cities where you have a <b>trading post</b>. One stands in Lyon, "
                "where your city card gives it 2 points. <b>Click Berlin</b> to open another, for your mission.",
            ),
        ),
        TutorialLesson(
            range(4, 4),
            "copper",
            translate("Lessons", "Supply and demand"),
            translate(
                "Lessons",
                "Each city <b>supplies</b> one good, shown on its left, and <b>wants</b> two others, shown on its "
                "right. Lyon has two loads of copper, and Paris, one link away, wants copper.",
            ),
            (Spot("city", "lyon"), Spot("city", "paris")),
        ),
        TutorialLesson(
            range(4, 4),
            "card-road",
            translate("Lessons", "Cards pay for the journey"),
            translate(
                "Lessons",
                "These are your <b>transport cards</b>; going first gave you an extra road card. Road carries a load "
                "one link, rail one or two, and sea from port to port. You may not pay more than the route needs.",
            ),
            (Spot("hand"),),
        ),
    ]


def _first_turn() -> list[TutorialLesson]:
    return [
        TutorialLesson(
            range(4, 5),
            "lorry",
            translate("Lessons", "Your first delivery"),
            translate(
                "Lessons",
                "Each turn is one delivery, in three clicks. <b>Click Lyon, then Paris, then Deliver.</b> "
                "You pay a road card, and get a new post in Paris.",
            ),
        ),
        TutorialLesson(
            range(5, 6),
            "lorry",
            translate("Lessons", "Tracks and lanes"),
            translate(
                "Lessons",
                "Each card paid moves your marker a step on its <b>development track</b>, and each space gives "
                "what it shows. At a crossing you choose a lane. <b>Take the upper lane</b>, for a road card.",
            ),
        ),
        TutorialLesson(
            range(6, 7),
            "star",
            translate("Lessons", "A bonus step"),
            translate(
                "Lessons",
                "You hold Lyon's <b>city card</b>. A delivery from or to a city whose card is yours, or lies in the "
                "display, earns a <b>bonus step</b> for any marker. <b>Click the road track</b>: its next space "
                "gives a rail card.",
            ),
        ),
        TutorialLesson(
            range(7, 11),
            "computer",
            translate("Lessons", "That was a whole turn"),
            translate(
                "Lessons",
                "Now Red delivers. You compete for the same goods and the same demands, and everything but "
                "missions lies open. Rest the pointer on anything to have it explained.",
            ),
            (Spot("player", 1),),
        ),
    ]


def _rail_and_sea() -> list[TutorialLesson]:
    return [
        TutorialLesson(
            range(11, 12),
            "train",
            translate("Lessons", "By rail"),
            translate(
                "Lessons",
                "Your new post can send goods too. <b>Take timber from Paris to Copenhagen.</b> Two links cost two "
                "road cards or one rail card: this time, rail. In your own games you choose how to pay.",
            ),
        ),
        TutorialLesson(
            range(12, 13),
            "card-rail",
            translate("Lessons", "Cards, or something better"),
            translate(
                "Lessons",
                "You get no new cards at the start of a turn: nearly all come from the tracks. Here the upper lane "
                "gives cards, and the lower one leads to a city card. You have enough for now, so <b>take the lower "
                "lane</b>.",
            ),
        ),
        TutorialLesson(
            range(13, 16),
            "port",
            translate("Lessons", "Ports"),
            translate(
                "Lessons",
                "Cities with an anchor are <b>ports</b>, and one sea card joins any two. Road and rail cards can "
                "carry a load to and from the ship. The voyage counts as one link, and the way by sea may never have "
                "more links than the way by land.",
            ),
            (Spot("city", "copenhagen"), Spot("city", "athens")),
        ),
        TutorialLesson(
            range(16, 18),
            "ship",
            translate("Lessons", "By sea"),
            translate(
                "Lessons",
                "<b>Ship coal from Copenhagen to Athens</b>, right round Europe for a single card. "
                "Then <b>take the lower lane</b>, for a second rail card.",
            ),
        ),
    ]


def _growth() -> list[TutorialLesson]:
    return [
        TutorialLesson(
            range(18, 20),
            "town-3",
            translate("Lessons", "Cities grow"),
            translate(
                "Lessons",
                "When both its demands are met, a city is <b>upgraded</b>. At level 2 it has new goods and new "
                "demands. At level 3 its trade ends, and each post there scores 2 points. Athens lacks only copper.",
            ),
            (Spot("city", "athens"),),
        ),
        TutorialLesson(
            range(20, 21),
            "upgrade",
            translate("Lessons", "A flawless upgrade"),
            translate(
                "Lessons",
                "<b>Send Lyon's last copper to Athens</b>: four links, two rail cards. Upgrading a city with the "
                "last load of another is a <b>flawless upgrade</b>, and earns one more bonus step.",
            ),
        ),
        TutorialLesson(
            range(21, 22),
            "card-city",
            translate("Lessons", "A city card"),
            translate(
                "Lessons",
                "Your train has reached a space that gives a city card. Such a card scores 2 points for each of "
                "your posts in its city, and keeps its bonus steps for you alone. <b>Take Berlin from the display.</b>",
            ),
        ),
        TutorialLesson(
            range(22, 24),
            "star",
            translate("Lessons", "Two bonus steps"),
            translate(
                "Lessons",
                "One is for Lyon's card, and one for the flawless upgrade. <b>Click the rail track twice</b> to "
                "reach another road card. Further along, the tracks pay more and more points.",
            ),
        ),
        TutorialLesson(
            range(24, 26),
            "crown",
            translate("Lessons", "Upkeep"),
            translate(
                "Lessons",
                "Between rounds comes <b>upkeep</b>. Whoever is furthest on the road track goes first and gets a "
                "road card. Rail decides second place, and sea third. Now let us skip ahead to the last round.",
            ),
            (Spot("players"),),
        ),
    ]


def _ending(last: int) -> list[TutorialLesson]:
    return [
        TutorialLesson(
            range(_LOST_TURN, _LOST_TURN + 1),
            "restock",
            translate("Lessons", "A lost turn"),
            translate(
                "Lessons",
                "If you can deliver, you must. Now you can't, so you place no post. Instead you may restock a city "
                "where you have a post, or draw one card of each kind. You lack cards, so <b>draw</b>.",
            ),
        ),
        TutorialLesson(
            range(_LOST_TURN + 1, last),
            "points",
            translate("Lessons", "Where points come from"),
            translate(
                "Lessons",
                "There are four sources: the numbers on the <b>tracks</b>, your posts in <b>level 3 cities</b>, "
                "your posts in the cities of your <b>city cards</b>, and your <b>missions</b>. "
                "Click a score to see its parts.",
            ),
            (Spot("score", 0),),
        ),
        TutorialLesson(
            range(last, last + _FREE),
            "train",
            translate("Lessons", "The last turn is yours"),
            translate(
                "Lessons",
                "<b>Make any delivery that you like.</b> Before you confirm, try a few destinations and ways to "
                "pay: you are shown what each would bring.",
            ),
        ),
        TutorialLesson(
            range(last + _FREE, last + _FREE),
            "crown",
            translate("Lessons", "You have won your first game"),
            translate(
                "Lessons",
                "<b>Final scores</b> shows the count, with everyone's missions. In your own games, <b>Hint</b> "
                "suggests a move, <b>Undo</b> takes one back, and <b>F1</b> opens the rulebook. Good luck!",
            ),
            (Spot("command", Command.RESULTS),),
        ),
    ]
