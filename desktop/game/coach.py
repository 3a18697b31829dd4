"""The coach at the table. It helps in steps, judges a selected delivery, finds the way to a goal, and is the tutor."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Signal

from ai.coach.facts import Grade, Hint, Verdict
from ai.coach.question import CoachQuestion, awaits_cards, question_at
from ai.goals.goal import Goal
from ai.goals.preview import PlanPreview
from desktop.game.common.coaching import Button, Coaching
from desktop.game.common.explaining import advised, explained, first_step, nudged, way_to_goal
from desktop.game.common.inquiry import Inquiry
from desktop.game.common.intents import Command
from desktop.game.show_me import ShowMe
from desktop.session.controller import Controller
from desktop.session.costs import cost_of
from desktop.session.trial_board import Plans
from desktop.storage.aids import Aid
from desktop.thinking.jobs import CatchBlunder, FindWay, Hints, Job, JudgeMove
from desktop.wording.names import Names
from engine import Action, Game
from engine.game import Move
from engine.position import Phase
from engine.view import ViewKey


class Topic(Enum):
    NUDGE = auto()
    MOVE = auto()
    OTHERS = auto()
    VERDICT = auto()
    """The selected delivery is graded, with a nudge if there is a better move."""
    TUTOR = auto()
    """A move is held back until the tutor has looked at it, and after that if it is a blunder."""
    BETTER = auto()
    """The move that was graded stands beside the better one."""
    GOAL = auto()


_NEXT_STEP = {
    Topic.NUDGE: Topic.MOVE,
    Topic.MOVE: Topic.OTHERS,
    Topic.VERDICT: Topic.BETTER,
    Topic.TUTOR: Topic.BETTER,
    Topic.BETTER: Topic.OTHERS,
    Topic.GOAL: Topic.NUDGE,
}


class Coach(QObject):
    """Speaks only to the mover, and only while the mover's missions may be shown. It stays open for one turn.

    Once a game has had its help, it thinks ahead as each turn begins, so that its first word is also its last.
    """

    updated = Signal()

    def __init__(self, controller: Controller, plans: Plans, show_me: ShowMe) -> None:
        super().__init__(controller)
        self._controller, self._plans, self._show_me = controller, plans, show_me
        self._thinker = controller.computer.thinker
        self.tutoring = False
        self._warned: tuple[Game, int] | None = None
        """The game and the round in which the tutor last spoke."""
        self._running: Job | None = None
        self._question: CoachQuestion | None = None
        self._answers: dict[Job, object] = {}
        """The answer of each job that has been done for that question."""
        self.close()
        controller.played.connect(self._played)
        controller.jumped.connect(self._jumped)
        controller.updated.connect(self._follow)
        if self._thinker is not None:
            self._thinker.failed.connect(self._fail)

    def close(self) -> None:
        """Thinks no further. What it has found is kept, in case it is asked again in the same position."""
        if self._running is not None and self._thinker is not None:
            self._thinker.cancel()
        self._running = None
        self.topic: Topic | None = None
        self.shown = 0
        self._aid = Aid.HINT
        self._judging: JudgeMove | CatchBlunder | None = None
        self._goal: Goal | None = None
        self._kept: Goal | None = None
        self._failed = False
        self._resumed: Topic | None = None
        """The topic with which it opens again, at the next choice of the same turn."""

    def _take_question(self) -> CoachQuestion:
        """Returns the mover's question. The answers to any other are dropped."""
        now, known = question_at(self._game), self._question
        if known is None or (known.begun, ViewKey.of(known.view)) != (now.begun, ViewKey.of(now.view)):
            known, self._question, self._answers = now, now, {}
        return known

    @property
    def _game(self) -> Game:
        return self._controller.game_mode.game

    @property
    def available(self) -> bool:
        mode = self._controller.mode
        return self._thinker is not None and mode.free_play and self._controller.may_act and mode.hints_allowed()

    @property
    def busy(self) -> bool:
        return self.topic is not None and self._running is not None

    @property
    def pondering(self) -> bool:
        """Whether the tutor is looking at a move, and has said nothing yet."""
        return self.topic is Topic.TUTOR and self.verdict is None

    @property
    def hints(self) -> tuple[Hint, ...]:
        """The final hints, once they have come."""
        return self._hints(quick=False)

    def _hints(self, *, quick: bool) -> tuple[Hint, ...]:
        return cast(tuple[Hint, ...], self._answers.get(Hints(self._question, quick), ()) if self._question else ())

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the player's move, or on the first move of the way to a goal."""
        return cast(Verdict | None, self._answers.get(self._judging) if self._judging else None)

    @property
    def inquiry(self) -> Inquiry | None:
        if self.topic is not Topic.GOAL or self._question is None:
            return None
        view, goal = self._question.view, self._goal
        return Inquiry(view, goal, cast(PlanPreview | None, goal and self._answers.get(FindWay(view, goal))))

    @property
    def goals(self) -> Inquiry | None:
        """The goals that can be asked about, while the coach is open at the start of a turn."""
        question = self._question
        if self.topic is not Topic.NUDGE or question is None or question.begun or question.view.phase is not Phase.TURN:
            return self.inquiry
        return Inquiry(question.view)

    def turn_to(self, topic: Topic, *actions: Action) -> None:
        """Opens the coach if need be, and goes to a topic. The actions are those that it is to judge."""
        if not (self.available and self._controller.may_advise):
            return
        question = self._take_question()
        if topic is not Topic.BETTER:
            job = CatchBlunder if topic is Topic.TUTOR else JudgeMove
            self._judging = job(question, actions) if actions else None
        self.topic, self.shown, self._goal, self._failed = topic, int(topic is Topic.BETTER), None, False
        self._think()

    def help_further(self) -> None:
        """Goes on to the next step of help, or asks again after a failure."""
        if self.topic is None:
            self.turn_to(Topic.NUDGE)
        elif self._failed:
            self._failed = False
            self._think()
        elif self.verdict is not None and self.verdict.found_best:
            self.turn_to(Topic.MOVE)
        elif self.topic in _NEXT_STEP and not self.pondering:
            self.turn_to(_NEXT_STEP[self.topic])

    def consider(self, delivery: Action | None) -> None:
        """Hears what the player has selected. While the coach is open, it says what it thinks of a whole delivery."""
        if self.pondering:
            self.close()
        elif self.topic is not None:
            self.turn_to(Topic.VERDICT, delivery) if delivery else self.turn_to(Topic.NUDGE)

    def find_way(self, goal: Goal) -> None:
        self.turn_to(Topic.GOAL)
        self._goal = goal
        self._think()

    def keep_way(self) -> None:
        """Makes the way to the goal the player's own plan, in place of any other."""
        if (inquiry := self.inquiry) is not None and inquiry.turns:
            self._kept = inquiry.goal
            self._plans.keep(inquiry.view.mover, tuple(turn.intended for turn in inquiry.turns))

    def intercepts(self, *actions: Action) -> bool:
        """Returns whether the tutor holds back the legal actions that a click has chosen. It speaks once a round."""
        controller = self._controller
        if self.topic is None and self.tutoring and self.available and not controller.shared:
            fresh = self._warned != (self._game, controller.view.round)
            if fresh and not cost_of(self._game, Aid.TUTOR):  # Its help comes unasked, so it must cost nothing.
                self._aid = Aid.TUTOR
                self.turn_to(Topic.TUTOR, *actions)
                return self.topic is Topic.TUTOR
        return self.pondering

    def release(self) -> None:
        """Plays the move that the tutor holds back."""
        if self.topic is Topic.TUTOR and self._judging is not None:
            actions = self._judging.actions
            self.close()
            self._controller.play(*actions)

    def coaching(self, names: Names) -> Coaching | None:
        if self.topic is None or self.pondering:
            return None
        view, verdict = self._controller.view, self.verdict
        waiting = Coaching(view, self.tr("Coach"), busy=self.tr("Thinking…"))
        if self._failed:
            again: Button = Command.HINT, self.tr("Ask again"), "restock"
            return replace(waiting, text=self.tr("The coach has stopped working."), busy="", buttons=[again])
        if (inquiry := self.inquiry) is not None:
            way = way_to_goal(inquiry, verdict, names, kept=self._kept == inquiry.goal)
            return replace(way, busy=waiting.busy if inquiry.goal and not inquiry.answer else "")
        if self.topic is Topic.NUDGE:
            return first_step(waiting, [hints[0] for hints in (self._hints(quick=True), self.hints) if hints], names)
        if self.topic in (Topic.MOVE, Topic.OTHERS) and self.hints:
            return advised(view, self.hints, names, self.shown if self.topic is Topic.OTHERS else None)
        return waiting if verdict is None else self._judgement(verdict, names)

    def _judgement(self, verdict: Verdict, names: Names) -> Coaching:
        view, better = self._controller.view, (Command.HINT, self.tr("A better move"), "hint")
        if self.topic is Topic.TUTOR:
            buttons = [(Command.BACK, self.tr("Think again"), "undo"), better]
            buttons.append((Command.PLAY_ANYWAY, self.tr("Play it anyway"), "play"))
            return replace(
                nudged(view, verdict, names), title=self.tr("Are you sure?"), buttons=buttons, interrupts=True
            )
        if self.topic is Topic.VERDICT and verdict.grade.is_poor:
            return replace(nudged(view, verdict, names), buttons=[better])
        if self.topic is Topic.VERDICT and not verdict.found_best:
            own: Button = Command.HINT, self.tr("The coach's move"), "hint"
            text = self.tr("There is little to choose between this and the best move.")
            return Coaching(view, self.tr("Good move"), text, buttons=[own], grade=Grade.GOOD)
        told = explained(view, verdict, names, self.tr("Yours"), self.tr("The coach's"))
        play: Button = Command.PLAY_SHOWN, self.tr("Play it"), "play"
        return replace(told, shown=min(self.shown, len(told.cards) - 1), buttons=[*told.buttons, play])

    def _needed(self) -> list[Job]:
        """Returns the jobs that the topic needs, in their order."""
        question, inquiry = self._question, self.inquiry
        if question is None:
            return []
        if inquiry is not None:
            way = inquiry.answer
            self._judging = JudgeMove(question, way.first_move) if way is not None and way.turns else None
            return [job for job in (inquiry.goal and FindWay(inquiry.view, inquiry.goal), self._judging) if job]
        if self._judging is not None:
            return [self._judging]
        final = Hints(question, quick=False)
        hurried = self.topic is Topic.NUDGE and not self.hints
        return [Hints(question, quick=True), final] if hurried else [final]

    def _think(self) -> None:
        """Starts the next job. A search is left to finish, since the next builds on it, but the solver is stopped."""
        assert self._thinker is not None
        job = next((job for job in self._needed() if job not in self._answers), None)
        if isinstance(self._running, FindWay) and job != self._running:
            self._thinker.cancel()
            self._running = None
        if self.topic is not None and self._needed():
            self._controller.mode.note(self._aid)
        if self.topic in (Topic.MOVE, Topic.OTHERS, Topic.BETTER) or (self.topic is Topic.GOAL and self._judging):
            self._controller.game_mode.note_advice()
        if job is not None and self._running is None and not self._failed:
            self._running = job
            self._thinker.ask(job, partial(self._take, job))

    def _take(self, job: Job, answer: object) -> None:
        self._running = None
        if answer is None:  # The tutor finds no blunder.
            self.release()
        else:
            self._answers[job] = answer
            if isinstance(job, CatchBlunder):
                self._warned = self._game, job.question.view.round
            self._think()
        self.updated.emit()

    def _fail(self) -> None:
        if self._running is not None:
            self._running, self._failed = None, True
            self.release()
            self.updated.emit()

    def _played(self, move: Move) -> None:
        topic, aid = self.topic or self._resumed, self._aid
        self.close()
        if not move.ends_turn and topic not in (None, Topic.GOAL, Topic.TUTOR):
            self._resumed, self._aid = Topic.NUDGE if topic in (Topic.NUDGE, Topic.VERDICT) else Topic.MOVE, aid

    def _jumped(self) -> None:
        if not self._show_me.is_open:
            self.close()

    def _follow(self) -> None:
        """Closes when it may no longer speak, goes on with a turn's next choice, or thinks ahead."""
        if self._show_me.is_open or (self._resumed is not None and awaits_cards(self._game, len(self._game.moves))):
            return
        if self.topic is not None or self._resumed is not None:
            topic, self._resumed = self._resumed, None
            if not (self.available and self._controller.may_advise):
                self.close()
            elif topic is not None:
                self.turn_to(topic)
        elif self.available and Aid.HINT in self._game.aids and self._controller.view.phase is Phase.TURN:
            self._take_question()
            self._think()
