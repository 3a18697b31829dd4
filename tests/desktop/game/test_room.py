"""The game screen in small and large windows, at every text size, and with five players."""

from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from ai.coach.hints import hints
from ai.coach.question import question_at
from ai.search.effort import QUICK
from desktop.game.board.city import BODY, post_places
from desktop.game.common.explaining import advised
from desktop.game.common.intents import Command, Pay
from desktop.game.common.showing import Spot
from desktop.game.panels.track_markers import huddle
from desktop.modes.learn.lessons import lessons
from desktop.ui import language, theme
from engine.pieces import KINDS
from engine.position import Phase
from tests.support.learning import take_first_option

FIVE = ["human", "apprentice", "magnate", "tycoon", "merchant"]


@pytest.fixture
def looks(table, monkeypatch):
    """Sets the language and the text size for one test. The menus' style is left alone, which saves seconds."""

    def choose(code, size):
        language.switch(code)
        monkeypatch.setattr(theme.text_size, "scale", int(size) / 100)
        theme.text_size.changed.emit()

    yield choose
    language.switch("en")


def faults(screen):
    """Texts that are cut short, and parts that lie outside their panel or the window."""
    found = []
    for panel in (one for one in screen.widgets.panels if one.isVisible()):
        room = QRectF(-1, -1, panel.drawing.width + 2, panel.drawing.height + 2)
        found += panel.drawing.cut + [
            part.spot for part in panel.drawing.parts if part.rect and not room.contains(part.rect)
        ]
        if (
            not screen.rect()
            .adjusted(-1, -1, 2, 2)
            .contains(panel.rect().translated(panel.mapTo(screen, panel.rect().topLeft())))
        ):
            found.append(type(panel).__name__)
    return found


def shown(screen, *spots):
    return all(not screen.locate(spot).isNull() for spot in spots)


def scores_and_missions(screen):
    view = screen.showing.view
    return [Spot("score", seat) for seat in range(view.seats)] + [Spot("mission", n) for n in range(len(view.missions))]


@pytest.mark.parametrize(("code", "size", "height"), [("en", "100", 430), ("cs", "200", 480)])
def test_every_question_of_a_five_player_game_fits_the_smallest_window(table, example, looks, code, size, height):
    looks(code, size)
    game, actions = example("europe-5-players", controls=FIVE)
    hands = table(game, (900, height), still=True)
    screen = hands.screen
    assert (screen.width(), screen.height()) == (900, height)
    for action in actions:
        if game.to_move == 0:
            screen.controller.look_at(None)
            assert not faults(screen) and shown(screen, *scores_and_missions(screen), Spot("track", 2), Spot("hand"))
            if screen.showing.deliveries:
                hands.right_click(Spot("city", action.destination))
                assert not faults(screen)
                screen.input.handle(Pay(action))
                assert not faults(screen)
        game.play(action)
    screen.controller.look_at(None)
    assert screen.widgets.overlay.isVisible() and not faults(screen)


@pytest.mark.parametrize(("size", "text"), [((900, 480), "200"), ((1366, 768), "100")])
def test_the_coach_hides_neither_scores_nor_missions(table, example, looks, size, text):
    looks("cs", text)
    game, _ = example("europe-5-players", 150, controls=FIVE, until=lambda v: v.phase is Phase.TURN and v.mover == 0)
    screen = table(game, size, still=True).screen
    best = hints(question_at(game), QUICK)
    screen.coach.coaching = lambda names: advised(game.view(0), best, names, 0)
    screen.playback.redraw()
    cards = [Spot("advice", place) for place in range(3)]
    assert len(game.view(0).missions) == 3 and shown(screen, *scores_and_missions(screen), *cards, Spot("track", 0))
    assert [fault for fault in faults(screen) if not isinstance(fault, str) or fault.isidentifier()] == []


