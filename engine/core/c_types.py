"""The types of the compiled core, which is `engine/core` and `ai/core`.

The core is typed Python that also runs as it is, slowly. packaging/core_source.py joins its modules into one for
Cython. It refuses, with file and line, each construct that would mean something else in C, and
tests/packaging/core_constructs.py shows all that it accepts. In the compiled core:

- `int` is 64 bits wide, `float` 32, and the aliases below are C arrays;
- a variable has the type of its annotation, or else that of the first value that is assigned to it;
- every class is an extension type, whose attributes are annotated in its body or get their types in `__init__`;
- a function can be called from outside the core, and can raise, only if it is `@exposed`;
- a `Final` number is written in where it is used, and every top-level name is unique in the core.

What depends on the values is not checked. Each number must fit its type, and no divisor may be zero. An index into an
array or a list of the core's objects must be neither negative nor too large. Python code that the core calls must not
change the core's objects, and code outside the core gets only a copy of a `Few`. The garbage collector skips the
core's objects, so one that refers back to itself is never freed.
"""

from __future__ import annotations

import ctypes
import math
from typing import TypeAlias, TypeVar

COMPILED = False
expf = math.exp
sqrtf = math.sqrt

Int32: TypeAlias = int
"""It is for sums that the C compiler should vectorise, and `Int32(x)` for such conversions."""
Ints: TypeAlias = "memoryview[int]"
"""A memory view whose entries have 32 bits."""
Shorts: TypeAlias = "memoryview[int]"
Floats: TypeAlias = "memoryview[float]"
Few: TypeAlias = list[int]
"""An array within an object or on the stack. Write `[0] * LENGTH` where it is made, and never assign it again."""
FewShorts: TypeAlias = list[int]
FewFloats: TypeAlias = list[float]

_F = TypeVar("_F")
CACHE_LINE = 64


def exposed(function: _F) -> _F:
    return function


def ints(count: int) -> Ints:
    return memoryview(bytearray(4 * max(count, 1))).cast("i")


def shorts(count: int) -> Shorts:
    return aligned_bytes(2 * max(count, 1)).cast("h")


def floats(count: int) -> Floats:
    return aligned_bytes(4 * max(count, 1)).cast("f")


def aligned_bytes(count: int) -> memoryview[int]:
    """Returns zeros that begin where a cache line does, so that no vector is loaded from two."""
    memory = bytearray(count + CACHE_LINE)
    start = -ctypes.addressof(ctypes.c_char.from_buffer(memory)) % CACHE_LINE
    return memoryview(memory)[start : start + count]
