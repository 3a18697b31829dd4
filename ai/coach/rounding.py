"""Rounding figures that are shown together, so that they still add up."""

from __future__ import annotations

from collections.abc import Sequence
from math import floor


def rounded_together(values: Sequence[float], digits: int, total: float | None = None) -> tuple[float, ...]:
    """Each is rounded up or down, the nearest ones up, so that their sum is the rounded total."""
    scale = 10**digits
    wholes = [floor(value * scale) for value in values]
    missing = round(round(sum(values) if total is None else total, digits) * scale) - sum(wholes)
    for place in sorted(range(len(values)), key=lambda place: wholes[place] - values[place] * scale)[:missing]:
        wholes[place] += 1
    return tuple(whole / scale for whole in wholes)
