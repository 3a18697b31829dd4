from array import array
from math import log10

import pytest

from ai.arena import Match, play_match, referee
from ai.arena.referee import GameOutcome
from ai.arena.standings import mean_interval, ratings, standings, wilson
from engine import Game, load_edition, load_record


@pytest.fixture
def match():
    return Match(load_edition("europe"), ("random",) * 3, games=5, seed=2)


def outcomes(*scores):
    return [GameOutcome(game, 1, [(points, 0) for points in each]) for game, each in enumerate(scores)]


def test_wilson_intervals_match_known_values():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(("count", "factor"), [(2, 12.706), (8, 2.365), (30, 2.045)])
def test_mean_intervals_use_students_factor(count, factor):
    low, high = mean_interval([9, 11] * (count // 2))
    assert (10 - low, high - 10) == pytest.approx([factor / (count - 1) ** 0.5] * 2, rel=0.005)


def test_ratings_are_on_the_elo_scale_and_stay_finite():
    better, worse = ratings(2, outcomes(*[(1, 0)] * 7, *[(0, 1)] * 2))
    assert (better - worse, better + worse) == pytest.approx((400 * log10(7.5 / 2.5), 3000))
    first, second, third = ratings(3, outcomes(*[(3, 2, 1)] * 50))
    assert 3000 > first > second > third > 0


def test_shared_wins_are_split_and_leads_are_paired_by_deal():
    one, other = standings(["a", "b"], outcomes((30, 10), (10, 20), (15, 15), (20, 10), (99, 0)))
    assert (one.win_rate, other.win_rate) == pytest.approx((0.7, 0.3))
    assert one.mean_lead == -other.mean_lead == pytest.approx(119 / 5)
    assert one.lead_interval == (5, 5)


def test_the_percentile_is_over_all_turns():
    games = [GameOutcome(game, 1, [(0, 0)] * 2, [array("f", range(1 + game, 101, 2)), array("f")]) for game in (0, 1)]
    assert [each.turn_seconds_p95 for each in standings(["a", "b"], games)] == [95, None]


def test_a_turn_is_timed_whole(match, monkeypatch):
    played = []
    monkeypatch.setattr(referee, "perf_counter", lambda: len(played))
    outcome = referee.Referee(match).play(0, played)
    assert [len(each) for each in outcome.turn_seconds] == [12, 12, 12]
    assert sum(map(sum, outcome.turn_seconds)) == len(played) - 6  # All but the set-up's choices.


def test_each_deal_is_played_from_every_seat_and_the_records_agree(match, tmp_path):
    result = play_match(match, jobs=1, out=tmp_path)
    games = [Game(load_record(path)) for path in sorted(tmp_path.iterdir())]
    assert result.games == len(games) == 6
    assert result.actions == sum(len(game.moves) for game in games)
    deals = [game.record().deal for game in games]
    assert deals[:3] == deals[:1] * 3 != deals[3:] == deals[3:4] * 3
    for number, standing in enumerate(result.players, 1):
        seats = [[player.name for player in game.players].index(f"random {number}") for game in games]
        assert sorted(seats[:3]) == sorted(seats[3:]) == [0, 1, 2]
        played = list(zip(games, seats, strict=True))
        assert standing.mean_score == pytest.approx(sum(game.scores()[seat].total for game, seat in played) / 6)
        wins = sum((seat in game.winners()) / len(game.winners()) for game, seat in played)
        assert standing.win_rate == pytest.approx(wins / 6)


def test_records_are_reused_only_when_asked_and_only_if_sound(match, tmp_path):
    first = play_match(match, jobs=1, out=tmp_path)
    assert play_match(match, jobs=1, out=tmp_path).reused == 0
    paths = sorted(tmp_path.iterdir())
    paths[0].unlink()
    paths[1].write_text("{")
    paths[2].write_bytes(paths[3].read_bytes())
    again = play_match(match, jobs=1, out=tmp_path, resume=True)
    assert (again.games, again.reused, again.actions) == (6, 3, first.actions)
    assert [each.mean_lead for each in again.players] == [each.mean_lead for each in first.players]
    assert play_match(Match(match.edition, match.players, 6, seed=3), jobs=1, out=tmp_path, resume=True).reused == 0
