"""Says when a try at a puzzle is over, whether it solves the puzzle, and what the player is told."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from ai.coach.facts import Verdict
from ai.coach.moments import KeyMoment
from ai.coach.question import CoachQuestion
from ai.coach.reasons.comparing import compare_plans
from ai.search.halving import choice_of
from desktop.game.common.coaching import Coaching
from desktop.game.common.explaining import explained, pointed, reasoned, same_cities
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.set_positions import Attempt
from desktop.thinking.jobs import JudgeMove
from desktop.thinking.thinker import Thinker
from desktop.ui.language import translator
from desktop.wording import puzzles as words
from desktop.wording.coach import details, move_name
from desktop.wording.names import Names
from engine import Action
from engine.actions import TakeCity
from engine.game import Move
from engine.position import Phase
from engine.scenarios.puzzles import LastTurns, Puzzle

tr = translator("Puzzles")


class ScoredTry(Attempt):
    """A try at a last-turns puzzle, which the points alone decide."""

    game: LastTurns

    def __init__(self, posed: PosedPuzzle, gain: int) -> None:
        super().__init__(posed.new_game(), posed.actions)
        self._gain, self._why = gain, compare_plans(self.start, posed.actions, posed.trap)

    def follow(self, move: Move) -> None:
        if self.game.to_move is None:
            self.open, self.solved = False, self.game.gained >= self._gain

    def coaching(self, title: str, names: Names) -> Coaching:
        gained, turns = self.game.gained, self.start.turns_left(self.start.mover)
        if self.answered:
            text = words.best_turns(self.game, len(self.game.moves) - len(self.moves), gained, names)
            return self._answer(tr("The answer"), text, names)
        if self.solved is None:
            return Coaching(self.start, title, words.last_turns_task(turns, self._gain, gained if self.moves else None))
        if self.solved:
            return self._answer(tr("Solved!"), words.gain_reached(gained), names)
        near = same_cities(self.moves[0].action, self.solution[0])
        return Coaching(self.start, tr("Not quite"), words.gain_missed(gained, self._gain, near=near))

    def _answer(self, title: str, result: str, names: Names) -> Coaching:
        told = reasoned(Coaching(self.start, title), self._why, names)
        return replace(told, text=f"{told.text} {result}" if self._why.idea else result)


class JudgedTry(Attempt):
    """A try that the coach judges as it would any move. One that is about as good as the best solves the puzzle."""

    def __init__(
        self, posed: PosedPuzzle, thinker: Thinker, changed: Callable[[], object], missed: Verdict | None
    ) -> None:
        """Its answer is shown on the coach's cards, and is not played. `missed` is the verdict on the last try."""
        super().__init__(posed.new_game(), solution=())
        self._posed, self._thinker, self._changed, self._missed = posed, thinker, changed, missed
        self._bundled = isinstance(posed.origin, Puzzle)
        self.reference = posed.origin.turn.verdict if isinstance(posed.origin, KeyMoment) else None
        """The verdict that the answer gives. It is asked for at once, which leaves little to do for the try."""
        self.verdict: Verdict | None = None
        self.failed = False
        self.nudged = missed is not None
        if self.reference is None:
            self._judge(posed.trap or posed.actions, self._take_reference)

    def follow(self, move: Move) -> None:
        """A try ends with the turn, or where it turns up a card."""
        if move.ends_turn or self.game.view(None).phase is Phase.KEEP or isinstance(move.action, TakeCity):
            self.open = False
            if self.reference is not None or self.failed:
                self._judge_try()

    def coaching(self, title: str, names: Names) -> Coaching:
        verdict, reference = self.verdict, self.reference
        if verdict is not None and not self.solved:
            near = same_cities(verdict.played.actions[0], verdict.best.actions[0])
            title = tr("Only the delivery is right") if near else tr("There is a better move")
            title = title if verdict.grade.is_poor else tr("Good, but there is more")
            return replace(pointed(self.start, verdict.why, names), title=title)
        if reference is not None and (self.answered or self.solved):
            return self._answer(reference, names)
        if self.failed:
            return Coaching(self.start, title, tr("The coach has stopped working."))
        busy = tr("Thinking…") if self.answered else tr("Judging…")
        if self.open and self.nudged and (judged := self._missed or reference):
            return replace(pointed(self.start, judged.why, names), title=title)
        return Coaching(self.start, title, self._task(names), busy="" if self.open else busy)

    def _answer(self, reference: Verdict, names: Names) -> Coaching:
        """Says why the best move is better than the tempting one, or than the one that was played in the game."""
        own = tr("Tempting") if self._posed.trap else tr("Solution") if self._bundled else tr("Played")
        answer = explained(self.start, reference, names, own, tr("Solution") if self._posed.trap else tr("Better"))
        title = tr("The answer")
        if self.verdict is not None:
            same = choice_of(self.verdict.played.actions[0]) == choice_of(answer.cards[-1].hint.actions[0])
            title = tr("Solved!") if same else tr("Solved, in another way")
        return replace(answer, title=title, grade=None, shown=len(answer.cards) - 1)

    def _task(self, names: Names) -> str:
        if self._bundled:
            return tr("Find the best move, and play the whole turn.")
        if self.reference is None:
            return tr("You went wrong here in a game. Find a better turn.")
        if self.reference.stood_out:
            return tr("The move that was played here stood out. Can you find it again?")
        hint = self.reference.played
        move = " › ".join(filter(None, (move_name(self.start, hint, names), details(self.start, hint, names))))
        return tr("In the game: {move}. Find a better turn.").format(move=move)

    def _judge(self, actions: tuple[Action, ...], listener: Callable[[object], None]) -> None:
        self.failed = False
        self._thinker.ask(JudgeMove(CoachQuestion(self.start), actions), listener)

    def _judge_try(self) -> None:
        self._judge(tuple(move.action for move in self.moves), self._take_verdict)

    def _take_reference(self, answer: object) -> None:
        self.reference = cast(Verdict, answer)
        if self.moves and not self.open:
            self._judge_try()
        self._changed()

    def _take_verdict(self, answer: object) -> None:
        """The solution always solves it, also where a search without the compiled core would not find it."""
        self.verdict = cast(Verdict, answer)
        self.reference = self.reference or self.verdict
        solution = self._bundled and tuple(move.action for move in self.moves) == self._posed.actions
        self.solved = self.verdict.about_as_good or solution
        self._changed()
