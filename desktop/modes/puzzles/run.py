"""Leads through some puzzles on the game screen, with the task and the verdict in the coach's panel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from desktop.game.common.coaching import Coaching
from desktop.game.common.intents import Command, Intent, ShowCard
from desktop.game.screen import GameScreen
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.puzzles.tries import JudgedTry, ScoredTry
from desktop.modes.set_positions import AttemptResult, Runner
from desktop.storage.reviews import FiledMistake
from desktop.thinking.thinker import Thinker
from desktop.ui.language import translator
from desktop.wording.puzzles import puzzle_heading
from engine.scenarios.puzzles import Puzzle

tr = translator("Puzzles")


class PuzzleResult(NamedTuple):
    posed: PosedPuzzle
    solved: bool
    """It is false once the answer has been shown."""
    first: bool
    """Whether nothing was tried or shown before, at this sitting."""


class PuzzleRun(Runner):
    attempt: JudgedTry | ScoredTry

    def __init__(
        self,
        screen: GameScreen,
        thinker: Thinker,
        puzzles: Sequence[PosedPuzzle],
        leave: Callable[[], object],
        note: Callable[[PuzzleResult], object] = lambda _: None,
    ) -> None:
        def report(result: AttemptResult) -> None:
            note(PuzzleResult(puzzles[result.number], result.solved and not result.answer_seen, result.first))

        super().__init__(screen, self._new_try, report)
        self._thinker, self._puzzles, self._leave = thinker, puzzles, leave
        thinker.failed.connect(self._fail)
        self.set_position(0)

    @property
    def posed(self) -> PosedPuzzle:
        return self._puzzles[self.number]

    def end(self) -> None:
        self._thinker.cancel()
        self._thinker.failed.disconnect(self._fail)
        self._screen.close_game()

    def _new_try(self, number: int) -> JudgedTry | ScoredTry:
        self._thinker.cancel()
        self._thinker.start()
        self._shown: int | None = None
        """The card that the player has picked out."""
        posed = self._puzzles[number]
        gain = posed.origin.gain if isinstance(posed.origin, Puzzle) else None
        return JudgedTry(posed, self._thinker, self._follow_coach) if gain is None else ScoredTry(posed, gain)

    def handles(self, intent: Intent) -> bool:
        showing = self._screen.showing
        choosing = showing is not None and (Command.BACK in showing.enabled or showing.asked is not None)
        match intent:
            case Command.RETRY:
                self.set_position(self.number)
            case Command.ANSWER:
                self.show_answer()
            case Command.NEXT if self.number + 1 < len(self._puzzles):
                self.set_position(self.number + 1)
            case Command.NEXT | Command.DISMISS:
                self._leave()
            case Command.BACK if not (choosing or self._screen.playback.covered):
                self._leave()
            case ShowCard(place):
                self._shown = place
                self._screen.playback.redraw()
            case _:
                return False
        return True

    def coaching(self) -> Coaching:
        attempt, origin = self.attempt, self.posed.origin
        text, cards, heading, busy = attempt.words(self._screen.playback.names)
        retry = Command.RETRY, tr("Try again"), "restock"
        answer = Command.ANSWER, tr("Show the answer"), "hint"
        last = self.number + 1 == len(self._puzzles)
        on = Command.NEXT, tr("Finish") if last else tr("Next puzzle"), "next"
        buttons = [] if busy else [on, retry] if attempt.answered or attempt.solved else [retry, answer, on]
        if attempt.solved and not attempt.answered:
            heading = tr("Solved!")
        if isinstance(origin, FiledMistake) and self.first_results.get(self.number) is False and not busy:
            text = " ".join([text, tr("It will come back another day.")]).strip()
        shown = max(0, len(cards) - 1) if self._shown is None and attempt.answered else self._shown or 0
        return Coaching(attempt.start, heading or self._heading(), text, cards, shown, busy=busy, buttons=buttons)

    def _heading(self) -> str:
        origin = self.posed.origin
        if isinstance(origin, Puzzle):
            return puzzle_heading(origin)
        if isinstance(origin, FiledMistake):
            return tr("From a game of yours")
        return tr("Puzzle {number} of {all}").format(number=self.number + 1, all=len(self._puzzles))

    def _follow_coach(self) -> None:
        self.take_verdict()
        self._screen.playback.redraw()

    def _fail(self) -> None:
        if isinstance(self.attempt, JudgedTry):
            self.attempt.failed = True
            self._screen.playback.redraw()
