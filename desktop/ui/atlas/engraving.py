"""A backdrop's shapes, engraved as SVG. Bundled and generated maps share it, so they look alike. No Qt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Polyline = Sequence[Point]

# How far from the coast each engraved line runs, in scene units.
WATER_LINES = (2.2, 4.8, 8.0, 12.0, 17.0)
SEA = "#b2ccc7"
_LAND = "#ebddb6"
_SHALLOWS = "#c3d8cf"
_WATER_INK = "#41747a"
_LAND_INK = "#65533a"
_POINTS_IN_A_STROKE = 120  # Short strokes let the painter skip what is out of sight.


class Peak(NamedTuple):
    x: float
    y: float
    height: float


class Wash(NamedTuple):
    """Colour brushed over an area, as on a hand-tinted print."""

    rings: Sequence[Polyline]
    colour: str
    opacity: float


class Figure(NamedTuple):
    """One of the geography's `drawings`, standing at a place. A negative size mirrors it."""

    drawing: str
    x: float
    y: float
    size: float = 1
    angle: float = 0


@dataclass(frozen=True)
class Geography:
    """Shapes in scene units. `land` and each of `water_lines` are closed rings, filled by the even-odd rule."""

    extent: tuple[float, float, float, float]
    land: Sequence[Polyline]
    water_lines: Sequence[Sequence[Polyline]]
    graticule: Sequence[Polyline]
    lakes: Sequence[Polyline] = ()
    rivers: Sequence[Polyline] = ()
    peaks: Sequence[Peak] = ()
    washes: Sequence[Wash] = ()
    figures: Sequence[Figure] = ()
    drawings: str = ""
    """SVG elements, which figures name by their ids."""


def _data(line: Polyline) -> str:
    tenths = [(round(x * 10), round(y * 10)) for x, y in line]
    moves = " ".join(f"{(x - u) / 10:g} {(y - v) / 10:g}" for (u, v), (x, y) in pairwise(tenths))
    return f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{moves}".replace(" -", "-")


def _area(rings: Iterable[Polyline], colour: str, attributes: str = "") -> str:
    return f'<path {attributes} fill="{colour}" fill-rule="evenodd" d="{"z".join(map(_data, rings))}z"/>'


def _hairlines(lines: Iterable[Polyline], colour: str, opacity: float) -> str:
    strokes = (
        f'<path vector-effect="non-scaling-stroke" d="{_data(line[start : start + _POINTS_IN_A_STROKE + 1])}"/>'
        for line in lines
        for start in range(0, len(line) - 1, _POINTS_IN_A_STROKE)
    )
    opening = f'<g fill="none" stroke="{colour}" stroke-opacity="{opacity}" stroke-linecap="butt">'
    return "\n".join([opening, *strokes, "</g>"])


def _mountain(peak: Peak) -> str:
    x, y, h = peak
    left, top, right = (x - h, y), (x, y - h), (x + h, y)
    outline = [left, (x - 0.4 * h, y - 0.5 * h), top, (x + 0.45 * h, y - 0.45 * h), right]
    shade = [*outline[2:], (x + 0.1 * h, y), (x - 0.1 * h, y - 0.45 * h)]
    return _area([outline], _LAND) + _area([shade], "#cdb98c") + _hairlines([outline], _LAND_INK, 0.5)


def _figure(figure: Figure) -> str:
    drawing, x, y, size, angle = figure
    turn = f"rotate({angle:.0f})" if angle else ""
    return f'<use href="#{drawing}" transform="translate({x:.1f} {y:.1f}){turn}scale({size:.2f} {abs(size):.2f})"/>'


def engrave(geography: Geography) -> str:
    """Returns the backdrop as an SVG document. Its element `land` is what ships must sail round."""
    box = " ".join(f"{value:g}" for value in geography.extent)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">']
    if geography.drawings:
        parts.append(f"<defs>{geography.drawings}</defs>")
    parts.append(_area(geography.water_lines[2], _SHALLOWS))
    for index, rings in enumerate(geography.water_lines):
        parts.append(_hairlines(rings, _WATER_INK, round(0.46 - 0.08 * index, 2)))
    parts.append(_area(geography.land, _LAND, 'id="land"'))
    parts += [_area(wash.rings, wash.colour, f'fill-opacity="{wash.opacity}"') for wash in geography.washes]
    parts.append(_hairlines(geography.rivers, "#5b9096", 0.55))
    if geography.lakes:
        parts += [_area(geography.lakes, _SHALLOWS), _hairlines(geography.lakes, _WATER_INK, 0.6)]
    parts += map(_mountain, sorted(geography.peaks, key=lambda peak: peak.y))
    parts.append(_hairlines(geography.land, _LAND_INK, 0.95))
    parts.append(_hairlines(geography.graticule, _LAND_INK, 0.17))
    parts += map(_figure, sorted(geography.figures, key=lambda figure: figure.y))
    return "\n".join([*parts, "</svg>", ""])
