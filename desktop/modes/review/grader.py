"""Has a game's turns graded, and its card spending solved, in processes of their own, and gathers the answers."""

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Signal

from ai.coach.facts import TurnReview
from ai.spending.answer import Spending
from desktop.game.common.grading import Grading
from desktop.thinking.jobs import FindSpending, GradeTurns, Job, WeighLuck
from desktop.thinking.thinker import Thinker
from engine import Game
from engine.formats.record import HUMAN

_PROCESSES = min(2, os.cpu_count() or 1)


class Grader(QObject):
    """Grades a game. Its processes live only while there is something to grade."""

    updated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.game: Game | None = None
        self.grading = Grading()
        self._thinkers = [Thinker(self) for _ in range(_PROCESSES)]
        self._waiting: list[tuple[Job, Callable[[object], None]]] = []
        self._working: set[Thinker] = set()
        for thinker in self._thinkers:
            thinker.failed.connect(self._fail)

    def open(self, game: Game, seats: Collection[int]) -> None:
        """Grades these seats' turns. If they are those of the last time, what was found then is kept."""
        if self.game is None or (self.game.record(), self.grading.seats) != (game.record(), frozenset(seats)):
            self.game = Game(game.record())
            spans = game.turn_spans()
            movers = [game.moves[span.start].seat for span in spans]
            views = [game.view(None, span.start) for span in spans]
            rounds, turns = [view.round for view in views], [view.turn // view.seats + 1 for view in views]
            self.grading = Grading(spans, movers, rounds, frozenset(seats), game.to_move is None, turns)
        self.resume()

    def resume(self) -> None:
        """Grades what is left: people's turns first, then the computers', and the card spending last."""
        self.stop()
        game, grading = self.game, self.grading
        assert game is not None
        seats = sorted(range(len(game.players)), key=lambda seat: game.players[seat].control != HUMAN)
        left = [(number, span) for number, span in enumerate(grading.spans) if number not in grading.chances]
        left.sort(key=lambda turn: self._urgency(game, grading.movers[turn[0]]))
        shares = [left[place :: len(self._thinkers)] for place in range(len(self._thinkers))]
        self._waiting = [(GradeTurns(game, share, grading.seats), self._take_turn) for share in shares if share]
        if game.to_move is None:
            self._waiting += [
                (FindSpending(game, seat), self._take_spending) for seat in seats if seat not in grading.spendings
            ]
            if not grading.luck:
                self._waiting.insert(0, (WeighLuck(game), self._take_luck))
        self.grading = replace(grading, running=bool(self._waiting), failed=False)
        for thinker in self._thinkers:
            self._go_on(thinker)

    def show_chances(self, *, as_seen: bool) -> None:
        self.grading = replace(self.grading, as_seen=as_seen)

    def stop(self) -> None:
        for thinker in self._thinkers:
            thinker.stop()
        self._waiting, self._working = [], set()
        self.grading = replace(self.grading, running=False)

    def _urgency(self, game: Game, seat: int) -> tuple[bool, bool]:
        """Returns a sort key that keeps together the turns that are not graded and take no time, to share the work."""
        return seat in self.grading.seats, game.players[seat].control != HUMAN

    def _go_on(self, thinker: Thinker) -> None:
        if self._waiting:
            job, taker = self._waiting.pop(0)
            self._working.add(thinker)
            thinker.ask(job, partial(self._take, thinker, job, taker))
            return
        thinker.stop()
        self._working.discard(thinker)
        self.grading = replace(self.grading, running=bool(self._working))

    def _take(self, thinker: Thinker, job: Job, taker: Callable[[object], None], answer: object) -> None:
        if answer is not None:
            taker(answer)
        if answer is None or not isinstance(job, GradeTurns):
            self._go_on(thinker)
        self.updated.emit()

    def _take_turn(self, answer: object) -> None:
        number, chances, review = cast(tuple[int, tuple[float, ...], TurnReview | None], answer)
        reviews = {**self.grading.reviews, **({number: review} if review else {})}
        self.grading = replace(self.grading, chances={**self.grading.chances, number: chances}, reviews=reviews)

    def _take_luck(self, answer: object) -> None:
        self.grading = replace(self.grading, luck=cast(tuple[float, ...], answer))

    def _take_spending(self, answer: object) -> None:
        spending = cast(Spending, answer)
        self.grading = replace(self.grading, spendings={**self.grading.spendings, spending.seat: spending})

    def _fail(self) -> None:
        self.stop()
        self.grading = replace(self.grading, failed=True)
        self.updated.emit()
