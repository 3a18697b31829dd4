"""Rated games: whether one is still at stake, and what forfeits it. No Qt.

A record's `rated` is true or false. One without it is of release 0.1.0, where any game without help was rated.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import Enum, auto
from itertools import takewhile

from desktop.storage import dates
from desktop.storage.aids import Aid, help_among, may_be_rated
from desktop.storage.bundled import offered_editions
from desktop.storage.summary import GameSummary
from engine import Edition, Game, Player
from engine.formats.record import HUMAN


class Obstacle(Enum):
    """Why a new game can't be rated."""

    PEOPLE = auto()
    RIVAL = auto()
    MAP = auto()
    UNCOMPILED = auto()


def obstacle(players: Sequence[Player], edition: Edition) -> Obstacle | None:
    from ai.compiled.loader import is_compiled

    if sum(player.control == HUMAN for player in players) != 1:
        return Obstacle.PEOPLE
    if any(player.style for player in players):
        return Obstacle.RIVAL
    if edition not in offered_editions():
        return Obstacle.MAP
    return None if is_compiled() else Obstacle.UNCOMPILED


def at_stake(game: Game) -> bool:
    """Whether it is rated, and neither finished nor forfeited."""
    if game.to_move is None or game.note("rated") is not True:
        return False
    return dates.forfeiture(game.note("forfeited")) is None and may_be_rated(game.aids)


def forfeit(game: Game) -> None:
    if at_stake(game):
        game.set_notes(forfeited=[dates.written(dates.now()), len(game.moves)])


def make_casual(game: Game) -> Game:
    """For a copy of a game, which must not count a second time."""
    if game.note("rated") is True:
        game.set_notes(rated=False, forfeited=None)
    return game


def forfeited_at(game: GameSummary) -> datetime | None:
    """Help that was taken in release 0.1.0, which asks no question, forfeits a rated game too."""
    if not game.rated or Aid.REPLAY in game.aids:
        return None
    while_at_stake = takewhile(lambda aid: aid != Aid.UNCOMPILED, game.aids)
    return game.forfeited or (game.played if help_among(while_at_stake) else None)


def still_open(games: Iterable[GameSummary]) -> list[GameSummary]:
    """Those at stake. A game may lie in two files, and is settled once either is."""
    rated = [game for game in games if game.rated and Aid.REPLAY not in game.aids]
    settled = {game.deal for game in rated if game.finished or forfeited_at(game)}
    return [game for game in rated if game.deal not in settled and may_be_rated(game.aids)]
