"""Draws what to do with the pieces, large enough to be read from across a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from PySide6.QtCore import QRectF

from desktop.game.common import pieces
from desktop.game.common.drawing import CENTRE, Drawing, text_width
from desktop.game.common.intents import Command
from desktop.game.common.pieces import Style, button, button_width, inset, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.companion.sheet import sheet
from desktop.ui import theme
from desktop.ui.art import VEHICLES
from desktop.ui.language import translator
from desktop.wording.instructions import instruction_text, instructions_title, place_card
from desktop.wording.names import hand_name
from engine.companion.instructions import Handling, Instruction
from engine.pieces import KINDS, Cards

tr = translator("Companion")
_PICTURE_SHARE = 0.3
_LEAST_SHRINKING = 0.82
"""A sentence stays on one line if it fits at this share of its size."""
_MOST_SPACES = 5
"""A marker's last so many spaces are drawn."""


@dataclass(frozen=True)
class InstructionCard:
    instructions: Sequence[Instruction]
    continued: bool

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        title = instructions_title(self.instructions, view, names, continued=self.continued)
        room = sheet(drawing, [title, *(instruction_text(one, names) for one in self.instructions)])
        own = [one for one in self.instructions if one.handling is not Handling.UPKEEP]
        upkeep = next((one for one in self.instructions if one.handling is Handling.UPKEEP), None)
        head = QRectF(room.left(), room.top(), room.width(), room.height() * 0.115)
        room.setTop(head.bottom() + 10)
        _buttons(drawing, head)
        if own and (view.round or upkeep is None):
            side = head.height()
            pieces.figure(drawing, QRectF(head.left() + 6, head.top() + 2, side * 0.8, side * 0.94), names, own[0].seat)
            head.setLeft(head.left() + side * 1.3)
            _hand(drawing, showing, head, own[0].seat)
        drawing.text(head, title, round(head.height() * 0.8), bold=True)
        if upkeep is not None:
            band = QRectF(room)
            band.setTop(room.bottom() - room.height() * (0.17 if view.round else 0.55) if own else room.top())
            room.setBottom(band.top() - 8)
            _places(drawing, showing, upkeep.order, band)
        if stops := [
            one for one in own if one.handling in (Handling.REMOVE_CUBE, Handling.PLACE_POST, Handling.RESTOCK)
        ]:
            picture = QRectF(room.left(), room.top(), room.width() * _PICTURE_SHARE, room.height())
            room.setLeft(picture.right() + 18)
            _journey(drawing, showing, stops, picture)
        height = min(room.height() / max(1, len(own)), drawing.height * 0.17 or 90)
        top = room.center().y() - height * len(own) / 2
        for place, instruction in enumerate(own):
            row = QRectF(room.left(), top + height * place, room.width(), height)
            if place:
                drawing.line([(row.left(), row.top()), (row.right(), row.top())], theme.LINE)
            _row(drawing, showing, instruction, row)


def _buttons(drawing: Drawing, head: QRectF) -> None:
    size = round(head.height() * 0.5)
    done = QRectF(head)
    done.setLeft(head.right() - max(button_width(tr("Done"), size) + 30, head.width() * 0.17))
    tip = [tr("The pieces have been moved (Enter)")]
    label, style = tr("Done"), Style.PRIMARY
    button(drawing, Spot("confirm"), done, label, Command.DONE, tip=tip, icon="check", style=style, size=size, lit=True)
    width = button_width(tr("Compare"), 16)
    compare = QRectF(done.left() - width - 14, head.center().y() - 18, width, 36)
    button(drawing, Command.COMPARE, compare, tr("Compare"), Command.COMPARE, icon="eye", size=16)
    head.setRight(compare.left() - 16)


