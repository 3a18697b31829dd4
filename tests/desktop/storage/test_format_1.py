"""Maps and finished games as the first release wrote them. Never write these fixtures anew: mend the reader."""

import json
import shutil

import pytest

from desktop.cli.replay import summary
from engine import Game, load_edition, load_record
from tests.support.examples import ROOT
from tests.support.windows import dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")
FOLDER = ROOT / "tests" / "fixtures" / "format-1"
RESULTS = json.loads((FOLDER / "results.json").read_bytes())


@pytest.mark.parametrize("name", RESULTS)
def test_the_game_and_its_map_open_and_score_as_they_did(window, name):
    window.open_file(FOLDER / f"{name}.json")
    press(dialog(), "Start the game")
    edition = window.game.edition
    assert edition == load_edition(FOLDER / f"{name}.json")
    window.open_file(FOLDER / f"{name}.tegame")
    on_the_map = Game(load_record(FOLDER / f"{name}.tegame").model_copy(update={"edition": edition}))
    for game in (window.game, on_the_map):
        assert summary(game).items() >= RESULTS[name].items()


def test_an_unfinished_map_opens_in_the_editor(window):
    window.files.maps.folder.mkdir()
    shutil.copy(FOLDER / "unfinished.json", window.files.maps.folder)
    window.commands["editor"].trigger()
    press(dialog(), "Edit")
    assert window.page.screen.draft.data == json.loads((FOLDER / "unfinished.json").read_bytes())
