"""A task's goal, and how a turn fell short of it."""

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
    return {
        Measure.STEPS: tr("Take at least %n step(s) on the tracks.", None, least),
        Measure.BONUS_STEPS: tr("Earn %n bonus step(s).", None, least),
        Measure.CARDS: tr("End the turn with at least %n transport card(s).", None, least),
        Measure.CITY_CARDS: tr("Take %n city card(s).", None, least),
        Measure.MISSION_POINTS: tr("Add %n point(s) to your missions.", None, least),
        Measure.LEAD: tr("Gain %n point(s) more in this turn than you give a rival.", None, least),
    }[measure]


def _shortfall(measure: Measure, reached: int) -> str:
    return {
        Measure.STEPS: tr("You took %n step(s), and need {least}.", None, reached),
        Measure.BONUS_STEPS: tr("You earned %n bonus step(s), and need {least}.", None, reached),
        Measure.CARDS: tr("You have %n card(s) left, and need {least}.", None, reached),
        Measure.CITY_CARDS: tr("You took %n city card(s), and need {least}.", None, reached),
        Measure.MISSION_POINTS: tr("Your missions gained %n point(s), and you need {least}.", None, reached),
        Measure.LEAD: tr("You gained {own} and your rival {theirs}, but the gap must be {least}."),
    }[measure]
