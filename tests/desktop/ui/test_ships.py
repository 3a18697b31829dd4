"""The ways that ships and lorries are drawn to take."""

from itertools import pairwise, permutations, product

import pytest
from PySide6.QtGui import QPainterPathStroker

from desktop.game.board.city import BODY
from desktop.ui.atlas import atlas_for
from desktop.ui.atlas.itinerary import as_drawn
from engine import load_edition
from engine.generate import generate_edition
from engine.pieces import members

pytestmark = pytest.mark.usefixtures("qapp")


def points(path):
    return [path.pointAtPercent(step / 100) for step in range(101)]


@pytest.mark.parametrize("north", ["amsterdam", "copenhagen", "riga"])
def test_ships_take_the_channel(north):
    edition = load_edition("europe-2")
    atlas, index = atlas_for(edition), edition.board.city_index
    london, paris = (atlas.positions[index[city]] for city in ("london", "paris"))
    voyage = points(atlas.sea_route(index[north], index["lisbon"]))
    abreast = [point for point in voyage if abs(point.x() - london.x()) < 30]
    assert abreast and all(london.y() < point.y() < paris.y() for point in abreast)


@pytest.mark.parametrize("key", ["europe-2", "dyorle-2", "generated"])
def test_ships_stay_in_view_and_clear_of_the_cities_that_they_pass(key):
    edition = generate_edition(1, 16) if key == "generated" else load_edition(key)
    atlas = atlas_for(edition)
    plates = [BODY.translated(place) for place in atlas.positions]
    ports = list(members(edition.board.routes.ports))
    for ends in {pair for pair in product(ports, (ports[0], ports[2], ports[-1])) if pair[0] != pair[1]}:
        voyage = atlas.sea_route(*ends)
        assert atlas.rect.contains(voyage.boundingRect())
        line = QPainterPathStroker().createStroke(voyage)
        assert not any(line.intersects(plate) for city, plate in enumerate(plates) if city not in ends), ends


@pytest.mark.parametrize(
    ("origin", "destination", "port"),
    [("madrid", "rome", "barcelona"), ("madrid", "riga", "bordeaux"), ("berlin", "riga", "copenhagen")],
)
def test_of_two_ports_the_one_that_looks_nearest_is_used(origin, destination, port):
    edition = load_edition("europe-2")
    board = edition.board
    route = as_drawn(
        atlas_for(edition), board.routes.route(board.city_index[origin], board.city_index[destination], True)
    )
    assert board.cities[route.stretches[0][-1]] == port


def test_a_drawn_route_is_as_long_as_the_paid_one_and_keeps_to_the_links():
    edition = load_edition("europe-2")
    routes, changed = edition.board.routes, 0
    for ends in permutations(range(1, len(edition.cities), 4), 2):
        for by_sea in [False] + [True] * routes.sea_allowed(*ends):
            paid = routes.route(*ends, by_sea)
            drawn = as_drawn(atlas_for(edition), paid)
            changed += drawn != paid
            assert [len(one) for one in drawn.stretches] == [len(one) for one in paid.stretches]
            assert (drawn.stretches[0][0], drawn.stretches[-1][-1]) == ends
            assert all(routes.distance[a][b] == 1 for one in drawn.stretches for a, b in pairwise(one))
            assert not by_sea or routes.to_port[drawn.stretches[0][-1]] == routes.to_port[drawn.stretches[1][0]] == 0
    assert changed
