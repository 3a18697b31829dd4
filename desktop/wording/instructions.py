"""What to do with the pieces of a computer's seat, in words that are short enough to be written large."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from desktop.ui.language import translator
from desktop.wording.names import Names, cards_name, good_after_amount, good_name, hand_name, lane_name
from engine import View
from engine.companion.instructions import Handling, Instruction
from engine.pieces import BLANK, KINDS

tr = translator("Instructions")


def instructions_title(instructions: Sequence[Instruction], view: View, names: Names, *, continued: bool) -> str:
    first = instructions[0]
    if not view.round and instructions[-1].handling is Handling.UPKEEP:
        return tr("Before the first turn")
    if first.handling is Handling.UPKEEP:
        return tr("Round {round} begins").format(round=view.round)
    text = tr("{player} goes on") if continued else tr("{player} plays")
    return text.format(player=names.players[first.seat])


def instruction_text(instruction: Instruction, names: Names) -> str:
    good = instruction.face.supply if instruction.face else instruction.good
    return _template(instruction).format(
        player=names.players[instruction.seat],
        city=names.city(instruction.city),
        cards=hand_name(instruction.cards),
        good="" if good is None else good_name(good),
        of_good="" if good is None else good_after_amount(good),
        mission="" if instruction.mission is None else names.mission(instruction.mission),
        lanes=tr(", then ").join(
            lane_name(lane).lower() for lane, _ in groupby(space.lane for space in instruction.spaces)
        ),
        places=" ".join(
            f"{place + 1}. {names.players[seat]}: {place_card(place)}." for place, seat in enumerate(instruction.order)
        ),
    )


def place_card(place: int) -> str:
    return cards_name(KINDS[place], 1) if place < len(KINDS) else tr("any one card")


def _template(instruction: Instruction) -> str:
    face, steps = instruction.face, len(instruction.spaces)
    match instruction.handling:
        case Handling.PAY:
            return tr("Pay {cards}")
        case Handling.REMOVE_CUBE:
            return tr("{city}: take away a cube of {of_good}")
        case Handling.PLACE_POST:
            if instruction.good is None:
                return tr("{city}: put its second post there")
            return tr("{city}: put its post on the demand for {good}")
        case Handling.DISCARD_POST:
            return tr("It can't deliver: discard this turn's post")
        case Handling.RESTOCK:
            assert face is not None
            return tr("{city}: fill up to %n cube(s) of {of_good}", None, face.cubes)
        case Handling.UPGRADE:
            if face is None:
                return tr("{city}: remove the tile and its cubes")
            return tr("{city}: clear the cubes, turn the tile, lay %n cube(s) of {of_good}", None, face.cubes)
        case Handling.MOVE_MARKER:
            return (
                tr("Move its lorry %n space(s): {lanes}", None, steps),
                tr("Move its train %n space(s): {lanes}", None, steps),
                tr("Move its ship %n space(s): {lanes}", None, steps),
            )[instruction.spaces[0].kind]
        case Handling.TAKE_CARDS:
            return tr("Give it {cards}")
        case Handling.TAKE_MISSION:
            if instruction.mission is None:
                return tr("{player} gets the top mission card, unseen")
            return tr("{player} gets the top mission card, unseen. It counts as: {mission}")
        case Handling.TAKE_CITY_CARD:
            if instruction.city == BLANK:
                return tr("Give it a blank city card, and turn up the next")
            return tr("Give it the city card {city}, and turn up the next")
        case Handling.UPKEEP:
            return tr("Take your places and your cards. {places}")
        case _:
            assert_never(instruction.handling)
