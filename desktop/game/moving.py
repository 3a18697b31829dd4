"""Makes a click into the actions that it plays, with the steps that it leads to and any confirmation."""

from collections.abc import Sequence

from desktop.game.coach import Coach
from desktop.game.common.intents import Aim, Intent
from desktop.game.common.showing import Showing, Unconfirmed
from desktop.game.playback import Playback
from desktop.session.controller import Controller
from desktop.session.trial_board import TrialBoard
from engine import Action
from engine.actions import Deliver, TakeCity
from engine.lookahead.forecast import forecast
from engine.lookahead.targets import Target, actions_towards


class MoveMaker:
    def __init__(self, controller: Controller, coach: Coach, playback: Playback) -> None:
        self._controller, self._coach, self._playback = controller, coach, playback
        self._presenter = playback.presenter

    def answer(self, showing: Showing, action: Action) -> None:
        """Plays one of the options, or asks for its confirmation."""
        self._choose(showing, action, [action], showing.targets)

    def aim(self, showing: Showing, target: Target) -> None:
        """Leads a marker to a space. A click on a space that already waits its turn withdraws it."""
        if target not in showing.aims:
            return
        first, targets = [showing.selection.delivery] if showing.selection.delivery else [], showing.aimed_at(target)
        if target in showing.targets and not showing.aims[target].actions:
            targets = targets[:-1]
        self._choose(showing, Aim(target), first, targets)

    def confirm(self, showing: Showing) -> None:
        if showing.unconfirmed is not None:
            self.play(showing.unconfirmed.forecast.actions, showing.unconfirmed.targets)

    def _choose(self, showing: Showing, intent: Intent, first: Sequence[Action], targets: tuple[Target, ...]) -> None:
        presenter = self._presenter
        if not showing.aiming:
            self.play(first, ())
        elif showing.unconfirmed is not None and showing.unconfirmed.intent == intent:
            self.confirm(showing)
        else:
            actions = actions_towards(showing.view, first, targets)
            expected = forecast(showing.view, actions)
            weighty = expected.reveals or any(isinstance(action, TakeCity) for action in actions)
            harmless = showing.reported or showing.trial is not None
            if weighty and not harmless and not isinstance(intent, Deliver):  # Its button is the confirmation.
                presenter.unconfirmed, presenter.objection = Unconfirmed(intent, expected, targets), ""
                presenter.asked = None
                self._playback.redraw()
            else:
                self.play(actions, targets)

    def play(self, actions: Sequence[Action], targets: tuple[Target, ...]) -> None:
        """Plays without a confirmation. The markers go on to the targets once the questions on the way are answered."""
        presenter, controller = self._presenter, self._controller
        presenter.targets, presenter.unconfirmed, presenter.asked, presenter.objection = targets, None, None, ""
        if not actions or self._coach.intercepts(*actions):
            self._playback.redraw()
            return
        controller.play(*actions)
        if isinstance(controller.mode, TrialBoard) and (rest := actions_towards(controller.view, (), targets)):
            controller.play(*rest)  # The trial board asks no question at a mission space.
