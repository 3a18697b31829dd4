"""What the statistics need to know of a game."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field
from datetime import date, datetime
from hashlib import blake2b
from itertools import takewhile
from pathlib import Path

from ai.bots.styles.style import PlayStyle, style_of
from desktop.storage.aids import Aid, may_be_rated
from desktop.storage.bundled import is_first_edition, offered_editions
from desktop.storage.dates import UNKNOWN
from desktop.storage.occasions import challenge_of, day_of
from engine import Game, Player
from engine.formats.notes import Resumption, Sequencing
from engine.formats.record import HUMAN
from engine.scenarios.challenges import Feat, feats_of
from engine.scoring import Rank
from engine.table_rules import STANDARD, TableRules

_LETTERS = 4
"""The length of an action's code."""


@dataclass(slots=True)
class SeatSummary:
    """The fields of a `Player` that the statistics need. Ten thousand of these load far sooner."""

    name: str
    control: str
    profile: str | None = None
    rating: int | None = None
    style: PlayStyle | None = None
    substituted: bool = False

    @classmethod
    def of(cls, one: Player) -> "SeatSummary":
        return cls(one.name, one.control, one.profile, one.rating, style_of(one), bool(one.substituted))


@dataclass(slots=True)
class GameSummary:
    """The times in it are those of the folder's logical clock, and serve only for sorting, apart from `shown_date`."""

    name: str
    """The name of the game's file."""
    started: datetime
    played: datetime
    players: tuple[SeatSummary, ...]
    ranks: tuple[Rank, ...]
    aids: tuple[str, ...]
    deal: str
    """A code that is equal for games with the same cards."""
    actions: str
    """A short code for each action, so that a game which goes on from another begins with the other's codes."""
    finished: bool = True
    """An unfinished game counts for nothing, but shows that its deal has been seen."""
    rules: TableRules = STANDARD
    resumed: tuple[Resumption, ...] = ()
    shown_date: datetime = UNKNOWN
    """When the game was forfeited or last played, by the computer's clock."""
    edition: str = ""
    """The edition's id."""
    edition_name: str | dict[str, str] | None = None
    first_edition: bool = False
    rated: bool | None = None
    forfeited: datetime | None = None
    resigned: bool = False
    """Whether it has not been played on since it was forfeited."""
    sources: tuple[tuple[int, ...], ...] = ()
    """Each seat's points by source, in a finished game on an edition that comes with the game."""
    challenge: str | None = None
    """The id of the challenge that it is a try at."""
    feats: dict[Feat, int] = field(default_factory=dict)
    """What the person achieved, in a finished challenge."""
    day: date | None = None
    """The day whose daily deal it is."""

    @classmethod
    def of(cls, path: Path, game: Game) -> "GameSummary":
        record, challenge, end = game.record(), challenge_of(game), game.view(None)
        order = record.sequence or Sequencing((), None, UNKNOWN, UNKNOWN)
        rated = record.rated if not game.is_open else False
        forfeiture = record.forfeited if rated and Aid.REPLAY not in game.aids else None
        return cls(
            name=path.name,
            started=order.first_write,
            played=order.last_write,
            players=tuple(map(SeatSummary.of, game.players)),
            ranks=tuple(map(end.rank, range(len(game.players)))),
            aids=tuple(game.aids),
            deal=_code(repr((sorted(record.deal.tiles.items()), record.deal.cities, record.deal.missions)), 8),
            actions=action_codes(record.actions),
            finished=end.over,
            rules=game.rules,
            resumed=tuple(mark._replace(at=at) for mark, at in zip(record.resumed or (), order.resumed, strict=False)),
            shown_date=forfeiture.at if forfeiture else record.played or order.last_write,
            edition=game.edition.id,
            edition_name=game.edition.name,
            first_edition=is_first_edition(game.edition),
            rated=rated,
            forfeited=(order.forfeited or order.last_write) if forfeiture else None,
            resigned=was_resigned(game),
            sources=tuple(map(astuple, game.scores())) if end.over and game.edition in offered_editions() else (),
            challenge=challenge.id if challenge else None,
            feats=dict(feats_of(end, challenge.seat, game.moves)) if challenge and end.over else {},
            day=day_of(game),
        )

    def seat_of(self, profile: str) -> int | None:
        """Returns the seat of the person whom the game counts for under this profile."""
        for seat, player in enumerate(self.players):
            if player.profile == profile and player.control == HUMAN:
                return seat
        return None

    @property
    def goes_on(self) -> bool:
        return not self.finished and not self.resigned

    def merely_begins(self, later: "GameSummary") -> bool:
        """Tells whether this was an earlier save of the later game when that ended, with no help that it has shed."""
        then = next((mark for mark in self.resumed if mark.at > later.played), None)
        actions, aids = (self.actions[: then.actions * _LETTERS], then.aids) if then else (self.actions, len(self.aids))
        return not aids and self.rules == later.rules and later.actions.startswith(actions)

    def was_known(self, same_deal: Iterable["GameSummary"]) -> bool:
        """Tells whether the deal was begun in another game before this one ended. No later game can change that.

        The games of that deal come in the order of their starts.
        """
        earlier = takewhile(lambda other: (other.started, other.name) <= (self.played, self.name), same_deal)
        return any(other is not self and not other.merely_begins(self) for other in earlier)


def was_resigned(game: Game) -> bool:
    """Tells whether a game was forfeited, and then left as it was."""
    mark = game.header.forfeited
    return mark is not None and mark.actions == len(game.moves) and may_be_rated(game.aids)


def action_codes(actions: Sequence[str]) -> str:
    return "".join(_code(action, _LETTERS // 2) for action in actions)


def _code(text: str, size: int) -> str:
    return blake2b(text.encode(), digest_size=size).hexdigest()
