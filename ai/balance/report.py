"""The figures of a balance report, and the aims that they are held to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from statistics import fmean

from ai.arena import Standing
from ai.arena.standings import Interval
from ai.balance.census import SOURCES, WHOLE_WIN, Census
from engine.board import Board
from engine.pieces import KINDS, Space, Track

CROSSING_SEATS = (2, 3, 4)
"""Five players have only nine turns, which is too few to make a real choice of every crossing."""


@dataclass(frozen=True, slots=True)
class TableFigures:
    """The figures of the games with one number of players. Shares run from 0 to 1."""

    players: int
    games: int
    seat_wins: list[float]
    mean_score: float
    sources: dict[str, float]
    winners_largest: dict[str, float]
    """The share of games in which each source gave the winner most. Sources that tie all count."""
    lost_turns: float
    """The mean number that a player loses in a game."""
    missions_held: float
    cards_paid: dict[str, float]
    upper_lanes: dict[str, list[float | None]]
    """Each track's `TrackFigures.upper_lane` in these games."""


@dataclass(frozen=True, slots=True)
class TrackFigures:
    id: str
    upper_lane: list[float | None]
    """The share of the markers that took the upper lane of each section, or None if none came so far."""
    finished: float


@dataclass(frozen=True, slots=True)
class MissionFigures:
    id: str
    held: int
    worth: float | None
    """The mission's mean points at the end of a game, or None if nobody kept it."""


@dataclass(frozen=True, slots=True)
class LevelFigures:
    level: str
    mean_lead: float
    lead_interval: Interval | None


@dataclass(frozen=True, slots=True)
class BalanceAim:
    aim: str
    met: bool
    measured: str
    """The case that is nearest to missing the aim, or furthest from meeting it."""


@dataclass(frozen=True, slots=True)
class Report:
    tables: list[TableFigures]
    tracks: list[TrackFigures]
    missions: list[MissionFigures]
    levels: list[LevelFigures]
    aims: list[BalanceAim]
    trained: bool
    """Whether the network was trained on these very values. If not, a stronger player may find more in them."""


def report(board: Board, censuses: Mapping[int, Census], standings: Sequence[Standing], trained: bool) -> Report:
    """Returns the report. Tracks and missions are judged over the games of all numbers of players together."""
    whole = sum(censuses.values(), Census())
    tables = [_table(board, seats, census) for seats, census in censuses.items()]
    tracks = [_track(track, whole) for track in board.tracks]
    missions = [
        MissionFigures(each.id, whole.held[each.id], _ratio(whole.mission_points[each.id], whole.held[each.id]))
        for each in board.missions
    ]
    levels = [LevelFigures(each.name, each.mean_lead, each.lead_interval) for each in standings]
    aims = [*_table_aims(tables), *_crossing_aims(tables), _endings_aim(board.tracks), _missions_aim(missions)]
    if levels:
        gap, low, high = min((high.mean_lead - low.mean_lead, low.level, high.level) for low, high in pairwise(levels))
        aims.append(BalanceAim("the levels keep their order", gap > 0, f"{high} is {gap:+.1f} points from {low}"))
    return Report(tables, tracks, missions, levels, aims, trained)


def _table(board: Board, seats: int, census: Census) -> TableFigures:
    wins = census.games * WHOLE_WIN
    return TableFigures(
        players=seats,
        games=census.games,
        seat_wins=[census.wins[seat] / wins for seat in range(seats)],
        mean_score=census.points.total() / census.players,
        sources=_shares(census.points, SOURCES),
        winners_largest={source: census.largest[source] / wins for source in SOURCES},
        lost_turns=census.lost_turns / census.players,
        missions_held=census.held.total() / census.players,
        cards_paid=_shares(census.paid, [kind.word for kind in KINDS]),
        upper_lanes={track.id: _track(track, census).upper_lane for track in board.tracks},
    )


def _track(track: Track, census: Census) -> TrackFigures:
    taken = [[census.lanes[track.id, section, lane] for lane in range(2)] for section in range(sum(track.opens))]
    stops = [census.stops[track.id, position] for position in range(track.length + 1)]
    finished = _ratio(stops[-1], sum(stops)) or 0.0
    return TrackFigures(track.id, [_ratio(upper, upper + lower) for upper, lower in taken], finished)


def _table_aims(tables: Sequence[TableFigures]) -> Iterator[BalanceAim]:
    off, players, seat, wins = max(
        (abs(wins - 1 / table.players), table.players, seat, wins)
        for table in tables
        for seat, wins in enumerate(table.seat_wins, 1)
    )
    yield BalanceAim("each seat within 3 points of its share", off <= 0.03, f"seat {seat} of {players} wins {wins:.1%}")
    shares = [share for table in tables for share in table.sources.values()]
    least, most = min(shares), max(shares)
    even = least >= 0.15 and most <= 0.35
    yield BalanceAim("each source 15% to 35% of the score", even, f"{least:.1%} to {most:.1%}")
    often, source, players = max(
        (share, source, table.players) for table in tables for source, share in table.winners_largest.items()
    )
    yield BalanceAim("no source the winner's largest over 60%", often <= 0.6, f"{source} with {players}: {often:.1%}")
    lost, players = max((table.lost_turns, table.players) for table in tables)
    yield BalanceAim("a player loses at most half a turn", lost <= 0.5, f"{lost:.2f} with {players}")


def _crossing_aims(tables: Sequence[TableFigures]) -> Iterator[BalanceAim]:
    """Holds each number of players to these aims by itself. A crossing that nobody reached counts as one-sided."""
    rarer = {
        table.players: [
            (0.0 if upper is None else min(upper, 1 - upper), track, section)
            for track, shares in table.upper_lanes.items()
            for section, upper in enumerate(shares, 1)
        ]
        for table in tables
        if table.players in CROSSING_SEATS
    }
    even, players = min((sum(share >= 0.25 for share, _, _ in each), players) for players, each in rarer.items())
    count = len(rarer[players])
    yield BalanceAim("four crossings in five within 25:75", 5 * even >= 4 * count, f"{even} of {count} with {players}")
    (share, track, section), players = min((min(each), players) for players, each in rarer.items())
    worst = f"{track}, section {section}, with {players}: {share:.1%}"
    yield BalanceAim("no crossing beyond 10:90", share >= 0.1, worst)


def _endings_aim(tracks: Sequence[Track]) -> BalanceAim:
    alike = [f"{one.id} and {other.id}" for one, other in combinations(tracks, 2) if _ending(one) == _ending(other)]
    return BalanceAim("no two tracks end alike", not alike, alike[0] if alike else "all differ")


def _ending(track: Track) -> set[tuple[Space, ...]]:
    last = track.section.index(track.section[-1])
    return {lane[last:] for lane in track.lanes}


def _missions_aim(missions: Sequence[MissionFigures]) -> BalanceAim:
    aim = "each mission within a quarter of the mean"
    worths = {mission.id: mission.worth for mission in missions if mission.worth is not None}
    if unkept := [mission.id for mission in missions if mission.id not in worths]:
        return BalanceAim(aim, False, f"nobody kept {unkept[0]}")
    mean = fmean(worths.values())
    off, mission = max((abs(worth - mean), mission) for mission, worth in worths.items())
    return BalanceAim(aim, off <= mean / 4, f"{mission}: {worths[mission]:.1f} beside {mean:.1f}")


def _shares(counts: Counter[str], keys: Sequence[str]) -> dict[str, float]:
    return {key: _ratio(counts[key], counts.total()) or 0.0 for key in keys}


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
