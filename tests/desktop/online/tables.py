"""Hosts and guests on loopback, each in a thread of this process, and a bare connection for what no guest would do."""

import json
import socket
import threading
from contextlib import suppress
from functools import cache

from desktop.online import messages, tls
from desktop.online.guest import GuestLink
from desktop.online.host import HostLink
from desktop.online.keys import GuestKeys, HostKeys, KeyFolder
from desktop.online.link import TableStatus
from desktop.online.messages import PlayRequest
from desktop.online.troubles import Trouble
from engine import Game, Player, load_edition

LOOPBACK = "127.0.0.1"
PATIENCE = 60


@cache
def edition():
    return load_edition("europe-2")


def seated(*seats, deal=1, rules=()):
    """A new game and its keys. A seat is `guest`, `human` or a bot."""
    players = [Player(name=f"P{at}", control="human" if one == "guest" else one) for at, one in enumerate(seats)]
    keys = HostKeys.new(at for at, one in enumerate(seats) if one == "guest")
    keys.interface = LOOPBACK
    return Game.new(edition(), players, deal, rules), keys


class End:
    """A link, with all that it has told and stored."""

    def __init__(self):
        self.news, self.kept, self.link = [], [], None
        self._changed = threading.Condition()

    def hear(self, news):
        with self._changed:
            self.news.append(news)
            self._changed.notify_all()

    def until(self, holds):
        with self._changed:
            assert self._changed.wait_for(holds, PATIENCE), f"waited in vain after {self.news[-1:]}"

    def last(self, kind):
        return next((news for news in reversed(self.news) if isinstance(news, kind)), None)

    def next(self, kind):
        self.until(lambda: self.last(kind))
        return self.last(kind)

    @property
    def status(self):
        return self.next(TableStatus)

    @property
    def hindrance(self):
        return self.next(Trouble).hindrance

    @property
    def presence(self):
        return [seat.presence.value for seat in self.status.state.seats]

    def ask(self, request):
        """Returns once it has been dealt with."""
        assert self.status
        number = self.link.send(request)
        self.until(lambda: self.status.state.answered >= number)

    def move(self):
        game = self.status.game
        self.ask(PlayRequest(after=len(game.moves), actions=[str(game.view(game.to_move).legal_actions()[0])]))


class Tables:
    """Closes all that it has opened."""

    def __init__(self, folder):
        self.folder, self._opened = folder, []

    def host(self, game, keys, keep=None):
        end = End()
        end.folder = KeyFolder(self.folder / "host")
        end.link = HostLink(game, keys, end.folder, keep or end.kept.append, end.hear)
        return self._start(end)

    def resume(self, host):
        """From what it has stored."""
        return self.host(Game(host.kept[-1]), host.folder.read(host.kept[-1].network))

    def join(self, invitation, name="Guest", keys=None, **more):
        end = End()
        end.keys, end.folder = keys or GuestKeys(invitation=invitation, name=name, **more), KeyFolder(self.folder)
        end.link = GuestLink(end.keys, end.folder, end.kept.append, end.hear)
        return self._start(end)

    def caller(self, invitation, **options):
        self._opened.append(Caller(invitation, **options))
        return self._opened[-1]

    def close(self):
        for one in self._opened:
            one.close()

    def _start(self, end):
        self._opened.append(end.link)
        end.link.start()
        return end


def play_together(ends, until=lambda game: False):
    """The first end is the host's. Whoever is to move takes the first option."""
    while (game := ends[0].status.game).to_move is not None and not until(game):
        mover = next(end for end in ends if game.to_move in end.status.seats)
        catch_up(mover, len(game.moves))
        mover.move()
        catch_up(ends[0], len(mover.status.game.moves))
    for end in ends:
        catch_up(end, len(game.moves))


def catch_up(end, count):
    end.until(lambda: len(end.status.game.moves) >= count)


def framed(message):
    data = message if isinstance(message, bytes) else json.dumps(message).encode()
    return len(data).to_bytes(4) + data


class Caller:
    def __init__(self, invitation, secure=True):
        assert invitation.address.name == LOOPBACK
        self._invitation = invitation
        self.socket = socket.create_connection(invitation.address, PATIENCE)
        if secure:
            self.socket = tls.guest_context().wrap_socket(self.socket)
        self._file = self.socket.makefile("rb")

    def hello(self, **changes):
        usual = {"protocol": messages.PROTOCOL, "release": "9.9", "token": "ab" * 16, "name": "Caller"}
        self.send(usual | {"secret": self._invitation.secret} | changes)
        return self

    def send(self, message):
        self.socket.sendall(framed(message))

    def receive(self):
        """The next message's bytes, or None once the host has hung up."""
        with suppress(ConnectionError):
            while head := self._file.read(4):
                if size := int.from_bytes(head):
                    return self._file.read(size)
        return None

    def rest(self):
        return list(iter(self.receive, None))

    def close(self):
        self._file.close()
        self.socket.close()
