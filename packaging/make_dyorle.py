"""Make resources/atlas/dyorle.svg from the sketch and the drawings in packaging/dyorle.

    pip install shapely
    python packaging/make_dyorle.py

Run it again after moving a city, a link or a name: woods and waves keep clear of them. The result is checked in.
"""

import json
import math
import sys
import tomllib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import shapely
import shapely.affinity
from shapely import LineString, Polygon, box

from make_atlas import EXTENT, FRAME, outlines

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT))

from desktop.ui.atlas.engraving import WATER_LINES, Figure, Geography, Point, Polyline, Wash, engrave  # noqa: E402

SOURCES = PROJECT / "packaging" / "dyorle"
ATLAS = PROJECT / "resources" / "atlas"
TALLEST = 12  # A tree that stands below a name must not reach up into it.
FLOORS = {"pine": "#8fa86a", "oak": "#a9b565", "palm": "#c5c070", "reeds": "#8fb5a0"}


def points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def roughen(line: list[Point], roughness: float, finest: float = 1.6) -> list[Point]:
    """Bends each stroke at its middle, again and again. A stroke is its own seed, so a change stays local."""

    def bend(start: Point, end: Point, chance: Random, share: float) -> list[Point]:
        if math.dist(start, end) < finest:
            return [end]
        across, down = end[0] - start[0], end[1] - start[1]
        along, aside = chance.uniform(0.4, 0.6), chance.uniform(-share, share)
        middle = (start[0] + along * across - aside * down, start[1] + along * down + aside * across)
        return bend(start, middle, chance, share) + bend(middle, end, chance, share)

    result = line[:1]
    for start, end in pairwise(line):
        chance = Random(str((start, end)))
        result += bend(start, end, chance, roughness * chance.uniform(0.55, 1.25))
    return result


def rounded(shape: Any, radius: float) -> Any:
    return shape.buffer(radius).buffer(-2 * radius).buffer(radius)


def blob(outline: list[Point], roughness: float = 0.3) -> Any:
    return rounded(Polygon(roughen([*outline, outline[0]], roughness)).buffer(0), 0.35)


def tapered(line: list[Point], first: float, last: float) -> Any:
    """Returns a line as an area, whose width runs from `first` to `last`."""
    strokes = enumerate(pairwise(line))
    return shapely.union_all(
        [LineString(stroke).buffer((first + (last - first) * at / len(line)) / 2, 3) for at, stroke in strokes]
    )


def islets(count: int, largest: float, text: str) -> Iterator[Any]:
    chance, line = Random(text), LineString(points(text))
    for _ in range(count):
        spot = line.interpolate(chance.random(), normalized=True)
        x, y = spot.x + chance.gauss(0, largest), spot.y + chance.gauss(0, largest)
        radius = 1.2 + (largest - 1.2) * chance.random() ** 2
        spokes = [(turn * math.tau / 6, radius * chance.uniform(0.6, 1.3)) for turn in range(6)]
        yield blob([(x + 1.3 * length * math.cos(angle), y + length * math.sin(angle)) for angle, length in spokes])


def mountains(drawing: str, size: float, text: str) -> Iterator[Figure]:
    """Yields a ridge, highest in its middle, with lower summits before it."""
    chance, line = Random(text), LineString(points(text))
    count = max(2, round(line.length / (10 * size)))
    for step in range(count + 1):
        spot = line.interpolate(step / count, normalized=True)
        height = size * (0.75 + 0.3 * math.sin(math.pi * step / count)) * chance.uniform(0.85, 1.15)
        yield Figure(drawing, spot.x + chance.uniform(-2, 2), spot.y + chance.uniform(-3, 2), height)
        if step % 2:
            lower = "peak" if drawing == "snow-peak" else "hill"
            yield Figure(lower, spot.x + chance.uniform(-6, 6), spot.y + chance.uniform(6, 9), size * 0.7)


def scatter(drawing: str, spacing: float, area: Any, share: float = 0.9) -> Iterator[Figure]:
    """Yields figures in staggered rows, shaken a little, with `share` of their places taken."""
    if area.is_empty:
        return
    left, top, right, bottom = area.bounds
    shapely.prepare(area)
    pitch = 0.8 * spacing
    for row in range(math.floor(top / pitch), math.ceil(bottom / pitch) + 1):
        for column in range(math.floor(left / spacing) - 1, math.ceil(right / spacing) + 1):
            chance = Random(f"{drawing} {row} {column}")
            x, y = (column + row % 2 / 2 + chance.uniform(-0.25, 0.25)) * spacing, (row + chance.random() / 2) * pitch
            if chance.random() < share and shapely.contains_xy(area, x, y):
                yield Figure(drawing, x, y, chance.uniform(0.8, 1.1))


