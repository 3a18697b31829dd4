"""All that is said of each kind of mission."""

from typing import NamedTuple, assert_never

from PySide6.QtCore import QCoreApplication

from engine.missions import Counts

translate = QCoreApplication.translate


class MissionWords(NamedTuple):
    """`{cities}` and `{good}` stand for those of a mission that has them."""

    goal: str
    """On the mission's card."""
    label: str
    """In the editor's list of kinds."""
    counted: str
    """In the rulebook's list of what a mission may count."""


def mission_words(counts: Counts) -> MissionWords:
    match counts:
        case Counts.CITIES:
            return MissionWords(
                translate("MissionKinds", "Have posts in: {cities}"),
                translate("MissionKinds", "Posts in the ticked cities"),
                translate("MissionKinds", "its listed cities that have a post of yours"),
            )
        case Counts.DELIVERIES:
            return MissionWords(
                translate("MissionKinds", "Deliver {good} as often as you can"),
                translate("MissionKinds", "Deliveries: {good}"),
                translate("MissionKinds", "your deliveries of one good"),
            )
        case Counts.NETWORK:
            return MissionWords(
                translate("MissionKinds", "Have posts in one large group of linked cities"),
                translate("MissionKinds", "Largest network"),
                translate("MissionKinds", "the cities in your largest linked group with posts of yours"),
            )
        case Counts.UPGRADES:
            return MissionWords(
                translate("MissionKinds", "Upgrade as many cities as you can"),
                translate("MissionKinds", "Upgrades"),
                translate("MissionKinds", "the upgrades that you caused"),
            )
        case Counts.CITY_CARDS:
            return MissionWords(
                translate("MissionKinds", "Collect city cards; blank ones count too"),
                translate("MissionKinds", "City cards"),
                translate("MissionKinds", "your city cards, blank ones included"),
            )
        case _:
            assert_never(counts)


def ports_goal() -> str:
    """For a mission that lists every port, and no other city."""
    return translate("MissionKinds", "Have posts in as many ports as you can")
