"""Playing a solution through the engine, which has the last word on it."""

from __future__ import annotations

from ortools.sat.python.cp_model import CpSolver

from ai.goals.answer import HIDDEN_CITY, HIDDEN_MISSION, GoalTurn
from ai.goals.goal import GoalTarget
from ai.goals.model import PlayModel
from engine import Action, View
from engine.actions import Keep, TakeCity
from engine.events import Delivery, Event, SpaceEntered
from engine.legality import CARD_CHOICES
from engine.lookahead.turns import pass_others, perspective_of, promising_card, towards
from engine.pieces import BLANK, KINDS
from engine.position import CARD, CITY
from engine.state import State


def replayed_plan(play: PlayModel, target: GoalTarget, solution: CpSolver) -> tuple[GoalTurn, ...] | None:
    """The turns up to the first that reaches the goal, or None if none does. An illegal action raises."""
    view = target.start
    state, seat, _ = perspective_of(view)
    turns = []
    for number, turn in enumerate(play.turns):
        if solution.boolean_value(turn.unplayed):
            break
        log: list[Event] = []
        actions = [turn.action(solution)]
        state.play(actions[0], log)
        walks = play.cards.walks(solution, number)
        while state.mid_turn:
            action = towards(state, walks) or _card_choice(state, view)
            actions.append(_written(action, state, view))
            state.play(action, log)
        if list(state.markers[seat]) != [walk.position for walk in walks]:
            raise RuntimeError("the engine does not bear out the steps of the solver's plan")
        reached = target.is_reached(state)
        if not reached:
            pass_others(state, seat)
            if state.phase is CARD:
                picked = play.upkeep_cards[number]
                actions.append(next(CARD_CHOICES[kind] for kind in KINDS if solution.boolean_value(picked[kind])))
                state.play(actions[-1])
                pass_others(state, seat)
            if list(state.hands[seat]) != [solution.value(held) for held in play.cards.hands[number + 1]]:
                raise RuntimeError("the engine does not bear out the cards of the solver's plan")
        delivery = next((event for event in log if isinstance(event, Delivery)), None)
        entered = tuple(event for event in log if isinstance(event, SpaceEntered))
        turns.append(GoalTurn(tuple(actions), delivery, entered, state.hands[seat]))
        if reached:
            return tuple(turns)
    return None


def _card_choice(state: State, view: View) -> Action:
    """No goal depends on it. A city card that shows is better than a hidden one, and a new mission than an old one."""
    if state.phase is CITY:
        showing = state.copy()
        if not _blank_shows(state, view):
            showing.display = tuple(city for city in state.display if city != BLANK)
        return state.board.city_takes[promising_card(showing)]
    return state.board.keeps[min(state.offers[state.mover], key=lambda mission: mission in view.pile)]


def _written(action: Action, state: State, view: View) -> Action:
    if isinstance(action, Keep) and state.board.mission_index[action.mission] not in view.pile:
        return HIDDEN_MISSION
    if isinstance(action, TakeCity) and action.city not in state.board.city_index and not _blank_shows(state, view):
        return HIDDEN_CITY
    return action


def _blank_shows(state: State, view: View) -> bool:
    """Hidden cards lie in the display as blanks too. A true one is turned up for each card taken beyond the deck."""
    taken = state.city_cards[view.mover][len(view.city_cards[view.mover]) :]
    blanks = view.display.count(BLANK)
    for number, city in enumerate(taken):
        blanks += (number >= view.deck_size) - (city == BLANK and blanks > 0)
    return blanks > 0
