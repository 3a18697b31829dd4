"""Whether a game is a try at a challenge or at a daily deal. One that replays another game is neither."""

from contextlib import suppress
from datetime import date

from desktop.storage.aids import Aid
from desktop.storage.bundled import bundled_edition, campaign
from engine import Game
from engine.scenarios.challenges import Challenge


def challenge_of(game: Game) -> Challenge | None:
    key = game.note("challenge")
    challenge = campaign().get(key) if isinstance(key, str) and Aid.REPLAY not in game.aids else None
    return challenge if challenge and challenge.is_played_in(game, bundled_edition(challenge.edition)) else None


def day_of(game: Game) -> date | None:
    written = game.note("daily")
    with suppress(ValueError):
        if isinstance(written, str) and Aid.REPLAY not in game.aids:
            return date.fromisoformat(written)
    return None
