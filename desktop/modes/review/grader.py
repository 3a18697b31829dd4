"""Has a game's turns graded, and its card spending solved, in processes of their own, and gathers the answers."""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Signal

from ai.coach.facts import TurnReview
from ai.spending.answer import Spending
from desktop.game.common.grading import Grading
from desktop.storage.occasions import challenge_of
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
            self.grading = _ungraded(game, frozenset(seats))
        self.resume()

    def resume(self) -> None:
        """Grades what is left: first the turns of the lesson that is shown, and the card spending last."""
        self.stop()
        game, grading = self.game, self.grading
        assert game is not None
        seats = sorted(grading.seats, key=lambda seat: (seat != grading.learner, seat not in grading.learners))
        left = [(number, grading.spans[number]) for seat in seats for number in grading.waiting(seat)]
        shares = [left[place :: len(self._thinkers)] for place in range(len(self._thinkers))]
        self._waiting = [(GradeTurns(game, share), self._take_turn) for share in shares if share]
        if grading.finished:
            unsolved = (seat for seat in grading.learners if seat not in grading.spendings)
            self._waiting += [(FindSpending(game, seat), self._take_spending) for seat in unsolved]
            if not grading.luck:
                self._waiting.insert(0, (WeighLuck(game), self._take_luck))
        self.grading = replace(grading, running=bool(self._waiting), failed=False)
        for thinker in self._thinkers:
            self._go_on(thinker)

    def follow(self, seat: int) -> None:
        self.grading = replace(self.grading, learner=seat)

    def note_seen(self, indices: Iterable[int]) -> None:
        self.grading = replace(self.grading, seen=self.grading.seen.union(indices))

    def stop(self) -> None:
        for thinker in self._thinkers:
            thinker.stop()
        self._waiting, self._working = [], set()
        self.grading = replace(self.grading, running=False)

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
        number, review = cast(tuple[int, TurnReview], answer)
        self.grading = replace(self.grading, reviews={**self.grading.reviews, number: review})

    def _take_luck(self, answer: object) -> None:
        self.grading = replace(self.grading, luck=cast(tuple[float, ...], answer))

    def _take_spending(self, answer: object) -> None:
        spending = cast(Spending, answer)
        self.grading = replace(self.grading, spendings={**self.grading.spendings, spending.seat: spending})

    def _fail(self) -> None:
        self.stop()
        self.grading = replace(self.grading, failed=True)
        self.updated.emit()


def _ungraded(game: Game, seats: frozenset[int]) -> Grading:
    """Returns a review's beginning. Its first lesson is for a person with a profile here, if there is one."""
    spans, challenge = game.turn_spans(), challenge_of(game)
    views = [game.view(None, span.start) for span in spans]
    learners = sorted([seat for seat in seats if game.players[seat].control == HUMAN] or seats)
    totals = [score.total for score in game.scores()] if game.to_move is None else []
    return Grading(
        spans=spans,
        movers=[game.moves[span.start].seat for span in spans],
        rounds=[view.round for view in views],
        seats=seats,
        learners=learners,
        learner=min(learners, key=lambda seat: game.players[seat].profile is None, default=None),
        first_own=len(challenge.actions) if challenge else 0,
        margins=[own - max(totals[:seat] + totals[seat + 1 :]) for seat, own in enumerate(totals)],
    )