def _hand(drawing: Drawing, showing: Showing, head: QRectF, seat: int) -> None:
    """Draws the cards that the seat is left with, as a check."""
    hand, height = showing.view.hands[seat], head.height() * 0.56
    area = QRectF(head)
    area.setLeft(head.right() - 3 * height * 1.9)
    label = tr("Its hand afterwards")
    drawing.text(area.adjusted(0, -2, 0, -height - 2), label, 16, theme.INK_SOFT, CENTRE, italic=True)
    for kind in KINDS:
        rect = QRectF(area.left() + kind * height * 1.9, area.bottom() - height, height * 1.8, height)
        pieces.counter(drawing, rect, kind, hand[kind])
    drawing.part(Spot("hand afterwards"), area, [label, hand_name(hand)], stop=True)
    head.setRight(area.left() - 12)


def _journey(drawing: Drawing, showing: Showing, stops: list[Instruction], area: QRectF) -> None:
    """Draws the city that the cube leaves above the one that gets the post, or the one city that matters."""
    drawing.box(area, theme.LAND, theme.LINE, 8)
    height, x = area.height() * 0.39, area.center().x()
    tops = [area.top() + 8, area.bottom() - height - 8] if stops[1:] else [area.center().y() - height / 2]
    for stop, top in zip(stops, tops, strict=True):
        town = QRectF(area.left() + 12, top, area.width() - 24, height * 0.62)
        drawing.art(f"town-{showing.view.levels[stop.city]}", town)
        label = QRectF(town.left(), town.bottom(), town.width(), height * 0.38)
        drawing.box(label, theme.PLATE, theme.INK, 8, 1.5)
        name = showing.names.city(stop.city)
        drawing.text(
            label.adjusted(8, 0, -8, 0), name, round(label.height() * 0.72), align=CENTRE, bold=True, wrap=True
        )
        if stop.handling is Handling.PLACE_POST:
            side = town.height() * 0.62
            post = QRectF(town.right() - side * 0.9, town.bottom() - side - 3, side * 0.86, side)
            pieces.post(drawing, post, showing.names, stop.seat)
    if stops[1:] and (good := stops[0].good) is not None:
        top, bottom = tops[0] + height + 8, tops[1] - 2
        side, colour = bottom - top, showing.names.colours[stops[0].seat]
        outline = ((-0.17, 0), (0.17, 0), (0.17, 0.5), (0.45, 0.5), (0, 1), (-0.45, 0.5), (-0.17, 0.5), (-0.17, 0))
        arrow = [(x + across * side, top + down * side) for across, down in outline]
        drawing.area(arrow, colour)
        drawing.line(arrow, theme.INK, 1.5)
        drawing.cube(square(x - side * 1.05, top + side / 2, side * 0.85), good)


def _row(drawing: Drawing, showing: Showing, instruction: Instruction, row: QRectF) -> None:
    side = min(row.height() - 8, 84)
    _icon(drawing, showing, instruction, QRectF(row.left(), row.center().y() - side / 2, side * 1.4, side))
    words = row.adjusted(side * 1.4 + 14, 1, 0, -1)
    if instruction.spaces:
        _spaces(drawing, showing, instruction, words, min(side * 0.8, 52))
    text = instruction_text(instruction, showing.names)
    size = round(min(row.height() * 0.56, row.width() / 21, 48))
    drawing.text(words, text, size, bold=True, wrap=text_width(text, size, True) * _LEAST_SHRINKING > words.width())
    drawing.part(Spot("instruction", instruction), row, [text], stop=True)


def _icon(drawing: Drawing, showing: Showing, instruction: Instruction, rect: QRectF) -> None:
    names, seat = showing.names, instruction.seat
    match instruction.handling:
        case Handling.PAY | Handling.TAKE_CARDS:
            _cards(drawing, instruction.cards, rect)
        case Handling.REMOVE_CUBE | Handling.RESTOCK:
            good = instruction.face.supply if instruction.face else instruction.good
            assert good is not None
            drawing.cube(inset(rect, rect.height() * 0.08), good)
        case Handling.PLACE_POST | Handling.DISCARD_POST:
            margin = (rect.width() - rect.height() * 0.8) / 2
            pieces.post(drawing, rect.adjusted(margin, 2, -margin, -2), names, seat)
        case Handling.MOVE_MARKER:
            drawing.art(VEHICLES[instruction.spaces[0].kind.word], rect, names.colours[seat])
        case Handling.UPGRADE | Handling.UPKEEP:
            drawing.art("rising", rect)
        case Handling.TAKE_MISSION:
            drawing.art("card-mission", rect)
        case Handling.TAKE_CITY_CARD:
            drawing.art("card-city", rect)
        case _:
            assert_never(instruction.handling)


