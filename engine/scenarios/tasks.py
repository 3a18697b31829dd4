"""A position with a task: play one turn so that its outcome reaches a goal."""

from collections.abc import Sequence
from enum import Enum
from typing import assert_never

from pydantic import BaseModel, ConfigDict

from engine.events import CityCardTaken, Delivery, SpaceEntered
from engine.formats.edition import Edition
from engine.formats.record import Player
from engine.game import Game
from engine.lookahead.outcome import Outcome, outcome
from engine.table_rules import TableRule


class Measure(Enum):
    """A measure is something that a turn brings its player. The values are the words of a task's file."""

    STEPS = "steps"
    BONUS_STEPS = "bonus_steps"
    CARDS = "cards"
    """This counts the transport cards that are left in hand."""
    CITY_CARDS = "city_cards"
    MISSION_POINTS = "mission_points"
    LEAD = "lead"
    """This counts the points gained, less the most that any rival gains."""

    def of(self, turn: Outcome) -> int:
        own = turn.points[turn.seat]
        match self:
            case Measure.STEPS:
                return sum(isinstance(event, SpaceEntered) for event in turn.events)
            case Measure.BONUS_STEPS:
                return sum(event.bonus_steps for event in turn.events if isinstance(event, Delivery))
            case Measure.CARDS:
                return sum(turn.hand)
            case Measure.CITY_CARDS:
                return sum(isinstance(event, CityCardTaken) for event in turn.events)
            case Measure.MISSION_POINTS:
                return own.missions
            case Measure.LEAD:
                return own.total - max(gain.total for seat, gain in enumerate(turn.points) if seat != turn.seat)
            case _:
                assert_never(self)


class SetPosition(BaseModel):
    """This is a position of a numbered deal, as the game's own data files hold it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    edition: str
    """This is the id of a bundled edition."""
    deal: int
    rules: tuple[TableRule, ...] = ()
    actions: tuple[str, ...] = ()
    """They lead to the position."""

    def game(self, edition: Edition, players: Sequence[Player]) -> Game:
        """Returns a new game at the position, for so many players as its actions were played by."""
        game = Game.new(edition, players, self.deal, self.rules)
        for action in self.actions:
            game.play(action)
        return game


class TurnTask(SetPosition):
    seats: int
    goal: dict[Measure, int]
    """The turn must bring at least so much of each measure."""
    solution: tuple[str, ...]
    """This turn reaches the goal. Any other that does is as good."""
    ideas: tuple[str, ...] = ()
    """The ids of the coach's ideas that it teaches."""

    def attempt(self, game: Game) -> Outcome | None:
        """Returns what the turn has brought in such a game, once it has been played to its end."""
        start, moves = len(self.actions), game.moves[len(self.actions) :]
        if not moves or not moves[-1].ends_turn:
            return None
        seat = moves[0].seat
        return outcome(game.view(seat, start), game.view(seat), [event for move in moves for event in move.events])

    def missed(self, turn: Outcome) -> list[Measure]:
        """Returns the parts of the goal that a turn falls short of."""
        return [measure for measure, least in self.goal.items() if measure.of(turn) < least]
