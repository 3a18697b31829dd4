"""A player's whole folder as release 0.2.0 wrote it, and what that release showed of it on the next day.

Its network keys were made for it on loopback, and open nothing. Never write this fixture anew: mend the reader.
"""

import json
import os
import re
import shutil
from datetime import UTC, date, datetime

import pytest

from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.start.recent import RecentGame
from desktop.online.keys import KeyFolder
from desktop.shell.app import application
from desktop.shell.window import Window
from desktop.ui import language, theme
from engine import Game, load_record
from tests.support.examples import ROOT
from tests.support.windows import buttons, dialog, press, words

pytestmark = pytest.mark.usefixtures("no_ai")
FOLDER = ROOT / "tests" / "fixtures" / "folder-0.2.0"
SHOWN = json.loads((FOLDER / "shown.json").read_bytes())
SETTINGS = json.loads((FOLDER / "home" / "settings.json").read_bytes())
CORRECTED = {
    "Šárka": {
        "figures": "Rating: 975. Games: 4. Rated games: 1. Wins: 3 · 100%. Average score: 60.3. Best score: 64",
        "sources": "Mean points in 2 games. Tracks: you 14.0, a strong player 19.5. Level 3 cities: you 15.0, a strong "
        "player 14.1. City cards: you 24.0, a strong player 19.4. Missions: you 9.0, a strong player 12.8",
    }
}
"""Release 0.2.0 counted a game that the computer played for her as her own win, with its points."""
NEXT_DAY = datetime(2026, 12, 30, 12, tzinfo=UTC)
LONG = 120_000


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def opened(request, qtbot, home, monkeypatch):
    """The window on a copy whose files' dates run backwards. It asks about the unsaved map."""
    monkeypatch.setattr("desktop.storage.dates.now", lambda: NEXT_DAY)
    monkeypatch.setattr("desktop.storage.dates.today", NEXT_DAY.date)
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    for number, path in enumerate(sorted((home / "games").iterdir())):
        os.utime(path, (1_800_000_000 - 60 * number,) * 2)
    if getattr(request, "param", "") == "without the index":
        (home / "games.index").unlink()
    application()
    window = Window(home)
    window.show()
    qtbot.waitUntil(lambda: dialog() is not None, timeout=LONG)
    yield window
    window.page.may_leave = lambda _: True
    window.close()
    window.deleteLater()
    language.switch("en")
    theme.text_size.choose("100")


@pytest.fixture
def window(opened):
    """The same at the start screen, in English."""
    dialog().reject()
    language.switch("en")
    assert dialog() is None
    return opened


def test_every_game_is_listed_in_its_place_and_opens_as_it_was_left(window):
    for place, shown in enumerate(SHOWN["games"]):
        if shown.get("keys"):  # It would call the port of a table that is long gone.
            continue
        press(window, "More…")
        rows = dialog().findChildren(RecentGame)
        assert [row.progress for row in rows] == [game["row"] for game in SHOWN["games"]]
        rows[place].click()
        assert [player.name for player in window.game.players] == shown["players"]
        assert len(window.game.moves) == shown["actions"]
        assert shown["scores"] == ([one.total for one in window.game.scores()] if window.game.to_move is None else None)
        window.show_start()


@pytest.mark.parametrize("role", ["host", "guest"])
def test_a_network_game_keeps_the_keys_to_its_table(role):
    (shown,) = (game for game in SHOWN["games"] if (game.get("keys") or {}).get("role") == role)
    game = Game(load_record(FOLDER / "home" / "games" / shown["file"]))
    keys = KeyFolder(FOLDER / "home").read(game.record().network)
    invitation = keys.invitation() if role == "host" else keys.invitation
    assert {"id": keys.id, "role": keys.role, "invitation": str(invitation)} == shown["keys"]
    assert len(game.moves) == shown["actions"]


def test_continue_goes_on_with_the_rated_game_in_its_own_file(window, home):
    before = contents(home / "games")
    press(window, "Continue")
    controller = window.game_screen.controller
    assert window.commands["resign"].isEnabled() and controller.play(controller.options()[0])
    ((path, _),) = contents(home / "games").items() - before.items()
    assert path.name == SHOWN["games"][0]["file"] and window.commands["resign"].isEnabled()


