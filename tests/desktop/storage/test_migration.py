"""What earlier releases stored gets today's shape on reading, and loses nothing."""

import json
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from desktop.storage import dates
from desktop.storage.folder import PlayerFolder
from desktop.storage.games import GameFolder
from desktop.storage.migration import migrated
from desktop.storage.rated import forfeit
from engine import Game, Player, read_record, write_record
from tests.desktop.storage.test_game_order import WHOLE


def test_a_game_of_0_1_0_gets_its_date_and_its_levels_ratings_and_its_file_stays(home):
    path = home / "games" / "2026-03-04-050607-abcdef.tegame"
    path.parent.mkdir()
    path.write_bytes(data := write_record(WHOLE))
    folder = GameFolder(home)
    saved = folder.load(path.name)
    assert saved.played == datetime(2026, 3, 4, 5, 6, 7).astimezone(UTC) and saved.game.players[1].rating == 1080
    folder.autosave(path).write(saved.game.record())
    assert [one.read_bytes() for one in path.parent.iterdir()] == [data]


def test_a_game_with_no_date_at_all_is_listed_last_and_can_be_played_on(home):
    folder, path = GameFolder(home), home / "games" / "Ada - Bo.tegame"
    folder.autosave().write(WHOLE)
    path.write_bytes(write_record(WHOLE.model_copy(update={"actions": WHOLE.actions[:4]})))
    assert [saved.played == dates.UNKNOWN for saved in folder.recent(9)] == [False, True]
    folder.autosave(path).write(WHOLE.model_copy(update={"actions": WHOLE.actions[:5]}))
    assert [len(saved.game.moves) for saved in folder.recent(9)] == [5, len(WHOLE.actions)]


def test_a_clock_that_was_reset_to_1970_loses_no_game_and_no_forfeit(home, monkeypatch):
    monkeypatch.setattr(dates, "datetime", SimpleNamespace(now=lambda zone: datetime.fromtimestamp(60, zone)))
    game = Game(WHOLE.model_copy(update={"actions": WHOLE.actions[:4], "rated": True}))
    forfeit(game)
    GameFolder(home).autosave().write(game.record())
    assert [summary.resigned for summary in GameFolder(home).rated()] == [True]


@pytest.mark.parametrize(
    ("aids", "forfeited"),
    [(["hint"], True), (["stand-in"], False), (["uncompiled", "hint"], False), (["replay", "hint"], False)],
)
def test_help_that_0_1_0_gave_in_a_rated_game_forfeits_it(aids, forfeited):
    record = migrated(WHOLE.model_copy(update={"rated": True, "aids": aids}), "a.tegame")
    assert (record.forfeited is not None) == forfeited


@pytest.mark.parametrize(
    ("seats", "substituted"),
    [
        ([("human", "clerk"), ("human", None)], [True, None]),
        ([("human", None), ("clerk", None)], [True, None]),
        ([("human", None), ("clerk", "human")], [None, True]),
    ],
)
def test_the_seat_that_had_a_substitute_in_0_2_0_is_marked(seats, substituted):
    players = [Player(name="A", control=control, played_by=other) for control, other in seats]
    record = migrated(WHOLE.model_copy(update={"players": players, "aids": ["substitute"]}))
    assert [player.substituted for player in record.players] == substituted


@pytest.mark.parametrize(
    ("stored", "edition"),
    [
        ({"edition": "dyorle", "first_edition": "europe"}, "dyorle-2"),
        ({"edition": "dyorle", "first_edition": "dyorle"}, "dyorle"),
        ({"edition": "my-map"}, "my-map"),
    ],
)
def test_old_settings_get_their_edition_and_their_people_s_profiles(home, stored, edition):
    players = [{"name": "ada", "control": "human"}, {"name": "Ada", "control": "clerk"}]
    (home / "settings.json").write_text(json.dumps(stored | {"players": players}))
    (home / "profiles.json").write_text('{"people": [{"id": "a1", "name": "Ada"}]}')
    settings = PlayerFolder(home).settings
    assert (settings.edition, settings.seated) == (edition, ["a1", ""])


@pytest.mark.parametrize("odd", [1.5, "soon", [["x"], 2], {"a": None}, "2026-01-01 10:00+01:00", "\ud83d"])
def test_a_note_of_any_form_is_written_back_unchanged(odd):
    data = json.loads(write_record(WHOLE))
    data |= dict.fromkeys(["rated", "forfeited", "challenge", "daily", "network", "resumed", "started", "played"], odd)
    data["players"][1] |= dict.fromkeys(["rating", "style", "played_by"], odd)
    record = read_record(json.dumps(data).encode())
    assert (record.rated, record.forfeited, record.daily, record.players[1].rating) == (None,) * 4
    assert json.loads(write_record(migrated(record))) == data
    assert json.loads(write_record(record)) == data
    assert json.loads(write_record(record.model_copy(update={"rated": True})))["rated"] is True
