"""What the statistics need to know of a game."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field
from datetime import date, datetime
from hashlib import blake2b
from itertools import takewhile
from pathlib import Path

from desktop.storage.aids import may_be_rated
from desktop.storage.bundled import is_first_edition, offered_editions
from desktop.storage.dates import Dates, Resumption, forfeiture, resumptions
from desktop.storage.occasions import challenge_of, day_of
from engine import Game, Player
from engine.formats.edition import Name
from engine.scenarios.challenges import Feats, feats_of
from engine.scoring import Rank
from engine.table_rules import STANDARD, TableRules

_LETTERS = 4
"""Of an action's code."""


@dataclass(slots=True)
class GameSummary:
    name: str
    """Of its file."""
    started: datetime
    played: datetime
    players: tuple[Player, ...]
    ranks: tuple[Rank, ...]
    aids: tuple[str, ...]
    deal: str
    """Equal for games with the same cards."""
    actions: str
    """A short code for each, so that a game which goes on from another begins with the other's codes."""
    finished: bool = True
    """An unfinished game counts for nothing, but shows that its deal has been seen."""
    rules: TableRules = STANDARD
    resumed: tuple[Resumption, ...] = ()
    edition: str = ""
    """Its id."""
    edition_name: Name | None = None
    first_edition: bool = False
    rated: bool | None = None
    """As it was chosen. Release 0.1.0 offered no choice."""
    forfeited: datetime | None = None
    resigned: bool = False
    """Whether it has not been played on since."""
    sources: tuple[tuple[int, ...], ...] = ()
    """Each seat's points by source, in a finished game on an edition that comes with the game."""
    challenge: str | None = None
    """The id of the one that it is a try at."""
    feats: Feats = field(default_factory=dict)
    """The person's, in a finished challenge."""
    day: date | None = None
    """The one whose daily deal it is."""

    @classmethod
    def of(cls, path: Path, game: Game) -> "GameSummary":
        record = game.record()
        mark, challenge, end = forfeiture(record.forfeited), challenge_of(game), game.view(None)
        return cls(
            path.name,
            *Dates.of(path.name, record.started, record.played),
            tuple(game.players),
            tuple(map(end.rank, range(len(game.players)))),
            tuple(game.aids),
            _code(repr((sorted(record.deal.tiles.items()), record.deal.cities, record.deal.missions)), 8),
            action_codes(record.actions),
            game.to_move is None,
            game.rules,
            resumptions(record.resumed),
            game.edition.id,
            game.edition.name,
            is_first_edition(game.edition),
            record.rated if isinstance(record.rated, bool) else None,
            mark.at if mark else None,
            was_resigned(game),
            tuple(map(astuple, game.scores())) if end.over and game.edition in offered_editions() else (),
            challenge.id if challenge else None,
            feats_of(end, challenge.seat, game.moves) if challenge and end.over else {},
            day_of(game),
        )

    @property
    def goes_on(self) -> bool:
        return not self.finished and not self.resigned

    def merely_begins(self, later: "GameSummary") -> bool:
        """Whether this was an earlier save of the later game when that ended, with no help that it has shed."""
        then = next((mark for mark in self.resumed if mark.at > later.played), None)
        actions, aids = (self.actions[: then.actions * _LETTERS], then.aids) if then else (self.actions, len(self.aids))
        return not aids and self.rules == later.rules and later.actions.startswith(actions)

    def was_known(self, same_deal: Iterable["GameSummary"]) -> bool:
        """Whether its deal was begun in another game before it ended. Nothing that is played later can change that.

        The games of that deal come in the order of their starts.
        """
        earlier = takewhile(lambda other: (other.started, other.name) <= (self.played, self.name), same_deal)
        return any(other is not self and not other.merely_begins(self) for other in earlier)


def was_resigned(game: Game) -> bool:
    """Whether it was forfeited, and then left as it was."""
    mark = forfeiture(game.note("forfeited"))
    return mark is not None and mark.actions == len(game.moves) and may_be_rated(game.aids)


def action_codes(actions: Sequence[str]) -> str:
    return "".join(_code(action, _LETTERS // 2) for action in actions)


def _code(text: str, size: int) -> str:
    return blake2b(text.encode(), digest_size=size).hexdigest()
