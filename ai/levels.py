"""Our bots by name. Each is imported when it is first made, since the solver and numpy take a second to load."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from ai.bot import Adviser
from ai.bots.random_bot import RandomBot
from ai.bots.styles.style import PlayStyle
from ai.solver.turns.prices import HeuristicPricer
from ai.solver.turns.shortlist import Shortlist

Maker = Callable[..., Adviser]


class Level(NamedTuple):
    name: str
    rating: int
    """The rating is on the Elo scale, from the matches of `tests/benchmarks/ladder.py`."""
    make: Maker
    stand_in: Maker
    """This makes a bot that is about as strong, without the solver."""


class UnknownBotError(ValueError):
    """No bot has this name."""


def _bot(name: str, **settings: object) -> Maker:
    """Returns a maker of the class that `module:Class` names in `ai.bots`."""
    return lambda **more: resolve_name(f"ai.bots.{name}")(**settings, **more)


# The weakest comes first. The lower levels are weak as beginners are, and never absurd: they see fewer deliveries, stay
# near their posts, overlook bonus steps and the scoring, think little of cards, and do not look far along the tracks.
TABLE = (
    Level(
        "apprentice",
        rating=800,
        make=_bot(
            "heuristic:HeuristicBot",
            shortlist=Shortlist(widths=(2, 2), bonus_appeal=-0.2, card_appeal=-1.0, points_appeal=0.08),
            pricer=HeuristicPricer(step=1.0, foresight=0.0, care=0.3),
            work=0.05,
        ),
        stand_in=_bot("stand_in:WeakenedInstinct", loss=5.0),
    ),
    Level(
        "clerk",
        rating=1090,
        make=_bot(
            "heuristic:HeuristicBot",
            shortlist=Shortlist(widths=(2, 2), bonus_appeal=0.0, card_appeal=-0.7, points_appeal=0.4),
            pricer=HeuristicPricer(step=1.3, foresight=0.1, care=0.5),
            work=0.05,
        ),
        stand_in=_bot("stand_in:WeakenedInstinct", loss=3.65),
    ),
    Level(
        "merchant",
        rating=1300,
        make=_bot(
            "heuristic:HeuristicBot",
            shortlist=Shortlist(widths=(3, 2, 2), bonus_appeal=1.0, card_appeal=0.3),
            pricer=HeuristicPricer(step=1.8, foresight=0.4, care=0.7),
            work=0.15,
        ),
        stand_in=_bot("stand_in:WeakenedInstinct", loss=2.6),
    ),
    Level("magnate", rating=1670, make=_bot("magnate:Magnate"), stand_in=_bot("stand_in:WeakenedInstinct", loss=1.0)),
    Level("tycoon", rating=2190, make=_bot("tycoon:Tycoon"), stand_in=_bot("stand_in:ShortSearch")),
)
_BASELINES = {"random": RandomBot, "greedy": _bot("greedy:Greedy"), "instinct": _bot("instinct:Instinct")}
_MAKERS = {level.name: level.make for level in TABLE} | _BASELINES

LEVELS = tuple(level.name for level in TABLE)
RATINGS = {level.name: level.rating for level in TABLE}
BASELINES = tuple(_BASELINES)


def make_bot(name: str, seed: int = 0) -> Adviser:
    """Returns a new bot. Only `random` has any use for the seed: the others always play a position alike."""
    if name not in _MAKERS:
        raise UnknownBotError(f"there is no bot {name!r}; use one of {', '.join(_MAKERS)}")
    return RandomBot(seed) if name == "random" else _MAKERS[name]()


def make_styled(name: str, style: PlayStyle | None) -> Adviser:
    """Returns a bot with a style. Tycoon searches with it, as the network alone would misjudge a searched move."""
    return _MAKERS[name](style=style) if name == "tycoon" else _styled(make_bot(name), style)


def make_stand_in(name: str, style: PlayStyle | None = None) -> Adviser:
    """Returns the stand-in of a level. A baseline needs no solver, and stands in for itself."""
    return _styled(next((level.stand_in for level in TABLE if level.name == name), _MAKERS[name])(), style)


def _styled(bot: Adviser, style: PlayStyle | None) -> Adviser:
    return bot if style is None else _bot("styles.styled:StyledBot")(level=bot, style=style)
