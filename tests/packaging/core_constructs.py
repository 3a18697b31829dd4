"""Each construct that the core may use. test_core_source.py compiles this file, and compares it with plain Python.

Every function named `try_...` is called with many pairs of whole numbers.
"""

from __future__ import annotations

import math
from math import isqrt
from typing import Any, Final, assert_never

import numpy as np

from ai.core import layout
from engine.core.c_types import (
    COMPILED,
    Few,
    FewFloats,
    FewShorts,
    Floats,
    Int32,
    Ints,
    Shorts,
    expf,
    exposed,
    floats,
    ints,
    shorts,
    sqrtf,
)
from engine.pieces import Reward

THREE: Final = 3
MINUS: Final = -THREE
HUGE: Final = 1 << 50
HALF: Final = 0.5
YES: Final = True
_REWARDS = {0: Reward.POINTS, 1: Reward.CARD, 2: Reward.CITY}


class Counter:
    count: int
    sevens: Few
    """A docstring."""
    minus_ones: FewShorts
    halves: FewFloats
    plain_list: Any
    narrow: Int32
    ratio: float
    flag: bool
    _view: Ints

    def __init__(self, count: int, *, flag: bool) -> None:
        self.count, self.flag = count, flag
        self.sevens = [7] * THREE
        self.minus_ones = [-1] * (THREE + 1)
        self.halves = [HALF] * 2
        self.plain_list = [7] * 3
        self._view = ints(2)

    def bump(self) -> int:
        self.count += 1
        return self.count

    @exposed
    def holds(self, least: int, most: int) -> bool:
        return least <= self.count <= most


class Counters:
    each: list[Counter]

    def __init__(self, count: int) -> None:
        self.each = [Counter(number, flag=False) for number in range(count)]


def difference(first: int, second: int) -> int:
    return first - second


def factorial(number: int) -> int:
    return number * factorial(number - 1) if number > 1 else 1


def first_of(view: Ints) -> int:
    return view[0]


@exposed
def minus_one(number: int) -> int:
    if number == 7:
        raise ValueError("seven")
    return -1


@exposed
def try_compiled_branches(a: int, b: int) -> Any:
    if not COMPILED:
        a += b
    else:
        a -= -b
    if COMPILED:
        b *= 2
    elif b:
        b += b
    if not COMPILED:
        pass
    return a, b


@exposed
def try_filled_arrays(a: int, b: int) -> Any:
    total = 0
    for index in range(2):
        sevens: Few = [7] * 3
        minus_ones: FewShorts = [-1] * THREE
        halves: FewFloats = [0.5] * 3
        sevens[index] += a
        total += sevens[0] + sevens[1] + sevens[2] * minus_ones[2] + len(halves)
    return total, halves[2] * b


@exposed
def try_filled_attributes(a: int, b: int) -> Any:
    counter = Counter(a, flag=b > 0)
    return counter.sevens[2], counter.minus_ones[3], counter.halves[1], counter.plain_list, counter.flag


@exposed
def try_inferred_reals(a: int, b: int) -> Any:
    half = a * 0.5
    tenth = b * 0.1
    constant = HALF
    least = min(a, 0.25)
    either = 1.5 if a else b
    negative = -half
    first, second = a + 0.5, b + 1
    return half, tenth, constant, least, either, negative, first, second


@exposed
def try_inferred_objects(a: int, b: int) -> Any:
    text = "ab" * (a % 3)
    nothing = None
    longer = [7] * 3 + [b]
    return text, nothing, longer, max(longer)


@exposed
def try_true_division(a: int, b: int) -> Any:
    b = b or 3
    quotient = a / b
    quotient /= 2
    return quotient, a / 2, 7 / 2, (a > 0) / 2


@exposed
def try_floor_division(a: int, b: int) -> Any:
    b = b or MINUS
    return a // b, a % b, a // MINUS, a % MINUS, -7 // 2, -7 % 2, a // 4, a % 4, a / 4


