"""Leads through some puzzles on the game screen, with the task and the verdict in the coach's panel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from desktop.game.common.coaching import Coaching
from desktop.game.common.intents import Command, Intent, ShowCard
from desktop.game.exercise import ScreenExercise
from desktop.game.screen import GameScreen
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.puzzles.tries import JudgedTry, PuzzleTry, ScoredTry
from desktop.storage.reviews import FiledMistake
from desktop.thinking.thinker import Thinker
from desktop.wording.puzzles import puzzle_heading
from engine import Action, View
from engine.game import Move
from engine.scenarios.puzzles import Puzzle

translate = QCoreApplication.translate


class PuzzleResult(NamedTuple):
    posed: PosedPuzzle
    solved: bool
    """Never, once its answer has been shown."""
    first: bool
    """Whether nothing was tried or shown before, at this sitting."""


class PuzzleRun(ScreenExercise):
    def __init__(
        self,
        screen: GameScreen,
        thinker: Thinker,
        puzzles: Sequence[PosedPuzzle],
        leave: Callable[[], object],
        note: Callable[[PuzzleResult], object] = lambda _: None,
    ) -> None:
        self._screen, self._thinker, self._puzzles, self._leave, self._note = screen, thinker, puzzles, leave, note
        self._number = 0
        self._shown: int | None = None
        """The card that the player has picked out."""
        self._results: dict[int, list[bool]] = {}
        self._answers_seen: set[int] = set()
        screen.controller.played.connect(self._played)
        thinker.failed.connect(self._fail)
        self._set()

    @property
    def posed(self) -> PosedPuzzle:
        return self._puzzles[self._number]

    def end(self) -> None:
        self._thinker.cancel()
        self._thinker.failed.disconnect(self._fail)
        self._screen.controller.played.disconnect(self._played)
        self._screen.close_game()

    def allows(self, view: View, action: Action) -> bool:
        return self.attempt.open

    def handles(self, intent: Intent) -> bool:
        screen = self._screen
        match intent:
            case Command.RETRY:
                self._set()
            case Command.ANSWER:
                self._answer()
            case Command.NEXT if self._number + 1 < len(self._puzzles):
                self._number += 1
                self._set()
            case Command.NEXT | Command.DISMISS:
                self._leave()
            case Command.BACK if not (self._is_choosing() or screen.playback.covered):
                self._leave()
            case ShowCard(place=place):
                self._shown = place
                screen.playback.redraw()
            case _:
                return False
        return True

    def coaching(self) -> Coaching:
        attempt, origin = self.attempt, self.posed.origin
        text, cards, heading, busy = attempt.words(self._screen.playback.names)
        retry = Command.RETRY, translate("Puzzles", "Try again"), "restock"
        answer = Command.ANSWER, translate("Puzzles", "Show the answer"), "hint"
        last = self._number + 1 == len(self._puzzles)
        on = Command.NEXT, translate("Puzzles", "Finish") if last else translate("Puzzles", "Next puzzle"), "next"
        buttons = [] if busy else [on, retry] if attempt.answered or attempt.solved else [retry, answer, on]
        if attempt.solved and not attempt.answered:
            heading = translate("Puzzles", "Solved!")
        if isinstance(origin, FiledMistake) and self._results.get(self._number, [True])[0] is False and not busy:
            text = " ".join([text, translate("Puzzles", "It will come back another day.")]).strip()
        shown = max(0, len(cards) - 1) if self._shown is None and attempt.answered else self._shown or 0
        return Coaching(attempt.start, heading or self._heading(), text, cards, shown, busy=busy, buttons=buttons)

    def _heading(self) -> str:
        origin = self.posed.origin
        if isinstance(origin, Puzzle):
            return puzzle_heading(origin)
        if isinstance(origin, FiledMistake):
            return translate("Puzzles", "From a game of yours")
        return translate("Puzzles", "Puzzle {number} of {all}").format(number=self._number + 1, all=len(self._puzzles))

    def _is_choosing(self) -> bool:
        """Whether Esc has a step to go back."""
        showing = self._screen.showing
        return showing is not None and (Command.BACK in showing.enabled or showing.asked is not None)

    def _set(self) -> None:
        self._thinker.cancel()
        posed = self.posed
        gain = posed.origin.gain if isinstance(posed.origin, Puzzle) else None
        self.attempt: PuzzleTry = (
            JudgedTry(posed, self._thinker, self._follow) if gain is None else ScoredTry(posed, gain, self._follow)
        )
        self.seat = self.attempt.game.to_move
        self._shown = None
        self._screen.open(self.attempt.game, self)
        self._thinker.start()
        if isinstance(self.attempt, JudgedTry):
            self.attempt.prepare()

    def _answer(self) -> None:
        self._answers_seen.add(self._number)
        self._record(False)
        if self.attempt.moves:
            self._set()
        if actions := self.attempt.answer():
            self._screen.controller.play(*actions)
        if (presenter := self._screen.playback.presenter) is not None:
            presenter.forget()
        self._screen.playback.redraw()

    def _played(self, move: Move) -> None:
        self.attempt.played(move)

    def _follow(self) -> None:
        if self.attempt.solved is not None and not self.attempt.answered:
            self._record(self.attempt.solved and self._number not in self._answers_seen)
        if isinstance(self.attempt, JudgedTry):
            self._screen.playback.redraw()

    def _record(self, solved: bool) -> None:
        results = self._results.setdefault(self._number, [])
        results.append(solved)
        self._note(PuzzleResult(self.posed, solved, first=len(results) == 1))

    def _fail(self) -> None:
        if isinstance(self.attempt, JudgedTry):
            self.attempt.failed = True
            self._screen.playback.redraw()
