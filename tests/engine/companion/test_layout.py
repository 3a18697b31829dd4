"""What lies on a real table, as it is entered."""

from random import Random

import pytest

from engine import Game, Player, load_edition, read_record, write_record
from engine.companion.layout import Asked, Component, Slot, SlotQuestion, TableLayout, begin_set_up, is_being_set_up
from engine.generate import generate_edition

PLAYERS = [Player(name=name, control="human") for name in "ABC"]
EUROPE, DYORLE = load_edition("europe-2"), load_edition("dyorle-2")
FIRST, SECOND = Slot(Component.TILE, 0), Slot(Component.TILE, 1)


def empty(edition):
    return TableLayout.of(begin_set_up(edition, PLAYERS))


def answer(layout, slot, number):
    question = SlotQuestion(slot)
    return layout.answered(question, layout.answers(question)[number])


def test_a_used_tile_drops_out_and_the_others_keep_their_places():
    layout = answer(answer(empty(EUROPE), FIRST, 4), SECOND, 4)
    counts = [len(tiles) for tiles in layout.answers(SlotQuestion(Slot(Component.TILE, 2)))]
    assert counts == [2, 2, 2, 2, 0, *[2] * 7]


def test_the_back_is_asked_for_only_while_unused_tiles_differ_in_it():
    layout = empty(DYORLE)
    question = answer(layout, FIRST, 0)
    assert question.asked is Asked.BACK
    one, other = layout.answers(question)
    layout = answer(layout.answered(question, other), SECOND, 0)
    assert layout.entered == {FIRST: other[0], SECOND: one[0]}


def test_a_piece_that_lies_elsewhere_changes_places():
    layout = empty(EUROPE).dealt(Random(1))
    display, home = Slot(Component.CARD, 0), Slot(Component.CARD, 6)
    swapped = answer(layout, display, layout.entered[home])
    assert swapped.entered == {**layout.entered, display: layout.entered[home], home: layout.entered[display]}
    assert answer(layout, display, layout.entered[display]) == layout


def test_of_two_cities_with_the_right_tile_one_is_chosen_to_swap():
    layout = empty(EUROPE).dealt(Random(1))
    tiles = next(one for one in layout.answers(SlotQuestion(FIRST)) if layout.entered[FIRST] not in one)
    question = layout.answered(SlotQuestion(FIRST), tiles)
    assert question.asked is Asked.HOLDER
    holder = layout.holders(Component.TILE)[tiles[1]]
    swapped = layout.answered(question, layout.answers(question)[1])
    assert swapped.entered == {**layout.entered, FIRST: tiles[1], holder: layout.entered[FIRST]}


@pytest.mark.parametrize("edition", [EUROPE, DYORLE, generate_edition(3, 12)])
def test_every_stage_is_a_readable_record_that_gives_the_same_layout_back(edition):
    rng, game = Random(0), begin_set_up(edition, PLAYERS, ["full_rail"])
    layout = TableLayout.of(game)
    assert not layout.entered
    while layout.gaps():
        result = SlotQuestion(rng.choice(layout.slots()))
        while isinstance(result, SlotQuestion):
            result = layout.answered(result, rng.choice([one for one in layout.answers(result) if one]))
        layout, game = result, Game(read_record(write_record(result.noted_in(game).record())))
        assert is_being_set_up(game) and TableLayout.of(game).entered == layout.entered
    assert game.header.setting_up == () and game.header.rules == ["full_rail"]


def test_dealing_fills_only_the_gaps():
    layout = answer(empty(EUROPE), FIRST, 4)
    deals = [layout.dealt(Random(seed)) for seed in range(3)]
    assert all(not one.gaps() and one.entered[FIRST] == layout.entered[FIRST] for one in deals)
    assert len({one.deal().cities[0] for one in deals}) > 1
