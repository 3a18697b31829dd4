"""Games, ratings and stars stay with the people who earned them."""

import json
from datetime import UTC, date, datetime

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox

from desktop.cli import main
from desktop.game.common.grading import Grading
from desktop.modes.challenges.daily import first_tries
from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.challenges.stars import earned_stars
from desktop.modes.progress.statistics import Statistics
from desktop.modes.review.keeping import reviews_to_keep
from desktop.storage.bundled import campaign
from desktop.storage.files import LOCK_NAME
from desktop.storage.folder import PlayerFolder
from desktop.storage.games import GameFolder
from desktop.storage.profiles import Profile, Profiles, ProfilesFile
from desktop.storage.reviews import StoredReview
from desktop.storage.seating import hand_seat
from engine import Game, Player, load_record
from tests.desktop.storage.test_game_order import WHOLE
from tests.support.coaching import CASES
from tests.support.windows import buttons, dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")


@pytest.fixture(autouse=True)
def no_answers(monkeypatch):
    """The tests make the computer's moves themselves."""
    monkeypatch.setattr("desktop.thinking.thinker.Thinker.ask", lambda *_: None)
    monkeypatch.setattr("desktop.modes.challenges.tycoon_scores.TycoonScores.work_out", lambda *_: None)


def summaries(home, profile):
    folder = GameFolder(home)
    games = list(folder.summaries(folder.files()))
    return [game for game in games if any(player.profile == profile for player in game.players)]


def finish(window):
    game = window.game
    while game.to_move is not None:
        game.play(game.legal_actions()[0])
    window.page.rescue()


def won_by(profile, name):
    """Returns a finished game that a person with this profile has won."""
    players = [Player(name="X", control="clerk"), Player(name=name, control="human", profile=profile)]
    return Game(WHOLE.model_copy(update={"players": players}))


def start(window, *names):
    setup = window.ask_new_game()
    for row, name in zip(setup.seats, names, strict=False):
        row.control.setCurrentIndex(0)
        row.name.setText(name)
    press(setup, "Start the game")


def offered(window):
    setup = window.ask_new_game()
    names = [player.name for player in setup.players()]
    setup.reject()
    return names


@pytest.mark.parametrize("case", ["friend-challenge", "friend-daily"])
def test_a_friend_s_game_counts_for_nobody_until_the_player_says_whose_it_is(window, home, case):
    window.open_file(CASES / f"{case}.tegame")
    finish(window)
    assert len(window.files.games.files()) == 1 and summaries(home, "first") == []
    window.commands["claim"].trigger()
    dialog().findChild(QComboBox).setCurrentIndex(1)
    press(dialog(), "Confirm")
    own = summaries(home, "first")
    assert len(Statistics("first", own).games) == 1
    assert any(earned_stars(own).values()) if "challenge" in case else list(first_tries(own)) == [date(2027, 3, 15)]


def test_a_claimed_game_keeps_its_one_file_and_does_not_rename_its_profile(window, home):
    window.files.profiles.current.name = "Ada"
    window.open_file(CASES / "friend-challenge.tegame")
    finish(window)
    window.commands["claim"].trigger()
    dialog().findChild(QComboBox).setCurrentIndex(1)
    press(dialog(), "Confirm")
    (home / "profiles.json").write_text("{")
    assert ([one.name for one in PlayerFolder(home).profiles.people], len(GameFolder(home).files())) == (["Ada"], 1)


def test_a_claim_is_changed_and_taken_back_with_the_game_s_review_even_after_a_restart(window, home, restart):
    def claim(shown, place):
        window.commands["claim"].trigger()
        assert dialog().findChild(QComboBox).currentIndex() == shown
        dialog().findChild(QComboBox).setCurrentIndex(place)
        press(dialog(), "Confirm")
        return [(len(summaries(home, key)), len(window.files.reviews.of_profile(key))) for key in ("first", bo)]

    window.files.profiles.current.name, bo = "Ada", window.files.profiles.add("Bo").id
    window.files.save_profiles()
    window.open_file(CASES / "friend-challenge.tegame")
    came = window.game.players
    finish(window)
    claim(0, 1)
    seat = next(seat for seat, player in enumerate(window.game.players) if player.profile)
    window.files.reviews.add(window.game, StoredReview(profile="first", seat=seat, accuracy=80))
    window = restart()
    window.open_file(next(window.files.games.folder.iterdir()))
    assert claim(1, 2) == [(0, 0), (1, 1)]
    assert claim(2, 0) == [(0, 0), (0, 0)] and window.game.players == came
    assert claim(0, 1) == [(1, 1), (0, 0)] and len(window.files.games.files()) == 1
    window.commands["again"].trigger()
    assert not window.commands["claim"].isVisible()


