"""Fuzz the readers of network messages and invitations, and all that acts on what they let through.

python -m tests.trials.messages [--inputs 200000] [--seed 0]
"""

import argparse
import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random

from desktop.online import messages as say
from desktop.online.hosted import HOST, HostedGame
from desktop.online.invitation import Invitation, InvitationError
from desktop.online.states import GuestGame, opening, state_for
from desktop.online.wire import HELLO_BYTES, RateLimit, Wire, WireError
from engine import read_record, write_record
from tests.desktop.online.tables import framed, seated

ODD = [None, True, -1, 0, 1, 2, 4, 5, 10**4, 10**30, 1e999, 0.5, "", "human", "tycoon", "hint", "draw", "keep x"]
ODD += ["\x00", "\ud800", "<b>\x1b[2J", "é" * 41, "a" * 32, [], [[]], [0], ["draw"] * 300, {}, {"kind": "play"}]
GUEST = 1


def spoilt_value(value, rng):
    """With one change, at any depth."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    if not keys or rng.random() < 0.05:
        return rng.choice(ODD)
    value, key, way = value.copy(), rng.choice(keys), rng.random()
    if way < 0.1:
        del value[key]
    else:
        value[key] = value[rng.choice(keys)] if way < 0.25 else spoilt_value(value[key], rng)
    return value


def spoilt_bytes(data, rng):
    at, to = rng.randrange(len(data)), rng.randrange(len(data))
    middle = rng.choice([b"", rng.randbytes(rng.randint(1, 4)), data[to : to + 20], b"[" * 999, b"9" * 999])
    return data[:at] + middle + data[at + rng.choice([0, 1, 1, 4, len(data)]) :]


def spoilt(message, rng):
    sound, way = message.model_dump(mode="json"), rng.random()
    data = json.dumps(sound if way < 0.4 else spoilt_value(sound, rng)).encode()
    return spoilt_bytes(data, rng) if 0.15 < way < 0.4 else data


class Fuzzer:
    """Each way raises `NonsenseError` for an input that is refused. Any other exception is a fault."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self._deal()

    def _deal(self):
        self.table = HostedGame(*seated("human", "guest", "guest", deal=self.rng.randrange(1000)))
        self.table.keys.port = 7
        for token in "12":
            self.table.admit(self._hello(token))
        self.welcome = say.Welcome(seat=GUEST, record=opening(self.table.game))
        self.guest = GuestGame(self.welcome, "0" * 16, None)

    def _hello(self, token):
        return say.Hello(protocol=say.PROTOCOL, release="1", secret=self.table.keys.secret, token=token * 32, name="Bo")

    def advance(self):
        """The others play, and refuse any undo."""
        table, game = self.table, self.table.game
        if game.to_move is None or len(game.moves) > 40:
            self._deal()
        elif table.vote:
            table.handle(HOST, say.VoteRequest(to=table.vote.to, agree=False))
        else:
            for party in (HOST, 2):
                table.handle(party, self._move())

    def _move(self):
        game = self.table.game
        return say.PlayRequest(after=len(game.moves), actions=[str(self.rng.choice(game.legal_actions() or ["draw"]))])

    def request(self):
        """Whatever a guest sends, no other seat's choice is made or unmade, and no other player changes."""
        table, rng = self.table, self.rng
        game, count = table.game, len(table.game.moves)
        sound = [
            self._move(),
            say.UndoRequest(after=count, to=max(0, count - rng.randint(1, 4))),
            say.VoteRequest(to=table.vote.to if table.vote else 0, agree=True),
            say.HandSeatRequest(seat=rng.randrange(5), control=rng.choice(["human", "human", "clerk"])),
            say.AidRequest(aid="hint"),
            say.Receipt(),
            say.FreeSeatRequest(seat=2),
        ]
        request = say.read(say.FROM_GUEST, spoilt(rng.choice(sound), rng))
        before = self._the_others()
        table.handle(GUEST, request)
        after = self._the_others()
        assert after[:2] == before[:2] and after[2][: len(before[2])] == before[2], request
        assert all(len(game.view(game.moves[at].seat, at).legal_actions()) == 1 for at in after[2][len(before[2]) :])

    def _the_others(self):
        game = self.table.game
        moved = [at for at, move in enumerate(game.moves) if move.seat != GUEST]
        return (game.players[0], game.players[2]), self.table.keys.model_dump(exclude={"guests": {GUEST}}), moved

    def hello(self):
        hello = say.read(say.HELLO, spoilt(self._hello("1"), self.rng))
        admitted = self.table.admit(hello)
        assert isinstance(admitted, say.Refused) or (admitted, hello.token) == (GUEST, "1" * 32)
        state_for(self.table, GUEST, 0).model_dump_json()

    def state(self):
        """What a guest believes, it can store and open again."""
        sound = self.rng.choice([state_for(self.table, GUEST, 0), say.Refused(reason="full")])
        if isinstance(state := say.read(say.FROM_HOST, spoilt(sound, self.rng)), say.TableState):
            record = self.guest.follow(state).record()
            if self.rng.random() < 0.1:
                assert read_record(write_record(record)).actions == record.actions

    def opening(self):
        record = json.dumps(spoilt_value(json.loads(self.welcome.record), self.rng))
        welcome = say.read(say.FROM_HOST, spoilt(self.welcome.model_copy(update={"record": record}), self.rng))
        if isinstance(welcome, say.Welcome):
            GuestGame(welcome, "0" * 16, None).follow(state_for(self.table, GUEST, 0))

    def frames(self):
        async def read(data):
            reader = asyncio.StreamReader()
            reader.feed_data(data)
            reader.feed_eof()
            with suppress(WireError):
                while True:
                    say.read(say.HELLO, await Wire(reader, None).receive(HELLO_BYTES, RateLimit(1, 10**6)))

        asyncio.run(read(spoilt_bytes(framed(self._hello("1").model_dump()) * 2 + framed(b""), self.rng)))

    def invitation(self):
        sound = self.table.keys.invitation()
        try:
            assert (
                Invitation.read(spoilt_bytes(str(sound).encode(), self.rng).decode(errors="surrogateescape")) == sound
            )
        except InvitationError as error:
            raise say.NonsenseError from error


def fuzz(inputs, seed=0):
    """Counts, for each reader, the inputs that it let through and those that it refused."""
    fuzzer, counts = Fuzzer(seed), Counter()
    ways = {"request": 50, "hello": 15, "state": 12, "opening": 2, "frames": 6, "invitation": 15}
    for way in fuzzer.rng.choices(list(ways), list(ways.values()), k=inputs):
        if fuzzer.rng.random() < 0.05:
            fuzzer.advance()
        try:
            getattr(fuzzer, way)()
            counts[way, "read"] += 1
        except say.NonsenseError:
            counts[way, "refused"] += 1
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    counts = fuzz(given.inputs, given.seed)
    print(*(f"{way}: {count} {outcome}" for (way, outcome), count in sorted(counts.items())), sep="\n")
    print(f"No failure in {counts.total():,} inputs.")