@exposed
def try_division_in_place(a: int, b: int) -> Any:
    view: Ints = ints(2)
    view[0] = view[1] = rest = whole = a
    view[0] //= 4
    view[1] %= 4
    rest %= 3
    whole //= 3
    return view[0], view[1], rest, whole, b / 2


@exposed
def try_wide_literals(a: int, b: int) -> Any:
    shift = a % 60
    return 1 << shift, HUGE + b, -HUGE >> shift, 2_000_000_000 + (1_000_000_000 if a else 0), THREE**20, MINUS**2


@exposed
def try_narrow_entries(a: int, b: int) -> Any:
    view: Ints = ints(2)
    small: Shorts = shorts(2)
    view[0], view[1], small[0], small[1] = a * 1000, 2_000_000_000, -32768, b % 30000
    entry = view[1]
    products = view[0] * view[1], small[0] * small[1], small[0] * small[0] * small[0], entry * entry, view[1] * 4
    return products, view[1] + view[1], view[1] << 4, view[0] >> a % 60, -small[0], view[0] & small[1], first_of(view)


@exposed
def try_narrow_variables(a: int, b: int) -> Any:
    narrow: Int32 = a * 1000
    counter = Counter(0, flag=YES)
    counter.narrow = b * 1000
    narrow += 5
    narrow >>= b % 40
    return narrow, narrow * counter.narrow, abs(counter.narrow) * 4096, Int32(a / 4) << 30


@exposed
def try_truths_as_numbers(a: int, b: int) -> Any:
    truth = a > b
    count = 0
    count += truth
    truth |= a == 7
    return truth + truth, truth << 40, -truth, truth & (b > 0), truth ^ YES, count, not a, not THREE, max(truth, b)


@exposed
def try_bits(a: int, b: int) -> Any:
    bits = a
    bits ^= b
    bits <<= 3
    bits &= ~8
    return a & b, a | b, a ^ b, ~a, +a, a >> 2, a << 20, bits


@exposed
def try_comparisons(a: int, b: int) -> Any:
    counter = Counter(a, flag=False)
    once = 0 < counter.bump() < 3
    skipped = a < b < counter.bump()
    return once, skipped, counter.count, a < b <= 2 != a, a == b, a >= 0.5, a & 1 == 0, counter.holds(b, 7)


@exposed
def try_membership(a: int, b: int) -> Any:
    listed = [b, 2]
    counter = same = Counter(a, flag=False)
    return a in (1, MINUS, HUGE), a not in (0, 2), a in listed, listed is None, counter is same, (a, b) == (1, 2)


@exposed
def try_and_or(a: int, b: int) -> Any:
    counter = Counter(0, flag=False)
    value = a and counter.bump()
    return a or b, a and b, (a > 0 and b) + 1, a or 0.5, a > 0 or b > 0, a or "none", value, counter.count


@exposed
def try_conditions(a: int, b: int) -> Any:
    if a and (b or [a] * a) and not Counters(a % 2).each:
        return 1
    if a * 0.25:
        return a if b else b > a
    return None


@exposed
def try_ranges(a: int, b: int) -> Any:
    total, end, index = 0, b % 9, -99
    for index in range(a % 5, end):
        end -= 1
        total += index
        index += 100
    for down in range(a % 7, -2, -2):
        total = total * 3 + down
    for large in range(HUGE, HUGE + 2):
        total += large
    return total, index


@exposed
def try_else_of_loops(a: int, b: int) -> Any:
    found = 0
    for index in range(3):
        if index == a:
            break
        if index == b:
            continue
        found += 1
    else:
        found += 10
    while found < 12:
        found += 5
        if b > 0:
            break
    else:
        found = -found
    return found


