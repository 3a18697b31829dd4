"""The command line's grammar and its help."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from os.path import lexists
from pathlib import Path
from typing import NoReturn

from desktop.cli.terminal import PROGRAM, BadInputError
from desktop.version import installed_version

_COMMANDS = {
    "replay": "show the position at the end of a record: scores, hands and legal actions",
    "hint": "show what a computer player would do next in a record",
    "plan": "find the soonest way to a goal for the player to move, with the opponents passing",
    "review": "grade every turn of a record by the points that it lost, and find the best card spending",
    "arena": "play a match between bots",
    "host": "host a game for guests at other computers, without a window",
    "join": "take a seat at a hosted game for a bot",
    "check-map": "list all that is wrong with an edition, and measure its balance",
    "progress": "show each profile's rating and games",
    "picture": "draw the window as the player to move would see it",
    "self-test": "play a short game through the real window and the real solver",
}
_RECORD = "a game record (.tegame), or - for one record a line on standard input"
_SMALLEST_SIDE, _LARGEST_SIDE = 200, 8000
_LARGEST_SEED = 2**63 - 1


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message}\nSee '{self.prog} --help'.")


def parse(arguments: Sequence[str]) -> Namespace:
    """Reads a command line, or raises `BadInputError`. For the window the result's `command` is None."""
    if not arguments:
        return Namespace(command=None, file=None)
    first = arguments[0]
    if first in _COMMANDS or first.startswith("-"):
        return _grammar().parse_args(arguments)
    # A windowed program has nowhere else to say that a file is missing.
    if len(arguments) == 1 and (lexists(first) or sys.__stderr__ is None):
        return Namespace(command=None, file=Path(first))
    close = get_close_matches(first.lower(), _COMMANDS, n=1)
    if close:
        raise BadInputError(f"{first!r} is no command; did you mean {close[0]!r}?")
    what = "no such file or command" if len(arguments) == 1 else "no such command, and the window opens only one file"
    raise BadInputError(f"{first}: {what}. The commands are {', '.join(_COMMANDS)}")


def _grammar() -> ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        usage=f"{PROGRAM} [FILE]\n       {PROGRAM} COMMAND ...",
        description="Without a command, open the window, with the saved game or the map FILE if one is given.",
    )
    parser.add_argument(
        "--version", action="version", version=f"Transport Empire {installed_version() or '(not installed)'}"
    )
    parser.set_defaults(file=None)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND", prog=PROGRAM)

    def command(name: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=_COMMANDS[name], description=_COMMANDS[name].capitalize() + ".")
        sub.add_argument("--json", action="store_true", help="print one JSON object a line")
        if name in ("hint", "arena", "join", "check-map"):
            seed = "the same seed gives the same answer (0)"
            sub.add_argument("--seed", type=_whole(0, _LARGEST_SEED), default=0, metavar="N", help=seed)
        if name in ("arena", "host", "check-map"):
            rules = "table rules to play by, such as shortest_route,full_rail (none)"
            sub.add_argument("--rules", type=_rules, default=frozenset(), metavar="NAME,NAME", help=rules)
        if name in ("arena", "host"):
            sub.add_argument("--edition", default="europe-2", metavar="ID_OR_FILE", help="what to play on (europe-2)")
        if name in ("arena", "check-map"):
            sub.add_argument("--jobs", type=_whole(1, 256), metavar="N", help="games at a time (one for each core)")
        return sub

    command("replay").add_argument("files", nargs="+", metavar="FILE", help=_RECORD)

    hint = command("hint")
    hint.add_argument("file", metavar="FILE", help=_RECORD)
    hint.add_argument("--level", type=_word, default="tycoon", metavar="L", help="a level or a baseline (tycoon)")

    plan = command("plan")
    plan.add_argument("file", metavar="FILE", help=_RECORD)
    goals = "post:CITY, level3:CITY, mission:ID, track:road, track:rail or track:sea"
    plan.add_argument("--goal", required=True, metavar="GOAL", help=goals)

    command("review").add_argument("file", metavar="FILE", help="a game record (.tegame)")

    arena = command("arena")
    players = "2 to 5 levels, baselines (random, greedy, instinct) or your own module:Class"
    arena.add_argument("--players", type=_players, required=True, metavar="L,L[,...]", help=players)
    arena.add_argument("--games", type=_whole(1), required=True, metavar="N", help="rounded up to whole seat rotations")
    arena.add_argument("--out", type=Path, metavar="DIR", help="keep each game's record there")
    arena.add_argument("--resume", action="store_true", help="do not play again the games that --out already holds")

    _add_host(command("host"))
    _add_join(command("join"))

    check_map = command("check-map")
    check_map.add_argument("edition", metavar="ID_OR_FILE", help="a bundled edition, or an edition file")
    check_map.add_argument("--balance", action="store_true", help="also measure its balance by self-play")
    deals, levels = "for each number of players (1000)", "of each level against greedy; 0 leaves them out (40)"
    check_map.add_argument("--deals", type=_whole(1, 100_000), default=1000, metavar="N", help=deals)
    check_map.add_argument("--level-games", type=_whole(0, 100_000), default=40, metavar="N", help=levels)

    picture = command("picture")
    picture.add_argument("file", metavar="FILE", help="a game record (.tegame)")
    picture.add_argument("out", type=Path, metavar="OUT.png", help="where to write the picture")
    picture.add_argument("--size", type=_size, default=(1366, 768), metavar="WxH", help="in pixels (1366x768)")
    picture.add_argument("--language", type=_word, choices=("en", "cs"), default="en", help="of the window's text (en)")

    command("progress")
    command("self-test")
    return parser


