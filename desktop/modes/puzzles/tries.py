"""Says when a try at a puzzle is over, whether it solves the puzzle, and what the player is told."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from ai.coach.facts import Verdict
from ai.coach.question import CoachQuestion
from ai.search.halving import choice_of
from desktop.game.common.coaching import CoachCard
from desktop.game.common.explaining import explained
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.set_positions import Attempt
from desktop.thinking.jobs import JudgeMove
from desktop.thinking.thinker import Thinker
from desktop.ui.language import translator
from desktop.wording import puzzles as words
from desktop.wording.coach import cost, details, grade_name, move_name
from desktop.wording.names import Names
from engine import Action
from engine.actions import Deliver, TakeCity
from engine.game import Move
from engine.position import Phase
from engine.scenarios.puzzles import LastTurns, Puzzle

tr = translator("Puzzles")


class PuzzleWords(NamedTuple):
    text: str
    cards: Sequence[CoachCard] = ()
    heading: str = ""
    """It takes the place of the puzzle's own heading."""
    busy: str = ""


class ScoredTry(Attempt):
    """A try at a last-turns puzzle, which the points alone decide."""

    game: LastTurns

    def __init__(self, posed: PosedPuzzle, gain: int) -> None:
        super().__init__(posed.new_game(), posed.actions)
        self._gain = gain

    def follow(self, move: Move) -> None:
        if self.game.to_move is None:
            self.open, self.solved = False, self.game.gained >= self._gain

    def words(self, names: Names) -> PuzzleWords:
        gained, turns = self.game.gained, self.start.turns_left(self.start.mover)
        if self.answered:
            return PuzzleWords(words.best_turns(self.game, len(self.game.moves) - len(self.moves), gained, names))
        if self.solved is None:
            return PuzzleWords(words.last_turns_task(turns, self._gain, gained if self.moves else None))
        if self.solved:
            return PuzzleWords(words.gain_reached(gained))
        near = _same_delivery(self.moves[0].action, self.solution[0])
        return PuzzleWords(words.gain_missed(gained, self._gain, near=near), heading=tr("Not quite"))


class JudgedTry(Attempt):
    """A try that the coach judges as it would any move. One that is about as good as the best solves the puzzle."""

    def __init__(self, posed: PosedPuzzle, thinker: Thinker, changed: Callable[[], object]) -> None:
        """Its answer is shown on the coach's cards, and is not played."""
        super().__init__(posed.new_game(), solution=())
        self._posed, self._thinker, self._changed = posed, thinker, changed
        self._bundled = isinstance(posed.origin, Puzzle)
        self.reference = posed.origin if isinstance(posed.origin, Verdict) else None
        """The verdict on the puzzle's own actions. It is asked for at once, which leaves little to do for the try."""
        self.verdict: Verdict | None = None
        self.failed = False
        if self.reference is None:
            self._judge(posed.actions, self._take_reference)

    def follow(self, move: Move) -> None:
        """A try ends with the turn, or where it turns up a card."""
        if move.ends_turn or self.game.view(None).phase is Phase.KEEP or isinstance(move.action, TakeCity):
            self.open = False
            if self.reference is not None or self.failed:
                self._judge_try()

    def words(self, names: Names) -> PuzzleWords:
        own, verdict = tr("Your move"), self.verdict
        if verdict is not None and self.solved:
            return PuzzleWords((told := explained(self.start, verdict, names, own, tr("Best"))).text, told.cards)
        if verdict is not None:
            near = _same_delivery(verdict.played.actions[0], verdict.best.actions[0])
            heading = tr("There is a better move")
            heading = tr("Only the delivery is right") if near else heading
            # The try gets no card: its plan, reasons and warnings often name the solution's delivery.
            return PuzzleWords(f"{grade_name(verdict.grade)}. {cost(verdict)}", heading=heading)
        if self.failed:
            return PuzzleWords(tr("The coach's planner has stopped working."))
        if self.answered and self.reference is not None:
            played = tr("Solution") if self._bundled else tr("Played")
            told = explained(self.start, self.reference, names, played, tr("Better"))
            return PuzzleWords(told.text, told.cards)
        busy = tr("Thinking…") if self.answered else tr("Judging…")
        return PuzzleWords(self._task(names), busy="" if self.open else busy)

    def _task(self, names: Names) -> str:
        if self._bundled:
            return tr("One idea is clearly best here. Find it, and play the whole turn.")
        if self.reference is None:
            return tr("You went wrong here in a game. Find a better turn.")
        hint = self.reference.played
        move = " › ".join(filter(None, (move_name(self.start, hint, names), details(self.start, hint, names))))
        text = tr("In the game: {move}. {cost} Find a better turn.")
        return text.format(move=move, cost=cost(self.reference))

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
        solution = self._bundled and tuple(move.action for move in self.moves) == self._posed.actions
        self.solved = self.verdict.about_as_good or solution
        self._changed()


def _same_delivery(one: Action, other: Action) -> bool:
    return isinstance(one, Deliver) and choice_of(one) == choice_of(other)
