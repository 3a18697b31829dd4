"""What people must do with the pieces for the computer's seats, and for an upkeep. It all comes from public events."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from engine import events
from engine.game import Game
from engine.pieces import BLANK, KINDS, Cards, Face, Good
from engine.view import View


class Handling(Enum):
    """What is done, in the order in which a turn has it."""

    PAY = auto()
    REMOVE_CUBE = auto()
    PLACE_POST = auto()
    DISCARD_POST = auto()
    RESTOCK = auto()
    UPGRADE = auto()
    MOVE_MARKER = auto()
    TAKE_CARDS = auto()
    TAKE_MISSION = auto()
    TAKE_CITY_CARD = auto()
    UPKEEP = auto()
    """The players take their places in the order, and the first three their cards. The set-up has this too."""


@dataclass(frozen=True, slots=True)
class Instruction:
    handling: Handling
    seat: int
    city: int = BLANK
    good: Good | None = None
    """The good of the cube that is removed, or of the demand space that the post fills."""
    cards: Cards = Cards()  # noqa: RUF009
    face: Face | None = None
    """The face that the city then shows. At level 3 it has none."""
    spaces: tuple[events.SpaceEntered, ...] = ()
    """The spaces that one marker enters."""
    mission: int | None = None
    """The mission that is kept, if that is public."""
    order: tuple[int, ...] = ()


def instructions_since(game: Game, count: int, computers: Collection[int]) -> list[Instruction]:
    """Returns what is to be done for the actions after the first so many. Each marker is moved once."""
    found: list[Instruction] = []
    upkeep: list[Instruction] = []
    for seat in dict.fromkeys(move.seat for move in game.moves[count:]):
        own: list[Instruction] = []
        happened: list[events.Event] = []
        for index in (index for index in range(count, len(game.moves)) if game.moves[index].seat == seat):
            after = game.view(None, index + 1)
            before_upkeep, placed = _split(game.moves[index].events, after)
            happened += before_upkeep
            own += (one for event in before_upkeep for one in _of_event(event, after))
            upkeep += [Instruction(Handling.UPKEEP, after.order[0], order=after.order)] * placed
        if seat in computers:
            found += sorted([*own, *_gathered(seat, happened)], key=lambda one: one.handling.value)
    return found + upkeep


def _split(happened: tuple[events.Event, ...], after: View) -> tuple[tuple[events.Event, ...], bool]:
    """Returns the events before the places give their cards, and whether they then do."""
    for place, event in enumerate(happened):
        if isinstance(event, events.RoundStarted) and event.round > 1:
            return happened[:place], True
        if isinstance(event, events.MissionKept) and not after.round and happened[place + 1 :]:
            return happened[: place + 1], True
    return happened, False


def _of_event(event: events.Event, after: View) -> Iterator[Instruction]:
    match event:
        case events.Delivery(seat=seat):
            yield Instruction(Handling.PAY, seat, cards=event.cards)
            yield Instruction(Handling.REMOVE_CUBE, seat, event.origin, event.good)
            yield Instruction(Handling.PLACE_POST, seat, event.destination, event.good)
        case events.CityUpgraded(seat=seat, city=city):
            yield Instruction(Handling.UPGRADE, seat, city, face=after.face(city))
        case events.StartChosen(seat=seat, city=city):
            yield Instruction(Handling.PLACE_POST, seat, city)
        case events.TurnLost(seat=seat, restocked=restocked):
            yield Instruction(Handling.DISCARD_POST, seat)
            if restocked is not None:
                yield Instruction(Handling.RESTOCK, seat, restocked, face=after.face(restocked))
        case events.CityCardTaken(seat=seat, city=city):
            yield Instruction(Handling.TAKE_CITY_CARD, seat, city)
        case events.MissionKept(seat=seat, mission=mission):
            yield Instruction(Handling.TAKE_MISSION, seat, mission=mission)


def _gathered(seat: int, happened: list[events.Event]) -> Iterator[Instruction]:
    """Yields one instruction for each marker's steps, and one for all the transport cards that are gained."""
    for kind in KINDS:
        if spaces := tuple(one for one in happened if isinstance(one, events.SpaceEntered) and one.kind is kind):
            yield Instruction(Handling.MOVE_MARKER, seat, spaces=spaces)
    if gained := [one.kind for one in happened if isinstance(one, events.CardGained)]:
        yield Instruction(Handling.TAKE_CARDS, seat, cards=Cards(*map(gained.count, KINDS)))
