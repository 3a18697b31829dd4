"""Whose turn it is, what each seat may see, and the vote on an undo."""

import pytest
from PySide6.QtWidgets import QApplication

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.online import messages as say
from desktop.ui.sound.effects import Effect
from engine import Game
from engine.position import Phase
from tests.desktop.online.tables import seated
from tests.desktop.online.window.playing import choose, play_on
from tests.support.windows import words


def test_an_undo_is_put_to_everyone(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("guest", "human"))
    hands = driver(join(other.link.invitation))
    game, overlay = window.page.game, hands.screen.widgets.overlay
    choose(window, until)
    hands.click(Command.UNDO)
    hands.click(Command.UNDO_ANYWAY)
    until(lambda: overlay.accessibleDescription() == "Still to answer: P1")
    other.ask(say.VoteRequest(to=0, agree=True))
    until(lambda: not game.moves and overlay.content is None)
    play_on(window, other, until, lambda game: len(game.moves) == 3)
    for answer, left in ((Command.AGREE, 2), (Command.DISAGREE, 2)):
        count = len(game.moves)
        other.ask(say.UndoRequest(after=count, to=count - 1))
        until(lambda: overlay.content and overlay.accessibleName() == "P1 asks for an undo")
        assert not hands.screen.showing.options
        hands.click(answer)
        until(lambda: overlay.content is None)
        assert len(game.moves) == left and ("No undo" in words(window)) == (answer is Command.DISAGREE)


def test_hints_are_off_until_the_host_allows_them(window, join, tables, until, no_ai):
    other = tables.host(*seated("guest", "human"))
    screen = join(other.link.invitation)
    window.settings.tutor = True
    window.apply_settings()
    assert screen.showing.options and not screen.showing.enabled & {Command.HINT, Command.COACH, Command.GOAL}
    assert not screen.coach.intercepts(screen.showing.options[0])
    other.ask(say.SettingsRequest(hints=True))
    until(lambda: Command.HINT in screen.showing.enabled)
    screen.shortcuts.actions[Command.HINT].trigger()
    until(lambda: window.page.game.aids == ["hint"])
    other.ask(say.SettingsRequest(hints=False))
    until(lambda: screen.showing.coaching is None)


@pytest.mark.parametrize("away", [None, Command.PLAN, Command.EARLIER])
def test_the_turn_is_told_once_by_chime_taskbar_and_title(window, join, tables, until, monkeypatch, no_ai, away):
    told = []
    monkeypatch.setattr(window.speaker, "play", told.append)
    monkeypatch.setattr(QApplication, "alert", told.append)
    game, keys = seated("human", "guest")
    while game.view(None).phase is not Phase.TURN:
        game.play(game.legal_actions()[0])
    other = tables.host(game, keys)
    screen = join(other.link.invitation)
    if away:
        screen.input.obey(away)
    assert not told and "Your turn" not in window.windowTitle()
    while other.status.game.to_move == 0:
        other.move()
    until(lambda: "Your turn" in window.windowTitle())
    assert (told.count(window), told.count(Effect.TURN)) == (1, 1) and screen.controller.may_act == (away is None)
    if away:
        screen.input.obey(Command.DROP_PLAN if away is Command.PLAN else Command.PRESENT)
    assert screen.showing.options


def test_two_people_at_the_hosts_screen_never_see_a_guests_missions(window, host, tables, until, driver, no_ai):
    guest = tables.join(host("human", "human", "guest"))
    hands = driver(window.page.screen)
    for seat in (0, 1):
        until(lambda: hands.screen.controller.needs_hand_over)
        hands.click(Command.REVEAL)
        assert hands.screen.showing.view.seat == seat
        choose(window, until)
    hands.screen.controller.reveal()
    assert guest.status.seats == (2,) and hands.screen.showing.view.seat is None
    assert hands.screen.locate(Spot("reveal", 2)).isNull() and not hands.screen.locate(Spot("reveal", 0)).isNull()


def test_a_guest_whose_seat_the_computer_plays_answers_an_undo(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("human", "guest"))
    hands = driver(join(other.link.invitation))
    other.move()
    hands.screen.controller.game_mode.hand_seat(1, "clerk")
    until(lambda: not hands.screen.controller.people)
    other.ask(say.UndoRequest(after=1, to=0))
    until(lambda: hands.screen.widgets.overlay.accessibleName() == "P0 asks for an undo")
    assert "Your turn" in window.windowTitle()
    hands.click(Command.AGREE)
    until(lambda: not window.page.game.moves)


def test_the_asker_is_addressed_as_such_and_can_withdraw(window, join, tables, until, driver, no_ai):
    other = tables.host(*seated("guest", "human"))
    hands = driver(join(other.link.invitation))
    overlay = hands.screen.widgets.overlay
    choose(window, until)
    hands.click(Command.UNDO)
    hands.click(Command.UNDO_ANYWAY)
    until(lambda: overlay.accessibleDescription() == "Still to answer: P1")
    assert overlay.accessibleName() == "You are asking for an undo"
    hands.click(Command.DISAGREE)
    until(lambda: overlay.content is None)
    other.until(lambda: other.status.state.vote is None)
    assert len(other.status.game.moves) == 1


def test_a_reconnection_does_not_tell_the_same_turn_again(window, join, tables, until, monkeypatch, no_ai):
    told = []
    monkeypatch.setattr(window.speaker, "play", told.append)
    monkeypatch.setattr(QApplication, "alert", told.append)
    other = tables.host(*seated("guest", "human"))
    join(other.link.invitation)
    assert told == [window, Effect.TURN]
    other.link.close()
    until(lambda: window.page.connection.trouble)
    other = tables.resume(other)
    until(lambda: window.page.connection.status)
    assert told == [window, Effect.TURN]
    other.link.close()
    until(lambda: window.page.connection.trouble)
    game = Game(other.kept[-1])
    while len(game.moves) < 2 or game.to_move != 0:
        game.play(game.legal_actions()[0])
    tables.host(game, other.folder.read(other.kept[-1].network))
    until(lambda: window.page.connection.status)
    assert (told.count(window), told.count(Effect.TURN)) == (2, 2)
