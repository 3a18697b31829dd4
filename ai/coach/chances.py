"""Every seat's chance of winning a position."""

from __future__ import annotations

from collections.abc import Sequence

from ai.lookahead.turns import Perspective, perspective_of
from ai.value.judge import Judge
from ai.value.network import bundled_network
from ai.value.odds import chance_of, doubt, lead_of
from engine import View


def expected_scores(view: View, missions: Sequence[tuple[int, ...]]) -> list[float]:
    """Each seat's final score as the network sees it, knowing these of each seat's missions."""
    state = perspective_of(view).state
    perspectives = [Perspective(state, seat, known) for seat, known in enumerate(missions)]
    return Judge(bundled_network(), view.board).totals(perspectives)


def win_chances(view: View, missions: Sequence[tuple[int, ...]] | None = None) -> tuple[float, ...]:
    """Between turns. Without `missions`, only those that the view knows count."""
    if view.over:
        winners = view.winners()
        return tuple((seat in winners) / len(winners) for seat in range(view.seats))
    known = missions or [view.known_missions(seat) for seat in range(view.seats)]
    totals = expected_scores(view, known)
    temperature = doubt(view, sum(view.mission_counts) - sum(map(len, known)))
    return tuple(chance_of(lead_of(totals, seat, temperature), temperature) for seat in range(view.seats))
