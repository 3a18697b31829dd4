"""The lessons' words. They name the cities and cards of the positions in resources/lessons.json."""

from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from desktop.ui.language import translator
from engine.scenarios.tasks import TurnTask
from resources import ROOT

tr = translator("Lessons")


class StrategyLesson(NamedTuple):
    """A lesson's words, under the id of its task. `packaging/translate.py` collects those of `LESSONS`."""

    key: str
    picture: str
    title: str
    idea: str
    tip: str
    """It is shown after a wrong try."""
    explanation: str
    """It holds for every turn that solves the task."""
    near_tip: str = ""
    """It is shown in place of `tip` if the try joined the right cities."""


@cache
def lesson_tasks() -> dict[str, TurnTask]:
    tasks = TypeAdapter(list[TurnTask]).validate_json((ROOT / "lessons.json").read_bytes())
    return {task.id: task for task in tasks}


def lessons() -> list[StrategyLesson]:
    """Returns the lessons in the present language."""
    return [StrategyLesson(key, picture, *map(tr, texts)) for key, picture, *texts in LESSONS]


LESSONS = (
    StrategyLesson(
        "cards",
        "card-rail",
        title="Cards that pay for themselves",
        idea="Every card that you pay is a step, and steps win cards back. So look at the spaces ahead of your "
        "markers before you pay: a dear journey can cost nothing.",
        tip="Look for a long journey between two starred cities: each card and each star is a step.",
        explanation="The journey to Lyon took your whole hand, but gave 5 steps, and the spaces on the way brought "
        "at least three cards back. The short trip to Istanbul would have cost one card, and given only 2 steps.",
        near_tip="The cities are right. Now choose the lanes, and spend the bonus steps, where cards lie ahead.",
    ),
    StrategyLesson(
        "lanes",
        "train",
        title="Reading the lanes",
        idea="A lane holds until the next crossing, so never judge it by its first space. Read on, and count how far "
        "your cards and bonus steps will take you.",
        tip="Look three spaces ahead of your train, in both lanes. A delivery between two starred cities gives steps "
        "enough.",
        explanation="The upper lane begins with a card and the lower one with nothing, but its third space is a city "
        "card. Bonus steps helped you there, so you still have cards for your next turn.",
    ),
    StrategyLesson(
        "bonus",
        "star",
        title="Bonus steps and flawless upgrades",
        idea="Bonus steps cost no card. A starred origin gives one, a starred destination another, and a city's last "
        "cube a third, if it meets the destination's last demand.",
        tip="Which of your cities has just one cube left? Look for a starred city that wants that good and nothing "
        "else.",
        explanation="Frankfurt and Milan are both starred, and Frankfurt's last coal met Milan's last demand: "
        "three free steps. Coal from Istanbul would have upgraded Milan too, but not flawlessly.",
        near_tip="That is the delivery. Now lead a marker to a city card: look at the crossing ahead of your lorry.",
    ),
    StrategyLesson(
        "missions",
        "card-mission",
        title="Missions",
        idea="A mission's table shows what one more post or delivery would bring, and a single turn can serve several "
        "missions. Point at each of yours to light its cities.",
        tip="One mission wants a post in a new city with a violet seal, and the other wants wool. Serve both at once.",
        explanation="A post in Jorla adds 2 points to Highlands, and the wool adds 2 to Wool Clip. Copper from "
        "Brinmor would have reached Jorla too, but served only one mission.",
    ),
    StrategyLesson(
        "upgrades",
        "town-3",
        title="What an upgrade gives the others",
        idea="At level 3 a city pays 2 points for every post in it, whoever upgraded it. So count your rival's posts "
        "as well as your own: the most points are not always the best turn.",
        tip="The preview under the map shows every player's points. Look for a turn that scores for a city card and a "
        "mission, and gives Red nothing.",
        explanation="Coal to Warsaw gives you 11 points and Red none. Copper to Amsterdam would give you 13, but "
        "would raise it to level 3, and Red's three posts there would gain 6.",
        near_tip="The cities are right. Your lorry and your train are each one step from their last points: move both.",
    ),
)
