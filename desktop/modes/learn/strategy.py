"""The advice of the rulebook's strategy chapter. docs/strategy.md has the measurement behind it."""

from dataclasses import dataclass
from typing import NamedTuple

from desktop.ui.language import translator

tr = translator("Strategy")


class BadHabit(NamedTuple):
    key: str
    """Its name in the benchmark."""
    picture: str
    text: str
    loss: int
    """In points: the mean over both maps less that of the control, rounded."""


@dataclass(frozen=True)
class StrategyAdvice:
    lesson: str
    """The key of the lesson in which it is practised."""
    heading: str
    text: str
    habits: tuple[BadHabit, ...]


def strategy_advice() -> list[StrategyAdvice]:
    """In the present language."""
    return [_cards(), _lanes(), _stars(), _missions(), _rivals()]


def _cards() -> StrategyAdvice:
    text = tr(
        "A card does nothing in your hand. Paid, it is a <b>step</b>, and steps bring new cards and lead to the rich "
        "ends of the tracks. Make long journeys, and pay with the kinds whose markers have something good ahead."
    )
    habits = (
        BadHabit("short-trips", "lorry", tr("Always the delivery that takes fewest cards"), 19),
        BadHabit("cheapest", "card-rail", tr("A good delivery, but always its cheapest payment"), 2),
    )
    return StrategyAdvice("cards", tr("Spend your cards"), text, habits)


def _lanes() -> StrategyAdvice:
    text = tr(
        "Most crossings offer transport cards in one lane, and a city card, a mission or points in the other. You "
        "need <b>both</b>: one keeps you moving, and the other scores. Read each lane as far as you will get in it."
    )
    habits = (
        BadHabit("most-cards", "card-road", tr("Always the lane with more transport cards"), 19),
        BadHabit("fewest-cards", "city", tr("Always the lane with fewer transport cards"), 15),
        BadHabit("first-space", "flag", tr("Judging a lane by its first space"), 7),
    )
    return StrategyAdvice("lanes", tr("Mix your lanes"), text, habits)


def _stars() -> StrategyAdvice:
    text = tr(
        "Deliver from and to <b>starred cities</b>: each end is a free step, and a post in the city of your own card "
        "scores as well. Take the cards of cities where you have posts, or soon will. Watch for a last load that can "
        "make a flawless upgrade."
    )
    habits = (
        BadHabit("no-stars", "star", tr("Delivering with no regard to city cards"), 25),
        BadHabit("any-city-card", "card-city", tr("Taking just any card from the display"), 5),
        BadHabit("no-flawless", "upgrade", tr("Overlooking which load is a city's last"), 3),
    )
    return StrategyAdvice("bonus", tr("Follow the stars"), text, habits)


def _missions() -> StrategyAdvice:
    text = tr(
        "Keep the mission that <b>fits</b> the posts you have and the way you are going. Let it choose between "
        "deliveries that are good anyway. Chasing it at any price costs far more than forgetting it."
    )
    habits = (
        BadHabit("missions-first", "mission", tr("Always the delivery that does most for missions"), 13),
        BadHabit("no-missions", "eye-off", tr("Delivering with no regard to missions"), 3),
        BadHabit("any-mission", "card-mission", tr("Keeping just any mission"), 3),
    )
    return StrategyAdvice("missions", tr("Serve missions on the way"), text, habits)


def _rivals() -> StrategyAdvice:
    text = tr(
        "An upgrade serves <b>every post</b> in the city: with new goods at level 2, and with points at level 3. And "
        "if you meet a city's first demand, anyone may meet its last. See what a delivery leaves the others."
    )
    habits = (BadHabit("own-score", "town-3", tr("Minding only your own score"), 4),)
    return StrategyAdvice("upgrades", tr("Count what the others get"), text, habits)
