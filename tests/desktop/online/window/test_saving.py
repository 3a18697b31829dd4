"""What a network game stores, what its copies hold, and what happens when the disk fails."""

import errno
import json
import socket

import pytest

from desktop.online import messages as say
from desktop.online.troubles import Trouble
from engine import load_record, write_record
from engine.masking import masked
from tests.desktop.online.tables import seated
from tests.desktop.online.window.playing import choose, play_on
from tests.support.windows import dialog, pick_file, press, words


def test_a_copy_holds_no_secret_of_a_guests_and_does_not_lead_back_to_the_table(window, host, tmp_path, no_ai):
    invitation = host("human", "guest")
    game = window.page.game
    window.commands["save_as"].trigger()
    pick_file(tmp_path / "copy.tegame")
    assert load_record(tmp_path / "copy.tegame").deal == masked(game, 0).deal != game.record().deal
    window.show_start()
    window.open_file(tmp_path / "copy.tegame")
    press(dialog(), "Play on here")
    assert (window.game.header.network, window.game.aids) == (None, ["replay"])
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(invitation.address)


def test_a_host_that_cannot_save_is_told_once_and_asked_before_leaving(window, host, until, monkeypatch, no_ai):
    host("human", "guest")
    with monkeypatch.context() as broken:
        broken.setattr("desktop.storage.games.write_atomically", lambda *_: open(window.files.home, "wb"))  # noqa: PTH123, SIM115
        choose(window, until)
        until(dialog)
        press(dialog(), "Close")
        window.commands["home"].trigger()
        assert "Leave without saving?" in words(dialog())
    press(dialog(), "Leave")
    assert len(json.loads(next(window.files.games.folder.iterdir()).read_bytes())["actions"]) == 1


def test_keys_that_cannot_be_written_end_no_game_and_are_written_later(window, host, tables, until, monkeypatch, no_ai):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    invitation = host("human", "guest")
    with monkeypatch.context() as broken:
        broken.setattr("desktop.online.keys.write_atomically", full)
        window.page.connection.send(say.SettingsRequest(hints=True))
        until(dialog)
        press(dialog(), "Close")
        until(lambda: window.page.screen.controller.game_mode.hints_allowed())
        assert not window.page.rescue()
    choose(window, until)
    assert window.page.rescue() and tables.join(invitation).status.state.hints
    assert json.loads(next(window.files.home.glob("network/*.json")).read_bytes())["hints"]


def test_a_table_s_autosave_that_fails_again_is_told_again(window, host, tables, until, monkeypatch, no_ai):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    guest = tables.join(host("human", "guest"))
    until(lambda: window.page.screen.showing.presence == {1: say.Presence.CONNECTED})
    for moves in (1, 7):
        with monkeypatch.context() as broken:
            broken.setattr("desktop.storage.games.write_atomically", full)
            play_on(window, guest, until, lambda game, moves=moves: len(game.moves) > moves)
            press(dialog(), "Close")
        play_on(window, guest, until, lambda game, moves=moves: len(game.moves) > moves + 3)


def test_a_host_whose_disk_is_full_rescues_the_real_game(window, host, tables, until, monkeypatch, tmp_path, no_ai):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    guest = tables.join(host("human", "guest"))
    until(lambda: window.page.screen.showing.presence == {1: say.Presence.CONNECTED})
    game = window.page.game
    with monkeypatch.context() as broken:
        broken.setattr("desktop.storage.games.write_atomically", full)
        play_on(window, guest, until, lambda game: len(game.moves) > 3)
        press(dialog(), "Close")
        window.commands["save_as"].trigger()
        pick_file(tmp_path / "rescue.tegame")
        rescue = load_record(tmp_path / "rescue.tegame")
        assert (rescue.deal, rescue.actions) == (game.record().deal, game.record().actions) and not rescue.masked
        window.commands["home"].trigger()
        assert dialog() is None
    window.open_file(tmp_path / "rescue.tegame")
    press(dialog(), "Host it again")
    until(lambda: window.page.screen.showing.presence == {1: say.Presence.CONNECTED})
    guest.until(lambda: not isinstance(guest.news[-1], Trouble))
    play_on(window, guest, until, lambda game: len(game.moves) > len(rescue.actions))
    (saved,) = window.files.games.recent(9)
    assert saved.game.players[0].profile == game.players[0].profile is not None
    assert saved.game.record().actions[: len(rescue.actions)] == rescue.actions
    window.show_start()
    window.open_file(tmp_path / "rescue.tegame")
    press(dialog(), "Play on here")
    assert window.game.record().deal == rescue.deal


@pytest.mark.parametrize("marks", [{}, {"masked": None, "masked_seat": None}, {"network": None}])
def test_a_masked_copy_says_so_and_is_played_on_with_random_cards(window, join, tables, until, tmp_path, no_ai, marks):
    other = tables.host(*seated("human", "guest"))
    join(other.link.invitation)
    play_on(window, other, until, lambda game: len(game.moves) > 3)
    window.show_start()
    (saved,) = window.files.games.recent(9)
    assert (saved.game.record().masked, saved.game.record().masked_seat) == (True, 1)
    data = write_record(saved.game.record().model_copy(update=marks))
    (tmp_path / "copy.tegame").write_bytes(data)
    decks = {tuple(saved.game.record().deal.cities)}
    for _ in range(2):
        window.open_file(tmp_path / "copy.tegame")
        assert "lacks the hidden cards" in words(dialog())
        press(dialog(), "Play on here")
        assert window.game.view(1).missions == other.status.game.view(1).missions and not window.game.record().masked
        decks.add(tuple(window.game.record().deal.cities))
    assert len(decks) == len(window.files.games.files()) == 3 and (tmp_path / "copy.tegame").read_bytes() == data


@pytest.mark.parametrize("way", ["host", "guest", "guest who joins again"])
def test_the_turns_that_the_coach_advised_outlast_a_break(window, host, join, tables, until, no_ai, way):
    other = tables.join(host("human", "guest")) if way == "host" else tables.host(*seated("guest", "human"))
    if way != "host":
        join(other.link.invitation)
    window.page.mode.note_advice()
    choose(window, until)
    window.show_start()
    (path,) = window.files.games.folder.iterdir()
    assert load_record(path).advised == (0,)
    if way == "guest who joins again":
        join(other.link.invitation)
    else:
        window.open_file(path)
    until(lambda: window.page.connection.status)
    assert window.page.game.header.advised == (0,)
    window.show_start()
    assert load_record(path).advised == (0,)
