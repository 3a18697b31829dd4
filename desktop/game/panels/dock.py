"""The strip under the map: the player's hand, the question, and its answers."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from desktop.game.common.coaching import Caption, LineStep
from desktop.game.common.drawing import CENTRE, LEFT, RIGHT, Drawing, text_width
from desktop.game.common.intents import Command, Intent, Pay
from desktop.game.common.panel import Hotspot, Panel
from desktop.game.common.pieces import Style, button, button_width, hint_badge, paragraphs, square
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.panels import answers, hand
from desktop.ui import theme
from desktop.wording.goals import goal_prompt
from desktop.wording.keys import native_keys
from desktop.wording.moves import action_name
from engine.actions import Draw
from engine.position import Phase

HEIGHT = 108
_NARROW = 760
"""A dock of less than this width has a small hand and narrow buttons."""
_LABELS, _CELL, _ROWS = 230, 170, (23, 28, 20)
"""The table of Show me has at most these widths, and its rows have these heights."""
_ANSWERS = {Phase.KEEP: answers.missions, Phase.LANE: answers.lanes, Phase.STEP: answers.steps}


def ground(drawing: Drawing, hand_width: float, stripe: QColor, height: float) -> None:
    drawing.box(QRectF(-1, 0, drawing.width + 2, height + 1), theme.PLATE, radius=0)
    drawing.box(QRectF(-1, 0, hand_width + 1, height + 1), theme.PAPER_DARK, radius=0)
    drawing.box(QRectF(-1, 0, drawing.width + 2, 4), stripe, radius=0)
    drawing.line([(0, 0), (drawing.width, 0)], theme.INK, 1.5)


def _table(drawing: Drawing, caption: Caption, area: QRectF) -> float:
    """Draws the two moves side by side, and the text under them. Returns the width that is left for the heading."""
    cell = min(_CELL, area.width() * 0.3)
    labels, top = min(_LABELS, area.width() - 2 * cell), area.top()
    lefts, widths = (area.left(), area.left() + labels, area.left() + labels + cell), (labels, cell, cell)
    drawing.box(QRectF(lefts[caption.column], top, cell, sum(_ROWS)), theme.PAPER_DARK, radius=5)
    for number, (row, height) in enumerate(zip(caption.table, _ROWS, strict=True)):
        for column, words in enumerate(row):
            rect = QRectF(lefts[column] + 3 * bool(column), top, widths[column] - 6, height)
            drawing.text(rect, words, 15, align=CENTRE if column else LEFT, bold=not number, wrap=True)
        top += height
        drawing.line([(area.left(), top), (lefts[-1] + cell, top)], theme.LINE, 0.7)
    rest = QRectF(area.left(), top + 1, area.width(), area.bottom() - top)
    drawing.text(rest, caption.text, 15, theme.ACCENT, italic=True, wrap=True)
    return labels - 6


class Dock(Panel):
    units = HEIGHT
    """The height that it needs."""

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        left = hand.SMALL_WIDTH if drawing.width < _NARROW else hand.WIDTH
        ground(drawing, left, theme.BRASS if showing.view.over else showing.colour, HEIGHT)
        drawing.part(Spot("prompt"), QRectF(left + 2, 4, drawing.width - left - 4, HEIGHT - 6))
        hand.draw_hand(drawing, showing, QRectF(0, 0, left, HEIGHT))
        title = QRectF(left + 12, 7, drawing.width - left - 22, 25)
        body = QRectF(title.left(), 34, title.width(), HEIGHT - 39)
        if showing.asked is not None:
            heading, text = answers.city_answer(drawing, showing, title, body)
        elif showing.inquiry is not None:
            heading, text = goal_prompt(showing.inquiry.turns, showing.names)
        elif showing.step is not None:
            heading, text = self._caption(drawing, showing.step, title, body)
        elif showing.mode is Mode.ASKING:
            heading, text = self._ask(drawing, showing, title, body)
        else:
            heading, text = self._tell(drawing, showing, title, body)
        colour = theme.INK
        if showing.objection and body.width() <= 0:
            heading, text = showing.notice, text if showing.asked is not None else ""
        elif showing.objection:
            text, colour = showing.notice, theme.DANGER
        elif showing.notice and showing.forecast is None and showing.asked is None:
            text, colour = showing.notice, theme.ACCENT
        ink = theme.DANGER if heading == showing.notice else theme.INK
        drawing.text(title, heading, 20 if left == hand.WIDTH else 18, ink, bold=True, wrap=True)
        if body.width() > 0:
            paragraphs(drawing, body, [(text, colour, showing.objection)])
        spoken = heading if showing.only_waiting else f"{heading}\n{text}"  # Past turns are announced anyway.
        self.setAccessibleName(spoken.strip())

    def move_focus(self, start: Hotspot, by: int) -> None:
        """While a delivery waits to be confirmed, the arrows change the way to pay."""
        showing = self.showing
        if showing is None or showing.selection.delivery is None:
            super().move_focus(start, by)
            return
        ways = showing.ways(showing.selection.origin, showing.selection.destination)
        self.activate(Pay(ways[(ways.index(showing.selection.delivery) + by) % len(ways)]))

    def _ask(self, drawing: Drawing, showing: Showing, title: QRectF, body: QRectF) -> tuple[str, str]:
        """Draws the answers, narrows `title` and `body` to the room that is left, and returns their texts."""
        view, names = showing.view, showing.names
        heading, text = showing.prompt
        if showing.aims and showing.forecast is None:
            aside = self.tr("or click a marked space")
            if text_width(heading, 20, True) + text_width(aside, 14, italic=True) + 12 <= title.width():
                drawing.text(title, aside, 14, theme.ACCENT, RIGHT, italic=True)
        if showing.forecast is not None:
            intent = showing.selection.delivery if showing.unconfirmed is None else Command.CONFIRM
            label = self.tr("Deliver") if showing.unconfirmed is None else self.tr("Confirm")
            confirm = self._corner(drawing, title, body, 14, 52)
            tip = [heading, text]
            button(drawing, Spot("confirm"), confirm, label, intent, tip=tip, style=Style.PRIMARY, size=20, lit=True)
            self._back(drawing, showing, QRectF(confirm.left(), 75, confirm.width(), 26))
            if showing.unconfirmed is None:
                room = QRectF(body.left(), body.top(), body.width() * 0.42, body.height())
                body.setLeft(answers.payments(drawing, showing, room) + 12)
            if not showing.objection:
                answers.draw_forecast(drawing, showing, body.adjusted(0, -2, 0, 2))
                body.setWidth(0)
        elif showing.selection.origin is not None and Command.BACK in showing.enabled:
            self._back(drawing, showing, self._corner(drawing, QRectF(), body, 75, 26))
        elif Draw() in showing.options:
            label = action_name(view, Draw(), names)
            draw = QRectF(body.right() - button_width(label), 46, button_width(label), 44)
            tip = [self.tr("Take one road, one rail and one sea card. This uses up the turn.")]
            button(drawing, Spot("draw"), draw, label, Draw(), tip=tip, icon="plus", style=Style.PRIMARY, lit=True)
            hint_badge(drawing, showing, Draw(), draw)
            body.setRight(draw.left() - 12)
        elif view.phase in _ANSWERS:
            _ANSWERS[view.phase](drawing, showing, QRectF(body))
            body.setWidth(0)
        if showing.pondering:
            heading = self.tr("The coach is looking at your move…")
        return heading, text

    def _caption(self, drawing: Drawing, step: LineStep, title: QRectF, body: QRectF) -> tuple[str, str]:
        """Draws the buttons that go through the steps of Show me, and a dot for each step."""
        main = self._corner(drawing, title, body, 12, 40)
        command, label, icon, tip = Command.LATER, self.tr("Next"), "next", self.tr("The next step (Page Down)")
        if step.playing:
            command, label, icon, tip = Command.STOP, self.tr("Pause"), "", self.tr("Stay at this step")
        elif step.is_last:
            command, label, icon, tip = Command.DISMISS, self.tr("Done"), "check", self.tr("Close (Esc)")
        button(drawing, Spot("next step"), main, label, command, tip=[tip], icon=icon, style=Style.PRIMARY)
        back, tip = QRectF(main.left(), 59, main.width(), 26), self.tr("The step before (Page Up)")
        earlier = Command.EARLIER if step.number else None
        button(drawing, Command.EARLIER, back, self.tr("Previous"), earlier, tip=[tip], size=14, icon="back")
        steps = len(step.shown.captions)
        pitch = min(13, main.width() / steps)
        for number in range(steps):
            dot = square(main.center().x() + pitch * (number - (steps - 1) / 2), 96, min(8, pitch - 1))
            drawing.oval(dot, theme.ACCENT if number <= step.number else theme.PLATE, theme.ACCENT)
        if step.caption.table:
            title.setWidth(_table(drawing, step.caption, QRectF(body.left(), 7, body.width(), HEIGHT - 9)))
            body.setWidth(0)
        return step.caption.heading, step.caption.spoken

    def _corner(self, drawing: Drawing, title: QRectF, body: QRectF, top: float, height: float) -> QRectF:
        """Returns the place of a button at the right edge, which the texts then keep clear of."""
        width = 98 if drawing.width < _NARROW else 118
        rect = QRectF(drawing.width - 10 - width, top, width, height)
        title.setRight(rect.left() - 10)
        body.setRight(rect.left() - 10)
        return rect

    def _back(self, drawing: Drawing, showing: Showing, rect: QRectF) -> None:
        tip = [self.tr("Choose another city (Esc)") if showing.unconfirmed is None else self.tr("Choose again (Esc)")]
        intent: Intent | None = Command.BACK if Command.BACK in showing.enabled else None
        button(drawing, Command.BACK, rect, self.tr("Back"), intent, tip=tip, size=14, icon="back")

    def _last_chance(self, drawing: Drawing, title: QRectF, body: QRectF) -> None:
        rect = self._corner(drawing, title, body, 14, 40)
        label, tip = self.tr("Go on"), [self.tr("Let the next player move at once (Enter)")]
        button(drawing, Command.GO_ON, rect, label, Command.GO_ON, tip=tip, icon="next", lit=True)
        label = self.tr("Take back")
        tip = [native_keys(self.tr("Free until the next player acts, also in a rated game (Ctrl+Z)"))]
        rect.moveTop(61)
        button(drawing, Spot("take back"), rect, label, Command.UNDO, tip=tip, icon="undo", style=Style.BRASS)

    def _tell(self, drawing: Drawing, showing: Showing, title: QRectF, body: QRectF) -> tuple[str, str]:
        view, names, story = showing.view, showing.names, showing.story
        told = f"{story.headline} {story.outcome}" if story else ""
        if showing.trial is not None:
            advice = self.tr("Undo a choice to try another, or go back to the game.")
            return self.tr("That was your last turn"), advice
        if showing.holding:
            self._last_chance(drawing, title, body)
        if (showing.mode is Mode.ANIMATING or showing.holding) and story:
            drawing.part(Spot("outcome"), body, [story.headline, story.outcome])
            return story.headline, story.gist
        if showing.coaching is not None:
            return (story.headline, story.gist) if story else (showing.coaching.title, "")
        if showing.mode is Mode.HISTORY:
            self._history(drawing, showing, body)
            view, when = showing.view, self.tr("Looking back: round {round}, turn {turn}")
            when = when.format(round=view.round, turn=view.turn // view.seats + 1)
            return when if view.round else self.tr("Looking back: the set-up"), told
        if showing.mode is Mode.OVER:
            label = self.tr("Final scores")
            rect = QRectF(body.right() - button_width(label, 17), 34, button_width(label, 17), 44)
            command = Command.RESULTS
            button(drawing, command, rect, label, command, icon="crown", style=Style.PRIMARY, size=17, lit=True)
            body.setRight(rect.left() - 12)
            return self.tr("The game is over"), self.tr("Choose a move in the list to look back at it.")
        if showing.holdup is not None:
            label, tip = self.tr("Players…"), [self.tr("Who is connected, and the invitation")]
            rect = self._corner(drawing, QRectF(), body, 46, 40)
            button(drawing, Command.PLAYERS, rect, label, Command.PLAYERS, tip=tip, style=Style.BRASS)
            return showing.holdup
        heading = self.tr("{player} is thinking…") if names.levels[view.mover] else self.tr("{player} is to move")
        if story:
            drawing.part(Spot("outcome"), body, [story.headline, story.outcome])
        return heading.format(player=names.players[view.mover]), f"{story.headline} {story.gist}" if story else ""

    def _history(self, drawing: Drawing, showing: Showing, body: QRectF) -> None:
        label = self.tr("Back to the game")
        left = body.right() - button_width(label, icon=False) - 92
        for command, x, icon, tip in (
            (Command.EARLIER, left, "back", self.tr("One action earlier (Page Up)")),
            (Command.LATER, left + 44, "next", self.tr("One action later (Page Down)")),
        ):
            intent = command if command in showing.enabled else None
            button(drawing, command, QRectF(x, 50, 38, 38), "", intent, tip=[tip], icon=icon)
        rect = QRectF(left + 92, 50, body.right() - left - 92, 38)
        button(drawing, Command.PRESENT, rect, label, Command.PRESENT, style=Style.PRIMARY, lit=True)
        body.setRight(left - 12)
