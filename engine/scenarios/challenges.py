"""A challenge as `resources/campaign.json` holds it, and which of its stars a game has earned."""

from collections.abc import Mapping, Sequence
from enum import Enum

from pydantic import BaseModel, ConfigDict, field_validator

from engine.events import Delivery
from engine.formats.edition import Edition
from engine.formats.record import HUMAN
from engine.game import Game, Move
from engine.scenarios.tasks import SetPosition
from engine.view import View


class Feat(Enum):
    """A feat is something that a star counts for a whole game. The values are the words of the file."""

    PLACE = "place"
    LEAD = "lead"
    """The lead is over the best of the others."""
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
        """Tells whether a star names the most that is allowed, rather than the least."""
        return self in (Feat.PLACE, Feat.MOST_VOYAGES, Feat.MOST_MISSIONS)

    @property
    def needs_the_end(self) -> bool:
        """Tells whether it depends on the others' secret missions."""
        return self in (Feat.PLACE, Feat.LEAD)

    def meets(self, count: int, asked: int) -> bool:
        return count <= asked if self.is_limit else count >= asked


Feats = Mapping[Feat, int]


def feats_of(view: View, seat: int, moves: Sequence[Move]) -> dict[Feat, int]:
    """Counts every feat as if the game ended after these moves, by what the view knows."""
    score = view.score(seat)
    deliveries = [one for move in moves if move.seat == seat for one in move.events if isinstance(one, Delivery)]
    voyages = sum(delivery.cards.sea for delivery in deliveries)
    return {
        Feat.PLACE: view.placings()[seat] + 1,
        Feat.LEAD: score.total - max(view.score(other).total for other in range(view.seats) if other != seat),
        Feat.POINTS: score.total,
        Feat.TRACK_POINTS: score.tracks,
        Feat.LEVEL3_POINTS: score.level3,
        Feat.CITY_CARD_POINTS: score.city_cards,
        Feat.MISSION_POINTS: score.missions,
        Feat.TRACK_ENDS: len(view.tracks) - len(view.open_tracks(seat)),
        Feat.UPGRADES: view.upgrades[seat],
        Feat.FLAWLESS: sum(delivery.flawless for delivery in deliveries),
        Feat.VOYAGES: voyages,
        Feat.MOST_VOYAGES: voyages,
        Feat.MOST_MISSIONS: view.mission_counts[seat],
    }


class SeatPlan(BaseModel):
    """This says who plays a seat. The fields are those of a record's player."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    control: str
    style: str | None = None


class Challenge(SetPosition):
    title: dict[str, str]
    story: dict[str, str]
    """Both are given for each language."""
    picture: str | None = None
    """This names its art. By default it is the first opponent's portrait."""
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
        """Returns the person's seat."""
        return [seat.control for seat in self.seats].index(HUMAN)

    def is_played_in(self, game: Game, edition: Edition) -> bool:
        """Tells whether a game has this challenge's map, cards, rules and players, and goes on from its position."""
        if [(one.control, one.style) for one in game.players] != [(one.control, one.style) for one in self.seats]:
            return False
        record, fresh = game.record(), Game.new(edition, game.players, self.deal, self.rules).record()
        same = (record.edition, record.deal, record.rules) == (fresh.edition, fresh.deal, fresh.rules)
        return same and tuple(record.actions[: len(self.actions)]) == self.actions

    def earned(self, feats: Feats) -> frozenset[int]:
        """Returns the places of the stars that a finished game's feats earn."""
        met = [all(feat.meets(feats[feat], asked) for feat, asked in star.items()) for star in self.stars]
        return frozenset(place for place, yes in enumerate(met) if yes and met[0])
