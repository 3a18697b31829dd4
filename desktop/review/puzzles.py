"""A player's worst turns, set again on the game screen. Any move that is about as good as the best solves one."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtCore import QCoreApplication

from ai.coach.facts import TurnReview, Verdict
from ai.coach.question import CoachQuestion
from desktop.game.common.coaching import CoachCard, Coaching, compared
from desktop.game.common.intents import Command, Intent, ShowCard
from desktop.game.exercise import ScreenExercise
from desktop.game.screen import GameScreen
from desktop.review.branch import branch
from desktop.thinking.jobs import JudgeMove
from desktop.thinking.thinker import Thinker
from desktop.wording.coach import cost, details, move_name
from engine import Action, Game, View
from engine.actions import TakeCity
from engine.game import Move
from engine.position import Phase

translate = QCoreApplication.translate


class Puzzles(ScreenExercise):
    def __init__(
        self, screen: GameScreen, thinker: Thinker, game: Game, turns: Sequence[TurnReview], leave: Callable[[], None]
    ) -> None:
        self._screen, self._thinker, self._game, self._turns, self._leave = screen, thinker, game, turns, leave
        self.seat = turns[0].seat
        self.number = 0
        self.solved: set[int] = set()
        screen.controller.played.connect(self._played)
        thinker.failed.connect(self._fail)
        self._set()

    def end(self) -> None:
        self._thinker.cancel()
        self._thinker.failed.disconnect(self._fail)
        self._screen.controller.played.disconnect(self._played)
        self._screen.close_game()

    def allows(self, view: View, action: Action) -> bool:
        return self._solving

    def handles(self, intent: Intent) -> bool:
        match intent:
            case Command.RETRY | Command.ANSWER:
                self._set(answered=intent is Command.ANSWER)
            case Command.NEXT if self.number + 1 < len(self._turns):
                self.number += 1
                self._set()
            case Command.NEXT | Command.DISMISS:
                self._leave()
            case Command.BACK if self._screen.selection.origin is None and self._screen.widgets.overlay.content is None:
                self._leave()
            case ShowCard(place=place):
                self._shown = place
                self._screen.playback.redraw()
            case _:
                return False
        return True

    def coaching(self) -> Coaching:
        view, old = self._start, self._turns[self.number].verdict
        title = translate("Puzzles", "Puzzle {number} of {all}").format(number=self.number + 1, all=len(self._turns))
        retry = Command.RETRY, translate("Puzzles", "Try again"), "restock"
        answer = Command.ANSWER, translate("Puzzles", "Show the answer"), "hint"
        last = self.number + 1 == len(self._turns)
        on = Command.NEXT, translate("Puzzles", "Finish") if last else translate("Puzzles", "Next puzzle"), "next"
        if self._answered:
            cards = compared(old, translate("Puzzles", "Played"), translate("Puzzles", "Better"))
            return Coaching(view, title, cost(old), cards, min(self._shown, len(cards) - 1), buttons=(on, retry))
        if self.verdict is not None and self.verdict.about_as_good:
            cards = compared(self.verdict, translate("Puzzles", "Your move"), translate("Puzzles", "Best"))
            text = translate("Puzzles", "Solved so far: {solved} of {all}.")
            text = text.format(solved=len(self.solved), all=len(self._turns))
            return Coaching(view, translate("Puzzles", "Solved!"), text, cards, self._shown, buttons=(on, retry))
        if self.verdict is not None:
            cards = (CoachCard(self.verdict.played, translate("Puzzles", "Your move"), self.verdict.grade),)
            title = translate("Puzzles", "There is a better move")
            return Coaching(view, title, cost(self.verdict), cards, buttons=(retry, answer, on))
        if self._failed:
            text = translate("Puzzles", "The coach's planner has stopped working.")
            return Coaching(view, title, text, buttons=(retry, answer, on))
        text = translate("Puzzles", "In the game: {move}. {cost} Find a better turn.")
        names = self._screen.playback.names
        move = " › ".join(filter(None, (move_name(view, old.played, names), details(view, old.played, names))))
        text = text.format(move=move, cost=cost(old))
        busy = "" if self._solving else translate("Puzzles", "Judging…")
        return Coaching(view, title, text, busy=busy, buttons=(retry, answer, on) if self._solving else ())

    def _set(self, *, answered: bool = False) -> None:
        self._thinker.cancel()
        game = branch(self._game, self._turns[self.number].shown_from, self.seat)
        self._start = game.view(self.seat)
        self._attempt: list[Action] = []
        self._answered, self._solving, self._failed, self._shown = answered, not answered, False, int(answered)
        self.verdict: Verdict | None = None
        self._screen.open(game, self)
        self._thinker.start()

    def _played(self, move: Move) -> None:
        """An attempt ends with the turn, or where it turns up a card."""
        self._attempt.append(move.action)
        view = self._screen.controller.view
        if move.ends_turn or view.phase is Phase.KEEP or isinstance(move.action, TakeCity):
            self._solving = False
            self._thinker.ask(JudgeMove(CoachQuestion(self._start), tuple(self._attempt)), self._take)

    def _take(self, answer: object) -> None:
        self.verdict = cast(Verdict, answer)
        if self.verdict.about_as_good:
            self.solved.add(self.number)
        self._screen.playback.redraw()

    def _fail(self) -> None:
        self._failed = True
        self._screen.playback.redraw()
