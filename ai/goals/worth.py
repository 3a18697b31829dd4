"""Which of the soonest plans is a good one: the points that it gains, and rough prices for what it leaves."""

from ortools.sat.python.cp_model import LinearExpr

from ai.goals.conditions import count_gained
from ai.goals.model import PlayModel
from ai.solver.formula import count
from engine.missions import mission_count
from engine.pieces import Space
from engine.scale import mission_worth, unit

# These prices are in units, while the game lasts. A card is a step to come, and the choice of where to take it.
_STEP = 0.9
_CARD = 1.1
_NEW_POST = 0.4
_CITY_CARD = 1.5
_TURNS_FOR_FULL_PRICE = 3
_PARTS_OF_A_UNIT = 10


def plan_worth(play: PlayModel, turns: int) -> LinearExpr:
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
        terms.append(count_gained(play, mission, turns) * round(slope * point))
    return LinearExpr.sum(terms)
