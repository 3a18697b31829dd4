"""Rated games: whether one is still at stake, and what forfeits it."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from desktop.storage import dates
from desktop.storage.aids import Aid, may_be_rated
from desktop.storage.bundled import offered_editions
from desktop.storage.summary import GameSummary
from engine import Edition, Game, Player
from engine.formats.notes import Forfeiture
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
    """Tells whether a game is rated, and neither finished nor forfeited. One at a real table never is."""
    rated = bool(game.header.rated) and not game.is_open
    return game.to_move is not None and rated and game.header.forfeited is None and may_be_rated(game.aids)


def forfeit(game: Game) -> None:
    if at_stake(game):
        game.set_notes(forfeited=Forfeiture(dates.now(), len(game.moves)))


def make_casual(game: Game) -> Game:
    """Makes a copy of a game casual, since it must not count a second time."""
    if game.header.rated:
        game.set_notes(rated=False, forfeited=None)
    return game


def still_open(games: Iterable[GameSummary]) -> list[GameSummary]:
    """Returns the games at stake. A game may lie in two files, and is settled once either is."""
    rated = [game for game in games if game.rated and Aid.REPLAY not in game.aids]
    settled = {game.deal for game in rated if game.finished or game.forfeited}
    return [game for game in rated if game.deal not in settled and may_be_rated(game.aids)]
