"""Which requests a host grants."""

import pytest

from ai import make_bot
from desktop.online import messages as say
from desktop.online.hosted import HOST, HostedGame
from desktop.online.keys import HostKeys
from desktop.online.states import state_for
from desktop.storage.seating import people_in
from engine.actions import Keep
from engine.events import MissionsDrawn
from engine.position import Phase
from engine.undo import last_choice
from tests.desktop.online.tables import seated


def hello(table, token, **changes):
    usual = {"protocol": say.PROTOCOL, "release": "1", "secret": table.keys.secret, "name": f"Guest {token}"}
    return table.admit(say.Hello(**usual | {"token": str(token) * 32} | changes))


@pytest.fixture
def table():
    """A person at the host's screen, two guests who have come, and a level."""
    table = HostedGame(*seated("human", "guest", "guest", "clerk"))
    assert [hello(table, 1), hello(table, 2)] == [1, 2]
    return table


def play(table, party, *actions):
    """Tells whether the game has moved on."""
    before = len(table.game.moves)
    table.handle(party, say.PlayRequest(after=before, actions=[*map(str, actions or table.game.legal_actions()[:1])]))
    return len(table.game.moves) > before


def play_until(table, holds):
    while not holds(table.game):
        assert play(table, table.game.to_move if table.game.to_move in (1, 2) else HOST)


def ask_undo(table, party, to):
    table.handle(party, say.UndoRequest(after=len(table.game.moves), to=to))


def test_nobody_moves_for_another(table):
    for owner in (HOST, 1, 2, HOST):
        assert [play(table, party) for party in (HOST, 1, 2) if party != owner] == [False, False]
        assert play(table, owner)


def test_a_list_of_actions_ends_where_the_turn_passes(table):
    play(table, HOST)
    assert play(table, 1, *(Keep(table.game.record().deal.missions[card]) for card in (2, 4)))
    assert table.game.to_move == 2


def test_a_move_that_comes_twice_is_played_once(table):
    play_until(table, lambda game: game.view(None).phase is Phase.STEP and game.view(None).bonus_due > 1)
    game = table.game
    party, request = game.to_move, say.PlayRequest(after=len(game.moves), actions=[str(game.legal_actions()[0])])
    table.handle(party if party in (1, 2) else HOST, request)
    once = game.record()
    table.handle(party if party in (1, 2) else HOST, request)
    assert game.record() == once and len(once.actions) > request.after


def test_a_wrong_guess_at_a_hidden_card_takes_nothing_back(table):
    game, bot = table.game, make_bot("greedy")
    while not any(isinstance(event, MissionsDrawn) for event in game.play(bot.decide(game.view(game.to_move))).events):
        pass
    count, move = len(table.game.moves), table.game.undo()
    assert play(table, move.seat if move.seat in (1, 2) else HOST, move.action, "keep nothing")
    assert len(table.game.moves) == count


def test_a_seat_that_has_dropped_out_is_its_guests_alone(table):
    table.leave(1)
    assert hello(table, 3) == say.Refused(reason="full")
    assert hello(table, 1, secret="0" * 28) == 1


def test_a_stranger_is_not_even_told_the_release(table):
    assert hello(table, 3, secret="0" * 28, protocol=99) == say.Refused(reason="invitation")


def test_a_turn_in_hand_is_taken_back_freely(table):
    play_until(
        table, lambda game: game.to_move == 1 and game.view(None).phase is Phase.LANE and not game.moves[-2].seat
    )
    count = len(table.game.moves)
    ask_undo(table, 2, count - 1)
    assert len(table.game.moves) == count and table.vote is None
    ask_undo(table, 1, count - 1)
    assert len(table.game.moves) == count - 1 and not table.game.aids


def test_a_finished_turn_is_undone_when_everyone_agrees(table):
    play_until(table, lambda game: len(game.moves) == 3)
    table.leave(2)
    ask_undo(table, 1, 1)
    assert table.vote == say.Vote(asker=1, to=1, waiting=(0, 2)) and not play(table, HOST)
    table.handle(HOST, say.VoteRequest(to=1, agree=True))
    assert table.vote.waiting == (2,) and len(table.game.moves) == 3
    hello(table, 2)
    table.handle(2, say.VoteRequest(to=1, agree=True))
    assert (table.vote, len(table.game.moves), table.game.aids) == (None, 1, ["undo"])


