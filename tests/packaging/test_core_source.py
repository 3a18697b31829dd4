"""The translation of the core keeps the meaning of each construct that it accepts, and refuses all others."""

import shutil
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from itertools import product
from pathlib import Path
from textwrap import indent

import pytest

from tests.packaging import core_constructs
from tests.support.examples import ROOT

NUMBERS = (-1_000_003, -8, -7, -3, -1, 0, 1, 2, 7, 45, 1_000_003)


def core_of(root, source):
    """Lays out a core that has one module."""
    for name in ("engine/core/c_types.py", "ai/core/layout.py"):
        (root / name).parent.mkdir(parents=True)
        shutil.copy(ROOT / name, root / name)
    (root / "engine/core/sample.py").write_text(source, encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """All constructs in one binary, built with the options of the real core."""
    folder = tmp_path_factory.mktemp("core")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "packaging")
        building, compilers = import_module("compile_core"), import_module("compilers")
    target = compilers.this_python()
    if not (compiler := compilers.installed(target)):
        pytest.skip("there is no C compiler")
    source = building.core_source.joined(core_of(folder, Path(core_constructs.__file__).read_text(encoding="utf-8")))
    binary = folder / f"constructs{target.suffix}"
    building._compile(source, compiler, target, {"plain": binary}, folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "_core", None)  # A module of Cython's enters itself there, unless the name is taken.
        spec = spec_from_file_location("_core", binary)
        module = module_from_spec(spec)
        spec.loader.exec_module(module)
    return module


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except (AssertionError, ValueError) as error:
        return type(error)


def test_each_accepted_construct_computes_what_python_does(compiled):
    names = [name for name in vars(core_constructs) if name.startswith("try_")]
    differences = {
        name: (pair, made, plain)
        for name, pair in product(names, product(NUMBERS, repeat=2))
        if (made := outcome(getattr(compiled, name), *pair))
        != (plain := outcome(getattr(core_constructs, name), *pair))
    }
    assert names and not differences


PRELUDE = """\
from typing import Any, Final
from engine.core.c_types import Few, FewShorts, Int32, Ints, Shorts, exposed
LAST: Final = -1
class Thing:
    count: int
    few: Few
    view: Ints
    others: list[Thing]
    def __init__(self) -> None:
        self.few = [0] * 3
    def bump(self) -> int:
        self.count += 1
        return self.count
    def bump_through_another(self) -> int:
        return self.bump()
    def mark(self) -> int:
        self.few[0] = self.view[0] = 1
        return 0
    def rest(self) -> None:
        pass
@exposed
def fail() -> None:
    raise ValueError
"""
INIT = "\n    def __init__(self) -> None: pass"