def rhumb_lines(legend: Any, land: Any) -> list[Polyline]:
    """Returns the thirty-two winds of the compass, over water only."""
    left, top, side, _ = legend["compass"]
    x, y = left + side / 2, top + side / 2
    angles = [wind * math.tau / 32 for wind in range(32)]
    rays = [[(x + far * math.cos(angle), y + far * math.sin(angle)) for far in (side / 2, 2000)] for angle in angles]
    wet = shapely.MultiLineString(rays).intersection(FRAME).difference(land)
    return [list(part.coords) for part in shapely.get_parts(wet) if part.length > 6]


def kept_clear(legend: Any) -> Any:
    """Returns the area that must stay easy to read: that of the links, the names and the compass."""
    edition = json.loads((PROJECT / "resources" / "editions" / "dyorle.json").read_bytes())
    places = {city["id"]: (city["position"][0], city["position"][1] + 9) for city in edition["cities"]}
    shapes = [LineString([places[one], places[other]]).buffer(7) for one, other in edition["links"]]
    for label in legend["labels"]:
        lines = [name.splitlines() for name in label["names"].values()]
        across = (
            max(len(line) for name in lines for line in name) * label["size"] * (0.46 if label.get("land") else 0.3)
        )
        down = max(map(len, lines)) * label["size"] * 0.6
        shapes.append(box(label["x"] - across, label["y"] - down, label["x"] + across, label["y"] + down + TALLEST))
    left, top, side, _ = legend["compass"]
    return shapely.union_all([*shapes, box(left, top, left + side, top + side)])


def footprints(figures: list[Figure], radius: float) -> Any:
    return shapely.union_all([shapely.Point(one.x, one.y - 2).buffer(radius * abs(one.size)) for one in figures])


def main() -> None:
    sketch = tomllib.loads((SOURCES / "sketch.toml").read_text(encoding="utf-8"))
    legend = json.loads((ATLAS / "dyorle.json").read_bytes())
    fjords = shapely.union_all([tapered(roughen(points(text), 0.3), width, 0.8) for width, text in sketch["fjords"]])
    islands = [(blob(points(island["coast"])).difference(fjords), island["tint"]) for island in sketch["islands"]]
    large = shapely.union_all([shape for shape, _ in islands])
    small = [islet for chain in sketch["skerries"] for islet in islets(*chain) if islet.distance(large) > 1.5]
    land = shapely.union_all([large, *small])
    lakes = shapely.union_all([blob(points(text), 0.2) for text in sketch["lakes"]])
    rivers = shapely.union_all([tapered(roughen(points(text), 0.26, 3), 0.4, 1.9) for text in sketch["rivers"]])
    clear = kept_clear(legend)

    banks = shapely.union_all([rounded(blob(points(text)), 3) for text in sketch["banks"]])
    washes = [Wash(outlines(banks.buffer(wide).difference(land), 0.2), "#ebddb6", 0.16) for wide in (0, 4)]
    washes.append(
        Wash(outlines(shapely.affinity.translate(land, 0.5, 1.3).difference(land), 0.12, 0.3), "#41595a", 0.5)
    )
    for shape, tint in islands:
        washes += [Wash(outlines(shape.difference(shape.buffer(-wide)), 0.25), tint, 0.16) for wide in (2.5, 6, 11)]

    ornaments = [Figure(*figure) for figure in sketch["figures"]]
    heights = [figure for ridge in sketch["ranges"] for figure in mountains(*ridge)]
    heights = [one for one in heights if large.contains(box(one.x - 9, one.y - 6, one.x + 9, one.y))]
    washes += [Wash(outlines(rounded(footprints(heights, wide), 4) & large, 0.3), "#b99f6a", 0.13) for wide in (13, 19)]
    taken = shapely.union_all([clear, lakes.buffer(4), rivers.buffer(3), footprints(heights + ornaments, 13)])
    room = large.buffer(-6).difference(taken)
    plants: list[Figure] = []
    for drawing, spacing, text in sketch["woods"]:
        wood = list(scatter(drawing, spacing, blob(points(text)) & room))
        plants += wood
        if wood and drawing in FLOORS:
            washes.append(Wash(outlines(rounded(footprints(wood, 8), 3) & large, 0.3), FLOORS[drawing], 0.24))
    washes.append(Wash(outlines(rivers & land, 0.1), "#6fa0a5", 1))
    open_sea = box(-400, -260, 1340, 900).difference(land.buffer(26) | clear.buffer(8) | footprints(ornaments, 44))

    drawings = (SOURCES / "drawings.svg").read_text(encoding="utf-8")
    geography = Geography(
        extent=EXTENT,
        land=outlines(land, 0.12),
        water_lines=[outlines(land.buffer(d * 1.5).buffer(-d * 0.5), 0.15, 12) for d in WATER_LINES],
        graticule=rhumb_lines(legend, land),
        lakes=outlines(lakes, 0.15),
        washes=washes,
        figures=[*ornaments, *heights, *plants, *scatter("wave", 44, open_sea, 0.4)],
        drawings=drawings.partition("<defs>")[2].partition("</defs>")[0],
    )
    (ATLAS / "dyorle.svg").write_text(engrave(geography), encoding="utf-8")


if __name__ == "__main__":
    main()
