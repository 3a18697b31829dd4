"""The stars that games have earned. They are derived from the games, and stored nowhere. No Qt."""

from collections.abc import Collection, Iterable, Mapping

from desktop.storage.aids import STARS, help_among, stars_within_reach
from desktop.storage.bundled import campaign
from desktop.storage.summary import GameSummary
from engine.scenarios.challenges import Challenge

Stars = Mapping[str, frozenset[int]]
"""The numbers of the earned stars, by the challenge's id."""


def had_help(aids: Collection[str]) -> bool:
    return bool(help_among(aids))


def stars_of(game: GameSummary) -> frozenset[int]:
    challenge = campaign().get(game.challenge or "")
    if challenge is None or not game.finished:
        return frozenset()
    return challenge.earned(game.feats) & stars_within_reach(game.aids)


def earned_stars(games: Iterable[GameSummary]) -> Stars:
    """Returns the stars that the games have earned. Each may come from another try."""
    found = dict.fromkeys(campaign(), frozenset[int]())
    for game in games:
        if game.challenge in found:
            found[game.challenge] |= stars_of(game)
    return found


def next_challenge(stars: Stars) -> Challenge:
    """Returns the first challenge that has no star or, if all have one, the first that lacks any."""
    return min(campaign().values(), key=lambda one: (bool(stars[one.id]), len(stars[one.id]) == STARS))


def unfinished_try(challenge: Challenge, games: Iterable[GameSummary]) -> GameSummary | None:
    """Returns the latest try at a challenge, if it is still to be finished."""
    latest = max((game for game in games if game.challenge == challenge.id), key=lambda one: one.played, default=None)
    return latest if latest and not latest.finished else None
