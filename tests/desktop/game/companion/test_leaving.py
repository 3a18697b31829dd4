"""A person leaves a real table, and the computer plays on in their seat."""

from desktop.game.common.intents import Command
from desktop.game.companion.instruction_card import InstructionCard
from engine import Game, load_record
from engine.actions import Show
from engine.companion.corrections import played_entries
from tests.support.real_tables import example, index_of
from tests.support.windows import dialog, press

SECOND_SEAT = index_of("deliver athens riga rail+rail")


def give(window, player):
    window.commands["players"].trigger()
    press(dialog(), f"Give to the computer: {player}")


def test_the_computer_gets_a_seat_once_its_missions_are_named_and_an_undo_gives_it_back(seated, window, jobs, qtbot):
    scribe = seated(example(SECOND_SEAT))
    give(window, "Player 2")
    press(dialog(), "Name them")
    scribe.press(Command.REVEAL)
    scribe.pick(["well-connected"])
    assert not jobs and scribe.screen.controller.people == (0, 1, 2)
    give(window, "Player 2")
    qtbot.waitUntil(lambda: isinstance(scribe.card, InstructionCard))
    assert jobs[0].view.missions == (scribe.game.edition.board.mission_index["well-connected"],)
    assert scribe.screen.widgets.overlay.accessibleName() == "Player 2 plays"
    assert scribe.screen.widgets.overlay.accessibleDescription().count("Pay ") == 1
    scribe.screen.controller.reveal(1)
    assert scribe.screen.showing.view.seat is None
    assert load_record(next(window.files.games.folder.iterdir())).players[1].played_by
    scribe.press(Command.UNDO)
    assert scribe.screen.controller.people == (0, 1, 2) and len(scribe.game.moves) == SECOND_SEAT
    assert scribe.card is None and scribe.screen.controller.options()


def test_the_turn_that_the_person_has_just_played_is_not_told_as_the_computers(seated, window):
    scribe = seated(example(start := index_of("deliver london milan road+sea")))
    scribe.enter(example().record().actions[start : start + 4])
    give(window, "Player 1")
    assert scribe.card is None and scribe.screen.controller.people == (1, 2)


def test_no_seat_is_handed_over_within_a_turn_nor_the_last_persons(seated, window):
    for game, free in ((example(SECOND_SEAT + 1), []), (example(SECOND_SEAT, computers=[0]), [1, 2])):
        seated(game)
        assert [seat for seat in range(3) if window.page.mode.may_hand(seat)] == free
    seated(example(SECOND_SEAT, computers=[0, 2]))
    assert not window.page.mode.may_hand(1)


def test_the_missions_of_a_seat_that_was_handed_over_cause_no_refusal():
    game, shown = example(index_of("show well-connected")), Show(("coalfields",))
    assert game.refusal(shown) is not None
    game.change_player(0, played_by="clerk", substituted=True)
    assert Game(game.record()).refusal(shown) is None


def test_a_correction_does_not_deal_anew_a_mission_that_the_person_kept(seated, window):
    record = example(SECOND_SEAT).record()
    scribe = seated(Game(record.model_copy(update={"actions": record.actions[1:]})))
    mode, before = window.page.mode, played_entries(scribe.game)
    give(window, "Player 1")
    mode.correct(lambda: mode.corrections.correct(0))
    assert played_entries(scribe.game) == before
