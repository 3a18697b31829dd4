"""The five lessons: that their tasks are sound and their words true, and that they work by clicks."""

import json
from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.modes.learn.lesson_guide import LessonTry
from desktop.modes.learn.lessons import lesson_tasks, lessons
from desktop.modes.learn.strategy import ADVICE, AdviceHeading
from desktop.storage.bundled import SECOND_EDITIONS
from engine import parse_action
from engine.events import CardGained, CityCardTaken, MissionsDrawn, SpaceEntered
from engine.pieces import Good, Kind, Lane
from engine.scenarios.tasks import Measure
from tests.support.examples import ROOT
from tests.support.learning import TEMPTING, every_turn
from tests.support.screens import settled
from tests.support.windows import buttons, dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")


@cache
def outcomes(key):
    """Of every way to play the lesson's turn, by its actions."""
    task = lesson_tasks()[key]
    game = LessonTry(task).game
    return {tuple(map(str, turn)): task.attempt(game) for turn in every_turn(game)}


def solving(key):
    return {turn: one for turn, one in outcomes(key).items() if not lesson_tasks()[key].missed(one)}


def deliveries(key):
    return {tuple(turn[0].split()[1:3]) for turn in solving(key)}


def entered(outcome, kind):
    return [event for event in outcome.events if isinstance(event, SpaceEntered) and event.kind is kind]


@pytest.mark.parametrize("key", TEMPTING)
def test_a_task_can_be_solved_but_not_by_most_turns_nor_by_the_tempting_one(qapp, key):
    task, turns = lesson_tasks()[key], outcomes(key)
    assert task.edition in SECOND_EDITIONS.values() and LessonTry(task).game.to_move == 0
    assert task.solution in solving(key) and task.missed(turns[TEMPTING[key]])
    assert len(solving(key)) < len(turns) / 5
    assert len(deliveries(key)) < len({tuple(turn[0].split()[1:3]) for turn in turns}) / 7
    if {Measure.MISSION_POINTS, Measure.LEAD} & task.goal.keys():  # A hidden card could change only these.
        for events in (one.events for one in turns.values()):
            assert not any(isinstance(event, MissionsDrawn) for event in events)
            assert sum(isinstance(event, CityCardTaken) for event in events) < 2


def test_the_explanations_hold_for_every_solution(qapp):
    tempting = {key: outcomes(key)[turn] for key, turn in TEMPTING.items()}
    assert deliveries("cards") == {("athens", "lyon")} and Measure.STEPS.of(tempting["cards"]) == 2
    for one in solving("cards").values():
        assert (sum(one.events[0].cards), Measure.STEPS.of(one)) == (3, 5)
        assert sum(isinstance(event, CardGained) for event in one.events) == sum(one.hand) >= 3

    for one in solving("lanes").values():
        first, _, third, *_ = entered(one, Kind.RAIL)
        assert (first.lane, first.space.card, first.space.points, third.space.city) == (Lane.LOWER, None, 0, True)
        assert one.events[0].steps[Kind.RAIL] < 3
    assert entered(tempting["lanes"], Kind.RAIL)[0].space.card is not None

    assert deliveries("bonus") == {("frankfurt", "milan")}
    assert all(any(step.space.city for step in entered(one, Kind.ROAD)) for one in solving("bonus").values())
    other = tempting["bonus"].events[0]
    assert (other.good, other.upgrade, other.flawless) == (Good.COAL, 2, False)

    assert deliveries("missions") == {("hedrin", "jorla")}
    assert {(one.events[0].good, one.points[0].missions) for one in solving("missions").values()} == {(Good.WOOL, 4)}
    assert (tempting["missions"].events[0].good, tempting["missions"].points[0].missions) == (Good.COPPER, 2)

    assert deliveries("upgrades") == {("prague", "warsaw")}
    assert {tuple(gain.total for gain in one.points) for one in solving("upgrades").values()} == {(11, 0)}
    own, gift = tempting["upgrades"].points
    assert (own.total, gift.level3, tempting["upgrades"].events[0].upgrade) == (13, 6, 3)


def click_turn(window, driver, turn):
    for action in turn:
        driver(window.game_screen).click_action(parse_action(action))
    settled(window)


def test_a_wrong_try_is_told_why_and_a_right_one_is_remembered(window, driver, home):
    press(window, "Learn to play")
    press(dialog(), "What an upgrade gives the others")
    bar = window.page.guide.bar
    assert "Gain 11 points more" in bar.text.text() and not bar.next.isEnabled()
    click_turn(window, driver, TEMPTING["upgrades"])
    assert "You gained 13 and your rival 6" in bar.text.text() and "preview" in bar.text.text()
    assert not window.game_screen.controller.options() and not window.settings.solved_lessons
    press(bar, "Try again")
    click_turn(window, driver, ["deliver prague warsaw rail", "step sea"])
    assert "The cities are right" in bar.text.text()
    press(bar, "Try again")
    click_turn(window, driver, ["deliver prague warsaw road+road", "step rail"])  # Not the one that is stored.
    assert bar.heading.text() == "Solved!"
    assert json.loads((home / "settings.json").read_bytes())["solved_lessons"] == ["upgrades"]
    press(bar, "Finish")
    assert [name for name in buttons(dialog()) if "(done)" in name] == ["What an upgrade gives the others (done)"]
    dialog().reject()
    assert window.game is None and window.files.games.recent(9) == []


def test_a_solution_that_is_shown_is_played_but_does_not_count(window):
    window.learning.start_lesson("cards")
    bar = window.page.guide.bar
    for lesson in lessons()[:2]:
        task = lesson_tasks()[lesson.key]
        assert bar.heading.text() == lesson.title
        press(bar, "Show the answer")
        settled(window)
        assert tuple(window.game.record().actions) == task.actions + task.solution
        assert bar.text.text() == lesson.explanation and QApplication.focusWidget() is bar.next
        QTest.keyClick(bar.next, Qt.Key.Key_Return)
    assert window.page.guide.runner.number == 2 and not window.settings.solved_lessons


def test_a_lesson_and_its_advice_lead_to_each_other(window):
    window.learning.start_lesson("lanes")
    press(window.page.guide.bar, "Strategy")
    book = settled(window.learning.rulebook)
    headings = {heading.lesson: heading for heading in book.page.findChildren(AdviceHeading)}
    assert list(headings) == [lesson.key for lesson in lessons()]
    assert book.page.verticalScrollBar().value() == headings["lanes"].y() > 0
    QTest.mouseClick(headings["bonus"].link, Qt.MouseButton.LeftButton)
    assert window.page.guide.lesson.key == "bonus" and not book.isVisible()


def test_the_chapter_gives_the_measured_figures_and_only_those_clear_of_the_control(qapp):
    page = (ROOT / "docs" / "developers" / "strategy.md").read_text("utf-8")
    rows = [line.split("|")[1:-1] for line in page.splitlines()]
    measured = {
        row[0].strip(" `"): [tuple(map(float, row[at].replace("−", "-").split("±"))) for at in (2, 3)]
        for row in rows
        if row and "`" in row[0]
    }
    for habit in (habit for advice in ADVICE for habit in advice.habits):
        maps = list(zip(measured[habit.key], measured["control"], strict=True))
        assert all(loss - margin > control + spread for (loss, margin), (control, spread) in maps)
        assert habit.loss == pytest.approx(sum(loss - control for (loss, _), (control, _) in maps) / 2, abs=0.501)
