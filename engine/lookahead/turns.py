"""Plays ahead in the engine from a view, while the others pass. No hidden card is turned up."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from engine.actions import Action, Keep
from engine.legality import LANE_CHOICES, STEPS
from engine.pieces import BLANK
from engine.position import CARD, CITY, KEEP, LANE, STEP, TURN, Position
from engine.refusals import IllegalActionError
from engine.scale import unit
from engine.scoring import city_card_points
from engine.setup import imagine
from engine.state import Log, State
from engine.view import View


class Perspective(NamedTuple):
    """A perspective is a seat in a state, with those of its missions that the view showed."""

    state: State
    seat: int
    missions: tuple[int, ...]

    @property
    def known(self) -> list[tuple[int, ...] | None]:
        """Returns each seat's missions, or None where they are not known."""
        return [self.missions if seat == self.seat else None for seat in range(self.state.seats)]


class Walk(NamedTuple):
    """A walk tells where a marker ends a turn, and by which lanes."""

    position: int
    lanes: int
    """This has a bit for each section in which the lower lane is taken."""


def known_state(view: View) -> State:
    """Returns a state to look ahead in, made from the view alone.

    City cards that are yet to be turned up show as blanks, so that no plan leans on a lucky one. Hidden missions are
    stand-ins: whoever scores this state must count only the missions that the view knows.
    """
    state = imagine(view, Random(0))
    state.deck = ()
    return state


def perspective_of(view: View) -> Perspective:
    return Perspective(known_state(view), view.mover, view.missions)


def answered(perspective: Perspective, action: Action) -> Perspective:
    """Returns the perspective after one legal action."""
    twin = perspective.state.copy()
    twin.apply(action)
    kept = (twin.board.mission_index[action.mission],) if isinstance(action, Keep) else ()
    return Perspective(twin, perspective.seat, perspective.missions + kept)


def replayed(perspective: Perspective, turn: Sequence[Action]) -> Perspective | None:
    """Returns the perspective after a turn that was planned in another position, or None if it can't be played here."""
    state = perspective.state.copy()
    try:
        for number, action in enumerate(turn):
            if number and not state.mid_turn:
                return None
            state.play(state.legal_actions()[0] if state.phase is KEEP else action)
    except IllegalActionError:
        return None
    return None if state.mid_turn else perspective._replace(state=state)


def pass_others(state: State, seat: int, *, choosing_cards: bool = True) -> None:
    """Goes on to the seat's next choice, or to the end of the game.

    The others skip their turns, and take the first option of any choice between turns. Without `choosing_cards` they
    go without the card that they would choose in an upkeep.
    """
    while not state.over and (other := state.mover) != seat:
        if state.mid_turn:
            state.steps_due, state.bonus_due = (0, 0, 0), 0
        if state.phase is TURN or state.mid_turn:
            state.pass_turn()
            continue
        hand, declines = state.hands[other], state.phase is CARD and not choosing_cards
        state.apply(state.legal_actions()[0])
        if declines:
            state.hands[other] = hand


def to_next_turn(state: State, seat: int) -> None:
    """Passes the others, and takes the seat's own first options too, until it is about to begin a turn."""
    pass_others(state, seat)
    while not state.over and state.phase is not TURN:
        state.apply(state.legal_actions()[0])
        pass_others(state, seat)


def promising_card(position: Position) -> int:
    """Returns the card of the display that looks best for the mover. On its last turn, that is the best one."""
    seat, nearly = position.mover, position.nearly_upgraded()
    future = min(position.turns_left(seat) / 4, 1.0) * unit(position.board)

    def worth(city: int) -> float:
        points = city_card_points(position, seat, city)
        if city == BLANK or position.finished >> city & 1:
            return points
        demands = 6 - 2 * position.levels[city] - (nearly >> city & 1)
        cubes = min(position.cubes[city], 2) if position.present[seat] >> city & 1 else 0
        return points + future * (1.0 + 0.5 * demands + 0.3 * cubes)

    return max(position.display, key=worth, default=BLANK)


def usual_card(state: State) -> Action:
    """Returns the action that takes the promising city card, or that keeps the first of the missions drawn."""
    return state.board.city_takes[promising_card(state)] if state.phase is CITY else state.legal_actions()[0]


def settle(
    state: State,
    walks: Sequence[Walk],
    wishes: Iterable[Action] = (),
    choose: Callable[[State], Action] = usual_card,
    log: Log = None,
) -> list[Action]:
    """Plays the rest of a turn so that the markers take these walks, and returns the actions.

    Where there is a choice, it uses up the first of the `wishes` that fits. A card for which none does is picked by
    `choose`. Raises `ValueError` if a bonus step is left when all markers have arrived.
    """
    actions, wishes = [], list(wishes)
    while state.mid_turn:
        markers = state.markers[state.mover]
        if state.phase is LANE:
            kind = state.moving
            action: Action = LANE_CHOICES[walks[kind].lanes >> state.tracks[kind].section[markers[kind]] & 1]
        elif state.phase is STEP:
            steps = [step for step, at, walk in zip(STEPS, markers, walks, strict=True) if at < walk.position]
            if not steps:
                raise ValueError("the walks leave a bonus step over")
            action = _granted(wishes, steps) or steps[0]
        else:
            action = _granted(wishes, state.legal_actions()) or choose(state)
        state.play(action, log)
        actions.append(action)
    return actions


def _granted(wishes: list[Action], options: Sequence[Action]) -> Action | None:
    return next((wishes.pop(place) for place, wish in enumerate(wishes) if wish in options), None)