def without_totals(shown):
    """How many puzzles are bundled is nothing that a folder stores."""
    return re.sub(r"((?:Puzzles:|(?<!mistakes),) \d+) / \d+", r"\1", str(sorted(shown.items())))


def challenges(window, qtbot, kind, day=None):
    hub = window.challenges.show(kind, day)
    qtbot.waitUntil(lambda: all(one.isEnabled() for one in hub._offered), timeout=LONG)
    return dialog()


@pytest.mark.parametrize("opened", ["as it is", "without the index"], indirect=True)
@pytest.mark.parametrize("place", range(len(SHOWN["profiles"])))
def test_each_profile_has_its_rating_games_stars_puzzles_and_daily_results(opened, window, qtbot, place):
    window.show_progress()
    progress = dialog()
    qtbot.waitUntil(lambda: bool(progress.statistics.games), timeout=LONG)
    assert progress.chooser.currentText() == "Ada" and progress.chooser.count() == len(SHOWN["profiles"])
    progress.chooser.activated.emit(place)
    profile, statistics = window.files.profiles.current, progress.statistics
    now = {"id": profile.id, "name": profile.name, "rating": round(statistics.rating)}
    now["figures"] = progress.figures.accessibleName()
    now["games"] = [
        [one.summary.name, one.place, one.unrated and one.unrated.name, round(one.change)] for one in statistics.games
    ]
    progress.tabs.setCurrentIndex(1)
    now["skill"] = progress.figures.accessibleName()
    now["accuracy"] = progress.accuracy_chart.accessibleName()
    now["sources"] = progress.sources_chart.accessibleName()
    progress.reject()
    hub = challenges(window, qtbot, ChallengeKind.CAMPAIGN)
    now["stars"] = [name for name in buttons(hub) if " star" in name and "0 stars" not in name]
    hub.tabs.setCurrentIndex(ChallengeKind.PUZZLES)
    now["puzzles"] = [name for name in buttons(dialog()) if " / " in name or "mistakes" in name]
    hub.reject()
    now["daily"] = {}
    for day in SHOWN["profiles"][place]["daily"]:
        hub = challenges(window, qtbot, ChallengeKind.DAILY, date.fromisoformat(day))
        now["daily"][day] = hub.daily.figures.accessibleName()
        hub.reject()
    if ":" in now["accuracy"]:
        now["accuracy"], note = now["accuracy"].split(". ")
        assert note == "Shaded: 1 game graded by win chance"
    assert without_totals(now) == without_totals(SHOWN["profiles"][place] | CORRECTED.get(profile.name, {}))


def test_every_reviewed_game_still_holds_its_mistakes(window):
    reviews = window.files.reviews
    files = [file for shown in SHOWN["profiles"] for file in reviews.of_profile(shown["id"])]
    assert len(files) == 2 and all(reviews.game_of(file) is not None for file in files)


def test_the_unsaved_map_is_offered_and_the_finished_one_can_be_played(opened):
    assert "My map" in words(dialog())
    dialog().accept()
    assert [city["id"] for city in opened.page.screen.draft.data["cities"]] == ["brno", "zlin"]
    assert sorted(edition.id for edition in opened.files.maps.drafts().values()) == ["my-map", "our-box"]
    assert [edition.id for edition in opened.files.maps.playable()] == ["our-box"]


def test_every_setting_holds(opened):
    dialog().reject()
    assert (opened.windowTitle(), opened.settings.speed, opened.settings.volume) == ("Dopravní impérium", "fast", 40)
    setup = opened.ask_new_game()
    seats = [{"name": one.name, "control": one.control, "colour": one.colour} for one in setup.players()]
    assert seats == SETTINGS["players"] and setup.stake.rated
    setup.reject()


def test_looking_round_changes_no_file_but_the_index_and_the_window_s_place(window, home, qtbot):
    challenges(window, qtbot, ChallengeKind.PUZZLES).reject()
    press(window, "Continue")
    window.close()
    after, before = contents(home), contents(FOLDER / "home")
    assert after.keys() == before.keys()
    assert {path.name for path in after if after[path] != before[path]} <= {"settings.json", "games.index"}
    stored = json.loads((home / "settings.json").read_bytes())
    assert (stored | {"geometry": SETTINGS["geometry"]}).items() >= SETTINGS.items()
