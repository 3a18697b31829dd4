"""Draws the ending's strip under the map: the stages of the count, the turn that is replayed, or the story."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.intents import Command, Look
from desktop.game.common.lights import Lights
from desktop.game.common.pieces import button, button_width, paragraphs, post
from desktop.game.common.showing import Showing, Spot
from desktop.game.ending.moment import EndingStage
from desktop.game.overlay import SOURCE_ICONS
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.ending import highlights
from desktop.wording.tips import source_names
from engine.ending.count import ScoreSource

tr = translator("Results")

_TALLEST = 96


def draw_strip(drawing: Drawing, showing: Showing, moment: EndingStage, area: QRectF) -> None:
    drawing.box(area.adjusted(-1, 0, 1, 1), theme.PAPER, radius=0)
    drawing.box(QRectF(area.left() - 1, area.top(), area.width() + 2, 4), theme.BRASS, radius=0)
    drawing.line([(area.left(), area.top()), (area.right(), area.top())], theme.INK, 1.5)
    room = QRectF(0, 0, area.width() - 16, min(_TALLEST, area.height() - 17))
    room.moveCenter(area.center())
    room.translate(0, 1.5)
    row = [(Command.SKIP, tr("Skip"), "next", tr("Go straight to the result (Enter)"))]
    if moment.final:
        row = [
            (Command.REPLAY, tr("Replay"), "play", tr("Watch the whole game again, in about twenty seconds")),
            (Command.PICTURE, tr("Save a picture"), "picture", tr("Save the final map as a picture")),
        ]
    width = max(112, *(button_width(label, 14) for _, label, _, _ in row))
    for place, (command, label, icon, tip) in enumerate(row):
        rect = QRectF(room.right() - width, room.center().y() - 21 * len(row) + 42 * place + 3, width, 36)
        button(drawing, command, rect, label, command, tip=[tip], icon=icon, size=14)
    room.setRight(room.right() - width - 4)
    if moment.step is not None:
        _stages(drawing, moment.count.steps[moment.step].source, room)
    elif moment.turn is not None:
        _replayed(drawing, showing, moment.turn, moment, room)
    else:
        _story(drawing, showing, moment, room)


def _cells(room: QRectF, count: int) -> list[QRectF]:
    pitch = room.width() / count
    return [QRectF(room.left() + pitch * place, room.top(), pitch - 6, room.height()) for place in range(count)]


def _stages(drawing: Drawing, reached: ScoreSource, room: QRectF) -> None:
    for source, cell, name in zip(ScoreSource, _cells(room, len(ScoreSource)), source_names(), strict=True):
        if source is reached:
            drawing.glow(cell, 6, 4)
        drawing.plate(cell, LIT if source is reached else theme.PLATE if source < reached else theme.PAPER, 6)
        drawing.art(SOURCE_ICONS[source], cell.adjusted(16, 10, -16, -34), opacity=1 if source <= reached else 0.4)
        ink = theme.INK if source <= reached else theme.INK_SOFT
        drawing.text(cell.adjusted(4, cell.height() - 32, -4, -2), name, 17, ink, CENTRE, bold=True, wrap=True)
        if source < reached:
            drawing.art("check", QRectF(cell.right() - 24, cell.top() + 6, 18, 18), theme.SUCCESS)


def _replayed(drawing: Drawing, showing: Showing, number: int, moment: EndingStage, room: QRectF) -> None:
    turns, names = moment.story.turns, showing.names
    post(drawing, QRectF(room.left() + 10, room.top() + 10, 34, 40), names, turns[number].seat)
    entry = replace(showing, count=turns[number].actions.start + 1).story
    headline = entry.headline if entry else ""
    drawing.text(room.adjusted(58, 0, -10, -30), headline, 21, bold=True, wrap=True)
    pitch = (room.width() - 20) / len(turns)
    for place, turn in enumerate(turns):
        colour = names.colours[turn.seat] if place <= number else theme.PAPER_DARK
        drawing.box(QRectF(room.left() + 10 + pitch * place, room.bottom() - 22, pitch - 2, 10), colour, radius=2)


def _story(drawing: Drawing, showing: Showing, moment: EndingStage, room: QRectF) -> None:
    told = highlights(moment.story, moment.count, showing.names)
    for place, ((title, text, seat, turn), cell) in enumerate(zip(told, _cells(room, len(told)), strict=True)):
        drawing.plate(cell, radius=6)
        post(drawing, QRectF(cell.left() + 8, cell.top() + 6, 18, 21), showing.names, seat)
        drawing.text(QRectF(cell.left() + 33, cell.top() + 5, cell.width() - 38, 24), title, 17, bold=True)
        paragraphs(drawing, cell.adjusted(9, 29, -7, -4), [(text, theme.INK, False)])
        delivery = turn.delivery if turn else None
        lights = Lights(1 << delivery.origin | 1 << delivery.destination) if delivery else None
        look = Look(turn.actions.stop) if turn and Command.EARLIER in showing.enabled else None
        lines = [title, text, *[tr("Click to look back at that turn.")] * (look is not None)]
        drawing.part(Spot("highlight", place), cell, lines, look, stop=True, lights=lights)
