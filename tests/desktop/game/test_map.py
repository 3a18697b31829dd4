"""The pieces on the map, the empires, the others' turns, and dragging and pinching."""

from collections import Counter
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.game.animator import Speed
from desktop.game.board.city import BODY, cube_places
from desktop.game.common.showing import Selection, Spot
from engine.events import CityUpgraded, Delivery
from engine.lookahead.losses import losses
from engine.pieces import Kind, members
from engine.position import Phase

pytestmark = pytest.mark.usefixtures("no_ai")
LEFT, NO_BUTTON, NO_KEY = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


def pictures(item):
    return [arguments[0] for stroke, arguments in item.drawing.strokes if stroke.__name__ == "_art"]


def deliveries(game):
    return [event for move in game.moves for event in move.events if isinstance(event, Delivery)]


@pytest.fixture
def late(table, example):
    """Four players in round 3, of whom the mover can make a flawless upgrade."""

    def flawless(view):
        turn = view.round == 3 and view.phase is Phase.TURN
        return turn and any(hasattr(one, "cards") and view.preview(one).flawless for one in view.legal_actions())

    game, _ = example("europe-4-players", until=flawless)
    return game, table(game, still=True)


def test_a_city_shows_its_cubes_its_spaces_and_whether_it_is_about_to_rise(late):
    game, hands = late
    view, names, board = game.view(None), hands.screen.showing.names, hands.screen.widgets.board
    assert set(view.levels) == {1, 2, 3}
    for city, item in enumerate(board.cities):
        drawn, face = pictures(item), view.face(city)
        assert item.look.town.startswith(f"town-{view.levels[city]}")
        assert drawn.count("demand") == len(view.free_demands(city))
        assert face is None or drawn.count(f"cube-{face.supply.word}") == max(1, view.cubes[city])
        rising = city in members(view.nearly_upgraded())
        assert ("rising" in drawn) == rising == any("raises it" in line for line in board.describe(city))
        filling = [post[1] for post in item.look.filled if post]
        assert filling == [names.letters[one.seat] for one in deliveries(game) if one.destination == city][-1:] * rising
        owners = [names.letters[seat] for seat, posts in enumerate(view.posts) for one in posts if one == city]
        assert sorted(filling + [letter for _, letter in item.look.posts]) == sorted(owners)
    assert all(BODY.contains(place) for count in range(1, 10) for place in cube_places(count))


def test_the_final_map_promises_nothing(table, example):
    game, _ = example("europe-4-players", None)
    drawn = {name for item in table(game, still=True).screen.widgets.board.cities for name in pictures(item)}
    assert game.view(None).nearly_upgraded() and not drawn & {"rising", "star", "rays"}


def test_both_ends_of_a_flawless_upgrade_shine(late):
    game, hands = late
    offered = [one for one in map(game.view(game.to_move).preview, game.legal_actions()) if one.flawless]
    board, ends = hands.screen.widgets.board, {city for one in offered for city in (one.origin, one.destination)}
    assert {item.city for item in board.cities if "rays" in pictures(item)} == ends
    assert all("flawless upgrade is on offer" in " ".join(board.describe(city)) for city in ends)


def test_each_delivery_leaves_a_line_that_keeps_off_its_link_and_off_the_others(late):
    game, hands = late
    board = hands.screen.widgets.board
    assert all(board.traffic.empires.way(delivery) for delivery in deliveries(game))
    middles = [
        line.leg.path.pointAtPercent(0.5) for line in board.traffic.empires.lines if line.leg.kind is not Kind.SEA
    ]
    centres = [place + BODY.center() for place in board.atlas.positions]
    links = [(centres[one] + centres[other]) / 2 for one, other in game.edition.board.links]
    assert all(QLineF(middle, link).length() > 6 for middle in middles for link in links)
    assert all(QLineF(*pair).length() > 5 for pair in combinations(middles, 2))
    assert all(line.letter for line in board.traffic.empires.lines if line.leg.kind is Kind.SEA)
    first = next(index for index, move in enumerate(game.moves) if deliveries(game)[0] in move.events)
    hands.screen.controller.look_at(first + 1)
    assert {line.seat for line in board.traffic.empires.lines} == {game.moves[first].seat}