# The line that is to be named ends in `#`, or else it is the first. Each case is followed by words of the reason.
IN_A_MODULE = [
    ("class A:\n    @property #\n    def b(self) -> int: return 1" + INIT, "only decorator"),
    ("class A:\n    @staticmethod #\n    def b() -> int: return 1" + INIT, "only decorator"),
    ("@exposed\n@cache #\ndef f() -> int: return 1", "only decorator"),
    ("@dataclass\nclass A: #" + INIT, "plain classes"),
    ("class A(Thing):" + INIT, "plain classes"),
    ("class A(metaclass=type):" + INIT, "plain classes"),
    ("class A:\n    b: int", "needs an __init__"),
    ("class A:\n    b: int = 7 #" + INIT, "without values"),
    ("class A:\n    b = 7 #" + INIT, "without values"),
    ("class A:\n    b: int\n    b: float #" + INIT, "must be new"),
    ("class A:\n    def __len__(self) -> int: return 0 #" + INIT, "two underscores"),
    ("class A:\n    def b(this) -> None: pass #" + INIT, "must be self"),
    ("class A:\n    b: Few #" + INIT, "must make this array"),
    ("class A:\n    b: Few\n    def __init__(self) -> None:\n        self.b = [1, 2] #", "is made as"),
    (
        "class A:\n    b: Few\n    def __init__(self) -> None:\n        self.b = [0] * 2\n        self.b = [1] * 2 #",
        "once",
    ),
    ("@exposed\ndef f(a: int = 1) -> None: pass #", "a default must"),
    ("def f(a: int = LAST) -> None: pass", "a default must"),
    ("from ai.core import layout as shape", "from its module"),
    ("class A:\n    def __init__(self) -> None:\n        self.b = [0] * 2 #", "needs an annotation"),
    ("class A:\n    def __init__(self) -> None:\n        self.b = 0.5 #", "needs an annotation"),
    ("class A:\n    def __init__(self) -> None:\n        self.b = 0\n        self.b = 0.5 #", "can't be stored"),
    ("class A:\n    b: int\n    def __init__(self) -> None:\n        self.b: float = 0 #", "already has a type"),
    ("class A:\n    def b(self) -> None:\n        self.c = 0 #" + INIT, "no such attribute"),
    ("def f(*a: int) -> None: pass", "variable number"),
    ("def f(**a: int) -> None: pass", "variable number"),
    ("def f(*, a: int) -> None: pass", "keyword only"),
    ("def f(a: int, /) -> None: pass", "positional only"),
    ("def f(a) -> None: pass", "need an annotation"),
    ("def f(a: int): pass", "need an annotation"),
    ("def f(a: Few) -> None: pass", "attribute or a variable"),
    ("def f(a: Thing | None) -> None: pass", "no type in C"),
    ("def f(a: 'int') -> None: pass", "quoted"),
    ("def f(a: Ints) -> Ints: return a", "return an array"),
    ("def f(a: int) -> int:\n    if a: return 1", "without returning"),
    ("def f(a: int) -> int:\n    return #", "statement"),
    ("def f(a: int) -> None:\n    return a #", "statement"),
    ("def f(a: int) -> int:\n    return a / 2 #", "can't be stored"),
    ("def f(a: int) -> bool:\n    return a and a > 1 #", "can't be stored"),
    ("def f(a: Any) -> int:\n    return a #", "only an @exposed"),
    ("def f() -> None:\n    raise ValueError", "must be @exposed"),
    ("def f(a: int) -> None:\n    assert a", "must be @exposed"),
    ("def f() -> None:\n    fail()", "must be @exposed"),
    ("def f(LAST: int) -> None: pass", "hides a name"),
    ("async def f() -> None: pass", "can only hold"),
    ("def fail() -> None: pass", "means something else"),
    ("def sum() -> None: pass", "means something else"),
    ("from math import pi as Any", "means something else"),
    ("from math import *", "by itself"),
    ("from engine.core.c_types import Ints as Shorts", "keep its name"),
    ("from engine.core import c_types", "from its module"),
    ("import engine.core.c_types", "from its module"),
    ("from . import c_types", "can only hold"),
    ("print(1)", "can only hold"),
    ("if LAST: pass", "can only hold"),
    ("A: int = 1", "can only hold"),
    ("A = Thing()", "no value"),
    ("A: Final = [1]", "real number"),
    ("A: Final = 1 << 63", "64 bits"),
    ("A: Final = fail()", "other constants"),
]
IN_A_FUNCTION = [
    ("x = 1\nx = 0.5 #", "can't be stored"),
    ("a *= 0.5", "can't be stored"),
    ("a /= 2", "can't be stored"),
    ("x = a > 0\nx += 1 #", "can't be stored"),
    ("x: Shorts = thing.view", "only be indexed"),
    ("x: int = 1\nx: float = 2 #", "another type"),
    ("x: int", "statement"),
    ("x: Int32 = 1 << 40", "does not fit"),
    ("x: float = 1e60", "does not fit"),
    ("x = a + 2**64", "64 bits"),
    ("x = 1j", "real number"),
    ("x = a << 64", "0 to 62"),
    ("x = a >> LAST", "0 to 62"),
    ("x = a ** 2", "`**`"),
    ("x = a // 0.5", "`//`"),
    ("x = a * 0.5 % 2", "`%`"),
    ("x = ~(a * 0.5)", "`~`"),
    ("x = a // 0", "by zero"),
    ("x = 1 // 0", "by zero"),
    ("x = a is None", "no identity"),
    ("x = 0 < a in anything", "chained"),
    ("x = a in (1, thing.bump())", "tuple of constants"),
    ("x: Few = [1, 2, 3]", "is made as"),
    ("x: Few = [1, 2] * 3", "is made as"),
    ("x: Few = [a] * 3", "no constant"),
    ("x: Few = [0] * a", "no constant"),
    ("x: Few = [0] + [0]", "is made as"),
    ("x: Few = [0.5] * 3", "can't be stored"),
    ("x: FewShorts = [40_000] * 3", "does not fit"),
    ("thing.few = [0] * 3", "never assigned again"),
    ("x = thing.few", "never assigned again"),
    ("anything(thing.few)", "only be indexed"),
    ("x = thing.few == thing.few", "only be indexed"),
    ("if thing.view: pass", "only be indexed"),
    ("anything.few[0] = 1", "only a copy"),
    ("x = thing.few[-1]", "negative index"),
    ("x = thing.view[LAST]", "negative index"),
    ("x = thing.others[-a]", "negative index"),
    ("x = thing.few[3]", "beyond the end"),
    ("x = thing.few[0.5]", "can't be stored"),
    ("x = thing.view[:1]", "expression"),
    ("x = thing.view[-1:]", "negative index"),
    ("x = thing.few[1:]", "only a memory view"),
    ("x = anything[1:]", "only a memory view"),
    ("x = layout.UNKNOWN", "no value"),
    ("layout = 1", "hides a name"),
    ("x = anything[:-1]", "expression"),
    ("x = thing.unknown", "no such attribute"),
    ("x = thing.bump", "no such attribute"),
    ("x = a.bit_count()", "no such attribute"),
    ("thing.others.pop()", "no such attribute"),
    ("x = anything._private", "private attribute"),
    ("anything.bump()", "not @exposed"),
    ("x = thing.rest()", "returns nothing"),
    ("x = fail", "no value"),
    ("x = round(a)", "no value"),
    ("x = divmod(a, 2)", "no value"),
    ("thing.bump(1)", "arguments"),
    ("anything(*anything)", "expression"),
    ("anything(**anything)", "kind of call"),
    ("LAST = 1", "hides a name"),
    ("min = 1", "hides a name"),
    ("x = thing.count + thing.bump()", "any order"),
    ("x = thing.bump() - thing.bump()", "any order"),
    ("x = min(thing.count, thing.bump_through_another())", "any order"),
    ("x = [thing.few[0], thing.mark()]", "any order"),
    ("x = thing.view[0] < thing.mark()", "any order"),
    ("thing.count += thing.bump()", "any order"),
    ("thing.few[thing.count] = thing.bump()", "any order"),
    ("thing.few[thing.bump()] += 1", "hold a call"),
    ("x, *y = anything", "assigned to"),
    ("x = y, z = anything", "can't unpack"),
    ("for x in range(0, 9, a): pass", "step of a range"),
    ("for x in thing.few: pass", "must be over"),
    ("for thing.count in range(3): pass", "only assign to variables"),
    ("x = 0.5\nfor x in range(3): pass #", "must be an int"),
    ("x = [a for a in anything]", "comprehension"),
    ("match anything:\n    case x: pass #", "member of an enum"),
    ("match anything:\n    case _ if a: pass #", "without a guard"),
    ("x = (y := a)", "expression"),
    ("x = lambda: a", "expression"),
    ("x = sum(y for y in anything)", "expression"),
    ("x = {a}", "expression"),
    ("x = f'{a}'", "expression"),
    ("yield a", "statement"),
    ("def g() -> None: pass", "statement"),
    ("try: pass\nfinally: pass", "statement"),
    ("with anything: pass", "statement"),
    ("global x", "statement"),
    ("del a", "statement"),
    ("import math", "statement"),
]
HEAD = "@exposed\ndef f(a: int, thing: Thing, anything: Any) -> None:\n"


@pytest.mark.parametrize(
    ("before", "source", "reason"),
    [("", *case) for case in IN_A_MODULE] + [(HEAD, indent(source, "    "), why) for source, why in IN_A_FUNCTION],
    ids=[source for source, _ in IN_A_MODULE + IN_A_FUNCTION],
)
def test_a_construct_that_would_change_its_meaning_is_refused(script, tmp_path, before, source, reason):
    line = (PRELUDE + before + source.rpartition(" #")[0]).count("\n") + 1
    with pytest.raises(ValueError) as refusal:
        script("core_source").joined(core_of(tmp_path, PRELUDE + before + source))
    assert str(refusal.value).startswith(f"engine/core/sample.py:{line}: ")
    assert reason in str(refusal.value)


def test_the_real_core_is_accepted(script):
    assert "class CoreState:" in script("core_source").joined(ROOT)