def test_one_no_ends_a_vote_and_nobody_asks_twice_in_a_turn(table):
    play_until(table, lambda game: len(game.moves) == 3)
    ask_undo(table, 1, 1)
    table.handle(2, say.VoteRequest(to=1, agree=False))
    ask_undo(table, 1, 1)
    assert table.vote is None and not state_for(table, 1, 0).may_ask_undo and play(table, HOST)
    ask_undo(table, 1, 1)
    assert table.vote is not None
    table.leave(1)
    assert table.vote is None and len(table.game.moves) == 4


def test_the_host_gives_only_an_absent_seat_to_the_computer_until_its_guest_is_back(table):
    cover = say.HandSeatRequest(seat=1, control="clerk")
    table.handle(HOST, cover)
    table.leave(1)
    table.handle(2, cover)
    assert people_in(table.game) == (0, 1, 2)
    table.handle(HOST, cover)
    assert people_in(table.game) == (0, 2) and play(table, HOST) and play(table, HOST)
    hello(table, 1)
    assert people_in(table.game) == (0, 1, 2) and table.game.aids == ["substitute"]


def test_a_guest_hands_its_seat_over_and_takes_it_back(table):
    play(table, HOST)
    for control in ("os:system", "tycoon"):
        table.handle(1, say.HandSeatRequest(seat=1, control=control))
        assert (1 in people_in(table.game)) == (control == "os:system")
    hello(table, 1)
    assert not play(table, 1)
    table.handle(1, say.HandSeatRequest(seat=1, control="human"))
    table.handle(HOST, say.HandSeatRequest(seat=3, control="human"))
    assert play(table, 1) and people_in(table.game) == (0, 1, 2)


def test_hints_and_free_seats_are_the_hosts_to_allow(table):
    for party, allowed in ((1, False), (HOST, True)):
        table.handle(party, say.SettingsRequest(hints=True))
        table.handle(party, say.FreeSeatRequest(seat=2))
        for aid in ("hint", "stand-in", "x"):
            table.handle(1, say.AidRequest(aid=aid))
        assert list(table.game.aids) == ["hint"] * allowed and (table.keys.guests[2].token is None) == allowed


def test_no_guest_takes_another_players_name(table):
    assert hello(table, 1, name="p0") == 1 and table.game.players[1].name == "p0 2"
    assert hello(table, 2) == 2 and table.game.players[2].name == "Guest 2"


def test_a_person_is_asked_about_an_undo_while_the_computer_plays_their_seat(table):
    play_until(table, lambda game: len(game.moves) == 4)
    for seat in (1, 2):
        table.leave(seat)
        table.handle(HOST, say.HandSeatRequest(seat=seat, control="clerk"))
    ask_undo(table, HOST, 0)
    assert table.vote == say.Vote(asker=0, to=0, waiting=(1, 2)) and len(table.game.moves) == 4
    table.handle(HOST, say.VoteRequest(to=0, agree=False))
    assert table.vote is None and len(table.game.moves) == 4 and play(table, HOST)


def test_a_second_person_at_the_askers_screen_is_asked_too():
    table = HostedGame(*seated("human", "human", "guest"))
    hello(table, 1)
    play_until(table, lambda game: len(game.moves) == 1)
    ask_undo(table, HOST, 0)
    table.handle(2, say.VoteRequest(to=0, agree=True))
    assert table.vote == say.Vote(asker=0, to=0, waiting=(1,))
    table.handle(HOST, say.VoteRequest(to=0, agree=True))
    assert not table.game.moves


def test_no_undo_goes_back_past_the_freeing_of_a_seat(table):
    play_until(table, lambda game: len(game.moves) == 4)
    ask_undo(table, HOST, 0)
    for seat in (1, 2):
        table.handle(HOST, say.FreeSeatRequest(seat=seat))
    assert table.vote is None and len(table.game.moves) == 4
    assert play(table, HOST) and table.game.moves[4].seat != 0
    resumed = HostedGame(table.game, HostKeys.model_validate_json(table.keys.model_dump_json()))
    ask_undo(resumed, HOST, 0)
    assert len(resumed.game.moves) == 5 and not state_for(resumed, HOST, 0).may_ask_undo
    assert [hello(resumed, 3), hello(resumed, 4)] == [1, 2]
    play_until(resumed, lambda game: last_choice(game, [0]) > 4 and game.moves[-1].ends_turn)
    ask_undo(resumed, HOST, last_choice(resumed.game, [0]))
    assert resumed.vote.waiting == (1, 2)
