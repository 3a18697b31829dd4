"""Who plays a seat now. Its own player stays in the record, and another may play in their place. No Qt."""

from collections.abc import Mapping
from typing import Final

from desktop.storage.aids import Aid
from desktop.storage.profiles import Profile
from engine import Game, Player
from engine.formats.record import HUMAN

GUEST: Final = "guest"
"""Asks for a seat for a person at another computer, when a game is set up. In the record it is any person's."""


def who_plays(player: Player) -> str:
    """Returns `human`, or the name of the bot that plays the seat now."""
    return player.played_by or player.control


def people_in(game: Game) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(game.players) if who_plays(player) == HUMAN)


def may_be_claimed(game: Game) -> bool:
    """Tells whether the player may say whose it is: none of its people has a profile, or they have it by a claim."""
    people = [player for player in game.players if player.control == HUMAN]
    unowned = not any(player.profile for player in people) or game.header.claimed_from is not None
    return bool(people) and unowned and game.header.network is None


def names_before_claim(game: Game) -> list[str]:
    names = game.header.claimed_from or ()
    claimed_here = len(names) == len(game.players) and any(player.profile for player in game.players)
    return list(names) if claimed_here else [player.name for player in game.players]


def claim(game: Game, profiles: Mapping[int, Profile]) -> None:
    """Counts a game for these seats' profiles alone, and never as rated. The other seats get their names back.

    A profile is seated under its own name, by which it is recovered if the list of profiles is damaged.
    """
    names = names_before_claim(game)
    for seat, name in enumerate(names):
        profile = profiles.get(seat)
        game.change_player(seat, name=(profile and profile.name) or name, profile=profile and profile.id)
    game.set_notes(claimed_from=names if profiles else None, rated=False, forfeited=None)


def hand_seat(game: Game, seat: int, control: str) -> None:
    """Lets a level or a person play a seat. Giving it to anyone but its own player is help."""
    other = None if control == game.players[seat].control else control
    game.change_player(seat, played_by=other)
    if other is not None:
        game.change_player(seat, substituted=True)
        game.note_aid(Aid.SUBSTITUTE.value)