def _add_host(host: ArgumentParser) -> None:
    players = "2 to 5 seats, each guest, a level or a baseline; with --resume, a level stands in for an absent guest"
    host.add_argument("--players", type=_players, metavar="P,P[,...]", help=players)
    host.add_argument("--listen", type=_word, metavar="A", help="the address to listen on (all of this computer's)")
    address = "the name or address for the invitation, with :PORT if a router changes it (the one listened on)"
    host.add_argument("--address", metavar="A", help=address)
    host.add_argument("--port", type=_whole(0, 65535), metavar="N", help="to listen on; 0 is any free one (18250)")
    host.add_argument("--hints", action="store_true", help="let guests ask their window's coach")
    host.add_argument("--out", type=Path, metavar="FILE", help="keep the game there, after every action")
    host.add_argument("--resume", action="store_true", help="go on with the game in --out")


def _add_join(join: ArgumentParser) -> None:
    join.add_argument("invitation", metavar="INVITATION", help="the line that the host gave you")
    bot = "a level, a baseline or your own module:Class"
    join.add_argument("--bot", type=_bot, required=True, metavar="LEVEL_OR_CLASS", help=bot)
    join.add_argument("--name", metavar="NAME", help="what the others see (the bot's)")
    join.add_argument("--out", type=Path, metavar="FILE", help="keep the game there; it is whole at the end")
    join.add_argument("--resume", action="store_true", help="return to the seat that was taken with this --out")


def _word(text: str) -> str:
    return text.strip().lower()


def _bot(name: str) -> str:
    return name.strip() if ":" in name else _word(name)


def _players(text: str) -> tuple[str, ...]:
    return tuple(map(_bot, text.split(",")))


def _rules(text: str) -> frozenset[str]:
    from engine.table_rules import read_rules  # The engine is slow to load, and --help needs none of it.

    try:
        return read_rules(name for name in text.split(",") if name.strip())
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _whole(low: int, high: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"\s*[0-9]{1,30}\s*", text) and low <= int(text) <= (high or int(text)):
            return int(text)
        raise ArgumentTypeError(f"{text[:40]!r} is not a whole number from {low} {f'to {high}' if high else 'up'}")

    return read


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", _word(text))
    if not found or not all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in found.groups()):
        raise ArgumentTypeError(
            f"{text[:40]!r} is no size: write it like 1366x768, with sides from {_SMALLEST_SIDE} to {_LARGEST_SIDE}"
        )
    return int(found[1]), int(found[2])
