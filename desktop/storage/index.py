"""The summaries of all autosaves in one file, so that no game is replayed twice. It can always be made again."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from desktop.storage.dates import Resumption
from desktop.storage.summary import GameSummary
from engine import Player
from engine.formats.files import write_atomically
from engine.scenarios.challenges import Feat
from engine.scoring import Rank
from engine.table_rules import TableRules, read_rules, rule_names

_LAYOUT = b"games-4"
"""Part of the checksum. Change it with the rows, or with how a summary is worked out."""

Stamp = tuple[int, int]
"""A file's size and time of writing. They only tell whether it must be looked at again."""


class IndexEntry(NamedTuple):
    stamp: Stamp
    digest: str
    """Of the file, which saves a replay where a copy has changed the stamp alone."""
    summary: GameSummary


def digest_of(data: bytes) -> str:
    """The names of the editor's drafts hold it too, so it never changes."""
    return blake2b(data, digest_size=12, person=b"games-1").hexdigest()


def read_index(path: Path) -> dict[str, IndexEntry]:
    """By the games' file names. Empty if the index is missing, damaged or of another release."""
    with suppress(OSError):
        checksum, _, body = (path.read_bytes() if path.is_file() else b"").partition(b"\n")
        if checksum == digest_of(_LAYOUT + body).encode():
            seats, rows = json.loads(body)
            players = [Player.model_validate(seat) for seat in seats]
            return {row[0]: _entry(players, *row) for row in rows}
    return {}


def write_index(path: Path, entries: dict[str, IndexEntry]) -> None:
    """A failure costs only time, so nobody is told."""
    seats: dict[str, int] = {}
    body = json.dumps([_row(entry, seats) for entry in entries.values()], separators=(",", ":"))
    data = f"[[{','.join(seats)}],{body}]".encode()
    with suppress(OSError):
        write_atomically(path, digest_of(_LAYOUT + data).encode() + b"\n" + data)


def _row(entry: IndexEntry, seats: dict[str, int]) -> list[object]:
    """Players are few, so each is written once, and a row holds their numbers."""
    game = entry.summary
    players = [seats.setdefault(json.dumps(vars(player)), len(seats)) for player in game.players]
    dates = game.started.timestamp(), game.played.timestamp()
    course = game.deal, game.actions, game.finished, ",".join(rule_names(game.rules))
    resumed = [(mark.at.timestamp(), mark.actions, mark.aids) for mark in game.resumed]
    edition = game.edition, game.edition_name, game.first_edition
    stake = game.rated, game.forfeited and game.forfeited.timestamp(), game.resigned
    first = game.name, *entry.stamp, entry.digest, *dates, players, game.ranks, game.aids
    feats = {feat.value: count for feat, count in game.feats.items()}
    occasion = game.challenge, feats, game.day and game.day.toordinal()
    return [*first, *course, resumed, edition, stake, game.sources, occasion]


def _entry(players: list[Player], *row: Any) -> IndexEntry:
    name, size, written, digest, started, played, seats, ranks, aids, deal, actions, finished, rules, resumed = row[:-4]
    edition, (rated, forfeited, resigned), sources, (challenge, feats, day) = row[-4:]
    summary = GameSummary(
        name,
        datetime.fromtimestamp(started, UTC),
        datetime.fromtimestamp(played, UTC),
        tuple([players[seat] for seat in seats]),
        tuple([Rank(*rank) for rank in ranks]),
        tuple(aids),
        deal,
        actions,
        finished,
        _rules(rules),
        tuple([Resumption(datetime.fromtimestamp(at, UTC), *counts) for at, *counts in resumed]),
        edition[0],
        edition[1],
        edition[2],
        rated,
        None if forfeited is None else datetime.fromtimestamp(forfeited, UTC),
        resigned,
        tuple(map(tuple, sources)),
        challenge,
        {Feat(word): count for word, count in feats.items()},
        day and date.fromordinal(day),
    )
    return IndexEntry((size, written), digest, summary)


@cache
def _rules(names: str) -> TableRules:
    return read_rules(filter(None, names.split(",")))
