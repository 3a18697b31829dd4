from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QRegion

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.companion.mission_picker import MissionPicker
from desktop.game.ending.final_scores import FinalScores
from desktop.game.overlay import HandOver
from desktop.storage.rated import at_stake
from desktop.storage.summary import GameSummary
from engine import Game
from engine.position import Phase
from tests.support.real_tables import example, index_of
from tests.support.windows import dialog, press
from tests.trials.stage import turn_loop

SECOND_SEAT = index_of("deliver athens riga rail+rail")
SHOWING = index_of("show well-connected")


def offered(scribe):
    return {part.spot.key for part in scribe.screen.widgets.overlay.drawing.parts if part.spot.part == "pick"}


def test_missions_stay_in_peoples_hands_without_a_question(seated):
    scribe = seated(example(0))
    assert scribe.game.record().actions == ["keep ?"] * 3
    scribe.carry_out()
    assert scribe.card is None and scribe.screen.showing.view.phase is Phase.START


def test_a_hint_asks_for_the_missions_which_then_show_to_their_holder_alone(seated, jobs):
    scribe = seated(example(SECOND_SEAT))
    screen, board = scribe.screen, scribe.game.edition.board
    scribe.press(Command.COACH)
    assert isinstance(scribe.card, HandOver)
    scribe.press(Command.REVEAL)
    assert offered(scribe) == set(range(len(board.missions))) and not jobs  # The first seat's is among them.
    scribe.pick(["coalfields"])
    assert "That can't be" in screen.widgets.overlay.accessibleDescription()
    scribe.pick(["well-connected"])
    assert scribe.game.record().actions[2] == "keep well-connected" and scribe.card is None and len(jobs) == 1
    assert screen.showing.missions == (board.mission_index["well-connected"],)
    screen.input.handle(Command.DISMISS)
    scribe.enter(example().record().actions[SECOND_SEAT : index_of("deliver rome amsterdam sea")])
    assert screen.showing.view.seat is None and not screen.showing.missions


def test_a_hint_can_be_had_without_naming_and_then_does_not_ask_again(seated, jobs):
    scribe = seated(example(SECOND_SEAT))
    for command in (Command.COACH, Command.REVEAL, Command.NOT_NOW):
        scribe.press(command)
    assert len(jobs) == 1 and scribe.game.record().actions[2] == "keep ?"
    scribe.screen.input.handle(Command.DISMISS)
    scribe.press(Command.COACH)
    assert len(jobs) == 2 and scribe.card is None


def test_one_who_enters_a_mission_again_names_the_two_drawn_and_then_chooses(seated, window):
    scribe = seated(example(SECOND_SEAT))
    press(window, "Correct…")
    dialog().entries.setCurrentRow(dialog().row_of(2))
    press(dialog(), "Enter it again")
    assert scribe.card == HandOver(needed=True)
    scribe.enter(["offer alps well-connected", "keep well-connected"])
    assert scribe.game.record().actions[2:5] == ["offer alps well-connected", "keep well-connected", "keep ?"]
    assert len(scribe.game.moves) == SECOND_SEAT + 1 and scribe.screen.showing.view.seat is None


def test_missions_are_typed_like_cities(seated):
    scribe = seated(example(SHOWING))
    for key in "coal ":
        scribe.key(key)
    assert scribe.screen.widgets.overlay.accessibleDescription() == "coal: Coalfields, Coal Trade"
    scribe.key(Qt.Key.Key_Escape)
    scribe.type_name("Connected")
    for key in ("m", "e", "d", Qt.Key.Key_Return):
        scribe.key(key)
    assert scribe.game.record().actions == example().record().actions


def test_the_missions_drawn_and_the_one_kept_are_typed_and_no_letter_stays_for_the_others_to_see(seated, window):
    scribe = seated(example(SECOND_SEAT))
    for command in (Command.COACH, Command.REVEAL):
        scribe.press(command)
    scribe.key("w")
    scribe.press(Command.NOT_NOW)
    assert not window.page.input.strip.field.text() + window.page.input.strip.message.text()
    scribe.screen.input.handle(Command.DISMISS)
    window.page.mode.correct(lambda: window.page.mode.corrections.correct(2))
    scribe.press(Command.REVEAL)
    for name in ("Alps", "Well", "Well"):
        scribe.type_name(name)
    assert scribe.game.record().actions[2:4] == ["offer alps well-connected", "keep well-connected"]


def test_open_missions_are_named_with_one_click_and_no_hand_over(seated):
    scribe = seated(Game(example(0).record().model_copy(update={"rules": ["open_missions"]})))
    assert scribe.enter(["keep alps"]) == 1
    assert isinstance(scribe.card, MissionPicker) and scribe.game.edition.board.mission_index["alps"] not in offered(
        scribe
    )


def test_nobody_can_have_the_computers_missions_shown(seated):
    scribe = seated(example(index_of("turn-up lisbon"), computers=[0]))
    scribe.screen.controller.reveal(0)
    assert scribe.screen.showing.view.seat is None and Command.HINT not in scribe.screen.showing.enabled


def test_a_review_offers_the_screen_to_no_computer(seated, window):
    scribe = seated(example(index_of("turn-up lisbon"), computers=[0]))
    asked = []
    scribe.screen.input.review_requested.disconnect()
    scribe.screen.input.review_requested.connect(asked.append)
    scribe.screen.input.ask_review()
    assert asked == [[]] and scribe.card is None


def test_the_final_scores_leave_nothing_of_the_last_card_on_the_map(seated, window):
    window.resize(1366, 768)
    scribe = seated(example())
    turn_loop(20)
    scribe.screen.input.handle(Command.COMPARE)
    painted, viewport = QRegion(), scribe.screen.widgets.board.viewport()

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            nonlocal painted
            if event.type() == QEvent.Type.Paint:
                painted += event.region()
            return False

    turn_loop(20)
    viewport.installEventFilter(watcher := Watcher())
    scribe.screen.input.handle(Command.BACK)
    turn_loop(20)
    viewport.removeEventFilter(watcher)
    assert isinstance(scribe.card, FinalScores) and painted == QRegion(viewport.rect())


def test_the_end_asks_for_the_missions_counts_up_and_is_never_rated(seated, window):
    game = example(SHOWING)
    game.set_notes(rated=True)
    scribe = seated(game)
    assert not at_stake(game) and "resign" not in window.page.commands()
    scribe.pick(["alps"])
    scribe.press(Command.UNDO)
    scribe.pick(["well-connected", "mediterranean"])
    assert isinstance(scribe.card, FinalScores) and game.scores() == example().scores()
    assert GameSummary.of(Path(), game).rated is False
    assert not scribe.screen.locate(Spot("command", Command.REVIEW)).isNull()
    assert scribe.screen.locate(Spot("command", Command.AGAIN)).isNull()
