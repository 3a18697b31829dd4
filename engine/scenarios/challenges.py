"""A challenge as `resources/campaign.json` holds it, and which of its stars a game has earned."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import assert_never

from pydantic import BaseModel, ConfigDict, field_validator

from engine.events import Delivery
from engine.formats.edition import Edition
from engine.formats.record import HUMAN, Player
from engine.game import Game, Move
from engine.scenarios.tasks import SetPosition
from engine.view import View


class Feat(Enum):
    """Something that a star counts for a whole game. The values are the words of the file."""

    PLACE = "place"
    LEAD = "lead"
    """Over the best of the others."""
    POINTS = "points"
    TRACK_POINTS = "track_points"
    LEVEL3_POINTS = "level3_points"
    CITY_CARD_POINTS = "city_card_points"
    MISSION_POINTS = "mission_points"
    TRACK_ENDS = "track_ends"
    UPGRADES = "upgrades"
    FLAWLESS = "flawless"
    VOYAGES = "voyages"
    MOST_VOYAGES = "most_voyages"
    MOST_MISSIONS = "most_missions"

    @property
    def is_limit(self) -> bool:
        """Whether a star names the most that is allowed, rather than the least."""
        return self in (Feat.PLACE, Feat.MOST_VOYAGES, Feat.MOST_MISSIONS)

    @property
    def needs_the_end(self) -> bool:
        """Whether it depends on the others' secret missions."""
        return self in (Feat.PLACE, Feat.LEAD)

    def meets(self, count: int, asked: int) -> bool:
        return count <= asked if self.is_limit else count >= asked

    def of(self, view: View, seat: int, moves: Sequence[Move]) -> int:
        """As if the game ended after these moves, by what the view knows."""
        score = view.score(seat)
        deliveries = [one for move in moves if move.seat == seat for one in move.events if isinstance(one, Delivery)]
        match self:
            case Feat.PLACE:
                return view.placings()[seat] + 1
            case Feat.LEAD:
                return score.total - max(view.score(other).total for other in range(view.seats) if other != seat)
            case Feat.POINTS:
                return score.total
            case Feat.TRACK_POINTS:
                return score.tracks
            case Feat.LEVEL3_POINTS:
                return score.level3
            case Feat.CITY_CARD_POINTS:
                return score.city_cards
            case Feat.MISSION_POINTS:
                return score.missions
            case Feat.TRACK_ENDS:
                return sum(at == track.length for at, track in zip(view.markers[seat], view.tracks, strict=True))
            case Feat.UPGRADES:
                return view.upgrades[seat]
            case Feat.FLAWLESS:
                return sum(delivery.flawless for delivery in deliveries)
            case Feat.VOYAGES | Feat.MOST_VOYAGES:
                return sum(delivery.cards.sea for delivery in deliveries)
            case Feat.MOST_MISSIONS:
                return view.mission_counts[seat]
            case _:
                assert_never(self)


Feats = Mapping[Feat, int]


def feats_of(view: View, seat: int, moves: Sequence[Move]) -> dict[Feat, int]:
    return {feat: feat.of(view, seat, moves) for feat in Feat}


class SeatPlan(BaseModel):
    """Who plays a seat. The fields are those of a record's player."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    control: str
    style: str | None = None

    def is_taken_by(self, player: Player) -> bool:
        return (player.control, player.style) == (self.control, self.style)


class Challenge(SetPosition):
    title: dict[str, str]
    story: dict[str, str]
    """Both by language."""
    picture: str | None = None
    """The name of its art. By default it is the first opponent's portrait."""
    seats: tuple[SeatPlan, ...]
    stars: tuple[dict[Feat, int], dict[Feat, int], dict[Feat, int]]
    """The first is the challenge's goal. The others count only in a game that reaches it."""

    @field_validator("seats")
    @classmethod
    def _has_one_person(cls, seats: tuple[SeatPlan, ...]) -> tuple[SeatPlan, ...]:
        if sum(seat.control == HUMAN for seat in seats) != 1:
            raise ValueError("a challenge has one person")
        return seats

    @property
    def seat(self) -> int:
        """The person's."""
        return [seat.control for seat in self.seats].index(HUMAN)

    def is_played_in(self, game: Game, edition: Edition) -> bool:
        """Whether a game has this challenge's map, cards, rules and players, and goes on from its position."""
        if len(game.players) != len(self.seats) or not all(map(SeatPlan.is_taken_by, self.seats, game.players)):
            return False
        record, fresh = game.record(), Game.new(edition, game.players, self.deal, self.rules).record()
        same = (record.edition, record.deal, record.rules) == (fresh.edition, fresh.deal, fresh.rules)
        return same and tuple(record.actions[: len(self.actions)]) == self.actions

    def earned(self, feats: Feats) -> frozenset[int]:
        """The places of the stars that a finished game's feats earn."""
        met = [all(feat.meets(feats[feat], asked) for feat, asked in star.items()) for star in self.stars]
        return frozenset(place for place, yes in enumerate(met) if yes and met[0])
