"""Draws the final scores in the room beside the map."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, LEFT, RIGHT, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.pieces import (
    MISSION_INK,
    MISSION_PAPER,
    Style,
    button,
    button_width,
    figure,
    inset,
    paragraphs,
    square,
)
from desktop.game.common.showing import Showing, Spot
from desktop.game.ending.moment import TURNED, EndingStage, Onward
from desktop.game.ending.standings import TALLEST_ROW, draw_chart, draw_rows
from desktop.game.ending.strip import draw_strip
from desktop.game.overlay import SOURCE_ICONS, BesideMap
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.ending import highlights, mission_news, step_words, verdict
from engine.ending.count import CountStep

tr = translator("Results")

_FOOT = 158
"""The height of what leads on, which is also the least that a step of the count has."""
_BUTTONS = 84
_LEAST_CHART = 84
_TALL_CARD = 240
_SHORT = 580
"""A sheet of less than this height has a low heading."""


@dataclass(frozen=True)
class FinalScores(BesideMap):
    moment: EndingStage
    deal: int | None
    free_play: bool
    """Whether it was a game proper, which can be reviewed and played again."""
    onward: Onward | None

    @property
    def busy(self) -> bool:
        return not self.moment.final

    def draw(self, drawing: Drawing, showing: Showing, side: QRectF, foot: QRectF) -> None:
        moment = self.moment
        drawing.box(side.adjusted(0, -1, 1, 1), theme.PAPER, radius=0)
        head = QRectF(side.left(), side.top(), side.width(), 62 if side.height() < _SHORT else 96)
        room = side.adjusted(12, head.height() + 8, -10, -10)
        rows = QRectF(room)
        rows.setHeight(min(TALLEST_ROW * showing.view.seats, room.height() - _FOOT))
        room.setTop(rows.bottom())
        self._heading(drawing, showing, head)
        if moment.final:
            self._buttons(drawing, showing, QRectF(room.left(), room.bottom() - _BUTTONS, room.width(), _BUTTONS))
            room.setBottom(room.bottom() - _BUTTONS - 8)
        if moment.final and self.onward is not None and self.onward.heading:
            card = QRectF(room)
            card.setTop(room.bottom() - (_FOOT - _BUTTONS - 8))
            _progress(drawing, self.onward, card)
            room.setBottom(card.top() - 6)
        draw_strip(drawing, showing, moment, foot)
        draw_rows(drawing, showing, moment, rows)
        if moment.step is not None:
            _step_card(drawing, showing, moment.count.steps[moment.step], moment.share, room)
        elif room.height() >= _LEAST_CHART:
            draw_chart(drawing, showing, moment, room)
        drawing.box(QRectF(side.left(), side.top(), 2, side.height()), theme.INK_SOFT, radius=0)
        if moment.final:
            rect, tip = QRectF(head.right() - 36, head.top() + 8, 28, 28), [tr("Look at the table")]
            button(drawing, Command.BACK, rect, "", Command.BACK, tip=tip, icon="close", style=Style.BAR, size=12)

    def _heading(self, drawing: Drawing, showing: Showing, head: QRectF) -> None:
        moment, names, tall = self.moment, showing.names, head.height() > 70
        title, remark = tr("Counting the scores…") if moment.turn is None else tr("The game once more"), ""
        told = [title]
        if moment.final:
            title, remark = verdict(moment.count, names)
            deal = "" if self.deal is None else tr("Deal number {number}").format(number=self.deal)
            story = (f"{one.title}. {one.text}" for one in highlights(moment.story, moment.count, names))
            onward = (self.onward.heading, self.onward.text) if self.onward else ()
            told, remark = [title, remark, *onward, *story, deal], remark or deal
        elif moment.step is not None and (step := moment.count.steps[moment.step]).mission is not None:
            told = [mission_news(step, names)]
        drawing.part(Spot("page"), QRectF(), [line for line in told if line])
        drawing.box(head.adjusted(0, -1, 1, 0), theme.NIGHT, radius=0, shaded=True)
        drawing.line([(head.left(), head.bottom()), (head.right(), head.bottom())], theme.BRASS_DARK, 2)
        words = head.adjusted(44, 0, -44, 0)
        if moment.final:
            side = head.height() * 0.5
            medal = square(head.left() + 16 + side * 0.75, head.center().y() + side * 0.18, side * 1.36)
            drawing.box(medal, theme.PLATE, theme.BRASS, side, 2.5)
            place = QRectF(0, 0, side * 0.72, side * 0.84)
            place.moveCenter(medal.center())
            figure(drawing, place, names, moment.count.winners[0])
            drawing.art("crown", square(medal.center().x(), medal.top() - side * 0.1, side * 0.72))
            words.setLeft(medal.right() + 8)
        top = (10 if remark else 18) if tall else 3
        line = QRectF(words.left(), head.top() + top, words.width(), 42 if tall else 33)
        drawing.text(line, title, 34 if tall else 27, theme.BRASS, CENTRE, bold=True, wrap=True)
        line.moveTop(line.bottom())
        if tall or not remark:
            drawing.art("flourish", QRectF(line.left(), line.top(), line.width(), 14), theme.BRASS)
            line.setTop(line.top() + 13)
        line.setBottom(head.bottom() - 2)
        drawing.text(line, remark, 14, theme.PAPER, CENTRE, italic=True, wrap=True)

    def _buttons(self, drawing: Drawing, showing: Showing, area: QRectF) -> None:
        first = [(Command.NEW_GAME, tr("New game"), "plus")]
        second = [(Command.AGAIN, tr("Play this deal again"), "restock")] * (self.free_play and not showing.reported)
        tip = ""
        if self.onward is not None:
            first, second = [(Command.NEXT, self.onward.next_game.label, "next")], first + second
            tip = self.onward.next_game.tip
        first += [(Command.REVIEW, tr("Review the game"), "graph")] * self.free_play
        second += [(Command.LEAVE, tr("Main menu"), "home")]
        for row, top, height, size in ((first, 0, 44, 16), (second, 51, 33, 14)):
            widths, left = [button_width(label, size) for _, label, _ in row], area.left()
            stretch = (area.width() - 6 * (len(row) - 1)) / sum(widths)
            for entry, width in zip(row, widths, strict=True):
                (command, label, icon), chief = entry, entry is first[0]
                rect = QRectF(left, area.top() + top, width * stretch, height)
                style, icon = Style.PRIMARY if chief else Style.PLAIN, icon if stretch > 0.95 else ""
                button(drawing, command, rect, label, command, tip=[tip] * chief, icon=icon, style=style, size=size)
                left = rect.right() + 6


def _progress(drawing: Drawing, onward: Onward, card: QRectF) -> None:
    """Draws the change of rating, the stars, or the daily result."""
    drawing.plate(card, radius=6)
    words = card.adjusted(12, 4, -10, -4)
    for _, earned in onward.stars:
        drawing.art(
            "star" if earned else "star-empty", square(words.left() + 17, card.center().y(), 36), theme.INK_SOFT
        )
        words.setLeft(words.left() + 36)
    if not onward.stars:
        drawing.art(onward.icon, square(words.left() + 15, card.center().y(), 30), theme.BRASS_DARK)
        words.setLeft(words.left() + 32)
    stars = [tr("{star} Earned.").format(star=text) if earned else text for text, earned in onward.stars]
    if onward.share is not None:
        width = button_width(onward.share.label, 14, icon=False)
        rect = QRectF(words.right() - width, card.center().y() - 17, width, 34)
        button(drawing, Command.SHARE, rect, onward.share.label, Command.SHARE, tip=[onward.share.tip], size=14)
        words.setRight(rect.left() - 6)
    area = QRectF(card.topLeft(), words.bottomRight())
    drawing.part(Spot("progress"), area, [onward.heading, onward.text, *stars], stop=True)
    words.setLeft(words.left() + 10)
    drawing.text(words.adjusted(0, 0, 0, -34), onward.heading, 20, bold=True)
    paragraphs(drawing, words.adjusted(0, 24, 0, 0), [(onward.text, theme.INK_SOFT, False)], 15)


def _step_card(drawing: Drawing, showing: Showing, step: CountStep, share: float, room: QRectF) -> None:
    """Draws what is being counted. A mission lies face down at first, and is turned up."""
    card = QRectF(0, 0, min(400, room.width()), min(320, room.height() - 4))
    card.moveCenter(room.center())
    secret = step.mission is not None
    fill, ink = (MISSION_PAPER, MISSION_INK) if secret else (theme.PLATE, theme.BRASS_DARK)
    turned = max(0, min(1, 2 * share / TURNED - 1)) if secret else 1
    narrowing = card.width() * (1 - abs(math.cos(turned * math.pi))) / 2
    card.adjust(narrowing, 0, -narrowing, 0)
    drawing.plate(card, fill if turned > 0.5 else MISSION_INK, 9)
    if card.width() > 20:
        drawing.box(inset(card, 6), None, ink if turned > 0.5 else theme.BRASS, 5, 1.4)
    if turned < 0.5:
        drawing.art("mission", card.adjusted(card.width() * 0.3, 24, -card.width() * 0.3, -56))
    if turned == 0:
        name = showing.names.players[step.awards[0].seat]
        drawing.text(card.adjusted(20, card.height() - 54, -20, -14), name, 24, theme.BRASS, CENTRE, bold=True)
    if turned < 1:
        return
    title, text = step_words(step, showing.names)
    seats = {award.seat for award in step.awards}
    picture = QRectF(card.left() + 20, card.top() + 14, 64, 48)
    heading = QRectF(picture.right() + 10, picture.top(), card.width() - 114, picture.height())
    if tall := card.height() > _TALL_CARD:
        picture = card.adjusted(30, 20, -30, -170)
        heading = QRectF(card.left() + 20, picture.bottom() + 4, card.width() - 40, 48)
    drawing.art(SOURCE_ICONS[step.source], picture)
    drawing.text(heading, title, 28, align=CENTRE if tall else LEFT, bold=True, wrap=True)
    words = QRectF(card.left() + 22, heading.bottom(), card.width() - 44, card.bottom() - 48 - heading.bottom())
    drawing.text(words, text, 17, align=CENTRE if tall else LEFT, wrap=True)
    pitch = min(84, (card.width() - 44) / len(seats))
    for place, seat in enumerate(sorted(seats)):
        left, points = card.left() + 24 + pitch * place, sum(one.points for one in step.awards if one.seat == seat)
        figure(drawing, QRectF(left, card.bottom() - 45, 25, 29), showing.names, seat)
        line = QRectF(left + 36, card.bottom() - 48, pitch - 38, 36)
        if len(seats) == 1:
            line.setRight(card.right() - 24)
            drawing.text(line.adjusted(0, 0, -70, 0), showing.names.players[seat], 20, bold=True)
        drawing.text(
            line, f"+{points}", 32 if len(seats) == 1 else 22, ink, RIGHT if len(seats) == 1 else LEFT, bold=True
        )
