"""How many inputs it takes to enter a whole edition in the map editor, from the start screen to the saved map.

    python -m tests.benchmarks.entering [--language cs] [EDITION ...]

An input is one click, one shortcut, or the text of one field or cell with its Enter. An Enter alone counts too. Names
are counted apart. It fails unless the saved map has the edition's values.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from desktop.shell.app import application
from desktop.shell.window import Window
from engine import load_edition
from tests.support.owner import Owner, furthest_city, values


def measure(edition, language, home):
    window = Window(home)
    window.settings.language = language
    window.apply_settings()
    window.showNormal()
    window.resize(1366, 768)
    owner = Owner(window)
    entered = owner.enter(edition)
    assert values(entered) == values(edition) and furthest_city(entered, edition) <= 2
    window.end_unasked()
    return owner


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("editions", nargs="*", default=["europe-2", "dyorle-2"])
    parser.add_argument("--language", default="en")
    given = parser.parse_args()
    application(offscreen=True)
    for name in given.editions:
        with TemporaryDirectory() as home:
            owner = measure(load_edition(name), given.language, Path(home))
        counts = owner.clicks, owner.lines, owner.keys, owner.names, owner.name_keys
        print(f"{name:10}{'clicks':>8}{'lines':>8}{'keys':>8}{'names':>8}{'keys':>8}")
        for part in owner.clicks:
            print(f"{part:10}" + "".join(f"{count[part]:8}" for count in counts))
        print(f"{'all':10}" + "".join(f"{count.total():8}" for count in counts))
        print(f"{owner.inputs} inputs, names aside\n")


if __name__ == "__main__":
    main()
