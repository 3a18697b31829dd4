"""The coach at the table: hints, a verdict on the player's own idea, and the tutor."""

from collections.abc import Callable
from enum import Enum, auto
from typing import cast

from PySide6.QtCore import QObject, Signal

from ai.coach.facts import Hint, Verdict
from ai.coach.question import question_at
from desktop.game.common.coaching import Coaching, compared, lettered
from desktop.game.common.intents import Command
from desktop.game.common.showing import Showing
from desktop.game.planner import Planner
from desktop.session.controller import Controller
from desktop.session.costs import cost_of
from desktop.session.trial_board import Plans
from desktop.storage.aids import Aid
from desktop.thinking.jobs import CatchBlunder, Hints, Job, JudgeMove
from desktop.wording.coach import cost, grade_name
from engine import Action, Game

_LETTERS = "ABC"


class Topic(Enum):
    HINTS = auto()
    LISTENING = auto()
    """The next move that the player chooses is judged, and not played."""
    IDEA = auto()
    TUTOR = auto()
    """A move is held back until the tutor has looked at it."""


class Coach(QObject):
    """Speaks only to the mover, and only while the mover's missions may be shown."""

    updated = Signal()

    def __init__(self, controller: Controller, plans: Plans) -> None:
        super().__init__(controller)
        self._controller, self._thinker = controller, controller.computer.thinker
        self.tutoring = False
        self.busy = False
        self.planner = Planner(controller, plans, self.updated.emit)
        self.clear()
        controller.played.connect(self.clear)
        controller.jumped.connect(self.clear)
        if self._thinker is not None:
            self._thinker.failed.connect(self._fail)

    def clear(self) -> None:
        self.stop()
        self.planner.close()
        self.topic: Topic | None = None
        self.hints: tuple[Hint, ...] = ()
        self.verdict: Verdict | None = None
        self.shown: int | None = 0
        self._held: tuple[Action, ...] = ()
        self._failed = False

    def stop(self) -> None:
        """Thinks no further, and keeps what has been found."""
        if self.busy and self._thinker is not None:
            self._thinker.cancel()
        self.busy = False

    @property
    def _game(self) -> Game:
        return self._controller.mode.game

    @property
    def available(self) -> bool:
        mode = self._controller.mode
        return self._thinker is not None and mode.free_play and self._controller.may_act and mode.hints_allowed()

    @property
    def pondering(self) -> bool:
        """Whether the tutor is looking at a move."""
        return self.busy and self.topic is Topic.TUTOR

    @property
    def warning(self) -> Verdict | None:
        """The tutor's verdict on the blunder that it holds back."""
        return self.verdict if self.topic is Topic.TUTOR else None

    def obeys(self, command: Command, showing: Showing) -> bool:
        """Carries out a command, and returns whether it is one of the coach's."""
        match command:
            case Command.HINT if showing.hint is not None:
                self.play(self.shown or 0)
            case Command.HINT:
                if self._begin(Topic.HINTS):
                    self._ask(Aid.HINT, Hints(question_at(self._game)), self._take_hints)
            case Command.IDEA:
                self.judge(showing.selection.delivery)
            case Command.STOP:
                self.stop()
            case Command.DISMISS:
                self.clear()
            case Command.PLAY_ANYWAY:
                self._release()
            case Command.ANSWER:
                self.topic, self.shown, self._held = Topic.IDEA, 1, ()
            case _:
                return False
        return True

    def judge(self, action: Action | None, *rest: Action) -> None:
        """Judges this move, or else the next one that the player chooses."""
        if self._begin(Topic.LISTENING if action is None else Topic.IDEA) and action is not None:
            self._ask(Aid.HINT, JudgeMove(question_at(self._game), (action, *rest)), self._take_verdict)

    def intercepts(self, *actions: Action) -> bool:
        """Returns whether the coach takes the legal actions that a click has chosen, which are then not played."""
        if self.topic is Topic.LISTENING:
            self.judge(*actions)
        elif self.topic is not Topic.TUTOR:
            # The tutor's help comes unasked, so it must cost nothing.
            wanted = self.tutoring and self.available and not self._controller.shared
            if not wanted or cost_of(self._game, Aid.TUTOR) or not self._begin(Topic.TUTOR):
                return False
            self._held = actions
            self._ask(Aid.TUTOR, CatchBlunder(question_at(self._game), actions), self._take_verdict)
        return True

    def play(self, place: int) -> None:
        coaching = self.coaching()
        if coaching is not None and place < len(coaching.cards):
            self._controller.play(*coaching.cards[place].hint.actions)

    def coaching(self) -> Coaching | None:
        if self.topic in (None, Topic.TUTOR):
            return None
        view = self._controller.view
        title = self.tr("The best moves") if self.topic is Topic.HINTS else self.tr("How good is my idea?")
        if self._failed and not self.hints:
            return Coaching(view, title, self.tr("The coach's planner has stopped working. Please ask again."))
        if self.topic is Topic.LISTENING:
            return Coaching(view, title, self.tr("Choose a move as you would to play it. It will only be judged."))
        busy = "" if not self.busy else self.tr("Looking deeper…") if self.hints else self.tr("Thinking…")
        if self.verdict is not None:
            cards = compared(self.verdict, self.tr("Your idea"), self.tr("Better"))
            return Coaching(view, grade_name(self.verdict.grade), cost(self.verdict), cards, self.shown, playable=True)
        cards = lettered(self.hints, _LETTERS)
        if self.hints and self.hints[0].first_answer:
            title = self.tr("First answer")
        room = len(cards) or min(len(view.legal_actions()), len(_LETTERS) if self.topic is Topic.HINTS else 2)
        return Coaching(view, title, "", cards, self.shown, room, playable=True, busy=busy)

    def _release(self) -> None:
        """Plays the move that the tutor holds back."""
        if self._held:
            self._controller.play(*self._held)

    def _begin(self, topic: Topic) -> bool:
        if not self.available or not self._controller.may_advise:
            return False
        self.clear()
        self.topic = topic
        return True

    def _ask(self, aid: Aid, job: Job, listener: Callable[[object], None]) -> None:
        assert self._thinker is not None
        self._controller.mode.note(aid)
        self.busy = True
        self._thinker.ask(job, listener)

    def _take_hints(self, answer: object) -> None:
        """A move that the player has picked out stays shown when deeper thought reorders them."""
        if answer is None:
            self.busy = False
        else:
            picked = self.hints[self.shown].actions[0] if self.shown and self.shown < len(self.hints) else None
            self.hints = cast(tuple[Hint, ...], answer)
            if self.shown is not None:
                self.shown = next((place for place, hint in enumerate(self.hints) if hint.actions[0] == picked), 0)
        self.updated.emit()

    def _take_verdict(self, answer: object) -> None:
        self.busy, self.verdict = False, cast(Verdict | None, answer)
        if self.verdict is None:
            self._release()
        self.updated.emit()

    def _fail(self) -> None:
        self.planner.fail()
        if self.busy:
            self.busy, self._failed = False, True
            self._release()
            self.updated.emit()
