"""What helps to choose a move: tags, ways to pay, questions about cities, lights, and clicks on the tracks' spaces."""

from collections import Counter

from PySide6.QtCore import Qt

from desktop.game.board.city import good_places
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from engine import load_record
from engine.actions import Deliver
from engine.lookahead.connections import route_length
from engine.lookahead.targets import Target, reachable
from engine.pieces import Cards, Kind, Lane, members
from engine.position import Phase
from tests.support.clicks import Clicker
from tests.support.examples import ROOT


def since(game, count):
    return [str(move.action) for move in game.moves[count:]]


def test_each_destination_shows_its_cheapest_payment_its_stars_and_its_points(table, deal_71):
    game, _ = deal_71("deliver amsterdam istanbul sea")
    hands = table(game, still=True)
    screen, index = hands.screen, game.edition.board.city_index
    hands.click(Spot("city", "amsterdam"))
    tags = screen.widgets.board.marks.tags
    assert set(tags) == screen.showing.lit_cities
    for city, tag in tags.items():
        assert sum(tag.cards) == min(sum(way.cards) for way in screen.showing.ways(index["amsterdam"], city))
    belgrade = tags[index["belgrade"]]
    assert (belgrade.cards, belgrade.stars, belgrade.points[0]) == (Cards(1, 0, 1), 2, 4)


def test_all_ways_to_pay_show_at_once_and_the_shortest_route_is_selected(table, deal_71):
    game, _ = deal_71("deliver amsterdam istanbul sea")
    game._states[-1].hands[0] = 6, 4, 1
    hands, board = table(game, (900, 480), still=True), game.edition.board
    screen = hands.screen
    (origin, destination), count = Counter(
        (one.origin, one.destination) for one in screen.showing.deliveries
    ).most_common(1)[0]
    hands.click(Spot("city", origin))
    hands.click(Spot("city", destination))
    ways = screen.showing.ways(screen.selection.origin, screen.selection.destination)
    places = [screen.locate(Spot("payment", way.cards)) for way in ways]
    assert len(places) == count >= 6 and all(screen.widgets.dock.geometry().contains(place) for place in places)
    assert not any(one.intersects(other) for number, one in enumerate(places) for other in places[:number])

    def length(way):
        return route_length(board.routes, board.city_index[way.origin], board.city_index[way.destination], way.cards)

    dearer = 0
    for way in screen.showing.deliveries:
        ways = screen.showing.ways(board.city_index[way.origin], board.city_index[way.destination])
        assert length(ways[0]) <= length(way)
        dearer += sum(ways[0].cards) > sum(way.cards)
    assert dearer


def test_any_city_can_be_asked_about_on_any_turn(table, deal_71):
    game, _ = deal_71("deliver london rome rail+rail")
    hands, view = table(game, still=True), game.view(0)
    screen, rome = hands.screen, view.board.city_index["rome"]
    hands.click(Spot("city", "rome"))
    suppliers = {city for city in members(view.stocked) if view.supply[city] in view.free_demands(rome)}
    customers = set(members(view.wanted[view.supply[rome]]))
    assert set(screen.widgets.board.marks.tags) == customers != suppliers, "Blue has a post there"
    hands.click(Spot("connections", True))
    assert set(screen.widgets.board.marks.tags) == suppliers
    assert "London › Rome" in screen.widgets.dock.accessibleName() and "Red" in screen.showing.city_words[1][0]
    hands.key(Qt.Key.Key_Escape)
    assert not screen.widgets.board.marks.tags

    hands = table(deal_71("deliver rome paris road+rail")[0], still=True)
    hands.right_click(Spot("city", "rome"))
    assert hands.screen.showing.asked == rome and hands.screen.selection.origin is None
    hands.right_click(Spot("city", "rome"))
    assert hands.screen.showing.inward
    hands.right_click(Spot("city", "rome"))
    assert hands.screen.showing.asked is None
    hands.key(Qt.Key.Key_Right)
    hands.key(Qt.Key.Key_W)
    assert hands.screen.showing.asked == hands.screen.widgets.board.cursor_city is not None


