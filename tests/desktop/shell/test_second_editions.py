"""The second editions are Europe and Dyorle in the window, and the first ones are marked."""

import json
import shutil

import pytest

from desktop.dialogs.drawn import DrawingView
from desktop.editor.sources import blank
from desktop.modes.learn import figures
from desktop.modes.start.recent import RecentGame
from desktop.storage.files import digest_of
from desktop.storage.folder import PlayerFolder
from desktop.storage.games import GameFolder
from desktop.storage.profiles import ProfilesFile
from desktop.ui import language
from desktop.ui.titles import edition_title
from engine import load_edition
from tests.support.examples import ROOT
from tests.support.windows import dialog, press, words

pytestmark = pytest.mark.usefixtures("no_ai")
RELEASED = ROOT / "tests" / "fixtures" / "folder-0.1.0" / "home"


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", ["Europe", "Dyorle", "Europe, first edition", "Dyorle, first edition"]),
        ("cs", ["Evropa", "Dyorle", "Evropa, první vydání", "Dyorle, první vydání"]),
    ],
)
def test_new_game_and_the_editor_offer_both_editions(window, code, names):
    language.switch(code)
    setup = window.ask_new_game()
    assert [setup.edition.itemText(at) for at in range(setup.edition.count())] == names
    assert setup.game().edition == load_edition("europe-2")
    setup.reject()
    window.commands["editor"].trigger()
    assert [dialog().maps.item(at).text().split(" · ")[0] for at in range(4)] == names
    dialog().reject()


@pytest.mark.parametrize("first", ["europe", "dyorle"])
def test_a_first_edition_is_preselected_only_once_it_is_chosen_anew(restart, home, first):
    (home / "settings.json").write_text(json.dumps({"edition": first}))
    window = restart()
    setup = window.ask_new_game()
    assert setup.game().edition.id == f"{first}-2"
    setup.choose(load_edition(first))
    press(setup, "Start the game")
    assert window.game.edition == load_edition(first) and "first edition" in window.windowTitle()
    assert PlayerFolder(home).settings.edition == first
    assert window.ask_new_game().game().edition.id == first
    dialog().reject()


def test_a_map_of_ones_own_is_no_first_edition_whatever_its_id(qapp):
    assert edition_title(load_edition("europe-2").model_copy(update={"id": "europe"}), "en") == "Europe"


def test_released_saves_are_marked_on_the_start_screen_and_in_progress(window, home, qtbot):
    shutil.copytree(RELEASED / "games", home / "games")
    shutil.copy(RELEASED / "profiles.json", home)
    window.files.profiles = ProfilesFile(home).values
    ids = [json.loads(path.read_bytes())["edition"]["id"] for path in (home / "games").iterdir()]
    window.show_start()
    rows = [row.accessibleName() for row in window.findChildren(RecentGame)]
    assert sum("Europe, first edition" in row for row in rows) == ids.count("europe") > 0
    for _ in ("from the games", "from their index"):
        window.files.games = GameFolder(home)
        window.show_progress()
        qtbot.waitUntil(lambda: dialog().challenge.isEnabled(), timeout=60_000)
        assert any("Europe, first edition" in one.accessibleName() for one in dialog().games.findChildren(DrawingView))
        dialog().reject()


def test_the_rulebook_marks_a_first_edition_in_play(qapp):
    assert "Europe, first edition" in words(figures.points(load_edition("europe")))
    assert "first edition" not in words(figures.points()) + words(figures.maps())


def test_a_new_map_has_the_values_of_the_second_edition(qapp):
    assert blank()["points"] == load_edition("europe-2").points.model_dump()


def test_released_drafts_still_find_their_maps():
    assert digest_of(b"map") == "95c04e73156ab86a2cd1f4aa"
