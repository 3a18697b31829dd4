"""Asking the network about many positions at once: what each is worth, and the best ways to play its turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.lookahead.turns import Perspective, answered, promising_card, settle
from ai.value import courses, scene
from ai.value.inputs import Rows, Scenery, survey_of
from ai.value.network import Floats, Network
from ai.value.scene import Scene
from engine.actions import Action, Deliver
from engine.advances import Walk
from engine.board import Board
from engine.legality import deliveries
from engine.pieces import Triple
from engine.position import CITY, KEEP, TURN

_NO_STEPS = (0, 0, 0)
_ADVANCE_BYTES = 12
_MOST_ROWS = 1200
"""The ways to end one turn that a first pass weighs, unless its breadth is very large. Europe seldom has 800."""
_TIE_BREAK = 0.001
"""What a card in hand is worth at the end, in points."""


class Option(NamedTuple):
    """One way to play a turn, or the rest of one."""

    value: float
    """`total`, less what the other seats have from level 3 cities on average."""
    total: float
    """The seat's expected final score."""
    first: Action | None
    """The turn's first action; None in the middle of a turn."""
    walks: tuple[Walk, Walk, Walk]
    row: int
    """Its place in `Judge.rows`."""

    def played(self, stand: Perspective) -> tuple[Perspective, tuple[Action, ...]]:
        """Where it leads, and by which actions."""
        after = answered(stand, self.first) if self.first else stand._replace(state=stand.state.copy())
        return after, (*([self.first] if self.first else []), *settle(after.state, self.walks))


class Breadth(NamedTuple):
    """How many deliveries get a close look, and how many ways to take the steps of each."""

    deliveries: int
    advances: int


GLANCE = Breadth(deliveries=12, advances=3)


class _Batch:
    """Rows in the making: runs of advances that share a scene and a hand."""

    def __init__(self) -> None:
        self.heads: list[int] = []
        self.advances: list[bytes] = []
        self.count = 0

    def add(self, scene: int, hand: Triple, advances: bytes) -> range:
        count = len(advances) // _ADVANCE_BYTES
        self.heads += (scene, *hand, count)
        self.advances.append(advances)
        self.count += count
        return range(self.count - count, self.count)

    def arrays(self) -> tuple[NDArray[np.int_], NDArray[np.int_], NDArray[np.int32]]:
        heads = np.array(self.heads).reshape(-1, 5)
        spread = np.repeat(heads, heads[:, 4], axis=0)
        return spread[:, 0], spread[:, 1:4], np.frombuffer(b"".join(self.advances), np.int32).reshape(-1, 3)


class _Group(NamedTuple):
    """Deliveries that pay the same cards and earn the same bonus steps, so that they end in the same ways."""

    hand: Triple
    advances: bytes
    rows: range
    deliveries: list[tuple[float, Deliver | None]]


