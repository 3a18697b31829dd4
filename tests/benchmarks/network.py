"""How soon a move reaches four guests, and whether a guest's window waits for a host that has stopped answering.

    python -m tests.benchmarks.network [--games 8]

The host and each guest are processes of their own, on loopback, and each stores every move. For Linux and macOS.
"""

import argparse
import json
import math
import os
import signal
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from desktop.online.guest import GuestLink
from desktop.online.invitation import Invitation
from desktop.online.keys import GuestKeys, KeyFolder
from desktop.online.messages import PlayRequest, Presence
from engine.formats.files import save_record

GUESTS = 4
PATIENCE = 60


@contextmanager
def hosted(folder, guests):
    """The host's process, and its invitation."""
    table = "--players", ",".join(["guest"] * guests), "--edition", "europe-2", "--out", folder / "host.tegame"
    command = [sys.executable, "-m", "desktop.cli", "host", *table, "--listen", "127.0.0.1", "--port", "0", "--json"]
    env = os.environ | {"TRANSPORT_EMPIRE_HOME": str(folder)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        try:
            yield host, Invitation.read(json.loads(host.stdout.readline())["invitation"])
        finally:
            host.kill()


def guest(pipe, folder, number):
    """For each invitation it gets, it tells when each position has arrived, and moves when it is asked to."""
    rng, latest = Random(number), []

    def hear(status):
        arrived, game = time.monotonic(), status.game
        if all(seat.presence is Presence.CONNECTED for seat in status.state.seats) or game.moves:
            latest[:] = [game]
            pipe.send((arrived, len(game.moves), game.to_move in status.seats))

    while order := pipe.recv():
        if isinstance(order, Invitation):
            keep = partial(save_record, folder / f"guest-{number}.tegame")
            link = GuestLink(GuestKeys(invitation=order, name="Guest"), KeyFolder(folder), keep, hear)
            link.start()
        else:
            link.send(PlayRequest(after=len(latest[0].moves), actions=[str(rng.choice(latest[0].legal_actions()))]))


def arrival(pipe, after):
    while True:
        assert pipe.poll(PATIENCE), "a guest has heard nothing"
        if (told := pipe.recv())[1] > after:
            return told


def latencies(folder, games):
    """In seconds, from asking the mover for a move until the last guest has checked and stored it."""
    context, pipes = get_context("spawn"), []
    for number in range(GUESTS):
        ours, theirs = context.Pipe()
        context.Process(target=guest, args=(theirs, folder, number), daemon=True).start()
        pipes.append(ours)
    for _ in range(games):
        (folder / "host.tegame").unlink(missing_ok=True)
        with hosted(folder, GUESTS) as (host, invitation):
            for pipe in pipes:
                while pipe.poll():
                    pipe.recv()
                pipe.send(invitation)
            told = [arrival(pipe, -1) for pipe in pipes]
            while movers := [pipe for pipe, (*_, is_mover) in zip(pipes, told, strict=True) if is_mover]:
                count, sent = told[0][1], time.monotonic()
                movers[0].send("move")
                told = [arrival(pipe, count) for pipe in pipes]
                yield max(arrived for arrived, *_ in told) - sent
            host.wait(PATIENCE)
    for pipe in pipes:
        pipe.send(None)


def frozen_host(folder, seconds=5):
    """The gaps in a guest's event loop while its move is unanswered, and how long hanging up then takes."""
    from PySide6.QtCore import QTimer

    from tests.support.windows import press
    from tests.trials.stage import open_window, turn_loop, wait_for

    window, ticks = open_window(folder / "window"), []
    with hosted(folder / "window", 2) as (host, invitation):
        dialog = window.network.ask_invitation()
        dialog.line.setText(str(invitation))
        press(dialog, "Join")
        wait_for(lambda: hasattr(window.page, "connection"), "the seat")
        turn_loop(2000)
        host.send_signal(signal.SIGSTOP)
        timer = QTimer(window, interval=5)
        timer.timeout.connect(lambda: ticks.append(time.monotonic()))
        timer.start()
        turn_loop(50)
        controller = window.page.screen.controller
        assert controller.play(controller.options()[0])
        turn_loop(1000 * seconds)
        assert not controller.game.moves
        timer.stop()
        began = time.monotonic()
        window.page.connection.close()
        hanging_up = time.monotonic() - began
    window.close()
    return sorted(later - earlier for earlier, later in pairwise(ticks)), hanging_up


def percentile(times, share):
    """In milliseconds, with its 95% interval by the ranks of the sorted times."""
    rank, doubt = len(times) * share, 1.96 * math.sqrt(len(times) * share * (1 - share))
    at, low, high = (1000 * times[min(len(times), math.ceil(one)) - 1] for one in (rank, rank - doubt, rank + doubt))
    return f"{at:.0f} ms ({low:.0f} to {high:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=8)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        times = sorted(latencies(Path(folder), given.games))
        print(f"{len(times)} moves: median {percentile(times, 0.5)}, p99 {percentile(times, 0.99)}", end=", ")
        print(f"slowest {1000 * times[-1]:.0f} ms.")
        gaps, hanging_up = frozen_host(Path(folder))
    median, longest = 1000 * statistics.median(gaps), 1000 * gaps[-1]
    print(f"With a frozen host, {len(gaps)} gaps of a 5 ms timer: median {median:.0f} ms, longest {longest:.0f} ms.")
    print(f"Hanging up took {1000 * hanging_up:.0f} ms.")


if __name__ == "__main__":
    main()
