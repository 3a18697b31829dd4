"""Works out what help would cost the player of a game."""

from enum import Enum, auto

from desktop.storage.aids import Aid, help_among, stars_within_reach
from desktop.storage.occasions import challenge_of, day_of
from desktop.storage.rated import at_stake
from engine import Game


class Cost(Enum):
    RATING = auto()
    """A rated game is forfeited."""
    FURTHER_STARS = auto()
    """A try at a challenge can earn only its first star."""
    ALL_STARS = auto()
    """A try at a challenge can earn no star."""
    DAILY_MARK = auto()
    """A daily deal's result is marked as reached with help."""


def cost_of(game: Game, aid: Aid) -> Cost | None:
    """Returns what taking this help now would lose, or None if it is free or its cost has been paid already."""
    if at_stake(game):
        return Cost.RATING
    if game.to_move is None or aid is Aid.REPLAY:  # A result stands, and playing again begins another game.
        return None
    if not any(player.profile for player in game.players):  # It counts for nobody.
        return None
    if challenge_of(game) and (left := stars_within_reach([*game.aids, aid])) != stars_within_reach(game.aids):
        return Cost.FURTHER_STARS if left else Cost.ALL_STARS
    return Cost.DAILY_MARK if day_of(game) and not help_among(game.aids) else None
