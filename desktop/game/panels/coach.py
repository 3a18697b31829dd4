"""The coach's panel: a heading, a sentence and a few buttons, and on request the other moves and the figures."""

from PySide6.QtCore import QRectF

from ai.coach.facts import Hint
from desktop.game.common.coach_marks import card_colour, grade_badge
from desktop.game.common.coaching import CoachCard, Coaching
from desktop.game.common.drawing import CENTRE, LIT, RIGHT, Drawing, text_height, text_width
from desktop.game.common.intents import Command, ShowCard
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, bulb, button, button_width, close_button, heading_button, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.translation import translator
from desktop.wording import coach as words
from desktop.wording.names import Names
from engine.actions import Deliver

tr = translator("CoachPanel")

_MARGIN = 14
_HEADING = 36
_ROW = 27
_SMALL_PRINT = 18
_TEXT_SIZE = 16
_LEAST_TEXT, _MOST_TEXT = 58, 94
"""There is always room for three lines, so that the panel keeps its height from one step of help to the next."""
_FIGURES = 72
_COLUMN = 49
_BUTTONS = 42


def height_for(showing: Showing, width: float, *, figures: bool) -> float:
    if (coaching := showing.coaching) is None:
        return 0
    rows = _ROW * len(coaching.cards) if coaching.cards[1:] else 0
    if coaching.cards:
        more = _choices_height(_choices(coaching, showing.names), width) + _FIGURES * figures
    else:
        more = _SMALL_PRINT * (bool(coaching.note) or _is_blank(coaching))
    return (
        _HEADING + rows + _text_height(coaching, width) + more + (_BUTTONS if coaching.buttons or coaching.busy else 8)
    )


def _choices_height(choices: str, width: float) -> float:
    return _SMALL_PRINT + 12 * (text_width(choices, 12, italic=True) > width - 2 * _MARGIN)


def _is_blank(coaching: Coaching) -> bool:
    """Returns whether the words are yet to come, for which the panel keeps its usual room."""
    return bool(coaching.busy) and not (coaching.text or coaching.note or coaching.cards)


def _text_height(coaching: Coaching, width: float) -> float:
    return min(_MOST_TEXT, max(_LEAST_TEXT, text_height(coaching.text, width - 2 * _MARGIN, _TEXT_SIZE) + 4))