def _cards(drawing: Drawing, cards: Cards, rect: QRectF) -> None:
    kinds = [kind for kind in KINDS for _ in range(cards[kind])]
    width = rect.height() / 1.4
    pitch = min(width, (rect.width() - width) / max(1, len(kinds) - 1))
    left = rect.center().x() - (width + pitch * (len(kinds) - 1)) / 2
    for place, kind in enumerate(kinds):
        drawing.art(f"card-{kind.word}", QRectF(left + pitch * place, rect.top(), width, rect.height()))


def _spaces(drawing: Drawing, showing: Showing, instruction: Instruction, words: QRectF, side: float) -> None:
    """Draws the spaces that a marker enters at the end of its `words`, and frames the one that it stops on."""
    entered = instruction.spaces[-_MOST_SPACES:]
    words.setRight(words.right() - (side + 3) * len(entered) - 10)
    for place, event in enumerate(entered):
        cell = QRectF(words.right() + 10 + (side + 3) * place, words.center().y() - side / 2, side, side)
        pieces.space(drawing, cell, event.space)
    drawing.box(inset(cell, -1), None, showing.names.colours[instruction.seat].darker(110), 6, 4)


def _places(drawing: Drawing, showing: Showing, order: tuple[int, ...], band: QRectF) -> None:
    """Draws each player in the new order, with the card that the place gives."""
    names, tall = showing.names, band.height() > 150
    if not tall:
        label = QRectF(band.left(), band.top(), band.width() * 0.12, band.height())
        drawing.text(label, tr("Then the new order:"), 22, bold=True, wrap=True)
        band = band.adjusted(label.width() + 6, 0, 0, 0)
    width = (band.width() + 8) / len(order)
    for place, seat in enumerate(order):
        cell = QRectF(band.left() + width * place, band.top(), width - 8, band.height())
        drawing.box(cell, theme.PAPER, theme.LINE, 8)
        name, gets = f"{place + 1}. {names.players[seat]}", tr("takes {card}").format(card=place_card(place))
        drawing.part(Spot("place", place), cell, [name, gets], stop=True)
        room = inset(cell, 10 if tall else 5)
        if tall:
            side = min(room.height() * 0.5, room.width() * 0.58)
            top = room.center().y() - side * 0.95
            post = QRectF(room.center().x() - side * 0.84, top, side * 0.86, side)
            card = QRectF(room.center().x() + side * 0.1, top, side / 1.4, side)
            words = QRectF(room.left(), post.bottom() + 4, room.width(), side * 0.86)
        else:
            side = min(room.height(), room.width() * 0.22)
            post = QRectF(room.left(), room.center().y() - side / 2, side * 0.86, side)
            card = QRectF(room.right() - side / 1.4, post.top(), side / 1.4, side)
            words = QRectF(post.right() + 4, room.top(), card.left() - post.right() - 8, room.height())
        pieces.post(drawing, post, names, seat)
        if place < len(KINDS):
            drawing.art(f"card-{KINDS[place].word}", card)
        else:
            drawing.box(card, theme.PLATE, theme.INK_SOFT)
            drawing.text(card, "?", round(card.height() * 0.6), align=CENTRE, bold=True)
        upper = words.adjusted(0, 0, 0, -words.height() * 0.48)
        drawing.text(
            upper, name, round(min(upper.height(), words.width() / 3.5) * 0.75), align=CENTRE, bold=True, wrap=True
        )
        lower = words.adjusted(0, upper.height(), 0, 0)
        drawing.text(lower, gets, round(min(lower.height() * 0.6, words.width() / 7.5)), align=CENTRE, wrap=True)
