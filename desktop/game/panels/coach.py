"""The coach's panel: moves on cards, each with its reasons and its win chance, and the plan of one of them."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from ai.coach.facts import PlannedTurn
from desktop.game.common.coach_marks import card_colour, grade_badge, pin
from desktop.game.common.coaching import PLANNED_TURNS, CoachCard, Coaching
from desktop.game.common.drawing import CENTRE, LIT, RIGHT, Drawing, text_height, text_width
from desktop.game.common.intents import Command, PlayCard, ShowCard
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, bulb, button, button_width, close_button, counter, paragraphs, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording import coach as words
from desktop.wording.contrast import closeness, contrast_sentence, gist
from desktop.wording.names import Names
from engine.pieces import KINDS, Triple

_HEADING = 32
_TEXT = 24
_LONG_TEXT = 56
_CARD = 76
_FOLDED_CARD = 29
_PLAN = 98
_WHY = 68
_LINE = 410
_BUTTONS = 44
_ROW = 21


class Form(NamedTuple):
    """Says what the panel shows. With `folded`, each move but the one that is shown takes a single line."""

    folded: bool = False
    plan: bool = True
    why: bool = True


FORMS = (Form(), Form(folded=True), Form(plan=False), Form(folded=True, plan=False), Form(True, plan=False, why=False))
"""The panel takes the first of these that it has the height for."""


def height_for(coaching: Coaching, form: Form = FORMS[0]) -> float:
    folded, plan, why = form
    cards = max(coaching.room, len(coaching.cards))
    moves = _CARD * cards - (_CARD - _FOLDED_CARD) * max(0, cards - 1) * folded
    below = (_PLAN * plan + _WHY * why) * (cards > 0)
    return _HEADING + _text_height(coaching) + moves + below + _BUTTONS * bool(coaching.buttons)


def _text_height(coaching: Coaching) -> float:
    if not coaching.text:
        return 0
    return _LONG_TEXT if not coaching.cards else _TEXT if text_width(coaching.text, 14) < _LINE else _TEXT + 12


class CoachPanel(Panel):
    _explained = False
    """Whether there is room for the contrast under the cards."""

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        coaching = showing.coaching
        if coaching is None:
            return
        drawing.box(QRectF(-1, -1, drawing.width + 2, drawing.height), theme.PAPER_DARK, theme.INK_FAINT, 0)
        self._heading(drawing, coaching)
        top = _HEADING + _text_height(coaching)
        text = QRectF(12, _HEADING - 2, drawing.width - 24, top - _HEADING)
        if coaching.text:
            drawing.text(text, coaching.text, 15 if coaching.cards else 17, wrap=True)
        drawing.part(Spot("coaching"), QRectF(0, 0, drawing.width, top), [coaching.title, coaching.text])
        self.setAccessibleName(f"{coaching.title} {coaching.text}".strip())
        slots = max(coaching.room, len(coaching.cards))
        form = next((one for one in FORMS if height_for(coaching, one) <= drawing.height + 1), FORMS[-1])
        folded, planned, explained = form
        self._explained = explained
        spare = min(20, (drawing.height - height_for(coaching, form)) / max(1, slots))
        for place in range(slots):
            whole = not folded or place == (coaching.shown or 0)
            rect = QRectF(6, top, drawing.width - 12, (_CARD if whole else _FOLDED_CARD) + spare - 4)
            if place < len(coaching.cards):
                (self._card if whole else self._folded_card)(drawing, showing, coaching, place, rect)
            elif coaching.busy:
                drawing.box(rect, theme.faded(theme.PLATE, 0.45), theme.LINE)
            top = rect.bottom() + 4
        if explained and slots:
            if coaching.card is not None:
                _why(drawing, coaching, coaching.card, showing.names, QRectF(10, top - 2, drawing.width - 20, _WHY - 2))
            top += _WHY
        plan = QRectF(10, top - 2, drawing.width - 20, _PLAN)
        if planned and coaching.card is not None:
            self._plan(drawing, showing, coaching, coaching.card, plan)
        elif planned and coaching.cards:
            advice = self.tr("Click a move to see its plan on the map.")
            drawing.text(plan, advice, 15, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
        self._buttons(drawing, coaching, default=not showing.options)

    def _heading(self, drawing: Drawing, coaching: Coaching) -> None:
        bulb(drawing, square(20, 16, 22))
        close = QRectF(drawing.width - 32, 5, 25, 22)
        close_button(drawing, close, Command.DISMISS, self.tr("Close (Esc)"))
        room = QRectF(37, 3, close.left() - 43, 26)
        if coaching.busy and coaching.cards:
            label = self.tr("Stop")
            stop = QRectF(close.left() - 6 - button_width(label, 13, False), 5, button_width(label, 13, False), 22)
            button(drawing, Command.STOP, stop, label, Command.STOP, size=13)
            room.setRight(stop.left() - 8)
        if coaching.busy:
            room.setRight(room.right() - drawing.text(room, coaching.busy, 14, theme.ACCENT, RIGHT, italic=True) - 8)
        drawing.text(room, coaching.title, 18, bold=True)

    def _card(self, drawing: Drawing, showing: Showing, coaching: Coaching, place: int, rect: QRectF) -> None:
        card, names, view = coaching.cards[place], showing.names, coaching.view
        hint, shown = card.hint, place == coaching.shown
        drawing.plate(rect, LIT if shown else theme.PAPER)
        if shown:
            drawing.box(rect, None, card_colour(showing, coaching, card).darker(110), 5, 2)
        side = QRectF(rect.right() - 74, rect.center().y() - 33, 68, 66)
        badge = square(rect.left() + 18, rect.top() + 19, 23)
        title, details = _badged_title(drawing, showing, coaching, place, badge), words.details(view, hint, names)
        head = QRectF(rect.left() + 36, rect.top() + 3, side.left() - rect.left() - 40, 20 if details else 32)
        drawing.text(head, title, 16, bold=True)
        long = text_width(details, 12, italic=True) > head.width()
        steps = QRectF(head.left(), rect.top() + 22, head.width(), 28 if long else 15)
        drawing.text(steps, details, 12 if long else 13, theme.INK_SOFT, italic=True, wrap=long)
        body = rect.adjusted(8, steps.bottom() - rect.top(), head.right() - rect.right(), -2)
        brief = ""
        if card.against and not self._explained:
            brief = gist(hint, card.against, _called(coaching, card, names), names)
        drawing.text(body, _sentence(card, names, body, brief), 14, wrap=True)

        chance, lead = words.percent(hint.win_chance), words.decimal(abs(hint.lead))
        margin = self.tr("behind {points}") if round(hint.lead, 1) < 0 else self.tr("lead {points}")
        sure = not hint.first_answer
        ink = theme.INK if sure else theme.INK_SOFT
        figures = side.translated(0, 0 if coaching.playable else 8)
        drawing.text(QRectF(figures.left(), figures.top(), 68, 23), chance, 22, ink, CENTRE, bold=sure, italic=not sure)
        under = QRectF(figures.left() - 2, figures.top() + 22, 72, 14)
        if not coaching.playable:
            drawing.text(under, self.tr("to win"), 12, theme.INK_SOFT, CENTRE, italic=True)
            under.translate(0, 14)
        drawing.text(under, margin.format(points=lead), 12, theme.INK_SOFT, CENTRE)
        self._parts(drawing, showing, coaching, place, title, rect, QRectF(side.left(), side.bottom() - 27, 68, 25))

    def _folded_card(self, drawing: Drawing, showing: Showing, coaching: Coaching, place: int, rect: QRectF) -> None:
        drawing.plate(rect, theme.PAPER)
        title = _badged_title(drawing, showing, coaching, place, square(rect.left() + 18, rect.center().y(), 19))
        play = QRectF(rect.right() - 74, rect.center().y() - 10, 68, 20)
        chance = QRectF((play.left() if coaching.playable else rect.right()) - 58, rect.top(), 52, rect.height())
        hint = coaching.cards[place].hint
        sure = not hint.first_answer
        drawing.text(chance, words.percent(hint.win_chance), 16, align=RIGHT, bold=sure, italic=not sure)
        drawing.text(rect.adjusted(36, 0, chance.left() - rect.right(), 0), title, 15, bold=True, wrap=True)
        self._parts(drawing, showing, coaching, place, title, rect, play)

    def _parts(
        self, drawing: Drawing, showing: Showing, coaching: Coaching, place: int, title: str, rect: QRectF, play: QRectF
    ) -> None:
        """Adds a card's description, and draws its button."""
        hint, names = coaching.cards[place].hint, showing.names
        outlook = self.tr("Win chance: {chance}. Expected lead at the end: {points} points.")
        if round(hint.lead, 1) < 0:
            outlook = self.tr("Win chance: {chance}. Expected to end {points} points behind.")
        outlook = outlook.format(chance=words.percent(hint.win_chance), points=words.decimal(abs(hint.lead)))
        lines = [title, words.details(coaching.view, hint, names), words.why(hint.reasons, names), outlook]
        lines += [*_contrast(coaching, coaching.cards[place], names), *words.outlook(hint, names)]
        if hint.first_answer:
            lines.append(self.tr("This is a first answer, which may still change."))
        drawing.part(Spot("advice", place), rect, [line for line in lines if line], ShowCard(place), stop=True)
        if coaching.playable:
            style = Style.PRIMARY if place == coaching.shown else Style.PLAIN
            label, spot = self.tr("Play"), Spot("play", place)
            button(drawing, spot, play, label, PlayCard(place), tip=[title], icon="play", style=style, size=14)

    def _plan(self, drawing: Drawing, showing: Showing, coaching: Coaching, card: CoachCard, area: QRectF) -> None:
        columns = [
            QRectF(area.right() - right, area.top(), wide, 17) for right, wide in ((222, 90), (130, 90), (40, 40))
        ]
        drawing.text(QRectF(area.left(), area.top(), 180, 17), self.tr("The plan"), 14, bold=True)
        for column, name in zip(columns, (self.tr("spends"), self.tr("wins back"), self.tr("points")), strict=True):
            drawing.text(column, name, 13, theme.INK_SOFT, CENTRE, italic=True)
        turns = card.hint.turns[:PLANNED_TURNS]
        for number, turn in enumerate(turns):
            row = QRectF(area.left(), area.top() + 18 + _ROW * number, area.width(), _ROW)
            drawing.line([(row.left(), row.top()), (row.right(), row.top())], theme.LINE, 0.7)
            colour = card_colour(showing, coaching, card)
            pin(drawing, square(row.left() + 9, row.center().y(), 18), str(number + 1), colour, later=number > 0)
            names = showing.names
            name = words.turn_name(turn, names) if number else words.move_name(coaching.view, card.hint, names)
            drawing.text(row.adjusted(23, 0, -222, 0), name, 14, bold=not number, wrap=True)
            _figures(drawing, turn, [QRectF(one.left(), row.top() + 2.5, one.width(), 16) for one in columns])
            drawing.part(Spot("plan", number), row, [name, *words.turn_lines(turn)])
        if len(turns) > 1:
            note = QRectF(area.left(), area.top() + 18 + _ROW * len(turns), area.width(), 15)
            text = self.tr("The later turns are only a plan: opponents may spoil them.")
            drawing.text(note, text, 13, theme.INK_SOFT, italic=True)

    def _buttons(self, drawing: Drawing, coaching: Coaching, *, default: bool) -> None:
        widths = [button_width(label, icon=bool(icon)) for _, label, icon in coaching.buttons]
        x = 8.0
        for place, (command, label, icon) in enumerate(coaching.buttons):
            width = (drawing.width - 10 - 6 * len(widths)) * widths[place] / sum(widths)
            style = Style.PRIMARY if default and not place else Style.PLAIN
            rect = QRectF(x, drawing.height - _BUTTONS + 3, width, 32)
            button(drawing, command, rect, label, command, icon=icon, style=style)
            x += width + 6