def test_pointing_at_a_mission_or_a_good_lights_its_cities(table, deal_71):
    game, _ = deal_71("deliver rome paris road+rail")
    hands, view = table(game, still=True), game.view(0)
    board = hands.screen.widgets.board
    hands.point_at(Spot("mission", 0))
    assert {view.board.cities[city] for city in members(board.marks.lights.cities)} == {
        "copenhagen",
        "berlin",
        "stockholm",
        "riga",
    }
    item = board.cities[view.board.city_index["kyiv"]]
    good, place = good_places(item.look)[-1]
    hands.point_at(board.mapTo(hands.screen, board.mapFromScene(item.mapToScene(place.center()))))
    having = {city for city in range(len(board.cities)) if view.cubes[city] and view.supply[city] == good}
    assert set(members(board.marks.lights.cities)) == having | set(members(view.wanted[good]))
    hands.point_at(Spot("prompt"))
    assert board.marks.lights is None


def test_a_click_on_a_space_delivers_and_takes_the_steps_and_lanes_that_lead_there(table, deal_71):
    game, actions = deal_71("deliver belgrade amsterdam road+sea")
    hands, start = table(game, still=True), len(game.moves)
    screen, delivery = hands.screen, actions[start]
    for spot in (Spot("city", delivery.origin), Spot("city", delivery.destination), Spot("payment", delivery.cards)):
        hands.click(spot)
    marked = {spot.key for track in screen.widgets.sidebar.tracks for spot in track.hotspots if spot.part == "aim"}
    assert marked == set(reachable(game.view(0), screen.showing.preview))
    road = game.view(0).markers[0][Kind.ROAD]
    hands.click(Spot("aim", Target(Kind.ROAD, Lane.LOWER, road + 1)))
    assert since(game, start) == [str(delivery), "step road", "lane lower"]
    hands.click(Command.UNDO)
    assert len(game.moves) == start and not game.aids
    hands.click(Command.REDO)
    assert len(game.moves) == start + 3


def test_a_space_that_must_wait_for_another_track_is_flagged_and_reached_later(table, deal_71):
    game, _ = deal_71("lane upper")
    hands, start, rail = table(game, still=True), len(game.moves), Target(Kind.RAIL, Lane.UPPER, 1)
    hands.click(Spot("aim", rail))
    assert len(game.moves) == start and hands.screen.showing.targets == (rail,)
    assert hands.screen.locate(Spot("aim", Target(Kind.SEA, Lane.UPPER, 0))).isNull(), "the bonus step is spoken for"
    hands.click(Spot("aim", rail))
    assert hands.screen.showing.targets == ()
    hands.click(Spot("aim", rail))
    hands.click(Spot("aim", Target(Kind.ROAD, Lane.LOWER, 0)))
    assert since(game, start) == ["lane lower", "lane upper", "step rail"] and game.to_move == 1


def test_a_city_card_and_a_way_over_a_mission_space_are_confirmed(table, deal_71):
    game, _ = deal_71("city belgrade")
    hands, start = table(game, still=True), len(game.moves)
    screen = hands.screen
    hands.click(Spot("city", "belgrade"))
    assert len(game.moves) == start and screen.showing.prompt[0] == "Take this card: Belgrade?"
    hands.key(Qt.Key.Key_Escape)
    assert screen.showing.unconfirmed is None
    hands.click(Spot("city", "belgrade"))
    hands.click(Spot("confirm"))
    assert since(game, start) == ["city belgrade"]
    mission = Spot("aim", Target(Kind.ROAD, Lane.LOWER, game.view(0).markers[0][Kind.ROAD]))
    hands.click(mission)
    assert len(game.moves) == start + 1 and screen.showing.prompt[0] == "Go over a mission space?"
    hands.click(mission)
    assert game.view(0).phase is Phase.KEEP


def test_the_click_that_ends_the_game_is_confirmed(table, example):
    whole, actions = example("europe-2-players", 1000)
    game, _ = example("europe-2-players", len(actions) - 1)
    screen = table(game, still=True).screen
    assert not isinstance(actions[-1], Deliver) and whole.to_move is None
    screen.input.handle(actions[-1])
    assert game.to_move is not None and "This ends the game." in screen.showing.prompt[1]
    screen.input.handle(Command.CONFIRM)
    assert game.to_move is None


def test_the_recorded_turns_of_merchant_take_few_clicks(qtbot, table):
    clicker = Clicker(load_record(ROOT / "tests" / "fixtures" / "cases" / "deal-71.tegame"), (1280, 720))
    qtbot.addWidget(clicker.screen)
    clicks = sorted(count for seat, count in clicker.turns() if seat)
    assert len(clicks) == 24 and clicks[12] <= 5 and clicks[21] <= 7
