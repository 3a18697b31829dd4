"""Weighs which missions a seat holds by Bayes' rule, from the deliveries that it chose over the others.

A player is taken to choose by a logit model: the odds of a delivery grow with what it brings, and with what it gains
for a mission. So a delivery speaks for the missions that it raises, the more if it was a poor one otherwise, and
against those that it passes by. A delivery that one likely mission explains says little for another, which a
mean-field iteration allows for. Only the four basic operations are used, which give the same bits on every processor.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import fsum, prod
from operator import mul
from statistics import fmean
from typing import NamedTuple

from engine.board import Board
from engine.missions import Mission, mission_count, mission_points, prospect, raising_cities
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
    keeps_better: float = 0.95
    """So often the more promising of two missions is kept on purpose."""


# They are fitted to games of `instinct`, `greedy` and `apprentice`, and the last two are a beginner's, who
# looks at missions alone or at nothing.
_MANNERS = (
    _Manner(card=0.0, bonus_step=2.1, post=1.2, mission=6.5, foresight=2.3),
    _Manner(card=0.0, bonus_step=4.0, post=4.8, mission=14.0, foresight=0.0),
    _Manner(card=-3.5, bonus_step=1.0, post=0.6, mission=6.4, foresight=1.2),
    _Manner(card=0.0, bonus_step=0.0, post=0.0, mission=17.0, foresight=0.0),
    _Manner(card=0.0, bonus_step=0.0, post=0.0, mission=0.0, foresight=0.0, keeps_better=0.2),
)
_SLIPS = 0.1
"""This share of anyone's deliveries tells nothing, so no single one rules a mission out."""
_MISSIONS_SERVED = 4
"""A player with more missions than this shares the same care among them all."""
_MOST_LOG_ODDS = 20.0
_ITERATIONS = 2


class _Options(NamedTuple):
    """The deliveries that a seat could have made, which are named by their numbers."""

    made: int
    odds: list[tuple[float, ...]]
    """For each manner, these would be the deliveries' odds if missions played no part."""
    raising: list[list[int]]
    """Each of the edition's missions is raised by these deliveries."""
    gains: list[float]
    """Each mission gains this share of a full one when it is raised."""


def mission_weights(position: Position, seat: int, candidates: Sequence[int]) -> list[list[float]]:
    """Returns, for each mission that a seat has kept, how likely each candidate is to be that one, in proportion."""
    board, choices = position.board, [choice for choice in position.choices if choice.seat == seat]
    manner = _likeliest_manner(board, choices, candidates)
    priors = _kept_priors(position, seat, choices, candidates, _MANNERS[manner])

    def posteriors(held: Sequence[Sequence[float]]) -> list[list[float]]:
        """Goes backwards, since a mission gets the evidence of every choice that came after it was kept."""
        ratios, found, earlier = [1.0] * len(candidates), [], list(choices)
        for number in reversed(range(len(priors))):
            while earlier and earlier[-1].missions > number:
                choice = earlier.pop()
                chances = dict(zip(candidates, held[choice.missions], strict=True))
                ratios = list(map(mul, ratios, _ratios(_options(board, choice), manner, chances)))
            found.append(list(map(mul, priors[number], ratios)))
        return found[::-1]

    held = _held_chances(posteriors([[0.0] * len(candidates)] * (len(priors) + 1)), len(candidates))
    for _ in range(_ITERATIONS):
        # Each step goes half of the way, or two missions would take turns at explaining the same choices.
        found = _held_chances(posteriors(held), len(candidates))
        held = [[(a + b) / 2 for a, b in zip(*both, strict=True)] for both in zip(held, found, strict=True)]
    return posteriors(held)


def _held_chances(weights: Sequence[Sequence[float]], candidates: int) -> list[list[float]]:
    """Returns about how likely each candidate is to be among the first none, one, two and more missions kept."""
    found = [[0.0] * candidates]
    for kept in weights:
        free = [weight * (1 - chance) for weight, chance in zip(kept, found[-1], strict=True)]
        total = fsum(free) or 1
        found.append([min(chance + weight / total, 1) for weight, chance in zip(free, found[-1], strict=True)])
    return found


def _likeliest_manner(board: Board, choices: Sequence[Choice], candidates: Sequence[int]) -> int:
    """Returns the manner that explains the choices best, with one of the candidates as the first mission."""
    likelihoods = [_likelihoods(board, choice) for choice in choices]
    fits = [
        fsum(prod(one[manner][each] for one in likelihoods) for each in candidates) for manner in range(len(_MANNERS))
    ]
    return fits.index(max(fits))


