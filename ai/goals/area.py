"""The part of a large map in which a long plan is looked for. Nothing is proved by failing there."""

from itertools import zip_longest

from ai.goals.goal import GoalKind, GoalTarget
from engine.missions import Counts
from engine.pieces import members

AREA_SIZE = 32
_GOAL_CITIES = 10
"""Of a mission that lists more, the nearest are taken."""


def promising_area(target: GoalTarget) -> int:
    """Returns the mover's posts, the goal's cities, the bonus cities, and in turn what is near them or on the way."""
    view, seat = target.start, target.start.mover
    routes, posts = view.board.routes, members(view.present[seat])
    cities = members(~view.finished & ~(-1 << len(view.board.cities)))

    def moves(city: int, others: list[int]) -> int:
        return min(min(routes.distance[city][other], routes.sea_moves(city, other) + 1) for other in others)

    from_posts = {city: moves(city, posts) for city in cities}
    goals = sorted(members(_goal_cities(target) & ~view.finished), key=from_posts.__getitem__)[:_GOAL_CITIES]
    rankings = [sorted(cities, key=from_posts.__getitem__)]
    if goals:
        from_goals = {city: moves(city, goals) for city in cities}
        rankings.append(sorted(cities, key=lambda city: (from_goals[city], from_posts[city])))
        rankings.append(sorted(cities, key=lambda city: from_posts[city] + from_goals[city]))
    elif target.kind is GoalKind.MISSION and target.mission.counts is Counts.UPGRADES:
        rankings.append(sorted(members(view.nearly_upgraded()), key=from_posts.__getitem__))
    elif target.kind is GoalKind.MISSION and target.mission.counts is Counts.NETWORK:
        rankings = [sorted(cities, key=lambda city: sum(sorted(routes.distance[city][post] for post in posts)[:2]))]
    area = view.present[seat] | view.bonus_cities(seat) | sum(1 << city for city in goals)
    for city in (city for rank in zip_longest(*rankings) for city in rank if city is not None):
        if area.bit_count() >= AREA_SIZE + len(posts) // 2:
            break
        area |= 1 << city
    return area


def _goal_cities(target: GoalTarget) -> int:
    if target.kind in (GoalKind.POST, GoalKind.LEVEL3):
        return 1 << target.index
    view = target.start
    return target.mission.cities & ~view.present[view.mover] if target.kind is GoalKind.MISSION else 0