class CoachPanel(Panel):
    figures = False
    """Whether the figures by source are unfolded."""

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        coaching, names = showing.coaching, showing.names
        if coaching is None:
            self.setAccessibleName("")
            return
        ground = QRectF(5, 4, drawing.width - 10, drawing.height - 7)
        drawing.plate(ground, LIT, 7)
        drawing.box(ground, None, theme.ACCENT, 7, 1.5)
        self._heading(drawing, coaching)
        line = QRectF(_MARGIN, _HEADING, drawing.width - 2 * _MARGIN, 0)

        def take(height: float) -> QRectF:
            line.setRect(line.left(), line.bottom(), line.width(), height)
            return QRectF(line)

        said = [coaching.title]
        for place in range(len(coaching.cards)) if coaching.cards[1:] else ():
            said.append(self._row(drawing, showing, coaching, place, take(_ROW).adjusted(-3, 0, 3, -2)))
        if coaching.cards:
            said.append(_choices(coaching, names))
            drawing.text(
                take(_choices_height(said[-1], drawing.width)), said[-1], 14, theme.INK_SOFT, italic=True, wrap=True
            )
        text = take(_text_height(coaching, drawing.width))
        if coaching.text:
            drawing.text(text, coaching.text, _TEXT_SIZE, wrap=True)
        else:
            drawing.text(text, coaching.busy, _TEXT_SIZE, theme.INK_SOFT, CENTRE, italic=True)
        if coaching.note and not coaching.cards:
            drawing.text(take(_SMALL_PRINT), coaching.note, 13, theme.INK_SOFT, italic=True)
        said = [one for one in (*said, coaching.text, coaching.note) if one]
        drawing.part(Spot("coaching"), text, said, stop=True)
        self.setAccessibleName("\n".join(said))
        if self.figures and coaching.card is not None:
            self._figures(drawing, coaching, coaching.card, names, take(_FIGURES))
        self._buttons(drawing, coaching)

    def _heading(self, drawing: Drawing, coaching: Coaching) -> None:
        badge = square(_MARGIN + 11, 21, 22)
        bulb(drawing, badge) if coaching.grade is None else grade_badge(drawing, badge, coaching.grade)
        close = QRectF(drawing.width - _MARGIN - 22, 10, 25, 22)
        close_button(drawing, close, Command.DISMISS, tr("Close (Esc)"))
        room = QRectF(badge.right() + 7, 10, close.left() - badge.right() - 12, 22)
        if coaching.cards:
            tip = tr("Show or hide the points that are expected from each source")
            heading_button(drawing, room, Command.FIGURES, tr("Figures"), tip, "graph")
        elif coaching.aside is not None:
            command, label, icon = coaching.aside
            heading_button(drawing, room, command, label, "", icon)
        if coaching.busy and coaching.text:
            room.setRight(room.right() - drawing.text(room, coaching.busy, 14, theme.ACCENT, RIGHT, italic=True) - 8)
        drawing.text(room.adjusted(0, -5, 0, 5), coaching.title, 18, bold=True, wrap=True)

    def _row(self, drawing: Drawing, showing: Showing, coaching: Coaching, place: int, rect: QRectF) -> str:
        """Draws one of several moves, with what it loses to the best. Returns that in words."""
        card, shown = coaching.cards[place], place == coaching.shown
        edge = card_colour(showing, coaching, card).darker(110) if shown else theme.LINE
        drawing.box(rect, theme.PLATE if shown else theme.PAPER, edge, 5, 1 + shown)
        badge, name = square(rect.left() + 15, rect.center().y(), 18), _names(coaching, showing.names)[place]
        if card.grade is None:
            drawing.box(badge, theme.ACCENT if shown else theme.INK_SOFT, radius=4)
            drawing.text(badge, card.label, 14, LIT, CENTRE, bold=True)
        else:
            grade_badge(drawing, badge, card.grade)
        best = next((one for one in coaching.cards if one.better), coaching.cards[0])
        gap, room = "" if card is best else words.behind(card.hint, best.hint), rect.adjusted(30, 0, -8, 0)
        room.setRight(room.right() - drawing.text(room, gap, 13, theme.INK_SOFT, RIGHT, italic=True) - 6)
        labelled = f"{card.label}: {name}"
        drawing.text(room, name if card.grade is None else labelled, 15, bold=shown)
        lines = [line for line in (labelled, gap, words.details(coaching.view, card.hint, showing.names)) if line]
        drawing.part(Spot("advice", place), rect, lines, ShowCard(place), stop=True)
        return f"{labelled}, {gap}" if gap else labelled

    def _figures(self, drawing: Drawing, coaching: Coaching, card: CoachCard, names: Names, area: QRectF) -> None:
        """Draws the final points to expect from each source, for the move and for the one that it is set against."""
        hints: list[Hint] = [card.hint, *filter(None, [card.against])]
        headings, left = words.figure_names(), area.right() - _COLUMN * len(words.figure_names())
        for column, heading in enumerate(headings):
            cell = QRectF(left + _COLUMN * column, area.top(), _COLUMN - 1, 22)
            drawing.text(cell, heading, 12, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
        for place, hint in enumerate(hints):
            row, figures = QRectF(area.left(), area.top() + 23 + 24 * place, area.width(), 24), words.figures(hint)
            drawing.line([(row.left(), row.top()), (row.right(), row.top())], theme.LINE, 0.7)
            name = words.move_name(coaching.view, hint, names)
            labels = (one.label for one in coaching.cards if one.hint is hint and coaching.cards[1:])
            label = next(labels, tr("Next best") if place else tr("This move"))
            drawing.text(row.adjusted(0, 0, left - row.right() - 2, 0), label, 13, bold=not place, wrap=True)
            for column, figure in enumerate(figures):
                cell = QRectF(left + _COLUMN * column, row.top(), _COLUMN - 1, row.height())
                drawing.text(cell, figure, 14, align=CENTRE, bold=column >= len(hint.sources))
            lines = [name, *map("{}: {}".format, headings, figures)]
            drawing.part(Spot("figures", place), row, lines, stop=True)

    def _buttons(self, drawing: Drawing, coaching: Coaching) -> None:
        """Draws the buttons from the left. They take their own widths, unless those are too much together."""
        widths = [button_width(label, icon=bool(icon)) + 8 for _, label, icon in coaching.buttons]
        room, x = drawing.width - 2 * _MARGIN + 6 - 6 * len(widths), float(_MARGIN)
        for place, (command, label, icon) in enumerate(coaching.buttons):
            rect = QRectF(x, drawing.height - _BUTTONS + 2, widths[place] * min(1, room / sum(widths)), 30)
            style = Style.PLAIN if place or coaching.sets_task else Style.BRASS
            button(drawing, command, rect, label, command, icon=icon, style=style)
            x = rect.right() + 6


def _names(coaching: Coaching, names: Names) -> list[str]:
    return words.telling_names(coaching.view, [card.hint for card in coaching.cards], names)


def _choices(coaching: Coaching, names: Names) -> str:
    """Returns the payment and the steps of the move that is shown, after its name if that stands nowhere else."""
    if coaching.card is None:
        return ""
    name, details = (word(coaching.view, coaching.card.hint, names) for word in (words.move_name, words.details))
    if name not in (coaching.title, *(_names(coaching, names) if coaching.cards[1:] else ())):
        return " › ".join(filter(None, (name, details)))
    paid = isinstance(coaching.first_action, Deliver)
    return tr("Then: {choices}").format(choices=details) if details and not paid else details