@lru_cache(maxsize=128)
def _likelihoods(board: Board, choice: Choice) -> list[list[float]]:
    """Returns how likely a choice is in each manner, for each of the edition's missions if it is the only one held."""
    options, alone, found = _options(board, choice), dict.fromkeys(range(len(board.missions)), 0.0), []
    for manner, odds in enumerate(options.odds):
        chance = odds[options.made] / fsum(odds) + _SLIPS / len(odds)
        found.append([chance * ratio for ratio in _ratios(options, manner, alone)])
    return found


def _kept_priors(
    position: Position, seat: int, choices: Sequence[Choice], candidates: Sequence[int], manner: _Manner
) -> list[list[float]]:
    """Returns the weights of each mission kept, by its promise when it was kept and by what it has gained since."""
    board, found = position.board, list[list[float]]()
    missions = [board.missions[each] for each in candidates]
    now = [mission_points(position, seat, mission) for mission in missions]
    foresight = manner.foresight * _care(board, position.mission_counts[seat])
    for choice in [*choices, None]:
        if kept := (choice.missions if choice else position.mission_counts[seat]) - len(found):
            then, holder = (_before(board, choice), 0) if choice else (position, seat)
            priors = _priors(then, holder, missions, choice.turns_left if choice else position.turns_left(seat), manner)
            gained = (points - mission_points(then, holder, each) for points, each in zip(now, missions, strict=True))
            found += [[prior * _odds(foresight * gain) for prior, gain in zip(priors, gained, strict=True)]] * kept
    return found


def _priors(position: Position, seat: int, missions: Sequence[Mission], turns: int, manner: _Manner) -> list[float]:
    """Returns how likely each mission is to be kept when it is drawn with one of the others."""
    promises = [
        mission.worth_after(mission_count(position, seat, mission), prospect(position, seat, mission).pace * turns)
        for mission in missions
    ]
    ranked = sorted(promises)
    ranks = ((bisect_left(ranked, each) + bisect_right(ranked, each)) / len(ranked) for each in promises)
    return [1 + manner.keeps_better * (rank - 1) for rank in ranks]


def _ratios(options: _Options, manner: int, chances: dict[int, float]) -> list[float]:
    """Returns how many times likelier each mission makes a choice, if the others are held with these chances."""
    strength, pulls = _MANNERS[manner].mission, [0.0] * len(options.odds[manner])
    for mission, chance in chances.items():
        for number in options.raising[mission] if chance else ():
            pulls[number] += chance * strength * options.gains[mission]
    odds = [each * _odds(pull) if pull else each for each, pull in zip(options.odds[manner], pulls, strict=True)]
    total, found = fsum(odds), []
    for mission, chance in chances.items():
        raising, pull, ratio = options.raising[mission], strength * options.gains[mission], 1.0
        if raising and pull:
            theirs, full = fsum([odds[number] for number in raising]), _odds(pull)
            without = theirs / _odds(chance * pull) if chance else theirs
            share = without / (total - theirs + without)
            ratio = (full if options.made in raising else 1) / (1 + share * (full - 1))
        found.append(_SLIPS + (1 - _SLIPS) * ratio)
    return found


@lru_cache(maxsize=128)
def _options(board: Board, choice: Choice) -> _Options:
    before, care, reach = _before(board, choice), _care(board, choice.missions), board.routes.reach(choice.hand)
    pairs = [
        (origin, city)
        for origin in members(before.present[0])
        for city in members(reach[origin] & choice.wanted[choice.supply[origin]] if choice.cubes[origin] else 0)
    ]
    odds = list(zip(*(_odds_without_missions(before, choice, *pair) for pair in pairs), strict=True))
    found = _Options(pairs.index((choice.origin, choice.destination)), odds, [], [])
    for mission in board.missions:
        count, cities = mission_count(before, 0, mission), raising_cities(before, 0, mission)
        raises = (cities >> city & 1 and mission.good in (None, choice.supply[origin]) for origin, city in pairs)
        found.raising.append(list(compress(range(len(pairs)), raises)))
        gain = max((mission.worth(count + more) - mission.worth(count)) / more for more in (1, 2)[: choice.turns_left])
        found.gains.append(care * gain)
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