def test_a_hand_over_and_every_lesson_fit_the_smallest_window(window, example, looks, no_ai):
    looks("cs", "200")
    window.resize(900, 480)
    window.files.begin(example("europe-5-players")[0])
    assert shown(window.game_screen, Spot("command", Command.REVEAL)) and not faults(window.game_screen)
    screen = window.game_screen

    def check(guide):
        QApplication.processEvents()
        text = guide.bar.text
        assert text.heightForWidth(text.width()) <= text.height() and text.font().pixelSize() >= 14
        assert guide.bar.heading.sizeHint().width() <= guide.bar.heading.width()
        assert shown(screen, *guide.spots(), Spot("track", 2)) and not faults(screen)
        assert screen.widgets.board.height() > 215

    window.learning.start_tutorial()
    while window.game.to_move is not None:
        check(window.page.tutorial)
        take_first_option(window)
    for lesson in lessons():
        window.learning.start_lesson(lesson.key)
        check(window.page.guide)


def test_a_larger_window_shows_more_and_a_larger_text_size_shows_it_larger(table, deal_71, looks):
    screen = table(deal_71("deliver amsterdam istanbul sea")[0], (1920, 1080), still=True).screen
    screen.input.handle(Command.MOVES)
    QApplication.processEvents()
    moves, scale = screen.widgets.sidebar.moves, screen.widgets.scale
    rows = [moves.visualItemRect(moves.item(row)) for row in range(moves.count())]
    assert sum(row.top() >= 0 for row in rows) >= 4 and len(screen.showing.missions) == 2
    screen.input.handle(Command.MOVES)
    assert screen.locate(Spot("space", (0, 0, 5))).width() >= 27
    looks("en", "130")
    assert screen.widgets.scale == pytest.approx(1.3 * scale) and not faults(screen)


def test_narrow_spaces_are_enlarged_under_the_pointer(table, deal_71):
    hands = table(deal_71("deliver amsterdam istanbul sea")[0], still=True)
    screen, space = hands.screen, Spot("space", (1, 0, 7))
    magnifier = screen.widgets.pointing.magnifier
    hands.point_at(space)
    assert magnifier.isVisible() and magnifier.zoom > 1.8 and screen.rect().contains(magnifier.geometry())
    assert magnifier.geometry().contains(screen.locate(space))
    hands.point_at(Spot("prompt"))
    assert not magnifier.isVisible()


def test_no_tooltip_covers_the_route_that_it_describes(table, deal_71):
    hands = table(deal_71("deliver amsterdam istanbul sea")[0], (900, 480), still=True)
    screen, board = hands.screen, hands.screen.widgets.board
    hands.click(Spot("city", "frankfurt"))
    for city in sorted(screen.showing.lit_cities):
        point = board.locate(city).center()
        hands.point_at(board.mapTo(screen, point))
        QApplication.sendEvent(board.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, board.mapToGlobal(point)))
        (tip,) = (one for one in QApplication.topLevelWidgets() if one.isVisible() and one.inherits("QTipLabel"))
        assert board.route_area().contains(board.mapToGlobal(point)) and not tip.geometry().intersects(
            board.route_area()
        )
    QToolTip.hideText()


def apart(rects):
    return not any(one.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other) for one, other in combinations(rects, 2))


def test_markers_stand_on_their_own_spaces_and_posts_side_by_side(table, example):
    game, _ = example("europe-5-players", 60, until=lambda view: view.phase is Phase.TURN)
    screen, view = table(game, still=True).screen, game.view(None)
    for kind in KINDS:
        for seat in (one for one in range(5) if view.markers[one][kind]):
            index = view.markers[seat][kind] - 1
            space = screen.locate(Spot("space", (kind, view.lane_at(seat, kind, index), index)))
            marker = screen.locate(Spot("marker", (seat, kind)))
            assert (
                marker.intersects(space.adjusted(0, -8, 0, 8)) and space.left() <= marker.center().x() <= space.right()
            )
    cell = QRectF(0, 0, 17, 19)
    for count in range(1, 6):
        discs = huddle(cell, count, 1)
        assert apart(discs) and all(disc.left() >= -1 and disc.right() <= 18 for disc in discs)
    for count in range(1, 11):
        assert apart(post_places(count)) and post_places(count)[0].left() >= BODY.left()
