"""A goal as constraints on the last turn of a `PlayModel`, and what makes one way to it better than another."""

from typing import assert_never

from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_UPPER_HALF, Domain, IntVar, LinearExpr

from ai.goals.counting import best_counts
from ai.goals.goal import GoalKind, GoalTarget
from ai.goals.model import PlayModel
from ai.solver.formula import Condition, count
from engine.missions import Counts, Mission, mission_count
from engine.pieces import Space, members
from engine.scale import mission_worth, unit

# These prices are in units, while the game lasts. A card is a step to come, and the choice of where to take it.
_STEP = 0.9
_CARD = 1.1
_NEW_POST = 0.4
_CITY_CARD = 1.5
_TURNS_FOR_FULL_PRICE = 3
_PARTS_OF_A_UNIT = 10


def add_goal(play: PlayModel, target: GoalTarget, turns: int) -> IntVar:
    """Returns a flag that demands the goal after so many turns."""
    formula, index = play.formula, target.index
    demanded = formula.flag()
    match target.kind:
        case GoalKind.POST:
            formula.require(~demanded, *(turn.destinations.get(index, formula.false) for turn in play.turns[:turns]))
        case GoalKind.LEVEL3:
            formula.require(~demanded, play.turns[turns - 1].after[index].faces[-1].upgraded)
        case GoalKind.MISSION:
            _add_mission(play, target, turns, demanded)
        case GoalKind.TRACK:
            marker = play.cards.markers[index]
            formula.require(~demanded, marker.reached(turns, marker.track.length))
            # Trying the furthest positions first finds a plan several times sooner.
            formula.model.add_decision_strategy(marker.positions[1 : turns + 1], CHOOSE_FIRST, SELECT_UPPER_HALF)
        case _:
            assert_never(target.kind)
    return demanded


def _count_gained(play: PlayModel, mission: Mission, turns: int) -> LinearExpr:
    """Returns how far a mission's count rises. For a network it is a guess: the new posts beside the present ones."""
    formula, played = play.formula, play.turns[:turns]

    def new_posts(cities: int) -> LinearExpr:
        return count(
            formula.one_of(new for city, new in turn.new_posts.items() if cities >> city & 1) for turn in played
        )

    match mission.counts:
        case Counts.CITIES:
            return new_posts(mission.cities)
        case Counts.DELIVERIES:
            assert mission.good is not None
            return count(turn.goods[mission.good] for turn in played)
        case Counts.NETWORK:
            return new_posts(play.start.board.routes.around(play.start.present[play.start.mover]))
        case Counts.UPGRADES:
            return count(turn.upgrades for turn in played)
        case Counts.CITY_CARDS:
            return LinearExpr.sum(
                [marker.bounded_total(turns, lambda space: space.city) for marker in play.cards.markers]
            )
        case _:
            assert_never(mission.counts)


def _add_mission(play: PlayModel, target: GoalTarget, turns: int, demanded: IntVar) -> None:
    model, mission, counts = play.formula.model, target.mission, best_counts(target)
    if mission.counts is Counts.NETWORK:
        _add_network(play, counts[0], turns, demanded)
        return
    now = mission_count(play.start, play.start.mover, mission)
    gained = _count_gained(play, mission, turns)
    model.add_linear_expression_in_domain(gained + now, Domain.from_values(counts)).only_enforce_if(demanded)
    # What follows is implied, but the solver would have to find it out by trying every order of the turns.
    end = play.turns[turns - 1].after
    if mission.counts is Counts.CITIES:
        listed = count(state.present for city, state in end.items() if mission.cities >> city & 1)
        model.add(listed == gained + now)
    elif mission.counts is Counts.UPGRADES:
        model.add(gained == count(face.upgraded for state in end.values() for face in state.faces))
        model.add(2 * gained <= turns + play.start.nearly_upgraded().bit_count()).only_enforce_if(demanded)


def _add_network(play: PlayModel, size: int, turns: int, demanded: IntVar) -> None:
    """Demands that at least so many cities with a post are joined.

    Any joined group of that size lies within half as many links of one of its cities. So a group grows from one city,
    a ring of neighbours at a time. Under a table that falls again, a larger group does not reach the goal: the replay
    finds that out.
    """
    formula, neighbours = play.formula, play.start.board.routes.neighbours
    posts = {city: state.present for city, state in play.turns[turns - 1].after.items()}
    group: dict[int, Condition] = {}
    for ring in range(size // 2 + 1):
        inner, group = group, {city: formula.flag() for city, post in posts.items() if post is not formula.false}
        for city, member in group.items():
            formula.require(~member, posts[city])
            formula.require(~member, demanded)
            if ring:
                formula.require(member, ~inner[city])
                formula.require(
                    ~member, inner[city], *(inner[other] for other in members(neighbours[city]) if other in inner)
                )
        if not ring:
            formula.model.add_at_most_one(group.values())
    formula.model.add(count(group.values()) >= size).only_enforce_if(demanded)
    added = count(member for city, member in group.items() if posts[city] is not formula.true)
    formula.model.add(added <= count(formula.one_of(turn.new_posts.values()) for turn in play.turns[:turns]))


def plan_worth(play: PlayModel, turns: int) -> LinearExpr:
    """Returns the points that a plan gains, plus rough prices for what it leaves."""
    formula, view, cards = play.formula, play.start, play.cards
    board, seat, played = view.board, view.mover, play.turns[:turns]
    point = max(1, round(_PARTS_OF_A_UNIT / unit(board)))
    future = min(1.0, (view.turns_left(seat) - turns) / _TURNS_FOR_FULL_PRICE)

    def price(units: float) -> int:
        return round(units * future * unit(board) * point)

    def space_worth(space: Space) -> int:
        city = board.city_card_post * point + price(_CITY_CARD)
        mission = round(mission_worth(board) * point * (1 + future) / 2) if view.pile else 0
        return space.points * point + space.city * city + space.mission * mission + price(_STEP)

    terms = [marker.bounded_total(turns, space_worth) for marker in cards.markers] + [
        LinearExpr.weighted_sum(cards.hands[turns], [price(_CARD * (icons + 1) / 2) for icons in board.steps])
    ]
    for turn in played:
        terms.append(count([formula.one_of(turn.new_posts.values())]) * price(_NEW_POST))
        own_card = formula.one_of(turn.destinations.get(city, formula.false) for city in view.city_cards[seat])
        finished = formula.one_of(
            formula.all_of([receives, played[-1].after[city].faces[-1].upgraded])
            for city, receives in turn.destinations.items()
        )
        terms.append((own_card * board.city_card_post + finished * board.level3_post) * point)
    for city in view.posts[seat]:
        terms += [face.upgraded * (board.level3_post * point) for face in played[-1].after[city].faces[-1:]]
    for mission in (board.missions[number] for number in view.missions):
        now = mission_count(view, seat, mission)
        slope = (mission.worth(now + turns) - mission.worth(now)) / turns
        terms.append(_count_gained(play, mission, turns) * round(slope * point))
    return LinearExpr.sum(terms)
