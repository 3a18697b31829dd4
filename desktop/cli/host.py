"""The command `host` opens a table without a window, for guests and levels."""

import errno
from argparse import Namespace
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ai import BASELINES, LEVELS, make_bot
from ai.bot import Adviser
from ai.bots.styles.style import PlayStyle, style_of
from ai.levels import make_styled
from desktop.cli.records import load_game
from desktop.cli.replay import player_name
from desktop.cli.sitting import Sitting, check_out, key_folder, print_result, record_keeper
from desktop.cli.terminal import BadInputError, as_bad_input, complain, emit, plain
from desktop.online.addresses import USUAL_PORT, read_address, usual_interface
from desktop.online.host import HostLink
from desktop.online.hosted import HOST, HostedGame, seat_guests
from desktop.online.keys import HostKeys, KeyFolder
from desktop.online.link import TableStatus
from desktop.online.messages import HandSeatRequest
from desktop.storage.files import home
from desktop.storage.seating import GUEST, people_in, who_plays
from engine import Action, BadFileError, Game, Player, load_edition
from engine.actions import advice_on
from engine.formats.record import HUMAN
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS

LINGER_SECONDS = 30
"""How long a finished game waits for guests who do not have it yet."""


def run(given: Namespace) -> int:
    _check(given)
    folder = None if given.out is None else key_folder(given.out)
    game, keys = _resumed(given.out, given.players) if given.resume else _dealt(given)
    if keys is None:
        print_result(game, given.json)
        return 0
    keys.interface = (usual_interface() or keys.interface) if given.listen is None else given.listen
    keys.hints |= given.hints
    keys.address = given.address or keys.address
    keys.port = given.port or (keys.port if given.resume or given.port == 0 else USUAL_PORT)
    sitting = Sitting()
    link = _open(given.out, game, keys, folder, sitting)
    try:
        link.start()
        if given.json:
            emit({"invitation": str(link.invitation), "address": link.invitation.address.name, "port": link.port})
        else:
            print(f"The invitation: {link.invitation}", flush=True)
        end = sitting.play(link, _decide)
        waited_for = set(end.lacking_record) & set(people_in(end.game))
        if not link.wait(LINGER_SECONDS if waited_for else 1):
            advice = "; add --resume to offer it again" * (given.out is not None)
            complain(f"a guest is absent, and does not have the finished game{advice}")
    finally:
        link.close()
    print_result(end.game, given.json)
    return 0


def _check(given: Namespace) -> None:
    if given.resume and given.out is None:
        raise BadInputError("--resume needs --out, the file of the game")
    if given.players is None and not given.resume:
        raise BadInputError("a new game needs --players, such as guest,guest,clerk")
    check_out(given.out, given.resume)
    if given.players is not None and not MIN_PLAYERS <= len(given.players) <= MAX_PLAYERS:
        raise BadInputError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(given.players)}")
    known = [GUEST, *LEVELS, *BASELINES]
    for name in set(given.players or ()) - set(known):
        raise BadInputError(f"there is no player {name[:60]!r}; {advice_on(name, known)}")
    try:
        if given.address is not None:
            read_address(given.address, USUAL_PORT)
    except ValueError:
        raise BadInputError(f"--address: {given.address[:60]!r} is no name or address that a guest can reach") from None


def _dealt(given: Namespace) -> tuple[Game, HostKeys]:
    with as_bad_input(BadFileError):
        edition = load_edition(given.edition)
    players = [Player(name=f"{name} {seat + 1}", control=name) for seat, name in enumerate(given.players)]
    game = Game.new(edition, players, None, given.rules)
    return game, seat_guests(game, hints=given.hints)


def _resumed(out: Path, players: Sequence[str] | None) -> tuple[Game, HostKeys | None]:
    """Returns a kept game with its keys, which a finished game loses once every guest has it."""
    game, file = load_game(str(out)), plain(str(out))
    if game.is_open:
        raise BadInputError(f"{file}: this game is played at a real table, with its own cards, so it can't be hosted")
    folder, name = key_folder(out), game.header.network
    keys = folder.read(name) or KeyFolder(home()).read(name)  # A window keeps them there.
    if not isinstance(keys, HostKeys):
        if game.to_move is None:
            return game, None
        where = plain(str(folder.folder))
        raise BadInputError(f"{file}: this game is not hosted from here; its keys are not in {where}")
    if game.header.masked:
        raise BadInputError(f"{file}: a table can't go on from a masked copy; give the file that the host kept")
    if players is not None and len(players) != len(game.players):
        raise BadInputError(f"{file}: this game has {len(game.players)} players, not {len(players)}")
    table = HostedGame(game, keys)
    for seat, name in enumerate(players or ()):  # A level in a guest's place plays until the guest is back.
        if name == GUEST and seat not in keys.guests:
            raise BadInputError(f"{file}: seat {seat} is not a guest's")
        if name != GUEST or keys.guests[seat].covered:
            table.handle(HOST, HandSeatRequest(seat=seat, control=HUMAN if name == GUEST else name))
    for seat, player in enumerate(game.players):
        can_play = (*LEVELS, *BASELINES, *[HUMAN] * (seat in keys.guests))
        if who_plays(player) not in can_play and game.to_move is not None:
            name = player_name(game, seat)
            raise BadInputError(f"{file}: nobody here can play for {name}; name a level in --players")
    return game, keys


def _open(out: Path | None, game: Game, keys: HostKeys, folder: KeyFolder | None, sitting: Sitting) -> HostLink:
    try:
        return HostLink(game, keys, folder, record_keeper(out), sitting.hear)
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise BadInputError(f"port {keys.port} is in use; end what uses it, or choose another --port") from error
        raise BadInputError(f"can't host on {keys.interface or 'this computer'}: {error}") from error


@cache
def _bot(name: str, style: PlayStyle | None, seat: int) -> Adviser:
    return make_styled(name, style) if style else make_bot(name, seat)


def _decide(status: TableStatus) -> Action | None:
    game, seat = status.game, status.game.to_move
    if seat is None or seat in people_in(game):
        return None
    player = game.players[seat]
    return _bot(who_plays(player), style_of(player), seat).decide(game.view(seat))
