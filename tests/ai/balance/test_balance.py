from collections import Counter
from dataclasses import replace

import pytest

from ai.arena import Standing
from ai.balance.census import SOURCES, WHOLE_WIN, Census, take_census
from ai.balance.report import report
from ai.bots.instinct import Instinct
from engine import Game, Player, load_edition
from engine.events import Delivery, SpaceEntered, TurnLost
from engine.generate import generate_edition


@pytest.mark.parametrize(("seats", "deal"), [(2, 1), (5, 2)])
def test_a_census_counts_what_instinct_does_from_its_own_view(seats, deal):
    edition = generate_edition(deal, 16)
    game = Game.new(edition, [Player(name="P", control="instinct")] * seats, deal)
    bots, events = [Instinct() for _ in range(seats)], []
    while (mover := game.to_move) is not None:
        events += game.play(bots[mover].decide(game.view(mover))).events
    end = game.view(None)
    census = take_census(edition.board, seats, range(deal, deal + 1))

    deliveries = [event.cards for event in events if isinstance(event, Delivery)]
    assert [census.paid[kind] for kind in ("road", "rail", "sea")] == [
        sum(one) for one in zip(*deliveries, strict=True)
    ]
    assert census.lost_turns == sum(isinstance(event, TurnLost) for event in events)
    entered = [(end.tracks[event.kind], event) for event in events if isinstance(event, SpaceEntered)]
    assert census.lanes == Counter(
        (track.id, track.section[event.position - 1], event.lane)
        for track, event in entered
        if track.opens[event.position - 1]
    )
    assert census.points.total() == sum(score.total for score in game.scores())
    assert census.mission_points.total() == census.points["missions"]
    assert set(census.wins) == set(game.winners())


def fair(board):
    """100 two-player games in which every aim is met."""
    return Census(
        games=100,
        players=200,
        lost_turns=100,
        wins=Counter({0: 52 * WHOLE_WIN, 1: 48 * WHOLE_WIN}),
        largest=Counter(tracks=60 * WHOLE_WIN, missions=40 * WHOLE_WIN),
        points=Counter(dict(zip(SOURCES, (35, 15, 25, 25), strict=True))),
        lanes=Counter(
            {
                (one.id, section, lane): 1 + 2 * lane
                for one in board.tracks
                for section in one.section
                for lane in (0, 1)
            }
        ),
        held=Counter({mission.id: 10 for mission in board.missions}),
        mission_points=Counter({mission.id: 60 for mission in board.missions}),
    )


def missed(board, census, leads=(-5, 5)):
    standings = [Standing("level", 0.5, (0, 1), 80, lead, None, 1500, None, {}) for lead in leads]
    return [aim.aim for aim in report(board, {2: census}, standings, True).aims if not aim.met]


@pytest.mark.parametrize(
    ("count", "key", "value", "word"),
    [
        ("wins", 0, 54 * WHOLE_WIN, "seat"),
        ("largest", "tracks", 61 * WHOLE_WIN, "largest"),
        ("points", "tracks", 36, "15%"),
        ("lanes", ("bankers", 1, 1), 10, "10:90"),
        ("mission_points", "alps", 44, "mission"),
        ("held", "alps", 0, "mission"),
    ],
)
def test_each_aim_is_missed_just_past_its_limit(count, key, value, word):
    board = load_edition("europe").board
    census = fair(board)
    assert missed(board, census) == []
    getattr(census, count)[key] = value
    (aim,) = missed(board, census)
    assert word in aim


def test_one_crossing_in_five_may_be_uneven():
    board = load_edition("europe").board
    census = fair(board)
    crossings = [key for key in census.lanes if key[2]]
    census.lanes.update(crossings[:5])
    assert (len(crossings), missed(board, census)) == (25, [])
    census.lanes.update(crossings[5:6])
    assert missed(board, census) == ["four crossings in five within 25:75"]


def test_five_players_are_not_held_to_even_crossings():
    board = load_edition("europe").board
    aims = report(board, {2: fair(board), 5: replace(fair(board), lanes=Counter())}, [], True).aims
    assert [aim.met for aim in aims if "crossing" in aim.aim] == [True, True]


def test_lost_turns_levels_out_of_order_and_like_endings_are_missed():
    board = load_edition("europe-benchmark").board
    census = fair(board) + Census(lost_turns=1)
    assert missed(board, census, leads=(3, 2)) == [
        "a player loses at most half a turn",
        "no two tracks end alike",
        "the levels keep their order",
    ]


@pytest.mark.parametrize("names", [("europe", "dyorle"), ("europe-2", "dyorle-2")])
def test_dyorle_is_played_by_sea(names):
    europe, dyorle = (take_census(load_edition(name).board, 3, range(8)).paid for name in names)
    assert dyorle["sea"] / dyorle.total() > 1.3 * europe["sea"] / europe.total()
