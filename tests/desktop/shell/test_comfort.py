"""Nothing happens by a slip of the finger, and nothing is crowded out."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.session.undo import Undo
from engine.position import Phase
from tests.desktop.shell.test_window import dialog
from tests.support.learning import take_first_option


def test_the_word_on_saving_is_small(window, example, tmp_path):
    window.files.begin(example("europe-2-players")[0])
    window.files.write(window.game.record(), tmp_path / "game.tegame")
    (note,) = (one for one in window.findChildren(QLabel) if one.property("role") == "toast")
    assert note.isVisible() and note.width() < 300 and note.height() < 60


def test_no_repeated_key_or_click_accepts_a_hand_over(table, example):
    game, written = example("europe-4-players")
    hands = table(game, still=True)
    screen = hands.screen
    hands.key_action(written[0])
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Right) * 2:
        hands.key(key)
    assert screen.widgets.overlay.content == HandOver(needed=True) and screen.showing.view.seat is None
    button = screen.widgets.overlay.hotspots[Spot("command", Command.REVEAL)]
    QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    assert screen.showing.view.seat is None
    hands.key(Qt.Key.Key_M)
    assert screen.widgets.overlay.content is None and screen.showing.view.seat == 1


def test_in_pass_and_play_a_kept_mission_is_undone_only_if_all_agree(table, example):
    controller = table(example("europe-2-players", 3)[0], still=True).screen.controller
    controller.undo()
    assert len(controller.game.moves) == 2 and controller.mode.undo_state() is Undo.AGREE


def test_going_on_while_red_moves_does_not_leave_the_tutorial(window, qtbot):
    window.learning.start_tutorial()
    tutorial = window.page.tutorial
    while tutorial.play.number < 7:
        take_first_option(window)
    window.game_screen.playback.speed = Speed.SLOW
    window.game_screen.controller.play(window.game_screen.controller.options()[0])
    window.game_screen.playback.skip()
    qtbot.waitUntil(lambda: tutorial.play.number == 8)
    assert not window.game_screen.is_idle
    for _ in range(3):
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert window.page.tutorial is tutorial and tutorial.play.number == 10


def test_more_moves_hide_the_tracks_until_they_are_asked_about(table, example):
    game, written = example("europe-2-players", until=lambda view: view.phase is Phase.TURN)
    hands = table(game, still=True)
    side = hands.screen.widgets.sidebar
    hands.toggle_missions()
    hands.click(Command.MOVES)
    assert side.moves.height() > 300 and not hands.screen.locate(Spot("mission", 0)).isNull()
    hands.click_action(written[len(game.moves)])
    assert game.view(None).phase is Phase.LANE and all(track.isVisible() for track in side.tracks)


@pytest.mark.parametrize(("name", "count"), [("europe-2-players", 88), ("europe-5-players", 190)])
def test_late_in_a_game_the_move_list_has_room_and_ends_with_the_latest_turn(table, example, name, count):
    screen = table(example(name, count)[0], still=True).screen
    screen.controller.reveal()
    moves = screen.widgets.sidebar.moves
    assert not moves.isVisible()
    screen.input.handle(Command.MOVES)
    QApplication.processEvents()
    assert len(screen.showing.view.missions) > 1 and moves.isVisible() and moves.height() >= 40
    assert moves.itemAt(5, moves.viewport().height() - 3) is moves.item(moves.count() - 1)


def test_dialogs_grow_with_the_window(window):
    sizes = []
    for size in ((1280, 720), (1920, 1080)):
        window.resize(*size)
        window.ask_new_game()
        sizes.append((dialog().width(), dialog().deal.font().pixelSize()))
        dialog().reject()
    assert sizes == [(860, 16), (1147, 21)]