@exposed
def try_order_of_assignments(a: int, b: int) -> Any:
    counter = Counter(a, flag=False)
    few: Few = [0] * 3
    a, b = b, a + b
    before, bumped, after = counter.count, counter.bump(), counter.count
    index = 0
    index = few[index] = 2
    few[0], few[2] = few[2], few[0]
    counter.count = twice = counter.count + 1
    first = second = counter.bump()
    return a, b, before, bumped, after, few[0], few[2], twice, first, second


@exposed
def try_calls(a: int, b: int) -> Any:
    return difference(second=a, first=b), difference(a, second=b), factorial(a % 15), isqrt(abs(a)), math.gcd(a, b)


@exposed
def try_functions_of_numbers(a: int, b: int) -> Any:
    return min(a, b), max(a, b, 1), abs(a) - 9, abs(b * 0.5), int(a * 0.75), float(b), int(a > b), expf(0), sqrtf(6.25)


@exposed
def try_single_precision(a: int, b: int) -> Any:
    view: Floats = floats(1)
    real: float = a % 100
    view[0] = real / 4
    view[0] -= b % 8
    entry = view[0]
    return entry * 2, max(entry, 0), len(view)


@exposed
def try_python_indices(a: int, b: int) -> Any:
    listed = [a, b, 3]
    listed[-1] += a
    first, second = listed[-2], (5, 6)[a % 2 - 2]
    listed[b % 3 - 3] = 9
    return listed, first, second, _REWARDS[a % 3]


@exposed
def try_python_numbers(a: int, b: int) -> Any:
    large: Any = a
    whole: int = [b][0]
    return (large << 70) // 3, large**3, large / 4, whole * 2, large < b


@exposed
def try_python_loops(a: int, b: int) -> Any:
    found = []
    for index, entry in enumerate(sorted([a, b], reverse=True)):
        found.append(index - entry)
    first, second = found
    products = [x * y << 60 for x in range(3) if x != a for y in found]
    return first, second, sum(products), tuple(list(zip(found, found, strict=True)))  # noqa: C414


@exposed
def try_lists_of_objects(a: int, b: int) -> Any:
    counters = Counters(2)
    counters.each.append(Counter(a, flag=True))
    counters.each[0], counters.each[2] = counters.each[2], counters.each[0]
    total = 0
    for counter in counters.each:
        total = total * 5 + counter.bump()
    return total, len(counters.each), [each.holds(b, 3) for each in counters.each]


@exposed
def try_shared_buffer(a: int, b: int) -> Any:
    view: Ints = memoryview(ints(2))
    np.asarray(view)[1] = a
    return view[1] + b


class Inferred:
    def __init__(self, count: int) -> None:
        self.count, self.flag, self.counter = count, count > 0, Counter(count, flag=False)
        self.view = ints(2)
        self.few: Few = [7] * THREE
        self.ratio: float = HALF


@exposed
def try_attributes_of_the_constructor(a: int, b: int) -> Any:
    made = Inferred(a)
    made.view[1] = b
    return made.count // 2, made.flag, made.counter.bump(), made.view[1], made.few[2], made.ratio * 4


def weighted(a: int, b: int = 5, c: int = 7) -> int:
    return a + 10 * b + 100 * c


@exposed
def try_defaults_and_the_layout(a: int, b: int) -> Any:
    return weighted(a), weighted(a, b), weighted(a, c=b), weighted(a, b, layout.WIDTH)


@exposed
def try_the_rest_of_a_view(a: int, b: int) -> Any:
    whole: Ints = ints(4)
    rest = whole[a % 4 :]
    rest[0] = b
    return whole[0], whole[1], whole[2], whole[3], len(rest), len(whole[9:])


@exposed
def try_match(a: int, b: int) -> int:
    reward = _REWARDS[a % 3]
    match reward:
        case Reward.POINTS:
            return b
        case Reward.CARD:
            return -1
        case _:
            assert_never(reward)


@exposed
def try_exceptions(a: int, b: int) -> int:
    assert b != 2
    while True:
        if a > 0:
            return minus_one(a)
        a = 1 - a
