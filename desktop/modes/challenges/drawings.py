"""What the campaign and the daily deal both draw: opponents, and stars."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import Drawing
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.challenges import opponents, star_text
from engine.scenarios.challenges import Challenge, SeatPlan

tr = translator("Challenges")


def star(drawing: Drawing, rect: QRectF, *, earned: bool) -> None:
    drawing.art("star" if earned else "star-empty", rect, theme.INK_SOFT)


def star_list(challenge: Challenge, earned: Collection[int], drawing: Drawing) -> str:
    pitch, told = drawing.height / len(challenge.stars), []
    for place, asked in enumerate(challenge.stars):
        text, side = star_text(asked), min(pitch - 4, 36)
        star(drawing, QRectF(0, pitch * place + (pitch - side) / 2, side, side), earned=place in earned)
        row = QRectF(side + 9, pitch * place, drawing.width - side - 9, pitch)
        drawing.text(row, text, 16 if pitch < 36 else 18, bold=place == 0, wrap=True)
        told.append(tr("{star} Earned.").format(star=text) if place in earned else text)
    return " ".join(told)


def opponent_row(seats: Sequence[SeatPlan], drawing: Drawing) -> str:
    """Draws the opponents in a row. With little room it gives their surnames, or their levels in one line."""
    found, side = opponents(seats), drawing.height
    pitch = min(drawing.width / len(found), side + 170)
    told = ", ".join(f"{name} ({level})" if level else name for _, name, level in found)
    if pitch < side + 64:
        for place, (portrait, _, _) in enumerate(found):
            drawing.art(portrait, QRectF(side * 0.7 * place, 0, side * 0.84, side))
        levels = ", ".join(dict.fromkeys(level for _, _, level in found if level))
        words = QRectF(side * 0.7 * len(found) + 14, 0, drawing.width - side * 0.7 * len(found) - 14, side - 18)
        drawing.text(words, ", ".join(name.split()[-1] for _, name, _ in found), 16, bold=True, wrap=True)
        drawing.text(QRectF(words.left(), side - 22, words.width(), 18), levels, 14, theme.INK_SOFT, italic=True)
        return told
    for place, (portrait, name, level) in enumerate(found):
        drawing.art(portrait, QRectF(pitch * place, 0, side * 0.84, side))
        words = QRectF(pitch * place + side * 0.84 + 5, side / 2 - (19 if level else 10), pitch - side * 0.84 - 7, 20)
        drawing.text(words, name if words.width() > 110 else name.split()[-1], 16, bold=True)
        drawing.text(words.translated(0, 18), level, 14, theme.INK_SOFT, italic=True)
    return told
