"""The lessons' words. They name the cities and cards of the positions in resources/lessons.json."""

from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from desktop.ui.language import translator
from engine.scenarios.tasks import TurnTask
from resources import ROOT

tr = translator("Lessons")


@dataclass(frozen=True)
class StrategyLesson:
    key: str
    """The id of its task."""
    picture: str
    title: str
    idea: str
    tip: str
    """After a wrong try."""
    explanation: str
    """It holds for every turn that solves the task."""
    near_tip: str = ""
    """In place of `tip`, if the try joined the right cities."""


@cache
def lesson_tasks() -> dict[str, TurnTask]:
    tasks = TypeAdapter(list[TurnTask]).validate_json((ROOT / "lessons.json").read_bytes())
    return {task.id: task for task in tasks}


def lessons() -> list[StrategyLesson]:
    """In the present language."""
    return [_cards(), _lanes(), _bonus(), _missions(), _upgrades()]


def _cards() -> StrategyLesson:
    return StrategyLesson(
        "cards",
        "card-rail",
        tr("Cards that pay for themselves"),
        tr(
            "Every card that you pay is a step, and steps win cards back. So look at the spaces ahead of your "
            "markers before you pay: a dear journey can cost nothing."
        ),
        tr("Look for a long journey between two starred cities: each card and each star is a step."),
        tr(
            "A single sea card would have paid for this journey, with 4 steps in all. By land it took three cards and "
            "gave 6 steps, and the spaces on the way brought at least as many cards back."
        ),
        tr(
            "The cities are right. The sea is cheapest, but by land each further card is another step. Spend the bonus "
            "steps where cards lie ahead."
        ),
    )


def _lanes() -> StrategyLesson:
    return StrategyLesson(
        "lanes",
        "train",
        tr("Reading the lanes"),
        tr(
            "A lane holds until the next crossing, so never judge it by its first space. Read on, and count how far "
            "your cards and bonus steps will take you."
        ),
        tr(
            "Look three spaces ahead of your train, in both lanes. A delivery between two starred cities gives steps "
            "enough."
        ),
        tr(
            "The upper lane begins with a card and the lower one with nothing, but its third space is a city card. "
            "Bonus steps helped you there, so you still have cards for your next turn."
        ),
    )


def _bonus() -> StrategyLesson:
    return StrategyLesson(
        "bonus",
        "star",
        tr("Bonus steps and flawless upgrades"),
        tr(
            "Bonus steps cost no card. A starred origin gives one, a starred destination another, and a city's last "
            "load a third, if it meets the destination's last demand."
        ),
        tr(
            "Which of your cities has just one load left? Look for a starred city that wants that good and nothing "
            "else."
        ),
        tr(
            "Copenhagen and Bordeaux are both starred, and Copenhagen's last coal met Bordeaux's last demand: three "
            "free steps. Coal from Paris would have upgraded Bordeaux too, but not flawlessly."
        ),
        tr("That is the delivery. Now lead a marker to a city card: look at the crossing ahead of your lorry."),
    )


def _missions() -> StrategyLesson:
    return StrategyLesson(
        "missions",
        "card-mission",
        tr("Missions"),
        tr(
            "A mission's table shows what one more post or delivery would bring, and a single turn can serve several "
            "missions. Point at each of yours to light its cities."
        ),
        tr(
            "One mission wants a post in a new city with a violet seal, and the other wants timber. Serve both at once."
        ),
        tr(
            "A post in Wyrna adds 3 points to Dawn Coast, and the timber adds 2 to Mast Timber. Coal from Urdal would "
            "have reached Wyrna too, but served only one mission."
        ),
    )


def _upgrades() -> StrategyLesson:
    return StrategyLesson(
        "upgrades",
        "town-3",
        tr("What an upgrade gives the others"),
        tr(
            "At level 3 a city pays 2 points for every post in it, whoever upgraded it. So count your rival's posts "
            "as well as your own: the most points are not always the best turn."
        ),
        tr(
            "The preview under the map shows every player's points. Look for a turn that scores for a city card and a "
            "mission, and gives Red nothing."
        ),
        tr(
            "Coal to Warsaw gives you 11 points and Red none. Copper to Amsterdam would give you 13, but would raise "
            "it to level 3, and Red's three posts there would gain 6."
        ),
        tr("The cities are right. Your lorry and your train are each one step from their last points: move both."),
    )
