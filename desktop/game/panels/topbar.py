"""The bar at the top: the menu, the round, the last move, and the commands."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import Drawing, text_width
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button, button_width, post
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.ui import theme
from desktop.wording.keys import native_keys
from desktop.wording.table_rules import rules_lines, rules_name
from engine.pieces import ROUNDS

HEIGHT = 40
_RULES_WIDTH = 220


class TopBar(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        drawing.box(QRectF(-1, -1, drawing.width + 2, HEIGHT + 2), theme.NIGHT, radius=0, shaded=True)
        drawing.line([(0, HEIGHT - 1), (drawing.width, HEIGHT - 1)], theme.BRASS_DARK, 2)
        tip = [self.tr("Menu")]
        menu = QRectF(8, 5, 34, 28)
        button(drawing, Spot("command", Command.MENU), menu, "", Command.MENU, tip=tip, icon="menu", style=Style.BAR)
        left = 54 + self._heading(drawing, showing) + 22
        right = self._commands(drawing, showing)
        self._middle(drawing, showing, QRectF(left, 0, right - left - 8, 38))

    def _heading(self, drawing: Drawing, showing: Showing) -> float:
        """The round, and under it any table rules. Returns its width."""
        rules = showing.view.rules
        width = drawing.text(QRectF(54, 0, 300, 22 if rules else 38), self._round(showing), 17, theme.BRASS, bold=True)
        if not rules:
            return width
        text = rules_name(rules)
        if text_width(text, 14) > _RULES_WIDTH:
            text = self.tr("Table rules: {count}").format(count=len(rules))
        drawing.art("rules", QRectF(54, 22, 13, 13), theme.PAPER)
        used = 18 + drawing.text(QRectF(72, 20, _RULES_WIDTH + 2, 17), text, 14, theme.PAPER)
        intent = Command.TABLE_RULES if Command.TABLE_RULES in showing.enabled else None
        lines = [self.tr("Table rules in force"), *rules_lines(rules)]
        drawing.part(Spot("command", Command.TABLE_RULES), QRectF(52, 20, used + 5, 16), lines, intent, stop=True)
        return max(width, used)

    def _middle(self, drawing: Drawing, showing: Showing, room: QRectF) -> None:
        story = showing.story
        if story is not None and story.seat is not None and showing.mode in (Mode.ASKING, Mode.WAITING):
            drawing.box(QRectF(room.left(), 8, 22, 22), theme.PAPER, radius=4)
            post(drawing, QRectF(room.left() + 3, 10, 16, 18), showing.names, story.seat)
            area = room.adjusted(29, 0, 0, 0)
            drawing.text(area, story.headline, 15, theme.PAPER, wrap=True)
            drawing.part(Spot("story"), area, [story.headline, story.outcome])

    def _round(self, showing: Showing) -> str:
        view = showing.view
        if view.over:
            return self.tr("The game is over")
        if not view.round:
            return self.tr("Set-up")
        return self.tr("Round {round} of {rounds} · turn {turn} of {turns}").format(
            round=view.round, rounds=ROUNDS, turn=view.turn // view.seats + 1, turns=view.turns_per_round
        )

    def _row(self, showing: Showing) -> list[tuple[Command, str, str, str]]:
        """Each command with its icon, label and tip."""
        hint = self.tr("Hint"), self.tr("Show the three best moves, and why. The game is then not rated (H)")
        if showing.hint is not None:
            hint = self.tr("Play it"), self.tr("Play the move that is shown (H)")
        undo = self.tr("Take back your last choice (Ctrl+Z)")
        if showing.shared:
            undo = self.tr("Take back the last choice, unless it has turned up a hidden card (Ctrl+Z)")
        idea = self.tr("Have the selected move judged before you play it. The game is then not rated (G)")
        return [
            (Command.UNDO, "undo", self.tr("Undo"), native_keys(undo)),
            (Command.REDO, "redo", self.tr("Redo"), native_keys(self.tr("Play again what was taken back (Ctrl+Y)"))),
            (Command.IDEA, "scales", self.tr("How good is my idea?"), idea),
            (Command.HINT, "hint", *hint),
            (Command.RULES, "rules", self.tr("Rules"), self.tr("Open the rulebook (F1)")),
        ]

    def _commands(self, drawing: Drawing, showing: Showing) -> float:
        """Returns where the buttons begin."""
        row = self._row(showing)
        hint = max(button_width(self.tr("Hint")), button_width(self.tr("Play it")))  # So that no button shifts.
        widths = [hint if command is Command.HINT else button_width(label) for command, _, label, _ in row]
        start = x = drawing.width - 2 - sum(width + 6 for width in widths)
        for (command, icon, label, tip), width in zip(row, widths, strict=True):
            rect = QRectF(x, 5, width, 28)
            enabled = command in showing.enabled
            style = Style.BRASS if command in (Command.HINT, Command.RETRY) and enabled else Style.BAR
            intent = command if enabled else None
            button(drawing, Spot("command", command), rect, label, intent, tip=[tip], icon=icon, style=style)
            x = rect.right() + 6
        return start
