"""How many clicks or keys it takes to enter a turn at a real table, the cards that are turned up included.

    python -m tests.benchmarks.companion_clicks [--level merchant] [--games 4] [--edition europe-2] [--typing]

It first has the level play that many games against itself, with two to five players in turn.
"""

import argparse
import os

from tests.benchmarks.clicks import recorded, report


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", default="merchant")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--edition", default="europe-2")
    parser.add_argument("--typing", action="store_true", help="count keys, and use the mouse only between turns")
    given = parser.parse_args()

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from desktop.shell.app import application
    from tests.support.scribe import inputs_by_turn

    application()
    records = recorded(given.level, given.edition, given.games)
    counts = [count for record in records for count in inputs_by_turn(record, typing=given.typing)]
    print(f"{len(counts)} turns of {given.level} in {given.games} games")
    report(counts, "keys" if given.typing else "clicks")


if __name__ == "__main__":
    main()
