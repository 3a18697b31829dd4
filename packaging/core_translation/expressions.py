"""Translates the expressions of one function. `Expressions.value` lists those that are accepted."""

import ast
import builtins
from copy import copy
from dataclasses import replace
from functools import reduce
from operator import or_

from core_translation.effects import Effects, Ledger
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
    VIEWS,
    Function,
    Kind,
    Names,
    refusal,
)
from core_translation.values import SYMBOLS, Value, alternatives, binary, check_storable, constant, unary, usable

C_FUNCTIONS = ("expf", "sqrtf")
_IN_C = {"Int32", "abs", "float", "int", "len", "max", "min", *C_FUNCTIONS}
# Cython puts C in the place of many other built-in functions, with results of its own.
_PYTHON_BUILTINS = {"enumerate", "len", "list", "max", "memoryview", "min", "range", "sorted", "sum", "tuple", "zip"}
_PYTHON_BUILTINS |= {name for name in dir(builtins) if name.endswith("Error")}
_RESERVED = {*_IN_C, *_PYTHON_BUILTINS, "cython", "layout", "object"}
_METHODS_OF_BUILTINS = {name for kind in (dict, int, list, set, str) for name in dir(kind)}


class Expressions:
    """Knows the types of a function's variables, and notes the effects of its expressions."""

    def __init__(self, names: Names, ledger: Ledger, function: Function) -> None:
        self.names, self.ledger, self.function = names, ledger, function
        self.variables = dict(function.parameters)
        self.effects = Effects()
        """Those of the whole function so far."""

    def value(self, node: ast.expr) -> Value:
        """Translates an expression, or refuses it."""
        match node:
            case ast.Constant(str() | bytes() | None):
                return Value(ast.unparse(node), OBJECT)
            case ast.Constant(number):
                return constant(node, number)
            case ast.Name():
                return self._name(node)
            case ast.Attribute(ast.Name("layout"), name) if name in self.names.layout:
                return constant(node, self.names.layout[name])
            case ast.Subscript(_, ast.Slice(start, None, None)) if start:
                first_entry = copy(node)
                first_entry.slice = start
                _, (view, index) = self.place(first_entry)
                if view.kind not in VIEWS.values():
                    raise refusal(node, "only a memory view can be sliced")
                return self.made_of(node, Value(f"{view.text}[{index.cast(INT).text}:]", view.kind), [view, index])
            case ast.Attribute() | ast.Subscript():
                found, operands = self.place(node)
                if operands[0].kind.spelling.startswith("list["):
                    found = replace(found, text=f"cython.cast({found.kind.spelling}, {found.text})")
                return self.made_of(node, found, operands)
            case ast.UnaryOp(ast.Not(), operand):
                test = self.test(operand)
                if test.number is not None:
                    return constant(node, not test.number)
                return Value(f"(not {test.text})", BOOL, test.effects)
            case ast.UnaryOp(operator, operand):
                value = self.value(operand)
                return self.made_of(node, unary(node, SYMBOLS[type(operator)], value), [value])
            case ast.BinOp(left, operator, right):
                values = [self.value(left), self.value(right)]
                return self.made_of(node, binary(node, SYMBOLS[type(operator)], *values), values)
            case ast.BoolOp(operator, operands):
                values = [self.value(operand) for operand in operands]
                texts, kind = alternatives(node, values)
                return Value(f"({f' {SYMBOLS[type(operator)]} '.join(texts)})", kind, _effects_of(values))
            case ast.IfExp(condition, body, otherwise):
                test, values = self.test(condition), [self.value(body), self.value(otherwise)]
                texts, kind = alternatives(node, values)
                return Value(f"({texts[0]} if {test.text} else {texts[1]})", kind, _effects_of([test, *values]))
            case ast.Compare():
                return self._comparison(node)
            case ast.Call():
                return self._call(node)
            case ast.List(entries) | ast.Tuple(entries):
                values = [self.python_value(entry) for entry in entries]
                text = "".join(f"{value.text}, " for value in values)
                text = f"[{text}]" if isinstance(node, ast.List) else f"({text})"
                return self.made_of(node, Value(text, OBJECT), values)
            case ast.Dict(keys, entries) if all(keys):
                pairs = [(self.python_value(k), self.python_value(v)) for k, v in zip(keys, entries, strict=True) if k]
                text = ", ".join(f"{key.text}: {entry.text}" for key, entry in pairs)
                return self.made_of(node, Value(f"{{{text}}}", OBJECT), [each for pair in pairs for each in pair])
            case ast.ListComp():
                return self._comprehension(node)
        raise refusal(node, "this kind of expression is not translated")

    def test(self, node: ast.expr) -> Value:
        """Translates an expression of which only the truth counts, so that `and` and `or` need no common type."""
        if not isinstance(node, ast.BoolOp):
            return usable(node, self.value(node))
        values = [self.test(operand) for operand in node.values]
        return Value(f"({f' {SYMBOLS[type(node.op)]} '.join(each.text for each in values)})", BOOL, _effects_of(values))

    def python_value(self, node: ast.expr) -> Value:
        """Translates an expression for Python to work on."""
        return usable(node, self.value(node)).cast(OBJECT)

    def stored(self, node: ast.expr, kind: Kind) -> Value:
        """Translates an expression that is passed or returned as this type."""
        value = self.value(node)
        check_storable(node, value, kind, self.function.exposed)
        return value

    def made_of(self, node: ast.AST, result: Value, operands: list[Value]) -> Value:
        """Gives a result the effects of its operands, which C may evaluate in any order."""
        self.ledger.note_operands(node, [operand.effects for operand in operands])
        self.effects |= result.effects
        return replace(result, effects=_effects_of([result, *operands]))

    def place(self, node: ast.Attribute | ast.Subscript) -> tuple[Value, list[Value]]:
        """Returns an attribute or an entry, whose effect is only to read it, and the operands that lead to it."""
        owner = self.value(node.value)
        if isinstance(node, ast.Attribute):
            return self._member(node, owner), [owner]
        if not owner.kind.element:
            key = self.python_value(node.slice)  # As an object, a negative index counts from the end.
            return Value(f"{usable(node, owner).cast(OBJECT).text}[{key.text}]", OBJECT), [owner, key]
        index = self.stored(node.slice, INT)
        negated = isinstance(node.slice, ast.UnaryOp) and isinstance(node.slice.op, ast.USub | ast.Invert)
        if negated or (index.number or 0) < 0:
            raise refusal(node, "C does not count a negative index from the end")
        if owner.kind.length and (index.number or 0) >= owner.kind.length:
            raise refusal(node, "the index is beyond the end of the array")
        if not owner.kind.length:
            places = _entries_of(owner.kind)
        elif isinstance(node.value, ast.Attribute):
            places = self.place(node.value)[0].effects.reads
        else:
            places = frozenset()  # No other function can reach an array on the stack.
        entry = Value(f"{owner.text}[{index.cast(INT).text}]", owner.kind.element, Effects(reads=places))
        return entry, [owner, index]

    def _name(self, node: ast.Name) -> Value:
        name = node.id
        if name in self.variables:
            return Value(name, self.variables[name])
        if name in self.names.constants:
            return constant(node, self.names.constants[name])
        if name not in self.names.objects and name not in _PYTHON_BUILTINS:
            raise refusal(node, "this name is no constant, and has no value here in the compiled core")
        return Value(name, OBJECT)

    def _member(self, node: ast.Attribute, owner: Value) -> Value:
        text, place = f"{owner.text}.{node.attr}", f"{owner.kind.spelling}.{node.attr}"
        if (attributes := self.names.classes.get(owner.kind.spelling)) is not None:
            if node.attr not in attributes:
                raise refusal(node, f"the class {owner.kind.spelling} annotates no such attribute")
            return Value(text, attributes[node.attr], Effects(reads=frozenset({place})))
        if owner.kind != OBJECT:
            raise refusal(node, f"a {owner.kind.spelling} has no such attribute in C")
        if node.attr.startswith("_"):
            raise refusal(node, "a private attribute can't be reached through a Python object")
        return Value(text, OBJECT)

    def _comparison(self, node: ast.Compare) -> Value:
        values = [usable(node, self.value(operand)) for operand in (node.left, *node.comparators)]
        symbols = [SYMBOLS[type(operator)] for operator in node.ops]
        on_numbers = all(value.kind in NUMBERS for value in values)
        kind = BOOL if on_numbers else OBJECT
        if {"in", "not in", "is", "is not"} & set(symbols):
            if len(symbols) > 1 or values[1].kind in NUMBERS or ("is" in symbols[0] and values[0].kind in NUMBERS):
                raise refusal(node, "`in` and `is` can't be chained, and a number has no identity in C")
            kind = BOOL
            if values[0].kind in NUMBERS and isinstance(node.comparators[0], ast.Tuple):
                choices = [self.value(choice) for choice in node.comparators[0].elts]
                if all(choice.number is not None for choice in choices):  # Cython compares with each of them in C.
                    values[1] = Value(f"({''.join(f'{choice.text}, ' for choice in choices)})", OBJECT)
                else:
                    raise refusal(node, "a number can only be looked for in a tuple of constants")
        text = values[0].text + "".join(
            f" {sign} {value.text}" for sign, value in zip(symbols, values[1:], strict=True)
        )
        return self.made_of(node, Value(f"({text})", kind), values)

    def _comprehension(self, node: ast.ListComp) -> Value:
        outer, clauses, values = dict(self.variables), [], []
        for clause in node.generators:
            values.append(source := self.python_value(clause.iter))
            target = clause.target
            if not isinstance(target, ast.Name) or clause.is_async or outer.get(target.id, OBJECT) != OBJECT:
                raise refusal(node, "a comprehension needs one variable for each `for`, whose name no C variable has")
            self.declare(target, target.id, OBJECT)
            values += (tests := [self.test(condition) for condition in clause.ifs])
            clauses += [f"for {target.id} in {source.text}", *(f"if {test.text}" for test in tests)]
        entry = self.python_value(node.elt)
        self.variables = outer
        return Value(f"[{entry.text} {' '.join(clauses)}]", OBJECT, _effects_of([*values, entry]))

    def declare(self, node: ast.AST, name: str, kind: Kind) -> None:
        """Gives a variable its type, which it keeps throughout the function."""
        names = self.names
        if name in (*names.constants, *names.classes, *names.functions, *names.objects, *_RESERVED):
            raise refusal(node, f"the variable {name} hides a name of the core or of Python")
        if self.variables.setdefault(name, kind) != kind:
            raise refusal(node, f"the variable {name} already has another type")

    def _call(self, node: ast.Call) -> Value:
        if isinstance(node.func, ast.Attribute):
            return self._method_call(node, node.func)
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name in self.names.classes:
            made = self._core_call(node, name, self.names.functions[f"{name}.__init__"], [])
            return replace(made, kind=Kind(name))
        if name in self.names.functions:
            return self._core_call(node, name, self.names.functions[name], [])
        if name in _IN_C and not node.keywords:
            values = [self.value(argument) for argument in node.args]
            if result := _in_c(node, name, values):
                return self.made_of(node, result, values)
        return self._python_call(node, self.value(node.func))

    def _method_call(self, node: ast.Call, method: ast.Attribute) -> Value:
        owner = self.value(method.value)
        text = f"{owner.text}.{method.attr}"
        if function := self.names.functions.get(f"{owner.kind.spelling}.{method.attr}"):
            return self._core_call(node, text, function, [owner])
        if owner.kind.spelling.startswith("list[") and owner.kind.element and method.attr == "append" and node.args:
            entry = self.stored(node.args[0], owner.kind.element)
            appending = Value(f"{text}({entry.text})", NOTHING, Effects(changes=_entries_of(owner.kind)))
            return self.made_of(node, appending, [owner, entry])
        hidden = {name.partition(".")[2] for name, function in self.names.functions.items() if not function.exposed}
        if owner.kind == OBJECT and method.attr in hidden - _METHODS_OF_BUILTINS:
            raise refusal(node, "a method that is not @exposed can't be reached through a Python object")
        return self._python_call(node, self.value(method))

    def _core_call(self, node: ast.Call, text: str, function: Function, owner: list[Value]) -> Value:
        keywords = [str(keyword.arg) for keyword in node.keywords]
        named = [*list(function.parameters)[: len(node.args)], *keywords]
        arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
        for name in [name for name in function.parameters if name in function.defaults and name not in named]:
            named.append(name)
            arguments.append(function.defaults[name])
            keywords += [name] * bool(keywords)
        if sorted(named) != sorted(function.parameters) or len(arguments) != len(named):
            raise refusal(node, "the arguments are not those that the function takes")
        values = [self.stored(each, function.parameters[name]) for name, each in zip(named, arguments, strict=True)]
        call = Value(_call_text(text, values, keywords), function.returns, Effects(calls=frozenset({function.name})))
        return self.made_of(node, call, [*owner, *values])

    def _python_call(self, node: ast.Call, function: Value) -> Value:
        if function.kind != OBJECT or not all(keyword.arg for keyword in node.keywords):
            raise refusal(node, "this kind of call is not translated")
        values = [self.value(each) for each in (*node.args, *(keyword.value for keyword in node.keywords))]
        shared = VIEWS.values() if function.text == "np.asarray" else ()  # It takes any buffer, and copies nothing.
        values = [value if value.kind in shared else usable(node, value).cast(OBJECT) for value in values]
        text = _call_text(function.text, values, [str(keyword.arg) for keyword in node.keywords])
        return self.made_of(node, Value(text, OBJECT), [function, *values])


