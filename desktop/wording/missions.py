"""All that is said of each kind of mission."""

from typing import NamedTuple, assert_never

from desktop.ui.language import translator
from engine.missions import Counts

tr = translator("MissionKinds")


class MissionWords(NamedTuple):
    """A kind's words, in which `{cities}` and `{good}` stand for those of a mission that has them."""

    goal: str
    """The words on the mission's card."""
    label: str
    """The words in the editor's table."""
    counted: str
    """The words in the rulebook's list of what a mission may count."""


def mission_words(counts: Counts) -> MissionWords:
    match counts:
        case Counts.CITIES:
            return MissionWords(
                tr("Have posts in: {cities}"),
                "{cities}",
                tr("its listed cities that have a post of yours"),
            )
        case Counts.DELIVERIES:
            return MissionWords(
                tr("Deliver {good} as often as you can"), tr("Deliveries: {good}"), tr("your deliveries of one good")
            )
        case Counts.NETWORK:
            return MissionWords(
                tr("Have posts in one large group of linked cities"),
                tr("Largest network"),
                tr("the cities in your largest linked group with posts of yours"),
            )
        case Counts.UPGRADES:
            return MissionWords(
                tr("Upgrade as many cities as you can"), tr("Upgrades"), tr("the upgrades that you caused")
            )
        case Counts.CITY_CARDS:
            return MissionWords(
                tr("Collect city cards; blank ones count too"),
                tr("City cards"),
                tr("your city cards, blank ones included"),
            )
        case _:
            assert_never(counts)


def ports_goal() -> str:
    """Words the goal of a mission that lists every port, and no other city."""
    return tr("Have posts in as many ports as you can")
