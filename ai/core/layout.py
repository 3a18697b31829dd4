"""The network's shape, and its features by name.

The network is efficiently updatable (NNUE): a feature is true or false and has a row of the first layer, so that layer
is a sum of rows, and partial sums can be kept. A block holds one row for each mix of its parts, the last part counting
fastest. The weights' file carries `LAYOUT`, so weights that were trained on another layout are refused.
"""

from math import prod
from typing import Final

WIDTH: Final = 128
SECOND_WIDTH: Final = 32
LAST_INPUTS: Final = SECOND_WIDTH + 1
"""The last layer reads the second one's units and a constant one, whose weight is the bias."""
SOURCES: Final = 4
"""The first outputs are the points still to come from tracks, level 3 cities, city cards and missions."""
CERTAINTY: Final = 4
"""The last output is the logarithm of the inverse temperature in `WinModel`: how surely a lead wins."""
MOST_CERTAINTY: Final = 6
OUTPUTS: Final = 5
TURN_COUNTS: Final = 13
"""Each number of turns left has outputs of its own."""

ONE_BITS: Final = 10
ONE: Final = 1 << ONE_BITS
"""In play, weights and activations are fixed-point numbers in which this is 1."""
FIRST_CLIP: Final = 4
POINT: Final = 256
"""Scores and values are fixed-point numbers in which this is one point."""
MOST_ROWS: Final = 320
"""At most so many features hold at once. Only a seat with dozens of missions has more, and loses the last ones."""

TRAITS: Final = 16
GRADES: Final = 10
"""Amounts of points are graded on the edition's own scale, finely near nothing and coarsely beyond."""
SUM_GRADES: Final = 20
STAGES: Final = 5
"""A city is at level 1 with two demands free or with one, the same at level 2, or at level 3."""
HOLDERS: Final = 4
"""A city's card is unseen, in the display, the seat's own or a rival's."""
ROUTE_CLASSES: Final = 16
"""The classes are the routes by land with one to eight links, and the eight shortest by sea."""
MISSION_KINDS: Final = 8
SPACES_AHEAD: Final = 6
CONTENTS: Final = GRADES + 6
"""A space holds a grade of points, one of three cards, a city card or a mission, or it is the end."""
HORIZONS: Final = 6
OWN_CITIES: Final = 32
OWN_TRACKS: Final = 8
OWN_NODES: Final = 50
OWN_MISSIONS: Final = 32

ROW_BITS: Final = 16
PART_BITS: Final = 6
BLOCKS: dict[str, tuple[int, dict[str, int]]] = {}
"""It maps each block's name to its first row and the sizes of its parts."""


def _end() -> int:
    return max((first + prod(parts.values()) for first, parts in BLOCKS.values()), default=0)


def _block(name: str, **parts: int) -> int:
    """Adds a block, and returns its shape for `row_of`: the first row, and above it each part's greatest value."""
    BLOCKS[name] = _end(), parts
    return BLOCKS[name][0] + sum(size - 1 << ROW_BITS + PART_BITS * at for at, size in enumerate(parts.values()))


# The edition and the table rules.
F_ALWAYS: Final = _block("always")
F_TRAIT: Final = _block("trait", trait=TRAITS, grade=8)

# The time.
F_TURNS: Final = _block("turns", left=TURN_COUNTS, seats=4)
F_WAIT: Final = _block("wait", left_in_round=5, turns_before_next=9)
F_SET_UP: Final = _block("set-up", asks=3, seats_to_start=6)
F_PILE: Final = _block("pile", missions=4, deck=4)

# The cities that matter to the seat.
F_CITY: Final = _block("city", stage=STAGES, posts=3, holder=HOLDERS, cubes=4, wanted=2, rival=2)
F_TARGET: Final = _block("target", holder=HOLDERS, wanted=2, nearest_route=ROUTE_CLASSES + 2, rival_can_fill=2)
F_TARGET_GAIN: Final = _block("target's gain", stage=STAGES, gain=GRADES, in_reach=2)
F_NEXT_FACE: Final = _block("next face", holder=HOLDERS, posts=2, demands_supplied=3, nearly=2)
F_SUPPLY: Final = _block("supply", goods=5, cubes=10)
F_OFFER: Final = _block("offer", route=ROUTE_CLASSES, bonus=4, gain=GRADES)

