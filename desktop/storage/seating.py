"""Who plays a seat now. Its own player stays in the record, and another may play in their place. No Qt."""

from typing import Final

from desktop.storage.aids import Aid
from engine import Game, Player
from engine.formats.record import HUMAN

GUEST: Final = "guest"
"""Asks for a seat for a person at another computer, when a game is set up. In the record it is any person's."""


def who_plays(player: Player) -> str:
    """Returns `human`, or the name of the bot that plays the seat now."""
    return player.played_by or player.control


def people_in(game: Game) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(game.players) if who_plays(player) == HUMAN)


def counts_for_nobody(game: Game) -> bool:
    """Tells whether people play it at this computer, and none of them has a profile."""
    people = [player for player in game.players if player.control == HUMAN]
    return bool(people) and not any(player.profile for player in people) and game.header.network is None


def hand_seat(game: Game, seat: int, control: str) -> None:
    """Lets a level or a person play a seat. Giving it to anyone but its own player is help."""
    other = None if control == game.players[seat].control else control
    game.change_player(seat, played_by=other)
    if other is not None:
        game.change_player(seat, substituted=True)
        game.note_aid(Aid.SUBSTITUTE.value)
