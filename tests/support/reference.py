"""A second implementation of the rules, to check the engine against. It shares no code with it, and is slow on purpose.

It reads a record as plain JSON and follows the rulebook line by line. The game is one generator, which yields the
legal actions at each choice and is sent the one that was played.
"""

from functools import cache
from itertools import product
from math import inf

KINDS = ("road", "rail", "sea")


@cache
def covers(stretches, road, rail, full_rail):
    """Whether the cards can be shared out so that each stretch is covered by its own."""
    if not stretches:
        return True
    return any(
        (roads + 2 * rails == stretches[0] if full_rail else roads + 2 * rails >= stretches[0])
        and covers(stretches[1:], road - roads, rail - rails, full_rail)
        for roads, rails in product(range(road + 1), range(rail + 1))
    )


@cache
def payments(stretches, full_rail):
    """Every mix of cards that covers the route and has no card to spare."""

    def enough(road, rail, sea):
        return min(road, rail) >= 0 and sea >= len(stretches) - 1 and covers(stretches, road, rail, full_rail)

    return [
        (road, rail, sea)
        for road, rail, sea in product(range(sum(stretches) + 2), range(sum(stretches) + 2), range(3))
        if enough(road, rail, sea)
        and not (enough(road - 1, rail, sea) or enough(road, rail - 1, sea) or enough(road, rail, sea - 1))
    ]


class Seat:
    def __init__(self):
        self.hand = dict.fromkeys(KINDS, 1)
        self.entered = {kind: [] for kind in KINDS}
        self.lane = {}
        self.posts, self.city_cards, self.missions, self.delivered = [], [], [], []
        self.upgrades = 0


