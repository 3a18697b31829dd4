"""What `host` and `join` share: bots answer for this computer's seats until the game is over."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from platformdirs import user_state_path

from desktop.cli.replay import player_name, summary, wording
from desktop.cli.terminal import BadInputError, as_bad_input, complain, emit, plain
from desktop.online.keys import KeyFolder
from desktop.online.link import KeepRecord, LinkNews, TableLink, TableStatus
from desktop.online.messages import PlayRequest, Presence, TableRequest, VoteRequest
from desktop.online.troubles import Trouble, TurnedAway
from engine import Action, BadFileError, Game, Record
from engine.formats.files import save_record

Decider = Callable[[TableStatus], Action | None]
"""A function that returns the mover's action, if a bot here plays that seat."""
_WAKE_SECONDS = 0.2  # Windows lets no Ctrl-C into an endless wait.


class Sitting:
    """Plays a table's game to its end. Its `hear` must be the listener of the link to that table."""

    def __init__(self) -> None:
        self._news: SimpleQueue[LinkNews] = SimpleQueue()
        self.hear = self._news.put
        self._status: TableStatus | None = None
        """The status is None while the connection is lost."""
        self._asked = 0

    def play(self, link: TableLink, decide: Decider) -> TableStatus:
        """Returns the final status. Raises `BadInputError` if the table can't be reached, or what ended the link."""
        while True:
            with suppress(Empty):
                self._note(self._news.get(timeout=_WAKE_SECONDS))
            status = self._status
            if status is None or not self._news.empty():
                continue
            if status.game.to_move is None:
                return status
            if status.state.answered >= self._asked and (request := _answer(status, decide)):
                self._asked = link.send(request)

    def _note(self, news: LinkNews) -> None:
        match news:
            case Exception():
                raise news
            case Trouble(final=True):
                raise BadInputError(str(news))
            case Trouble():
                complain(f"{news} Trying again; Ctrl-C stops")
                self._status, self._asked = None, 0
            case TurnedAway():
                complain(str(news))
            case TableStatus():
                self._tell_presence(news)
                self._status = news

    def _tell_presence(self, status: TableStatus) -> None:
        before = self._status
        for seat, now in enumerate(status.state.seats):
            changed = before is None or before.state.seats[seat].presence is not now.presence
            if changed and now.is_guest and status.game.to_move is not None:
                who = "a guest" if now.presence is Presence.VACANT else player_name(status.game, seat)
                state = "is connected" if now.presence is Presence.CONNECTED else "is waited for"
                complain(f"seat {seat}: {who} {state}")


def _answer(status: TableStatus, decide: Decider) -> TableRequest | None:
    """Returns the request that this computer owes the table, if any. A bot agrees to every undo."""
    if (vote := status.state.vote) is not None:
        return VoteRequest(to=vote.to, agree=True) if set(vote.waiting) & set(status.seats) else None
    action = decide(status)
    return None if action is None else PlayRequest(after=len(status.game.moves), actions=[str(action)])


def record_keeper(out: Path | None) -> KeepRecord:
    def keep(record: Record) -> None:
        if out is not None:
            with as_bad_input(BadFileError, source=out):
                save_record(out, record)

    return keep


def key_folder(out: Path | None) -> KeyFolder:
    """Returns where a command keeps its keys: beside its game's file, and never in the player's folder."""
    if out is None:
        return KeyFolder(user_state_path("transport-empire-join", appauthor=False))
    return KeyFolder(out.absolute().parent, f"{out.name}.keys")


def check_out(out: Path | None, resume: bool) -> None:
    """Refuses an --out that can't be used, before a seat or a port is taken."""
    if out is None:
        return
    if out.is_dir() or not out.absolute().parent.is_dir():
        raise BadInputError(f"{plain(str(out))}: --out must be a file in a folder that exists")
    if not resume and out.is_file() and out.stat().st_size:
        raise BadInputError(f"{plain(str(out))}: there is such a file already; add --resume, or choose another")


def print_result(game: Game, as_json: bool, **more: object) -> None:
    if as_json:
        emit(summary(game) | more)
    else:
        print(wording("The table", game), flush=True)
