import json
from collections import Counter
from copy import deepcopy

import pytest

import resources
from ai.balance.census import Census
from ai.search.edition_scales import fingerprint
from ai.search.weights import Weights, bundled_weights
from ai.tuning.lanes import TrackLanes, points_come_late
from ai.tuning.loop import Tuning, write_edition
from ai.tuning.missions import MissionTables
from engine import load_edition

TRACK = {
    "id": "t",
    "sections": [
        {"upper": ["road", 1, "rail"], "lower": [0, "city", 1]},
        {"upper": [4, 4, 4], "lower": [1, 4, 8]},
    ],
}


def file_of(name):
    return resources.ROOT / "editions" / f"{name}.json"


def seen(*upper):
    """100 markers went to the end, and so many took each upper lane."""
    lanes = {("t", at, lane): 100 - up if lane else up for at, up in enumerate(upper) for lane in range(2)}
    return Census(lanes=Counter(lanes), stops=Counter({("t", 6): 100}))


def upper_lead(section):
    return sum(
        sign * space for sign, side in ((1, "upper"), (-1, "lower")) for space in section[side] if type(space) is int
    )


@pytest.mark.parametrize(("upper", "sign"), [(2, 1), (98, -1)])
def test_the_lane_that_is_shunned_gains_and_keeps_its_gifts(upper, sign):
    track = deepcopy(TRACK)
    (line,) = TrackLanes(track, 0.14).even_out(seen(upper, 50), more_points=False)
    first, before = track["sections"][0], TRACK["sections"][0]
    assert line.startswith(f"t 1, {upper}% up")
    assert sign * (upper_lead(first) - upper_lead(before)) > 0
    for side in first:
        assert [one for one in first[side] if type(one) is str] == [one for one in before[side] if type(one) is str]
    assert track["sections"][1] == TRACK["sections"][1]


def test_a_small_lean_is_believed_only_the_second_time():
    lanes = TrackLanes(deepcopy(TRACK), 0.14)
    assert [len(list(lanes.even_out(seen(50, 75), True))) for _ in range(2)] == [0, 1]


def test_points_stay_late_however_hard_an_early_lane_is_shunned():
    track = deepcopy(TRACK)
    lanes = TrackLanes(track, 0.14)
    lines = [line for _ in range(30) for line in lanes.even_out(seen(0, 50), True)]
    assert points_come_late(track["sections"]) and lines[-1].endswith("no small change helps")
    assert not points_come_late(TRACK["sections"][::-1])


def test_missions_move_towards_their_mean():
    edition = {"missions": [{"id": key, "points": [0, 5, 10]} for key in ("poor", "fair", "rich")]}
    census = Census(
        points=Counter(missions=1800, tracks=5400),
        held=Counter(poor=100, fair=100, rich=100),
        mission_points=Counter(poor=400, fair=600, rich=800),
    )
    assert len(list(MissionTables(edition).even_out(edition, census))) == 2
    assert [mission["points"] for mission in edition["missions"]] == [[0, 6, 13], [0, 5, 10], [0, 4, 8]]


def test_a_run_leaves_weights_that_know_the_values_that_it_leaves(tmp_path):
    file, weights, lines = tmp_path / "mine.json", tmp_path / "weights.npz", []
    write_edition(file, json.loads(file_of("europe").read_text(encoding="utf-8")))
    assert file.read_bytes() == file_of("europe").read_bytes()
    Tuning((file,), (), weights, 2, 1, 12, 1e-5, 0.14, 0).run(bundled_weights(), lines.append)
    tuned = load_edition(file)
    assert tuned.tracks != load_edition("europe").tracks and tuned.cities == load_edition("europe").cities
    assert Weights.load(weights).own_rows(fingerprint(tuned.board))
    assert "Round 2 of 2: europe" in lines


@pytest.mark.parametrize("first", ["europe", "dyorle"])
def test_a_second_edition_has_the_map_of_its_first_and_late_points(first):
    one, two = load_edition(first), load_edition(f"{first}-2")
    assert (two.cities, two.links, two.atlas) == (one.cities, one.links, one.atlas)
    assert {tile.level1.cubes for tile in two.tiles} == {2}
    assert len(two.tracks) <= 8 and len(two.missions) <= 32
    assert all(track.length <= 24 and sum(track.opens) <= 7 for track in two.board.tracks)
    assert all(points_come_late(track["sections"]) for track in two.model_dump()["tracks"])
