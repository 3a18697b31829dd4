"""A player's whole folder as release 0.1.0 wrote it, and what that release showed of it.

Never write this fixture anew: mend the reader.
"""

import json
import os
import shutil

import pytest

from desktop.modes.start.recent import RecentGame
from desktop.shell.app import application
from desktop.shell.window import Window
from desktop.ui import language
from tests.support.examples import ROOT
from tests.support.windows import dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")
FOLDER = ROOT / "tests" / "fixtures" / "folder-0.1.0"
SHOWN = json.loads((FOLDER / "shown.json").read_bytes())
SETTINGS = json.loads((FOLDER / "home" / "settings.json").read_bytes())


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(params=[60, 0, -60], ids=["as played", "copied at once", "copied backwards"])
def window(request, qtbot, home):
    """Release 0.1.0 ordered games by their files' dates, which a copy changes."""
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    for number, path in enumerate(sorted((home / "games").iterdir())):
        os.utime(path, (1_800_000_000 + request.param * number,) * 2)
    application()
    opened = Window(home)
    opened.show()
    qtbot.waitUntil(opened.isActiveWindow)
    yield opened
    opened.close()
    opened.deleteLater()
    language.switch("en")


def test_every_game_is_listed_and_opens_as_it_was_left(window):
    for place, shown in enumerate(SHOWN["games"]):
        press(window, "Další…")
        rows = dialog().findChildren(RecentGame)
        assert len(rows) == len(SHOWN["games"])
        rows[place].click()
        assert len(window.game.moves) == shown["actions"]
        assert shown["scores"] == ([one.total for one in window.game.scores()] if window.game.to_move is None else None)
        window.show_start()


def test_continue_goes_on_with_the_unfinished_game_in_its_own_file(window, home):
    before = contents(home)
    press(window, "Pokračovat")
    assert (window.game.edition.id, len(window.game.moves)) == ("drawn", 38)
    controller = window.game_screen.controller
    assert controller.play(controller.options()[0])
    ((path, data),) = contents(home).items() - before.items()
    assert path.name == SHOWN["games"][0]["file"] and json.loads(data)["version"] == 1


def test_progress_gives_each_profile_its_rating_and_counts(window, qtbot):
    window.show_progress()
    progress = dialog()
    qtbot.waitUntil(lambda: bool(progress.statistics.games), timeout=120_000)
    assert progress.chooser.currentText() == "Šárka"
    assert [(one.id, one.name) for one in window.files.profiles.people] == [
        (shown["id"], shown["name"]) for shown in SHOWN["profiles"]
    ]
    for place, shown in enumerate(SHOWN["profiles"]):
        progress.chooser.activated.emit(place)
        statistics = progress.statistics
        assert (len(statistics.games), len(statistics.rated), statistics.wins) == (
            shown["games"],
            shown["rated"],
            shown["wins"],
        )
        assert [one.place for one in statistics.games] == shown["places"]
        assert [one.unrated and one.unrated.name for one in statistics.games] == shown["unrated"]
        assert f": {shown['rating'] if shown['rated'] else '–'}. " in progress.figures.accessibleName()
    progress.reject()


def test_the_finished_map_is_offered_for_play_and_both_for_editing(window):
    setup = window.ask_new_game()
    assert setup.edition.count() == 5 and setup.game().edition.id == "drawn"
    setup.reject()
    drafts = window.files.maps.drafts()
    assert sorted(edition.id for edition in drafts.values()) == ["drawn", "my-map"]
    window.commands["editor"].trigger()
    press(dialog(), "Upravit")
    assert window.page.screen.draft.data == json.loads(next(iter(drafts)).read_bytes())


def test_every_setting_holds(window):
    assert window.settings.model_dump(exclude_none=True).items() >= SETTINGS.items()
    assert (window.windowTitle(), window.height()) == ("Dopravní impérium", 610)
    setup = window.ask_new_game()
    assert [one.model_dump(exclude_none=True, exclude={"profile"}) for one in setup.players()] == SETTINGS["players"]
    setup.reject()
    press(window, "Pokračovat")
    assert (window.game_screen.playback.speed.value, window.game_screen.coach.tutoring) == ("fast", True)
    assert window.game_screen.widgets.sidebar.moves_unfolded


def test_looking_round_changes_no_file_but_the_window_s_place(window, home):
    press(window, "Pokračovat")
    window.close()
    after, before = contents(home), contents(FOLDER / "home")
    assert after.keys() == before.keys()
    assert {path.name for path in after if after[path] != before[path]} <= {"settings.json"}
    assert (json.loads((home / "settings.json").read_bytes()) | {"geometry": SETTINGS["geometry"]}).items() >= (
        SETTINGS.items()
    )
