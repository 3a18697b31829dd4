"""Editions for property tests: playable ones, and valid ones that nobody would want to play."""

from itertools import combinations, pairwise

from hypothesis import strategies as st

from engine.formats.files import read_edition
from engine.generate import generate_edition
from engine.table_rules import TableRule
from tests.support.examples import encoded

GOODS = ["coal", "timber", "wool", "copper"]
KINDS = ["road", "rail", "sea"]
SPACES = [0, 1, 999, *KINDS, "city", "mission"]
MIXES = [frozenset(mix) for size in range(len(TableRule) + 1) for mix in combinations(TableRule, size)]
"""Every set of table rules."""


def odd_edition(rng):
    """Lines, cliques and bare islands; no port or all ports; one-space tracks; decks and piles that run out."""
    ids = [f"c{number}" for number in range(rng.choice([9, 9, 10, 13, 20]))]
    pairs = [[one, other] for one in ids for other in ids if one != other]
    line = [list(pair) for pair in pairwise(ids)]
    tree = [[city, rng.choice(ids[:number])] for number, city in enumerate(ids) if number]
    links = rng.choice([[], line, line, tree, [*line, [ids[-1], ids[0]]], pairs, rng.choices(pairs, k=len(ids))])
    share = rng.choice([0, 0.15, 0.4, 1])
    ports = {city for city in ids if rng.random() < share}
    islands = [{city} for city in ids]
    for link in links:
        joined = [island for island in islands if island & set(link)]
        islands = [island for island in islands if island not in joined] + [set().union(*joined)]
    if len(islands) > 1:
        ports |= {min(island) for island in islands if not island & ports}

    goods = rng.sample(GOODS, rng.choice([3, 4]))
    cubes = rng.choice([[1], [1, 2], [9], [1, 2, 3, 9]])
    spaces = rng.sample(SPACES, rng.choice([1, 2, 4, 8]))

    def face():
        supply, *demands = rng.sample(goods, 3)
        return {"supply": supply, "cubes": rng.choice(cubes), "demands": demands}

    def section():
        size = rng.choice([1, 1, 2, 6])
        return {"upper": rng.choices(spaces, k=size), "lower": rng.choices(spaces, k=size)}

    def mission(number):
        counts = rng.choice(["cities", "deliveries", "network", "upgrades", "city_cards"])
        needs = {"cities": {"cities": rng.sample(ids, rng.randint(1, 9))}, "deliveries": {"good": rng.choice(GOODS)}}
        points = rng.choices([0, 0, 1, 5, 999], k=rng.choice([1, 2, 5, 12]))
        return {"id": f"m{number}", "counts": counts, "points": points, **needs.get(counts, {})}

    return {
        "id": "odd",
        "cities": [{"id": city, "port": city in ports} for city in ids],
        "links": links,
        "tiles": [{"level1": face(), "level2": face()} for _ in range(len(ids) + rng.choice([0, 3]))],
        "steps": {kind: rng.randint(1, 3) for kind in KINDS},
        "tracks": [
            {"id": f"t{number}", "sections": [section() for _ in range(rng.choice([1, 2, 5, 12]))]}
            for number in range(rng.choice([3, 5]))
        ],
        "missions": [mission(number) for number in range(rng.choice([10, 11, 13, 25]))],
        "points": {name: rng.choice([0, 1, 3, 999]) for name in ("level3_post", "city_card_post", "blank_card")},
    }


odd_editions = st.randoms(use_true_random=True).map(lambda rng: read_edition(encoded(odd_edition(rng))))
playable_editions = st.builds(generate_edition, st.integers(0, 10**6), st.integers(9, 30))
editions = odd_editions | playable_editions
