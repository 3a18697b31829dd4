"""`host` and `join`. One side runs as the command, and the other in a thread. The network's trial runs both."""

import json
import socket
from dataclasses import replace

import pytest

from desktop.online.invitation import Invitation
from desktop.online.keys import KeyFolder
from desktop.online.messages import PlayRequest, UndoRequest
from desktop.online.troubles import Hindrance
from engine import Game, load_record
from engine.formats.files import save_record
from engine.masking import masked
from tests.desktop.online.tables import LOOPBACK, seated

HOST = f"host --listen {LOOPBACK} --port 0"
BOTS = """
class Talker:
    def decide(self, view):
        print("thinking")
        return str(view.legal_actions()[-1])

class Cheat:
    def decide(self, view):
        return "draw"
"""


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (HOST, "needs --players"),
        (f"{HOST} --players guest", "2 to 5 players, not 1"),
        (f"{HOST} --players guest,gest", "did you mean 'guest'?"),
        (f"{HOST} --players guest,os:system", "there is no player"),
        (f"{HOST} --players guest,clerk --resume", "--resume needs --out"),
        (f"{HOST} --players guest,clerk --address 0.0.0.0", "no name or address"),
        (f"{HOST} --players guest,clerk --edition eurpe", "europe"),
        (f"{HOST} --players guest,clerk --out nowhere/game", "a folder that exists"),
        (f"{HOST} --players guest,clerk --out taken", "add --resume"),
        (f"{HOST} --out lost --resume", "no such file"),
        ("join hello --bot clerk", "This is no invitation"),
        ("join SLIP --bot clerk", "mistyped"),
        ("join LINE --bot clerc", "did you mean 'clerk'?"),
        ("join LINE --bot clerk --resume", "no earlier seat"),
    ],
)
def test_bad_input_is_explained_before_anything_is_contacted(run, tmp_path, monkeypatch, line, words):
    keys = seated("guest", "human")[1]
    keys.port = 7
    sound = str(keys.invitation())
    (tmp_path / "taken").write_text("mine")
    monkeypatch.delattr(socket, "socket")
    ran = run(*line.replace("LINE", sound).replace("SLIP", sound.replace(":7", ":8")).split())
    assert (ran.status, ran.out) == (2, "") and words in ran.err and (tmp_path / "taken").read_text() == "mine"


def test_a_refused_or_dead_invitation_and_a_taken_port_are_bad_input(run, tables, tmp_path):
    host = tables.host(*seated("guest", "human"))
    ran = run("join", replace(host.link.invitation, secret="0" * 28), "--bot", "random", "--out", "game")
    assert ran.status == 2 and "invitation no longer holds" in ran.err and not list(tmp_path.glob("game*"))
    ran = run("host", "--listen", LOOPBACK, "--port", host.link.port, "--players", "guest,guest")
    assert ran.status == 2 and "is in use" in ran.err
    host.link.close()
    ran = run("join", host.link.invitation, "--bot", "random")
    assert ran.status == 2 and all(word in ran.err for word in ("firewall", "address", "new invitation"))


def test_a_bot_that_fails_keeps_its_seat_for_another(run, tables, tmp_path):
    (tmp_path / "table_bots.py").write_text(BOTS)
    host = tables.host(*seated("guest", "human"))
    join = "join", host.link.invitation, "--out", "game", "--json", "--bot"
    ran = run(*join, "table_bots:Cheat", "--name", "Bo\x1b[2J")
    assert ran.status == 2 and "illegal action 'draw'" in ran.err and "Bo\\x1b[2J" in ran.err
    assert "add --resume" in run(*join, "random").err

    def answer(news):
        """The host's person once asks for an undo, to which a bot agrees."""
        game = news.game
        if game.to_move == 1 and len(game.moves) > 3 and not game.aids:
            host.link.send(UndoRequest(after=len(game.moves), to=1))
        elif game.to_move == 1:
            host.link.send(PlayRequest(after=len(game.moves), actions=[str(game.legal_actions()[0])]))

    host.link._listener = answer
    ran = run(*join, "table_bots:Talker", "--resume")
    (result,), record = ran.answers, load_record(tmp_path / "game")
    assert (ran.status, result["seat"], result["to_move"]) == (0, 0, None) and "thinking" in ran.err
    assert (record.actions, record.aids) == (host.kept[-1].actions, ["undo"])
    assert run(*join, "random", "--resume").status == 0


