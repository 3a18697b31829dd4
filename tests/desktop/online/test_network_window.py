"""Network games through the window, on loopback. The other side is a link in a thread, or a process."""

import errno
import json
import os
import socket
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.online import messages as say
from desktop.online.invitation import Invitation
from desktop.online.keys import GuestKeys, KeyFolder
from desktop.online.troubles import Hindrance, Trouble
from desktop.shell.pages.network import NetworkPage
from desktop.ui.sound.effects import Effect
from desktop.wording.network import trouble_advice
from engine import Game, Player, load_record, write_record
from engine.masking import masked
from engine.position import Phase
from tests.desktop.online.tables import LOOPBACK, catch_up, seated
from tests.support.examples import ROOT
from tests.support.windows import dialog, pick_file, press, words


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr("desktop.shell.network_games.PORTS", (0,))
    QApplication.clipboard().clear()


@pytest.fixture
def until(qtbot):
    return lambda holds: qtbot.waitUntil(lambda: bool(holds()), timeout=120_000)


@pytest.fixture
def host(window, until):
    """Sets a game up in New game, and copies its invitation."""

    def begin(*controls, hints=False):
        window.settings.players = [Player(name="Ada" * (not at), control=one) for at, one in enumerate(controls)]
        window.settings.rated = True
        new = window.ask_new_game()
        assert not new.deal.isEnabled()
        new.hints.setChecked(hints)
        press(new, "Start the game")
        until(lambda: window.page.connection.status)
        press(dialog(), "Copy")
        press(dialog(), "Close")
        return Invitation.read(QApplication.clipboard().text())

    return begin


@pytest.fixture
def join(window, until):
    def take_seat(invitation, name="Bo"):
        QApplication.clipboard().setText(f"Come and play! {invitation}")
        window.commands["join"].trigger()
        if name is not None:
            dialog().name.setText(name)
        press(dialog(), "Join")
        until(lambda: asking.problem.text() if (asking := dialog()) else isinstance(window.page, NetworkPage))
        return getattr(window.page, "screen", None)

    return take_seat


def choose(window, until):
    """The first option, as soon as there is one. Returns when the table has taken it."""
    controller = window.page.screen.controller
    until(lambda: controller.options())
    count = len(controller.game.moves)
    controller.play(controller.options()[0])
    until(lambda: len(controller.game.moves) > count)


def play_on(window, other, until, stop):
    game = window.page.game
    while not stop(game):
        count = len(game.moves)
        if game.to_move in other.status.seats:
            catch_up(other, count)
            other.move()
            until(lambda count=count: len(game.moves) > count)
        else:
            choose(window, until)
    catch_up(other, len(game.moves))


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


def test_a_guest_follows_the_end_of_a_game_and_keeps_it_under_its_own_profile(window, join, tables, until, no_ai):
    game, keys = seated("human", "guest")
    while game.view(None).turns_left(1) > 1:
        game.play(game.legal_actions()[0])
    other = tables.host(game, keys)
    screen = join(other.link.invitation)
    assert window.page.game.record().deal.missions != game.record().deal.missions
    assert screen.showing.missions == game.view(1).missions and not window.commands["review"].isEnabled()
    play_on(window, other, until, lambda game: game.to_move is None)
    (saved,) = window.files.games.recent(2)
    assert (saved.game.scores(), saved.game.record().deal.missions) == (
        other.status.game.scores(),
        game.record().deal.missions,
    )
    assert [one.profile for one in saved.game.players] == [None, window.files.profiles.named("Bo").id]
    assert window.commands["review"].isEnabled() and not screen.locate(Spot("command", Command.REVIEW)).isNull()
    window.commands["review"].trigger()
    assert window.page.review.grader.grading.learner == 1
    window.show_start()
    window.open_file(saved.path)
    assert window.game.to_move is None and dialog() is None


