"""The command `check-map --balance` measures an edition by self-play, and prints the report in tables."""

from argparse import Namespace
from collections.abc import Iterable

from ai.arena import ArenaError
from ai.balance.census import SOURCES
from ai.balance.report import Report, report
from ai.balance.run import SEATS, BalanceRun
from desktop.cli.progress_bar import games_bar
from desktop.cli.terminal import as_bad_input, plain, table
from engine import BadFileError, load_edition
from engine.pieces import KINDS


def measure(given: Namespace) -> Report:
    with as_bad_input(ArenaError, BadFileError):
        edition = load_edition(given.edition)
        run = BalanceRun(edition, given.deals, given.level_games, given.seed, given.jobs, given.rules)
        with games_bar(run.deals * len(SEATS), "self-play") as bar:
            censuses = run.self_play(bar.update)
        with games_bar(sum(len(match.numbers) for match in run.matches), "levels") as bar:
            standings = run.levels(bar.update)
    return report(run.edition.board, censuses, standings, run.trained)


def wording(found: Report) -> str:
    tracks = [["Track", "Upper lane taken, by section", "Finished"]]
    tracks += [[plain(one.id, 40), _percents(one.upper_lane), f"{one.finished:.0%}"] for one in found.tracks]
    missions = [["Mission", "Kept", "Mean points"]]
    missions += [
        [plain(one.id, 40), str(one.held), "-" if one.worth is None else f"{one.worth:.1f}"] for one in found.missions
    ]
    levels = [["Level", "Lead over greedy", "95% interval"]]
    levels += [
        [one.level, f"{one.mean_lead:+.1f}", "{:+.1f} to {:+.1f}".format(*span) if (span := one.lead_interval) else "-"]
        for one in found.levels
    ]
    aims = [["", "Aim", "Worst case"]]
    aims += [["met" if one.met else "MISSED", one.aim, plain(one.measured, 120)] for one in found.aims]
    parts = [table(_by_players(found)), table(tracks, 2), table(missions), table(aims, 3)]
    if found.levels:
        parts.insert(-1, table(levels))
    if not found.trained:
        parts.append("The network was never trained on these values, so a stronger player may find more in them.")
    return "\n\n".join(parts)


def _by_players(found: Report) -> list[list[str]]:
    tables = found.tables
    rows = [["Players", *(str(one.players) for one in tables)], ["Games", *(str(one.games) for one in tables)]]
    rows += [
        [f"Seat {seat + 1} wins", *(f"{one.seat_wins[seat]:.1%}" if seat < one.players else "" for one in tables)]
        for seat in range(max(SEATS))
    ]
    rows.append(["Mean score", *(f"{one.mean_score:.1f}" for one in tables)])
    rows += [[f"  from {name}", *(f"{one.sources[name]:.1%}" for one in tables)] for name in SOURCES]
    rows += [[f"Winner's largest: {name}", *(f"{one.winners_largest[name]:.1%}" for one in tables)] for name in SOURCES]
    rows.append(["Turns lost by a player", *(f"{one.lost_turns:.2f}" for one in tables)])
    rows.append(["Missions of a player", *(f"{one.missions_held:.2f}" for one in tables)])
    rows += [[f"Cards paid: {kind.word}", *(f"{one.cards_paid[kind.word]:.1%}" for one in tables)] for kind in KINDS]
    return rows


def _percents(shares: Iterable[float | None]) -> str:
    return " ".join("   -" if share is None else f"{share:4.0%}" for share in shares)