def test_a_resumed_host_gives_an_absent_seat_to_a_level(run, start, tables, tmp_path, home):
    line = *HOST.split(), "--out", "game", "--json", "--players"
    process = start(*line, "guest,greedy", "--rules", "full_rail", "--address", "ada.example:9")
    first = json.loads(process.stdout.readline())
    invitation = Invitation.read(first["invitation"])
    assert invitation.address == ("ada.example", 9)
    guest = tables.join(replace(invitation, address=invitation.address._replace(name=LOOPBACK, port=first["port"])))
    guest.move()
    process.kill()
    assert guest.hindrance is Hindrance.LOST
    guest.link.close()
    assert "has 2 players" in run(*line, "guest,guest,guest", "--resume").err
    ran = run(*line, "random,greedy", "--resume")
    record = load_record(tmp_path / "game")
    assert ran.status == 0 and ran.answers[0] == first and "does not have the finished game" in ran.err
    assert Game(record).to_move is None and record.actions[0] == guest.kept[-1].actions[0]
    assert (record.deal.number, record.rules, record.aids) == (None, ["full_rail"], ["substitute"])
    assert not list(home.iterdir())


def test_host_and_arena_deal_the_windows_europe(run, tmp_path):
    assert run(*HOST.split(), "--players", "random,random", "--out", "game").status == 0
    assert load_record(tmp_path / "game").edition.id == "europe-2" and len(list(tmp_path.glob("game*"))) == 1
    (result,) = run("arena", "--players", "random,random", "--games", 1, "--jobs", 1, "--json").answers
    assert result["edition"] == "europe-2"


@pytest.mark.parametrize("out", [(), ("--out", "game")])
def test_join_keeps_its_seat_outside_the_players_folder(run, tables, tmp_path, home, out):
    (tmp_path / "table_bots.py").write_text(BOTS)
    host = tables.host(*seated("guest", "human"))
    for resume in ((), ("--resume",)):
        assert "illegal action" in run("join", host.link.invitation, "--bot", "table_bots:Cheat", *out, *resume).err
    assert not list(home.iterdir())


def test_keys_in_the_players_folder_still_resume_a_game_and_stay_as_they_are(run, tmp_path, home):
    game, keys = seated("guest", "greedy")
    game.set_notes(network=keys.id)
    save_record(tmp_path / "game", game.record())
    KeyFolder(home).write(keys)
    before = {path: path.read_bytes() for path in home.glob("*/*")}
    assert run(*HOST.split(), "--players", "random,greedy", "--out", "game", "--resume").status == 0
    assert {path: path.read_bytes() for path in home.glob("*/*")} == before


@pytest.mark.parametrize("marks", [{}, {"masked": None, "masked_seat": None}])
def test_the_commands_say_that_a_copy_is_masked_and_host_no_table_from_it(run, tmp_path, home, marks):
    game, keys = seated("guest", "greedy")
    game.set_notes(network=keys.id)
    KeyFolder(home).write(keys)
    save_record(tmp_path / "copy", masked(game, 0).model_copy(update=marks))
    once, again = run("replay", "copy", "--json"), run("replay", "copy", "--json")
    assert once.status == 0 and "masked copy" in once.err and once.answers == again.answers
    ran = run(*HOST.split(), "--players", "random,greedy", "--out", "copy", "--resume")
    assert ran.status == 2 and "can't go on from a masked copy" in ran.err
