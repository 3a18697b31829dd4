"""The review: a game's lesson, graph and graded turns round the board, on which a turn's moves are drawn."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop.game import focus
from desktop.game.common.coaching import Coaching
from desktop.game.common.explaining import explained
from desktop.game.common.intents import Command, Follow, Intent, PickMoment, PickTurn, ShowCard
from desktop.game.common.showing import Showing, Spot
from desktop.game.narrator import Narrator
from desktop.game.presenter import review_showing
from desktop.game.screen import BoardScreen
from desktop.game.shortcuts import Shortcuts
from desktop.game.widgets import GameWidgets
from desktop.modes.review.branch import branch
from desktop.modes.review.grader import Grader
from desktop.modes.review.graph import Graph
from desktop.modes.review.panels import ReviewBar, ReviewSidebar
from desktop.modes.review.spending import SpendingCard
from desktop.ui.announcing import announce
from desktop.ui.overrides import qt_override
from desktop.wording.coach import turn_grade
from desktop.wording.moves import Entry, move_entries
from desktop.wording.names import Names
from engine import Game
from engine.events import Delivery
from engine.formats.record import HUMAN

_ALWAYS = {Command.LEAVE, Command.STOP, Command.RESUME, Command.MOMENTS}


class ReviewScreen(BoardScreen):
    """The review's screen. Of an unfinished game it shows no secrets but those of the one seat that is graded."""

    leave_requested = Signal()
    moment_requested = Signal(int)
    """It carries the place of the key moment from which the lesson is to go on."""
    practice_requested = Signal()
    show_requested = Signal(int)
    """The coach's lines are to be played out. It carries the number of actions before the position."""
    branched = Signal(object)
    """It carries a new `Game` that goes on from the position shown."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.widgets = GameWidgets(self, ReviewBar, ReviewSidebar, Graph)
        self.widgets.intended.connect(self._handle)
        Narrator(self.widgets)
        self.grader = Grader(self)
        self.grader.updated.connect(self._follow_grader)
        self.shortcuts = Shortcuts(self, self._handle)
        self._turn: int | None = None
        self._card: int | None = None
        """The move that the player has picked out in the coach's panel."""
        self._spending = False
        """Whether the card spending lies over the board."""
        self._words: tuple[Names, Sequence[Entry]] | None = None

    def open(self, game: Game, seats: Collection[int]) -> None:
        self.grader.open(game, seats)
        self.widgets.board.lay_out(game.edition)
        self._turn = self._words = None
        self._spending = False
        self.redraw()
        self.take_focus()

    def take_focus(self) -> None:
        if self._spending:
            focus.focus_question(self.widgets)
        elif self._turn is None:
            self.widgets.sidebar.panels[-1].hotspots[Spot("lesson")].setFocus()
        else:
            self.widgets.sidebar.moves.setFocus()

    def _follow_grader(self) -> None:
        before = self.widgets.showing
        self.redraw()
        if self.grader.grading.ready and not (before and before.grading.ready):
            announce(self, self.tr("The lesson is ready."))

    def redraw(self) -> None:
        game, grading = self.grader.game, self.grader.grading
        if game is None:
            return
        if self._words is None:
            names = Names(game.edition, game.players)
            entries = move_entries(game.moves, names, lambda count: game.view(None, count))
            turns = [next(one for one in entries if one.end >= span.stop) for span in grading.spans]
            self._words = names, turns
        showing = self._showing(game, *self._words)
        self.shortcuts.enable(showing.enabled)
        before, spending = self.widgets.board.plan, grading.spendings.get(grading.learner or 0)
        self.widgets.present(showing, SpendingCard(spending) if spending and self._spending else None)
        if self.widgets.board.plan != before:
            self.widgets.board.show_cities(self.widgets.board.planned_cities)

    def _showing(self, game: Game, names: Names, entries: Sequence[Entry]) -> Showing:
        grading, turn = self.grader.grading, self._turn
        review = None if turn is None else grading.reviews.get(turn)
        count = len(game.moves) if turn is None else review.shown_from if review else grading.spans[turn].start
        view = game.view(grading.movers[turn] if grading.finished and turn is not None else grading.learner, count)
        allowed = {
            Command.EARLIER: turn != 0 and bool(entries),
            Command.LATER: turn != len(entries) - 1 and bool(entries),
            Command.PLAY_ON: turn is not None,
            Command.SPENDING: grading.learner in grading.spendings,
        }
        enabled = _ALWAYS | {command for command, yes in allowed.items() if yes}
        coaching, trails = None, []
        if review is not None:
            title = f"{names.players[review.seat]}: {turn_grade(review)}"
            labels = self.tr("Played"), self.tr("Better")
            coaching = explained(view, review.verdict, names, *labels, advised=review.advised)
            coaching = replace(
                coaching, title=title, shown=len(coaching.cards) - 1 if self._card is None else self._card
            )
        elif turn is not None:
            text = entries[turn].outcome or self.tr("This turn has no grade.")
            coaching = Coaching(view, entries[turn].headline, text)
            trails = [event for event in game.moves[count].events if isinstance(event, Delivery)]
        return review_showing(
            view,
            names,
            entries,
            count,
            grading=grading,
            turn=turn,
            coaching=coaching,
            trails=trails,
            moves=game.moves,
            enabled=enabled,
        )

    def _handle(self, intent: Intent) -> None:
        game, showing = self.grader.game, self.widgets.showing
        if game is None or showing is None:
            return
        page = self._turn is None, self._spending
        match intent:
            case PickTurn(number=number):
                self._turn, self._card = number, None
            case Command.SPENDING:
                self._spending = True
            case Follow(seat=seat) if seat in self.grader.grading.learners:
                self.grader.follow(seat)
            case Command.EARLIER | Command.LATER:
                start = self._turn if self._turn is not None else -1 if intent is Command.LATER else 0
                self._turn, self._card = (start + (1 if intent is Command.LATER else -1)) % len(showing.entries), None
                self._spending = False
            case ShowCard(place=place):
                self._card = place
            case Command.DISMISS | Command.BACK | Command.MOMENTS:
                self._turn, self._spending = None, False
            case Command.STOP:
                self.grader.stop()
            case Command.RESUME:
                self.grader.resume()
            case Command.PEEK:
                self.widgets.peek(not self.widgets.board.peeking)
            case _:
                self._go_elsewhere(intent, game, showing)
        self.redraw()
        if page != (self._turn is None, self._spending) and self.isVisible():
            self.take_focus()

    def _go_elsewhere(self, intent: Intent, game: Game, showing: Showing) -> None:
        match intent:
            case PickMoment(place=place):
                self._turn = None
                self.moment_requested.emit(place)
            case Command.PRACTISE:
                self.practice_requested.emit()
            case Command.SHOW_ME:
                self.show_requested.emit(showing.count)
            case Command.PLAY_ON:
                self.branched.emit(_with_a_person(branch(game, showing.count, showing.view.seat)))
            case Command.LEAVE:
                self.leave_requested.emit()
            case Command():
                self.widgets.adjust(intent)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.widgets.sidebar.browser.opened:
            self._handle(Command.BROWSE)
        elif event.key() == Qt.Key.Key_Escape:
            self._handle(Command.LEAVE if self._turn is None and not self._spending else Command.BACK)
        elif event.key() == Qt.Key.Key_I:
            focus.explain_focus(self.widgets)
        else:
            event.ignore()

    def retranslate(self) -> None:
        self._words = None
        self.redraw()


def _with_a_person(game: Game) -> Game:
    """Returns the game, in which the player takes over the seat to move if only computers play."""
    if game.to_move is None or any(player.control == HUMAN for player in game.players):
        return game
    players = list(game.players)
    players[game.to_move] = players[game.to_move].model_copy(update={"control": HUMAN})
    return Game(game.record().model_copy(update={"players": players}))
