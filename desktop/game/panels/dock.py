"""The strip under the map: the mover's hand, the question, and its answers."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command, Pay
from desktop.game.common.panel import Hotspot, Panel
from desktop.game.common.pieces import Style, bulb, button, button_width, hint_badge, post, square
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.panels import answers
from desktop.ui import theme
from desktop.wording.moves import action_name, delivery_name, promise
from desktop.wording.prompts import question
from desktop.wording.tips import card_lines
from engine.actions import Draw, TakeCard
from engine.pieces import KINDS
from engine.position import Phase

HEIGHT = 108
_HAND_WIDTH = 196


class Dock(Panel):
    units = HEIGHT
    """Its height."""

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        drawing.box(QRectF(-1, 0, drawing.width + 2, HEIGHT + 1), theme.PLATE, radius=0)
        drawing.box(QRectF(-1, 0, _HAND_WIDTH + 1, HEIGHT + 1), theme.PAPER_DARK, radius=0)
        drawing.box(QRectF(-1, 0, drawing.width + 2, 4), theme.BRASS if showing.view.over else showing.colour, radius=0)
        drawing.line([(0, 0), (drawing.width, 0)], theme.INK, 1.5)
        drawing.part(Spot("prompt"), QRectF(_HAND_WIDTH + 2, 4, drawing.width - _HAND_WIDTH - 4, HEIGHT - 6))
        self._hand(drawing, showing)
        title = QRectF(_HAND_WIDTH + 14, 8, drawing.width - _HAND_WIDTH - 26, 26)
        body = QRectF(title.left(), 38, title.width(), HEIGHT - 45)
        if showing.mode is Mode.ASKING:
            heading, text = self._ask(drawing, showing, title, body)
        else:
            heading, text = self._tell(drawing, showing, body)
        colour = theme.INK
        if showing.objection and body.width() <= 0:
            heading = showing.notice
        elif showing.objection:
            text, colour = showing.notice, theme.DANGER
        elif showing.notice and showing.preview is None:
            text, colour = showing.notice, theme.ACCENT
        drawing.text(title, heading, 20, bold=True)
        if text and body.width() > 0:
            drawing.text(body.adjusted(0, -3, 0, -3), text, 16, colour, wrap=True, bold=showing.objection)
        self.setAccessibleName(f"{heading} {text}".strip())

    def move_focus(self, start: Hotspot, by: int) -> None:
        """While a delivery waits to be confirmed, the arrows change the way to pay."""
        showing = self.showing
        if showing is None or showing.selection.delivery is None:
            super().move_focus(start, by)
            return
        ways = showing.ways(showing.selection.origin, showing.selection.destination)
        self.activate(Pay(ways[(ways.index(showing.selection.delivery) + by) % len(ways)]))

    def _hand(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        drawing.part(Spot("hand"), QRectF(4, 6, _HAND_WIDTH - 8, HEIGHT - 8))
        post(drawing, QRectF(10, 7, 14, 16), names, view.mover)
        label = self.tr("Hand: {player}").format(player=names.players[view.mover])
        drawing.text(QRectF(29, 6, _HAND_WIDTH - 35, 18), label, 14, bold=True)
        for kind in KINDS:
            count = view.hands[view.mover][kind]
            paid = showing.preview.cards[kind] if showing.preview else 0
            card = QRectF(10 + kind * 61, 29, 51, 71.4)
            take = TakeCard(kind)
            lit = take in showing.options
            if lit:
                drawing.glow(card)
            for behind in reversed(range(1, min(count, 3))):
                drawing.art(f"card-{kind.word}", card.translated(2.5 * behind, -1.5 * behind))
            drawing.art(f"card-{kind.word}", card, opacity=1 if count or lit else 0.3)
            badge = square(card.center().x(), card.bottom() - 9, 23)
            if paid:
                badge.adjust(-12, 0, 12, 0)
            fill = theme.DANGER if paid else theme.NIGHT if count else theme.INK_FAINT
            drawing.box(badge, fill, theme.PLATE, 11.5, 1.3)
            drawing.text(badge, f"{count} – {paid}" if paid else str(count), 16, theme.PLATE, CENTRE, bold=True)
            hint_badge(drawing, showing, take, card)
            drawing.part(Spot("hand", kind), card, card_lines(view, kind), take if lit else None, lit=lit)

    def _ask(self, drawing: Drawing, showing: Showing, title: QRectF, body: QRectF) -> tuple[str, str]:
        """Draws the answers, narrows `title` and `body` to the room that is left, and returns their texts."""
        view, names = showing.view, showing.names
        heading, text = question(view, showing.selection.origin, names)
        if showing.preview is not None and showing.selection.delivery is not None:
            heading, text = delivery_name(showing.preview, names), promise(view, showing.preview, names)
            confirm = QRectF(body.right() - 118, 16, 118, 48)
            label, tip = self.tr("Deliver"), [heading, text]
            delivery = showing.selection.delivery
            button(drawing, Spot("confirm"), confirm, label, delivery, tip=tip, style=Style.PRIMARY, size=20, lit=True)
            self._back(drawing, showing, QRectF(confirm.left(), 73, 118, 26))
            title.setRight(confirm.left() - 12)
            body.setRight(confirm.left() - 12)
            body.setLeft(answers.payments(drawing, showing, body) + 12)
        elif showing.selection.origin is not None and Command.BACK in showing.enabled:
            self._back(drawing, showing, QRectF(body.right() - 118, 73, 118, 26))
            body.setRight(body.right() - 130)
        elif Draw() in showing.options:
            label = action_name(view, Draw(), names)
            draw = QRectF(body.right() - button_width(label), 46, button_width(label), 44)
            tip = [self.tr("Take one road, one rail and one sea card. This uses up the turn.")]
            button(drawing, Spot("draw"), draw, label, Draw(), tip=tip, icon="plus", style=Style.PRIMARY, lit=True)
            hint_badge(drawing, showing, Draw(), draw)
            body.setRight(draw.left() - 12)
        elif view.phase in (Phase.KEEP, Phase.LANE, Phase.STEP):
            {Phase.KEEP: answers.missions, Phase.LANE: answers.lanes, Phase.STEP: answers.steps}[view.phase](
                drawing, showing, QRectF(body)
            )
            body.setWidth(0)
        if showing.pondering:
            heading = self.tr("The tutor is looking at your move…")
        elif showing.hint is not None:
            bulb(drawing, square(title.left() + 11, title.center().y(), 22))
            title.setLeft(title.left() + 28)
            option, card = action_name(view, showing.hint, names), showing.coaching and showing.coaching.card
            heading = (
                f"{card.label}: {option}" if card and card.grade else self.tr("Hint: {option}").format(option=option)
            )
        return heading, text

    def _back(self, drawing: Drawing, showing: Showing, rect: QRectF) -> None:
        tip = [self.tr("Choose another city (Esc)")]
        intent = Command.BACK if Command.BACK in showing.enabled else None
        button(drawing, Spot("command", Command.BACK), rect, self.tr("Back"), intent, tip=tip, size=14, icon="back")

    def _tell(self, drawing: Drawing, showing: Showing, body: QRectF) -> tuple[str, str]:
        view, names, story = showing.view, showing.names, showing.story
        told = f"{story.headline} {story.outcome}" if story else ""
        if showing.mode is Mode.ANIMATING and story:
            return story.headline, story.outcome
        if showing.coaching is not None:
            return showing.coaching.title, showing.coaching.text
        if showing.mode is Mode.HISTORY:
            self._history(drawing, showing, body)
            return self.tr("Looking back: the position after %n action(s)", None, showing.count), told
        if showing.mode is Mode.OVER:
            label = self.tr("Final scores")
            rect = QRectF(body.right() - button_width(label, 17), 34, button_width(label, 17), 44)
            spot = Spot("command", Command.RESULTS)
            button(drawing, spot, rect, label, Command.RESULTS, icon="crown", style=Style.PRIMARY, size=17, lit=True)
            body.setRight(rect.left() - 12)
            return self.tr("The game is over"), self.tr("Choose a move in the list to look back at it.")
        heading = self.tr("{player} is thinking…") if names.levels[view.mover] else self.tr("{player} is to move")
        return heading.format(player=names.players[view.mover]), told

    def _history(self, drawing: Drawing, showing: Showing, body: QRectF) -> None:
        label = self.tr("Back to the game")
        left = body.right() - button_width(label, icon=False) - 92
        for place, (command, icon, tip) in enumerate(
            (
                (Command.EARLIER, "back", self.tr("One action earlier (Page Up)")),
                (Command.LATER, "next", self.tr("One action later (Page Down)")),
            )
        ):
            intent = command if command in showing.enabled else None
            button(
                drawing,
                Spot("command", command),
                QRectF(left + 44 * place, 50, 38, 38),
                "",
                intent,
                tip=[tip],
                icon=icon,
            )
        rect = QRectF(left + 92, 50, body.right() - left - 92, 38)
        button(drawing, Spot("command", Command.PRESENT), rect, label, Command.PRESENT, style=Style.PRIMARY, lit=True)
        body.setRight(left - 12)
