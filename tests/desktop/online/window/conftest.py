"""Hosts and joins network games through the window, on loopback."""

import pytest
from PySide6.QtWidgets import QApplication

from desktop.online.invitation import Invitation
from desktop.shell.pages.network import NetworkPage
from engine import Player
from tests.support.windows import dialog, press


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
