"""Draws the cards that say what is wrong: with an entry that no longer fits, and with cards that were paid."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from desktop.game.common import pieces
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command, CountPaid
from desktop.game.common.pieces import button, paragraphs
from desktop.game.common.showing import Showing, Spot
from desktop.game.companion.sheet import title_buttons
from desktop.game.overlay import buttons, card
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.entries import entry_text, misfit_texts
from desktop.wording.names import hand_name, kind_name
from desktop.wording.refusals import refusal_text
from desktop.wording.remedies import remedies_text
from engine.actions import Deliver
from engine.companion.corrections import Misfit, Mismatch
from engine.companion.remedies import action_remedies
from engine.pieces import KINDS, Cards, plus
from engine.position import Phase

tr = translator("Companion")
_MOST_PAID = 20


@dataclass(frozen=True)
class MisfitCard:
    misfit: Misfit
    later: int
    """So many entries wait behind it."""
    may_abandon: bool

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        names, entry = showing.names, self.misfit.entry
        title, written = tr("This entry no longer fits"), entry_text(entry, names)
        cause, remedy = misfit_texts(self.misfit, names)
        kept = tr("It stays saved until it is mended.")
        if self.later:
            kept = tr("It stays saved, with %n later entry(s). They are replayed once it is mended.", None, self.later)
        rect = card(drawing, 900, 400, [title, written, cause, remedy, kept], 0.45)
        line = QRectF(rect.left() + 40, rect.top() + 74, 820, 68)
        drawing.box(line, theme.PAPER, theme.LINE)
        pieces.post(drawing, QRectF(line.left() + 10, line.top() + 14, 34, 40), names, entry.seat)
        drawing.text(line.adjusted(56, 2, -8, -2), written, 20, bold=True, wrap=True)
        texts = [(cause, theme.DANGER, True), (remedy, theme.INK, False), (kept, theme.INK_SOFT, False)]
        paragraphs(drawing, QRectF(line.left(), line.bottom() + 8, 820, 172), texts, 21)
        buttons(
            drawing,
            rect,
            [
                *self._ways_on(showing),
                (Command.CORRECT, tr("Correct an earlier one…"), ""),
                (Command.COMPARE, tr("Compare"), ""),
            ],
        )
        heading = QRectF(rect.left() + 40, rect.top() + 26, 820, 38)
        abandon = Command.CANCEL_CORRECTION, tr("Undo the whole correction"), "undo"
        title_buttons(drawing, heading, [abandon] * self.may_abandon)
        drawing.text(heading, title, 28, bold=True)

    def _ways_on(self, showing: Showing) -> list[tuple[Command, str, str]]:
        view = showing.view
        if self.misfit.mismatch is Mismatch.OUT_OF_PLACE:
            missing = [(Command.ENTER_MISSING, tr("Enter what is missing"), "")] * (not view.over)
            return [*missing, (Command.LEAVE_OUT, tr("Leave this one out"), "")]
        computer = view.mover not in showing.people and view.phase is not Phase.SHOW
        anew = [(Command.CHOOSE_AGAIN, tr("Let it choose again"), "")] * computer
        return [(Command.ENTER_AGAIN, tr("Enter it again"), ""), *anew]


@dataclass(frozen=True)
class PaymentCheck:
    """Takes any cards for the selected delivery, and says whether they pay for it."""

    delivery: Deliver

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        view, names, paid = showing.view, showing.names, self.delivery.cards
        title, refusal = tr("Which cards were paid?"), view.refusal(self.delivery)
        verdict, remedy = tr("That is a legal payment."), ""
        if refusal is not None:
            verdict = refusal_text(refusal, names, view.rules)
            remedy = remedies_text(action_remedies(view, self.delivery), view, names)
        rect = card(drawing, 640, 410, [title, hand_name(paid), verdict, remedy], 0.45)
        drawing.text(QRectF(rect.left() + 30, rect.top() + 26, 580, 36), title, 27, align=CENTRE, bold=True)
        row = [(Command.BACK, tr("Close"), "")]
        buttons(drawing, rect, [(Command.TAKE_PAYMENT, tr("Use these cards"), "check")] * (refusal is None) + row)
        for kind in KINDS:
            x = rect.center().x() + 170 * (kind - 1)
            drawing.art(
                f"card-{kind.word}", QRectF(x - 36, rect.top() + 74, 72, 100), opacity=1 if paid[kind] else 0.35
            )
            drawing.text(QRectF(x - 22, rect.top() + 182, 44, 40), str(paid[kind]), 30, align=CENTRE, bold=True)
            for by, sign, tip in ((-1, "−", tr("{kind}: one card fewer")), (1, "+", tr("{kind}: one card more"))):
                cards = Cards(*plus(paid, kind, by)) if 0 <= paid[kind] + by <= _MOST_PAID else paid
                area = QRectF(x - 20 + 44 * by, rect.top() + 182, 40, 40)
                lines = [tip.format(kind=kind_name(kind))]
                button(drawing, Spot("paid", (kind, by)), area, "", CountPaid(cards), tip=lines)
                drawing.text(area, sign, 26, align=CENTRE, bold=True)
        texts = [(verdict, theme.SUCCESS if refusal is None else theme.DANGER, True), (remedy, theme.INK, False)]
        paragraphs(drawing, QRectF(rect.left() + 44, rect.top() + 232, 552, 102), texts, 20)
