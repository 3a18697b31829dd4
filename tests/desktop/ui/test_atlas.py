import json
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from desktop.ui.atlas import PLATE, atlas_for
from desktop.ui.titles import title
from engine import load_edition
from engine.formats.files import read_edition
from resources import ROOT


def europe_data():
    return json.loads((ROOT / "editions" / "europe.json").read_bytes())


def edition_of(data):
    return read_edition(json.dumps(data).encode())


def invented(count, links):
    data = europe_data()
    del data["atlas"]
    data["cities"] = [{"id": f"c{city}", "port": not links or city % 4 == 0} for city in range(count)]
    data["links"] = [[f"c{one}", f"c{other}"] for one, other in links]
    data["tiles"] *= 13
    data["missions"] = [{"id": f"m{index}", "counts": "network", "points": [0, 1]} for index in range(10)]
    return edition_of(data)


def plates(atlas):
    return [QRectF(centre - QPointF(PLATE.width(), PLATE.height()) / 2, PLATE) for centre in atlas.positions]


def painted(atlas, area, scale=1.0, pieces=1):
    image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        for piece in range(pieces):
            width = area.width() / pieces
            atlas.paint(painter, QRectF(area.left() + piece * width, area.top(), width, area.height()), "en")
    return image


def is_land(image, point):
    colour = image.pixelColor(point.toPoint())
    return colour.red() > colour.blue() + 15


@pytest.mark.parametrize("key", ["europe", "dyorle"])
def test_a_bundled_map_has_room_for_every_plate_and_link(qapp, key):
    edition = load_edition(key)
    atlas = atlas_for(edition)
    assert atlas.bundled == key
    assert not any(one.intersects(other) for one, other in combinations(plates(atlas), 2))
    for link in edition.board.links:
        start, end = (atlas.positions[city] for city in link)
        others = [plate for city, plate in enumerate(plates(atlas)) if city not in link]
        assert not any(plate.contains(start + (end - start) * (step / 40)) for plate in others for step in range(40))


def test_europes_ids_alone_give_its_map_and_names(qapp):
    bare = load_edition("europe-benchmark")
    assert atlas_for(bare).positions == atlas_for(load_edition("europe")).positions
    assert title(bare, "city", "vienna", "cs") == "Vídeň"
    assert title(bare, "mission", "amber-road", "en") == "Amber Road"


def test_names_fall_back_and_stay_on_one_line():
    data = europe_data()
    data["cities"][0]["name"] = "<b>New\n\x07town"
    data["cities"][1]["name"] = {"de": "Neustadt"}
    edition = edition_of(data)
    assert title(edition, "city", "lisbon", "cs") == "<b>New town"
    assert title(edition, "city", "madrid", "cs") == "Neustadt"
    assert title(edition, "city", "old-mill", "cs") == "Old Mill"


KIEL_CANAL = QRectF(440, 150, 100, 24)


@pytest.mark.parametrize(
    ("key", "voyages"),
    [
        ("europe", [("riga", "athens"), ("barcelona", "bordeaux"), ("rome", "london")]),
        ("dyorle", [("fenrik", "zandra"), ("galvo", "norvat"), ("askarn", "tavrin")]),
    ],
)
def test_ships_keep_to_the_water(qapp, key, voyages):
    edition = load_edition(key)
    atlas = atlas_for(edition)
    area = atlas.rect.adjusted(-150, -150, 150, 150)
    image = painted(atlas, area)
    for names in voyages:
        start, end = (edition.board.city_index[name] for name in names)
        path = atlas.sea_route(start, end)
        assert (path.pointAtPercent(0), path.pointAtPercent(1)) == (atlas.positions[start], atlas.positions[end])
        points = [path.pointAtPercent(step / 200) for step in range(200)]
        at_sea = [point for point in points if not any(plates(atlas)[city].contains(point) for city in (start, end))]
        at_sea = [point for point in at_sea if key != "europe" or not KIEL_CANAL.contains(point)]
        assert sum(is_land(image, point - area.topLeft()) for point in at_sea) <= 0.05 * len(at_sea)


@pytest.mark.parametrize(
    ("count", "links"),
    [
        (9, []),
        (9, list(combinations(range(9), 2))),
        (30, [(0, city) for city in range(1, 30)]),
        (40, [(city, city + 1) for city in range(39) if city % 8 != 7]),
        (300, [(city // 2, city) for city in range(1, 300)]),
    ],
    ids=["islands", "all-linked", "star", "chains", "largest"],
)
def test_any_edition_is_laid_out_on_land_without_overlaps(qapp, count, links):
    atlas = atlas_for(invented(count, links))
    assert not any(one.intersects(other) for one, other in combinations(plates(atlas), 2))
    assert all(atlas.rect.contains(plate) for plate in plates(atlas))
    image = painted(atlas, atlas.rect, 0.4)
    assert all(is_land(image, (centre - atlas.rect.topLeft()) * 0.4) for centre in atlas.positions)
    assert atlas.sea_route(4, 0).pointAtPercent(1) == atlas.positions[0]


def test_positions_are_kept_unless_they_overlap(qapp):
    data = europe_data()
    data["atlas"] = "nowhere"
    data["cities"][0]["position"] = [-200, 700]
    assert atlas_for(edition_of(data)).positions[0] == QPointF(-200, 700)
    for city in data["cities"]:
        city["position"] = [5, 5]
    assert not any(one.intersects(other) for one, other in combinations(plates(atlas_for(edition_of(data))), 2))


def test_the_backdrop_has_no_seams_when_painted_in_pieces(qapp):
    atlas = atlas_for(load_edition("europe"))
    area = QRectF(100, 100, 600, 200)
    in_pieces = painted(atlas, area, 1.5, pieces=7)
    assert in_pieces == painted(atlas, area, 1.5)
    assert all(in_pieces.pixelColor(x, 150) != QColor("black") for x in range(in_pieces.width()))
