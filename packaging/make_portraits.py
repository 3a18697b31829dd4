"""Engrave the rivals' portraits, from portraits.toml into resources/art.

Qt's SVG has no clipping, so the hatching is cut to each shape here.
"""

import math
import tomllib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ART = HERE.parent / "resources" / "art"
_COLOURS = {"ink": "#2e2419", "paper": "#fbf4e2", "skin": "#f6e2bd", "brass": "#e9b949"}
_CENTRE, _HALF_WIDTH, _HALF_HEIGHT = complex(60, 70), 55, 65
_PIECES = 5
"""Of a curve between two points."""

Part = dict[str, Any]


def curve(text: str, *, closed: bool) -> list[complex]:
    """Returns a Catmull-Rom spline, which stops at each corner."""
    words = text.split()
    points = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(points)

    def heading(at: int) -> complex:
        if words[at % count].endswith("!") or not (closed or 0 < at < count - 1):
            return 0
        return (points[(at + 1) % count] - points[at - 1]) / 2

    found = [points[0]]
    for at in range(count - (not closed)):
        start, end, leaving, arriving = points[at], points[(at + 1) % count], heading(at), heading(at + 1)
        for t in (piece / _PIECES for piece in range(1, _PIECES + 1)):
            found.append(start + (end - start) * t * t * (3 - 2 * t) + t * (1 - t) * (leaving * (1 - t) - arriving * t))
    return [within_frame(point) for point in found]


def reach(point: complex) -> float:
    """Returns how far out a point is: 0 at the oval's centre, and 1 on the oval."""
    return math.hypot((point - _CENTRE).real / _HALF_WIDTH, (point - _CENTRE).imag / _HALF_HEIGHT)


def within_frame(point: complex) -> complex:
    return _CENTRE + (point - _CENTRE) / max(1, reach(point))


def along_frame(points: Sequence[complex]) -> list[complex]:
    """Returns a line through the points that follows the oval wherever two of them lie on it."""
    found = [points[0]]
    for start, end in pairwise(points):
        if min(reach(start), reach(end)) > 0.999:
            found += [within_frame(_CENTRE + (start + (end - start) * piece / 4 - _CENTRE) * 2) for piece in (1, 2, 3)]
        found.append(end)
    return found


def hatching(outline: Sequence[complex], angle: float, spacing: float) -> Iterator[tuple[complex, complex]]:
    turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
    turned = [point / turn for point in outline]
    y = min(point.imag for point in turned) + spacing / 2
    while y < max(point.imag for point in turned):
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in pairwise(turned)
            if (a.imag <= y) != (b.imag <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            yield complex(left, y) * turn, complex(right, y) * turn
        y += spacing


def path(lines: Sequence[Sequence[complex]], fill: str, ink: str, width: float) -> str:
    strokes = "".join("M" + " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in line) for line in lines)
    return f'<path d="{strokes}" fill="{fill}"' + (f' stroke="{ink}" stroke-width="{width}"/>' if width else "/>")


def engraved(part: Part, colours: dict[str, str]) -> Iterator[str]:
    ink = part.get("ink", colours["ink"])
    if "line" in part:
        yield path([curve(part["line"], closed=False)], "none", ink, part["width"])
        return
    outline, fill = along_frame(curve(part["shape"], closed=True)), part.get("fill", "none")
    yield path([outline], colours.get(fill, fill), ink, part.get("outline", 1))
    for angle, spacing, width in part.get("hatched", ()):
        yield path(list(hatching(outline, angle, spacing)), "none", ink, width)


def portrait(sitter: Part, groups: dict[str, list[Part]]) -> str:
    oval = '<ellipse cx="60" cy="70" rx="{}" ry="{}" fill="{}" stroke="{}" stroke-width="{}"/>'
    edge = [_CENTRE + complex(_HALF_WIDTH * math.cos(t / 16), _HALF_HEIGHT * math.sin(t / 16)) for t in range(101)]
    parts = [each for part in sitter["parts"] for each in (groups[part["use"]] if "use" in part else [part])]
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 140" stroke-linejoin="round" stroke-linecap="round">',
        oval.format(_HALF_WIDTH, _HALF_HEIGHT, "#f1e6cb", "none", 0),
        path(list(hatching([*edge, edge[0]], 0, 2.2)), "none", "#9a8a6c", 0.45),
        *(line for part in parts for line in engraved(part, _COLOURS | {"cloth": sitter["cloth"]})),
        oval.format(_HALF_WIDTH + 1.5, _HALF_HEIGHT + 1.5, "none", _COLOURS["ink"], 5.4),
        oval.format(_HALF_WIDTH + 1.5, _HALF_HEIGHT + 1.5, "none", _COLOURS["brass"], 3),
        "</svg>\n",
    ]
    return "\n".join(lines)


def main() -> None:
    sitters = tomllib.loads((HERE / "portraits.toml").read_text(encoding="utf-8"))
    groups = sitters.pop("parts")
    for style, sitter in sitters.items():
        (ART / f"rival-{style.replace('_', '-')}.svg").write_text(portrait(sitter, groups), encoding="utf-8")


if __name__ == "__main__":
    main()
