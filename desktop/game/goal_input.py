"""Opens the planner, and takes the clicks and keys while it is open."""

from ai.goals.goal import Goal
from desktop.game.coach import Coach
from desktop.game.common.inquiry import Inquiry
from desktop.game.common.intents import CityGoal, Command, Intent, PickCity, PickGoal
from desktop.game.moving import MoveMaker
from desktop.game.overlay import HandOver
from desktop.game.playback import Playback
from desktop.session.controller import Controller
from desktop.wording.goals import nothing_to_plan, why_not_now


class GoalInput:
    def __init__(self, controller: Controller, coach: Coach, playback: Playback, moves: MoveMaker) -> None:
        self._controller, self._coach, self._playback, self._moves = controller, coach, playback, moves
        self._planner = coach.planner

    def handles(self, intent: Intent) -> bool:
        """Carries out an intent, and returns whether it is the planner's."""
        presenter, inquiry = self._playback.presenter, self._planner.inquiry
        if intent is Command.GOAL:
            self._open()
            return True
        if inquiry is None:
            return False
        objection = ""
        match intent:
            case PickCity(city=city):
                objection = self._ask(inquiry, inquiry.of_city(city))
            case PickGoal(goal=goal):
                objection = self._ask(inquiry, goal)
            case CityGoal(kind=kind):
                self._planner.set_city_goal(kind)
            case Command.STOP:
                self._planner.stop()
            case Command.KEEP_WAY:
                self._planner.keep()
            case Command.HINT if inquiry.answer is not None and inquiry.turns:
                self._moves.play(inquiry.answer.first_move, inquiry.answer.later_spaces)
                return True
            case _:
                return False
        presenter.objection, presenter.asked = objection, None
        self._playback.redraw()
        return True

    def _ask(self, inquiry: Inquiry, goal: Goal) -> str:
        """Asks the planner, or returns why there is nothing to plan. That tells nothing new, so it is no hint."""
        if not inquiry.offers(goal):
            return nothing_to_plan(inquiry.view, goal, self._playback.names)
        self._planner.ask(goal)
        return ""

    def _open(self) -> None:
        """Opens the planner. Asked again, it goes from an answer back to the goals, and from those to the game."""
        controller, playback, inquiry = self._controller, self._playback, self._planner.inquiry
        presenter = playback.presenter
        if playback.covered or self._coach.pondering:
            return
        playback.skip()
        objection = why_not_now(controller.view, away=controller.away, asked=self._coach.available)
        if objection:
            presenter.objection = objection
        elif not controller.may_advise:
            playback.open_overlay(HandOver(needed=False, then=Command.GOAL))
        else:
            presenter.forget()
            presenter.asked = None
            self._coach.clear()
            if inquiry is None or not inquiry.choosing:
                self._planner.open()
                if inquiry is not None:
                    self._planner.set_city_goal(inquiry.city_goal)
        playback.redraw()