def test_a_guest_returns_by_itself_by_continue_and_by_a_new_invitation(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("guest", "human"))
    screen = join(other.link.invitation)
    choose(window, until)
    other.link.close()
    until(lambda: "Nobody hosts a game at" in screen.widgets.dock.accessibleName())
    other = tables.resume(other)
    until(lambda: screen.showing.presence == {1: say.Presence.CONNECTED})
    other.link.close()
    window.show_start()
    press(window, "Continue")
    assert screen.showing.view.seat == 0 and len(screen.showing.missions) == 1 and not screen.showing.options
    keys = other.folder.read(other.kept[-1].network)
    with socket.create_server((LOOPBACK, 0)) as spare:
        keys.port = spare.getsockname()[1]
    other = tables.host(other.status.game, keys)
    until(lambda: window.page.connection.trouble)
    driver(screen).click(Command.PLAYERS)
    press(dialog(), "New invitation…")
    dialog().line.setText(str(other.link.invitation))
    assert "You return to your seat" in words(dialog())
    press(dialog(), "Join")
    until(lambda: isinstance(window.page, NetworkPage) and window.page.connection.status)
    play_on(window, other, until, lambda game: len(game.moves) > 3)
    assert len(window.files.games.files()) == 1 and other.presence == ["connected"] * 2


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


def test_an_undo_is_put_to_everyone(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("guest", "human"))
    hands = driver(join(other.link.invitation))
    game, overlay = window.page.game, hands.screen.widgets.overlay
    choose(window, until)
    hands.click(Command.UNDO)
    hands.click(Command.UNDO_ANYWAY)
    until(lambda: overlay.accessibleDescription() == "Still to answer: P1")
    other.ask(say.VoteRequest(to=0, agree=True))
    until(lambda: not game.moves and overlay.content is None)
    play_on(window, other, until, lambda game: len(game.moves) == 3)
    for answer, left in ((Command.AGREE, 2), (Command.DISAGREE, 2)):
        count = len(game.moves)
        other.ask(say.UndoRequest(after=count, to=count - 1))
        until(lambda: overlay.content and overlay.accessibleName() == "P1 asks for an undo")
        assert not hands.screen.showing.options
        hands.click(answer)
        until(lambda: overlay.content is None)
        assert len(game.moves) == left and ("No undo" in words(window)) == (answer is Command.DISAGREE)


def test_hints_are_off_until_the_host_allows_them(window, join, tables, until, no_ai):
    other = tables.host(*seated("guest", "human"))
    screen = join(other.link.invitation)
    window.settings.tutor = True
    window.apply_settings()
    assert screen.showing.options and not screen.showing.enabled & {Command.HINT, Command.COACH, Command.GOAL}
    assert not screen.coach.intercepts(screen.showing.options[0])
    other.ask(say.SettingsRequest(hints=True))
    until(lambda: Command.HINT in screen.showing.enabled)
    screen.shortcuts.actions[Command.HINT].trigger()
    until(lambda: window.page.game.aids == ["hint"])
    other.ask(say.SettingsRequest(hints=False))
    until(lambda: screen.showing.coaching is None)


@pytest.mark.parametrize("away", [None, Command.PLAN, Command.EARLIER])
def test_the_turn_is_told_once_by_chime_taskbar_and_title(window, join, tables, until, monkeypatch, no_ai, away):
    told = []
    monkeypatch.setattr(window.speaker, "play", told.append)
    monkeypatch.setattr(QApplication, "alert", told.append)
    game, keys = seated("human", "guest")
    while game.view(None).phase is not Phase.TURN:
        game.play(game.legal_actions()[0])
    other = tables.host(game, keys)
    screen = join(other.link.invitation)
    if away:
        screen.input.obey(away)
    assert not told and "Your turn" not in window.windowTitle()
    while other.status.game.to_move == 0:
        other.move()
    until(lambda: "Your turn" in window.windowTitle())
    assert (told.count(window), told.count(Effect.TURN)) == (1, 1) and screen.controller.may_act == (away is None)
    if away:
        screen.input.obey(Command.DROP_PLAN if away is Command.PLAN else Command.PRESENT)
    assert screen.showing.options


def test_two_people_at_the_hosts_screen_never_see_a_guests_missions(window, host, tables, until, driver, no_ai):
    guest = tables.join(host("human", "human", "guest"))
    hands = driver(window.page.screen)
    for seat in (0, 1):
        until(lambda: hands.screen.controller.needs_hand_over)
        hands.click(Command.REVEAL)
        assert hands.screen.showing.view.seat == seat
        choose(window, until)
    hands.screen.controller.reveal()
    assert guest.status.seats == (2,) and hands.screen.showing.view.seat is None
    assert hands.screen.locate(Spot("reveal", 2)).isNull() and not hands.screen.locate(Spot("reveal", 0)).isNull()


