"""The daily deal: which game a date has, which try counts, and the streak. No Qt."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from hashlib import sha256

from desktop.storage.aids import Aid
from desktop.storage.summary import GameSummary
from engine.formats.record import HUMAN
from engine.scenarios.challenges import SeatPlan

# Friends with different releases must get the same game, so none of this ever changes.
_EDITIONS = ("europe-2", "dyorle-2")
_STYLES = ("tracks", "cities", "sea", "blocking", "missions", "city_cards")
_WEEK = (("clerk", 1), ("clerk", 2), ("merchant", 1), ("clerk", 3), ("merchant", 2), ("magnate", 1), ("merchant", 3))
"""These are the opponents' level and number for each day, from Monday."""
_DEALS = range(3 * 10**9, 4 * 10**9)
"""New game takes no number so long, so the deal can't be rehearsed there."""


@dataclass(frozen=True)
class DailyDeal:
    day: date
    edition: str
    deal: int
    seats: tuple[SeatPlan, ...]

    @classmethod
    def of(cls, day: date) -> "DailyDeal":
        def draw(what: str) -> int:
            return int.from_bytes(sha256(f"{day.isoformat()} {what}".encode()).digest()[:8], "big")

        level, opponents = _WEEK[day.weekday()]
        seats = [SeatPlan(control=level, style=style) for style in sorted(_STYLES, key=draw)[:opponents]]
        seats.insert(draw("seat") % (opponents + 1), SeatPlan(control=HUMAN))
        return cls(day, _EDITIONS[day.toordinal() % len(_EDITIONS)], _DEALS[draw("deal") % len(_DEALS)], tuple(seats))

    @property
    def seat(self) -> int:
        """The seat that the person has."""
        return [seat.control for seat in self.seats].index(HUMAN)


def first_tries(games: Iterable[GameSummary]) -> dict[date, GameSummary]:
    """Returns the game that counts for each day. A first try may have been finished in another file.

    One whose deal was also tried in a copy before it ended has had help.
    """
    found: dict[date, GameSummary] = {}
    by_deal = defaultdict(list)
    for game in sorted(games, key=lambda one: (one.started, one.name)):
        by_deal[game.deal].append(game)
        if game.day is not None:
            first = found.get(game.day)
            if first is None or (not first.finished and first.deal == game.deal and first.merely_begins(game)):
                found[game.day] = game
    return {
        day: replace(game, aids=(*game.aids, Aid.REPLAY)) if game.was_known(by_deal[game.deal]) else game
        for day, game in found.items()
    }


def streak(tries: Mapping[date, GameSummary], day: date) -> int:
    """Returns how many days in a row have a finished deal, up to this day or, until that is finished, the last."""
    finished = {one for one, game in tries.items() if game.finished}
    days, last = 0, day if day in finished else day - timedelta(days=1)
    while last - timedelta(days=days) in finished:
        days += 1
    return days
