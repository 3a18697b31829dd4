"""Reads one of the coach's English sentences back, and checks each claim in it by playing both lines in the engine.

It shares no code with the coach, and never sees its facts: only the words, the position and the lines' actions. A
sentence that it can't read to the last word fails. Every rule also checks that its claim does not hold for the other
move, or holds less.
"""

import re
from random import Random

from engine import events
from engine.actions import Keep
from engine.missions import Counts, mission_count
from engine.pieces import BLANK, GOODS, KINDS, LANES, Reward, affords
from engine.position import Phase
from engine.scoring import score
from engine.setup import imagine

NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "none": 0, "no": 0}
NOUNS = "points?|steps?|bonus steps?|cards?|transport cards?|city cards?|missions?|posts?"
ONE = rf"(?:\d+|a|no) (?:{NOUNS})"
WHEN = {"next turn": 1, "two turns from now": 2, "in your first turn": 1, "in your second turn": 2}
TALLIES = {
    Counts.CITIES: "city|cities",
    Counts.DELIVERIES: "delivery|deliveries",
    Counts.NETWORK: "city|linked cities",
    Counts.UPGRADES: "upgrades?",
    Counts.CITY_CARDS: "city cards?",
}
MARKERS = "lorry", "train", "ship"
RULES = []


class Turn:
    def __init__(self, before, after, log):
        self.seat, self.before, self.after = before.mover, before, after
        upkeep = [isinstance(event, events.RoundStarted) for event in log]
        self.log = log[: upkeep.index(True)] if any(upkeep) else log
        self.sent = next(iter(self.of(events.Delivery)), None)
        self.lost = bool(self.of(events.TurnLost))
        self.spaces = self.of(events.SpaceEntered)
        self.taken = [event.city for event in self.of(events.CityCardTaken)]

    def of(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def gained(self, noun):
        """Counts what the whole turn brings its seat."""
        if noun == "point":
            return score(self.after, self.seat, ()).total - score(self.before, self.seat, ()).total
        if noun == "bonus step":
            return self.before.bonus_steps(self.seat, self.sent.origin, self.sent.destination)
        return len(self.spaces) if noun == "step" else held_by([each.space for each in self.spaces], noun)

    def sends(self, origin, city):
        return bool(self.sent) and (self.sent.origin, self.sent.destination) == (origin, city)


class Played:
    """A line, played again on a state whose deck is empty, so that no hidden card can help it."""

    def __init__(self, view, line):
        state, self.seat, self.turns = imagine(view, Random(1)), view.mover, []
        state.deck = ()
        for seat, actions in line:
            while state.mover != seat:  # In a puzzle the others pass.
                state.pass_turn() if state.phase is Phase.TURN else state.play(state.legal_actions()[0])
            before, log = state.copy(), []
            for action in actions:
                drawn = isinstance(action, Keep) and (self.turns or log)
                state.play(state.legal_actions()[0] if drawn else action, log)
            assert not state.mid_turn
            self.turns.append(Turn(before, state.copy(), log))
        self.move, self.end = self.turns[0], state
        self.own = [self.move, *(one for one in self.turns[1:] if one.seat == self.seat and (one.sent or one.lost))]
        self.missions = self.move.after.missions[self.seat][: len(view.missions) + bool(view.offer)]

    def by(self, seat):
        return [turn for turn in self.turns if turn.seat == seat and (turn.sent or turn.lost)]


def held_by(spaces, noun):
    if noun == "point":
        return sum(space.points for space in spaces)
    reward = {"city card": Reward.CITY, "mission": Reward.MISSION}.get(noun, Reward.CARD)
    assert reward is not Reward.CARD or noun in ("card", "transport card"), noun
    return sum(space.gives is reward for space in spaces)


def can_take(state, seat, origin, good):
    return origin in state.posts[seat] and state.cubes[origin] > 0 and state.supply[origin] == good


def wants(state, city, good):
    return good in state.free_demands(city)


def rule(*patterns):
    def register(function):
        RULES.extend((pattern, function) for pattern in patterns)
        return function

    return register


def check_sentence(view, sentence, better, worse, names):
    """Raises `AssertionError` unless all is true. Each line is a list of a seat with its turn's actions."""
    board = view.board
    known = {
        "city": [names.city(city) for city in range(len(board.cities))],
        "mission": [names.mission(mission) for mission in range(len(board.missions))],
        "player": list(names.players),
        "good": [good.word for good in GOODS],
        "kind": [kind.word for kind in KINDS],
        "lane": [lane.word for lane in LANES],
        "marker": MARKERS,
    }
    known["origin"] = known["city"]
    parts = {name: "|".join(map(re.escape, words)) for name, words in known.items()}
    parts |= {"n": r"\d+|[Oo]ne|[Tt]wo|Three|Four", "other": r"\d+", "when": "|".join(WHEN)}
    parts |= {"amount": rf"{ONE}(?: instead of (?:\d+|none))?", "prize": rf"{ONE}(?: and {ONE})?", "cards": ONE}
    parts |= {"steps": parts["amount"], "rest": parts["prize"], "things": "|".join(TALLIES.values())}
    assert len(sentence.split()) <= 30 and not re.search(r"\d[.,]\d", sentence), sentence
    if match := re.match(rf"({parts['city']}) can wait\. ", sentence):
        _waits(Played(view, better), Played(view, worse), view.mover, known["city"].index(match[1]))
        sentence = f"It can wait. {sentence[match.end() :]}"
    for pattern, function in RULES:
        # A first sentence of general advice claims nothing.
        opening = "" if "Go for" in pattern else r"[A-Z][a-z', ]+\. "
        regex = opening + pattern.format(**{name: f"(?P<{name}>{words})" for name, words in parts.items()})
        if match := re.fullmatch(regex, sentence):
            said = {name: _read(name, text, known) for name, text in match.groupdict().items() if text is not None}
            function(Played(view, better), Played(view, worse), view.mover, **said)
            return
    raise AssertionError(f"no rule reads {sentence!r}")


class Figure:
    def __init__(self, text):
        own, noun, other = re.fullmatch(r"(\S+) (.+?)s?(?: instead of (\S+))?", text).groups()
        self.own, self.noun, self.other = _number(own), noun, other and _number(other)

    def must_be(self, noun, own, other=None):
        """Checks the figures. If the other move's is given, it must be the smaller, whether it is told or not."""
        assert (self.noun, self.own) == (noun, own) and self.other in (None, other)
        assert other is None or own > other


def _number(text):
    return int(text) if text.isdigit() else NUMBERS[text.lower()]


def _read(name, text, known):
    if name in known:
        return known[name].index(text)
    if name in ("amount", "cards", "steps"):
        return Figure(text)
    if name in ("prize", "rest"):
        return [Figure(each) for each in text.split(" and ")]
    if name == "things":
        return text
    return WHEN[text] if name == "when" else _number(text) if name in ("n", "other") else True


def brings(turn, prize):
    return all(each.own == turn.gained(each.noun) for each in prize)


CITY = r"(?:Go for|Well done, you went for) {city}\. "
HELD = r"(?P<held>, and you hold its card)?\."


def finishing(ours, theirs, seat, city, posts, held):
    """Returns the turn that finishes a city."""
    last = next(turn for turn in ours.turns if turn.after.levels[city] == 3)
    assert ours.move.before.levels[city] < 3 and (not held or city in ours.move.after.city_cards[seat])
    posts.must_be("post", last.after.posts[seat].count(city))
    assert theirs.end.levels[city] < 3 or theirs.end.posts[seat].count(city) < posts.own
    return last


@rule(CITY + "It reaches level 3 with {cards} of yours in it, for {amount}" + HELD)
def _finishes(ours, theirs, seat, city, cards, amount, held=False):
    assert finishing(ours, theirs, seat, city, cards, held) is ours.move
    amount.must_be("point", score(ours.move.after, seat, ()).level3 - score(ours.move.before, seat, ()).level3)


@rule(CITY + "{n} deliveries take it to level 3, with {amount} of yours in it" + HELD)
def _will_finish(ours, theirs, seat, city, n, amount, held=False):
    finishing(ours, theirs, seat, city, amount, held)
    start = ours.move.before
    assert ours.move.sent.destination == city and n == len(start.free_demands(city)) + 2 * (start.levels[city] == 1)


@rule(CITY + r"In {origin} you get the {good} to take it to level 3, with {amount} of yours in it\.")
def _feeds(ours, theirs, seat, city, origin, good, amount):
    last = finishing(ours, theirs, seat, city, amount, False)
    assert last.seat == seat and last.sends(origin, city) and last.sent.good == good
    assert can_take(ours.move.after, seat, origin, good) and not can_take(theirs.move.after, seat, origin, good)


@rule(CITY + "You then have {amount} there, (?:and )?it is only {n} deliver(?:y|ies) from level 3" + HELD)
def _builds(ours, theirs, seat, city, amount, n, held=False):
    after = ours.move.after
    amount.must_be("post", after.posts[seat].count(city), theirs.move.after.posts[seat].count(city))
    assert (after.levels[city], len(after.free_demands(city))) == (2, n) and held == (city in after.city_cards[seat])


@rule(r"You hold the card of {city}, so a post there scores {cards}(?:, and the trip earns {amount})?\.")
def _own_card(ours, theirs, seat, city, cards, amount=None):
    held = ours.move.before.city_cards[seat]
    assert ours.move.sent.destination == city and city in held and theirs.move.sent.destination not in held
    cards.must_be("point", ours.end.board.city_card_post)
    if amount:
        amount.must_be("bonus step", ours.move.gained("bonus step"), theirs.move.gained("bonus step"))


@rule(r"You can soon have {cards} in {city}, and its card then scores you {amount}\.")
def _own_card_again(ours, theirs, seat, cards, city, amount):
    assert ours.move.sent.destination == city and city in ours.move.before.city_cards[seat]
    cards.must_be("post", ours.end.posts[seat].count(city))
    amount.must_be("point", *(card_points(line.end, seat, [city]) for line in (ours, theirs)))


def card_points(state, seat, cities):
    board = state.board
    return sum(
        board.blank_card if one == BLANK else board.city_card_post * state.posts[seat].count(one) for one in cities
    )


@rule(r"With {cards} of yours in {city}, its card scores {amount}(?P<starred>, and earns you bonus steps too)?\.")
def _card_pays(ours, theirs, seat, cards, city, amount, starred=False):
    after, taken = ours.move.after, theirs.move.taken
    assert city in ours.move.taken and (
        not starred or (city not in taken and after.levels[city] < 3 and after.turns_left(seat))
    )
    cards.must_be("post", after.posts[seat].count(city))
    instead = [city] if city in taken else [one for one in taken if one not in ours.move.taken]
    amount.must_be("point", card_points(after, seat, [city]), card_points(theirs.move.after, seat, instead))


@rule(r"The card of {city} can bring you {amount} in your next turns(?:, and be worth {cards})?\.")
def _card_will_pay(ours, theirs, seat, city, amount, cards=None):
    assert city in ours.move.taken and city not in theirs.move.taken
    ends = [(turn.sent.origin, turn.sent.destination) for turn in ours.own[1:] if turn.sent]
    amount.must_be("bonus step", sum(each.count(city) for each in ends))
    if cards:
        cards.must_be("point", card_points(ours.end, seat, [city]))


STEPS = r", so you take {amount}(?: and win {prize})?\."


def more_steps(ours, theirs, amount, prize):
    amount.must_be("step", len(ours.move.spaces), len(theirs.move.spaces))
    for each in prize:
        won = (held_by([step.space for step in line.move.spaces], each.noun) for line in (ours, theirs))
        each.must_be(each.noun, *won)


@rule("{origin} and {city} each earn a bonus step" + STEPS, "{city} earns a bonus step" + STEPS)
def _stars(ours, theirs, seat, city, amount, origin=None, prize=()):
    start, sent = ours.move.before, ours.move.sent
    starred = {sent.origin, sent.destination} & {*start.display, *start.city_cards[seat]}
    assert starred == {origin, city} - {None} and ours.move.gained("bonus step") > theirs.move.gained("bonus step")
    more_steps(ours, theirs, amount, prize)


@rule(r"Go to {city} and use its star again, and you can earn {amount} within {n} turns\.")
def _stars_ahead(ours, theirs, seat, city, amount, n):
    def uses_star(turn):
        starred = city in (*turn.before.display, *turn.before.city_cards[seat])
        return starred and turn.sent and city in (turn.sent.origin, turn.sent.destination)

    assert ours.move.sent.destination == city != theirs.move.sent.destination and len(ours.own) == len(theirs.own) == n
    assert uses_star(ours.move) and any(map(uses_star, ours.own[1:]))
    earned = (sum(turn.gained("bonus step") for turn in line.own if turn.sent) for line in (ours, theirs))
    amount.must_be("bonus step", *earned)


def _waits(ours, theirs, seat, city):
    """The other move scores more in a city at once, and a later delivery there scores as much."""

    def scored(turn):
        before, after = (score(each, seat, ours.missions).total for each in (turn.before, turn.after))
        return after - before - held_by([step.space for step in turn.spaces], "point")

    assert theirs.move.sent.destination == city != ours.move.sent.destination
    made = next(turn for turn in ours.own if turn.sent and turn.sent.destination == city)
    assert scored(made) >= scored(theirs.move) > scored(ours.move)


def is_flawless(turn):
    sent, before = turn.sent, turn.before
    return bool(sent) and before.cubes[sent.origin] == 1 and len(before.free_demands(sent.destination)) == 1


@rule("The last cube from {origin} meets the last demand in {city}" + STEPS)
def _flawless(ours, theirs, seat, origin, city, amount, prize=()):
    assert ours.move.sends(origin, city) and is_flawless(ours.move) and not is_flawless(theirs.move)
    more_steps(ours, theirs, amount, prize)


@rule("The trip to {city} uses {cards}, and each moves a marker" + STEPS)
def _spends(ours, theirs, seat, city, cards, amount, prize=()):
    sent = ours.move.sent
    assert sent.destination == city and all(steps >= paid for steps, paid in zip(sent.steps, sent.cards, strict=True))
    cards.must_be("card", sum(sent.cards), sum(theirs.move.sent.cards))
    more_steps(ours, theirs, amount, prize)


@rule(r"You pay {cards} and win {n} back, so you hold {amount}\.")
def _wins_back(ours, theirs, seat, cards, n, amount):
    cards.must_be("card", sum(ours.move.sent.cards))
    assert n == ours.move.gained("card") > theirs.move.gained("card")
    hand = sum(ours.move.before.hands[seat])
    amount.must_be("card", *(hand - sum(line.move.sent.cards) + line.move.gained("card") for line in (ours, theirs)))


HOLDS = "The {lane} {kind} lane holds {amount} and the other (?:only {other}|none)"
CARD_WORTH = r"(?:: the card of {city} would score {cards})?\."


def card_would_score(ours, seat, city, points):
    if city is not None:
        points.must_be("point", card_points(next(turn for turn in ours.own if city in turn.taken).after, seat, [city]))


@rule(HOLDS + CARD_WORTH)
@rule(HOLDS + r", so you can take {steps} within {n} turns\.")
def _lane(ours, theirs, seat, lane, kind, amount, other=0, city=None, cards=None, steps=None, n=None):
    card_would_score(ours, seat, city, cards)
    if steps:
        assert len(ours.own) == n
        steps.must_be("step", *(sum(len(turn.spaces) for turn in line.own) for line in (ours, theirs)))
    track = ours.end.tracks[kind]
    own, beside = (
        {track.section[step.position - 1] for step in line.move.spaces if (step.kind, step.lane) == (kind, taken)}
        for line, taken in ((ours, lane), (theirs, 1 - lane))
    )
    held = [
        [
            held_by([one for at, one in enumerate(track.lanes[each]) if track.section[at] == section], amount.noun)
            for each in (lane, 1 - lane)
        ]
        for section in own & beside
    ]
    assert [amount.own, other] in held and amount.own > other


@rule(r"The {lane} {kind} lane (?:can bring|brings) you {amount} (?:within {n} turns|at once)\.")
def _lane_pays(ours, theirs, seat, lane, kind, amount, n=1):
    sections = ours.end.tracks[kind].section

    def steps(turns, lane):
        return [
            (sections[one.position - 1], one.space.points)
            for turn in turns
            for one in turn.spaces
            if (one.kind, one.lane) == (kind, lane)
        ]

    crossed = dict(steps([ours.move], lane)).keys() & dict(steps([theirs.move], 1 - lane))
    both = steps(ours.own[:n], lane), steps(theirs.own[:n], 1 - lane)
    scored = [[sum(points for at, points in each if at == section) for each in both] for section in crossed]
    assert amount.noun == "point" and len(ours.own) >= n
    assert any(own == amount.own > other and amount.other in (None, other) for own, other in scored)


@rule(r"In this turn the {marker} picks up {amount}" + CARD_WORTH)
@rule(r"By going further now, the {marker} can pick up {amount} within {n} turns" + CARD_WORTH)
def _reaches(ours, theirs, seat, marker, amount, n=1, city=None, cards=None):
    card_would_score(ours, seat, city, cards)
    assert len(ours.own) >= n and (
        n == 1 or ours.move.after.markers[seat][marker] > theirs.move.after.markers[seat][marker]
    )
    spaces = (
        [step.space for turn in line.own[:n] for step in turn.spaces if step.kind == marker] for line in (ours, theirs)
    )
    amount.must_be(amount.noun, *(held_by(each, amount.noun) for each in spaces))


def later(ours, when, origin, city, prize=()):
    turn = ours.own[when]
    assert turn.sends(origin, city) and brings(turn, prize)
    return turn


@rule(r"Next turn the last cube from {origin} can meet the last demand in {city}, for {prize}\.")
def _flawless_next(ours, theirs, seat, origin, city, prize):
    assert is_flawless(later(ours, 1, origin, city, prize)) and not is_flawless(theirs.own[1])


@rule(r"You will have the {kind} card to deliver from {origin} to {city} {when}, for {prize}\.")
def _keeps_card(ours, theirs, seat, kind, origin, city, when, prize):
    paid, hand = later(ours, when, origin, city, prize).sent.cards, theirs.own[when].before.hands[seat]
    assert paid[kind] > hand[kind] and not any(
        affords(hand, each) for each in ours.end.board.routes.payments(origin, city)
    )


@rule(r"You can then deliver from {origin} to {city} {when}, instead of having no delivery\.")
def _keeps_turn(ours, theirs, seat, origin, city, when):
    assert later(ours, when, origin, city) and theirs.own[when].lost


@rule(r"In {origin} you get {good}, which can go to {city} {when}, for {prize}\.")
def _opens_goods(ours, theirs, seat, origin, good, city, when, prize):
    assert later(ours, when, origin, city, prize).sent.good == good
    has = [can_take(each, seat, origin, good) for each in (ours.move.before, ours.move.after, theirs.move.after)]
    assert has == [False, True, False]


@rule(r"The last cube in {origin} can go to {city} {when}, for {prize}\.")
def _saves_cube(ours, theirs, seat, origin, city, when, prize):
    later(ours, when, origin, city, prize)
    assert ours.move.before.cubes[origin] == 1 and theirs.move.sent.origin == origin != ours.move.sent.origin


@rule(r"Next round you play before {player}, and so get to {city} first, for {prize}\.")
def _goes_earlier(ours, theirs, seat, player, city, prize):
    turn, order, other = ours.own[1], ours.own[1].before.order, theirs.own[1].before.order
    assert (
        turn.before.round == ours.move.before.round + 1
        and city in (turn.sent.origin, turn.sent.destination)
        and brings(turn, prize)
    )
    assert order.index(seat) < order.index(player) and other.index(seat) > other.index(player)
    assert any(each.sent and city in (each.sent.origin, each.sent.destination) for each in theirs.by(player))


@rule(r"{player} could spoil your delivery to {city}, while the one to {origin} can wait\.")
def _can_wait(ours, theirs, seat, player, city, origin):
    sent, reply = ours.move.sent, theirs.by(player)
    assert (sent.destination, theirs.move.sent.destination) == (city, origin)
    assert any(turn.sent and turn.sent.destination == origin for turn in ours.own[1:])
    possible = [
        [
            can_take(each, seat, sent.origin, sent.good) and wants(each, city, sent.good)
            for each in (turn.before, turn.after)
        ]
        for turn in reply
    ]
    assert [True, False] in possible


def replies(theirs, player, prize, **sent):
    """Tells whether a rival makes such a delivery in the worse line."""
    made = (turn for turn in theirs.by(player) if turn.sent and brings(turn, prize))
    return any(all(getattr(turn.sent, name) == value for name, value in sent.items()) for turn in made)


@rule(r"Otherwise {player} can deliver {good} to {city}, for {prize}\.")
@rule(r"{player} then can't send {good} to {city}, and is left without a delivery\.")
@rule(r"(?P<opened>Upgrading) {city} would open a demand for {good}, which {player} can meet for {prize}\.")
def _demand(ours, theirs, seat, player, good, city, prize=(), opened=False):
    assert replies(theirs, player, prize, destination=city, good=good)
    assert [wants(each, city, good) for each in (ours.move.before, ours.move.after)] == [not opened, False]
    assert wants(theirs.move.after, city, good) and (prize or any(turn.lost for turn in ours.by(player)))
    assert not opened or theirs.move.after.levels[city] > theirs.move.before.levels[city]


@rule(
    r"{player} then finds no {good} in {origin}, and (?:misses a delivery worth {prize}|is left without a delivery)\."
)
@rule(r"(?P<opened>Upgrading) {origin} would give {player} fresh {good} for a delivery worth {prize}\.")
def _cubes(ours, theirs, seat, player, good, origin, prize=(), opened=False):
    assert replies(theirs, player, prize, origin=origin, good=good)
    assert [can_take(each, player, origin, good) for each in (ours.move.before, ours.move.after)] == [not opened, False]
    assert can_take(theirs.move.after, player, origin, good) and (prize or any(turn.lost for turn in ours.by(player)))
    assert not opened or theirs.move.after.levels[origin] > theirs.move.before.levels[origin]


@rule(r"Otherwise {player} can get {cards} from the card of {city}\.")
def _takes_card(ours, theirs, seat, player, cards, city):
    assert city in ours.move.taken and city in theirs.move.after.display
    if cards.noun == "point":
        taker = next(turn for turn in theirs.by(player) if city in turn.taken)
        cards.must_be("point", card_points(taker.after, player, [city]))
    else:
        cards.must_be("bonus step", 1)
        sent = (turn.sent for turn in theirs.by(player) if turn.sent and city in turn.before.display)
        assert any(city in (each.origin, each.destination) for each in sent)


@rule(r"A delivery to {city} would let {player} take it to level {n}, for {prize}\.")
def _leaves_upgrade(ours, theirs, seat, city, player, n, prize):
    assert theirs.move.sent.destination == city and replies(theirs, player, prize, destination=city, upgrade=n)
    assert not replies(ours, player, (), destination=city, upgrade=n)


@rule(r"Taking {city} to level 3 would give {player} {cards}, (?:and you only {n}|as many as you)\.")
def _gives_points(ours, theirs, seat, city, player, cards, n=None):
    move = theirs.move
    gift, own = (score(move.after, each, ()).level3 - score(move.before, each, ()).level3 for each in (player, seat))
    cards.must_be("point", gift)
    assert (
        move.sent.destination == city and ours.move.after.levels[city] < 3 and (n == own < gift if n else own == gift)
    )


@rule(r"(?:With {city} you|You then) have {n} {things} for {mission}, which pays {amount}\.")
@rule(r"(?:{city}|This) counts for {mission}, where you can (?P<soon>soon) have {n} {things}, for {amount}\.")
def _raises(ours, theirs, seat, mission, n, things, amount, city=None, soon=False):
    card = ours.end.board.missions[mission]
    assert mission in ours.missions and (city is None or ours.move.sent.destination == city)
    now = [mission_count(line.move.after, seat, card) for line in (ours, theirs)]
    counts = [mission_count(line.end, seat, card) for line in (ours, theirs)] if soon else now
    assert now[0] > now[1] and counts[0] == n and re.fullmatch(TALLIES[card.counts], things)
    amount.must_be("point", *map(card.worth, counts))


@rule(r"This leaves you {good} in {origin}, so you can soon have {n} {things} for {mission}, which pays {amount}\.")
def _feeds_mission(ours, theirs, seat, good, origin, n, things, mission, amount):
    card, last = ours.end.board.missions[mission], ours.own[-1]
    assert mission in ours.missions and re.fullmatch(TALLIES[card.counts], things) and len(ours.own) == len(theirs.own)
    assert can_take(ours.move.after, seat, origin, good) and not can_take(theirs.move.after, seat, origin, good)
    assert (last.sent.origin, last.sent.good) == (origin, good)
    assert mission_count(last.before, seat, card) < mission_count(last.after, seat, card) == n
    amount.must_be("point", *(card.worth(mission_count(line.end, seat, card)) for line in (ours, theirs)))


@rule(r"You (?:already|can (?P<soon>soon)) have {n} {things} for {mission}, which pays {amount}\.")
def _fits(ours, theirs, seat, mission, n, things, amount, soon=False):
    assert ours.missions[-1] == mission != theirs.missions[-1]
    cards = [ours.end.board.missions[line.missions[-1]] for line in (ours, theirs)]
    states = [line.end if soon else line.move.after for line in (ours, theirs)]
    counts = [mission_count(state, seat, card) for state, card in zip(states, cards, strict=True)]
    assert counts[0] == n and re.fullmatch(TALLIES[cards[0].counts], things)
    amount.must_be("point", *(card.worth(count) for card, count in zip(cards, counts, strict=True)))


@rule(r"Within {n} turns the better move can bring {prize}, and the other {rest}\.")
def _outcome(ours, theirs, seat, n, prize, rest):
    for line, (steps, points) in ((ours, prize), (theirs, rest)):
        assert len(line.own) == n
        steps.must_be("step", sum(len(turn.spaces) for turn in line.own))
        points.must_be("point", score(line.end, seat, ()).total - score(line.move.before, seat, ()).total)
    assert sum(each.own for each in prize) > sum(each.own for each in rest)


def check_reason(why, sentence, names):
    """Checks the words for a comparison of the coach's, of which it takes only the position and the actions."""
    lines = ([(turn.seat, turn.actions) for turn in line.turns] for line in (why.better, why.worse))
    check_sentence(why.better.start, sentence, *lines, names)
