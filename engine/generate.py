"""Made-up editions that play like a real one, for training and testing on more than the bundled maps."""

from math import dist, hypot, sqrt
from random import Random
from typing import Any

from engine.formats.edition import CITIES, Edition
from engine.pieces import GOODS, KINDS

Point = tuple[float, float]
Link = tuple[int, int]
Json = dict[str, Any]

_FEWEST_CITIES, _MOST_CITIES = CITIES
_GOODS = [good.word for good in GOODS]
_KINDS = [kind.word for kind in KINDS]


def generate_edition(seed: int, cities: int | None = None) -> Edition:
    """Makes up an edition, the same for the same arguments. The default size is mostly 14 to 40, rarely up to 300."""
    rng = Random(f"edition {seed}")
    count = _size(rng) if cities is None else cities
    if not _FEWEST_CITIES <= count <= _MOST_CITIES:
        raise ValueError(f"an edition has {_FEWEST_CITIES} to {_MOST_CITIES} cities, not {count}")
    places = _scatter(rng, count)
    links = _cut_islands(rng, places, _join(rng, places))
    ports = _ports(rng, places, links)
    ids = [f"city-{number + 1}" for number in range(count)]
    steps = {kind: 1 if rng.random() < 0.6 else rng.choice((2, 2, 2, 3)) for kind in _KINDS}
    if rng.random() < 0.5:
        steps = dict.fromkeys(_KINDS, 1)
    return Edition.model_validate(
        {
            "id": f"generated-{seed}",
            "cities": [{"id": city, "port": number in ports} for number, city in enumerate(ids)],
            "links": [[ids[one], ids[other]] for one, other in links],
            "tiles": _tiles(rng, count + rng.choice((0, 0, 4, 12))),
            "steps": steps,
            "tracks": _tracks(rng, sum(steps.values()) / len(steps)),
            "missions": _missions(rng, places, ids, ports),
            "points": {
                "level3_post": rng.choice((0, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5)),
                "city_card_post": rng.choice((0, 1, 1, 2, 2, 2, 2, 3, 3, 4)),
                "blank_card": rng.choice((0, 1, 2, 2, 3, 4)),
            },
        }
    )


def _size(rng: Random) -> int:
    low, high = rng.choices(((9, 13), (14, 40), (41, 100), (101, _MOST_CITIES)), (12, 76, 10, 2))[0]
    return rng.randint(low, high)


def _scatter(rng: Random, count: int) -> list[Point]:
    """Returns places spread evenly around (0, 0). Each is the candidate, of a few, furthest from all earlier ones."""
    width = rng.uniform(1, 2)
    places: list[Point] = []
    for _ in range(count):
        candidates = [(rng.uniform(-width, width), rng.uniform(-1, 1)) for _ in range(4)]
        places.append(max(candidates, key=lambda new: min((dist(new, old) for old in places), default=0)))
    return places


def _by_distance(places: list[Point], centre: int) -> list[int]:
    return sorted(range(len(places)), key=lambda city: dist(places[centre], places[city]))


def _join(rng: Random, places: list[Point]) -> list[Link]:
    """Returns the relative neighbourhood graph with a share of the Gabriel graph's other edges, so no links cross."""
    density = rng.uniform(0, 0.8)
    links = []
    for one, here in enumerate(places):
        near = _by_distance(places, one)[1:13]
        for rank, other in enumerate(near):
            if other < one:
                continue
            length = dist(here, places[other])
            detours = [(dist(here, places[third]), dist(places[third], places[other])) for third in near[:rank]]
            direct = all(second >= length for _, second in detours)
            if direct or (all(hypot(*legs) >= length for legs in detours) and rng.random() < density):
                links.append((one, other))
    return links


