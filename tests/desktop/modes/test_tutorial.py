from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.dialogs.new_game import NewGameDialog
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.modes.learn.tutorial_game import TutorialGame, tutorial_record
from desktop.modes.learn.tutorial_stages import LEARNER, RIVAL, STAGES
from desktop.ui import language
from engine import Game, load_edition
from engine.actions import Deliver, Draw, Keep, Start
from engine.pieces import Good
from engine.position import Phase
from tests.support.learning import take_first_option
from tests.support.windows import dialog, press

pytestmark = pytest.mark.usefixtures("no_ai")
LEFT = Qt.MouseButton.LeftButton
COPPER_PORTS, COAL_PORTS = {"barcelona", "bordeaux"}, {"amsterdam", "london", "rome"}


def begin(window, code="en"):
    window.settings.language = code
    window.apply_settings()
    window.learning.start_tutorial()
    return window.page.tutorial


def settle(window, qtbot):
    qtbot.waitUntil(lambda: window.game_screen.is_idle)
    for _ in range(3):
        QApplication.processEvents()


def click(window, point):
    """Click whatever lies at a point of the game's screen."""
    QTest.mouseClick(window.windowHandle(), LEFT, pos=window.game_screen.mapTo(window, point))


def test_the_tutorial_is_finished_by_clicking_the_last_thing_that_it_points_at(window, qtbot, driver):
    """The test of the Enter key takes the first."""
    tutorial, screen = begin(window, "cs"), window.game_screen
    bar, hands, spaces = tutorial.bar, driver(screen), 0
    for _ in range(120):
        settle(window, qtbot)
        assert bar.text.heightForWidth(bar.text.width()) <= bar.text.height(), bar.heading.text()
        assert not screen.showing.objection
        if tutorial.play.stage is STAGES[-1]:
            break
        spots = tutorial.spots()
        assert screen.showing.notice.startswith("Přečtěte") == bar.next.isEnabled()
        if bar.next.isEnabled():
            click(window, bar.next.mapTo(screen, bar.next.rect().center()))
        elif screen.showing.unconfirmed is not None:
            hands.click(Spot("confirm"))
        elif spots == (Spot("tracks"),):
            hands.click(Spot("aim", list(screen.showing.aims)[-1]))
            spaces += 1
        elif spots and spots != (Spot("display"),):
            hands.click(spots[-1])
        else:
            hands.click_action(screen.controller.options()[-1])
    assert window.game.to_move is None and spaces
    assert window.game.record().actions[0] == "keep mediterranean"
    assert window.settings.tutorial_done and window.files.games.recent(9) == []
    press(bar, "Přejít k\N{NO-BREAK SPACE}lekcím")
    assert window.page.guide.runner.number == 0


def test_the_enter_key_alone_leads_from_the_start_screen_through_it(window, qtbot):
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    QTest.keyClick(dialog().focusWidget(), Qt.Key.Key_Return)
    window.activateWindow()  # As a window manager would.
    qtbot.waitUntil(window.isActiveWindow)
    tutorial = window.page.tutorial
    for _ in range(100):
        settle(window, qtbot)
        if tutorial.play.stage is STAGES[-1]:
            break
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert window.game.to_move is None
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert isinstance(dialog(), NewGameDialog)
    dialog().reject()


def test_stray_clicks_and_keys_cannot_derail_it(window, qtbot):
    tutorial, screen, chance = begin(window), window.game_screen, Random(1)
    keys = [Qt.Key.Key_H, Qt.Key.Key_L, Qt.Key.Key_M, Qt.Key.Key_Escape]
    while tutorial.play.number < 12:
        for _ in range(3):
            click(window, QPoint(chance.randrange(screen.width()), chance.randrange(170, screen.height())))
        QTest.keyClick(screen, chance.choice(keys))
        screen.shortcuts.actions[Command.UNDO].trigger()
        settle(window, qtbot)
        take_first_option(window)
    own = [move for move in window.game.moves if move.seat == LEARNER and isinstance(move.action, Deliver)]
    assert own[0].action.destination in COPPER_PORTS and own[1].action.destination in COAL_PORTS


def test_it_can_go_back_to_choose_again_and_be_left_for_a_real_game(window, qtbot, driver):
    tutorial, hands = begin(window), driver(window.game_screen)
    tutorial.bar.next.click()
    for mission in ("atlantic", "mediterranean"):
        hands.click(Spot("offer", mission))
        settle(window, qtbot)
        assert (tutorial.play.number, window.game.moves[0].action) == (2, Keep(mission))
        QTest.mouseClick(tutorial.bar.back, LEFT)
        assert (tutorial.play.number, len(window.game.moves)) == (1, 0)
    QTest.mouseClick(tutorial.bar.leave, LEFT)
    assert window.page.screen.isVisible() and window.game is None
    window.files.begin(Game.new(load_edition("europe"), tutorial_record().players, 1))
    assert len(window.game_screen.controller.options()) == 2


def test_it_is_played_on_the_europe_that_new_game_offers():
    assert tutorial_record().edition == load_edition("europe-2")


