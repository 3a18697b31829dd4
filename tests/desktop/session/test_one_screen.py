"""Several people at one screen: whose missions show, undo by agreement, and seats that change hands."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.modes.challenges.stars import had_help
from desktop.modes.progress.statistics import Statistics
from desktop.storage.bundled import campaign
from desktop.storage.occasions import challenge_of
from desktop.storage.rated import at_stake
from desktop.storage.summary import GameSummary
from engine import Game, Player, load_edition
from engine.position import Phase
from tests.support.windows import dialog, press


def a_turn(view):
    return view.phase is Phase.TURN


def finish_turn(hands, written):
    game = hands.screen.controller.game
    mover = game.to_move
    while game.to_move == mover:
        hands.click_action(written[len(game.moves)])


@pytest.mark.parametrize("undo", [False, True])
def test_whoever_has_just_moved_is_not_shown_the_next_players_missions(table, example, undo):
    game, written = example("europe-4-players", until=a_turn)
    hands = table(game, still=True)
    screen = hands.screen
    hands.toggle_missions()
    finish_turn(hands, written)
    if undo:
        hands.toggle_missions()
        screen.controller.undo()
    for ask in (lambda: hands.click(Spot("reveal")), screen.shortcuts.actions[Command.MISSIONS].trigger):
        ask()
        assert screen.showing.view.seat is None
        assert screen.widgets.overlay.accessibleName() == f"{game.players[game.to_move].name}, take the screen"
        QApplication.sendEvent(screen, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_M, Qt.NoModifier, "m", True))
        hands.key(Qt.Key.Key_Escape)
        assert screen.showing.view.seat is None and screen.widgets.overlay.content is None


def test_anyone_sees_their_own_on_any_turn_until_another_person_acts(table, example):
    game, written = example("europe-4-players", until=a_turn)
    hands, waiting = table(game, still=True), (game.to_move + 2) % 4
    screen = hands.screen
    hands.click(Spot("reveal", waiting))
    assert screen.widgets.overlay.content == HandOver(needed=False, seat=waiting)
    hands.click(Command.REVEAL)
    assert screen.showing.missions == game.view(waiting).missions != ()
    assert not screen.controller.may_advise and not screen.plans.may_show
    hands.click_action(written[len(game.moves)])
    assert screen.showing.view.seat is None


def test_missions_stay_up_while_the_computer_plays_and_hide_for_the_next_person(table, example):
    controls = ["random", "random", "human", "human"]
    game, written = example("europe-4-players", controls=controls, until=lambda view: a_turn(view) and not view.mover)
    hands = table(game, still=True)
    controller = hands.screen.controller
    hands.toggle_missions()
    while game.to_move < 2:
        assert controller.viewer == 2
        controller.mode.apply(written[len(game.moves)])
    controller.refresh()
    finish_turn(hands, written)
    assert controller.viewer is None


def test_all_can_agree_to_undo_from_under_a_hand_over(table, example):
    game, _ = example("europe-2-players", 1)
    hands = table(game, still=True)
    hands.click(Command.UNDO)
    assert hands.screen.widgets.overlay.accessibleName() == "Does everyone agree to undo?"
    hands.click(Command.BACK)
    assert len(game.moves) == 1 and hands.screen.widgets.overlay.content == HandOver(needed=True)
    hands.click(Command.UNDO)
    hands.click(Command.UNDO_ANYWAY)
    assert not game.moves and game.aids == ["undo"] and hands.screen.showing.view.seat is None


def test_a_seat_goes_to_the_computer_and_comes_back_also_after_a_restart(window, example, qtbot, driver):
    game, _ = example("europe-2-players", until=a_turn)
    seat, count, name = game.to_move, len(game.moves), game.players[game.to_move].name
    window.files.begin(game)
    window.commands["players"].trigger()
    press(dialog(), f"Give to the computer: {name}")
    assert window.game_screen.showing.view.seat is None and window.game_screen.showing.names.levels[seat] == "Clerk"
    dialog().reject()
    assert driver(window.game_screen).wait_turn() and game.moves[count].seat == seat
    driver(window.game_screen).toggle_missions()
    assert window.game_screen.showing.view.seat == 1 - seat and not window.game_screen.controller.shared
    window.show_start()
    press(window, "Continue")
    assert window.game_screen.controller.people == (1 - seat,) and window.game.aids == ["substitute"]
    assert window.game_screen.showing.view.seat is None, "it may be the other person who continues"
    window.commands["players"].trigger()
    press(dialog(), f"Take back: {name}")
    assert window.game_screen.controller.people == (0, 1) and window.game_screen.showing.view.seat is None
    first, second = example("europe-2-players")[0].players
    assert window.game.players == [first.model_copy(update={"substituted": True}), second]


@pytest.mark.parametrize("button", ["Give to the computer: Ada", "Take over: Bot"])
def test_a_seat_that_changes_hands_forfeits_a_rated_game(window, no_ai, home, button):
    players = [Player(name="Ada", control="human", profile="first"), Player(name="Bot", control="clerk")]
    game = Game.new(load_edition("europe-2"), players, 1)
    game.set_notes(rated=True)
    window.files.begin(game)
    window.game_screen.controller.computer.thinker = None
    window.commands["players"].trigger()
    seats = dialog()
    press(seats, button)
    press(dialog(), "Cancel")
    assert at_stake(game) and game.players == players
    press(seats, button)
    press(dialog(), "Forfeit")
    (saved,) = window.files.games.recent(2)
    (counted,) = Statistics("first", [GameSummary.of(saved.path, saved.game)]).rated
    assert counted.forfeited and counted.change < 0 and "substitute" in saved.game.aids


def test_a_challenge_that_the_computer_played_for_the_person_earns_no_star(window, no_ai):
    window.challenges.begin(campaign()["dry-feet"])
    controller = window.game_screen.controller
    controller.game_mode.hand_seat(controller.people[0], "tycoon")
    assert had_help(window.game.aids) and challenge_of(window.game) == campaign()["dry-feet"]


@pytest.mark.parametrize("mover_begins", ["hint", "origin"])
def test_a_waiting_players_missions_hide_as_soon_as_the_mover_does_anything(table, example, mover_begins):
    game, written = example("europe-4-players", until=a_turn)
    hands = table(game)
    hands.click(Spot("reveal", (game.to_move + 2) % 4))
    hands.click(Command.REVEAL)
    assert hands.screen.showing.missions
    hands.click(Command.COACH if mover_begins == "hint" else Spot("city", written[len(game.moves)].origin))
    assert hands.screen.showing.view.seat is None and not hands.screen.showing.missions
