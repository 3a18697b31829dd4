"""Every seat's chance of winning a position."""

from __future__ import annotations

from ai.search.value.network import Known, known_to, network_for
from engine import View


def win_chances(view: View, missions: Known | None = None) -> tuple[float, ...]:
    """Between turns. Without `missions`, only those that the view knows count."""
    if view.over:
        winners = view.winners()
        return tuple((seat in winners) / len(winners) for seat in range(view.seats))
    return network_for(view.board).forecast(view, missions or known_to(view)).chances
