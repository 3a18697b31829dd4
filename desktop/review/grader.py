"""Has a game's turns graded in processes of their own, and gathers the answers as they come."""

import os
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Signal

from ai.coach.facts import TurnReview
from desktop.game.common.coaching import Grading
from desktop.thinking.jobs import GradeTurns
from desktop.thinking.thinker import Thinker
from engine import Game

_PROCESSES = min(2, os.cpu_count() or 1)


class Grader(QObject):
    """Its processes live only while there is something to grade."""

    updated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.game: Game | None = None
        self.grading = Grading()
        self._thinkers = [Thinker(self) for _ in range(_PROCESSES)]
        for thinker in self._thinkers:
            thinker.failed.connect(self._fail)

    def open(self, game: Game, seats: Collection[int]) -> None:
        """Grade these seats' turns. If they are those of the last time, what was found then is kept."""
        if self.game is None or (self.game.record(), self.grading.seats) != (game.record(), frozenset(seats)):
            self.game = Game(game.record())
            spans = game.turn_spans()
            movers = [game.moves[span.start].seat for span in spans]
            rounds = [game.view(None, span.start).round for span in spans]
            self.grading = Grading(spans, movers, rounds, frozenset(seats))
        self.resume()

    def resume(self) -> None:
        self.stop()
        grading = self.grading
        left = [(number, span) for number, span in enumerate(grading.spans) if number not in grading.chances]
        left.sort(key=lambda turn: grading.movers[turn[0]] not in grading.seats)  # So that the work is shared evenly.
        for place, thinker in enumerate(self._thinkers[: len(left)]):
            assert self.game is not None
            share = sorted(left[place :: len(self._thinkers)], key=lambda turn: turn[0])
            thinker.ask(GradeTurns(self.game, share, grading.seats), partial(self._take, thinker))
        self.grading = replace(grading, running=bool(left), failed=False)

    def stop(self) -> None:
        for thinker in self._thinkers:
            thinker.stop()
        self.grading = replace(self.grading, running=False)

    def _take(self, thinker: Thinker, answer: object) -> None:
        if answer is None:
            thinker.stop()
            return
        number, chances, review = cast(tuple[int, tuple[float, ...], TurnReview | None], answer)
        reviews = {**self.grading.reviews, **({number: review} if review else {})}
        self.grading = replace(self.grading, chances={**self.grading.chances, number: chances}, reviews=reviews)
        if self.grading.complete:
            self.stop()
        self.updated.emit()

    def _fail(self) -> None:
        self.stop()
        self.grading = replace(self.grading, failed=True)
        self.updated.emit()
