"""Brute force in the engine, to hold the goal planner and the card spending to. It shares no code with their models."""

from dataclasses import replace
from random import Random

from ai.goals.goal import Goal, GoalKind
from engine.actions import ChooseLane, Deliver, Keep, Step, TakeCity
from engine.missions import Counts, mission_points
from engine.pieces import KINDS
from engine.position import CITY, KEEP, LANE, STEP, TURN
from engine.setup import imagine, set_up


class TooLargeError(Exception):
    """The search would pass its limit of positions."""


def all_goals(view):
    cities = view.board.cities
    return [
        *(Goal(kind, city) for kind in (GoalKind.POST, GoalKind.LEVEL3) for city in cities),
        *(Goal(GoalKind.MISSION, view.board.missions[mission].id) for mission in view.missions),
        *(Goal(GoalKind.TRACK, kind.word) for kind in KINDS),
    ]


def goals_reached(view, state):
    board, seat = view.board, view.mover
    reached = {f"post:{board.cities[city]}" for city in state.posts[seat][len(view.posts[seat]) :]}
    reached |= {f"level3:{city}" for city, level in zip(board.cities, state.levels, strict=True) if level == 3}
    reached |= {f"track:{kind.word}" for kind in KINDS if state.markers[seat][kind] == state.tracks[kind].length}
    for mission in (board.missions[number] for number in view.missions):
        counts = mission.cities.bit_count() + 1 if mission.counts is Counts.CITIES else None
        if mission_points(state, seat, mission) == max(mission.points[:counts]):
            reached.add(f"mission:{mission.id}")
    return reached


def soonest(view, turns, limit, luck=False):
    """The fewest turns to each goal that so many reach. Hidden cards are blank, or with `luck` any that is unseen."""
    start = imagine(view, Random(0))
    start.deck = start.deck if luck else ()
    found, states, seen = dict.fromkeys(goals_reached(view, start), 0), [start], 0
    for turn in range(1, turns + 1):
        ends = {}
        for end in (end for state in states for end in _own_turn_ends(state, view.mover)):
            seen += 1
            if seen > limit:
                raise TooLargeError
            ends.setdefault(_all_that_matters(end, view.mover), end)
        states = list(ends.values())
        for state in states:
            found = dict.fromkeys(goals_reached(view, state), turn) | found
    return found


def follow_plan(view, actions):
    """Play a plan as it is written. Tells the goals reached after each turn."""
    state, reached = imagine(view, Random(1)), []
    state.deck = ()
    for action in actions:
        _pass_others(state, view.mover)
        playing = state.phase is TURN or state.mid_turn
        if str(action) == "city ?":
            action = TakeCity("blank")
        elif str(action) == "keep ?":
            action = next(
                each for each in state.legal_actions() if view.board.mission_index[each.mission] not in view.pile
            )
        state.play(action)
        if playing and not state.mid_turn:
            reached.append(goals_reached(view, state))
    assert not state.mid_turn
    return reached


def _pass_others(state, seat):
    while not state.over and state.mover != seat:
        state.pass_turn() if state.phase is TURN else state.play(state.legal_actions()[0])


def _own_turn_ends(state, seat):
    _pass_others(state, seat)
    actions = state.legal_actions()
    for action in actions[:1] if state.phase is KEEP else actions:
        for top in range(len(state.deck)) if state.phase is CITY and state.deck else [0]:
            after = state.copy()
            after.deck = state.deck[top:] + state.deck[:top]
            after.apply(action)
            if after.mid_turn or not (state.phase is TURN or state.mid_turn):
                yield from _own_turn_ends(after, seat)
            else:
                yield after


def _lanes_that_hold(state, seat):
    return tuple(
        state.lane_at(seat, kind, at) if at < track.length and not track.opens[at] else None
        for kind, track, at in zip(KINDS, state.tracks, state.markers[seat], strict=True)
    )


def _all_that_matters(state, seat):
    return (
        (*state.cubes, *state.levels, *state.wanted, *state.order, state.phase),
        (state.hands[seat], state.markers[seat], _lanes_that_hold(state, seat), state.upgrades[seat]),
        (*sorted(state.posts[seat]), None, *sorted(state.delivered[seat])),
        (state.bonus_cities(seat), len(state.city_cards[seat])),
    )


def most_gain(game, seat, limit, any_order=False):
    """The most that other payments, lanes and steps gain. With `any_order`, a turn's `city` and `keep` may swap."""
    board = game.view(None).board
    states, seen = [set_up(board, len(game.players), game.record().deal.indexed(board))], 0
    for span in game.turn_spans():
        actions = [move.action for move in game.moves[span.start : span.stop]]
        own = game.moves[span.start].seat == seat and isinstance(actions[0], Deliver)
        ends = {}
        for state in states:
            for end in _respent_turn(state, actions, any_order) if own else _same_turn(state, actions):
                seen += 1
                if seen > limit:
                    raise TooLargeError
                key = end.hands[seat], end.markers[seat], _lanes_that_hold(end, seat)
                if end.order == game.view(None, span.stop).order and (
                    key not in ends or ends[key].track_points[seat] < end.track_points[seat]
                ):
                    ends[key] = end
        states = list(ends.values())
    return max(state.score(seat).total for state in states) - game.scores()[seat].total


def _same_turn(state, actions):
    if actions[0] in state.legal_actions():
        for action in actions:
            state.play(action)
        yield state


def _respent_turn(state, actions, any_order):
    def finish(state, action, choices):
        state = state.copy()
        state.apply(action)
        if not state.mid_turn:
            yield from [] if choices else [state]
        elif state.phase in (LANE, STEP):
            for action in state.legal_actions():
                yield from finish(state, action, choices)
        else:
            due = [
                each for each in choices[: None if any_order else 1] if isinstance(each, Keep) == (state.phase is KEEP)
            ]
            if due:
                at = choices.index(due[0])
                yield from finish(state, due[0], choices[:at] + choices[at + 1 :])

    choices = [action for action in actions if isinstance(action, TakeCity | Keep)]
    for action in state.legal_actions():
        if isinstance(action, Deliver) and replace(action, cards=actions[0].cards) == actions[0]:
            yield from finish(state, action, choices)


def all_but_spending(game, seat):
    """All of a game that another spending must leave as it is."""
    turns = []
    for span in game.turn_spans():
        actions = [move.action for move in game.moves[span.start : span.stop]]
        if game.moves[span.start].seat == seat:
            actions = [
                (action.origin, action.destination) if isinstance(action, Deliver) else action
                for action in actions
                if not isinstance(action, ChooseLane | Step)
            ]
        turns.append((game.moves[span.start].seat, actions, game.view(None, span.stop).order))
    return turns, [score for other, score in enumerate(game.scores()) if other != seat]
