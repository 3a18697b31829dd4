"""Weighs which missions a seat holds by Bayes' rule, from the deliveries that it chose over the others.

A player is taken to choose by a logit model: the odds of a delivery grow with what it brings, and with what it gains
for a mission. So a delivery speaks for the missions that it raises, the more if it was a poor one otherwise, and
against those that it passes by. Only the four basic operations are used, which give the same bits on every processor.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from math import fsum, prod
from statistics import fmean
from typing import NamedTuple

from engine.board import Board
from engine.missions import Mission, mission_count, prospect, raising_cities
from engine.pieces import TOP_LEVEL, members
from engine.position import Choice, Position


class _Manner(NamedTuple):
    """A manner of play, as the log odds that each thing adds to a delivery."""

    card: float
    bonus_step: float
    post: float
    """This is for the points of a post that scores both for level 3 and for a city card."""
    mission: float
    """This is for gaining all that a usual mission can pay, and a smaller gain adds its share."""
    foresight: float
    """A mission's own log odds rise so with what it has gained, since a plan serves it in ways that no choice shows."""
    keeps_better: float = 0.8
    """So often the more promising of two missions is kept on purpose."""


# They are fitted to games of `instinct`, `greedy` and `apprentice`, and the last two are a beginner's, who
# looks at missions alone or at nothing.
_MANNERS = (
    _Manner(card=0.0, bonus_step=2.1, post=1.2, mission=7.0, foresight=3.0),
    _Manner(card=0.0, bonus_step=4.0, post=4.8, mission=6.0, foresight=0.0),
    _Manner(card=-3.5, bonus_step=1.0, post=0.6, mission=4.6, foresight=1.4),
    _Manner(card=0.0, bonus_step=0.0, post=0.0, mission=17.0, foresight=0.0),
    _Manner(card=0.0, bonus_step=0.0, post=0.0, mission=0.0, foresight=0.0, keeps_better=0.2),
)
_SLIPS = 0.1
"""This share of anyone's deliveries tells nothing, so no single one rules a mission out."""
_MISSIONS_SERVED = 4
"""A player with more missions than this shares the same care among them all."""
_MOST_LOG_ODDS = 20.0


class _Evidence(NamedTuple):
    chance: float
    """The choice would be so likely if missions played no part."""
    ratios: list[float]
    """Each of the edition's missions makes it so many times likelier."""


def mission_weights(position: Position, seat: int, candidates: Sequence[int]) -> list[list[float]]:
    """Returns, for each mission that a seat has kept, how likely each candidate is to be that one, in proportion."""
    board, choices = position.board, [choice for choice in position.choices if choice.seat == seat]
    manner, missions = _likeliest_manner(board, choices, candidates), [board.missions[each] for each in candidates]
    now = [mission.worth(mission_count(position, seat, mission)) for mission in missions]
    foresight = _MANNERS[manner].foresight * _care(board, position.mission_counts[seat])
    ratios, found = [1.0] * len(missions), list[list[float]]()
    then, holder, left = position, seat, position.turns_left(seat)
    # Going backwards, a mission that was kept before a choice gets the evidence of that choice and of all later ones.
    for choice in [*reversed(choices), None]:
        if kept := position.mission_counts[seat] - len(found) - (choice.missions if choice else 0):
            priors = _priors(then, holder, missions, left, _MANNERS[manner])
            weights = [
                prior * ratio * _odds(foresight * (points - mission.worth(mission_count(then, holder, mission))))
                for prior, ratio, points, mission in zip(priors, ratios, now, missions, strict=True)
            ]
            found += [weights] * kept
        if choice:
            evidence = _evidence(board, choice)[manner].ratios
            ratios = [ratio * evidence[each] for ratio, each in zip(ratios, candidates, strict=True)]
            then, holder, left = _before(board, choice), 0, choice.turns_left
    return found[::-1]


def _likeliest_manner(board: Board, choices: Sequence[Choice], candidates: Sequence[int]) -> int:
    """Returns the manner that explains the choices best, with one of the candidates as the first mission."""
    fits = []
    for manner in range(len(_MANNERS)):
        evidence = [_evidence(board, choice)[manner] for choice in choices]
        fits.append(fsum(prod(one.chance * one.ratios[each] for one in evidence) for each in candidates))
    return fits.index(max(fits))