def _cut_islands(rng: Random, places: list[Point], links: list[Link]) -> list[Link]:
    for _ in range(min(len(places) // 9, rng.choices((0, 1, 2, 3), (4, 4, 2, 1))[0])):
        shore = max(rng.sample(range(len(places)), 4), key=lambda city: hypot(*places[city]))
        island = _by_distance(places, shore)[: rng.randint(1, max(2, len(places) // 7))]
        links = [(one, other) for one, other in links if (one in island) == (other in island)]
    return links


def _ports(rng: Random, places: list[Point], links: list[Link]) -> set[int]:
    """Returns the ports, which are mostly outer cities, with at least one on every island."""
    count = len(places)
    land = list(range(count))
    for one, other in links:
        land = [land[one] if mass == land[other] else mass for mass in land]
    if len(set(land)) == 1 and rng.random() < 0.05:
        return set()
    outer_first = sorted(range(count), key=lambda city: -hypot(*places[city]) * rng.uniform(0.4, 1))
    on_each_land = {land[city]: city for city in reversed(outer_first)}
    return {*outer_first[: max(2, round(count * rng.uniform(0.2, 0.65)))], *on_each_land.values()}


def _tiles(rng: Random, count: int) -> list[Json]:
    first, second = rng.choice(((2, 3), (2, 3), (2, 3), (2, 3), (1, 2), (2, 2), (3, 3), (3, 4), (2, 5)))
    spread = rng.choice((0, 0, 1))

    def face(supply: str, cubes: int) -> Json:
        demands = rng.sample([good for good in _GOODS if good != supply], 2)
        return {"supply": supply, "cubes": max(1, cubes + rng.randint(-spread, spread)), "demands": demands}

    return [
        {"level1": face(_GOODS[tile % len(_GOODS)], first), "level2": face(rng.choice(_GOODS), second)}
        for tile in range(count)
    ]


def _tracks(rng: Random, icons: float) -> list[Json]:
    """Returns tracks with cards early and points late. With more step icons they are longer, and cards are rarer."""
    length = rng.uniform(14, 28) * icons**0.7
    size = rng.choice((2, 3, 4, 4, 5, 5, 5, 6, 7, 8))
    uneven = rng.choice((0, 0, 1, 2))
    cards = rng.uniform(0.8, 1.2) / sqrt(icons)
    extras = rng.uniform(0.4, 1.6) / sqrt(icons)
    points = rng.uniform(0.6, 1.5) / sqrt(icons)
    ramp = rng.choice((1, 2, 3, 3, 3))
    kinds = [4.0, 4.0, rng.uniform(1.5, 3.5)]

    def space(progress: float, thrifty: bool) -> int | str:
        late = progress > 0.75 and rng.random() < 0.9
        if not late and rng.random() < cards * (0.85 - 0.75 * progress) * (0.55 if thrifty else 1):
            return rng.choices(_KINDS, kinds)[0]
        if not late and rng.random() < extras * (0.3 if thrifty else 0.02):
            return rng.choice(("city", "city", "city", "mission", "mission"))
        mean = points * (0.3 + (ramp + 1) * 1.5 * progress**ramp)
        return round(mean * (rng.uniform(0.4, 1.6) if late else rng.choice((0, 0, 1, 2))))

    def track(number: int) -> Json:
        sizes = [max(1, size + rng.randint(-uneven, uneven)) for _ in range(max(2, round(length / size)))]
        sections = []
        for index, spaces in enumerate(sizes):
            progress = [(sum(sizes[:index]) + step + 0.5) / sum(sizes) for step in range(spaces)]
            flipped = rng.random() < 0.3
            upper, lower = ([space(at, thrifty) for at in progress] for thrifty in (flipped, not flipped))
            sections.append({"upper": upper, "lower": lower})
        return {"id": f"track-{number + 1}", "sections": sections}

    return [track(number) for number in range(rng.randint(4, 8))]


def _missions(rng: Random, places: list[Point], ids: list[str], ports: set[int]) -> list[Json]:
    worth = rng.uniform(0.6, 1.6)

    def table(free: int, full: int, top: float) -> list[int]:
        """Returns points that are 0 up to a count of `free`, and then rise ever faster to `top` at `full`."""
        top, curve = top * worth * rng.uniform(0.8, 1.2), rng.uniform(1, 2)
        return [round(top * (max(0, count - free) / (full - free)) ** curve) for count in range(full + 1)]

    missions: list[Json] = [{"counts": "deliveries", "good": good} for good in _GOODS]
    for mission in missions:
        mission["points"] = table(rng.randint(0, 2), rng.randint(5, 7), 8)
    for _ in range(rng.choice((1, 1, 2))):
        missions += [
            {"counts": "network", "points": table(rng.randint(1, 3), rng.randint(6, 9), 8)},
            {"counts": "upgrades", "points": table(rng.randint(0, 2), rng.randint(5, 8), 8)},
            {"counts": "city_cards", "points": table(rng.randint(1, 2), rng.randint(4, 7), 8)},
        ]
    if len(ports) >= 5:
        harbours = [ids[city] for city in sorted(ports)]
        missions.append({"counts": "cities", "cities": harbours, "points": table(2, min(len(ports), 8), 8)})
    for _ in range(rng.randint(5, 10) + len(places) // 5):
        listed = rng.choice((3, 4, 4, 4, 5, 6))
        region = _by_distance(places, rng.randrange(len(places)))[: listed * rng.choice((1, 1, 2, 4))]
        cities = [ids[city] for city in sorted(rng.sample(region, listed))]
        missions.append({"counts": "cities", "cities": cities, "points": table(0, listed, 2.5 * listed)})
    return [{"id": f"mission-{number + 1}", **mission} for number, mission in enumerate(missions)]
