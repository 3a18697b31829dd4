import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.companion.cards import MisfitCard
from desktop.game.companion.instruction_card import InstructionCard
from desktop.game.ending.final_scores import FinalScores
from desktop.ui import language
from desktop.wording.entries import entry_text
from desktop.wording.names import Names
from engine import Game, load_record
from engine.companion.corrections import Mismatch, played_entries
from engine.formats.notes import WrittenEntry
from tests.support.real_tables import example, index_of, written
from tests.support.screens import faults, html_or_nameless, settled
from tests.support.scribe import Scribe
from tests.support.windows import dialog, press

LONDON = index_of("deliver london milan road+sea")
LATER = index_of("deliver vienna lisbon road+rail+rail")


def correct(scribe, index):
    scribe.screen.input.handle(Command.CORRECT)
    dialog().entries.setCurrentRow(dialog().row_of(index))
    press(dialog(), "Enter it again")


def saved(window):
    (path,) = window.files.games.folder.iterdir()
    return Game(load_record(path))


def test_a_failing_entry_is_shown_survives_a_restart_and_is_replayed_once_the_slip_is_mended(seated, restart):
    scribe, slip = seated(example(LATER)), index_of("turn-up lisbon")
    correct(scribe, slip)
    scribe._click(Spot("city", "frankfurt"))
    said = scribe.screen.widgets.overlay.accessibleDescription()
    assert isinstance(scribe.card, MisfitCard) and "Player 3: Amsterdam to Madrid" in said
    assert "Lisbon: its card is not in the display. The options are: Vienna, Frankfurt, " in said.replace("\n", " ")
    window = restart()
    assert len(written(saved(window))) == len(written(example(LATER)))
    window.open_file(next(window.files.games.folder.iterdir()))
    scribe = Scribe(window.game_screen)
    assert scribe.screen.widgets.overlay.accessibleDescription() == said and not scribe.screen.controller.options()
    correct(scribe, slip)
    scribe.type_name("Lisbon")
    assert scribe.card is None and saved(window).record().actions == example(LATER).record().actions


def test_a_turn_is_entered_again_and_the_list_of_moves_follows(seated):
    scribe, start = seated(example(LONDON)), index_of("deliver athens riga rail+rail")
    correct(scribe, index_of("start lyon"))
    press(scribe.screen, "Cancel")
    correct(scribe, start)
    assert "Athens to Riga" in scribe.screen.widgets.lesson_bar.message.text()
    again = ["deliver athens riga sea", "lane upper", "step sea", "step sea"]
    scribe.enter(again)
    assert list(played_entries(scribe.game)[start].actions) == again
    assert any(
        "Paid: 1\xa0sea" in entry.outcome and "Athens" in entry.headline for entry in scribe.screen.showing.entries
    )
    scribe.press(Command.UNDO)
    assert scribe.game.record().actions == example(LONDON).record().actions and not scribe.game.header.pending


def test_one_step_takes_back_a_bad_correction_with_all_that_was_mended_after_it(seated, window, restart):
    scribe = seated(example(LATER))
    correct(scribe, index_of("turn-up lisbon"))
    scribe.type_name("Frankfurt")
    for _ in range(2):
        scribe.press(Command.LEAVE_OUT if scribe.card.misfit.mismatch is Mismatch.OUT_OF_PLACE else Command.ENTER_AGAIN)
        while scribe.card is None:
            scribe.screen.input.handle(scribe.screen.showing.options[0])
    stuck = written(scribe.game)
    assert isinstance(scribe.card, MisfitCard)
    scribe.press(Command.CANCEL_CORRECTION)
    assert scribe.card is None and not saved(window).header.pending
    assert saved(window).record().actions == example(LATER).record().actions
    scribe.screen.input.handle(Command.REDO)
    assert written(scribe.game) == stuck
    window = restart()
    window.open_file(next(window.files.games.folder.iterdir()))
    window.game_screen.input.handle(Command.CANCEL_CORRECTION)
    assert window.game_screen.locate(Spot("command", Command.CANCEL_CORRECTION)).isNull()
    assert written(window.game) == stuck


def test_a_computers_turn_is_entered_by_hand_without_instructions_or_thinking(seated, jobs):
    count = index_of("deliver amsterdam madrid rail+sea")
    scribe = seated(example(count, computers=[0]))
    correct(scribe, LONDON)
    scribe.enter(["deliver london milan road+sea", "lane upper", "step road", "step sea"])
    assert scribe.game.record().actions[LONDON + 2] == "step road" and len(scribe.game.moves) == count
    assert scribe.card is None and not jobs


