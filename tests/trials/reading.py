"""Open files as people save and spoil them, on the command line and in the window, with 2 GB of memory at most.

    python -m tests.trials.reading [--quick]

Their folder's name is not ASCII, and the terminal takes nothing else. `--quick` leaves out the contrived files, whose
refusals are timed. It needs a system that can cap memory, such as Linux.
"""

import argparse
import codecs
import io
import json
import os
import resource
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from desktop.cli import main as command
from engine import Game, load_edition, load_record, read_record
from engine.formats.files import EDITION_BYTES, RECORD_BYTES, read_edition
from engine.formats.record import VERSION
from tests.support.examples import EXAMPLES, encoded, example
from tests.trials.contrived import contrived

CAP = 2 << 30
SUFFIXES = {"record": ".tegame", "edition": ".json"}
FOLDER, HUGE, MISSING = object(), object(), object()


def clean(kind):
    record = example("europe-2-players", 30)
    record["edition"]["name"] = "Žluťoučký 🚂"
    record["players"] = [{"name": name, "control": "human"} for name in ("Žofie", "李")]
    return record if kind == "record" else record["edition"]


def shouted(value):
    if isinstance(value, dict):
        return {key: entry if key == "name" else shouted(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [shouted(entry) for entry in value]
    return f" {value.upper()}  " if isinstance(value, str) else value


def harmless(kind):
    """Each one's name and bytes."""
    data = clean(kind)
    text = json.dumps(data, indent=1, ensure_ascii=False)
    yield "byte-order mark", codecs.BOM_UTF8 + text.encode()
    yield "UTF-16", codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le")
    yield "UTF-16 BE", codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    yield "CRLF", text.replace("\n", "\r\n").encode()
    yield "key order", encoded(data, sort_keys=True, indent="\t")
    yield "letter case", encoded(shouted(data))
    if kind == "record":
        parts = (action.rpartition(" ") for action in data["actions"])
        actions = [f"{start} {' + '.join(reversed(cards.split('+')))}" for start, _, cards in parts]
        yield "card order", encoded(data | {"actions": actions})


def spoilt(kind):
    """Each one's name, its bytes, and words that the refusal must have."""
    text = json.dumps(clean(kind), indent=1)
    limit = RECORD_BYTES if kind == "record" else EDITION_BYTES

    def swapped(old, new):
        assert old in text
        return text.replace(old, new, 1).encode()

    yield "broken", swapped('"port": true', '"port" true'), "broken JSON: a colon is missing"
    yield "cut short", text[:900].encode(), "ends too early"
    yield "repeated key", swapped('"port": true', '"port": true, "port": true'), "port: this key is repeated"
    yield "missing field", swapped('"steps"', '"stpes"'), "steps: this field is missing"
    yield "out of range", swapped('"cubes": 2', '"cubes": 20'), "cubes: expected a whole number from 1 to 9"
    yield "unknown id", swapped('"links": [', '"links": [["pariss", "riga"],'), "did you mean"
    yield "too large", text.encode().ljust(limit + 1), f"limit of {limit >> 20} MB"
    yield "larger than the memory", HUGE, f"limit of {limit >> 20} MB"
    yield "too deep", swapped('"steps"', f'"note": {"[" * 33}{"]" * 33}, "steps"'), "limit of 32"
    yield "far too deep", b"[" * limit, "limit of 32"
    yield "too many cities", swapped('"cities": [', '"cities": [' + "{}," * 300), "9 to 300"
    yield "a picture", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text in UTF-8"
    yield "a spreadsheet", b"id;port\r\nparis;no\r\n", "not JSON: the file begins with"
    yield "empty", b"", "file is empty"
    yield "a folder", FOLDER, "cannot be read"
    yield "not there", MISSING, "no such file"
    if kind == "record":
        yield "too new", swapped('"version": 1', f'"version": {VERSION + 1}'), "newer release"
        yield "illegal", (EXAMPLES / "illegal" / "underpaid.tegame").read_bytes(), "deliver"
        yield "a map", encoded(clean("edition")), "not a game record"


def put(path, data):
    if data is FOLDER:
        path.mkdir()
    elif data is HUGE:
        path.touch()
        os.truncate(path, 2 * CAP)
    elif data is not MISSING:
        path.write_bytes(data)
    return path


def run(*arguments):
    """The status, and what an ASCII terminal shows."""
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    with redirect_stdout(terminal), redirect_stderr(terminal):
        status = command([str(argument) for argument in arguments])
    return status, terminal.buffer.getvalue().decode()


class Trial:
    def __init__(self, folder):
        from tests.trials.stage import open_window

        self.folder, self.window, self.count = folder, open_window(folder / "domů"), 0
        self.slowest = []

    def write(self, kind, name, data):
        self.count += 1
        return put(self.folder / f"{name} č{SUFFIXES[kind]}".replace('"', "'"), data)

    def opened(self, kind, path):
        """What the window makes of a file: a record or an edition."""
        from tests.support.windows import dialog, press

        self.window.show_start()
        self.window.open_file(path)
        if kind == "edition":
            press(dialog(), "3 players")
            game = dialog().game()
            dialog().reject()
            return game.edition
        return self.window.game.record()

    def accept(self, kind, name, data):
        path = self.write(kind, name, data)
        status, shown = run("replay" if kind == "record" else "check-map", path)
        assert status == 0, (name, shown)
        expected = (read_record if kind == "record" else read_edition)(encoded(clean(kind)))
        read = Game(load_record(path)).record() if kind == "record" else load_edition(path)
        assert read == self.opened(kind, path) == expected, name

    def keep_unknown_fields(self):
        extra = {"poznámka": [1, {"a": None}]}
        path = self.write("record", "unknown field", encoded(clean("record") | extra))
        self.window.files.write(self.opened("record", path), path)
        assert json.loads(path.read_bytes()).items() >= extra.items()
        path = self.write("edition", "unknown field", encoded(clean("edition") | extra))
        status, shown = run("check-map", path)
        assert status == 0 and "this field is unknown" in shown
        assert self.opened("edition", path).model_extra == extra

    def refuse(self, kind, name, data, cause=""):
        from tests.support.windows import dialog, words

        path = self.write(kind, name, data)
        began = process_time()
        status, shown = run("replay" if kind == "record" else "check-map", path)
        self.slowest.append((process_time() - began, f"{kind}, {name}"))
        assert status == 2 and cause in shown and path.suffix in shown, (name, shown)
        self.window.show_start()
        self.window.open_file(path)
        said = words(dialog()).replace("\u200b", "")
        assert cause.lower() in said.lower() and self.window.game is None, (name, said)
        dialog().reject()

    def think(self):
        """The solver fits under the cap too."""
        from tests.trials.stage import wait_for

        record = clean("record")
        record["players"] = [player | {"control": "magnate"} for player in record["players"]]
        self.opened("record", self.write("record", "computers", encoded(record)))
        wait_for(lambda: len(self.window.game.moves) > len(record["actions"]) + 4, "the computer's moves")
        assert self.window.game_screen.controller.computer.failure is None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    run("check-map", "europe-benchmark")  # Like any start of the command, this limits the libraries' threads.
    with TemporaryDirectory(prefix="příliš žluťoučký 李 ") as folder:
        trial = Trial(Path(folder))
        for kind in SUFFIXES:
            for case in harmless(kind):
                trial.accept(kind, *case)
            for case in spoilt(kind):
                trial.refuse(kind, *case)
            for name, data in () if quick else contrived(kind):
                trial.refuse(kind, f"contrived {name}", data)
        trial.keep_unknown_fields()
        trial.think()
        trial.window.close()
    print(f"{trial.count} files were read or refused as they should be.")
    if not quick:
        for seconds, name in sorted(trial.slowest, reverse=True)[:5]:
            print(f"{seconds:.2f} s of processor time to refuse: {name}")
        sys.exit(max(trial.slowest)[0] >= 1)


if __name__ == "__main__":
    main()
