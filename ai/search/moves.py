"""Translates the core's moves into the plain engine's actions, and back."""

from collections.abc import Hashable, Sequence

from ai.compiled import WholeMove
from engine.actions import Action, Deliver, Keep, Restock, Start, TakeCard, TakeCity
from engine.core.endings import MOST_CROSSINGS
from engine.core.moves import DELIVERS, DRAWS, GOES_ON, NOTHING, RESTOCKS, STARTS, TAKES_CARD
from engine.events import CardGained, Event, RoundStarted
from engine.legality import CARD_CHOICES, DRAW, LANE_CHOICES, STEPS
from engine.lookahead.advances import standing
from engine.lookahead.turns import usual_card
from engine.pieces import BLANK, KINDS, Cards
from engine.position import CITY, KEEP, LANE, STEP, Position
from engine.state import State


class MoveActions:
    """Tells the action for each question on the way of one move."""

    def __init__(self, position: Position, move: WholeMove) -> None:
        self._board = position.board
        self._does, self._origin, self._destination = move.does, move.origin, move.destination
        self._paid, self._lanes, self._nodes = tuple(move.paid), tuple(move.lanes), tuple(move.after.nodes)
        self._city, self._mission = move.city, move.mission
        self._begun = move.does == GOES_ON
        self._crossings = [0, 0, 0]

    def next_action(self, position: Position) -> Action | None:
        """Returns the action that the caller must play next, or None for a card that the move has left due."""
        board, phase = self._board, position.phase
        if not self._begun:
            self._begun = True
            return self._first_action()
        if phase is LANE:
            kind = position.moving
            self._crossings[kind] += 1
            return LANE_CHOICES[self._lanes[kind] >> self._crossings[kind] - 1 & 1]
        if phase is STEP:
            markers = position.markers[position.mover]
            return next(STEPS[kind] for kind in KINDS if markers[kind] < self._nodes[kind] // 2)
        if phase is CITY and self._city != NOTHING:
            city, self._city = self._city, NOTHING
            return board.city_takes[city]
        if phase is KEEP and self._mission != NOTHING:
            mission, self._mission = self._mission, NOTHING
            return board.keeps[mission]
        return None

    def _first_action(self) -> Action:
        cities = self._board.cities
        if self._does == DELIVERS:
            return Deliver(cities[self._origin], cities[self._destination], Cards(*self._paid))
        if self._does == RESTOCKS:
            return self._board.restocks[self._origin]
        if self._does == STARTS:
            return self._board.starts[self._origin]
        return DRAW if self._does == DRAWS else CARD_CHOICES[self._origin]


def play_move(state: State, move: WholeMove) -> tuple[Action, ...]:
    """Plays a move to the end of the turn, in place. Of cards left due, it takes a good city and the first mission."""
    translated = MoveActions(state, move)
    actions: list[Action] = []
    while not actions or state.mid_turn:
        action = translated.next_action(state) or usual_card(state)
        state.apply(action)
        actions.append(action)
    return tuple(actions)


def move_of(before: State, actions: Sequence[Action]) -> WholeMove:
    """Returns the move that some actions make. They must be legal, and reach the end of the turn.

    Any card that they turn up is a stand-in: only the first city card, and a mission that was on offer, are chosen.
    """
    board, seat, first = before.board, before.mover, actions[0]
    move, state = WholeMove(), before.copy()
    if isinstance(first, Deliver):
        move.does, move.origin = DELIVERS, board.city_index[first.origin]
        move.destination, move.paid = board.city_index[first.destination], list(first.cards)
    elif isinstance(first, Restock | Start):
        move.does, move.origin = RESTOCKS if isinstance(first, Restock) else STARTS, board.city_index[first.city]
    elif isinstance(first, TakeCard):
        move.does, move.origin = TAKES_CARD, first.kind
    elif isinstance(first, Keep):
        move.mission = board.mission_index[first.mission]
    elif first == DRAW:
        move.does = DRAWS
    hand = [held - paid for held, paid in zip(before.hands[seat], move.paid, strict=True)]
    lanes, crossings = [0, 0, 0], [0, 0, 0]
    for number, action in enumerate(actions):
        if action in LANE_CHOICES and crossings[state.moving] < MOST_CROSSINGS:
            lanes[state.moving] |= LANE_CHOICES.index(action) << crossings[state.moving]
            crossings[state.moving] += 1
        elif isinstance(action, TakeCity) and move.city == NOTHING:
            move.city = board.city_index.get(action.city, BLANK)
        elif isinstance(action, TakeCity):
            move.after.cities_due += 1
        elif isinstance(action, Keep) and number:
            move.after.missions_due += 1
        log: list[Event] = []
        state.apply(state.legal_actions()[0] if number and state.phase is KEEP else action, log)
        for kind in _cards_won(log, first) if before.round or isinstance(first, TakeCard) else ():
            hand[kind] += 1
    walks = [standing(state, seat, kind) for kind in KINDS]
    move.lanes, move.after.hand = lanes, hand
    move.after.nodes = [2 * walk.position + walk.lane for walk in walks]
    move.after.track_points = state.track_points[seat]
    return move


def outcome_of(before: State, turn: Sequence[Action]) -> Hashable:
    """Returns a key that is the same for turns which differ only in the order of their steps."""
    move = move_of(before, turn)
    after = move.after
    held = *after.hand, *after.nodes, after.track_points, after.cities_due, after.missions_due
    return move.does, move.origin, move.destination, *move.paid, move.city, move.mission, *held


def _cards_won(log: list[Event], first: Action) -> list[int]:
    """Returns the transport cards that an action wins, without those that the places of a new round give."""
    if isinstance(first, TakeCard):
        return [first.kind]
    own = log[: next((at for at, event in enumerate(log) if isinstance(event, RoundStarted)), len(log))]
    return [event.kind for event in own if isinstance(event, CardGained)]
