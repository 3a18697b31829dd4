import errno
import json
import os
from pathlib import Path

import pytest

from desktop.storage import files
from desktop.storage.games import GameFolder
from desktop.storage.maps import MapFolder
from desktop.storage.settings import SettingsFile
from engine import Game, Player, load_edition, load_record
from engine.formats.files import write_atomically

TOO_DEEP = b'{"a": ' + b"[" * 400 + b"]" * 400 + b"}"


def record_after(count, deal=1):
    game = Game.new(load_edition("europe-benchmark"), [Player(name=name, control="human") for name in "AB"], deal)
    for _ in range(count):
        game.play(game.legal_actions()[0])
    return game.record()


def test_the_environment_chooses_the_home(home, monkeypatch):
    assert files.home() == home
    monkeypatch.delenv("TRANSPORT_EMPIRE_HOME")
    assert files.home().name == "transport-empire"


def test_a_full_disk_leaves_the_last_autosave_whole(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    stored = GameFolder(home)
    autosave = stored.autosave()
    autosave.write(record_after(1))
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full)
        autosave.write(record_after(2))
    (path,) = stored.folder.iterdir()
    assert len(load_record(path).actions) == 1
    autosave.write(record_after(3))
    assert [len(saved.game.moves) for saved in stored.recent(9)] == [3]


def test_each_game_has_its_own_file_and_the_newest_comes_first(home, clock):
    stored = GameFolder(home)
    for deal in (1, 2, 3):
        stored.autosave().write(record_after(2, deal))
    for path in stored.folder.iterdir():
        os.utime(path, (0, {1: 3000, 2: 1000, 3: 2000}[load_record(path).deal.number]))
    assert [saved.game.record().deal.number for saved in stored.recent(2)] == [3, 2]


def test_an_autosave_that_another_program_has_written_is_not_overwritten(home):
    stored = GameFolder(home)
    stored.autosave().write(record_after(1))
    path = stored.recent(1)[0].path
    first, second = stored.autosave(path), stored.autosave(path)
    first.write(record_after(2))
    second.write(record_after(3))
    first.write(record_after(4))
    assert sorted(len(saved.game.moves) for saved in stored.recent(9)) == [3, 4]


def test_damaged_autosaves_are_set_aside_and_newer_ones_left(home):
    stored = GameFolder(home)
    stored.autosave().write(record_after(1))
    good = stored.recent(1)[0].path
    (stored.folder / "cut.tegame").write_bytes(good.read_bytes()[:500])
    (stored.folder / "newer.tegame").write_text(json.dumps(json.loads(good.read_bytes()) | {"version": 99}))
    assert [saved.path for saved in stored.recent(9)] == [good]
    assert [path.read_bytes() for path in stored.set_aside] == [good.read_bytes()[:500]]
    assert {path.name for path in stored.folder.iterdir()} == {good.name, "newer.tegame"}


def test_settings_of_a_later_release_are_read_and_kept(home):
    (home / "settings.json").write_text('{"version": 7, "language": "cs", "music": {"on": true}}')
    settings = SettingsFile(home)
    settings.values.speed = "fast"
    settings.save()
    stored = json.loads((home / "settings.json").read_bytes())
    assert stored.items() >= {"version": 7, "language": "cs", "speed": "fast", "music": {"on": True}}.items()


@pytest.mark.parametrize(
    "data", [b"", b"{", b"[]", b'{"language": 5}', b"\xff\x00\xfe", b"[" * 50_000, TOO_DEEP], ids=range(7)
)
def test_damaged_settings_are_set_aside(home, data):
    (home / "settings.json").write_bytes(data)
    settings = SettingsFile(home)
    settings.save()
    assert settings.values.language == "system"
    assert [path.read_bytes() for path in settings.set_aside] == [data]
    assert not SettingsFile(home).set_aside


def refuse(*_, **__):
    raise PermissionError(errno.EACCES, "Permission denied")


def test_a_failed_write_leaves_the_map_whole(home, monkeypatch):
    stored, edition = MapFolder(home), load_edition("europe-benchmark")
    file = stored.file()
    file.write(edition)
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(PermissionError):
        file.write(edition.model_copy(update={"name": "Changed"}))
    assert [load_edition(path) for path in stored.folder.iterdir()] == [edition]


def test_settings_that_are_damaged_during_play_are_set_aside_too(home):
    settings = SettingsFile(home)
    (home / "settings.json").write_text("{oops")
    settings.save()
    assert [path.read_text() for path in settings.set_aside] == ["{oops"]


def test_a_damaged_file_that_cannot_be_set_aside_is_never_overwritten(home):
    (home / "settings.json").write_text("{oops")
    (home / "damaged").touch()
    with pytest.raises(FileExistsError):
        SettingsFile(home).save()
    assert (home / "settings.json").read_text() == "{oops"


def test_a_file_that_is_locked_for_a_moment_is_not_taken_for_damaged(home, monkeypatch):
    (home / "settings.json").write_text('{"language": "cs"}')
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        settings = SettingsFile(home)
    with pytest.raises(PermissionError):
        settings.save()
    assert not settings.set_aside and SettingsFile(home).values.language == "cs"


def test_what_another_program_has_written_is_set_aside_and_not_overwritten(home):
    settings = SettingsFile(home)
    settings.save()
    (home / "settings.json").write_text('{"language": "cs"}')
    settings.values.speed = "fast"
    settings.save()
    assert [path.read_text() for path in settings.set_aside] == ['{"language": "cs"}']
    assert SettingsFile(home).values.speed == "fast"


def test_a_write_waits_out_a_brief_lock_but_not_a_lasting_one(home, monkeypatch):
    """As Windows has them, while another program reads the file."""
    path, replies = home / "file", [refuse, refuse, Path.replace]
    monkeypatch.setattr("engine.formats.files.sleep", lambda _: None)
    monkeypatch.setattr(Path, "replace", lambda *paths: (replies.pop(0) if replies else refuse)(*paths))
    write_atomically(path, b"old")
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert [(each.name, each.read_bytes()) for each in home.iterdir()] == [("file", b"old")]


def test_a_read_only_file_is_not_replaced(home, monkeypatch):
    (home / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # The tests may run as root, who may write anything.
    with pytest.raises(PermissionError):
        write_atomically(home / "file", b"new")
    assert (home / "file").read_bytes() == b"old"


def test_only_old_half_written_files_are_swept_up(home, monkeypatch):
    monkeypatch.setattr(files, "time", lambda: 1_000_000)
    for name, written in {".old.part": 500_000, ".new.part": 999_000, "mine.part": 500_000}.items():
        (home / name).touch()
        os.utime(home / name, (written, written))
    files.sweep(home)
    assert {path.name for path in home.iterdir()} == {".new.part", "mine.part"}


@pytest.mark.skipif(os.name == "nt", reason="makes a named pipe")
def test_odd_things_among_the_autosaves_are_passed_over(home):
    stored = GameFolder(home)
    stored.autosave().write(record_after(1))
    (good,) = stored.folder.iterdir()
    os.mkfifo(stored.folder / "pipe.tegame")
    (stored.folder / "folder.tegame").mkdir()
    (stored.folder / "link.tegame").symlink_to("nowhere")
    assert [saved.path for saved in stored.recent(9)] == [good]
    for date in ("0001-01-01T00:00+14:00", "9999-12-31T23:59-12:00", "soon", 5, {"a": []}):
        good.write_text(json.dumps(json.loads(good.read_bytes()) | {"started": date, "played": date}))
        assert [saved.path for saved in stored.recent(9)] == [good]