class Reference:
    def __init__(self, record):
        self.edition, deal = record["edition"], record["deal"]
        self.rules = record.get("rules", [])
        self.cities = [city["id"] for city in self.edition["cities"]]
        self.ports = [city["id"] for city in self.edition["cities"] if city["port"]]
        self.links = {frozenset(link) for link in self.edition["links"]}
        self.distance = {city: self.walk(city, self.cities) for city in self.cities}
        self.tile = {city: self.edition["tiles"][deal["tiles"][city]] for city in self.cities}
        tracks = {track["id"]: track["sections"] for track in self.edition["tracks"]}
        self.track = {
            kind: [(section, at) for section in tracks[deal["tracks"][kind]] for at in range(len(section["upper"]))]
            for kind in KINDS
        }
        self.level, self.cubes, self.demands = {}, {}, {}
        for city in self.cities:
            self.lay(city, 1)
        self.deck, self.pile = list(deal["cities"]), list(deal["missions"])
        self.seats = [Seat() for _ in record["players"]]
        self.script = self.game()
        self.mover, self.legal = next(self.script)

    def play(self, action):
        assert action in self.legal
        self.mover, self.legal = self.script.send(action)

    def summary(self):
        scores = [self.score(seat) for seat in self.seats]
        ranks = [(score["total"], sum(seat.hand.values())) for score, seat in zip(scores, self.seats, strict=True)]
        return {
            "to_move": None if self.mover is None else self.seats.index(self.mover),
            "legal": sorted(self.legal),
            "hands": [dict(seat.hand) for seat in self.seats],
            "scores": scores,
            "winners": [] if self.mover else [seat for seat, rank in enumerate(ranks) if rank == max(ranks)],
        }

    def known_missions(self, onlooker):
        """Each seat's missions, as far as this seat may know them."""
        public = "open_missions" in self.rules or self.mover is None
        return [seat.missions if public or number == onlooker else [] for number, seat in enumerate(self.seats)]

    def walk(self, start, among):
        distance, queue = {start: 0}, [start]
        for city in queue:
            for other in among:
                if other not in distance and frozenset((city, other)) in self.links:
                    distance[other] = distance[city] + 1
                    queue.append(other)
        return distance

    def face(self, city):
        return self.tile[city].get(f"level{self.level[city]}", {"supply": None, "cubes": 0, "demands": []})

    def lay(self, city, level):
        self.level[city] = level
        self.cubes[city], self.demands[city] = self.face(city)["cubes"], list(self.face(city)["demands"])

    def city_card(self):
        return self.deck.pop(0) if self.deck else "blank"

    def ask(self, seat, verb, options):
        action = yield seat, {f"{verb} {option}" for option in options}
        return action.split()[1]

    def game(self):
        self.display = [self.city_card() for _ in range(4)]
        for seat in self.seats:
            seat.city_cards.append(self.city_card())
            seat.posts.append(seat.city_cards[0])
        dealt = [[self.pile.pop(0), self.pile.pop(0)] for _ in self.seats]
        for seat, drawn in zip(self.seats, dealt, strict=True):
            yield from self.keep(seat, drawn)
        order = list(self.seats)
        yield from self.place_cards(order)
        chosen = dict.fromkeys(self.display, 0)
        for seat in reversed(order):
            fewest = [each for each in chosen if chosen[each] == min(chosen.values())]
            city = yield from self.ask(seat, "start", list(chosen) if "free_start" in self.rules else fewest)
            chosen[city] += 1
            seat.posts.append(city)
        for number in (1, 2, 3):
            for seat in order * (3 if len(order) == 5 and "four_turns" not in self.rules else 4):
                yield from self.turn(seat)
            if number < 3:
                order = self.upkeep(order)
                yield from self.place_cards(order)
        yield None, set()

    def keep(self, seat, drawn):
        kept = yield from self.ask(seat, "keep", drawn)
        seat.missions.append(kept)
        self.pile += [mission for mission in drawn if mission != kept]

    def place_cards(self, order):
        for place, seat in enumerate(order):
            kind = KINDS[place] if place < 3 else (yield from self.ask(seat, "card", KINDS))
            seat.hand[kind] += 1

    def upkeep(self, order):
        rest, new = list(order), []
        for kind in KINDS[: len(order)]:
            new.append(max(rest, key=lambda seat, kind=kind: (len(seat.entered[kind]), order.index(seat))))
            rest.remove(new[-1])
        return new + rest[::-1]

    def routes(self, origin, destination):
        by_land = self.distance[origin].get(destination, inf)
        a, b = (
            min([self.distance[end].get(port, inf) for port in self.ports] + [inf]) for end in (origin, destination)
        )
        detour = "shortest_route" in self.rules and by_land > a + 1 + b
        return [(by_land,)] * (by_land < inf and not detour) + [(a, b)] * (a + b < inf and a + 1 + b <= by_land)

    def turn(self, seat):
        deliveries = {
            f"deliver {origin} {destination} " + "+".join(["road"] * road + ["rail"] * rail + ["sea"] * sea)
            for origin, destination in product(set(seat.posts), self.cities)
            if self.cubes[origin] and self.face(origin)["supply"] in self.demands[destination]
            for route in self.routes(origin, destination)
            for road, rail, sea in payments(route, "full_rail" in self.rules)
            if road <= seat.hand["road"] and rail <= seat.hand["rail"] and sea <= seat.hand["sea"]
        }
        restocks = {f"restock {city}" for city in seat.posts if self.cubes[city] < self.face(city)["cubes"]}
        verb, *words = (yield seat, deliveries or {"draw", *restocks}).split()
        if verb == "draw":
            seat.hand = {kind: count + 1 for kind, count in seat.hand.items()}
        elif verb == "restock":
            self.cubes[words[0]] = self.face(words[0])["cubes"]
        else:
            yield from self.deliver(seat, words[0], words[1], words[2].split("+"))

    def deliver(self, seat, origin, destination, cards):
        for card in cards:
            seat.hand[card] -= 1
        bonus = sum(city in self.display or city in seat.city_cards for city in (origin, destination))
        bonus += self.cubes[origin] == 1 and len(self.demands[destination]) == 1
        good = self.face(origin)["supply"]
        self.cubes[origin] -= 1
        self.demands[destination].remove(good)
        seat.posts.append(destination)
        seat.delivered.append(good)
        if not self.demands[destination]:
            self.lay(destination, self.level[destination] + 1)
            seat.upgrades += 1
        for card in cards:
            for _ in range(self.edition["steps"][card]):
                yield from self.step(seat, card)
        for _ in range(bonus):
            movable = [kind for kind in KINDS if len(seat.entered[kind]) < len(self.track[kind])]
            if movable:
                yield from self.step(seat, (yield from self.ask(seat, "step", movable)))

    def step(self, seat, kind):
        if len(seat.entered[kind]) == len(self.track[kind]):
            return
        section, at = self.track[kind][len(seat.entered[kind])]
        if at == 0:
            seat.lane[kind] = yield from self.ask(seat, "lane", ("upper", "lower"))
        space = section[seat.lane[kind]][at]
        seat.entered[kind].append(space)
        if space in KINDS:
            seat.hand[space] += 1
        elif space == "city":
            city = yield from self.ask(seat, "city", self.display)
            seat.city_cards.append(city)
            self.display[self.display.index(city)] = self.city_card()
        elif space == "mission" and self.pile:
            drawn, self.pile = self.pile[:2], self.pile[2:]
            yield from self.keep(seat, drawn)

    def count(self, seat, mission):
        return {
            "cities": lambda: len(set(mission["cities"]) & set(seat.posts)),
            "deliveries": lambda: seat.delivered.count(mission["good"]),
            "network": lambda: max(len(self.walk(city, seat.posts)) for city in seat.posts),
            "upgrades": lambda: seat.upgrades,
            "city_cards": lambda: len(seat.city_cards),
        }[mission["counts"]]()

    def score(self, seat):
        points = self.edition["points"]
        held = [mission for mission in self.edition["missions"] if mission["id"] in seat.missions]
        score = {
            "tracks": sum(space for kind in KINDS for space in seat.entered[kind] if isinstance(space, int)),
            "level3": sum(points["level3_post"] for city in seat.posts if self.level[city] == 3),
            "city_cards": sum(
                points["blank_card"] if card == "blank" else points["city_card_post"] * seat.posts.count(card)
                for card in seat.city_cards
            ),
            "missions": sum(mission["points"][: self.count(seat, mission) + 1][-1] for mission in held),
        }
        return score | {"total": sum(score.values())}
