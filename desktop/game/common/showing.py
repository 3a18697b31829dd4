"""Everything that the screen shows at one moment."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from PySide6.QtGui import QColor

from ai.coach.ideas import Mentions
from desktop.game.common.coaching import Coaching, LineStep
from desktop.game.common.grading import Grading
from desktop.game.common.inquiry import Inquiry
from desktop.game.common.intents import Command, Intent
from desktop.online.messages import Presence
from desktop.wording.connections import city_answer_lines
from desktop.wording.keys import with_alt
from desktop.wording.moves import Entry, confirmation, delivery_name
from desktop.wording.names import Names
from desktop.wording.outcomes import forecast_sentences
from desktop.wording.prompts import question
from engine import Action, View
from engine.actions import Deliver, Restock, Start, TakeCity, TurnUp
from engine.events import Delivery
from engine.lookahead.connections import Connection, cheapest, incoming, outgoing, route_length
from engine.lookahead.forecast import Forecast, forecast
from engine.lookahead.losses import Loss
from engine.lookahead.plan import Plan
from engine.lookahead.targets import Target, actions_towards, reachable
from engine.lookahead.trial import Trial
from engine.pieces import Kind
from engine.position import Phase


class Spot(NamedTuple):
    """The name of a place on the screen, such as `Spot("city", "paris")` or `Spot("hand")`."""

    part: str
    key: Hashable = None


class Mode(Enum):
    ASKING = auto()
    WAITING = auto()
    """The screen waits for the computer, a lesson, or the next person to take the screen."""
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
class Unconfirmed:
    """A choice that would show a hidden card, and waits for a second click."""

    intent: Intent
    forecast: Forecast
    targets: tuple[Target, ...]


def ways_to_pay(view: View, deliveries: list[Deliver], origin: int | None, destination: int | None) -> list[Deliver]:
    """Returns the deliveries between two cities: by the shortest route first, and then with the fewest cards."""
    if origin is None or destination is None:
        return []
    ends, routes = (view.board.cities[origin], view.board.cities[destination]), view.board.routes
    found = [action for action in deliveries if (action.origin, action.destination) == ends]
    return sorted(found, key=lambda way: (route_length(routes, origin, destination, way.cards), sum(way.cards)))


@dataclass(frozen=True)
class Showing:
    view: View
    names: Names
    mode: Mode
    entries: Sequence[Entry]
    """The move list."""
    count: int
    """The number of actions played before this position."""
    followed: int
    """The seat whose way along the tracks is marked."""
    options: Sequence[Action] = ()
    selection: Selection = field(default_factory=Selection)
    hint: Action | None = None
    """The first action of the coach's move that is shown."""
    pondering: bool = False
    """Whether the tutor is looking at a move."""
    coaching: Coaching | None = None
    inquiry: Inquiry | None = None
    """The question about a goal, while that is open. A click then picks a goal, and there are no `options`."""
    goals: Inquiry | None = None
    """What a click on a mission or a track asks about. Before a city is selected, those have no other use."""
    grading: Grading = field(default_factory=Grading)
    turn: int | None = None
    """The turn of the review that is shown."""
    notice: str = ""
    objection: bool = False
    """Whether the notice says why a click was refused."""
    trails: Sequence[Delivery] = ()
    """The deliveries since the mover's last turn."""
    history: Sequence[Delivery] = ()
    """All deliveries up to this position."""
    losses: Sequence[Loss] = ()
    """What the others have taken from the person since the person's last turn."""
    lifted: tuple[int, Kind] | None = None
    """The seat and track of a marker that is in the air."""
    placed: int | None = None
    """While upkeep is shown, the number of posts that stand on the order track so far."""
    enabled: frozenset[Command] = frozenset()
    shared: bool = False
    people: Sequence[int] = ()
    """The seats that persons at this screen play."""
    presence: Mapping[int, Presence] = field(default_factory=dict)
    """In a network game, whether each person at another computer is connected."""
    holdup: tuple[str, str] | None = None
    """Why a network game can't go on, and what can be done about it."""
    hints_allowed: bool = True
    rated: bool = False
    """Whether help would forfeit the game."""
    reported: bool = False
    """Whether the moves are made at a real table, and only reported here."""
    open_seat: int | None = None
    """While missions are public, the seat whose missions are laid out in place of the viewer's."""
    person: int | None = None
    """The seat whose hand and stars stay in view, if not simply the mover's."""
    aiming: bool = False
    """Whether a click on a track's space leads there."""
    targets: tuple[Target, ...] = ()
    """The spaces that were clicked, and wait for another question to be answered."""
    unconfirmed: Unconfirmed | None = None
    asked: int | None = None
    """The city that is asked about."""
    inward: bool = False
    """Whether the map shows what could come to that city, rather than what could go from it."""
    holding: bool = False
    """Whether the next player waits, so that the last choice can be taken back."""
    trial: Trial | None = None
    """The trial board, while the view is that one's."""
    plan: Plan = field(default_factory=Plan)
    """The person's own plan."""
    step: LineStep | None = None
    """The step of Show me, while the view is that one's."""

    @property
    def imagined(self) -> bool:
        """Whether the view is that of the trial board or of Show me, and not the game's."""
        return self.trial is not None or self.step is not None

    @property
    def face_down(self) -> frozenset[int]:
        """The slots of the display whose card is not known, since the view is imagined."""
        board = self.trial or self.step
        return frozenset() if board is None else board.face_down

    @property
    def named(self) -> Mentions:
        """What the coach's words name."""
        return Mentions() if self.coaching is None else self.coaching.named

    @property
    def hand_seat(self) -> int:
        return self.view.mover if self.person is None else self.person

    @property
    def mission_seat(self) -> int | None:
        return self.view.seat if self.open_seat is None else self.open_seat

    @property
    def missions(self) -> tuple[int, ...]:
        """The missions that are laid out in the panel."""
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
        adviser = self.inquiry or self.coaching
        return adviser.first_action if adviser else None

    @property
    def stepping(self) -> bool:
        """Whether a person is choosing steps, or is watching the delivery that leads to them."""
        view = self.view
        if self.followed != view.mover:
            return False
        if self.mode is Mode.ANIMATING:
            return view.mover in self.people and (view.mid_turn or view.phase is Phase.TURN)
        return bool(self.options) and (view.mid_turn or self.selection.delivery is not None)

    @property
    def only_waiting(self) -> bool:
        """Whether the dock has nothing to say but who is to move."""
        return self.mode is Mode.WAITING and not (self.notice or self.city_words or self.imagined or self.holdup)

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

    @cached_property
    def flawless(self) -> list[tuple[int, int]]:
        """The origin and destination of each flawless upgrade that can be chosen now."""
        index = self.view.board.city_index
        pairs = {(index[action.origin], index[action.destination]) for action in self.deliveries}
        return sorted(
            ends for ends in pairs if self.selection.origin in (None, ends[0]) and self.view.is_flawless(*ends)
        )

    def keyed(self, tip: str) -> str:
        """Returns a tip that ends in its shortcut's letter. At a real table, where letters type, that needs Alt."""
        return with_alt(tip) if self.reported else tip

    def _expected(self, actions: Sequence[Action]) -> Forecast:
        """Returns a forecast. A move that is only reported shows no card, and so needs no warning."""
        found = forecast(self.view, actions)
        return replace(found, draws_missions=False, turns_up_city=False, ends_game=False) if self.reported else found

    def ways(self, origin: int | None, destination: int | None) -> list[Deliver]:
        return ways_to_pay(self.view, self.deliveries, origin, destination)

    @cached_property
    def offers(self) -> dict[int, Forecast]:
        """For each destination of the selected origin, what its cheapest payment brings; or the selected one."""
        origin, board, found = self.selection.origin, self.view.board, {}
        if origin is not None:
            for city in sorted(self.lit_cities):
                cards = cheapest(board.routes, origin, city, [way.cards for way in self.ways(origin, city)])
                way = Deliver(board.cities[origin], board.cities[city], cards)
                selected = self.selection.delivery if city == self.selection.destination else None
                found[city] = self._expected(actions_towards(self.view, [selected or way], ()))
        return found

    @cached_property
    def forecast(self) -> Forecast | None:
        """The forecast of what waits to be confirmed."""
        if self.unconfirmed is not None:
            return self.unconfirmed.forecast
        delivery = self.selection.delivery
        return None if delivery is None else self._expected(actions_towards(self.view, [delivery], ()))

    @cached_property
    def prompt(self) -> tuple[str, str]:
        """While a person is asked: the question and its advice, or what waits to be confirmed and what it brings."""
        if self.forecast is None:
            return question(self.view, self.selection.origin, self.names)
        if self.unconfirmed is None and self.preview is not None:
            heading = delivery_name(self.preview, self.names)
        else:
            heading = confirmation(self.view, self.forecast, self.names)
        return heading, " ".join(forecast_sentences(self.forecast, self.names))

    @cached_property
    def city_words(self) -> list[list[str]]:
        """The answer about the city that is asked about, if one is."""
        return [] if self.asked is None else city_answer_lines(self.view, self.asked, *self.connections, self.names)

    @cached_property
    def aims(self) -> dict[Target, Forecast]:
        """Each space that a click can lead to, with what that click would play."""
        view, first = self.view, [self.selection.delivery] if self.selection.delivery else []
        if not (self.aiming and self.options and (first or view.phase in (Phase.LANE, Phase.STEP))):
            return {}
        spaces = reachable(view, self.preview, self.targets)
        if not first:  # A paid step in a lane that holds is taken anyway.
            here = view.markers[view.mover]
            spaces = [
                one
                for one in spaces
                if one.space >= here[one.kind] + view.steps_due[one.kind]
                or any(view.tracks[one.kind].opens[here[one.kind] : one.space + 1])
            ]
        return {one: self._expected(actions_towards(view, first, self.aimed_at(one))) for one in spaces}

    def aimed_at(self, target: Target) -> tuple[Target, ...]:
        """Returns the targets, with this one in place of any other on its track."""
        return (*(one for one in self.targets if one.kind != target.kind), target)

    @property
    def mapped_connections(self) -> list[Connection]:
        return self.connections[not self.inward]

    @cached_property
    def connections(self) -> tuple[list[Connection], list[Connection]]:
        """The connections to the city that is asked about, and those from it."""
        if self.asked is None:
            return [], []
        return incoming(self.view, self.hand_seat, self.asked), outgoing(self.view, self.hand_seat, self.asked)

    @cached_property
    def preview(self) -> Delivery | None:
        return self.view.preview(self.selection.delivery) if self.selection.delivery else None

    @cached_property
    def lit_cities(self) -> frozenset[int]:
        """The cities that lead on to a legal action, or that can be picked as a goal."""
        board, origin, inquiry = self.view.board, self.selection.origin, self.inquiry
        if inquiry is not None:
            return frozenset(city for city in range(len(board.cities)) if inquiry.lights(inquiry.of_city(city)))
        if origin is not None:
            ids = {action.destination for action in self.deliveries if action.origin == board.cities[origin]}
        else:
            ids = {action.origin for action in self.deliveries}
            ids |= {action.city for action in self.options if isinstance(action, (Start, Restock, TakeCity, TurnUp))}
        return frozenset(board.city_index[city] for city in ids if city in board.city_index)
