"""Every screen and dialog works in the smallest window, and follows the text size."""

import json

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QFont, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.editor.sources import blank
from desktop.shell.base_window import LEAST_SIZE
from desktop.ui import system_text, theme
from tests.support.screens import faults, html_or_nameless, settled, visit
from tests.support.windows import buttons, dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")


def shrink(window, code="en", text_size="100"):
    settled(window)  # A new text size restyles every widget, also those that earlier tests have yet to delete.
    window.settings.language, window.settings.text_size = code, text_size
    window.apply_settings()
    window.resize(900, 1 if text_size == "100" else 480)  # The least height, or that which has room for 150%.
    assert settled(window).size() in (LEAST_SIZE, QSize(900, 480))


@pytest.mark.parametrize(("code", "text_size", "chapters"), [("en", "100", [4]), ("cs", "200", [2, 4, 5, 9, 10])])
def test_nothing_is_cut_or_out_of_reach_or_nameless(window, code, text_size, chapters):
    shrink(window, code, text_size)
    found = {name: faults(top, window) + html_or_nameless(top) for name, top in visit(window, chapters)}
    assert len(found) > 18 and {name: listed for name, listed in found.items() if listed} == {}


def test_the_menu_of_a_game_lists_what_applies_and_fits_a_small_screen(window, example):
    shrink(window, "cs")
    window.files.begin(example("europe-4-players", 40)[0])
    listed = {key for key, action in window.commands.items() if action in window.menu.actions() and action.isVisible()}
    assert {"players", "save", "home"} <= listed and not listed & {"resign", "about", "join"}
    assert window.menu.sizeHint().height() <= 480 and window.commands["join"].isEnabled()


def test_the_text_size_acts_at_once_and_is_remembered(window, home):
    def pixels():
        QApplication.processEvents()
        return [one.font().pixelSize() for one in (buttons(window)["New game"], settings.speed, book.contents)]

    book = window.learning.show_rules()
    window.show_settings()
    settings = dialog()
    usual, size = pixels(), settings.size()
    settings.text_size.setCurrentText("130%")
    assert pixels() == [round(1.3 * one) for one in usual]
    assert json.loads((home / "settings.json").read_bytes())["text_size"] == "130"
    settings.text_size.setCurrentText("100%")
    assert (pixels(), settings.size()) == (usual, size)
    settings.reject()


@pytest.mark.parametrize(("points", "scale"), [(9, 1), (11, 1), (16.5, 1.5), (90, 2)])
def test_the_text_size_follows_the_system_until_the_player_chooses(window, monkeypatch, points, scale):
    font = QFont()
    font.setPointSizeF(points)
    monkeypatch.setattr(system_text.QFontDatabase, "systemFont", lambda _: font)
    monkeypatch.setattr(system_text, "_USUAL_POINTS", {})
    monkeypatch.setattr(theme, "system_text_scale", system_text.system_text_scale.__wrapped__)
    for setting, expected in ((type(window.settings)().text_size, scale), ("115", 1.15), ("huge", scale)):
        theme.text_size.choose(setting)
        assert theme.text_size.scale == expected


def test_a_scrolling_dialog_follows_the_keyboard_and_the_wheel_changes_no_choice(window):
    shrink(window, text_size="150")
    setup = window.ask_new_game()
    press(setup, "5 players")
    box, bar = settled(setup).seats[1].control, setup.scrolling.verticalScrollBar()
    before, none = box.control, Qt.KeyboardModifier.NoModifier
    at, phase = QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        box, QWheelEvent(at, at, QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, none, phase, False)
    )
    assert box.control == before and bar.maximum() > 0
    assert buttons(setup)["Rated"].visibleRegion().boundingRect() == buttons(setup)["Rated"].rect()
    buttons(setup)["Casual"].setFocus()
    QTest.keyClick(setup.focusWidget(), Qt.Key.Key_Backtab)
    last = setup.focusWidget()
    assert last is setup.deal and last.visibleRegion().boundingRect() == last.rect()
    setup.reject()


def test_a_narrow_rulebook_lists_its_chapters_in_a_box(window):
    shrink(window, text_size="150")
    book = settled(window.learning.show_rules())
    assert not book.contents.isVisible()
    QTest.keyClick(book.chooser, Qt.Key.Key_Down)
    assert book.page.accessibleName() == book.chooser.currentText() == book.contents.item(1).text()


def test_a_small_editor_counts_its_problems_on_their_tab(window):
    shrink(window)
    window.edit_map(blank())
    body = settled(window).page.screen.body
    last = body.tabs.count() - 1
    body.tabs.setCurrentIndex(last)
    assert body.findings.isVisible() and body.tabs.tabText(last) == f"Problems: {body.findings.count()}"
