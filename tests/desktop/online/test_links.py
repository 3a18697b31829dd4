"""A host and its guests, over real TLS connections."""

import asyncio
import errno
import json
import os
import socket
import stat
from dataclasses import replace

import pytest

from desktop.online import host as hosting
from desktop.online import messages, wire
from desktop.online.addresses import Address
from desktop.online.link import TableStatus
from desktop.online.troubles import Hindrance, Trouble, TurnedAway
from desktop.online.wire import RateLimit
from desktop.wording.network import trouble_advice
from engine import Game, write_record
from engine.actions import Keep
from tests.desktop.online.tables import LOOPBACK, catch_up, framed, play_together, seated


@pytest.fixture
def pair(tables):
    host = tables.host(*seated("human", "guest"))
    guest = tables.join(host.link.invitation, "Bo")
    assert guest.status.seats == (1,)
    return host, guest


def goes_on(host, guest):
    count = len(host.status.game.moves)
    play_together([host, guest], lambda game: len(game.moves) > count + 1)
    return guest.last(Trouble) is None


def test_a_whole_game_leaves_each_the_record_and_nobody_a_key(tables):
    game, keys = seated("guest", "human", "guest", rules=["full_rail"])
    game = Game(
        game.record().model_copy(
            update={"players": [one.model_copy(update={"profile": "hosts-own"}) for one in game.players]}
        )
    )
    host = tables.host(game, keys)
    guests = [tables.join(host.link.invitation, "<b>Bo\x1b[2J", profile="guests-own")]
    assert guests[0].status.seats == (0,)
    guests.append(tables.join(host.link.invitation, "Cy"))
    assert guests[1].status.seats == (2,)
    files = [*host.folder.folder.iterdir(), *guests[0].folder.folder.iterdir()]
    assert len(files) == 3 and (os.name == "nt" or {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600})
    play_together([host, *guests])
    assert all(end.link.wait(60) for end in (host, *guests)) and not any(file.exists() for file in files)
    whole = host.kept[-1]
    for end in guests:
        assert (end.kept[-1].actions, end.kept[-1].deal.missions) == (whole.actions, whole.deal.missions)
        assert [one.name for one in end.kept[-1].players] == ["<b>Bo\x1b[2J", "P1", "Cy"]
    secrets = [keys.secret, keys.key.split()[3], guests[0].keys.token, guests[1].keys.token]
    for end, foreign in ((host, "guests-own"), (guests[0], "hosts-own"), (guests[1], "-own")):
        written = b"".join(map(write_record, end.kept[:3] + end.kept[-1:])).decode()
        assert not [text for text in (*secrets, foreign) if text in written]
    assert guests[0].kept[-1].players[0].profile == "guests-own"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(host.link.invitation.address)


def test_two_games_that_differ_in_hidden_cards_send_the_same_bytes(tables):
    def heard(other_secrets):
        game, keys = seated("human", "guest", "human")
        deal = game.record().deal
        if other_secrets:
            missions = deal.missions[:-3:-1] + deal.missions[2:4] + deal.missions[4:-2][::-1] + deal.missions[:2]
            changes = {"missions": missions, "cities": deal.cities[:14] + deal.cities[14:][::-1], "number": 2}
            game = Game(game.record().model_copy(update={"deal": deal.model_copy(update=changes)}))
        host = tables.host(game, keys)
        caller = tables.caller(host.link.invitation).hello()
        received = [caller.receive(), caller.receive()]
        while (game := host.status.game).view(None).turn < 3:
            action = game.legal_actions()[-1 if other_secrets and game.to_move != 1 and len(game.moves) < 3 else 0]
            request = messages.PlayRequest(after=len(game.moves), actions=[str(action)])
            (caller.send if game.to_move == 1 else host.link.send)(
                request.model_dump() if game.to_move == 1 else request
            )
            received.append(caller.receive())
            catch_up(host, len(game.moves) + 1)
        return received, [move.action for move in game.moves if isinstance(move.action, Keep)]

    (one, kept), (other, other_kept) = heard(False), heard(True)
    assert one == other and len(one) > 10 and kept[0] != other_kept[0] and kept[2] != other_kept[2]


