"""The styles, by the words that records use for them."""

from enum import StrEnum

from engine.formats.record import HUMAN, Player


class PlayStyle(StrEnum):
    TRACKS = "tracks"
    """Races along the tracks."""
    CITIES = "cities"
    """Upgrades cities."""
    SEA = "sea"
    """Goes by sea."""
    BLOCKING = "blocking"
    """Takes the cubes and the demand spaces that the others want."""
    MISSIONS = "missions"
    """Collects missions."""
    CITY_CARDS = "city_cards"
    """Collects city cards."""


def style_of(player: Player) -> PlayStyle | None:
    return next((style for style in PlayStyle if style == player.style and player.control != HUMAN), None)