def _badged_title(drawing: Drawing, showing: Showing, coaching: Coaching, place: int, badge: QRectF) -> str:
    """Draws a card's letter or grade, and returns its title."""
    card = coaching.cards[place]
    title = words.move_name(coaching.view, card.hint, showing.names)
    if card.grade is not None:
        grade_badge(drawing, badge, card.grade)
        return f"{card.label}: {title}"
    drawing.box(badge, theme.ACCENT if place == coaching.shown else theme.INK_SOFT, radius=4)
    drawing.text(badge, card.label, 16, LIT, CENTRE, bold=True)
    return title


def _called(coaching: Coaching, card: CoachCard, names: Names) -> str:
    return card.called.format(move=words.move_name(coaching.view, card.against or card.hint, names))


def _contrast(coaching: Coaching, card: CoachCard, names: Names, *, causes: bool = True) -> list[str]:
    if card.against is None:
        return []
    called = _called(coaching, card, names)
    sentence = contrast_sentence(card.hint, card.against, called, names, causes=causes)
    return [f"{sentence} {closeness(card.hint, card.against)}".strip()]


def _why(drawing: Drawing, coaching: Coaching, card: CoachCard, names: Names, area: QRectF) -> None:
    """Draws the contrast, and then the gifts, threats and prospects: as much of that as there is room for."""
    notes = words.outlook(card.hint, names)
    full, brief = (" ".join(_contrast(coaching, card, names, causes=each)).strip() for each in (True, False))
    wishes = [(full, notes), (full, notes[: min(1, len(card.hint.warnings))]), (brief, notes[:1]), (brief, [])]
    texts = [[(said, theme.INK, False), (" ".join(more), theme.ACCENT, False)] for said, more in wishes]
    fitting = (
        one for one in texts if sum(text_height(text, area.width(), 12) for text, _, _ in one if text) <= area.height()
    )
    paragraphs(drawing, area.adjusted(0, -1, 0, 1), next(fitting, texts[-1]), 14)
    drawing.part(Spot("contrast"), area, [line for line in (full, *notes) if line])


