"""A Wayland session that has ended is explained before Qt can abort on it."""

import socket
import sys

import pytest

from desktop.cli import system

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux has Wayland")


@pytest.fixture
def compositor(monkeypatch, tmp_path_factory):
    """A socket of the test's own, on which nothing listens yet."""
    folder = tmp_path_factory.mktemp("run")
    for name in ("DISPLAY", "QT_QPA_PLATFORM", "WAYLAND_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    monkeypatch.setattr(system, "_loads", lambda _: True)
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(folder / "w"))
        yield server


@pytest.mark.parametrize("platform", ["", "wayland", "wayland-egl;xcb"])
def test_a_stale_display_is_named_and_a_live_one_passes(compositor, run, monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert "the Wayland display 'w' cannot be opened" in system.obstacle(window=True)
    assert run().status == 1
    compositor.listen()
    assert system.obstacle(window=True) is None


def test_an_x_display_serves_instead(compositor, monkeypatch):
    monkeypatch.setenv("DISPLAY", "mock")
    for works in (True, False):
        monkeypatch.setattr(system, "_opens", lambda _, works=works: works)
        assert (system.obstacle(window=True) is None) == works
