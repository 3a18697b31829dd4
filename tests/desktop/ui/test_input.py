"""Double clicks, keyboard layouts, and commands that ask first."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.ui import key_positions
from engine.position import Phase
from tests.support.windows import dialog, press, words

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def at_a_turn(window, example):
    game, _ = example("europe-2-players", controls=["human", "greedy"], until=lambda view: view.phase is Phase.TURN)
    window.files.begin(game)
    return window.game_screen


def test_a_double_click_on_coach_leaves_it_open(window, example, no_ai):
    screen = at_a_turn(window, example)
    button, centre = screen.widgets.top_bar.hotspots[Spot("command", Command.COACH)], QPointF(9, 9)
    QTest.mouseClick(button, LEFT)
    QApplication.sendEvent(button, QMouseEvent(QEvent.Type.MouseButtonDblClick, centre, centre, LEFT, LEFT, PLAIN))
    QTest.mouseRelease(button, LEFT)
    assert screen.showing.coaching is not None
    QTest.mouseClick(button, LEFT)
    assert screen.showing.coaching is None


@pytest.mark.parametrize(("change", "clicks"), [("none", 2), ("words", 1), ("another button", 1)])
def test_a_second_click_acts_only_on_what_was_there_before_the_first(window, change, clicks):
    under, button, seen = QPushButton("Under", window), QPushButton("Top", window), []
    for one in (under, button):
        one.show()
        one.clicked.connect(lambda: seen.append(1))
    effect = {"none": lambda: None, "words": lambda: button.setText("Other"), "another button": button.hide}[change]
    button.clicked.connect(lambda: effect())
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=button.geometry().center())
    assert len(seen) == clicks


def type_cyrillic(window, letter, scan_code, mac_key=0, modifiers=PLAIN):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, scan_code, mac_key, 0, letter)
    QApplication.sendEvent(window.windowHandle(), event)


@pytest.mark.parametrize(("system", "n", "mac_n"), [("linux", 57, 0), ("win32", 49, 0), ("darwin", 0, 45)])
def test_letter_keys_work_by_position_on_a_russian_layout(window, example, no_ai, monkeypatch, system, n, mac_n):
    monkeypatch.setattr(key_positions, "platform", system)
    screen = at_a_turn(window, example)
    type_cyrillic(window, "т", n, mac_n)
    assert screen.widgets.board.peeking
    type_cyrillic(window, "т", n, mac_n, Qt.KeyboardModifier.ControlModifier)
    setup = dialog()
    setup.activateWindow()
    setup.seats[0].name.setFocus()
    QApplication.processEvents()
    type_cyrillic(setup, "т", n, mac_n)
    assert setup.seats[0].name.text() == "т"
    setup.reject()


def test_playing_a_deal_again_asks_unless_the_game_is_over(window, example, no_ai):
    window.files.begin(game := example("europe-2-players", 20)[0])
    window.commands["again"].trigger()
    assert "not over" in words(dialog())
    press(dialog(), "Cancel")
    assert window.game is game and len(window.files.games.recent(9)) == 1
    window.commands["again"].trigger()
    press(dialog(), "Start again")
    assert not window.game.moves
    window.files.begin(example("europe-2-players", 1000)[0])
    window.commands["again"].trigger()
    assert dialog() is None and not window.game.moves
