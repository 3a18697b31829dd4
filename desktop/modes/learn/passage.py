"""What the strip above the map says."""

from dataclasses import dataclass

from desktop.game.common.showing import Spot


@dataclass(frozen=True)
class Passage:
    picture: str
    heading: str
    text: str
    """It may have bold parts."""
    spots: tuple[Spot, ...] = ()
    """What it points at."""
