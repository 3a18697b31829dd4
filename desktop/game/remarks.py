"""Lets the computer players remark on notable moments. They know only what an onlooker does."""

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSize, QTimer

from desktop.game.common.drawing import LIT, Drawing, text_width
from desktop.game.common.showing import Spot
from desktop.game.screen import GameScreen
from desktop.game.sprites import Sprite
from desktop.ui import announcing, theme
from desktop.wording.remarks import remark
from engine.events import Event
from engine.game import Move
from engine.lookahead.moments import Moment, moments

_SHOWN_MS = 5000
QUIET_TURNS = 6
"""At least so many turns pass from one remark to the next."""
_SIZE = 16
_HEIGHT = 30
_TAIL = 9


class Remarks(QObject):
    """Shows each remark as a bubble over its speaker's city cards, so that it hides neither the map nor a score."""

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self.enabled = True
        self.bubble = Sprite(screen)
        self._screen = screen
        self._speaker, self._words = 0, ""
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.bubble.hide)
        self._forget()
        screen.controller.played.connect(self._note)
        screen.controller.jumped.connect(self._forget)
        screen.playback.began.connect(self._accompany)
        screen.playback.idle.connect(self._say)
        screen.widgets.presented.connect(self._place)

    def _forget(self) -> None:
        self._said: set[tuple[int, Moment]] = set()
        self._quiet = 0
        self._waiting: tuple[Event, int, Moment] | None = None
        """The event that is to be remarked on once it is shown, with the speaker and its moment."""
        self.bubble.hide()

    def _note(self, move: Move) -> None:
        presenter, people = self._screen.presenter, self._screen.controller.people
        game = presenter.game
        if self.enabled and self._quiet <= 0 and presenter.exercise is None and game.to_move is not None:
            before = game.view(None, len(game.moves) - 1)
            fresh = (
                (event, seat, moment)
                for event in move.events
                for seat, moment, other in moments(before, event)
                if presenter.names.levels[seat] and other in (None, *people) and (seat, moment) not in self._said
            )
            if found := next(fresh, None):
                self._waiting, self._quiet = found, QUIET_TURNS
                self._said.add(found[1:])
        self._quiet -= move.ends_turn

    def _accompany(self, shown: object) -> None:
        if self._waiting is not None and shown is self._waiting[0]:
            self._say()

    def _say(self) -> None:
        if self._waiting is None:
            return
        (_, self._speaker, moment), self._waiting = self._waiting, None
        names = self._screen.presenter.names
        self._words = remark(names.styles[self._speaker], moment)
        self.bubble.setAccessibleName(f"{names.players[self._speaker]}: {self._words}")
        announcing.announce(self._screen, self.bubble.accessibleName())
        self.bubble.show()
        self.bubble.raise_()
        self._timer.start()
        self._place()

    def _place(self) -> None:
        if self.bubble.isHidden():
            return
        widgets, drawing = self._screen.widgets, _bubble(self._words)
        cards = widgets.locate(Spot("cards", self._speaker))
        if cards.isNull() or widgets.overlay.content is not None:
            self.bubble.hide()
            return
        area = QRect(QPoint(), QSize(round(drawing.width), round(drawing.height)) * widgets.scale)
        area.moveCenter(cards.center())
        area.moveLeft(cards.left() - round(_TAIL * widgets.scale))
        area.moveRight(min(area.right(), self._screen.width() - 2))
        scores = (widgets.locate(Spot("score", seat)) for seat in range(len(self._screen.presenter.game.players)))
        if any(map(area.intersects, scores)):
            area.setTop(area.top() - round(_TAIL * widgets.scale))
            area.moveTop(cards.bottom())
            drawing = _bubble(self._words, (cards.center().x() - area.left()) / widgets.scale)
        self.bubble.drawing = drawing
        self.bubble.setGeometry(area)
        self.bubble.update()


def _bubble(words: str, speaker_above: float | None = None) -> Drawing:
    """Its tail points to the left, or else up at this distance from the left."""
    top = 0 if speaker_above is None else _TAIL
    drawing = Drawing(_TAIL + text_width(words, _SIZE, italic=True) + 24, top + _HEIGHT)
    body, middle = QRectF(_TAIL, top + 1, drawing.width - _TAIL - 1, _HEIGHT - 2), _HEIGHT / 2
    drawing.box(body, theme.NIGHT, theme.BRASS, 8, 1.5)
    if speaker_above is None:
        drawing.area([(_TAIL + 2, middle - 7), (0, middle - 2), (_TAIL + 2, middle + 5)], theme.NIGHT)
    else:
        drawing.area([(speaker_above - 7, top + 3), (speaker_above, 0), (speaker_above + 7, top + 3)], theme.NIGHT)
    drawing.text(body.adjusted(11, 0, 0, 0), words, _SIZE, LIT, italic=True)
    return drawing