# Missions.
F_MISSION_NEXT: Final = _block("mission's next", kind=MISSION_KINDS, gain=GRADES, means=5)
F_MISSION_SOON: Final = _block("mission's soon", kind=MISSION_KINDS, gain_of_two=GRADES, gain_of_four=GRADES)
F_MISSION_COUNT: Final = _block("missions", known=2, count=8, left=TURN_COUNTS)
F_UNKNOWN: Final = _block("unknown missions", count=5, tally=4, amount=12)
F_RIVALS_UNKNOWN: Final = _block("rivals' unknown missions", count=6)
F_RIVAL_HAND: Final = _block("next rival's hand", land_range=8, sea=2)

# What the steps change.
F_HAND: Final = _block("hand", road=7, rail=6, sea=4)
F_CARDS: Final = _block("cards", count=13, left=TURN_COUNTS)
F_PLACE: Final = _block("next place", place=4, left_in_round=5)
F_CITIES_DUE: Final = _block("city cards due", count=3, left=TURN_COUNTS)
F_MISSIONS_DUE: Final = _block("missions due", count=3, left=TURN_COUNTS)
F_AFFORDED: Final = _block("best afforded offer", least_bonus=4, gain=GRADES + 1)
F_REACH: Final = _block("longest afforded offer", land=9, sea=9)

# What lies ahead of each marker.
F_ROOM: Final = _block("room", kind=3, spaces=32)
F_SPACE: Final = _block("space ahead", kind=3, distance=SPACES_AHEAD, lane=3, content=CONTENTS)
F_POINTS_AHEAD: Final = _block("most points ahead", kind=3, horizon=HORIZONS, amount=SUM_GRADES)
F_WORTH_AHEAD: Final = _block("most worth ahead", kind=3, horizon=HORIZONS, amount=SUM_GRADES)
F_GIFTS_AHEAD: Final = _block("most gifts ahead", kind=3, horizon=HORIZONS, gift=3, count=8)

SHARED_ROWS: Final = _end()

# An edition that the network was trained on has these to itself. They follow the shared rows, once for each edition.
F_OWN_EDITION: Final = _block("own: edition", left=TURN_COUNTS) - SHARED_ROWS
F_OWN_CITY: Final = _block("own: city", city=OWN_CITIES, role=6) - SHARED_ROWS
F_OWN_NODE: Final = _block("own: node", track=OWN_TRACKS, node=OWN_NODES) - SHARED_ROWS
F_OWN_MISSION: Final = _block("own: mission", mission=OWN_MISSIONS, count=8, open_cities=3) - SHARED_ROWS
OWN_ROWS: Final = _end() - SHARED_ROWS


def _described() -> str:
    sizes = f"{WIDTH} -> {SECOND_WIDTH} -> {TURN_COUNTS} x {OUTPUTS}, in 1/{ONE}"
    return "\n".join([sizes, *(f"{name}: {parts}" for name, (_, parts) in BLOCKS.items())])


LAYOUT = _described()


def _detail(name: str, **parts: int) -> int:
    """Adds a block that only a specialist has. These lie between the shared rows and the editions' own."""
    return _block(name, **parts) - OWN_ROWS


F_DEMAND: Final = _detail("demand", card=3, wanted=2, stage=4, access=10, threat=5, moves_next=2)
F_ORIGIN: Final = _detail("origin", card=3, cubes=3, stage=4, rival=2, outlets=4, rival_can_fill=2)
F_NEW_ORIGIN: Final = _detail("new origin", card=3, stage=3, cubes=4, outlets=4, good_held=2, post=2)
F_RACE: Final = _detail("race", stage=4, posts=3, rival_posts=3, holder=HOLDERS, supplied=3, rival_supplied=3)
F_NEXT_RACE: Final = _detail("next race", card=2, supplied=2, rival_supplied=2, next_supplied=3, rival_next=3)
F_WANTED: Final = _detail("wanted cities", supplied=7, unsupplied=5, left=TURN_COUNTS)
F_CARD_DEMANDS: Final = _detail("own cards' demands", count=12, left=TURN_COUNTS)
F_SAFE_OFFER: Final = _detail("best safe offer", worth=GRADES + 1, moves_next=2, left=TURN_COUNTS)
F_GAP: Final = _detail("gap to a place", race=4, steps=9, left_in_round=5)
F_TALLIES: Final = _detail("tallies for new missions", most_delivered=8, upgrades=7)
F_OWN_PICK: Final = _detail("own pick", steps=6, best_card=10, third_left=5)
F_RIVAL_PICK: Final = _detail("rival's pick", steps=6, best_card=10, moves_next=2)
SPECIALIST_SHARED_ROWS: Final = _end() - OWN_ROWS
SPECIALIST_LAYOUT = _described()
