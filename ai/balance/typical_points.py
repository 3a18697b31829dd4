"""`python -m ai.balance.typical_points FILE` writes what `instinct` scores from each source, for Progress."""

import argparse
import json
from pathlib import Path

from ai.balance.census import SOURCES, take_census
from engine import load_edition
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS

_EDITIONS = ("europe-2", "dyorle-2", "europe", "dyorle")
_DEALS = range(9_000_000_000, 9_000_000_300)


def typical_points(edition: str, seats: int, deals: range = _DEALS) -> list[float]:
    """Returns the mean points from each source, when `instinct` plays all seats."""
    census = take_census(load_edition(edition).board, seats, deals)
    return [round(census.points[source] / census.players, 1) for source in SOURCES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path, lines = parser.parse_args().file, []
    for edition in _EDITIONS:
        table = {seats: typical_points(edition, seats) for seats in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        lines.append(f" {json.dumps(edition)}: {json.dumps(table)}")
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