def test_joining_says_what_to_try_and_never_waits(window, join, tables, until):
    keys = seated("human", "guest")[1]
    with socket.create_server((LOOPBACK, 0)) as silent:
        keys.port = silent.getsockname()[1]
        asking = window.network.ask_invitation()
        asking.line.setText(str(keys.invitation())[:-1])
        assert "mistyped" in asking.problem.text()
        asking.line.setText(str(keys.invitation()))
        press(asking, "Join")
        with silent.accept()[0] as called:
            assert called.recv(1) and asking.note.text() == "Connecting…"
            press(asking, "Cancel")
            while called.recv(9999):
                pass
    join(keys.invitation())
    assert all(word in dialog().problem.text() for word in ("firewall", "address", "new invitation"))
    assert len({trouble_advice(Trouble(each, keys.invitation().address, True)) for each in Hindrance}) == len(Hindrance)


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


def test_a_guest_whose_seat_the_computer_plays_answers_an_undo(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("human", "guest"))
    hands = driver(join(other.link.invitation))
    other.move()
    hands.screen.controller.game_mode.hand_seat(1, "clerk")
    until(lambda: not hands.screen.controller.people)
    other.ask(say.UndoRequest(after=1, to=0))
    until(lambda: hands.screen.widgets.overlay.accessibleName() == "P0 asks for an undo")
    assert "Your turn" in window.windowTitle()
    hands.click(Command.AGREE)
    until(lambda: not window.page.game.moves)


def test_the_asker_is_addressed_as_such_and_can_withdraw(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("guest", "human"))
    hands = driver(join(other.link.invitation))
    overlay = hands.screen.widgets.overlay
    choose(window, until)
    hands.click(Command.UNDO)
    hands.click(Command.UNDO_ANYWAY)
    until(lambda: overlay.accessibleDescription() == "Still to answer: P1")
    assert overlay.accessibleName() == "You are asking for an undo"
    hands.click(Command.DISAGREE)
    until(lambda: overlay.content is None)
    other.until(lambda: other.status.state.vote is None)
    assert len(other.status.game.moves) == 1


def test_a_reconnection_does_not_tell_the_same_turn_again(window, join, tables, until, monkeypatch, no_ai):
    told = []
    monkeypatch.setattr(window.speaker, "play", told.append)
    monkeypatch.setattr(QApplication, "alert", told.append)
    other = tables.host(*seated("guest", "human"))
    join(other.link.invitation)
    assert told == [window, Effect.TURN]
    other.link.close()
    until(lambda: window.page.connection.trouble)
    other = tables.resume(other)
    until(lambda: window.page.connection.status)
    assert told == [window, Effect.TURN]
    other.link.close()
    until(lambda: window.page.connection.trouble)
    game = Game(other.kept[-1])
    while len(game.moves) < 2 or game.to_move != 0:
        game.play(game.legal_actions()[0])
    tables.host(game, other.folder.read(other.kept[-1].network))
    until(lambda: window.page.connection.status)
    assert (told.count(window), told.count(Effect.TURN)) == (2, 2)


@pytest.mark.parametrize(("present", "name"), [(True, "Bo"), (True, "Cy"), (False, "Bo"), (False, "Cy")])
def test_a_freed_guest_who_joins_again_has_one_save(window, join, tables, until, no_ai, present, name):
    unrelated, other = tables.host(*seated("guest", "human", deal=2)), tables.host(*seated("guest", "human"))
    for table in (unrelated, other):
        join(table.link.invitation)
        choose(window, until)
        if not present:
            window.show_start()
        table.ask(say.FreeSeatRequest(seat=0))
        until(lambda: not present or window.page.connection.trouble)
    join(other.status.invitation, name)
    saved = {one.game.players[0].name: one for one in window.files.games.recent(9)}
    assert len(window.files.games.files()) == 2 and set(saved) == {"Bo", name}
    window.show_start()
    press(window, "Continue")
    until(lambda: window.page.connection.status)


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
