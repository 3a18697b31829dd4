"""The review: a game's graph and graded turns round the board, on which the played and the better move are drawn."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ai.coach.summary import summarise
from desktop.game import focus
from desktop.game.common.coaching import Coaching
from desktop.game.common.explaining import explained
from desktop.game.common.intents import Command, Follow, Intent, PickTurn, Retry, ShowCard
from desktop.game.common.showing import Showing
from desktop.game.narrator import Narrator
from desktop.game.overlay import OverlayContent
from desktop.game.presenter import review_showing
from desktop.game.screen import BoardScreen
from desktop.game.shortcuts import Shortcuts
from desktop.game.widgets import GameWidgets
from desktop.modes.review.branch import branch
from desktop.modes.review.grader import Grader
from desktop.modes.review.graph import Graph
from desktop.modes.review.panels import ReviewBar, ReviewSidebar
from desktop.modes.review.spending import SpendingCard
from desktop.modes.review.summary import SummaryCard
from desktop.ui.overrides import qt_override
from desktop.wording.coach import grade_name
from desktop.wording.moves import Entry, move_entries
from desktop.wording.names import Names
from engine import Game
from engine.events import Delivery
from engine.formats.record import HUMAN

_ALWAYS = {Command.LEAVE, Command.STOP, Command.RESUME, Command.SUMMARY}


class ReviewScreen(BoardScreen):
    """The review's screen. Of an unfinished game it shows no secrets but those of the one seat that is graded."""

    leave_requested = Signal()
    puzzles_requested = Signal(int)
    """It carries the seat whose worst turns are wanted."""
    branched = Signal(object)
    """It carries a new `Game` that goes on from the position shown."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.widgets = GameWidgets(self, ReviewBar, ReviewSidebar, Graph)
        self.widgets.intended.connect(self._handle)
        Narrator(self.widgets)
        self.grader = Grader(self)
        self.grader.updated.connect(self.redraw)
        self.shortcuts = Shortcuts(self, self._handle)
        self._turn: int | None = None
        self._card = 0
        self._page: Command | None = None
        """The card that lies over the board, `SUMMARY` or `SPENDING`, if any."""
        self._seat = 0
        """The seat that this card is about."""
        self._words: tuple[Names, Sequence[Entry]] | None = None

    def open(self, game: Game, seats: Collection[int]) -> None:
        self.grader.open(game, seats)
        self.widgets.board.lay_out(game.edition)
        self._turn = self._words = None
        self._page = Command.SUMMARY if game.to_move is None else None
        people = [seat for seat, player in enumerate(game.players) if player.control == HUMAN]
        self._seat = min(people, key=lambda seat: game.players[seat].profile is None, default=0)
        self.redraw()
        self.take_focus()

    def take_focus(self) -> None:
        if self._page is None:
            self.widgets.sidebar.moves.setFocus()
        else:
            focus.focus_question(self.widgets)

    def redraw(self) -> None:
        game = self.grader.game
        if game is None:
            return
        if self._words is None:
            names = Names(game.edition, game.players)
            entries = move_entries(game.moves, names, lambda count: game.view(None, count))
            self._words = names, [entry for entry in entries if entry.seat is not None]
        showing = self._showing(game, *self._words)
        self.shortcuts.enable(showing.enabled)
        before = self.widgets.board.plan
        self.widgets.present(showing, self._overlay(game))
        if self.widgets.board.plan != before:
            self.widgets.board.show_cities(self.widgets.board.planned_cities)

    def _overlay(self, game: Game) -> OverlayContent | None:
        grading = self.grader.grading
        if self._page is Command.SPENDING and self._seat in grading.spendings:
            return SpendingCard(grading.spendings[self._seat])
        return SummaryCard(summarise(game, self._seat, grading.reviews.values(), grading.luck)) if self._page else None

    def _showing(self, game: Game, names: Names, entries: Sequence[Entry]) -> Showing:
        grading, turn = self.grader.grading, self._turn
        review = None if turn is None else grading.reviews.get(turn)
        count = len(game.moves) if turn is None else review.shown_from if review else grading.spans[turn].start
        seat = grading.movers[turn] if game.to_move is None and turn is not None else None
        view = game.view(seat if game.to_move is None else min(grading.seats, default=None), count)
        allowed = {
            Command.EARLIER: turn != 0 and bool(entries),
            Command.LATER: turn != len(entries) - 1 and bool(entries),
            Command.PLAY_ON: turn is not None,
            Command.RETRY: self._learner(game) is not None,
        }
        enabled = _ALWAYS | {command for command, yes in allowed.items() if yes}
        coaching, trails = None, []
        if review is not None:
            told = explained(view, review.verdict, names, self.tr("Played"), self.tr("Better"))
            title = f"{names.players[review.seat]}: {grade_name(review.grade)}"
            coaching = replace(told, title=title, shown=self._card, buttons=())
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

    def _learner(self, game: Game) -> int | None:
        """Returns the person whose puzzles the bar offers: the one whose turn is shown, or else the first with any."""
        grading = self.grader.grading
        if self._page is not None:
            return self._seat if grading.worst(self._seat) else None
        seats = [*([] if self._turn is None else [grading.movers[self._turn]]), *sorted(grading.seats)]
        return next((seat for seat in seats if game.players[seat].control == HUMAN and grading.worst(seat)), None)

    def _handle(self, intent: Intent) -> None:
        game, showing = self.grader.game, self.widgets.showing
        if game is None or showing is None:
            return
        page = self._page
        match intent:
            case PickTurn(number=number):
                self._turn, self._card, self._page = number, 0, None
            case Command.SUMMARY | Command.SPENDING:
                self._turn, self._page = None, intent
            case Follow(seat=seat):
                self._seat = seat
                self._page = page if page is None or seat in self.grader.grading.spendings else Command.SUMMARY
            case Command.SEEN_CHANCES | Command.TABLE_CHANCES:
                self.grader.show_chances(as_seen=intent is Command.SEEN_CHANCES)
            case Command.EARLIER | Command.LATER:
                start = self._turn if self._turn is not None else -1 if intent is Command.LATER else 0
                self._turn, self._card = (start + (1 if intent is Command.LATER else -1)) % len(showing.entries), 0
                self._page = None
            case ShowCard(place=place):
                self._card = place
            case Command.DISMISS | Command.BACK:
                self._turn = self._page = None
            case Command.STOP:
                self.grader.stop()
            case Command.RESUME:
                self.grader.resume()
            case Command.PEEK:
                self.widgets.peek(not self.widgets.board.peeking)
            case _:
                self._go_elsewhere(intent, game, showing)
        self.redraw()
        if self._page is not page:
            self.take_focus()

    def _go_elsewhere(self, intent: Intent, game: Game, showing: Showing) -> None:
        match intent:
            case Retry(seat=seat):
                self.puzzles_requested.emit(seat)
            case Command.RETRY:
                self.puzzles_requested.emit(self._learner(game))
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
        elif event.key() == Qt.Key.Key_Escape and self._page is not None:
            self._handle(Command.BACK if self._page is Command.SUMMARY else Command.SUMMARY)
        elif event.key() == Qt.Key.Key_Escape:
            self._handle(Command.LEAVE if self._turn is None else Command.BACK)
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