class Judge:
    rows: Rows
    """Those that were weighed last."""

    def __init__(self, network: Network, board: Board) -> None:
        self.network = network
        self.survey = survey_of(board)

    def totals(self, stands: Sequence[Perspective]) -> list[float]:
        """Each seat's expected final score, where it has no steps left to take."""
        tracks = self.survey.courses
        batch = _Batch()
        for number, (state, seat, _) in enumerate(stands):
            batch.add(number, state.hands[seat], tracks.advances(tracks.spots(state, seat), _NO_STEPS, 0))
        scenery = Scenery(self.survey, [self.survey.describe(*stand) for stand in stands])
        found: list[float] = self._weigh(Rows(scenery, *batch.arrays())).tolist()
        return found

    def options(self, stands: Sequence[Perspective], breadth: Breadth, keep: int) -> list[list[Option]]:
        """For each mover, at the start of its turn or in the middle, the best few ways to play it, best first.

        A first pass weighs every way to pay and to take the steps, on the map as it is. Only the deliveries that look
        best after that are made on the map and weighed again.
        """
        groups, guesses, order, walks = self._first_pass(stands, max(_MOST_ROWS, 30 * breadth.deliveries))
        cities = self.survey.courses.table[walks, courses.CITIES].sum(axis=1).tolist()
        scenes: list[Scene] = []
        batch = _Batch()
        firsts: list[Action | None] = []
        spans = []
        for stand, its_groups in zip(stands, groups, strict=True):
            start = batch.count
            looks = [
                (guesses[order[group.rows.start]] + appeal, number, delivery)
                for number, group in enumerate(its_groups)
                for appeal, delivery in group.deliveries
            ]
            looks.sort(key=lambda look: -look[0])
            known: dict[tuple[str, str, int], int] = {}
            most = breadth.advances if stand.state.phase is TURN else breadth.advances * breadth.deliveries
            for _, number, delivery in looks[: breadth.deliveries]:
                group = its_groups[number]
                for row in order[group.rows.start : group.rows.stop][:most]:
                    key = (delivery.origin, delivery.destination, cities[row]) if delivery else ("", "", cities[row])
                    if key not in known:
                        known[key] = len(scenes)
                        scenes.append(self._scene_after(stand, delivery, cities[row]))
                    offset = (row - group.rows.start) * _ADVANCE_BYTES
                    batch.add(known[key], group.hand, group.advances[offset : offset + _ADVANCE_BYTES])
                    firsts.append(delivery)
            if not looks:
                firsts += self._lost_turns(stand, scenes, batch)
            spans.append(range(start, batch.count))

        numbers, hands, walks = batch.arrays()
        weighed = self._weigh(Rows(Scenery(self.survey, scenes), numbers, hands, walks))
        totals, values = weighed.tolist(), (weighed - self.rows.rivals).tolist()
        walk = self.survey.courses.walks
        found = []
        for span in spans:
            options = []
            for row in sorted(span, key=values.__getitem__, reverse=True)[:keep]:
                road, rail, sea = walks[row].tolist()
                options.append(Option(values[row], totals[row], firsts[row], (walk[road], walk[rail], walk[sea]), row))
            found.append(options)
        return found

    def weigh(self, scenes: Sequence[Scene], rows: Sequence[tuple[int, Triple, Triple]]) -> list[float]:
        """The expected final score of made-up positions: each a scene's number, a hand and three spots."""
        batch = _Batch()
        for number, hand, spots in rows:
            batch.add(number, hand, self.survey.courses.advances(spots, _NO_STEPS, 0))
        found: list[float] = self._weigh(Rows(Scenery(self.survey, scenes), *batch.arrays())).tolist()
        return found

    def _weigh(self, rows: Rows) -> NDArray[np.float64]:
        self.rows = rows
        to_come: Floats = self.network.predict(rows.inputs) * np.float32(self.survey.unit)
        at_end = rows.unknown_missions * self.survey.mission_worth + rows.cards * _TIE_BREAK
        totals: NDArray[np.float64] = rows.scores + np.where(rows.left > 0, to_come, at_end)
        return totals

    def _first_pass(
        self, stands: Sequence[Perspective], most: int
    ) -> tuple[list[list[_Group]], list[float], list[int], NDArray[np.int32]]:
        """Each stand's groups; every row's worth; the rows with each group's sorted best first; and their walks."""
        survey = self.survey
        scenery = Scenery(survey, [self._scene_after(stand, None, cards) for stand in stands for cards in (0, 1)])
        appeals = (scenery.appeal[::2] * survey.unit).tolist()
        good_gains = (scenery.numbers[::2, scene.GOOD_GAINS] * survey.unit).tolist()
        batch = _Batch()
        groups = [
            self._groups(stand, 2 * number, appeals[number], good_gains[number], batch, most)
            for number, stand in enumerate(stands)
        ]
        if not batch.count:
            return groups, [], [], np.zeros((0, 3), dtype=np.int32)
        numbers, hands, walks = batch.arrays()
        takes_card = survey.courses.table[walks, courses.CITIES].any(axis=1)
        guesses = self._weigh(Rows(scenery, numbers + takes_card, hands, walks))
        sizes = batch.heads[4::5]
        order = np.lexsort((-guesses, np.repeat(np.arange(len(sizes)), sizes)))
        return groups, guesses.tolist(), order.tolist(), walks

    def _groups(
        self, stand: Perspective, number: int, appeals: list[float], good_gains: list[float], batch: _Batch, most: int
    ) -> list[_Group]:
        state, seat, _ = stand
        tracks = self.survey.courses
        spots = tracks.spots(state, seat)
        if state.phase is not TURN:
            advances = tracks.advances(spots, state.steps_due, state.bonus_due)
            return [_Group(state.hands[seat], advances, batch.add(number, state.hands[seat], advances), [(0.0, None)])]

        index, icons = state.board.city_index, state.board.steps
        alike: dict[tuple[Triple, int], list[tuple[float, Deliver | None]]] = {}
        bonuses: dict[tuple[int, int], int] = {}
        for delivery in deliveries(state):
            origin, destination = index[delivery.origin], index[delivery.destination]
            bonus = bonuses.get((origin, destination))
            if bonus is None:
                bonus = bonuses[origin, destination] = state.bonus_steps(seat, origin, destination)
            appeal = appeals[destination] + good_gains[state.supply[origin]]
            alike.setdefault((delivery.cards, bonus), []).append((appeal, delivery))

        def promise(key: tuple[Triple, int]) -> float:
            return (sum(key[0]) + 2 * key[1]) * self.survey.unit + max(appeal for appeal, _ in alike[key])

        ways = {}
        for key in sorted(alike, key=promise, reverse=True):
            (roads, rails, seas), bonus = key
            ways[key] = tracks.advances(spots, (roads * icons[0], rails * icons[1], seas * icons[2]), bonus)
            most -= len(ways[key]) // _ADVANCE_BYTES
            if most <= 0:
                break
        road, rail, sea = state.hands[seat]
        groups = []
        for key in filter(ways.__contains__, alike):
            hand = road - key[0][0], rail - key[0][1], sea - key[0][2]
            groups.append(_Group(hand, ways[key], batch.add(number, hand, ways[key]), alike[key]))
        return groups

    def _scene_after(self, stand: Perspective, delivery: Deliver | None, cards: int) -> Scene:
        state, seat, missions = stand
        twin = state.sketch()
        if delivery:
            index = state.board.city_index
            twin.move_cube(index[delivery.origin], index[delivery.destination])
        for _ in range(cards + (state.phase is CITY)):
            twin.move_city_card(promising_card(twin))
        if state.phase is KEEP:
            twin.mission_counts = tuple(held + (other == seat) for other, held in enumerate(state.mission_counts))
        return self.survey.describe(twin, seat, missions)

    def _lost_turns(self, stand: Perspective, scenes: list[Scene], batch: _Batch) -> Sequence[Action]:
        state, seat, missions = stand
        tracks = self.survey.courses
        standing_still = tracks.advances(tracks.spots(state, seat), _NO_STEPS, 0)
        actions = state.legal_actions()
        for action in actions:
            twin = state.copy()
            twin.apply(action)
            batch.add(len(scenes), twin.hands[seat], standing_still)
            scenes.append(self.survey.describe(twin, seat, missions))
        return actions
