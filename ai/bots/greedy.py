"""The baseline that every level is measured against. It is frozen: change none of its numbers."""

from ai.bot import Advice, Adviser, Candidate
from engine import Action, View
from engine.actions import ChooseLane, Draw, Restock
from engine.legality import LANE_CHOICES, can_deliver
from engine.lookahead.turns import Perspective, answered, perspective_of
from engine.pieces import BLANK
from engine.position import LANE, STEP, Position
from engine.scoring import score

_CARD_WORTH = (1.6, 1.9, 1.9)
_OPENS_A_DELIVERY = 100.0
_MOST_TRIED = 400
"""Only odd editions offer more deliveries than this."""


class Greedy(Adviser):
    def advise(self, view: View) -> Advice:
        return greedy_advice(perspective_of(view))


def greedy_advice(perspective: Perspective) -> Advice:
    actions = perspective.state.legal_actions()
    stride = -(-len(actions) // _MOST_TRIED)
    return Advice.of(_tried(perspective, action) for action in actions[::stride])


def _tried(perspective: Perspective, action: Action) -> Candidate:
    if isinstance(action, ChooseLane):
        return Candidate(action, _lane_worth(perspective.state, action.lane), (action,))
    after = answered(perspective, action)
    plan: list[Action] = [action]
    while after.state.mid_turn:
        after, actions = _best_answer(after)
        plan += actions
    worth = _worth(after)
    if isinstance(action, (Draw, Restock)) and can_deliver(after.state, perspective.seat):
        worth += _OPENS_A_DELIVERY
    return Candidate(action, worth, tuple(plan))


def _best_answer(perspective: Perspective) -> tuple[Perspective, list[Action]]:
    """Settles one choice. A bonus step is judged with the lane and the card that it leads to."""
    state = perspective.state
    if state.phase is LANE:
        lane = max(LANE_CHOICES, key=lambda choice: _lane_worth(state, choice.lane))
        return answered(perspective, lane), [lane]
    tried = []
    for action in state.legal_actions():
        after, actions = answered(perspective, action), [action]
        while state.phase is STEP and after.state.mid_turn and after.state.phase is not STEP:
            after, more = _best_answer(after)
            actions += more
        # A mission drawn while looking ahead is a stand-in, and scores nothing.
        tried.append((after._replace(missions=perspective.missions), actions))
    return max(tried, key=lambda answer: _worth(answer[0]))


def _lane_worth(position: Position, lane: int) -> float:
    left = position.turns_left(position.mover)
    track, first = position.tracks[position.moving], position.markers[position.mover][position.moving]
    worth = 0.0
    for ahead in range(track.section.count(track.section[first])):
        space = track.lanes[lane][first + ahead]
        gives = space.points + 1.9 * min(1, left / 3) * (space.card is not None)
        gives += (2 + 0.3 * left) * space.city + (2 + 0.25 * left) * space.mission
        # With no turn left, only the space being entered counts.
        worth += gives * 0.92**ahead * (min(1, left / (ahead + 1)) if left else ahead == 0)
    return worth


def _worth(perspective: Perspective) -> float:
    position, seat, missions = perspective
    worth = float(score(position, seat, missions).total)
    left = position.turns_left(seat)
    if not left:
        return worth
    weight = min(1, left / 3)
    for price, held in zip(_CARD_WORTH, position.hands[seat], strict=True):
        worth += weight * price * (min(held, 2) + 0.6 * max(held - 2, 0))
    worth += weight * 0.9 * sum(spaces * (0.7 + 0.03 * spaces) for spaces in position.markers[seat])
    present = position.present[seat]
    for city in position.city_cards[seat]:
        if city != BLANK and not position.finished >> city & 1:
            worth += 0.45 * left * (1 if present >> city & 1 else 0.5)
    worth += 0.3 * left * position.mission_counts[seat]
    origins = (present & position.stocked).bit_count()
    worth += weight * 0.35 * min(origins, 5) if origins else -7
    nearly = position.nearly_upgraded()
    return worth + weight * 0.35 * sum(
        1 + (nearly >> city & 1) for city in position.posts[seat] if position.levels[city] == 2
    )
