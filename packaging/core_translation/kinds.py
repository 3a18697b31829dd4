"""The types that the translation tells apart, and the names that the core's modules define."""

import ast
import sys
from dataclasses import dataclass, field


class UntranslatableError(ValueError):
    """The source has a construct whose meaning would change in C."""


def refusal(node: ast.AST, reason: str) -> UntranslatableError:
    """Returns an error that names the node's place. `core_source` gives each node the name of its file."""
    text = ast.unparse(node).partition("\n")[0]
    return UntranslatableError(f"{vars(node)['file']}:{vars(node)['lineno']}: {reason}: {text}")


@dataclass(frozen=True)
class Kind:
    """The type of a value in the compiled core."""

    spelling: str
    """The type as Cython writes it."""
    element: "Kind | None" = None
    """The type of the entries, if this is an array, a memory view or a list of the core's objects."""
    length: int = 0
    """The number of entries, if this is a C array."""

    @property
    def declared(self) -> str:
        """Returns the type to declare. A list's is bare, or Cython would check an entry's class at each use."""
        return self.spelling.partition("[")[0] if self.spelling.startswith("list[") else self.spelling


BOOL, SHORT, INT32, INT = (Kind(f"cython.{name}") for name in ("bint", "short", "int", "longlong"))
FLOAT, DOUBLE = Kind("cython.float"), Kind("cython.double")
OBJECT = Kind("object")
NOTHING = Kind("cython.void")
"""The result of a function that returns None."""

BITS = {BOOL: 2, SHORT: 16, INT32: 32, INT: 64}
"""The whole numbers, each with the bits that its values need, the sign included."""
NUMBERS = (*BITS, FLOAT, DOUBLE)
"""The numbers, narrowest first."""
_LARGEST_FLOAT = 3.4e38
VIEWS = {
    name: Kind(f"{element.spelling}[::1]", element)
    for name, element in {"Ints": INT32, "Shorts": SHORT, "Floats": FLOAT}.items()
}
_ARRAY_ELEMENTS = {"Few": INT, "FewShorts": SHORT, "FewFloats": FLOAT}
_NAMED = {"int": INT, "Int32": INT32, "bool": BOOL, "float": FLOAT, **VIEWS}


def widest(kinds: list[Kind]) -> Kind:
    """Returns the type in which C does arithmetic on these numbers."""
    return max(kinds, key=NUMBERS.index)


def fits(number: float, kind: Kind) -> bool:
    """Tells whether a constant is within the range of a type of numbers."""
    if kind in BITS:
        return -(1 << BITS[kind] - 1) <= number < 1 << BITS[kind] - 1
    return abs(number) <= (_LARGEST_FLOAT if kind == FLOAT else sys.float_info.max)


def array_element(annotation: ast.expr) -> Kind | None:
    """Returns the type of the entries, if the annotation is that of a C array."""
    return _ARRAY_ELEMENTS.get(ast.unparse(annotation))


@dataclass(frozen=True)
class Function:
    """A function's signature."""

    name: str
    """A method's name begins with that of its class and a dot."""
    parameters: dict[str, Kind]
    """These leave out `self`."""
    returns: Kind
    exposed: bool
    """Whether Python can call the function, and get its exceptions."""
    defaults: dict[str, ast.expr] = field(default_factory=dict)
    """These are written into each call that leaves them out."""


@dataclass
class Names:
    """All that the core's modules define at their top level and in their classes."""

    constants: dict[str, float] = field(default_factory=dict)
    layout: dict[str, int] = field(default_factory=dict)
    """Those of the constants that may also be written as `layout.NAME`."""
    classes: dict[str, dict[str, Kind]] = field(default_factory=dict)
    """The attributes of each class."""
    functions: dict[str, Function] = field(default_factory=dict)
    objects: set[str] = field(default_factory=set)
    """The names of Python objects, which are imported from outside the core or assigned at the top level."""

    def kind_of(self, annotation: ast.expr) -> Kind:
        """Returns the type that an annotation names. It can't be a C array, whose length is given elsewhere."""
        text = ast.unparse(annotation)
        if text in _NAMED:
            return _NAMED[text]
        if text in self.classes:
            return Kind(text)
        if text in (f"list[{name}]" for name in self.classes):
            return Kind(text, Kind(text.removeprefix("list[").removesuffix("]")))
        if array_element(annotation):
            raise refusal(annotation, "a C array can only be an attribute or a variable")
        for part in ast.walk(annotation):
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                raise refusal(annotation, "an annotation can't be quoted")
            if isinstance(part, ast.Name) and part.id in (*self.classes, *VIEWS, *_ARRAY_ELEMENTS):
                raise refusal(annotation, "this annotation has no type in C")
        return OBJECT