def options(play):
    view = play.game.view(play.game.to_move)
    return (
        [one for one in view.legal_actions() if play.allows(view, one)] if view.mover == LEARNER else [play.reply(view)]
    )


def check_claims(heading, view, game, allowed):
    """What the passage with this heading says of the position. `allowed` is empty once its stage is over."""
    index, posts = view.board.city_index, view.posts[LEARNER]
    previews = [view.preview(one) for one in allowed if isinstance(one, Deliver) and view.mover == LEARNER]
    destinations = {view.board.cities[one.destination] for one in previews}
    payments = {one.cards.text for one in previews}
    match heading:
        case "A secret mission" if view.offer:
            assert [view.board.missions[one].cities.bit_count() for one in view.offer] == [6, 6]
        case "Your first posts" if allowed:
            assert posts == (index["lyon"],) and len(allowed) == 3
            assert any(view.board.missions[view.missions[0]].cities >> index[one.city] & 1 for one in allowed)
        case "Cards pay for the journey":
            assert view.hands[LEARNER] == (2, 1, 1) and view.cubes[index["lyon"]] == 2
        case "Your first delivery" if allowed:
            assert len(previews) == 4 and (destinations, payments) == (COPPER_PORTS, {"road", "rail"})
            assert {(one.good, one.bonus_steps) for one in previews} == {(Good.COPPER, 1)}
        case "Tracks and lanes" if allowed:
            assert view.phase is Phase.LANE
        case "Ports":
            assert view.board.routes.ports >> posts[-1] & 1
        case "By sea" if allowed:
            assert (destinations, payments) == (COAL_PORTS, {"sea"})
            assert {(one.origin, one.good) for one in previews} == {(posts[-1], Good.COAL)}
        case "Cities grow":
            assert view.free_demands(posts[-1]) == [Good.COPPER] and view.board.level3_post == 2
        case "A flawless upgrade" if allowed:
            assert payments <= {"rail", "road+road"}
            assert {(one.good, one.flawless, one.bonus_steps) for one in previews} == {(Good.COPPER, True, 2)}
        case "A city card":
            assert view.board.city_card_post == 2
        case "A lost turn" if view.mover == RIVAL:
            assert allowed == [Draw()] and view.hands[RIVAL] == (0, 0, 1) and len(game.legal_actions()) > 1
            assert not view.present[RIVAL] & view.board.routes.ports
        case "Upkeep" if not allowed:
            assert view.turns_left(LEARNER) == 6 + 2
        case "Where points come from":
            assert view.turns_left(LEARNER) == 2


def check_stage(play):
    """Returns what may be played, which is something unless the stage is over."""
    passage, view = play.passage(), play.game.view(LEARNER)
    allowed = [] if play.stage_over else options(play)
    assert play.stage_over or (allowed and all(one in play.game.legal_actions() for one in allowed))
    check_claims(passage.heading, view, play.game, allowed)
    if allowed and view.mover == LEARNER:
        assert view.phase is Phase.TURN or allowed == list(view.legal_actions())
        for spot in passage.spots:
            assert spot.part not in ("city", "offer") or {"city": Start, "offer": Keep}[spot.part](spot.key) in allowed
    return allowed


def test_every_path_to_the_first_free_turn_keeps_the_texts_true(qapp):
    """The map, the display and the tracks do not bear on one another here, so not all their mixtures are played."""
    language.switch("en")
    play, seen, headings = TutorialGame(), set(), set()
    game, free = play.game, next(at for at, one in enumerate(STAGES) if Phase.TURN in one.asks and not one.delivery)

    def walk():
        view = game.view(LEARNER)
        moment = play.number, view.phase, view.turn, view.mover
        on_the_map = *moment, view.missions[:1], view.posts[LEARNER]
        on_the_display = *moment, view.display, view.mission_counts
        on_the_tracks = *moment, view.steps_due, view.bonus_due, view.hands[LEARNER]
        on_the_tracks += (view.markers[LEARNER], view.lanes[LEARNER]) * (view.turn < 5)
        if seen >= {on_the_map, on_the_display, on_the_tracks}:
            return
        seen.update((on_the_map, on_the_display, on_the_tracks))
        headings.add(play.passage().heading)
        allowed = check_stage(play)
        if play.number == free:
            assert allowed == list(game.legal_actions())
        elif not allowed:
            play.go_on()
            walk()
            play.starts.pop()
        else:
            for action in allowed:
                game.play(action)
                walk()
                game.undo()

    walk()
    assert {"A crossing", "A city card", "Another mission", "A lost turn", "This turn is yours"} <= headings


def test_any_free_turns_lead_to_the_end(qapp):
    language.switch("en")
    for seed in range(6):
        play, chance = TutorialGame(), Random(seed)
        while play.stage is not STAGES[-1]:
            if allowed := check_stage(play):
                play.game.play(chance.choice(allowed))
            else:
                play.go_on()
        assert play.game.to_move is None
        assert ("won" in play.passage().heading) == (play.game.winners() == (LEARNER,))
