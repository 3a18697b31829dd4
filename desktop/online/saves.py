"""Clears away the autosave of a seat that a guest has lost, once the guest is back at the same table."""

from contextlib import suppress

from desktop.online.keys import GuestKeys, KeyFolder
from desktop.storage.files import contents
from desktop.storage.games import GameFolder
from desktop.storage.migration import mark_old_copy
from engine import BadFileError, Game, Record, read_record
from engine.pieces import DISPLAY_SIZE


def delete_dead_saves(games: GameFolder, folder: KeyFolder, joined: Record) -> None:
    """Deletes the other masked autosaves of the game just joined that can't lead back to it.

    Those are the ones whose keys are gone, or are for the seat that has just been given to new keys.
    """
    own = folder.read(joined.network)
    if not isinstance(own, GuestKeys):
        return
    for path in (games.folder / name for name in games.files()):
        with suppress(BadFileError, OSError):
            data = contents(path) or b""
            if b'"network"' not in data:
                continue
            record = read_record(data)
            if record.network in (None, own.id) or _table_of(record) != _table_of(joined):
                continue
            keys, game = folder.read(record.network), Game(record)
            mark_old_copy(game)
            if game.header.masked and (keys is None or (isinstance(keys, GuestKeys) and keys.seat == own.seat)):
                path.unlink()
                if keys is not None:
                    folder.delete(keys)


def _table_of(record: Record) -> object:
    """Returns the open part of the deal, which tells one hosted game from every other."""
    deal, open_cards = record.deal, DISPLAY_SIZE + len(record.players)
    return record.edition, deal.tiles, deal.tracks, deal.cities[:open_cards]
