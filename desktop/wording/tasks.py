"""A task's goal, and how a turn fell short of it."""

from typing import assert_never

from desktop.ui.language import translator
from engine.lookahead.outcome import Outcome
from engine.scenarios.tasks import Measure, TurnTask

tr = translator("Tasks")


def goal_text(task: TurnTask) -> str:
    return " ".join(_demand(measure, least) for measure, least in task.goal.items())


def shortfall_text(task: TurnTask, turn: Outcome) -> str:
    own = turn.points[turn.seat].total
    gains = {"own": own, "theirs": own - Measure.LEAD.of(turn)}
    return " ".join(_shortfall(one, one.of(turn)).format(least=task.goal[one], **gains) for one in task.missed(turn))


def _demand(measure: Measure, least: int) -> str:
    match measure:
        case Measure.STEPS:
            return tr("Take at least %n step(s) on the tracks.", None, least)
        case Measure.BONUS_STEPS:
            return tr("Earn %n bonus step(s).", None, least)
        case Measure.CARDS:
            return tr("End the turn with at least %n transport card(s).", None, least)
        case Measure.CITY_CARDS:
            return tr("Take %n city card(s).", None, least)
        case Measure.MISSION_POINTS:
            return tr("Add %n point(s) to your missions.", None, least)
        case Measure.LEAD:
            return tr("Gain %n point(s) more in this turn than you give a rival.", None, least)
        case _:
            assert_never(measure)


def _shortfall(measure: Measure, reached: int) -> str:
    match measure:
        case Measure.STEPS:
            return tr("You took %n step(s), and need {least}.", None, reached)
        case Measure.BONUS_STEPS:
            return tr("You earned %n bonus step(s), and need {least}.", None, reached)
        case Measure.CARDS:
            return tr("You have %n card(s) left, and need {least}.", None, reached)
        case Measure.CITY_CARDS:
            return tr("You took %n city card(s), and need {least}.", None, reached)
        case Measure.MISSION_POINTS:
            return tr("Your missions gained %n point(s), and you need {least}.", None, reached)
        case Measure.LEAD:
            return tr("You gained {own} and your rival {theirs}, but the gap must be {least}.")
        case _:
            assert_never(measure)
