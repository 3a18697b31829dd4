"""A whole turn as a screen reader has it: the real program, on a display and an accessibility bus of its own."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from engine import Game, Player, load_edition, load_record, write_record
from engine.actions import Deliver
from engine.position import Phase
from tests.support.examples import ROOT

SYSTEM_PYTHON, REGISTRY = "/usr/bin/python3", "/usr/libexec/at-spi2-registryd"
NEEDED = (SYSTEM_PYTHON, REGISTRY, "dbus-daemon", "Xvfb")
pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, NEEDED)) or not list(Path("/usr/lib").glob("*/girepository-1.0/Atspi-2.0.typelib")),
    reason="It needs the packages of .ci/install-packages",
)
BUS = """<busconfig><listen>unix:path={folder}/bus</listen><auth>EXTERNAL</auth>
<policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


class ScreenReader:
    def __init__(self, client):
        self._client, self.heard, self.focus = client, [], ""

    def wait(self, kind):
        for line in self._client.stdout:
            came, value = json.loads(line)
            self.heard += [value] * (came == "announcement")
            self.focus = value if came == "focus" else self.focus
            if came == kind:
                return value
        raise AssertionError("the client has ended")

    def do(self, command, value=None):
        print(json.dumps([command, value]), file=self._client.stdin, flush=True)

    def answer(self, command, value):
        """The announcement that follows."""
        self.do(command, value)
        return self.wait("announcement")

    def tree(self):
        self.do("tree")
        return self.wait("tree")


@pytest.fixture
def start_reader(tmp_path_factory, home):
    folder = tmp_path_factory.mktemp("bus")
    environment = {name: os.environ[name] for name in ("PATH", "TRANSPORT_EMPIRE_HOME")}
    environment |= {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LANG": "C.UTF-8", "QT_QPA_PLATFORM": "xcb"}
    with ExitStack() as running:

        def start(*command):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = running.enter_context(subprocess.Popen(command, env=environment, cwd=ROOT, text=True, **pipes))
            running.callback(process.terminate)
            return process

        def open_game(path):
            (home / "settings.json").write_text('{"language": "en", "speed": "off", "muted": true}')
            (folder / "bus.conf").write_text(BUS.format(folder=folder))
            display = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24")
            bus = start("dbus-daemon", f"--config-file={folder / 'bus.conf'}", "--print-address", "--nofork")
            environment["DISPLAY"] = f":{display.stdout.readline().strip()}"
            environment["AT_SPI_BUS_ADDRESS"] = environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            start(REGISTRY).stdout.readline()  # It says that it is running.
            reader = ScreenReader(start(SYSTEM_PYTHON, ROOT / "tests" / "support" / "atspi_client.py"))
            reader.wait("ready")
            start(sys.executable, "-m", "desktop.cli", path)
            return reader

        yield open_game


def first_turn():
    """Ada is to move, with more than one origin to choose from, and Bo comes next."""
    players = [Player(name="Ada", control="human"), Player(name="Bo", control="greedy")]
    for deal in range(1, 50):
        game = Game.new(load_edition("europe"), players, deal)
        while game.view(None).phase is not Phase.TURN:
            game.play(game.legal_actions()[0])
        if game.to_move == 0 and len({one.origin for one in game.legal_actions() if isinstance(one, Deliver)}) > 1:
            return game
    raise AssertionError("no deal suits")


def test_a_whole_turn_is_played_through_at_spi(start_reader, tmp_path, home):
    game = first_turn()
    (tmp_path / "game.tegame").write_bytes(write_record(game.record()))
    reader = start_reader(tmp_path / "game.tegame")
    assert reader.wait("announcement").startswith("Round 1 of 3, turn 1 of 4. Ada: choose a city to send goods from")
    reader.do("activate", [100, 20])
    reader.wait("focus")
    reader.do("key", "Up")  # The first key leads to the question.
    while not reader.wait("focus").startswith("Map"):
        pass

    nodes = reader.tree()
    city = next(node for node in nodes if node["focused"])
    assert city["name"].startswith("Map: ") and "Supplies" in city["description"]
    assert {"Menu", "Zoom in"} <= {node["name"].split(" (")[0] for node in nodes if "button" in node["role"]}
    assert [node for node in nodes if "</" in node["name"] + node["description"]] == []
    assert [node for node in nodes if "button" in node["role"] and not node["name"]] == []

    assert "Ada: where will you take" in reader.answer("key", "Return")
    preview = reader.answer("key", "Return")
    assert reader.focus == "Deliver"
    reader.do("press", "Deliver")
    while "Bo delivers" not in reader.wait("announcement"):
        reader.do("key", "Return")  # The focus is on the first answer to each question.
    while not any("turn 2 of 4" in words for words in reader.heard):
        reader.wait("announcement")

    (saved,) = (home / "games").glob("*.tegame")
    moves = Game(load_record(saved)).moves[len(game.moves) :]
    own, reply, *_ = (move.action for move in moves if isinstance(move.action, Deliver))
    assert preview.startswith(f"{own.origin.title()} to {own.destination.title()}") and "Left in hand" in preview
    assert f"Bo delivers: {reply.origin.title()} to {reply.destination.title()}" in " ".join(reader.heard)
