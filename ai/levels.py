"""Our bots, by name. Each loads only what it needs: the solver and numpy take a second to import."""

from __future__ import annotations

from ai.bot import Adviser
from ai.bots.greedy import Greedy
from ai.bots.random_bot import RandomBot

LEVELS = ("apprentice", "clerk", "merchant", "magnate", "tycoon")
"""Weakest first."""
RATINGS = {"apprentice": 800, "clerk": 1080, "merchant": 1320, "magnate": 1620, "tycoon": 1930}
"""Elo ratings from the matches in docs/strength.md."""
BASELINES = ("random", "greedy", "instinct")


class UnknownBotError(ValueError):
    """No bot has this name."""


def make_bot(name: str, seed: int = 0) -> Adviser:
    """A new bot. Only `random` has any use for the seed: the others always play a position alike."""
    if name not in LEVELS + BASELINES:
        raise UnknownBotError(f"there is no bot {name!r}; use one of {', '.join(LEVELS + BASELINES)}")
    if name == "random":
        return RandomBot(seed)
    if name == "greedy":
        return Greedy(seed)
    if name == "instinct":
        from ai.bots.instinct import Instinct

        return Instinct(seed)
    from ai.bots.heuristic import Apprentice, Clerk, Merchant
    from ai.bots.magnate import Magnate
    from ai.bots.tycoon import Tycoon

    return (Apprentice, Clerk, Merchant, Magnate, Tycoon)[LEVELS.index(name)](seed)