def test_everyone_comes_back_when_the_host_does(tables, pair):
    host, guest = pair
    assert goes_on(host, guest)
    host.link.close()
    guest.until(lambda: guest.last(Trouble) and guest.hindrance is Hindrance.NOT_HOSTING)
    again = tables.resume(host)
    guest.until(lambda: isinstance(guest.news[-1], TableStatus))
    assert again.link.invitation == host.link.invitation and again.status.game.record() == host.kept[-1]
    guest.link.close()
    again.until(lambda: again.presence == ["connected", "absent"])
    assert tables.join(host.link.invitation).hindrance is Hindrance.FULL
    assert goes_on(again, tables.join(None, keys=guest.folder.read(guest.kept[-1].network)))


def test_a_guest_who_missed_the_end_gets_the_game_later(tables, pair):
    host, guest = pair
    guest.link.close()
    host.until(lambda: host.presence[1] == "absent")
    host.ask(messages.HandSeatRequest(seat=1, control="random"))
    while host.status.game.to_move is not None:
        host.move()
    assert host.status.lacking_record == (1,)
    host.link.close()
    again, late = tables.resume(host), tables.join(None, keys=guest.keys)
    assert late.status.game.record().actions == host.kept[-1].actions and again.link.wait(60)


def test_a_move_that_cannot_be_stored_is_told_to_nobody(tables):
    def keep(record):
        if record.actions:
            raise OSError("the disk is full")

    host = tables.host(*seated("guest", "human"), keep)
    guest = tables.join(host.link.invitation)
    guest.link.send(messages.PlayRequest(after=0, actions=[str(guest.status.game.legal_actions()[0])]))
    assert str(host.next(Exception)) == "the disk is full" and guest.hindrance
    assert not guest.status.game.moves and not host.status.game.moves


def test_the_same_seat_in_a_second_place_ends_the_first(tables, pair):
    host, first = pair
    second = tables.join(None, keys=first.keys)
    assert first.hindrance is Hindrance.ELSEWHERE and first.link.wait(60) and goes_on(host, second)


def test_a_freed_seat_needs_the_new_invitation(tables, pair):
    host, guest = pair
    old = host.link.invitation
    host.ask(messages.FreeSeatRequest(seat=1))
    assert guest.hindrance is tables.join(old).hindrance is Hindrance.INVITATION and host.presence[1] == "vacant"
    assert not guest.folder.folder.exists() and goes_on(host, tables.join(host.status.invitation))


def test_another_host_is_told_nothing(tables, monkeypatch):
    host, hellos = tables.host(*seated("human", "guest")), []
    monkeypatch.setattr(messages, "read", lambda _, data: hellos.append(data))
    guest = tables.join(replace(host.link.invitation, fingerprint="00" * 16))
    assert guest.hindrance is Hindrance.OTHER_HOST and guest.link.wait(60)
    assert not hellos and not guest.folder.folder.exists()


def test_without_the_secret_nobody_learns_anything(tables):
    host = tables.host(*seated("human", "guest"))
    caller = tables.caller(host.link.invitation).hello(secret="0" * 28)
    told = {key: value for key, value in json.loads(caller.receive()).items() if value}
    assert told == {"kind": "refused", "reason": "invitation"} and caller.socket.version() == "TLSv1.3"
    assert host.presence == ["connected", "vacant"]


