"""The strip above the map that shows a challenge's stars, and how far the game has got towards each."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from desktop.game.common.drawing import Drawing
from desktop.game.widgets import LessonStrip
from desktop.modes.challenges import drawings
from desktop.storage.aids import stars_within_reach
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.wording.challenges import help_rule, star_text
from engine import Game, View
from engine.scenarios.challenges import Challenge, Feat, feats_of

_HEIGHT = 36


class StarStrip(LessonStrip):
    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        self._challenge, self._scale = challenge, 1.0
        self.cells: list[tuple[str, bool | None]] = []
        """Each star's words, with True once it is earned and False once it is lost."""

    def fit(self, width: int, scale: float) -> int:
        self._scale = scale
        return round(_HEIGHT * scale)

    def follow(self, game: Game, view: View, count: int) -> None:
        """Shows the stars at the screen's position."""
        challenge = self._challenge
        feats = feats_of(view, challenge.seat, game.moves[:count])
        reach = stars_within_reach(game.aids)
        lost = [
            any(one.is_limit and not one.needs_the_end and feats[one] > star[one] for one in star)
            for star in challenge.stars
        ]
        self.cells = []
        for place, star in enumerate(challenge.stars):
            counts = [f"{feats[one]}/{asked}" for one, asked in star.items() if not one.needs_the_end]
            counts += [f"{feats[Feat.LEAD]:+}"] * (view.over and Feat.LEAD in star)
            remark = ", ".join(counts) if place in reach else self.tr("lost by taking help")
            earned = place in challenge.earned(feats) if view.over else None
            state = False if place not in reach or lost[0] or lost[place] else earned
            self.cells.append((f"{star_text(star)} ({remark})" if remark else star_text(star), state))
        self.setAccessibleName(" ".join(text for text, _ in self.cells))
        self.setToolTip(help_rule())
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        drawing = Drawing(self.width() / self._scale, _HEIGHT)
        drawing.box(QRectF(-1, -1, drawing.width + 2, _HEIGHT + 0.5), theme.PLATE, theme.LINE, 0)
        shares, left = [len(text) + 12 for text, _ in self.cells], 10.0
        for (text, state), share in zip(self.cells, shares, strict=True):
            width = (drawing.width - 10) * share / sum(shares)
            drawings.star(drawing, QRectF(left, 6, 23, 23), earned=bool(state))
            if state is False:
                drawing.art("close", QRectF(left + 3, 10, 17, 17), theme.DANGER)
            ink = theme.INK_SOFT if state is False else theme.INK
            drawing.text(QRectF(left + 29, 1, width - 35, _HEIGHT - 3), text, 15, ink, wrap=True)
            left += width
        with QPainter(self) as painter:
            painter.scale(self._scale, self._scale)
            drawing.paint(painter)
