"""What could not be written while the disk was full still counts once there is room again."""

import errno
import os
from contextlib import contextmanager

import pytest

from desktop.modes.challenges.stars import earned_stars
from desktop.modes.progress.statistics import Statistics
from desktop.storage.bundled import campaign
from desktop.storage.profiles import ProfilesFile
from desktop.storage.rated import at_stake
from desktop.storage.results import ResultsFile
from engine import Game, load_record
from engine.actions import parse_action
from tests.desktop.shell.test_mishaps import failing
from tests.desktop.shell.test_owners import start, summaries
from tests.desktop.storage.test_game_order import WHOLE
from tests.support.coaching import CASES
from tests.support.windows import dialog, press

pytestmark = pytest.mark.usefixtures("clock", "no_answers")


@pytest.fixture
def no_answers(no_ai, monkeypatch):
    monkeypatch.setattr("desktop.thinking.thinker.Thinker.ask", lambda *_: None)


@contextmanager
def full_disk():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "full")))
        yield
        while dialog() is not None:
            press(dialog(), "Close")


def rescue(window, actions, path):
    """Plays on while the autosave fails, saves the game elsewhere, and leaves it."""
    with full_disk():
        for action in actions[len(window.game.moves) :]:
            window.game.play(parse_action(action))
        while window.game.header.challenge and window.game.to_move is not None:
            window.game.play(window.game.legal_actions()[0])
        assert not window.page.rescue()
    window.files.write(window.game.record(), path)
    window.show_start()


@pytest.mark.parametrize("actions", [20, len(WHOLE.actions)])
def test_a_rescued_rated_game_is_still_rated(window, home, tmp_path, actions):
    window.files.begin(Game(WHOLE.model_copy(update={"actions": WHOLE.actions[:9], "rated": True})))
    rescue(window, WHOLE.actions[:actions], tmp_path / "rescue.tegame")
    window.open_file(tmp_path / "rescue.tegame")
    assert dialog() is None and at_stake(window.game) == (actions == 20)
    (saved,) = window.files.games.recent(9)
    assert len(saved.game.moves) == actions and saved.game.header.forfeited is None
    assert len(Statistics("first", summaries(home, "first")).rated) == (actions != 20)


def test_a_rescued_challenge_earns_its_stars(window, home, tmp_path):
    window.challenges.begin(campaign()["first-contract"])
    rescue(window, load_record(CASES / "friend-challenge.tegame").actions, tmp_path / "rescue.tegame")
    window.open_file(tmp_path / "rescue.tegame")
    assert any(earned_stars(summaries(home, "first")).values())


@pytest.mark.parametrize("change", [{"aids": ["replay"]}, {"rated": False}, {"actions": WHOLE.actions[:4]}])
def test_no_other_save_takes_the_place_of_an_autosave(window, tmp_path, change):
    window.files.begin(Game(WHOLE.model_copy(update={"actions": WHOLE.actions[:9]})))
    (own,) = window.files.games.folder.iterdir()
    held, ahead = own.read_bytes(), window.game.record().model_copy(update={"actions": WHOLE.actions[:20]})
    window.files.write(ahead.model_copy(update=change), tmp_path / "other.tegame")
    window.open_file(tmp_path / "other.tegame")
    window.page.rescue()
    assert own.read_bytes() == held


@pytest.mark.parametrize("occasion", ["move", "close"])
def test_a_profile_and_a_puzzle_are_written_once_there_is_room(window, home, occasion):
    with full_disk():
        start(window, "Ada", "Bo")
        window.files.results.note_puzzle("first", "some", solved=True)
        window.files.save_results()
    window.page.rescue() if occasion == "move" else window.end_unasked()
    assert [profile.name for profile in ProfilesFile(home).values.people] == ["Ada", "Bo"]
    assert ResultsFile(home).values.tried("first") == {"some": True}
