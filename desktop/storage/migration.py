"""Gives what an earlier release stored the shape that the rest of the code knows.

It happens on reading, in memory, so a file changes only when it is saved for another reason. Nothing is taken away.
"""

import re
from contextlib import suppress
from datetime import datetime
from itertools import takewhile

from desktop.storage.aids import Aid, help_among
from desktop.storage.bundled import SECOND_EDITIONS
from desktop.storage.dates import UNKNOWN
from desktop.storage.profiles import Profiles
from desktop.storage.settings import Settings
from engine import Game, Player, Record
from engine.formats.notes import Forfeiture, Sequencing, read_moment
from engine.formats.record import HUMAN
from engine.masking import masked

_RATINGS_OF_0_1_0 = {"apprentice": 800, "clerk": 1080, "merchant": 1320, "magnate": 1620, "tycoon": 1930}
_TIME_IN_NAME = re.compile(r"(\d{4})-(\d\d)-(\d\d)-(\d\d)(\d\d)(\d\d)")


def start_in_name(file_name: str) -> datetime | None:
    """Returns the start of a game of release 0.1.0, which wrote no dates but the one in an autosave's name."""
    with suppress(ValueError):
        if found := _TIME_IN_NAME.search(file_name):
            return read_moment("{}-{}-{}T{}:{}:{}".format(*found.groups()))
    return None


def migrated(record: Record, file_name: str = "") -> Record:
    """Returns the record in today's shape. An autosave is given with its file's name, and then has its dates."""
    players = [_migrated_player(player, record) for player in record.players]
    record = record.model_copy(update={"players": players})
    if not file_name or record.sequence is not None:
        return record
    # Up to release 0.2.0 the computer's clock gave the order.
    started = record.started or start_in_name(file_name) or record.played or UNKNOWN
    played = record.played or started
    if record.rated and record.forfeited is None and _had_help_at_stake(record):
        record = record.model_copy(update={"forfeited": Forfeiture(played, len(record.actions))})
    resumed, forfeited = tuple(mark.at for mark in record.resumed or ()), record.forfeited and record.forfeited.at
    return record.model_copy(update={"sequence": Sequencing(resumed, forfeited or None, started, played)})


def _had_help_at_stake(record: Record) -> bool:
    """Release 0.1.0 can play on in a rated game, and gives help there without noting the forfeit."""
    aids = record.aids or ()
    return Aid.REPLAY not in aids and bool(help_among(takewhile(lambda aid: aid != Aid.UNCOMPILED, aids)))


def _migrated_player(player: Player, record: Record) -> Player:
    """Release 0.1.0 did not note the levels' ratings, nor release 0.2.0 which seat had a substitute."""
    of_first_release = record.rated is None and any(one.profile for one in record.players)
    if of_first_release and player.control in _RATINGS_OF_0_1_0 and "rating" not in player.entries():
        player = player.model_copy(update={"rating": _RATINGS_OF_0_1_0[player.control]})
    if Aid.SUBSTITUTE in (record.aids or ()) and not any(one.substituted for one in record.players):
        people = [one for one in record.players if one.control == HUMAN]
        taken_back = not any(one.played_by for one in record.players) and people == [player]
        if player.played_by or taken_back:
            player = player.model_copy(update={"substituted": True})
    return player


def mark_old_copy(game: Game) -> None:
    """Marks a masked copy, which release 0.2.0 did not. Masking such a copy again for its seat changes nothing."""
    if game.header.network is not None and not game.header.masked and game.to_move is not None and not game.is_open:
        for seat in (None, *range(len(game.players))):
            if (again := masked(game, seat)).deal == game.header.deal and again.actions == game.record().actions:
                game.set_notes(masked=True, masked_seat=seat)
                return


def migrate_settings(settings: Settings, profiles: Profiles) -> None:
    """Up to release 0.2.0 the last game's people were known by their names alone.

    Release 0.1.0 had only first editions, so one that it names was not chosen over the second. Release 0.2.0 marked
    one that was with `first_edition`.
    """
    if settings.seated is None:
        named = (profiles.named(one.name) if one.control == HUMAN else None for one in settings.players)
        settings.seated = [profile.id if profile and profile.name else "" for profile in named]
        if settings.edition != getattr(settings, "first_edition", ""):
            settings.edition = SECOND_EDITIONS.get(settings.edition, settings.edition)
