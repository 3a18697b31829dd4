"""`python -m ai.mining puzzles FILE`, `ideas FILE` or `stars CAMPAIGN FILE`. Each adds what FILE lacks."""

import argparse
import json
from pathlib import Path

from pydantic import TypeAdapter

from ai.mining.ideas import drills, lacking, with_idea
from ai.mining.puzzles import mine, rechecked
from ai.mining.stars import proofs
from engine.formats.files import write_atomically
from engine.scenarios.challenges import Challenge
from engine.scenarios.puzzles import Puzzle


def _mine_puzzles(path: Path, *, only_ideas: bool, recheck: bool) -> None:
    """Mines puzzles, or else names the ideas of the file's anew. Then it adds drills for ideas that have too few."""

    def save() -> None:
        lines = ",\n".join(one.model_dump_json(exclude_defaults=True) for one in found)
        write_atomically(path, f"[\n{lines}\n]\n".encode())

    found = TypeAdapter(list[Puzzle]).validate_json(path.read_bytes()) if path.exists() else []
    if recheck:
        again = (one if one.is_drill or one.gain is not None else rechecked(one) for one in found)
        found = [one for one in again if one]
        save()
    if only_ideas:
        found = [one for one in map(with_idea, found) if one.idea or not one.is_drill]
        save()
    for source in (drills,) if only_ideas else (mine, drills):
        for puzzle in source(found):
            found.append(puzzle)
            save()
            about = puzzle.theme.value, puzzle.difficulty.name.lower(), puzzle.idea, puzzle.gain or ""
            print(len(found), puzzle.id, *about, flush=True)
    for idea in lacking(found):
        print("too few puzzles for", idea.value)


def _prove_stars(campaign: Path, path: Path) -> None:
    found = json.loads(path.read_bytes()) if path.exists() else {}
    for challenge in TypeAdapter(list[Challenge]).validate_json(campaign.read_bytes()):
        if challenge.id not in found:
            found[challenge.id] = proofs(challenge)
            lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(games)}" for key, games in found.items())
            write_atomically(path, f"{{\n{lines}\n}}\n".encode())
            print(challenge.id, len(found[challenge.id]), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.mining", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    parser.set_defaults(recheck=False)
    puzzles = commands.add_parser("puzzles", help="mine puzzles from self-play")
    puzzles.add_argument("file", type=Path)
    puzzles.add_argument("--recheck", action="store_true", help="first drop those with no clearly best move any more")
    commands.add_parser("ideas", help="name each puzzle's idea anew").add_argument("file", type=Path)
    stars = commands.add_parser("stars", help="find games that earn each challenge's stars")
    stars.add_argument("campaign", type=Path)
    stars.add_argument("file", type=Path)
    given = parser.parse_args()
    try:
        if given.command != "stars":
            _mine_puzzles(given.file, only_ideas=given.command == "ideas", recheck=given.recheck)
        else:
            _prove_stars(given.campaign, given.file)
    except (OSError, ValueError, LookupError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