def _priors(position: Position, seat: int, missions: Sequence[Mission], turns: int, manner: _Manner) -> list[float]:
    """Returns how likely each mission is to be kept when it is drawn with one of the others."""
    promises = [
        mission.worth_after(mission_count(position, seat, mission), prospect(position, seat, mission).pace * turns)
        for mission in missions
    ]
    ranked = sorted(promises)
    ranks = ((bisect_left(ranked, each) + bisect_right(ranked, each)) / len(ranked) for each in promises)
    return [1 + manner.keeps_better * (rank - 1) for rank in ranks]


@lru_cache(maxsize=128)
def _evidence(board: Board, choice: Choice) -> list[_Evidence]:
    """Returns what a choice tells in each manner."""
    before, care = _before(board, choice), _care(board, choice.missions)
    reach, made = board.routes.reach(choice.hand), (choice.origin, choice.destination)
    pairs = [
        (origin, city)
        for origin in members(before.present[0])
        for city in members(reach[origin] & choice.wanted[choice.supply[origin]] if choice.cubes[origin] else 0)
    ]
    odds = {pair: _odds_without_missions(before, choice, *pair) for pair in pairs}
    totals = list(map(fsum, zip(*odds.values(), strict=True)))
    found = [_Evidence(own / total + _SLIPS / len(pairs), []) for own, total in zip(odds[made], totals, strict=True)]
    for mission in board.missions:
        count, cities = mission_count(before, 0, mission), raising_cities(before, 0, mission)
        raising = [pair for pair in pairs if cities >> pair[1] & 1 and mission.good in (None, choice.supply[pair[0]])]
        gain = max((mission.worth(count + more) - mission.worth(count)) / more for more in (1, 2)[: choice.turns_left])
        for number, manner in enumerate(_MANNERS):
            share = fsum(odds[pair][number] for pair in raising) / totals[number]
            pull = _odds(manner.mission * care * gain)
            ratio = (pull if made in raising else 1) / (1 + share * (pull - 1))
            found[number].ratios.append(_SLIPS + (1 - _SLIPS) * ratio)
    return found


def _odds_without_missions(before: Position, choice: Choice, origin: int, city: int) -> list[float]:
    """Returns the odds of a delivery in each manner, if it is paid with the fewest cards."""
    board = before.board
    finishes = choice.levels[city] + (before.nearly_upgraded() >> city & 1) == TOP_LEVEL
    points = board.level3_post * finishes * (choice.posts.count(city) + 1)
    points += board.city_card_post * (city in choice.city_cards)
    posts = points / (board.level3_post + board.city_card_post or 1)
    cards, steps = min(sum(fare[-1].cards) for fare in board.fares(origin, city)), before.bonus_steps(0, origin, city)
    return [_odds(each.card * cards + each.bonus_step * steps + each.post * posts) for each in _MANNERS]


def _before(board: Board, choice: Choice) -> Position:
    """Returns what bonus steps and missions read of the position before a choice, with its seat as the only one."""
    position = Position()
    position.board, position.display, position.cubes = board, choice.display, list(choice.cubes)
    position.wanted, position.present = list(choice.wanted), [sum(1 << city for city in set(choice.posts))]
    position.finished = sum(1 << city for city, level in enumerate(choice.levels) if level == TOP_LEVEL)
    position.city_cards, position.delivered, position.upgrades = (
        [choice.city_cards],
        [choice.delivered],
        [choice.upgrades],
    )
    return position


@lru_cache(maxsize=32)
def _care(board: Board, missions: int) -> float:
    """Returns the share of a full mission that one point is, and less for a player with many missions."""
    full = fmean(max(mission.usual_points) for mission in board.missions) or 1
    return _MISSIONS_SERVED / max(missions, _MISSIONS_SERVED) / full


def _odds(log_odds: float) -> float:
    """Returns about e to this power, as (1 + x / 64) ^ 64. The last bit of `math.exp` depends on the system."""
    odds = 1 + min(abs(log_odds), _MOST_LOG_ODDS) / 64
    for _ in range(6):
        odds *= odds
    return odds if log_odds >= 0 else 1 / odds
