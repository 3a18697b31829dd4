"""A translated expression with its type, and the operators on such values."""

import ast
from dataclasses import dataclass, field, replace

from core_translation.effects import Effects
from core_translation.kinds import (
    BITS,
    BOOL,
    DOUBLE,
    FLOAT,
    INT,
    INT32,
    NOTHING,
    NUMBERS,
    OBJECT,
    SHORT,
    VIEWS,
    Kind,
    fits,
    refusal,
    widest,
)

SYMBOLS: dict[type[ast.AST], str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"},
    **{ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.MatMult: "@"},
    **{ast.UAdd: "+", ast.USub: "-", ast.Invert: "~", ast.Not: "not ", ast.And: "and", ast.Or: "or"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"},
}


@dataclass(frozen=True)
class Value:
    """An expression in Cython."""

    text: str
    """It is bracketed as far as needed to be an operand."""
    kind: Kind
    effects: Effects = field(default_factory=Effects)
    number: float | None = None
    """The value, if it is a constant number."""

    def cast(self, kind: Kind) -> "Value":
        if kind == self.kind:
            return self
        return replace(self, text=f"cython.cast({kind.spelling}, {self.text})", kind=kind)


def constant(node: ast.AST, number: object) -> Value:
    """Returns a number as a literal. C gives a whole literal 32 bits, so a larger one is cast."""
    if isinstance(number, bool):
        return Value(repr(number), BOOL, number=number)
    if not isinstance(number, int | float) or not fits(number, INT if isinstance(number, int) else DOUBLE):
        raise refusal(node, "a constant must be a real number that fits into 64 bits")
    if isinstance(number, float):
        return Value(f"({number!r})", DOUBLE, number=number)
    literal = Value(f"({number!r})", INT32, number=number)
    return literal if fits(abs(number), INT32) else literal.cast(INT)


def folded(node: ast.AST, text: str) -> Value:
    """Returns the result of an operator on constants, as Python works it out."""
    try:
        number = eval(text, {})
    except (ArithmeticError, TypeError, ValueError) as error:
        raise refusal(node, str(error)) from error
    return constant(node, number)


def usable(node: ast.AST, value: Value) -> Value:
    """Refuses what has no counterpart among Python's objects. C would copy an array, where Python shares it."""
    if value.kind == NOTHING:
        raise refusal(node, "this function returns nothing")
    if value.kind.length or value.kind in VIEWS.values():
        raise refusal(node, "an array can only be indexed here")
    return value


def check_storable(node: ast.AST, value: Value, kind: Kind, may_raise: bool) -> None:
    """Refuses a value that would change when it is assigned, passed or returned as this type."""
    if kind.length:
        raise refusal(node, "a C array is made once, as `[number] * LENGTH`, and never assigned again")
    if value.kind == kind:
        return
    usable(node, value)
    if value.kind == OBJECT and kind in NUMBERS and not may_raise:
        raise refusal(node, "only an @exposed function can make a number of a Python object")
    if OBJECT in (value.kind, kind):
        return
    widens = value.kind in NUMBERS and kind in (FLOAT, DOUBLE)
    if not widens and not (value.kind in BITS and kind in (SHORT, INT32, INT)):
        raise refusal(node, f"a {value.kind.spelling} can't be stored as a {kind.spelling}")
    if value.number is not None and not fits(value.number, kind):
        raise refusal(node, f"{value.number} does not fit into a {kind.spelling}")


def alternatives(node: ast.AST, values: list[Value]) -> tuple[list[str], Kind]:
    """Returns the texts of some values, one of which is to be the result, and the type of that result."""
    kinds = [usable(node, value).kind for value in values]
    if len(set(kinds)) == 1:
        return [value.text for value in values], kinds[0]
    if not all(kind in NUMBERS for kind in kinds):
        return [value.cast(OBJECT).text for value in values], OBJECT
    values = [value.cast(INT) if value.kind == BOOL else value for value in values]  # Or Cython makes objects of all.
    return [value.text for value in values], widest([value.kind for value in values])


def unary(node: ast.AST, symbol: str, operand: Value) -> Value:
    """Applies `+`, `-` or `~`."""
    if operand.number is not None:
        return folded(node, f"{symbol}({operand.number})")
    if usable(node, operand).kind in BITS:
        operand = operand.cast(INT)
    elif operand.kind != OBJECT and (operand.kind not in NUMBERS or symbol == "~"):
        raise refusal(node, f"`{symbol}` is not translated for this type")
    return Value(f"({symbol}{operand.text})", operand.kind)


def binary(node: ast.AST, symbol: str, left: Value, right: Value) -> Value:
    """Applies an arithmetic or bitwise operator. Cython rounds `//` and `%` of whole numbers as Python does."""
    if left.number is not None and right.number is not None:
        return folded(node, f"({left.number}) {symbol} ({right.number})")
    kinds = [usable(node, left).kind, usable(node, right).kind]
    if not all(kind in NUMBERS for kind in kinds):
        return Value(f"({left.text} {symbol} {right.text})", OBJECT)
    if symbol in ("/", "//", "%") and right.number == 0:
        raise refusal(node, "division by zero")
    kind = widest(kinds)
    if symbol == "/":
        kind = DOUBLE if kind in BITS else kind
        return Value(f"cython.cdiv({left.cast(kind).text}, {right.cast(kind).text})", kind)
    if symbol in ("**", "@") or (kind not in BITS and symbol not in ("+", "-", "*")):
        raise refusal(node, f"`{symbol}` is not translated for these numbers")
    if symbol in ("<<", ">>"):
        if right.number is not None and not 0 <= right.number < BITS[INT] - 1:
            raise refusal(node, "a shift must be by 0 to 62 bits")
        left, kind = left.cast(INT), INT  # In C the left operand alone gives the width.
    elif kind == SHORT and symbol in ("+", "-", "*"):
        kind = INT32  # The result always fits, and vectorised loops depend on this width.
    elif kind in BITS and kind != INT and symbol not in ("&", "|", "^"):
        left, kind = left.cast(INT), INT
    return Value(f"({left.text} {symbol} {right.text})", kind)
