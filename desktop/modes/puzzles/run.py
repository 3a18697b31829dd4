"""Leads through puzzles or key moments on the game screen, with the task and the answer in the coach's panel."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ai.coach.facts import Verdict
from ai.coach.moments import KeyMoment
from desktop.game.common.coaching import Coaching
from desktop.game.common.intents import Command, Intent, ShowCard
from desktop.game.screen import GameScreen
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.puzzles.tries import JudgedTry, ScoredTry
from desktop.modes.set_positions import AttemptResult, Runner
from desktop.storage.reviews import FiledMistake
from desktop.thinking.thinker import Thinker
from desktop.ui.language import translator
from desktop.wording.ideas import idea_name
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
        first: int = 0,
    ) -> None:
        def report(result: AttemptResult) -> None:
            if result.solved or result.answer_seen:
                self.passed.add(result.number)
            note(PuzzleResult(puzzles[result.number], result.solved and not result.answer_seen, result.first))

        super().__init__(screen, self._new_try, report)
        self._thinker, self._puzzles, self._leave = thinker, puzzles, leave
        self._missed: dict[int, Verdict] = {}
        """The verdict on each puzzle's last wrong try, whose nudge stays for the next."""
        thinker.failed.connect(self._fail)
        self.passed: set[int] = set()
        """The puzzles whose answers have been given, or that the player has skipped."""
        self.set_position(first)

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
        if gain is not None:
            return ScoredTry(posed, gain)
        return JudgedTry(posed, self._thinker, self._follow_coach, self._missed.get(number))

    def handles(self, intent: Intent) -> bool:
        showing = self._screen.showing
        choosing = showing is not None and (Command.BACK in showing.enabled or showing.asked is not None)
        match intent:
            case Command.RETRY:
                self.set_position(self.number)
            case Command.HINT if isinstance(self.attempt, JudgedTry):
                self.attempt.nudged = True
                self._note(solved=False)  # It counts as a wrong try, which gets the same nudge.
                self._screen.playback.redraw()
            case Command.ANSWER:
                self.show_answer()
            case Command.NEXT:
                self.passed.add(self.number)
                self.set_position(self.number + 1) if self.number + 1 < len(self._puzzles) else self._leave()
            case Command.DISMISS:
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
        told = attempt.coaching(self._heading(), self._screen.playback.names)
        if told.busy:
            return told
        over, last = attempt.answered or attempt.solved, self.number + 1 == len(self._puzzles)
        retry = Command.RETRY, tr("Try again"), "restock"
        on = Command.NEXT, tr("Finish") if last else tr("Next") if over else tr("Skip"), "next"
        buttons = [(Command.ANSWER, tr("Show the answer"), "eye"), on]
        if over:
            buttons = [*told.buttons, on, retry]
        elif attempt.moves:
            buttons.insert(0, retry)
        elif isinstance(attempt, JudgedTry) and not attempt.nudged:
            buttons.insert(0, (Command.HINT, tr("A nudge"), "hint"))
        if isinstance(origin, FiledMistake) and self.first_results.get(self.number) is False:
            told = replace(told, text=" ".join([told.text, tr("It will come back another day.")]))
        shown = told.shown if self._shown is None else self._shown
        return replace(told, buttons=buttons, shown=shown, sets_task=attempt.open and not over)

    def _heading(self) -> str:
        origin, idea, place = self.posed.origin, self.posed.idea, {"number": self.number + 1, "all": len(self._puzzles)}
        if isinstance(origin, KeyMoment):
            return tr("Moment {number} of {all}").format(**place)
        if idea is not None:
            return tr("{idea} · {number} of {all}").format(idea=idea_name(idea), **place)
        return puzzle_heading(origin) if isinstance(origin, Puzzle) else tr("From a game of yours")

    def _follow_coach(self) -> None:
        if isinstance(attempt := self.attempt, JudgedTry) and attempt.verdict and not attempt.solved:
            self._missed[self.number] = attempt.verdict
        self.take_verdict()
        self._screen.playback.redraw()

    def _fail(self) -> None:
        if isinstance(self.attempt, JudgedTry):
            self.attempt.failed = True
            self._screen.playback.redraw()
