"""The card on which a finished game's review opens: where it was decided, the turns that mattered, what to try."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from ai.coach.summary import ReviewSummary
from desktop.game.common.coach_marks import grade_badge
from desktop.game.common.drawing import CENTRE, LIT, RIGHT, Drawing
from desktop.game.common.intents import Command, Follow, PickTurn
from desktop.game.common.pieces import heading, inset, paragraphs, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.overlay import buttons, card
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording import summary as words
from desktop.wording.coach import decimal, grade_name, percent, turn_cost
from desktop.wording.tips import source_names

tr = translator("Summary")
WIDTH, HEIGHT = 900, 500
_LEFT_COLUMN = 360


@dataclass(frozen=True)
class SummaryCard:
    summary: ReviewSummary

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        summary, grading = self.summary, showing.grading
        title = words.result(summary, showing.view, showing.names)
        told = [title, words.decided(summary)]
        if summary.complete:
            told += [f"{name}: {figure}" for name, figure, _ in self._figures()] + list(words.takeaway(summary))
        rect = card(drawing, WIDTH, HEIGHT, told, 0.6)
        titled(drawing, showing, rect, title, summary.seat)
        left = QRectF(rect.left() + 30, rect.top() + 72, _LEFT_COLUMN, 350)
        right = QRectF(left.right() + 26, left.top(), rect.right() - left.right() - 56, left.height())
        self._sources(drawing, showing, left)
        self._tiles(drawing, QRectF(left.left(), left.top() + 222, left.width(), 126))
        self._turns(drawing, showing, right)
        self._takeaway(drawing, showing, right.adjusted(0, 184, 0, -62))
        self._spending(drawing, showing, right.adjusted(0, 296, 0, 0))
        row = [(Command.BACK, tr("Go through the turns"), "next")]
        if grading.worst(summary.seat):
            row.append((Command.RETRY, tr("Try the worst again"), "restock"))
        if summary.seat in grading.spendings and grading.spendings[summary.seat].gain:
            row.append((Command.SPENDING, tr("Show the card spending"), "hint"))
        buttons(drawing, rect, row)

    def _sources(self, drawing: Drawing, showing: Showing, area: QRectF) -> None:
        summary, names = self.summary, showing.names
        seats, decided = (summary.seat, summary.rival), words.decided(summary)
        heading(drawing, _band(area, 0, 20), tr("Where it was decided"))
        drawing.text(_band(area, 22, 28), decided, 19, bold=True)
        most = max(1, *(points for pair in summary.points for points in pair))
        lines = [decided]
        for source, (name, pair) in enumerate(zip(source_names(), summary.points, strict=True)):
            row = _band(area, 54 + 40 * source, 38)
            if source == summary.decisive:
                drawing.box(row.adjusted(-5, 0, 3, 0), theme.faded(theme.BRASS, 0.35))
            drawing.text(QRectF(row.left(), row.top(), 112, 38), name, 15, bold=source == summary.decisive, wrap=True)
            for place, (seat, points) in enumerate(zip(seats, pair, strict=True)):
                bar = QRectF(row.left() + 134, row.top() + 4 + 16 * place, max(2, 186 * points / most), 14)
                post(drawing, square(bar.left() - 10, bar.center().y(), 15), names, seat)
                drawing.box(bar, names.colours[seat], names.colours[seat].darker(135), 2, 0.7)
                drawing.text(QRectF(bar.right() + 5, bar.top() - 1, 34, 16), str(points), 15, bold=True)
            both = (f"{names.players[seat]} {points}" for seat, points in zip(seats, pair, strict=True))
            lines.append(f"{name}: {', '.join(both)}")
        drawing.part(Spot("sources"), _band(area, 22, 192), lines, stop=True)

    def _figures(self) -> list[tuple[str, str, str]]:
        """Returns the name, value and meaning of the accuracy and of the luck."""
        summary = self.summary
        accuracy = percent(summary.accuracy / 100) if summary.complete and summary.accuracy is not None else "…"
        luck = "…" if summary.luck is None else decimal(summary.luck, signed=True)
        return [
            (tr("Accuracy"), accuracy, tr("how near each turn came to the coach's move")),
            (tr("Luck"), luck, tr("points of lead from the missions and city cards that came up")),
        ]

    def _tiles(self, drawing: Drawing, area: QRectF) -> None:
        width = area.width() / 2 - 5
        for place, (name, figure, meaning) in enumerate(self._figures()):
            tile = QRectF(area.left() + (width + 10) * place, area.top(), width, area.height())
            drawing.plate(tile, LIT)
            drawing.text(_band(tile, 6, 20), name, 15, align=CENTRE, bold=True)
            drawing.text(_band(tile, 26, 42), figure, 36, theme.ACCENT, CENTRE, bold=True)
            drawing.text(tile.adjusted(8, 70, -8, -6), meaning, 14, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
            drawing.part(Spot("figure", place), tile, [f"{name}: {figure}", meaning], stop=True)

    def _turns(self, drawing: Drawing, showing: Showing, area: QRectF) -> None:
        grading, title = showing.grading, tr("The turns that mattered")
        aside = tr("points and win chance lost") if grading.complete else tr("so far")
        heading(drawing, _band(area, 0, 20), title, aside)
        if not self.summary.turns:
            text = tr("No turn cost much.") if grading.complete else _waiting(showing)
            drawing.text(_band(area, 26, 146), text, 16, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
        for place, review in enumerate(self.summary.turns):
            number = next(number for number, span in enumerate(grading.spans) if span.start == review.index)
            row = _band(area, 26 + 50 * place, 46)
            played, headline = grading.rounds[number], showing.entries[number].headline
            when = tr("Round {round}, turn {turn}") if played else tr("Set-up")
            when = when.format(round=played, turn=grading.turns[number])
            drawing.plate(row, LIT)
            grade_badge(drawing, square(row.left() + 21, row.center().y(), 26), review.grade)
            about = f"{when} · {grade_name(review.grade)}"
            left, right = row.adjusted(42, 0, -70, 0), QRectF(row.right() - 68, row.top(), 60, row.height())
            drawing.text(_band(left, 3, 15), about, 13, theme.INK_SOFT, italic=True)
            drawing.text(_band(left, 17, 27), headline, 15, wrap=True)
            lost = f"–{percent(review.loss)}" if review.loss else percent(0)
            drawing.text(_band(right, 4, 22), decimal(-review.lost_points), 18, align=RIGHT, bold=True)
            drawing.text(_band(right, 25, 16), lost, 14, theme.INK_SOFT, RIGHT)
            lines = [headline, about, turn_cost(review)]
            drawing.part(Spot("mattered", place), row, lines, PickTurn(number), stop=True)

    def _takeaway(self, drawing: Drawing, showing: Showing, area: QRectF) -> None:
        title = tr("One thing to try")
        heading(drawing, _band(area, 0, 20), title)
        advice, evidence = words.takeaway(self.summary) if self.summary.complete else ("", _waiting(showing))
        body = area.adjusted(0, 22, 0, 0)
        paragraphs(drawing, body, [(advice, theme.ACCENT, True), (evidence, theme.INK_SOFT, False)], 17)
        drawing.part(Spot("takeaway"), body, [line for line in (title, advice, evidence) if line], stop=True)

    def _spending(self, drawing: Drawing, showing: Showing, area: QRectF) -> None:
        title, spending = tr("Card spending"), showing.grading.spendings.get(self.summary.seat)
        aside = tr("the best, with the same deliveries")
        heading(drawing, _band(area, 0, 20), title, aside)
        text, body = words.spending_verdict(spending) if spending else _waiting(showing), area.adjusted(0, 22, 0, -4)
        paragraphs(drawing, body, [(text, theme.INK if spending else theme.INK_SOFT, bool(spending))], 17)
        drawing.part(Spot("spending"), body, [f"{title}: {text}", aside], stop=True)


def _band(area: QRectF, below: float, height: float) -> QRectF:
    """Returns a strip across an area, so far below its top."""
    return QRectF(area.left(), area.top() + below, area.width(), height)


def _waiting(showing: Showing) -> str:
    if showing.grading.failed:
        return tr("The coach's planner has stopped working.")
    return tr("Working it out…") if showing.grading.running else tr("The review is stopped.")


def titled(drawing: Drawing, showing: Showing, rect: QRectF, title: str, chosen: int) -> None:
    """Draws a card's title, and a button for each player whom it can be about."""
    seats, names = showing.view.seats, showing.names
    drawing.text(QRectF(rect.left() + 30, rect.top() + 24, rect.width() - 70 - 42 * seats, 38), title, 26, bold=True)
    for seat in range(seats):
        area = QRectF(rect.right() - 24 - 42 * (seats - seat), rect.top() + 25, 36, 36)
        drawing.box(area, theme.BRASS if seat == chosen else LIT, theme.INK if seat == chosen else theme.LINE, 5, 1.4)
        post(drawing, inset(area, 5), names, seat)
        label = tr("For {player}").format(player=names.players[seat])
        drawing.part(Spot("whose", seat), area, [label], Follow(seat), stop=True)
