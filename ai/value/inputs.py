"""The network's inputs. None names a city, and all points are in units, so they serve any edition.

A row is a scene with a hand and three walks. Rows share scenes, because a delivery can end in many ways.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ai.lookahead.scale import mission_worth, unit
from ai.value import courses, scene
from ai.value.courses import Courses
from ai.value.fares import AFFORDS, HAND_STRIDES, HANDS, MOST_HELD, PAYMENTS, Fares
from ai.value.network import Floats, Ints
from ai.value.outlook import FURTHEST
from ai.value.scene import Describer, Scene
from engine.board import Board

INPUTS = 335

_HAND_INPUTS = np.column_stack(
    [
        *(HANDS[:, kind] >= count for kind, most in enumerate(MOST_HELD) for count in range(1, most + 1)),
        HANDS.sum(axis=1) / 5,
        np.minimum(HANDS[:, 0] + 2 * HANDS[:, 1], 8) / 4,
    ]
).astype(np.float32)
_FAVOUR = np.exp(3.0 * PAYMENTS).astype(np.float32)
_LEFT_INPUTS = (np.arange(13)[:, None] >= np.arange(2, 13)[None, :]).astype(np.float32)
_PACES = np.array([1.0, 1.7, 2.6])
_SHOWN_PAYMENTS = 15
_LARGEST_INPUT = 6.0


class Survey:
    """The tables that all positions on one board share."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.unit = unit(board)
        self.mission_worth = mission_worth(board)
        self.fares = Fares(board)
        self.courses = Courses(board)
        self.describe = Describer(board).describe
        self.level3_post = board.level3_post / self.unit
        self.city_card_post = board.city_card_post / self.unit
        faces = [face for tile in board.tiles for face in tile]
        self.inputs = np.array(
            [
                self.level3_post / 2,
                self.city_card_post / 2,
                self.mission_worth / self.unit / 3,
                *(icons - 1 for icons in board.steps),
                np.log(len(board.cities) / 24),
                self.fares.ports.mean() * 2,
                min(self.fares.mean_links, 10) / 3,
                np.mean([face.cubes for face in faces]) / 3,
            ],
            dtype=np.float32,
        )


@lru_cache(maxsize=2)
def survey_of(board: Board) -> Survey:
    return Survey(board)


class Scenery:
    """Scenes as arrays, each with a row for every scene."""

    def __init__(self, survey: Survey, scenes: Sequence[Scene]) -> None:
        self.survey = survey
        count, cities = len(scenes), len(survey.board.cities)
        packed_layers, packed_sets, listed, scores, rivals = zip(*scenes, strict=True)
        self.numbers = np.array(listed, dtype=np.float32)
        self.scores = np.array(scores, dtype=np.float64)
        self.rivals = np.array(rivals)
        layers = np.frombuffer(b"".join(packed_layers), np.uint8).reshape(count, scene.LAYERS, cities)
        bits = np.unpackbits(np.frombuffer(b"".join(packed_sets), np.uint8), bitorder="little")
        sets = bits.reshape(count, scene.SETS, cities)
        level, cubes, _, mine, theirs, gains = layers.transpose(1, 0, 2).astype(np.float32)
        shown, own_card, their_card, their_post = sets[:, 4:].transpose(1, 0, 2).astype(np.float32)
        wants = sets[:, :4]
        gains /= scene.GAIN_GRAIN

        nearly = (wants.sum(axis=1) == 1).astype(np.float32)
        first, second = (level == 1).astype(np.float32), (level == 2).astype(np.float32)
        finishing = second * nearly
        present, stocked = np.minimum(mine, 1), np.minimum(cubes, 1)
        bonus = shown + own_card
        points = (
            survey.city_card_post * own_card
            + survey.level3_post * finishing * (mine + 1)
            + self.numbers[:, scene.UPGRADE_GAIN, None] * nearly
            + gains
        )
        fresh_cubes = np.maximum(stocked * (1 - present), first * nearly) * (1 - finishing)
        prospects = fresh_cubes * (0.4 + 1.2 * bonus) + 0.4 * survey.level3_post * (second - finishing) + 0.5 * shown
        future = np.minimum(self.numbers[:, scene.LEFT, None] / 3, 1)
        gift = survey.level3_post * finishing * theirs / (self.numbers[:, scene.SEATS, None] - 1)
        self.appeal: Floats = points + future * prospects - gift
        """A first guess at what a post in each city is worth, in units."""

        # Every delivery that the map allows next, summed by payment as exponentials: their logarithm is a soft maximum.
        owner, origin = np.nonzero(present * stocked)
        good = layers[owner, 2, origin]
        source, destination = np.nonzero(wants[owner, good])
        where = owner[source] * cities + destination
        steps = (
            bonus[owner, origin][source] + bonus.take(where) + (cubes[owner, origin] == 1)[source] * nearly.take(where)
        )
        scored = np.minimum(points.take(where) + self.numbers[:, scene.GOOD_GAINS][owner, good][source], 16)
        tariffs = len(survey.fares.accepts)
        bins = owner[source] * tariffs + survey.fares.tariff[origin[source], destination]
        weights = (None, np.exp(2 * steps), np.exp(scored), np.exp(0.8 * (2 * steps + scored + prospects.take(where))))
        summed = np.array([np.bincount(bins, weight, count * tariffs) for weight in weights], dtype=np.float32)
        self.deliveries: Floats = (
            (summed.reshape(-1, tariffs) @ survey.fares.accepts).reshape(4, count, -1).transpose(1, 0, 2).copy()
        )

        supplies = np.zeros((count, 4), dtype=np.uint8)
        supplies[owner, good] = 1
        served = (wants * supplies[:, :, None]).max(axis=1).astype(np.float32)
        whose = (present / 3, (mine - present) / 2, own_card, own_card * present, shown / 2, shown * mine)
        others = (theirs / 6, present * their_post / 2, present * their_card, np.minimum(gains, 6) / 4)
        which = (first - first * nearly, first * nearly, second - finishing, finishing, stocked, cubes == 1)
        more = (np.minimum(cubes, 4) / 3, served, served * finishing, stocked * survey.fares.ports)
        crossed = np.stack(whose + others, axis=1) @ np.stack(which + more, axis=2, dtype=np.float32)
        numbers = self.numbers
        self.inputs: Floats = np.concatenate(
            [
                crossed.reshape(count, -1),
                np.log1p(self.deliveries[:, 3, :_SHOWN_PAYMENTS]) / 5,
                supplies.sum(axis=1, keepdims=True) / 2,
                _LEFT_INPUTS[numbers[:, scene.LEFT].astype(np.intp)],
                numbers[:, : scene.THEIR_CARDS + 1] / [6, 2, 2, 1, 3, 1, 1, 3, 5],
                numbers[:, scene.MISSIONS] / 4,
                np.broadcast_to(survey.inputs, (count, len(survey.inputs))),
            ],
            axis=1,
            dtype=np.float32,
        )


