"""A solution of the goal's model as the turns of a plan, in which cards that are still hidden are not named."""

from functools import partial

from ortools.sat.python.cp_model import CpSolver

from ai.goals.answer import HIDDEN_CITY, HIDDEN_MISSION, GoalTurn
from ai.goals.goal import GoalTarget
from ai.goals.model import PlayModel
from ai.solver.replay import Replay, with_choices
from engine import Action, View
from engine.events import Delivery, Event, SpaceEntered
from engine.lookahead.turns import known_state, promising_card
from engine.pieces import BLANK
from engine.position import KEEP
from engine.state import State


def replayed_plan(play: PlayModel, target: GoalTarget, solution: CpSolver) -> tuple[GoalTurn, ...]:
    """Returns the turns up to the first that reaches the goal, or none if no turn does."""
    view, replay = target.start, Replay(play.cards, solution)
    state, turns = known_state(view), []
    for number, turn in enumerate(play.turns):
        if solution.boolean_value(turn.unplayed):
            break
        log: list[Event] = []
        written: list[Action] = []
        actions = replay.turn(state, number, turn.opening(solution), choose=partial(_choose, view, written), log=log)
        if not (reached := target.is_reached(state)):
            actions += replay.after_turn(state, number)
        delivery = next((event for event in log if isinstance(event, Delivery)), None)
        entered = tuple(event for event in log if isinstance(event, SpaceEntered))
        turns.append(GoalTurn(tuple(with_choices(actions, written)), delivery, entered, state.hands[view.mover]))
        if reached:
            return tuple(turns)
    return ()


def _choose(view: View, written: list[Action], state: State) -> Action:
    """Returns a choice of a card, and adds to `written` how the plan names it.

    No goal depends on it. A city card that shows is better than a hidden one, and a new mission than an old one.
    """
    if state.phase is KEEP:
        mission = min(state.offers[state.mover], key=lambda mission: mission in view.pile)
        written.append(view.board.keeps[mission] if mission in view.pile else HIDDEN_MISSION)
        return view.board.keeps[mission]
    showing, blank_shows = state.copy(), _blank_shows(state, view)
    showing.display = tuple(city for city in state.display if city != BLANK or blank_shows)
    city = promising_card(showing)
    written.append(view.board.city_takes[city] if showing.display else HIDDEN_CITY)
    return view.board.city_takes[city]


def _blank_shows(state: State, view: View) -> bool:
    """Tells whether a true blank lies in the display. One is turned up for each card taken beyond the deck."""
    taken = state.city_cards[view.mover][len(view.city_cards[view.mover]) :]
    blanks = view.display.count(BLANK)
    for number, city in enumerate(taken):
        blanks += (number >= view.deck_size) - (city == BLANK and blanks > 0)
    return blanks > 0
