"""The stars that games have earned. They are derived from the games, and stored nowhere. No Qt."""

from collections.abc import Collection, Iterable, Mapping

from desktop.storage.aids import Aid, help_among
from desktop.storage.bundled import campaign
from desktop.storage.summary import GameSummary
from engine.scenarios.challenges import Challenge

STARS = 3
_ADVICE = {Aid.HINT, Aid.TUTOR, Aid.UNDO, Aid.REVIEW}

Stars = Mapping[str, frozenset[int]]
"""By challenge."""


def had_help(aids: Collection[str]) -> bool:
    return bool(help_among(aids))


def within_reach(aids: Collection[str]) -> frozenset[int]:
    """Advice leaves the first star. Other help, such as letting the computer play, leaves none."""
    return frozenset(range(STARS if not had_help(aids) else int(help_among(aids) <= _ADVICE)))


def stars_of(game: GameSummary) -> frozenset[int]:
    challenge = campaign().get(game.challenge or "")
    return challenge.earned(game.feats) & within_reach(game.aids) if challenge and game.finished else frozenset()


def earned_stars(games: Iterable[GameSummary]) -> Stars:
    """Each star may come from another try."""
    found = dict.fromkeys(campaign(), frozenset[int]())
    for game in games:
        if game.challenge in found:
            found[game.challenge] |= stars_of(game)
    return found


def next_challenge(stars: Stars) -> Challenge:
    """The first of those that lack their goal, or else any star."""
    return min(campaign().values(), key=lambda one: (bool(stars[one.id]), len(stars[one.id]) == STARS))


def unfinished_try(challenge: Challenge, games: Iterable[GameSummary]) -> GameSummary | None:
    """The latest, if it is still to be finished."""
    latest = max((game for game in games if game.challenge == challenge.id), key=lambda one: one.played, default=None)
    return latest if latest and not latest.finished else None
