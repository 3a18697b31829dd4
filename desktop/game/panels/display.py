"""The four city cards that lie face up."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.intents import Intent, PickCity
from desktop.game.common.lights import Lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import heading, hint_badge, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels.cards import city_card
from desktop.ui import theme
from desktop.wording.tips import city_card_lines
from engine import Action
from engine.actions import Start, TakeCity
from engine.pieces import BLANK, BLANK_ID
from engine.position import Phase

TALL = 100
HEIGHT = 72
SHORT = 48
"""The height with each card on one line."""
BARE = 30
"""The height without the heading too."""


class Display(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        drawing.part(Spot("display"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        top = 3 if drawing.height < SHORT - 1 else 21
        if top > 3:
            title = QRectF(8, 1, drawing.width - 16, 18)
            heading(drawing, title, self.tr("City display"), self.tr("a bonus step to or from these"))
            deck = self.tr("%n card(s) left in the deck", None, view.deck_size)
            drawing.part(Spot("deck"), title, [self.tr("City display"), deck])
        pitch = (drawing.width - 6) / len(view.display)
        for slot, city in enumerate(view.display):
            card = QRectF(6 + pitch * slot, top, pitch - 6, drawing.height - top - 4)
            name = BLANK_ID if city == BLANK else view.board.cities[city]
            action: Action = Start(name) if view.phase is Phase.START else TakeCity(name)
            lit = action in showing.options
            if slot in showing.face_down:
                self._face_down(drawing, slot, card, action if lit else None)
                continue
            if view.phase is Phase.TURN_UP and city == BLANK:
                drawing.plate(card, theme.INK_FAINT)
                drawing.text(card, "?", 18, theme.PLATE, CENTRE, bold=True)
                continue
            if lit:
                drawing.glow(card, 4, 4)
            city_card(drawing, card, showing, city, 14)
            if showing.unconfirmed is not None and action in showing.unconfirmed.forecast.actions:
                drawing.box(card, None, theme.ACCENT, 4, 3.5)
            elif lit:
                drawing.box(card, None, theme.INK, 4, 1.5)
            mark = square(card.left() + 7, card.top() + 6, 17)
            lines = city_card_lines(view, city, names)
            if view.phase is Phase.CITY and lit:
                points = view.city_card_points(view.mover, city)
                lines.append(self.tr("Worth %n point(s) to you now.", None, points))
                drawing.box(mark.adjusted(-3, 0, 5, 0), theme.SUCCESS, LIT, 8)
                drawing.text(mark.adjusted(-2, 0, 4, 0), f"+{points}", 13, LIT, CENTRE, bold=True)
            elif city != BLANK:
                drawing.art("star", mark)
            hint_badge(drawing, showing, action, card)
            intent: Intent | None = action if lit else None if city == BLANK else PickCity(city)
            lights = None if city == BLANK else Lights(1 << city)
            drawing.part(Spot("display", slot), card, lines, intent, lit=lit, stop=True, lights=lights)

    def _face_down(self, drawing: Drawing, slot: int, card: QRectF, action: Action | None) -> None:
        drawing.plate(card, theme.INK_FAINT)
        drawing.text(card, "?", 18, theme.PLATE, CENTRE, bold=True)
        lines = [self.tr("A card that is not known yet"), self.tr("The trial board turns up nothing that is hidden.")]
        drawing.part(Spot("display", slot), card, lines, action, lit=action is not None, stop=True)
