"""Whether a game is a try at a challenge or at a daily deal. One that replays another game is neither."""

from datetime import date

from desktop.storage.aids import Aid
from desktop.storage.bundled import bundled_edition, campaign
from engine import Game
from engine.scenarios.challenges import Challenge


def challenge_of(game: Game) -> Challenge | None:
    challenge = campaign().get(game.header.challenge or "") if Aid.REPLAY not in game.aids else None
    return challenge if challenge and challenge.is_played_in(game, bundled_edition(challenge.edition)) else None


def day_of(game: Game) -> date | None:
    return game.header.daily if Aid.REPLAY not in game.aids else None
