"""The command `arena` plays a match between bots, with a progress bar and a table."""

from argparse import Namespace
from dataclasses import asdict

from ai.arena import ArenaError, Match, Result, Standing, play_match
from desktop.cli.progress_bar import games_bar
from desktop.cli.replay import with_rules
from desktop.cli.terminal import INTERRUPTED, BadInputError, as_bad_input, complain, emit, plain, table
from engine import BadFileError, load_edition
from engine.table_rules import rule_names


def run(given: Namespace) -> int:
    if given.resume and given.out is None:
        raise BadInputError("--resume needs --out, the folder with the records of the earlier run")
    with as_bad_input(ArenaError, BadFileError):
        match = Match(load_edition(given.edition), given.players, given.games, given.seed, given.rules)
        with games_bar(len(match.numbers)) as bar:
            result = play_match(match, jobs=given.jobs, out=given.out, resume=given.resume, progress=bar.update)
    if result.games and given.json:
        emit({"edition": match.edition.id, "seed": match.seed, "rules": rule_names(given.rules)} | asdict(result))
    elif result.games:
        print(_wording(match, result), flush=True)
    if result.error:
        raise BadInputError(result.error)
    if result.interrupted:
        advice = "; add --resume to go on" if given.out and not given.resume else ""
        complain(f"stopped after {result.games} of {len(match.numbers)} games{advice}")
        return INTERRUPTED
    return 0


def _wording(match: Match, result: Result) -> str:
    rows = [["Player", "Wins", "95% interval", "Score", "Lead", "95% interval", "Rating", "Turn p95"]]
    rows += [_row(player) for player in result.players]
    if any(player.tally.get("turns") for player in result.players):
        rows[0] += ["Proved", "No plan"]
        for row, player in zip(rows[1:], result.players, strict=True):
            turns, unplanned = player.tally.get("turns", 0), player.tally.get("unplanned", 0)
            row += [_share(player.tally.get("proved", 0), turns - unplanned), _share(unplanned, turns)]
    reused = f" ({result.reused:,} from an earlier run)" if result.reused else ""
    return (
        f"{result.games:,} games{reused} on {match.edition.id}{with_rules(match.board.rules)}, seed {match.seed}: "
        f"{result.actions:,} actions in {result.seconds:.1f} s\n\n{table(rows)}"
    )


def _row(player: Standing) -> list[str]:
    return [
        plain(player.name, 40),
        f"{player.win_rate:.1%}",
        "{:.1%} to {:.1%}".format(*player.interval),
        f"{player.mean_score:.1f}",
        f"{player.mean_lead:+.1f}",
        "{:+.1f} to {:+.1f}".format(*player.lead_interval) if player.lead_interval else "-",
        f"{player.rating:.0f}",
        "-" if player.turn_seconds_p95 is None else f"{player.turn_seconds_p95:.3f} s",
    ]


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole > 0 else "-"
