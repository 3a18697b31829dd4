"""A player's whole folder as release 0.3.0 wrote it, and what that release found in it on the next day.

Its network keys were made for it on loopback, and open nothing. Never write this fixture anew: mend the reader.
"""

import json
import shutil
from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QComboBox

from ai import make_bot
from ai.search.specialists import specialist_for
from desktop.cli.sitting import key_folder
from desktop.game.common.intents import Command
from desktop.game.companion.cards import MisfitCard
from desktop.game.companion.instruction_card import InstructionCard
from desktop.modes.challenges.daily import first_tries
from desktop.modes.challenges.stars import earned_stars
from desktop.modes.progress.statistics import Statistics
from desktop.online.keys import KeyFolder
from desktop.shell.app import application
from desktop.shell.window import Window
from desktop.storage.folder import PlayerFolder
from desktop.ui import language, theme
from engine import Game, Player, load_record, write_record
from tests.desktop.storage.test_released_folder_0_2 import contents
from tests.support.coaching import case
from tests.support.examples import ROOT
from tests.support.real_tables import example, index_of, written
from tests.support.scribe import Scribe
from tests.support.windows import dialog, press

pytestmark = pytest.mark.usefixtures("jobs")
FOLDER = ROOT / "tests" / "fixtures" / "folder-0.3.0"
SHOWN = json.loads((FOLDER / "shown.json").read_bytes())
NEXT_DAY = datetime(2027, 1, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def copied(home, monkeypatch):
    monkeypatch.setattr("desktop.storage.dates.now", lambda: NEXT_DAY)
    monkeypatch.setattr("desktop.storage.dates.today", NEXT_DAY.date)
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)


@pytest.fixture
def window(qtbot, home):
    """The window at the start screen, in English. It has asked about the unsaved map."""
    application()
    window = Window(home)
    window.show()
    qtbot.waitUntil(lambda: dialog() is not None, timeout=120_000)
    dialog().reject()
    language.switch("en")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    yield window
    window.close()
    window.deleteLater()
    theme.text_size.choose("100")


def opened(window, what):
    window.open_file(window.files.games.folder / SHOWN["files"][what])
    return Scribe(window.game_screen)


def described(game):
    return {
        "players": [[one.name, one.control, one.profile] for one in game.players],
        "actions": len(game.moves),
        "scores": [score.total for score in game.scores()],
        "over": game.to_move is None,
    }


def results(folder, profile):
    games = list(folder.games.summaries(folder.games.files()))
    own, statistics = [game for game in games if game.seat_of(profile.id) is not None], Statistics(profile.id, games)
    return {
        "name": profile.name,
        "rating": round(statistics.rating),
        "games": [[one.summary.name, one.place, one.unrated and one.unrated.name] for one in statistics.games],
        "stars": {key: sorted(stars) for key, stars in earned_stars(own).items() if stars},
        "daily": [day.isoformat() for day in first_tries(own)],
        "puzzles": folder.results.tried(profile.id),
        "reviews": [
            [review.accuracy, review.turns, review.missed, [[one.at, one.idea, one.due] for one in review.mistakes]]
            for review in (file.values for file in folder.reviews.of_profile(profile.id))
        ],
    }


def keys_of(keys):
    return [keys.role, str(keys.invitation() if keys.role == "host" else keys.invitation)]


@pytest.mark.parametrize("index", [True, False])
def test_the_games_keep_their_order_and_scores_and_each_profile_its_results(home, index):
    if not index:
        (home / "games.index").unlink()
    folder = PlayerFolder(home)
    assert [[one.path.name, described(one.game)] for one in folder.games.recent(99)] == SHOWN["games"]
    assert [results(folder, profile) for profile in folder.profiles.people] == SHOWN["profiles"]
    reviews = [file for profile in folder.profiles.people for file in folder.reviews.of_profile(profile.id)]
    assert reviews and all(map(folder.reviews.game_of, reviews)) and not folder.take_set_aside()


def test_every_note_of_a_record_is_understood_and_written_back():
    for path in FOLDER.rglob("*.tegame"):
        record = load_record(path)
        assert json.loads(write_record(record)) == json.loads(path.read_bytes())
        assert not any(part.model_extra for part in (record, *record.players))


def test_every_setting_holds(home):
    stored = json.loads((home / "settings.json").read_bytes())
    settings = PlayerFolder(home).settings
    assert not settings.model_extra and (settings.at_table, settings.remarks, settings.language) == (True, False, "cs")
    assert settings.seated == stored["seated"] and settings.solved_lessons == stored["solved_lessons"]


def test_a_network_game_keeps_the_keys_to_its_table_in_the_folder_or_beside_its_file(home):
    places = {role: (home / "games" / SHOWN["files"][role], KeyFolder(home)) for role in ("host", "guest")}
    places["command"] = FOLDER / "hosted.tegame", key_folder(FOLDER / "hosted.tegame")
    found = {what: keys_of(keys.read(load_record(path).network)) for what, (path, keys) in places.items()}
    assert found == SHOWN["keys"] and load_record(places["guest"][0]).masked_seat == 1


def test_a_set_up_goes_on_where_it_was_left(window):
    opened(window, "set-up")
    screen = window.page.screen
    assert len(screen.table.entered) == 7 and screen.question is not None


def test_the_computer_s_turn_still_waits_to_be_carried_out(window):
    scribe = opened(window, "instructions")
    assert isinstance(scribe.card, InstructionCard)
    scribe.press(Command.DONE)
    assert window.game.header.carried_out == len(window.game.moves)


def test_a_half_entered_correction_is_finished(window):
    scribe = opened(window, "correction")
    scribe.screen.input.handle(next(one for one in scribe.screen.showing.options if one.city == "lisbon"))
    assert window.game.record().actions == example(index_of("deliver vienna lisbon road+rail+rail")).record().actions


def test_the_entries_behind_one_that_does_not_fit_still_wait(window):
    assert isinstance(opened(window, "misfit").card, MisfitCard)
    assert len(written(window.game)) == len(written(example(index_of("deliver vienna lisbon road+rail+rail"))))


def test_a_claim_can_be_taken_back(window):
    opened(window, "claimed")
    window.commands["claim"].trigger()
    dialog().findChild(QComboBox).setCurrentIndex(0)
    press(dialog(), "Confirm")
    came = case("friend-challenge").players
    assert [(one.name, one.profile) for one in window.game.players] == [(one.name, None) for one in came]


def test_the_map_keeps_its_draft_and_its_training_with_which_tycoon_plays(window):
    (edition,), (draft,) = window.files.maps.playable(), window.files.maps.unsaved().values()
    assert (draft.id, draft.points.blank_card) == (edition.id, 9) and specialist_for(edition.board).batches == 1
    game = Game.new(edition, [Player(name="", control="tycoon")] * 2, 1)
    assert make_bot("tycoon").decide(game.view(game.to_move)) in game.legal_actions()


def test_opening_the_games_changes_no_file_but_the_index_and_the_window_s_place(window, home):
    for what in SHOWN["files"].keys() - {"host", "guest"}:  # Those would call on a port that is long gone.
        opened(window, what)
        assert dialog() is None
    window.close()
    after, before = contents(home), contents(FOLDER / "home")
    assert after.keys() == before.keys()
    assert {path.name for path in after if after[path] != before[path]} <= {"settings.json", "games.index"}
