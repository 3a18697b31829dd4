from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.learn.lessons import lessons, tutorial_record
from desktop.screens.new_game import NewGameDialog
from engine import Game, load_edition
from engine.actions import Deliver
from engine.events import CardGained, CityCardTaken
from engine.pieces import Good, Kind

LEFT = Qt.MouseButton.LeftButton


def begin(window, code="en"):
    window.settings.language = code
    window.apply_settings()
    window.commands["learn"].trigger()
    return window.page.tutorial


def settle(window, qtbot):
    qtbot.waitUntil(lambda: window.game_screen.is_idle)
    for _ in range(3):
        QApplication.processEvents()


def click(window, point):
    """Click whatever lies at a point of the game's screen."""
    QTest.mouseClick(window.windowHandle(), LEFT, pos=window.game_screen.mapTo(window, point))


@pytest.mark.parametrize("code", ["en", "cs"])
def test_the_tutorial_is_finished_by_clicking_what_it_points_at(window, qtbot, driver, code):
    tutorial = begin(window, code)
    guide, seen = tutorial.bar, set()
    for _ in range(100):
        settle(window, qtbot)
        seen.add(tutorial.number)
        assert guide.text.heightForWidth(guide.text.width()) <= guide.text.height(), tutorial.lesson.heading
        if len(seen) == len(lessons()):
            break
        if guide.next.isEnabled():
            click(window, guide.next.mapTo(window.game_screen, guide.next.rect().center()))
        elif spots := tutorial.spots():
            click(window, window.game_screen.locate(spots[0]).center())
        else:
            driver(window.game_screen).click_action(window.game_screen.controller.options()[0])
    assert window.game.winners() == (0,)
    assert guide.isVisible()
    assert tutorial.lesson.heading == {"en": "You have won your first game", "cs": "Vyhráli jste svou první hru"}[code]
    QTest.mouseClick(guide.next, LEFT)
    assert isinstance(QApplication.activeModalWidget(), NewGameDialog)
    QApplication.activeModalWidget().reject()
    assert window.settings.tutorial_done
    assert window.files.games.recent(9) == []


def test_the_enter_key_alone_leads_through_it(window, qtbot):
    tutorial = begin(window)
    for _ in range(60):
        settle(window, qtbot)
        if tutorial.number == len(lessons()) - 1:
            break
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert window.game.to_move is None
    assert QApplication.focusWidget() is tutorial.bar.next


def test_stray_clicks_and_keys_cannot_derail_it(window, qtbot):
    tutorial = begin(window)
    chance, written = Random(1), tutorial_record().actions
    keys = [Qt.Key.Key_H, Qt.Key.Key_L, Qt.Key.Key_M, Qt.Key.Key_Escape]
    while tutorial.number < 12:
        for _ in range(12):
            point = QPoint(
                chance.randrange(window.game_screen.width()), chance.randrange(170, window.game_screen.height())
            )
            click(window, point)
        QTest.keyClick(window.game_screen, chance.choice(keys))
        window.game_screen.shortcuts.undo.trigger()
        settle(window, qtbot)
        played = window.game.record().actions
        assert played == written[: len(played)] and len(played) <= tutorial.lesson.actions.stop
        if options := window.game_screen.controller.options():
            (only,) = options
            window.game_screen.controller.play(only)
        else:
            tutorial.bar.next.click()
        settle(window, qtbot)


def test_it_can_go_back_and_be_left_for_a_real_game(window, qtbot):
    tutorial = begin(window)
    tutorial.bar.next.click()
    window.game_screen.controller.play(window.game_screen.controller.options()[0])
    settle(window, qtbot)
    assert (tutorial.number, len(window.game.moves)) == (2, 3)
    QTest.mouseClick(tutorial.bar.back, LEFT)
    assert (tutorial.number, len(window.game.moves)) == (1, 0)
    QTest.mouseClick(tutorial.bar.leave, LEFT)
    assert window.page.screen.isVisible() and window.game is None
    window.files.begin(Game.new(load_edition("europe"), tutorial_record().players, 1))
    assert len(window.game_screen.controller.options()) == 2


def test_it_is_played_on_the_europe_that_new_game_offers():
    assert tutorial_record().edition == load_edition("europe-2")


def test_the_lessons_tell_the_truth_about_their_game(qapp):
    game = Game(tutorial_record())
    moves = {lesson.heading: game.moves[lesson.actions.start : lesson.actions.stop] for lesson in lessons()}

    def cards(heading):
        return [event.kind for move in moves[heading] for event in move.events if isinstance(event, CardGained)]

    deliveries = [moves[one][0] for one in ("Your first delivery", "By rail", "By sea", "A flawless upgrade")]
    assert [(str(move.action), move.events[0].good, move.events[0].bonus_steps) for move in deliveries] == [
        ("deliver lyon paris road", Good.COPPER, 1),
        ("deliver paris copenhagen rail", Good.TIMBER, 0),
        ("deliver copenhagen athens sea", Good.COAL, 0),
        ("deliver lyon athens rail+rail", Good.COPPER, 2),
    ]
    assert deliveries[-1].events[0].flawless
    gains = [cards(one) for one in ("Tracks and lanes", "A bonus step", "By sea", "Two bonus steps")]
    assert gains == [[Kind.ROAD], [Kind.RAIL], [Kind.RAIL], [Kind.ROAD]]
    assert isinstance(moves["A city card"][0].events[0], CityCardTaken)
    assert str(moves["A lost turn"][0].action) == "draw"


def test_the_learner_wins_whatever_the_last_turn():
    game = Game(tutorial_record())
    assert game.to_move == 0 and isinstance(game.legal_actions()[0], Deliver)

    def endings():
        if game.to_move is None:
            yield game.winners()
        for action in game.legal_actions():
            assert game.play(action).seat == 0
            yield from endings()
            game.undo()

    assert set(endings()) == {(0,)}
