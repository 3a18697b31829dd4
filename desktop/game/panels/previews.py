"""What the dock says of a move before it is played, and of a city that is asked about."""

from PySide6.QtCore import QCoreApplication, QRectF

from desktop.game.common.drawing import LIT, Drawing
from desktop.game.common.intents import AskCity, Command
from desktop.game.common.pieces import button, paragraphs, square
from desktop.game.common.showing import Showing, Spot
from desktop.game.common.tags import INWARD, OUTWARD, direction_badge
from desktop.ui import theme
from desktop.wording.outcomes import forecast_sentences, warning_sentence

translate = QCoreApplication.translate


def draw_forecast(drawing: Drawing, showing: Showing, area: QRectF) -> None:
    """The hand that is left shows on the cards themselves."""
    assert showing.forecast is not None
    points, *rest, _ = forecast_sentences(showing.forecast, showing.names)
    warning = warning_sentence(showing.forecast)
    details = " ".join(sentence for sentence in rest if sentence != warning)
    paragraphs(drawing, area, [(points, theme.INK, True), (details, theme.INK, False), (warning, theme.DANGER, False)])


def city_answer(drawing: Drawing, showing: Showing, title: QRectF, body: QRectF) -> tuple[str, str]:
    """Fills `body`, and returns the heading and the whole answer in words."""
    close, tip = QRectF(title.right() - 28, title.top() + 2, 28, 24), [translate("Previews", "Close (Esc)")]
    button(drawing, Spot("command", Command.BACK), close, "", Command.BACK, tip=tip, icon="close", size=12)
    title.setRight(close.left() - 8)
    assert showing.asked is not None
    heading, *answers = showing.city_words
    for place, (sentence, *listed) in enumerate(answers):
        row = QRectF(body.left(), body.top() + place * body.height() / 2, body.width(), body.height() / 2)
        inward = not place
        if inward == showing.inward:
            drawing.box(row.adjusted(-4, 1, 0, -1), LIT, INWARD if inward else OUTWARD, 6, 2)
        else:
            drawing.box(row.adjusted(-4, 1, 0, -1), theme.PAPER, theme.LINE, 6)
        direction_badge(drawing, square(row.left() + 12, row.center().y(), 22), inward=inward)
        paragraphs(drawing, row.adjusted(30, 1, -4, -1), [(sentence, theme.INK, False)], 15)
        drawing.part(Spot("connections", inward), row, [sentence, *listed], AskCity(showing.asked, inward), stop=True)
    body.setWidth(0)
    return heading[0], " ".join(line for lines in answers for line in lines)
