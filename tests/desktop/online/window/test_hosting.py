"""A window that hosts a game. Each guest is a link in a thread, or a process."""

import os
import socket
import subprocess
import sys

import pytest

from desktop.game.common.intents import Command
from desktop.online import messages as say
from desktop.online.invitation import Invitation
from desktop.online.keys import GuestKeys, KeyFolder
from desktop.online.troubles import Hindrance, Trouble
from engine import load_record
from tests.desktop.online.tables import LOOPBACK, seated
from tests.desktop.online.window.playing import choose, play_on
from tests.support.examples import ROOT
from tests.support.windows import dialog, press, words


def test_a_window_hosts_a_whole_game_for_another_process(window, host, until, driver, tmp_path):
    invitation = host("human", "guest")
    command = [sys.executable, "-m", "desktop.cli", "join", str(invitation), "--bot", "greedy", "--out", tmp_path / "g"]
    env = os.environ | {"TRANSPORT_EMPIRE_HOME": str(tmp_path)}
    page, game = window.page, window.page.game
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL) as guest:
        try:
            while game.to_move is not None:
                until(lambda: page.screen.controller.options() or game.to_move is None)
                if game.to_move is not None:  # The count at the end is an onlooker's.
                    assert page.screen.showing.view.seat == 0
                    choose(window, until)
            assert guest.wait(60) == 0
        finally:
            guest.kill()
    until(lambda: not list(window.files.home.glob("network/*")))
    (saved,) = window.files.games.recent(2)
    assert saved.game.record().actions == load_record(tmp_path / "g").actions == game.record().actions
    assert (game.record().deal.number, game.header.rated, game.players[1].name) == (None, False, "greedy")
    driver(page.screen).click(Command.REVIEW)
    assert window.page.review.isVisible() and window.page.rescue() and len(window.files.games.files()) == 1


def test_a_host_listens_only_at_its_table_and_continues_it(window, host, tables, until, no_ai):
    invitation = host("human", "guest")
    window.commands["join"].trigger()
    press(dialog(), "Join")
    assert "your own invitation" in words(dialog())
    press(dialog(), "Cancel")
    guest = tables.join(invitation, "<b>Bo</b>")
    play_on(window, guest, until, lambda game: len(game.moves) > 2)
    window.show_start()
    guest.until(lambda: guest.last(Trouble) and guest.hindrance is Hindrance.NOT_HOSTING)
    with socket.create_server(invitation.address):
        press(window, "Continue")
        assert f"Port {invitation.address.port} is in use" in words(dialog())
        press(dialog(), "Cancel")
    press(window, "Continue")
    until(lambda: window.page.screen.showing.presence == {1: say.Presence.CONNECTED})
    guest.until(lambda: not isinstance(guest.news[-1], Trouble))
    play_on(window, guest, until, lambda game: len(game.moves) > 5)
    window.commands["players"].trigger()
    assert "<b>Bo</b>" in words(dialog()) and len(window.files.games.files()) == 1


def test_the_host_covers_an_absent_seat_frees_it_and_changes_the_address(window, host, tables, until, driver):
    invitation = host("human", "guest")
    screen = window.page.screen
    choose(window, until)
    assert "Send a friend the invitation" in screen.widgets.dock.accessibleName()
    guest = tables.join(invitation, "Bo")
    until(lambda: screen.showing.holdup is None)
    assert not screen.controller.game_mode.may_hand(1)
    guest.link.close()
    until(lambda: screen.widgets.dock.accessibleName().startswith("Bo is not connected"))
    driver(screen).click(Command.PLAYERS)
    seats = dialog()
    press(seats, "Give to the computer: Bo")
    until(lambda: len(window.page.game.moves) > 2)
    press(seats, "Free this seat for another guest: Bo")
    press(dialog(), "Free the seat")
    panel = seats.body.itemAt(0).widget()
    panel.address.setCurrentText("no good")
    assert not panel.copy.isEnabled() and not panel.line.text()
    panel.address.setCurrentText("ada.example:9")
    until(lambda: panel.line.text().startswith("te1/ada.example:9/"))
    assert Invitation.read(panel.line.text()).secret != invitation.secret and "free seat" in words(seats)


def test_a_guest_who_missed_the_end_gets_it_while_the_host_reviews(window, tables, until, no_ai):
    game, keys = seated("human", "guest", "guest")
    late = [GuestKeys(invitation=keys.model_copy(update={"port": 1}).invitation(), name=name) for name in "AB"]
    keys.guests[1].token, keys.guests[2].token = (one.token for one in late)
    while game.to_move is not None:
        game.play(game.legal_actions()[0])
    game.set_notes(network=keys.id)
    KeyFolder(window.files.home).write(keys)
    window.files.games.autosave().write(game.record())
    window.open_file(window.files.games.recent(1)[0].path)
    until(lambda: window.page.connection.status)
    invitation = window.page.connection.status.invitation
    window.commands["review"].trigger()
    guest = tables.join(None, keys=late[0].model_copy(update={"invitation": invitation}))
    guest.until(lambda: guest.news)
    assert window.page.review.isVisible() and guest.kept[-1].actions == game.record().actions
    window.show_start()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(invitation.address)


def test_the_host_sees_its_adapters_names_and_how_to_undo_a_firewalls_block(window, host, until, monkeypatch, no_ai):
    adapters = {LOOPBACK: "Wi-Fi (home)", "127.0.0.2": "VPN"}
    monkeypatch.setattr("desktop.dialogs.table_panels.own_addresses", lambda _: adapters)
    host("human", "guest")
    window.commands["players"].trigger()
    panel = dialog().body.itemAt(0).widget()
    assert panel.address.currentText() == "127.0.0.1 (Wi-Fi (home))" and panel.copy.isEnabled()
    panel.address.setCurrentIndex(1)
    until(lambda: panel.line.text().startswith("te1/127.0.0.2:"))
    press(panel, "Firewall…")
    assert "Inbound Rules" in words(dialog())
