"""The order track: who would have which place if the round ended now, and the card that the place gives."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing, text_width
from desktop.game.common.lights import Lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import post, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.upkeep import placing_card, placing_sentence
from engine import View
from engine.lookahead.upkeep import Placing, explain_order
from engine.pieces import ROUNDS
from engine.position import Phase

HEIGHT = 46
LOW = 34
_LABEL = 92
_NUMBER = 15
_CARD_SHAPE = 5 / 7


def _decided(view: View) -> bool:
    """Returns whether the places are settled, as in the set-up and in upkeep."""
    return view.round == 0 or view.phase is Phase.CARD


def has_order(view: View) -> bool:
    """Returns whether the track has anything to show. No round follows the last."""
    return view.round < ROUNDS or _decided(view)


class OrderTrack(Panel):
    _drawn: object = None

    def present(self, showing: Showing) -> None:
        view, self.showing = showing.view, showing
        drawn = showing.names, view.round, _decided(view), view.order, view.markers.copy(), view.present.copy()
        if (drawn, showing.placed) != self._drawn:
            self._drawn = drawn, showing.placed
            self.recompose()

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        if not has_order(view):
            return
        placings = explain_order(view, view.order if _decided(view) else view.next_order())
        told = [placing_sentence(place, placing, names) for place, placing in enumerate(placings)]
        title, aside = self.tr("Next round"), self.tr("as things stand")
        about = self.tr("Next round's order, if the markers stay where they are")
        if _decided(view):
            title, aside = self.tr("Round {round}").format(round=max(1, view.round)), self.tr("order of play")
            about = f"{title}: {aside}"
        if not view.round:  # No track decides the first order.
            told = [f"{names.players[one.seat]}: {placing_card(one)}" for one in placings]
        rect = QRectF(6, 2, drawing.width - 12, drawing.height - 4)
        drawing.box(rect, theme.NIGHT, theme.BRASS_DARK, shaded=True)
        label = QRectF(rect.left() + 8, rect.center().y() - 15, _LABEL - 12, 17)
        drawing.text(label, title, 15, theme.BRASS, bold=True)
        drawing.text(label.translated(0, 14), aside, 12, theme.PAPER, italic=True)
        drawing.part(Spot("order"), rect, [about, *told], stop=True)
        pitch = (rect.width() - _LABEL) / len(placings)
        for place, placing in enumerate(placings):
            slot = QRectF(rect.left() + _LABEL + pitch * place, rect.top() + 3, pitch - 3, rect.height() - 6)
            _place(drawing, showing, place, placing, slot)
            lights = Lights(view.present[placing.seat], seat=placing.seat)
            drawing.part(Spot("place", place), slot, [about, told[place]], lights=lights)


def _place(drawing: Drawing, showing: Showing, place: int, placing: Placing, slot: QRectF) -> None:
    """Draws a place's number, the post on it, its owner's name if there is room, and the card."""
    names, seat, middle = showing.names, placing.seat, slot.center().y()
    drawing.box(slot, theme.PAPER if place else theme.PLATE, None if place else theme.BRASS, 3, 1.5)
    number = QRectF(slot.left() + 2, slot.top(), _NUMBER, slot.height())
    drawing.text(number, f"{place + 1}.", 15, theme.INK_SOFT, CENTRE, bold=True)
    side = min(slot.height() - 4, (slot.width() - _NUMBER - 6) / (1 + _CARD_SHAPE), 32)
    socket = square(number.right() + side / 2, middle, side)
    card = QRectF(slot.right() - 3 - side * _CARD_SHAPE, socket.top(), side * _CARD_SHAPE, side)
    if placing.card is None:
        drawing.box(card, theme.PLATE, theme.INK_SOFT, 2, 0.8)
        drawing.text(card, "?", round(side * 0.6), theme.INK_SOFT, CENTRE, bold=True)
    else:
        drawing.art(f"card-{placing.card.word}", card)
    drawing.part(Spot("order post", seat), socket)
    drawing.part(Spot("order card", seat), card)
    if showing.placed is not None and place >= showing.placed:
        drawing.box(square(socket.center().x(), middle, side / 2), theme.LINE, None, 2)
        return
    post(drawing, socket, names, seat)
    name = QRectF(socket.right() + 2, slot.top(), card.left() - socket.right() - 4, slot.height())
    for called in (names.players, [one.split(" ")[0] for one in names.players]):
        if all(text_width(one, 12, True) <= name.width() for one in called):
            drawing.text(name, called[seat], 15, bold=True)
            break
