"""The bar at the top: the menu, the round, the last move, and the commands."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import Drawing, text_width
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button, button_width, post
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.ui import theme
from desktop.wording.keys import native_keys
from desktop.wording.plans import spoilt_text
from desktop.wording.rated import stake_line
from desktop.wording.table_rules import rules_lines, rules_name
from engine.pieces import ROUNDS
from engine.position import Phase

HEIGHT = 40
_LEFT = 54
"""The left edge of the heading, beside the menu's button."""
_RULES_WIDTH = 220
_LEAST_MIDDLE = 230
_UNLABELLED = (Command.REDO, Command.RULES, Command.UNDO, Command.RESTART_PLAN)
"""The buttons that give up their labels in a narrow window, in this order."""


class TopBar(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        ground = theme.ACCENT if showing.imagined else theme.NIGHT
        drawing.box(QRectF(-1, -1, drawing.width + 2, HEIGHT + 2), ground, radius=0, shaded=True)
        drawing.line([(0, HEIGHT - 1), (drawing.width, HEIGHT - 1)], theme.BRASS_DARK, 2)
        tip = [self.tr("Menu")]
        menu = QRectF(8, 5, 34, 28)
        button(drawing, Command.MENU, menu, "", Command.MENU, tip=tip, icon="menu", style=Style.BAR)
        left = _LEFT + self._heading(drawing, showing) + 22
        if Command.MOVES in showing.enabled:
            tip = [self.tr("Moves"), showing.keyed(self.tr("Open or close the list of moves (L)"))]
            moves = QRectF(left - 8, 5, 34, 28)
            button(drawing, Command.MOVES, moves, "", Command.MOVES, tip=tip, icon="moves", style=Style.BAR)
            left = moves.right() + 8
        right = self._commands(drawing, showing, left + _LEAST_MIDDLE)
        self._middle(drawing, showing, QRectF(left, 0, right - left - 8, 38))

    def _heading(self, drawing: Drawing, showing: Showing) -> float:
        """Draws the round, and under it any table rules, or that the game is rated. Returns its width."""
        rules = showing.view.rules
        if showing.imagined:
            width = drawing.text(QRectF(_LEFT, 0, 300, 23), self._board_name(showing), 19, theme.BRASS, bold=True)
            when = self._round(showing) if any(map(showing.view.turns_left, range(showing.view.seats))) else ""
            return max(width, drawing.text(QRectF(_LEFT, 21, 300, 16), when, 13, theme.PAPER))
        height = 22 if rules or showing.rated else 38
        width = drawing.text(QRectF(_LEFT, 0, 300, height), self._round(showing), 17, theme.BRASS, bold=True)
        if showing.rated:
            text, icon, spot, intent = self.tr("Rated game"), "graph", Spot("rated"), None
            lines = [text, stake_line(rated=True)]
        elif rules:
            text, icon, spot = rules_name(rules), "rules", Spot("command", Command.TABLE_RULES)
            if text_width(text, 14) > _RULES_WIDTH:
                text = self.tr("Table rules: {count}").format(count=len(rules))
            intent = Command.TABLE_RULES if Command.TABLE_RULES in showing.enabled else None
            lines = [self.tr("Table rules in force"), *rules_lines(rules)]
        else:
            return width
        drawing.art(icon, QRectF(_LEFT, 22, 13, 13), theme.PAPER)
        used = 18 + drawing.text(QRectF(_LEFT + 18, 20, _RULES_WIDTH + 2, 17), text, 14, theme.PAPER)
        drawing.part(spot, QRectF(_LEFT - 2, 20, used + 5, 16), lines, intent, stop=True)
        return max(width, used)

    def _board_name(self, showing: Showing) -> str:
        return self.tr("Trial board") if showing.step is None else self.tr("Show me")

    def _middle(self, drawing: Drawing, showing: Showing, room: QRectF) -> None:
        story, spoilt = showing.story, spoilt_text(showing.plan, showing.names, showing.view.rules)
        if showing.imagined:
            text = self.tr("Nothing here is played. The others pass, and hidden cards stay hidden.")
            if showing.step is not None:
                text = self.tr("Nothing here is played. It is how the game may go on.")
            drawing.text(room, text, 15, theme.PLATE, italic=True, wrap=True)
            drawing.part(Spot("story"), room, [self._board_name(showing), text])
        elif spoilt:
            drawing.art("plan", QRectF(room.left(), 8, 22, 22), theme.BRASS)
            drawing.text(room.adjusted(29, 0, 0, 0), spoilt, 15, theme.BRASS, wrap=True)
            drawing.part(Spot("story"), room, [spoilt])
        elif story is not None and story.seat is not None and showing.mode in (Mode.ASKING, Mode.WAITING):
            drawing.box(QRectF(room.left(), 8, 22, 22), theme.PAPER, radius=4)
            post(drawing, QRectF(room.left() + 3, 10, 16, 18), showing.names, story.seat)
            area = room.adjusted(29, 0, 0, 0)
            drawing.text(area, story.headline, 15, theme.PAPER, wrap=True)
            drawing.part(Spot("story"), area, [story.headline, story.outcome])

    def _round(self, showing: Showing) -> str:
        view = showing.view
        if view.over:
            return self.tr("The game is over")
        if view.phase is Phase.SHOW:
            return self.tr("The missions are shown")
        if not view.round:
            return self.tr("Set-up")
        return self.tr("Round {round} of {rounds} · turn {turn} of {turns}").format(
            round=view.round, rounds=ROUNDS, turn=view.turn // view.seats + 1, turns=view.turns_per_round
        )

    def _row(self, showing: Showing) -> list[tuple[Command, str, str, str]]:
        """Returns each command with its icon, label and tip."""
        undo = self.tr("Take back your last choice (Ctrl+Z)")
        take_back = [(Command.UNDO, "undo", self.tr("Undo"), native_keys(undo))] * (showing.trial is not None)
        if showing.imagined and showing.coaching is not None:
            leave = self.tr("Back to the coach"), self.tr("Go back to the real position (Esc)")
            return [*take_back, (Command.DISMISS, "back", *leave)]
        if showing.trial is not None:
            keep = showing.keyed(self.tr("Go back to the game, with these turns as arrows on the map (P)"))
            return [
                *take_back,
                (Command.RESTART_PLAN, "restock", self.tr("Start over"), self.tr("Take back all that you have tried")),
                (Command.DROP_PLAN, "close", self.tr("Discard"), self.tr("Go back to the game without a plan")),
                (Command.PLAN, "check", self.tr("Keep the plan"), keep),
            ]
        plan = showing.keyed(self.tr("Try your own next turns on a trial board. That counts as no help (P)"))
        if showing.rated:
            undo = self.tr(
                "Take back your last choice. Once a hidden card has shown or the next player has acted, "
                "that forfeits the game (Ctrl+Z)"
            )
        if showing.reported:
            undo = self.tr("Take back the last thing that you did here (Ctrl+Z)")
        elif showing.shared:
            undo = self.tr("Take back the last choice. Past a hidden card, everyone must agree (Ctrl+Z)")
        coach = showing.keyed(self.tr("Get a nudge, and then the best move with its reason (H)"))
        return [
            (Command.UNDO, "undo", self.tr("Undo"), native_keys(undo)),
            (Command.REDO, "redo", self.tr("Redo"), native_keys(self.tr("Play again what was taken back (Ctrl+Y)"))),
            (Command.PLAN, "plan", self.tr("Plan ahead"), plan),
            (Command.COACH, "hint", self.tr("Coach"), coach),
            (Command.RULES, "rules", self.tr("Rules"), self.tr("Open the rulebook (F1)")),
        ]

    def _commands(self, drawing: Drawing, showing: Showing, least: float) -> float:
        """Returns where the buttons begin, which is at `least` or later if dropping labels can bring that about."""
        row = self._row(showing)
        widths = {command: button_width(label) for command, _, label, _ in row}
        bare = set()
        for command in _UNLABELLED:
            if command in widths and least + sum(widths.values()) + 6 * len(row) > drawing.width:
                bare.add(command)
                widths[command] = 34
        start = x = drawing.width - 2 - sum(width + 6 for width in widths.values())
        for command, icon, label, tip in row:
            rect = QRectF(x, 5, widths[command], 28)
            enabled = command in showing.enabled
            chief = command in (Command.COACH, Command.DISMISS, Command.MOMENTS) or (
                command is Command.PLAN and showing.trial is not None
            )
            style = Style.BRASS if chief and enabled else Style.BAR
            intent = command if enabled else None
            if intent is Command.COACH and showing.coaching is not None:
                intent, style, tip = Command.DISMISS, Style.PRIMARY, self.tr("Close (Esc)")
            label, lines = ("", [label, tip]) if command in bare else (label, [tip])
            if showing.rated and command is Command.COACH:
                lines.append(self.tr("This forfeits your rated game."))
            if not showing.hints_allowed and command is Command.COACH:
                lines.append(self.tr("The host has not allowed hints."))
            button(drawing, command, rect, label, intent, tip=lines, icon=icon, style=style)
            x = rect.right() + 6
        return start
