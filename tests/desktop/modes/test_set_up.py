"""The set-up of a game at a real table, worked with real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.modes.review.branch import branch
from desktop.modes.set_up.dialog import SetUpDialog
from desktop.shell.pages.game import GamePage
from desktop.shell.pages.set_up import SetUpPage
from desktop.storage.summary import GameSummary
from desktop.wording.typed_names import matches
from engine import Game, Player, load_edition, load_record
from engine.companion.layout import Component, Slot, TableLayout
from engine.formats.record import Deal
from engine.setup import shuffle
from tests.support.open_records import OPEN
from tests.support.real_tables import right_answer
from tests.support.screens import faults, html_or_nameless, settled
from tests.support.windows import buttons, dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")
PLAYERS = [Player(name="", control="human")] * 5
MOST_INPUTS = 70


class Owner:
    """Enters what lies on a table, and counts every click and key."""

    def __init__(self, window, edition="europe-2"):
        self.window, self.inputs = window, 0
        edition = load_edition(edition)
        deal = Deal.opened(edition.board, shuffle(edition.board, 5), len(PLAYERS))
        self.game = Game.from_deal(edition, PLAYERS, deal)
        self.table = TableLayout.of(self.game)
        window.settings.players, window.settings.edition = PLAYERS, edition.id
        self.press(window, "New game")
        self.press(dialog(), "At a real table")
        self.press(dialog(), "Set up")

    @property
    def screen(self):
        return settled(self.window.page.screen)

    def press(self, widget, name):
        self.inputs += 1
        press(widget, name)

    def click(self, widget):
        self.inputs += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.inputs += 1
        QTest.keyClick(self.window.focusWidget(), key, modifier)

    def right_answer(self):
        return right_answer(self.screen, self.table)

    def enter_by_mouse(self, count=None):
        while self.screen.question and len(self.screen.table.entered) != count:
            self.click(self.right_answer())

    def enter_by_keys(self):
        while self.screen.question:
            side, name = self.screen.side, self.right_answer().accessibleName()
            if side.typed.isVisible():
                names = [one.accessibleName() for one in side.buttons]
                letters = next(name[:length] for length in range(1, 30) if len(matches(name[:length], names)) == 1)
                for key in (*letters.lower(), Qt.Key.Key_Return):
                    self.key(key)
            else:
                self.key(name[0].lower())

    def check(self):
        entered, real = self.window.game.view(None), self.game.view(None)
        assert isinstance(self.window.page, GamePage) and self.window.game.header.setting_up is None
        assert (entered.tiles, entered.tracks, entered.display) == (real.tiles, real.tracks, real.display)
        assert entered.city_cards == real.city_cards


def click_city(screen, city):
    point = screen.map.mapFromScene(screen.map.cities[city].pos())
    QTest.mouseClick(screen.map.viewport(), Qt.MouseButton.LeftButton, pos=point)


@pytest.mark.parametrize(("edition", "inputs"), [("europe-2", 40), ("dyorle-2", 52)])
def test_a_table_for_five_is_entered_by_mouse_in_few_inputs(window, edition, inputs):
    owner = Owner(window, edition)
    owner.enter_by_mouse()
    owner.press(window, "Start the game")
    owner.check()
    assert owner.inputs == inputs <= MOST_INPUTS
    summary = GameSummary.of(window.files.games.recent(9)[0].path, window.game)
    assert len(window.files.games.files()) == 1 and summary.rated is False


def test_europe_is_entered_by_keys_in_few_inputs(window):
    owner = Owner(window)
    owner.enter_by_keys()
    assert isinstance(window.page, SetUpPage), "the last card's Enter does not start the game too"
    owner.key(Qt.Key.Key_Return)
    owner.check()
    assert owner.inputs == 56 <= MOST_INPUTS


def test_each_entry_is_on_the_disk_at_once_and_continue_leads_back(window, restart):
    owner = Owner(window)
    for count in (1, 26):
        owner.enter_by_mouse(count)
        (saved,) = window.files.games.recent(9)
        assert TableLayout.of(saved.game).entered == owner.screen.table.entered
    owner.window = restart()
    press(owner.window, "Continue")
    assert len(owner.screen.table.entered) == 26
    owner.enter_by_mouse()
    press(owner.window, "Start the game")
    owner.check()


def test_the_program_deals_the_rest_and_lists_it_and_undo_takes_that_back(window):
    owner = Owner(window)
    owner.enter_by_mouse(2)
    entered = owner.screen.table.entered
    assert "Start the game" not in buttons(window)
    press(window, "Deal for me")
    screen = owner.screen
    assert screen.question is None and entered.items() <= screen.table.entered.items()
    assert len(screen.side.buttons) == 3 + 24 and "Start the game" in buttons(settled(window))
    owner.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert screen.table.entered == entered and screen.question.slot == Slot(Component.TILE, 2)


def test_the_map_corrects_a_tile_and_answers_for_a_card(window):
    owner = Owner(window)
    owner.click(next(one for one in owner.screen.side.buttons if one is not owner.right_answer()))
    click_city(owner.screen, 0)
    assert owner.screen.question.slot == Slot(Component.TILE, 0)
    owner.enter_by_mouse(27)
    for slot in owner.table.slots(Component.CARD):
        click_city(owner.screen, owner.table.entered[slot])
    press(window, "Start the game")
    owner.check()


def test_a_typed_name_that_fits_no_card_or_several_enters_nothing(window):
    owner = Owner(window)
    owner.enter_by_mouse(27)
    for text, advice in (("b", "Several cities"), ("x", "No card")):
        owner.key(text)
        owner.key(Qt.Key.Key_Return)
        assert advice in owner.screen.side.advice.text() and len(owner.screen.table.entered) == 27


def test_a_space_takes_a_typed_city_as_it_does_in_play(window):
    owner = Owner(window)
    owner.enter_by_mouse(27)
    for letter in "rom x ":
        owner.key(letter)
    side, table = owner.screen.side, owner.screen.table
    assert table.entered[Slot(Component.CARD, 0)] == table.board.city_index["rome"] and len(table.entered) == 28
    assert "No card" in side.advice.text()


def test_a_game_in_play_gets_a_corrected_deal_or_none(window):
    game, deals = Game(load_record(OPEN)), []
    for last in ("Cancel", "Use this set-up"):
        correction = SetUpDialog(window, game)
        correction.corrected.connect(deals.append)
        correction.open()
        QTest.mouseClick(settled(correction).set_up.strip.buttons[Slot(Component.CARD, 0)], Qt.MouseButton.LeftButton)
        QTest.keyClicks(correction.focusWidget(), "rom")
        QTest.keyClick(correction.focusWidget(), Qt.Key.Key_Return)
        press(dialog(), last)
    (deal,) = deals
    assert deal.cities == ["rome", *game.header.deal.cities[1:-1], "stockholm"]
    assert deal.model_copy(update={"cities": game.header.deal.cities}) == game.header.deal


def test_it_fits_the_smallest_window_in_czech_and_every_control_has_a_name(window, heard):
    owner = Owner(window)
    window.resize(900, 480)
    owner.enter_by_mouse(1)
    assert "Madrid: which tile" in heard()
    window.settings.language = "cs"
    window.apply_settings()
    for count in (1, 24, 27, None):
        owner.enter_by_mouse(count)
        assert faults(settled(window), window) + html_or_nameless(window) == []
    assert window.size().toTuple() == (900, 480) and "stůl" in owner.screen.side.heading.text()


def test_playing_on_from_a_real_table_is_an_ordinary_game_with_the_shown_missions():
    game = Game(load_record(OPEN).model_copy(update={"carried_out": 5}))
    twin = branch(game, 16, 1)
    assert not twin.is_open and twin.header.version == 1 and twin.header.carried_out is None
    assert twin.view(1).missions == game.view(1).missions and twin.view(1).hands == game.view(1, 16).hands