def at_top_level(names: Names) -> Expressions:
    """Returns the translator for expressions outside any function."""
    return Expressions(names, Ledger(), Function("", {}, NOTHING, exposed=True))


def _in_c(node: ast.Call, name: str, values: list[Value]) -> Value | None:
    """Translates a call of a built-in function, if C can do its work on these arguments."""
    if name == "len" and len(values) == 1:
        (sized,) = values
        if sized.kind.length:
            return constant(node, sized.kind.length)
        grows = sized.kind.element and sized.kind not in VIEWS.values()
        return Value(f"len({sized.text})", INT, Effects(reads=_entries_of(sized.kind) if grows else frozenset()))
    if not all(value.kind in NUMBERS for value in values):
        return None
    if name in ("min", "max") and len(values) > 1:
        texts, kind = alternatives(node, values)
        return Value(f"{name}({', '.join(texts)})", kind)
    if len(values) != 1 or name in ("min", "max"):
        raise refusal(node, "the arguments are not those that the function takes")
    (number,) = values
    if name == "abs":
        number = number.cast(INT) if number.kind in BITS else number
        return Value(f"cython.cast({number.kind.spelling}, abs({number.text}))", number.kind)
    if name in C_FUNCTIONS:
        return Value(f"{name}({number.text})", FLOAT)
    return replace(number.cast({"Int32": INT32, "int": INT, "float": DOUBLE}[name]), number=None)


def _call_text(function: str, values: list[Value], keywords: list[str]) -> str:
    prefixes = [""] * (len(values) - len(keywords)) + [f"{keyword}=" for keyword in keywords]
    return f"{function}({', '.join(prefix + value.text for prefix, value in zip(prefixes, values, strict=True))})"


def _entries_of(kind: Kind) -> frozenset[str]:
    return frozenset({f"the entries of a {kind.spelling}"})


def _effects_of(values: list[Value]) -> Effects:
    return reduce(or_, (value.effects for value in values), Effects())
