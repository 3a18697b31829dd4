from random import Random

import pytest

from engine import Game, read_record, write_record
from engine.companion.corrections import Amendment, Corrections, Mismatch, played_entries
from engine.game import BadActionError
from engine.refusals import Rule
from tests.support.real_tables import example, index_of, written


def reopened(game):
    again = Game(read_record(write_record(game.record())))
    return again, Corrections(again)


def enter(game, *actions):
    for action in actions:
        game.play(action)
        Corrections(game).settle()


def test_any_entry_can_be_entered_again_with_a_restart_after_every_action():
    whole = example()
    for start, entry in list(played_entries(whole).items())[::3]:
        game = example()
        Corrections(game).correct(start)
        for action in entry.actions:
            game, corrections = reopened(game)
            assert corrections.amendment is Amendment.ENTRY and not corrections.settle()
            game.play(action)
        game, corrections = reopened(game)
        assert corrections.settle()
        assert game.record().actions == whole.record().actions and game.header.pending is None


def test_a_later_entry_that_fails_is_kept_with_all_after_it_and_replayed_once_the_slip_is_mended():
    game, slip = example(), index_of("turn-up amsterdam")
    corrections, entries = Corrections(game), written(game)
    corrections.correct(slip)
    assert corrections.replaced_card == "amsterdam"
    enter(game, "turn-up frankfurt")
    game, corrections = reopened(game)
    misfit = corrections.misfit()
    assert misfit.entry.actions[0] == "deliver rome amsterdam sea" and corrections.stuck
    assert written(game)[len(played_entries(game)) :] == entries[len(played_entries(game)) :]
    corrections.correct(slip)
    enter(game, "turn-up amsterdam")
    assert written(game) == entries and game.to_move is None and corrections.misfit() is None


def test_of_two_cards_that_were_swapped_only_the_second_is_asked_for_again():
    game = example(index_of("turn-up bucharest") + 1)
    corrections = Corrections(game)
    enter(game, "deliver athens riga rail+rail", "lane upper", "city riga", "turn-up amsterdam", "step rail")
    corrections.correct(index_of("turn-up bucharest"))
    enter(game, "turn-up amsterdam")
    misfit = corrections.misfit()
    assert misfit.refusal.rule is Rule.CITY_SEEN and misfit.seen_in.actions[0] == "deliver lyon milan road"
    corrections.enter_again()
    enter(game, "turn-up bucharest")
    assert game.record().actions[-3:] == ["city riga", "turn-up bucharest", "step rail"] and not corrections.pending


def test_a_corrected_set_up_replays_the_game_as_far_as_it_fits():
    game, entries = example(), written(example())
    deal, corrections = game.header.deal, Corrections(game)
    corrections.change_deal(deal.model_copy(update={"tiles": deal.tiles | {"milan": 2, "stockholm": 8}}))
    assert corrections.stuck and written(game) == entries
    corrections.change_deal(deal)
    assert game.record().actions == example().record().actions and not corrections.pending


def test_a_cancelled_correction_leaves_everything_as_it_was():
    count = index_of("deliver rome amsterdam sea") + 2
    for index, action in (
        (index_of("deliver lyon milan road"), "deliver lyon milan rail"),
        (index_of("turn-up lisbon"), None),
    ):
        game = example(count)
        Corrections(game).correct(index)
        if action:
            enter(game, action)
        Corrections(game).cancel()
        assert game.record().actions == example(count).record().actions and game.header.pending is None


@pytest.mark.parametrize(
    ("seat", "actions", "mismatch"),
    [
        (1, ["deliver athens riga rail+rail"], Mismatch.OUT_OF_PLACE),
        (0, ["card road"], Mismatch.OUT_OF_PLACE),
        (0, ["deliver london milan road"], Mismatch.ILLEGAL),
        (0, ["deliver london milan road+sea", "lane upper", "step sea"], Mismatch.TOO_SHORT),
        (0, ["deliver london milan road+sea", "lane upper", "step sea", "step sea", "step sea"], Mismatch.TOO_LONG),
    ],
)
def test_an_entry_that_does_not_fit_is_not_played_in_part(seat, actions, mismatch):
    count = index_of("deliver london milan road+sea")
    game, following = example(count), [1, ["deliver riga athens sea"]]
    game.set_notes(pending=[[seat, actions], following])
    corrections = Corrections(game)
    assert not corrections.settle() and corrections.misfit().mismatch is mismatch and len(game.moves) == count
    corrections.enter_missing(instead=True)
    enter(game, "deliver london milan road+sea", "lane upper", "step sea", "step sea")
    assert game.record().actions[-1] == "deliver riga athens sea" and not corrections.pending


def test_no_entry_is_lost_by_corrections_at_random():
    rng = Random(4)
    game = example(120)
    corrections, count = Corrections(game), len(written(game))
    for _ in range(40):
        start = rng.choice([at for at in played_entries(game) if at > 3])
        corrections.correct(start)
        before = corrections.pending
        while corrections.amendment is not None:
            enter(game, rng.choice(list(game.legal_actions())))
        assert len(written(game)) == count and written(game)[count - len(before) + 1 :] == before[1:]


def test_missions_are_named_afterwards_and_renamed_but_never_as_another_persons():
    game = example(40)
    corrections = Corrections(game)
    corrections.name_missions(1, ["well-connected"])
    corrections.name_missions(0, ["mediterranean"])
    assert game.record().actions[:4] == [
        "offer mediterranean copper-trade",
        "keep mediterranean",
        "keep well-connected",
        "keep ?",
    ]
    before = game.record()
    with pytest.raises(BadActionError):
        corrections.name_missions(2, ["mediterranean"])
    assert game.record() == before and len(game.moves) == 40


@pytest.mark.parametrize(
    "notes",
    [
        {"pending": [[7, ["draw"]], [0, []], [0, ["fly away"]]]},
        {"pending": "nonsense", "correction": ["entry", 3]},
        {"pending": [[0, ["deliver london milan road+sea"]]], "correction": ["entry", 999]},
        {"pending": [[0, ["deliver london milan road+sea"]]], "correction": ["unheard of", 3]},
    ],
)
def test_notes_that_the_program_cannot_have_written_hold_nothing_up(notes):
    game = example(index_of("deliver london milan road+sea"))
    game.set_notes(**notes)
    corrections = Corrections(game)
    corrections.settle()
    assert corrections.amendment is None and not corrections.stuck