def test_another_try_at_a_challenge_is_its_player_s_own(window):
    window.challenges.begin(campaign()["first-contract"])
    finish(window)
    window.files.profiles.chosen = window.files.profiles.add("Bo").id
    window.commands["again"].trigger()
    assert window.game.to_move is not None and window.game.players[0].profile == "first"


def test_a_daily_deal_ends_with_its_own_player_s_result(window, qtbot):
    window.files.profiles.current.name = "Ada"
    window.files.profiles.chosen = window.files.profiles.add("Bo").id
    window.files.begin(Game(load_record(CASES / "friend-daily.tegame")))
    finish(window)
    window.page.recover()
    ending = window.game_screen.playback.ending
    qtbot.waitUntil(lambda: ending.onward is not None, timeout=60_000)
    seat = next(seat for seat, player in enumerate(window.game.players) if player.profile == "first")
    assert f": {window.game.scores()[seat].total}" in ending.onward.share.tip
    ending.onward.next_game.take()
    assert window.game.to_move is not None and {player.profile for player in window.game.players} == {"first", None}


def test_a_save_of_a_daily_deal_marks_no_result_unasked(window, home, tmp_path):
    window.files.begin(Game(load_record(CASES / "friend-daily.tegame")))
    window.files.write(window.game.record(), tmp_path / "own.tegame")
    window.open_file(tmp_path / "own.tegame")
    window.game.play(window.game.legal_actions()[0])
    window.page.rescue()
    window.open_file(tmp_path / "own.tegame")
    press(dialog(), "Cancel")
    finish(window)
    assert [one.aids for one in first_tries(summaries(home, "first")).values()] == [()]


def test_a_save_of_one_s_own_game_still_counts(window, tmp_path):
    start(window, "Ada")
    window.files.write(window.game.record(), tmp_path / "own.tegame")
    start(window, "Bo")
    window.open_file(tmp_path / "own.tegame")
    assert window.game.players[0].profile == window.files.profiles.named("Ada").id


@pytest.fixture
def three_profiles(home):
    for profile, name in (("first", "Modrý"), ("a1", "Old name"), ("b2", "Bo & Co"), ("a1", "Ada")):
        GameFolder(home).autosave().write(won_by(profile, name).record())


@pytest.mark.parametrize("damage", ['{"people": [{"id": "a1", "na', "{}", None])
def test_the_profiles_come_back_from_the_games(restart, three_profiles, home, capsys, qtbot, damage):
    if damage is not None:
        (home / "profiles.json").write_text(damage)
    assert main(["progress", "--json"]) == 0
    listed = [(one["id"], one["name"], one["wins"]) for one in json.loads(capsys.readouterr().out)["profiles"]]
    assert listed == [("a1", "Ada", 1), ("b2", "Bo & Co", 1), ("first", "", 1)]
    window = restart()
    qtbot.waitUntil(lambda: dialog() is not None)
    boxes = dialog().findChildren(QCheckBox)
    assert [box.text() for box in boxes] == ["Ada", "Bo && Co", "Player without a name"]
    boxes[1].click()
    press(dialog(), "Confirm")
    window.close()
    assert [profile.id for profile in restart().files.profiles.people] == ["a1", "first"] and dialog() is None


def test_profiles_that_an_earlier_release_lost_come_back_too(three_profiles, home, capsys):
    (home / "damaged").mkdir()
    (home / "damaged" / "profiles-0a1b2c3d.json").write_text("{")
    (home / "profiles.json").write_text('{"people": [{"id": "c3", "name": "Ada"}]}')
    assert main(["progress", "--json"]) == 0
    assert [one["name"] for one in json.loads(capsys.readouterr().out)["profiles"]] == ["Ada", "Ada 2", "Bo & Co", ""]


def test_a_removed_profile_never_comes_back_unlisted_nor_for_a_tidied_folder(home):
    GameFolder(home).autosave().write(won_by("first", "Bo").record())
    (home / "damaged").mkdir()
    (copy := home / "damaged" / "profiles-0a1b2c3d.json").write_text("{")
    (home / "profiles.json").write_text('{"people": [{"id": "c3", "name": "Ada"}]}')
    folder = PlayerFolder(home)
    assert [profile.name for profile in folder.recovered] == ["Bo"]
    folder.profiles.remove(folder.recovered[0])
    folder.profiles_file.save()
    copy.unlink()
    assert [profile.name for profile in PlayerFolder(home).profiles.people] == ["Ada"]


