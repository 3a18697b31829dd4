"""The four city cards that lie face up."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Intent, PickCity
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import heading, hint_badge, option, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.tips import city_card_lines
from engine import Action
from engine.actions import Start, TakeCity
from engine.pieces import BLANK, BLANK_ID
from engine.position import Phase

HEIGHT = 68


class Display(Panel):
    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        drawing.part(Spot("display"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        title = QRectF(8, 1, drawing.width - 16, 18)
        heading(drawing, title, self.tr("City display"), self.tr("a bonus step to or from these"))
        deck = self.tr("%n card(s) left in the deck", None, view.deck_size)
        drawing.part(Spot("deck"), title, [self.tr("City display"), deck])
        pitch = (drawing.width - 6) / len(view.display)
        for slot, city in enumerate(view.display):
            card = QRectF(6 + pitch * slot, 22, pitch - 6, drawing.height - 26)
            name = BLANK_ID if city == BLANK else view.board.cities[city]
            action: Action = Start(name) if view.phase is Phase.START else TakeCity(name)
            lit = action in showing.options
            fill = theme.PLATE if city == BLANK else theme.CARD_COLOURS["city"].lighter(106)
            if lit:
                option(drawing, card, fill)
            else:
                drawing.plate(card, fill)
            drawing.box(card.adjusted(2.5, 2.5, -2.5, -2.5), None, theme.faded(theme.BRASS_DARK, 0.55), 3, 0.7)
            top = card.center().y() - 17
            lines = city_card_lines(view, city, names)
            if view.phase is Phase.CITY and lit:
                points = view.city_card_points(view.mover, city)
                lines.append(self.tr("Worth %n point(s) to you now.", None, points))
                drawing.text(
                    QRectF(card.left(), top, card.width(), 16), f"+{points}", 14, theme.SUCCESS, CENTRE, bold=True
                )
            else:
                drawing.art("points" if city == BLANK else "star", square(card.center().x(), top + 8, 14))
            drawing.text(
                QRectF(card.left() + 5, top + 15, card.width() - 10, 18), names.city(city), 15, align=CENTRE, bold=True
            )
            hint_badge(drawing, showing, action, card)
            intent: Intent | None = action if lit else None if city == BLANK else PickCity(city)
            drawing.part(Spot("display", slot), card, lines, intent, lit=lit, stop=True)
