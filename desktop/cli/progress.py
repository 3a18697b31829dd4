"""The command `progress` shows each profile's rating and games, as the window's Progress does."""

from argparse import Namespace

from desktop.cli.progress_bar import games_bar
from desktop.cli.terminal import complain, emit, plain, table
from desktop.modes.progress.statistics import Statistics
from desktop.storage.files import home
from desktop.storage.folder import recover_profiles
from desktop.storage.games import GameFolder
from desktop.storage.profiles import ProfilesFile
from desktop.storage.summary import GameSummary


def run(given: Namespace) -> int:
    games = GameFolder(home(), beside_window=True)
    profiles = ProfilesFile(home(), read_only=games.read_only)
    summaries = _read(games)
    for path in (*profiles.set_aside, *games.set_aside):
        fate = "was set aside as" if path.parent.name == "damaged" else "was passed over:"
        complain(f"a damaged file {fate} {plain(str(path))}")
    recover_profiles(profiles, games)
    found = [(profile, Statistics(profile.id, summaries)) for profile in profiles.values.people]
    if given.json:
        emit({"profiles": [{"id": profile.id, "name": profile.name} | _figures(one) for profile, one in found]})
        return 0
    rows = [["Profile", "Rating", "Games", "Rated", "Wins", "Next opponent"]]
    for profile, one in found:
        figures = _figures(one) | ({} if one.rated else {"rating": "-"})
        rows.append([plain(profile.name, 30).strip() or "(no name)", *map(str, figures.values())])
    print(table(rows))
    return 0


def _read(games: GameFolder) -> list[GameSummary]:
    files, summaries = games.files(), []
    try:
        with games_bar(len(files)) as bar:
            for summary in games.summaries(files):
                summaries += [summary] if summary else []
                bar.update()
    finally:
        games.save_index()
    return summaries


def _figures(statistics: Statistics) -> dict[str, object]:
    return {
        "rating": round(statistics.rating),
        "games": len(statistics.games),
        "rated": len(statistics.rated),
        "wins": statistics.wins,
        "next_opponent": statistics.next_opponent,
    }