def test_progress_changes_nothing_beside_a_window(three_profiles, home, capsys):
    for name in (LOCK_NAME, "profiles.json", "games/cut.tegame"):
        (home / name).write_text("{")
    before = {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}
    assert main(["progress"]) == 0 and "Ada" in capsys.readouterr().out
    assert {path: path.is_file() and path.read_bytes() for path in home.rglob("*")} == before


@pytest.mark.parametrize(("answer", "name"), [(0, ""), (1, "Marta"), (2, "Ada")])
def test_the_nameless_profile_is_handed_over_only_when_asked(window, answer, name):
    window.files.games.autosave().write(won_by("first", "Blue").record())
    start(window, "Marta", "Ada")
    dialog().findChild(QComboBox).setCurrentIndex(answer)
    press(dialog(), "Confirm")
    profiles = window.files.profiles
    assert profiles.with_id("first").name == name
    assert [player.profile for player in window.game.players] == [profiles.named(one).id for one in ("Marta", "Ada")]


def test_a_friend_who_sits_first_leaves_the_nameless_player_their_profile(window):
    window.files.games.autosave().write(won_by("first", "Blue").record())
    start(window, "Marta", "")
    assert dialog() is None and [player.profile == "first" for player in window.game.players] == [False, True]


def test_a_renamed_profile_keeps_its_seat(window, restart):
    start(window, "Ada", "Bo")
    seated = [player.profile for player in window.game.players]
    window.show_progress()
    progress = dialog()
    progress.chooser.activated.emit(1)
    press(progress, "Rename…")
    dialog().field.setText("Cyd")
    press(dialog(), "Save")
    progress.reject()
    window = restart()
    assert offered(window) == ["Ada", "Cyd"]
    start(window)
    assert [player.profile for player in window.game.players] == seated and len(window.files.profiles.people) == 2
    window.files.profiles.remove(window.files.profiles.named("Cyd"))
    assert offered(window) == ["Ada", ""]


def test_names_choose_and_make_profiles(home):
    def seat(*names):
        players = [Player(name=name, control="human") for name in names]
        return [profile and profile.name for profile in profiles.seat([*players, Player(name="X", control="clerk")])]

    profiles = ProfilesFile(home).values
    assert seat("Ada", "", "Bo", "") == ["Ada", "", "Bo", None, None]
    profiles.remove(profiles.named(""))
    assert seat("", "BO", "bo") == [None, "Bo", None, None] and seat("") == ["Bo", None]


@pytest.mark.parametrize("taken_back", [False, True])
def test_a_game_that_the_computer_played_is_no_win(home, taken_back):
    game = won_by("first", "Ada")
    for control in ("tycoon", "human")[: 1 + taken_back]:
        hand_seat(game, 1, control)
    GameFolder(home).autosave().write(game.record())
    statistics = Statistics("first", summaries(home, "first"))
    assert (len(statistics.games), statistics.wins, statistics.against("clerk")) == (1, 0, (0, 0))


def test_only_the_seat_that_changed_hands_loses_its_accuracy():
    players = [Player(name=name, control="human", profile=name) for name in "ab"]
    game = Game(WHOLE.model_copy(update={"players": players}))
    hand_seat(game, 0, "tycoon")
    hand_seat(game, 0, "human")
    profiles = Profiles(people=[Profile(id=name) for name in "ab"])
    grading = Grading(seats=frozenset({0, 1}), movers=(), reviews={})
    assert [review.profile for review in reviews_to_keep(game, grading, profiles, ())] == ["b"]


def test_challenges_left_open_past_midnight_offer_the_new_day(window, qtbot, monkeypatch):
    def set_day(day):
        monkeypatch.setattr("desktop.storage.dates.now", lambda: datetime(2030, 1, day, 12).astimezone(UTC))

    set_day(1)
    opened = window.challenges.show(ChallengeKind.DAILY)
    set_day(2)
    qtbot.waitUntil(lambda: dialog() not in (None, opened))
    set_day(3)
    press(dialog(), "Play")
    assert "Play" in buttons(dialog())
    press(dialog(), "Play")
    assert str(window.game.record().daily) == "2030-01-03"