@pytest.mark.parametrize(("ahead", "hindrance"), [(1, Hindrance.HOST_OLDER), (-1, Hindrance.GUEST_OLDER)])
def test_both_sides_hear_which_release_is_too_old(tables, monkeypatch, ahead, hindrance):
    guests = vars(messages) | {"PROTOCOL": messages.PROTOCOL + ahead, "own_release": lambda: "7.7"}
    monkeypatch.setattr("desktop.online.guest.messages", type("Messages", (), guests))
    host = tables.host(*seated("human", "guest"))
    trouble = tables.join(host.link.invitation).next(Trouble)
    assert (trouble.hindrance, trouble.release, trouble.final) == (hindrance, messages.own_release(), True)
    assert host.next(TurnedAway) == TurnedAway("7.7", guest_is_older=ahead < 0) and host.presence[1] == "vacant"


RUBBISH = [b"\xff" * 4, framed(b"\xff\xfe"), framed(b"[" * 4000), framed({"kind": "free-seat", "seat": 1}), framed(7)]


def test_rubbish_ends_only_its_own_connection(tables, caplog):
    host = tables.host(*seated("human", "guest", "guest"))
    guest = tables.join(host.link.invitation)
    assert guest.status
    for rubbish in RUBBISH:
        stranger, invited = tables.caller(host.link.invitation), tables.caller(host.link.invitation).hello()
        for caller, heard in ((stranger, 0), (invited, 2)):
            caller.socket.sendall(rubbish)
            assert len(caller.rest()) == heard
    plain = tables.caller(host.link.invitation, secure=False)
    plain.socket.sendall(b"GET / HTTP/1.1\r\n\r\n")
    assert b"P0" not in plain.socket.recv(9999)
    assert goes_on(host, guest) and not caplog.records


def test_silent_connections_give_way_to_a_guest(tables, monkeypatch):
    monkeypatch.setattr(hosting, "GREETING_SECONDS", 600)
    host = tables.host(*seated("human", "guest"))
    silent = [tables.caller(host.link.invitation, secure=at % 8 == 0) for at in range(hosting.MOST_WAITING + 3)]
    assert [caller.rest() for caller in silent[:3]] == [[], [], []]
    assert goes_on(host, tables.join(host.link.invitation))


def test_silence_ends_a_connection(tables, monkeypatch):
    host = tables.host(*seated("human", "guest"))
    caller = tables.caller(host.link.invitation).hello()
    assert caller.receive() and caller.receive()
    monkeypatch.setattr(wire, "SILENCE_SECONDS", 0)
    monkeypatch.setattr(hosting, "GREETING_SECONDS", 0)
    caller.send(b"")
    assert caller.rest() == tables.caller(host.link.invitation, secure=False).rest() == []
    host.until(lambda: host.presence[1] == "absent")


def test_an_idle_host_shows_that_it_is_there(tables, monkeypatch):
    monkeypatch.setattr(wire, "PULSE_SECONDS", 0.001)
    caller = tables.caller(tables.host(*seated("human", "guest")).link.invitation).hello()
    assert caller.receive() and caller.receive() and caller.socket.recv(4) == bytes(4)


def test_a_guest_who_reads_nothing_is_cut_off(tables, monkeypatch, pair):
    host, _ = pair
    monkeypatch.setattr("asyncio.sslproto._SSLProtocolTransport.get_write_buffer_size", lambda _: wire.UNSENT_BYTES + 1)
    host.move()
    host.until(lambda: any(one.state.seats[1].presence == "absent" for one in host.news[1:]))


def test_a_flood_is_made_to_wait():
    now = [0.0]
    limit = RateLimit(10, 3, lambda: now[0])
    assert [limit.take() for _ in range(5)] == pytest.approx([0, 0, 0, 0.1, 0.2])
    now[0] = 1000
    assert [limit.take() for _ in range(4)] == pytest.approx([0, 0, 0, 0.1])


