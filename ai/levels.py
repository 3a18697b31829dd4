"""Our bots by name. Each loads only what it needs: the solver and numpy take a second to import."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ai.bot import Adviser
from ai.bots.greedy import Greedy
from ai.bots.random_bot import RandomBot
from ai.bots.styles.style import PlayStyle
from ai.search.shortlist import Shortlist
from ai.solver.turns.heuristic_prices import HeuristicPricer

Maker = Callable[[int], Adviser]
"""Makes a bot from a seed."""


class Level(NamedTuple):
    name: str
    rating: int
    """On the Elo scale, from the matches in docs/strength.md."""
    make: Maker
    stand_in: Maker
    """About as strong, without the solver."""


class UnknownBotError(ValueError):
    """No bot has this name."""


def _heuristic(shortlist: Shortlist, pricer: HeuristicPricer, work: float) -> Maker:
    def make(seed: int) -> Adviser:
        from ai.bots.heuristic import HeuristicBot

        return HeuristicBot(seed, shortlist, pricer, work)

    return make


def _magnate(seed: int) -> Adviser:
    from ai.bots.magnate import Magnate

    return Magnate(seed)


def _tycoon(seed: int) -> Adviser:
    from ai.bots.tycoon import Tycoon

    return Tycoon(seed)


def _weakened(loss: float) -> Maker:
    def make(_seed: int) -> Adviser:
        from ai.bots.stand_in import WeakenedInstinct

        return WeakenedInstinct(loss)

    return make


def _short_search(_seed: int) -> Adviser:
    from ai.bots.stand_in import ShortSearch

    return ShortSearch()


def _instinct(seed: int) -> Adviser:
    from ai.bots.instinct import Instinct

    return Instinct(seed)


# Weakest first. The lower levels are weak as beginners are, and never absurd: they see fewer deliveries, stay near
# their posts, overlook bonus steps and the scoring, think little of cards, and do not look far along the tracks.
TABLE = (
    Level(
        "apprentice",
        800,
        _heuristic(
            Shortlist((2, 2), bonus_appeal=-0.2, card_appeal=-1.0, points_appeal=0.08),
            HeuristicPricer(step=1.0, foresight=0.0, care=0.3),
            work=0.05,
        ),
        _weakened(5.0),
    ),
    Level(
        "clerk",
        1090,
        _heuristic(
            Shortlist((2, 2), bonus_appeal=0.0, card_appeal=-0.7, points_appeal=0.4),
            HeuristicPricer(step=1.3, foresight=0.1, care=0.5),
            work=0.05,
        ),
        _weakened(3.65),
    ),
    Level(
        "merchant",
        1300,
        _heuristic(
            Shortlist((3, 2, 2), bonus_appeal=1.0, card_appeal=0.3),
            HeuristicPricer(step=1.8, foresight=0.4, care=0.7),
            work=0.15,
        ),
        _weakened(2.6),
    ),
    Level("magnate", 1670, _magnate, _weakened(1.0)),
    Level("tycoon", 2030, _tycoon, _short_search),
)
_BASELINES: dict[str, Maker] = {"random": RandomBot, "greedy": Greedy, "instinct": _instinct}
_MAKERS = {level.name: level.make for level in TABLE} | _BASELINES

LEVELS = tuple(level.name for level in TABLE)
RATINGS = {level.name: level.rating for level in TABLE}
BASELINES = tuple(_BASELINES)


def make_bot(name: str, seed: int = 0) -> Adviser:
    """A new bot. Only `random` has any use for the seed: the others always play a position alike."""
    if name not in _MAKERS:
        raise UnknownBotError(f"there is no bot {name!r}; use one of {', '.join(_MAKERS)}")
    return _MAKERS[name](seed)


def make_styled(name: str, style: PlayStyle | None) -> Adviser:
    """Tycoon searches with the style in mind. The network alone would not know a searched move's worth."""
    if name == "tycoon":
        from ai.bots.tycoon import Tycoon

        return Tycoon(style=style)
    return _styled(make_bot(name), style)


def make_stand_in(name: str, style: PlayStyle | None = None) -> Adviser:
    """For a level. A baseline needs no solver, and stands in for itself."""
    return _styled(next((level.stand_in for level in TABLE if level.name == name), _MAKERS[name])(0), style)


def _styled(bot: Adviser, style: PlayStyle | None) -> Adviser:
    if style is None:
        return bot
    from ai.bots.styles.styled import StyledBot

    return StyledBot(bot, style)
