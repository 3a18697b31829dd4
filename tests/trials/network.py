"""Play through `host` and `join` on loopback, while connections are cut, and guests and the host are killed.

python -m tests.trials.network [--faults 200] [--seed 0]
"""

import argparse
import json
import os
import random
import select
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from engine import Game, load_record

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
PATIENCE = 120
GUESTS = ("guest-1", "guest-2")


def position(view):
    return repr((view.round, view.turn, view.phase, view.mover, view.bonus_due, view.markers, view.posts, view.display))


class Witness:
    """Plays at random, and writes down what it chose in which position."""

    def decide(self, view):
        action = random.choice(view.legal_actions())
        with Path("chosen").open("a", encoding="utf-8") as log:
            log.write(json.dumps([position(view), str(action)]) + "\n")
        return action


class Relay:
    """Stands for the network between the guests and the host."""

    def __init__(self):
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port, self.host_port = self._listener.getsockname()[1], None
        self._partners, self._cuts, self._open = {}, [], True
        self._thread = Thread(target=self._carry, daemon=True)
        self._thread.start()

    def cut(self, rng):
        """The next bytes that go either way arrive in part, or not at all."""
        self._cuts.append(rng.random())
        wait(lambda: not self._cuts, "a connection to cut", most=2)

    def close(self):
        self._open = False
        self._thread.join()
        for end in (self._listener, *self._partners):
            end.close()

    def _carry(self):
        while self._open:
            for end in select.select([self._listener, *self._partners], [], [], 0.05)[0]:
                if end is self._listener:
                    self._join(end.accept()[0])
                elif end in self._partners:
                    self._pass_on(end, self._partners[end])

    def _join(self, guest):
        try:
            host = socket.create_connection((LOOPBACK, self.host_port))
        except OSError:
            guest.close()
            return
        for end in (guest, host):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._partners |= {guest: host, host: guest}

    def _pass_on(self, end, other):
        with suppress(OSError):
            data = end.recv(1 << 16)
            if data and not self._cuts:
                other.sendall(data)
                return
            if data:
                other.sendall(data[: round(len(data) * min(1, 1.5 * self._cuts.pop()))])
        for each in (end, other):
            del self._partners[each]
            each.close()


def wait(condition, what, most=None):
    """With `most`, it only gives up after so many seconds."""
    deadline = time.monotonic() + (most or PATIENCE)
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert most or condition(), f"stuck: waited in vain for {what}"


class TrialTable:
    """One game of two guests and a bot, each party a process of its own."""

    def __init__(self, folder, rng, stack):
        self._folder, self._rng, self._stack = folder, rng, stack
        self.relay, self.processes, self._invitation = Relay(), {}, None
        stack.callback(self.relay.close)
        self._accepted = []
        """Every course of the game that any party has been told."""
        for name in ("host", *GUESTS):
            self.start(name)
        wait(lambda: all((folder / name).exists() for name in GUESTS), "the guests")

    def start(self, name, *resume):
        if name == "host":
            network = "--listen", LOOPBACK, "--port", "0", "--address", f"{LOOPBACK}:{self.relay.port}"
            words = "host", "--players", "guest,random,guest", *network
        else:
            words = "join", self._invitation, "--bot", f"{__spec__.name}:Witness", "--seed", self._rng.getrandbits(32)
        command = [sys.executable, "-m", "desktop.cli", *map(str, words), "--out", name, "--json", *resume]
        env = os.environ | {"PYTHONPATH": str(ROOT), "TRANSPORT_EMPIRE_HOME": str(self._folder / f"{name}-home")}
        with (self._folder / "errors").open("ab") as errors:
            process = subprocess.Popen(command, cwd=self._folder, env=env, stdout=subprocess.PIPE, stderr=errors)
        self.processes[name] = self._stack.enter_context(process)
        self._stack.callback(process.kill)
        if name == "host" and not resume:
            first = json.loads(process.stdout.readline())
            self._invitation, self.relay.host_port = first["invitation"], first["port"]

    def actions(self, name):
        """A guest is not told which mission another has kept."""
        written = json.loads((self._folder / name).read_bytes())["actions"]
        return ["keep" if action.startswith("keep") else action for action in written]

    def is_over(self):
        return Game(load_record(self._folder / "host")).to_move is None

    def wait_for_play(self):
        count, host = len(self.actions("host")), self.processes["host"]
        wait(lambda: len(self.actions("host")) > count or host.poll() is not None, "the game to go on")

    def kill(self, name):
        self.processes[name].kill()
        self.processes[name].wait()
        self.check()
        self.start(name, "--resume")

    def check(self):
        self._accepted += [self.actions(name) for name in (*GUESTS, "host")]
        held = self._accepted[-1]
        assert all(held[: len(told)] == told for told in self._accepted), "an accepted move was lost"

    def finish(self):
        """Returns the number of actions."""
        ended = {name: process.wait(PATIENCE) for name, process in self.processes.items()}
        errors = (self._folder / "errors").read_text(encoding="utf-8")
        assert not any(ended.values()) and "Traceback" not in errors, (ended, errors)
        self.check()
        whole, *others = (load_record(self._folder / name) for name in ("host", *GUESTS))
        assert all((one.deal, one.actions) == (whole.deal, whole.actions) for one in others), "the records differ"
        chosen = (self._folder / "chosen").read_text(encoding="utf-8").splitlines()
        game = Game(whole)
        for index, move in enumerate(game.moves):
            view = game.view(move.seat, index)
            if move.seat != 1 and len(view.legal_actions()) > 1:
                assert json.dumps([position(view), str(move.action)]) in chosen, "a move was played twice, or unasked"
        assert game.to_move is None
        return len(game.moves)


def run(faults, seed=0):
    """Counts each kind of fault, the `games` and their `actions`. Every three faults are one of each kind."""
    rng, counts = random.Random(seed), Counter()
    kinds = [kind for _ in range(0, faults, 3) for kind in rng.sample(["cut", "guest", "host"], 3)][:faults]
    while kinds:
        with TemporaryDirectory() as folder, ExitStack() as stack:
            table = TrialTable(Path(folder), rng, stack)
            while kinds and not table.is_over():
                time.sleep(rng.uniform(0, 0.05))
                kind = kinds.pop()
                counts[kind] += 1
                if kind == "cut":
                    table.relay.cut(rng)
                    table.check()
                else:
                    table.kill(rng.choice(GUESTS) if kind == "guest" else kind)
                table.wait_for_play()
            counts.update(games=1, actions=table.finish())
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    counts = run(given.faults, given.seed)
    print("{cut} cuts, {guest} killed guests and {host} killed hosts".format_map(counts), end=" ")
    print("in {games} games of {actions} actions. No accepted move was lost or played twice.".format_map(counts))
