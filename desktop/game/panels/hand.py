"""The hand in the dock, and what a previewed move would leave of it."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.pieces import hint_badge, post, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.tips import card_lines
from engine.actions import TakeCard
from engine.pieces import KINDS

tr = translator("Dock")
WIDTH = 196
SMALL_WIDTH = 122


def draw_hand(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    view, names, seat = showing.view, showing.names, showing.hand_seat
    small = area.width() < WIDTH
    drawing.part(Spot("hand"), area.adjusted(4, 6, -4, -2))
    post(drawing, QRectF(5 if small else 10, 8, 14, 16), names, seat)
    label = tr("Hand: {player}").format(player=names.players[seat])
    title = QRectF(22, 5, area.width() - 25, 28) if small else QRectF(29, 5, area.width() - 35, 22)
    drawing.text(title, label, 14, bold=True, wrap=True)
    forecast = showing.forecast
    for kind in KINDS:
        count = view.hands[seat][kind]
        card = QRectF(4 + kind * 39, 37, 34, 47.6) if small else QRectF(10 + kind * 61, 29, 51, 71.4)
        take = TakeCard(kind)
        lit = take in showing.options
        if lit:
            drawing.glow(card)
        for behind in reversed(range(1, min(count, 3))):
            drawing.art(f"card-{kind.word}", card.translated(card.width() / 21 * behind, -1.5 * behind))
        drawing.art(f"card-{kind.word}", card, opacity=1 if count or lit else 0.3)
        badge = square(card.center().x(), card.bottom() + (4 if small else -9), 23)
        text, fill = str(count), theme.NIGHT if count else theme.INK_FAINT
        if forecast is not None:
            left = forecast.outcome.hand[kind]
            if left != count or (showing.preview is not None and showing.preview.cards[kind]):
                text = f"{count}→{left}"
                fill = theme.DANGER if left < count else theme.SUCCESS if left > count else theme.NIGHT
                badge.adjust(-8 if small else -15, 0, 8 if small else 15, 0)
        drawing.box(badge, fill, theme.PLATE, 11.5, 1.3)
        drawing.text(badge.adjusted(2, 0, -2, 0), text, 16, theme.PLATE, CENTRE, bold=True)
        hint_badge(drawing, showing, take, card)
        drawing.part(Spot("hand", kind), card, card_lines(view, seat, kind), take if lit else None, lit=lit)
