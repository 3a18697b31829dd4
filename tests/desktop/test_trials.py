"""Short runs of the long trials in tests/trials."""

import subprocess
import sys
from random import Random

import pytest

from tests.support.examples import ROOT
from tests.support.windows import dialog
from tests.trials import kills, memory
from tests.trials.monkey import Monkey

on_linux = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="caps the memory")


def test_a_killed_game_goes_on_from_the_last_action_or_the_one_before():
    counts = kills.kill(2)
    assert counts["last"] + counts["before"] == 2


def test_a_monkey_breaks_nothing_in_any_part_of_the_window(window, tmp_path):
    window.resize(960, 560)
    monkey = Monkey(window, tmp_path, seed=1)
    monkey.run(150, stay=25)
    assert monkey.seen.keys() >= {"GameScreen", "EditorScreen", "ReviewScreen"} and dialog() is None


def test_a_game_leaves_no_object_behind(window, example, no_ai):
    counts = []
    for _ in range(2):
        window.files.begin(example("test-land-1", -6)[0])
        memory.finish_game(window, Random(0))
        counts.append(memory.objects(window))
    assert counts[0] == counts[1]


@on_linux
def test_files_are_read_or_refused_under_a_cap_on_memory():
    command = [sys.executable, "-m", "tests.trials.reading", "--quick"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stderr


@on_linux
def test_the_memory_in_use_counts_what_is_held_and_not_what_was_freed():
    before = memory.megabytes_in_use()
    blocks = [bytearray(b"x" * 50_000) for _ in range(2000)]
    assert memory.megabytes_in_use() > before + 80
    del blocks[:-1]  # The last keeps glibc from shrinking its heap.
    assert memory.megabytes_in_use() < before + 20
