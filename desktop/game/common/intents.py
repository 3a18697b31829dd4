"""What a click or a key can ask for."""

from dataclasses import dataclass
from enum import Enum, auto

from ai.goals.goal import Goal, GoalKind
from engine import Action
from engine.actions import Deliver
from engine.lookahead.targets import Target


class Command(Enum):
    MENU = auto()
    UNDO = auto()
    UNDO_ANYWAY = auto()
    AGREE = auto()
    DISAGREE = auto()
    PLAYERS = auto()
    REDO = auto()
    HINT = auto()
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
    AGAIN = auto()
    NEW_GAME = auto()
    LEAVE = auto()
    IDEA = auto()
    STOP = auto()
    RESUME = auto()
    DISMISS = auto()
    PLAY_ANYWAY = auto()
    ANSWER = auto()
    REVIEW = auto()
    PLAY_ON = auto()
    RETRY = auto()
    SUMMARY = auto()
    SPENDING = auto()
    SEEN_CHANCES = auto()
    TABLE_CHANCES = auto()
    NEXT = auto()
    CONFIRM = auto()
    GO_ON = auto()
    BROWSE = auto()
    PLAN = auto()
    RESTART_PLAN = auto()
    DROP_PLAN = auto()
    GOAL = auto()
    KEEP_WAY = auto()


@dataclass(frozen=True)
class PickCity:
    city: int


@dataclass(frozen=True)
class AskCity:
    """Show who could supply this city, or where its goods could go."""

    city: int
    inward: bool | None = None
    """Which of the two. Without it: first the likelier, then the other, and then neither."""


@dataclass(frozen=True)
class Aim:
    """Take the steps and lanes that lead to a space."""

    target: Target


@dataclass(frozen=True)
class Pay:
    """Select this way to pay, without playing it yet."""

    delivery: Deliver


@dataclass(frozen=True)
class Follow:
    """Show this seat's way along the tracks, and its missions if they are public."""

    seat: int


@dataclass(frozen=True)
class ShowMissions:
    """Of a person at a shared screen, after the hand-over."""

    seat: int


@dataclass(frozen=True)
class OpenScore:
    seat: int


@dataclass(frozen=True)
class Look:
    """Show the position after so many actions."""

    count: int


@dataclass(frozen=True)
class Scroll:
    """Page through something that is too long for its panel, which handles this itself."""

    by: int


@dataclass(frozen=True)
class ShowCard:
    """Draw the plan of one of the coach's moves."""

    place: int


@dataclass(frozen=True)
class PlayCard:
    place: int


@dataclass(frozen=True)
class PickGoal:
    """Ask the planner for the way there."""

    goal: Goal


@dataclass(frozen=True)
class CityGoal:
    """Choose what a click on a city asks the planner for."""

    kind: GoalKind


@dataclass(frozen=True)
class PickTurn:
    """Show a turn of a review."""

    number: int


@dataclass(frozen=True)
class Retry:
    """Set this seat's worst turns as puzzles."""

    seat: int


Intent = (
    Action
    | Command
    | PickCity
    | AskCity
    | Aim
    | Pay
    | Follow
    | ShowMissions
    | OpenScore
    | Look
    | Scroll
    | ShowCard
    | PlayCard
    | PickGoal
    | CityGoal
    | PickTurn
    | Retry
)
