"""A window that joins a game, whose host is a link in a thread."""

import socket

import pytest

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.online import messages as say
from desktop.online.troubles import Hindrance, Trouble
from desktop.shell.pages.network import NetworkPage
from desktop.wording.network import trouble_advice
from tests.desktop.online.tables import LOOPBACK, seated
from tests.desktop.online.window.playing import choose, play_on
from tests.support.windows import dialog, press, words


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