def _sentence(card: CoachCard, names: Names, area: QRectF, more: str) -> str:
    """Returns a sentence with as many of the weightiest reasons as there is room for before `more`."""
    room = area.width() * (area.height() // 15) * 0.92
    sentences = [f"{words.why(card.hint.reasons[:count], names)} {more}".strip() for count in (3, 2, 1)]
    if more and text_width(sentences[-1], 11) > room:
        return more
    return next((text for text in sentences if text_width(text, 13) <= room), sentences[-1])


def _figures(drawing: Drawing, turn: PlannedTurn, cells: list[QRectF]) -> None:
    spent: Triple = turn.delivery.cards if turn.delivery else (0, 0, 0)
    for cell, cards in zip(cells, (spent, turn.won), strict=False):
        kinds = [kind for kind in KINDS if cards[kind]]
        for place, kind in enumerate(kinds):
            left = cell.center().x() + 30 * (place - len(kinds) / 2)
            counter(drawing, QRectF(left + 0.5, cell.top(), 29, cell.height()), kind, cards[kind])
        if not kinds:
            drawing.text(cell, "–", 14, theme.INK_SOFT, CENTRE)
    drawing.text(cells[2], f"{turn.points:+}" if turn.points else "–", 15, align=CENTRE, bold=bool(turn.points))