def test_lines_can_be_turned_off_and_pointing_brings_one_empire_forward(late):
    game, hands = late
    board, rival = hands.screen.widgets.board, (game.to_move + 1) % 4
    lined = board.grab().toImage()
    board.show_lines(False)
    assert not board.traffic.empires.lines and board.grab().toImage() != lined
    hands.point_at(hands.screen.locate(Spot("player", rival)).topLeft() + QPoint(15, 15))
    assert {line.seat for line in board.traffic.empires.lines} == {rival}
    bright = {item.city for item in board.cities if not item.look.dimmed}
    assert bright == set(game.view(None).posts[rival]) | hands.screen.showing.lit_cities
    hands.point_at(Spot("prompt"))
    board.show_lines(True)
    assert board.grab().toImage() == lined


def test_the_map_marks_what_the_others_paid_and_what_they_took(table, example):
    whole, _ = example("europe-4-players", None)
    index, seat, lost = next(
        (index, seat, lost)
        for index, move in enumerate(whole.moves)
        for seat in range(4)
        if move.events and (lost := losses(whole.view(seat, index), seat, move.events[0]))
    )
    controls = ["human" if one == seat else "greedy" for one in range(4)]
    game, _ = example("europe-4-players", index + 1, controls=controls, until=lambda view: view.phase is Phase.TURN)
    board = table(game, still=True).screen.widgets.board
    marked = {board.atlas.positions.index(item.pos()) for item in board.traffic.receipts.items}
    assert {deliveries(game)[-1].destination, lost[0].city} <= marked
    assert f"{game.players[lost[0].taker].name} " in next(
        line for line in board.describe(lost[0].city) if " you" in line
    )


def test_skipping_a_rise_leaves_the_map_as_it_is_without_animation(table, example, qtbot):
    whole, actions = example("europe-2-players", None)
    index, rise = next(
        (index, event) for index, move in enumerate(whole.moves) for event in move.events if type(event) is CityUpgraded
    )
    screen = table(example("europe-2-players", index)[0], still=True).screen
    board, screen.playback.speed = screen.widgets.board, Speed.FAST
    screen.controller.play(actions[index])
    qtbot.waitUntil(lambda: board.cities[rise.city].scale() > 1, timeout=60_000)
    screen.playback.skip()
    plain = table(screen.controller.game, still=True).screen.widgets.board
    assert board.cities[rise.city].scale() == 1 and len(board.scene().items()) == len(plain.scene().items())
    assert [item.look for item in board.cities] == [item.look for item in plain.cities]