def test_every_message_of_a_guest_counts_against_its_rate(tables, monkeypatch):
    waits, take = [], RateLimit.take
    monkeypatch.setattr(hosting, "RateLimit", lambda *limits, **named: RateLimit(*limits, **named, clock=lambda: 0))
    monkeypatch.setattr(RateLimit, "take", lambda limit: waits.append(take(limit)) or 0)
    caller = tables.caller(tables.host(*seated("human", "guest")).link.invitation).hello()
    caller.socket.sendall(framed(b"") * (hosting.BURST + hosting.REQUESTS_A_SECOND - 1) + framed(b"?"))
    assert len(caller.rest()) == 2 and max(waits) == pytest.approx(1)


@pytest.mark.parametrize(
    "lie", [{"actions": ["draw"]}, {"cities": ["nowhere"]}, {"vote": messages.Vote(asker=4, to=0, waiting=())}]
)
def test_a_guest_believes_no_impossible_game(tables, monkeypatch, lie):
    true = hosting.states.state_for
    monkeypatch.setattr(hosting.states, "state_for", lambda *given: true(*given).model_copy(update=lie))
    guest = tables.join(tables.host(*seated("human", "guest")).link.invitation)
    assert guest.hindrance is Hindrance.NONSENSE and guest.link.wait(60) and not guest.kept


@pytest.mark.parametrize(
    ("error", "hindrance", "advice"),
    [(socket.gaierror, Hindrance.UNKNOWN_NAME, "new invitation"), (TimeoutError, Hindrance.NO_ANSWER, "firewall")],
)
def test_a_failure_says_what_to_try_and_only_the_invitation_is_contacted(tables, monkeypatch, error, hindrance, advice):
    async def fail(*address, **_):
        contacted.append(address)
        raise error

    contacted, keys = [], seated("human", "guest")[1]
    keys.port = 7
    monkeypatch.setattr("asyncio.open_connection", fail)
    monkeypatch.setattr("sys.platform", "linux")
    trouble = tables.join(keys.invitation()).next(Trouble)
    assert (trouble.hindrance, trouble.final, contacted) == (hindrance, True, [("127.0.0.1", 7)])
    assert advice in str(trouble) and "127.0.0.1:7" in str(trouble)


def test_a_newcomer_tries_again_while_the_system_still_asks_for_permission(tables, monkeypatch):
    async def refuse_twice(*address, **options):
        tries.append(address)
        if len(tries) < 3:
            raise OSError(errno.EHOSTUNREACH, "No route to host")
        return await connect(*address, **options)

    tries, connect = [], asyncio.open_connection
    monkeypatch.setattr("asyncio.open_connection", refuse_twice)
    guest = tables.join(tables.host(*seated("human", "guest")).link.invitation)
    guest.until(lambda: guest.news)
    assert isinstance(guest.news[0], TableStatus) and len(tries) == 3


def test_a_mac_that_gets_no_answer_names_its_setting(tables, monkeypatch):
    async def fail(*_, **__):
        raise TimeoutError

    keys = seated("human", "guest")[1]
    keys.port = 7
    monkeypatch.setattr("asyncio.open_connection", fail)
    monkeypatch.setattr("sys.platform", "darwin")
    trouble = tables.join(keys.invitation()).next(Trouble)
    assert "Local Network" in str(trouble) and "Local Network" in trouble_advice(trouble)


def test_a_silent_address_of_a_name_does_not_keep_a_guest_from_the_next(tables, monkeypatch):
    async def connect(loop, sock, address):
        await (asyncio.Event().wait() if address[1] == 7 else really_connect(loop, sock, address))

    host = tables.host(*seated("human", "guest"))
    found = [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (LOOPBACK, port)) for port in (7, host.link.port)]
    loop_class = asyncio.ProactorEventLoop if os.name == "nt" else asyncio.SelectorEventLoop
    really_connect = loop_class.sock_connect
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: found)
    monkeypatch.setattr(loop_class, "sock_connect", connect)
    guest = tables.join(replace(host.link.invitation, address=Address("localhost", host.link.port)))
    guest.until(lambda: guest.news)
    assert isinstance(guest.news[0], TableStatus)
