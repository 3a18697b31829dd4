"""Everything that the screen shows at one moment."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from PySide6.QtGui import QColor

from desktop.game.common.coaching import Coaching, Grading
from desktop.game.common.intents import Command
from desktop.wording.moves import Entry
from desktop.wording.names import Names
from engine import Action, View
from engine.actions import Deliver, Restock, Start, TakeCity
from engine.events import Delivery
from engine.pieces import Kind


class Spot(NamedTuple):
    """The name of a place on the screen, such as `Spot("city", "paris")` or `Spot("hand")`."""

    part: str
    key: Hashable = None


class Mode(Enum):
    ASKING = auto()
    WAITING = auto()
    """For the computer, a lesson, or the next person to take the screen."""
    ANIMATING = auto()
    HISTORY = auto()
    OVER = auto()


@dataclass(frozen=True)
class Selection:
    """A delivery in the making."""

    origin: int | None = None
    destination: int | None = None
    delivery: Deliver | None = None


@dataclass(frozen=True)
class Showing:
    view: View
    names: Names
    mode: Mode
    entries: Sequence[Entry]
    """The move list."""
    count: int
    """The actions played before this position."""
    followed: int
    """The seat whose way along the tracks is marked."""
    options: Sequence[Action] = ()
    selection: Selection = field(default_factory=Selection)
    hint: Action | None = None
    """The first action of the coach's move that is shown."""
    pondering: bool = False
    """Whether the tutor is looking at a move."""
    coaching: Coaching | None = None
    grading: Grading = field(default_factory=Grading)
    turn: int | None = None
    """The turn of the review that is shown."""
    notice: str = ""
    objection: bool = False
    """Whether the notice says why a click was refused."""
    trails: Sequence[Delivery] = ()
    """The deliveries since the mover's last turn."""
    lifted: tuple[int, Kind] | None = None
    """The seat and track of a marker that is in the air."""
    enabled: frozenset[Command] = frozenset()
    shared: bool = False
    open_seat: int | None = None
    """While missions are public, the seat whose missions are laid out in place of the viewer's."""

    @property
    def mission_seat(self) -> int | None:
        return self.view.seat if self.open_seat is None else self.open_seat

    @property
    def missions(self) -> tuple[int, ...]:
        """Those in the panel."""
        return () if self.mission_seat is None else self.view.known_missions(self.mission_seat)

    @cached_property
    def seals(self) -> dict[int, str]:
        """The number on the seal of each mission that is laid out or on offer."""
        return {mission: str(number + 1) for number, mission in enumerate(self.missions + self.view.offer)}

    @property
    def colour(self) -> QColor:
        return self.names.colours[self.view.mover]

    @property
    def advised(self) -> Action | None:
        """The first action of the move whose plan is on the map."""
        return self.coaching.card.hint.actions[0] if self.coaching and self.coaching.card else None

    @property
    def story(self) -> Entry | None:
        """The last turn that had begun by this position."""
        start = 0
        found = None
        for entry in self.entries:
            if entry.seat is not None and start < self.count:
                found = entry
            start = entry.end
        return found

    @cached_property
    def deliveries(self) -> list[Deliver]:
        return [action for action in self.options if isinstance(action, Deliver)]

    def ways(self, origin: int | None, destination: int | None) -> list[Deliver]:
        """Each way to pay for a delivery between two cities, those with the fewest cards first."""
        if origin is None or destination is None:
            return []
        ends = self.view.board.cities[origin], self.view.board.cities[destination]
        found = [action for action in self.deliveries if (action.origin, action.destination) == ends]
        return sorted(found, key=lambda action: sum(action.cards))

    @cached_property
    def preview(self) -> Delivery | None:
        return self.view.preview(self.selection.delivery) if self.selection.delivery else None

    @cached_property
    def lit_cities(self) -> frozenset[int]:
        """The cities that lead on to a legal action."""
        board, origin = self.view.board, self.selection.origin
        if origin is not None:
            ids = {action.destination for action in self.deliveries if action.origin == board.cities[origin]}
        else:
            ids = {action.origin for action in self.deliveries}
            ids |= {action.city for action in self.options if isinstance(action, (Start, Restock, TakeCity))}
        return frozenset(board.city_index[city] for city in ids if city in board.city_index)