def drag(hands, start, end, before_release=lambda: None):
    board = hands.screen.widgets.board
    start, end = (board.locate(one).center() if isinstance(one, int) else one for one in (start, end))
    QTest.mousePress(board.viewport(), LEFT, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(board.viewport(), point)
    before_release()
    QTest.mouseRelease(board.viewport(), LEFT, pos=end)


def test_dragging_a_cube_delivers_it_or_asks_for_the_payment(table, example):
    def has_both(view):
        ways = Counter((one.origin, one.destination) for one in view.legal_actions() if hasattr(one, "cards"))
        counts = [count for (origin, _), count in ways.items() if origin == min(ways)[0]]
        return len({origin for origin, _ in ways}) > 1 and min(counts) == 1 < max(counts)

    game, _ = example("europe-4-players", until=has_both)
    hands, count = table(game, still=True), len(game.moves)
    screen, origin = hands.screen, game.edition.board.city_index[min(one.origin for one in game.legal_actions())]
    board, items = screen.widgets.board, len(screen.widgets.board.cities)
    corner = board.mapToScene(0, 0)
    drag(hands, origin, QPoint(5, 200))
    assert screen.selection == Selection(origin) and board.mapToScene(0, 0) == corner
    showing = screen.showing
    ways = {city: showing.ways(origin, city) for city in range(items) if city != origin}
    only = next(city for city in showing.offers if len(ways[city]) == 1 and not showing.offers[city].reveals)
    several = next(city for city in ways if len(ways[city]) > 1)
    drag(hands, origin, next(city for city in ways if not ways[city]))
    assert screen.showing.objection
    drag(hands, origin, only, lambda: hands.key(Qt.Key.Key_Escape))
    assert screen.selection == Selection()
    drag(hands, origin, several)
    assert screen.selection == Selection(origin, several, ways[several][0]) and len(game.moves) == count
    drag(hands, origin, only)
    assert game.moves[count].action == ways[only][0]


def test_dragging_a_city_that_cannot_send_pans(late):
    _, hands = late
    board = hands.screen.widgets.board
    city = next(item.city for item in board.cities if not item.look.lit)
    start = board.locate(city).center()
    drag(hands, start, start + QPoint(40, 0))
    assert abs(board.locate(city).center().x() - start.x() - 40) <= 1


def test_a_wheel_zooms_and_a_touchpad_pans_and_pinches(late):
    board = late[1].screen.widgets.board
    at, fitted = QPointF(board.locate(5).center()), board.zoom

    def scroll(pixels, angle, phase, key=NO_KEY):
        QApplication.sendEvent(board.viewport(), QWheelEvent(at, at, pixels, angle, NO_BUTTON, key, phase, False))

    scroll(QPoint(), QPoint(0, 120), Qt.ScrollPhase.NoScrollPhase)
    assert board.zoom == pytest.approx(fitted * 1.25)
    zoom, pad = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(board.viewport(), QNativeGestureEvent(zoom, pad, 2, at, at, at, 0.2, QPointF()))
    assert board.zoom == pytest.approx(fitted * 1.5) and QLineF(board.locate(5).center(), at).length() < 4
    before = board.locate(5).center()
    scroll(QPoint(12, -30), QPoint(24, -60), Qt.ScrollPhase.ScrollUpdate)
    assert (board.locate(5).center() - before - QPoint(12, -30)).manhattanLength() <= 2
    scroll(QPoint(), QPoint(0, 60), Qt.ScrollPhase.NoScrollPhase)  # As Windows reports fingers.
    assert (board.locate(5).center() - before - QPoint(12, 0)).manhattanLength() <= 2
    assert board.zoom == pytest.approx(fitted * 1.5)
    scroll(QPoint(0, 60), QPoint(0, 120), Qt.ScrollPhase.ScrollUpdate, Qt.KeyboardModifier.ControlModifier)
    assert board.zoom == pytest.approx(fitted * 1.5 * 1.25)


def test_two_fingers_on_a_screen_zoom_and_pan_and_one_still_chooses(late):
    screen = late[1].screen
    board, window = screen.widgets.board, screen.windowHandle()
    glass, fitted = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen), board.zoom
    origin = min(screen.showing.lit_cities)

    def place():
        return board.locate(origin).center() + board.pos()

    def touch(does, *points):
        sequence = QTest.touchEvent(window, glass, False)
        for finger, point in enumerate(points):
            getattr(sequence, does)(finger, point, window)
        sequence.commit()

    middle, apart = place(), QPoint(10, 0)
    touch("press", middle - apart * 3, middle + apart * 3)
    for step in range(4, 10):
        middle += QPoint(0, 5)
        touch("move", middle - apart * step, middle + apart * step)
    touch("release", middle - apart * 9, middle + apart * 9)
    assert board.zoom > 1.7 * fitted and (place() - middle).manhattanLength() < 25
    assert screen.selection == Selection()
    touch("press", place())
    touch("release", place())
    assert screen.selection == Selection(origin)
