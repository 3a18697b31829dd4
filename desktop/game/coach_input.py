"""Takes the clicks and keys that are meant for the coach, and for Show me."""

from ai.goals.goal import Goal
from desktop.game.coach import Coach, Topic
from desktop.game.common.inquiry import Inquiry
from desktop.game.common.intents import Command, DragCube, Intent, PickCity, PickGoal, ShowCard
from desktop.game.common.showing import Showing
from desktop.game.moving import MoveMaker
from desktop.game.overlay import HandOver
from desktop.game.playback import Playback
from desktop.session.controller import Controller
from desktop.wording.goals import nothing_to_plan

OPENING = (Command.COACH, Command.HINT, Command.GOAL)
"""The commands that open the coach, and so count as help."""


class CoachInput:
    def __init__(self, controller: Controller, coach: Coach, playback: Playback, moves: MoveMaker) -> None:
        self._controller, self._coach, self._playback, self._moves = controller, coach, playback, moves
        self._presenter, self._show_me = playback.presenter, playback.presenter.show_me

    def handles(self, intent: Intent, showing: Showing) -> bool:
        """Carries out an intent, and returns whether it is one of theirs."""
        if self._show_me.is_open:
            return self._watch(intent, showing)
        coach, inquiry, objection = self._coach, showing.inquiry, ""
        match intent:
            case Command.SHOW_ME if showing.coaching is not None and showing.coaching.lines:
                self._show_me.open(showing.coaching)
            case Command.COACH | Command.HINT | Command.GOAL if not self._controller.may_advise:
                self._playback.open_overlay(HandOver(needed=False, then=intent))
            case Command.COACH | Command.HINT if coach.topic is None and showing.selection.delivery is not None:
                coach.turn_to(Topic.VERDICT, showing.selection.delivery)
            case Command.COACH | Command.HINT:
                coach.help_further()
            case Command.GOAL:
                self._presenter.forget()
                coach.turn_to(Topic.GOAL)
            case Command.DISMISS:
                coach.close()
            case Command.PLAY_SHOWN:
                self._play(showing)
            case Command.PLAY_ANYWAY:
                coach.release()
            case Command.KEEP_WAY:
                coach.keep_way()
            case ShowCard(place):
                coach.shown = place
            case Command.OTHER_GOAL if inquiry is not None and inquiry.other_goal is not None:
                objection = self._find_way(inquiry, inquiry.other_goal)
            case PickCity(city) if inquiry is not None:
                objection = self._find_way(inquiry, inquiry.of_city(city))
            case PickGoal(goal) if showing.goals is not None:
                objection = self._find_way(showing.goals, goal)
            case _:
                return False
        self._presenter.objection, self._presenter.asked, self._presenter.unconfirmed = objection, None, None
        self._playback.redraw()
        return True

    def _watch(self, intent: Intent, showing: Showing) -> bool:
        """A click on a city begins to try on, and Esc leaves unless there is a choice to take back first."""
        if isinstance(intent, (PickCity, DragCube)) and not self._show_me.trying:
            self._show_me.try_on()
            return True
        inner = Command.BACK in showing.enabled or showing.asked is not None or self._playback.covered
        if intent is Command.BACK and not (inner or showing.targets):
            intent = Command.DISMISS
        return isinstance(intent, Command) and self._show_me.obeys(intent)

    def _play(self, showing: Showing) -> None:
        if showing.inquiry is not None and (way := showing.inquiry.answer) is not None:
            self._moves.play(way.first_move, way.later_spaces)
        elif showing.coaching is not None and showing.coaching.card is not None:
            self._moves.play(showing.coaching.card.hint.actions, ())

    def _find_way(self, inquiry: Inquiry, goal: Goal) -> str:
        """Asks for the way, or returns why there is nothing to plan."""
        if not inquiry.offers(goal):
            return nothing_to_plan(inquiry.view, goal, self._playback.names)
        self._coach.find_way(goal)
        return ""