def test_a_computers_turn_that_no_longer_fits_is_chosen_again_before_the_rest_is_replayed(seated, qtbot):
    game, waiting = example(LONDON, computers=[0]), [[0, ["deliver paris milan road"]], [2, ["draw"]]]
    game.set_notes(pending=waiting)
    scribe = seated(game)
    scribe.press(Command.CHOOSE_AGAIN)
    while not isinstance(scribe.card, MisfitCard):
        qtbot.waitUntil(lambda: scribe.card is not None or bool(scribe.screen.showing.options))
        if isinstance(scribe.card, InstructionCard):
            scribe.press(Command.DONE)
        elif scribe.card is None:
            scribe.screen.input.handle(scribe.screen.showing.options[0])
    assert (
        game.moves[LONDON].seat == 0
        and "Player 2 is to move here" in scribe.screen.widgets.overlay.accessibleDescription()
    )
    scribe.press(Command.LEAVE_OUT)
    assert scribe.card is None and game.header.pending is None and game.to_move == 1


def test_a_slip_that_the_computers_turn_brings_to_light_is_corrected_and_it_chooses_anew(seated, qtbot, jobs):
    scribe, slip = seated(example(LONDON, computers=[0])), index_of("turn-up vienna")
    qtbot.waitUntil(lambda: isinstance(scribe.card, InstructionCard))
    scribe.press(Command.COMPARE)
    correct(scribe, slip)
    jobs.clear()
    scribe.type_name("Prague")
    assert len(scribe.game.moves) == LONDON and scribe.game.edition.board.city_index["prague"] in jobs[0].view.display
    qtbot.waitUntil(lambda: isinstance(scribe.card, InstructionCard))


def test_the_set_up_is_corrected_in_play_and_an_undo_takes_that_back(seated, window):
    scribe, deal = seated(example(LONDON)), example().header.deal
    press(window, "Correct…")
    press(dialog(), "Correct the set-up…")
    dialog().corrected.emit(deal.model_copy(update={"tiles": deal.tiles | {"milan": 2, "stockholm": 8}}))
    dialog().reject()
    assert isinstance(scribe.card, MisfitCard) and written(saved(window)) == written(example(LONDON))
    scribe.press(Command.UNDO)
    assert scribe.card is None and saved(window).header.deal == deal and len(scribe.game.moves) == LONDON


def test_what_is_to_be_done_before_the_first_turn_is_still_told_after_the_set_up_is_corrected(seated, window):
    scribe, deal = seated(example(0)), example().header.deal
    mode, other = window.page.mode, deal.model_copy(update={"tiles": deal.tiles | {"milan": 2, "stockholm": 8}})
    mode.correct(lambda: mode.corrections.change_deal(other))
    assert (
        scribe.game.header.deal == other and scribe.screen.widgets.overlay.accessibleName() == "Before the first turn"
    )


@pytest.mark.parametrize(
    ("done", "last", "told"), [(False, "step road", True), (True, "step road", False), (True, "step rail", True)]
)
def test_an_upkeep_is_told_again_after_a_correction_unless_its_order_has_been_carried_out(seated, done, last, told):
    start = index_of("deliver lisbon madrid rail")
    scribe, actions = seated(example(start)), example().record().actions
    scribe.enter(actions[start : start + 4])
    order = scribe.game.view(None).order
    assert scribe.screen.widgets.overlay.accessibleName() == "Round 2 begins"
    if done:
        scribe.carry_out()
    correct(scribe, start - 4)
    scribe.enter([*actions[start - 4 : start - 1], last])
    assert (scribe.game.view(None).order == order) == (last == "step road")
    assert isinstance(scribe.card, InstructionCard) == told
    scribe.carry_out()
    assert scribe.screen.controller.options()


def test_the_list_names_each_lane_and_counts_the_steps():
    entry = WrittenEntry(0, ("lane upper", "lane upper", "step road", "step road"))
    names = Names(example(0).edition, example(0).players)
    assert entry_text(entry, names) == "Player 1: upper lane · upper lane · lorry\xa0+2"


def test_the_list_fits_a_small_window_in_czech_and_is_worked_by_keys(seated, window):
    scribe = seated(example(LONDON))
    window.resize(900, 480)
    language.switch("cs")
    scribe.screen.input.handle(Command.CORRECT)
    assert not faults(settled(dialog()), window) and not html_or_nameless(dialog()) + html_or_nameless(window)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(dialog().entries, key)
    assert window.page.mode.corrections.replaced_card == "paris"


def test_a_slip_that_is_found_after_the_end_is_corrected_in_the_same_file(seated, window):
    scribe = seated(example())
    correct(scribe, index_of("show mediterranean"))
    scribe.pick(["alps"])
    assert isinstance(scribe.card, FinalScores) and saved(window).record().actions[-1] == "show alps"