class Rows:
    """Hands and walks, each on one of the scenes. A hand is given without the cards that its walks win."""

    def __init__(self, scenery: Scenery, scenes: Ints, hands: Ints, walks: Ints) -> None:
        tracks = scenery.survey.courses
        ends = tracks.table[walks]
        hauls = ends.sum(axis=1)
        numbers = scenery.numbers[scenes]
        hands = hands + hauls[:, courses.CARDS]
        drawn = hauls[:, courses.MISSIONS] * numbers[:, scene.DRAWABLE]
        self.cards = hands.sum(axis=1)
        self.scores = scenery.scores[scenes] + hauls[:, courses.POINTS]
        self.rivals = scenery.rivals[scenes]
        self.left: Floats = numbers[:, scene.LEFT]
        self.unknown_missions = numbers[:, scene.UNKNOWN] + drawn

        hand: Ints = np.minimum(hands, MOST_HELD) @ HAND_STRIDES
        spots: Ints = ends[:, :, courses.SPOT]
        open_ = scenery.deliveries[scenes] * AFFORDS[hand][:, None, :]
        payoffs = tracks.payoffs[spots[:, 0]] * tracks.payoffs[spots[:, 1]] * tracks.payoffs[spots[:, 2]]
        next_turn = np.concatenate(
            [
                np.einsum("rcp->rc", open_),
                np.einsum("rcp,rcp->rc", open_[:, [1, 3, 3, 1]], payoffs),
                open_[:, 0] @ _FAVOUR,
            ],
            axis=1,
        )
        within = np.minimum(self.left[:, None] * _PACES, FURTHEST).astype(np.intp)
        self.inputs: Floats = np.concatenate(
            [
                scenery.inputs[scenes],
                tracks.inputs[spots].reshape(len(hand), -1),
                tracks.points[spots[:, :, None], within[:, None, :]].reshape(len(hand), -1),
                _HAND_INPUTS[hand],
                np.log(next_turn + 0.05) / 6,
                np.clip(ends[:, :, courses.POSITION] - numbers[:, scene.THEIR_MARKERS], -3, 3) / 3,
                self.unknown_missions[:, None],
            ],
            axis=1,
            dtype=np.float32,
        )
        np.minimum(self.inputs, _LARGEST_INPUT, out=self.inputs)
