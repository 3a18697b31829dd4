"""Lists what a click or a key can ask for."""

from dataclasses import dataclass
from enum import Enum, auto

from ai.goals.goal import Goal
from engine import Action
from engine.actions import Deliver
from engine.lookahead.targets import Target
from engine.pieces import Cards


class Command(Enum):
    MENU = auto()
    UNDO = auto()
    UNDO_ANYWAY = auto()
    AGREE = auto()
    DISAGREE = auto()
    PLAYERS = auto()
    REDO = auto()
    RULES = auto()
    TABLE_RULES = auto()
    MISSIONS = auto()
    MOVES = auto()
    REVEAL = auto()
    BACK = auto()
    EARLIER = auto()
    LATER = auto()
    PRESENT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FIT = auto()
    PEEK = auto()
    RESULTS = auto()
    SKIP = auto()
    REPLAY = auto()
    PICTURE = auto()
    SHARE = auto()
    AGAIN = auto()
    NEW_GAME = auto()
    LEAVE = auto()
    STOP = auto()
    RESUME = auto()
    DISMISS = auto()
    ANSWER = auto()
    REVIEW = auto()
    PLAY_ON = auto()
    RETRY = auto()
    MOMENTS = auto()
    PRACTISE = auto()
    SPENDING = auto()
    NEXT = auto()
    CONFIRM = auto()
    GO_ON = auto()
    BROWSE = auto()
    PLAN = auto()
    RESTART_PLAN = auto()
    DROP_PLAN = auto()
    COACH = auto()
    HINT = auto()
    """Asks for the next step of help."""
    FIGURES = auto()
    PLAY_SHOWN = auto()
    PLAY_ANYWAY = auto()
    GOAL = auto()
    OTHER_GOAL = auto()
    KEEP_WAY = auto()
    SHOW_ME = auto()
    OTHER_LINE = auto()
    TRY_ON = auto()
    DONE = auto()
    COMPARE = auto()
    CORRECT = auto()
    CANCEL_CORRECTION = auto()
    ENTER_AGAIN = auto()
    ENTER_MISSING = auto()
    CHOOSE_AGAIN = auto()
    LEAVE_OUT = auto()
    NAME_MISSIONS = auto()
    NOT_NOW = auto()
    KEEP_PICKED = auto()
    NO_DELIVERY = auto()
    OTHER_CARDS = auto()
    TAKE_PAYMENT = auto()


@dataclass(frozen=True)
class PickCity:
    city: int


@dataclass(frozen=True)
class DragCube:
    """A city's cube is picked up, or dropped on a destination."""

    origin: int
    destination: int | None = None


@dataclass(frozen=True)
class AskCity:
    """Shows who could supply this city, or where its goods could go."""

    city: int
    inward: bool | None = None
    """True asks for the suppliers. None asks for the likelier first, then for the other, and then for neither."""


@dataclass(frozen=True)
class Aim:
    """Takes the steps and lanes that lead to a space."""

    target: Target


@dataclass(frozen=True)
class Pay:
    """Selects this way to pay, without playing it yet."""

    delivery: Deliver


@dataclass(frozen=True)
class Follow:
    """Shows this seat's way along the tracks, and its missions if they are public."""

    seat: int


@dataclass(frozen=True)
class ShowMissions:
    """Shows the missions of a person at a shared screen, after the hand-over."""

    seat: int


@dataclass(frozen=True)
class OpenScore:
    seat: int


@dataclass(frozen=True)
class Look:
    """Shows the position after so many actions."""

    count: int


@dataclass(frozen=True)
class Scroll:
    """Pages through something that is too long for its panel, which handles this itself."""

    by: int


@dataclass(frozen=True)
class ShowCard:
    """Shows one of the coach's moves on the map."""

    place: int


@dataclass(frozen=True)
class PickGoal:
    """Asks the coach for the way to a goal."""

    goal: Goal


@dataclass(frozen=True)
class PickTurn:
    """Shows a turn of a review."""

    number: int


@dataclass(frozen=True)
class PickMoment:
    """Goes through a review's key moments, from this one on."""

    place: int


@dataclass(frozen=True)
class PickMission:
    """Says that this mission is among the cards that a person holds at a real table."""

    mission: int


@dataclass(frozen=True)
class CountPaid:
    """Asks whether these cards would pay for the selected delivery."""

    cards: Cards


@dataclass(frozen=True)
class TurnPage:
    """Shows a page of the card that lies over the table."""

    page: int


Intent = (
    Action
    | Command
    | PickCity
    | DragCube
    | AskCity
    | Aim
    | Pay
    | Follow
    | ShowMissions
    | OpenScore
    | Look
    | Scroll
    | ShowCard
    | PickGoal
    | PickTurn
    | PickMoment
    | PickMission
    | CountPaid
    | TurnPage
)
