"""Translates one function. `_Body.statement` lists the statements that are accepted."""

import ast

from core_translation.effects import EXCEPTION, Effects, Ledger
from core_translation.expressions import Expressions, at_top_level
from core_translation.kinds import (
    INT,
    INT32,
    NOTHING,
    NUMBERS,
    OBJECT,
    SHORT,
    Function,
    Kind,
    Names,
    array_element,
    refusal,
)
from core_translation.values import SYMBOLS, Value, binary, check_storable

_FILLED = "_filled_entry"
"""The variable of the loops that fill a new array."""


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def array_made_by(node: ast.expr, element: Kind, names: Names) -> tuple[Kind, Value]:
    """Returns the type of the C array that `[number] * LENGTH` makes, and the number that fills it."""
    match node:
        case ast.BinOp(ast.List([entry]), ast.Mult(), count):
            constants = at_top_level(names)
            filling, length = constants.stored(entry, element), constants.value(count).number
            if filling.number is not None and isinstance(length, int) and length > 0:
                return Kind(f"{element.spelling}[{length}]", element, length), filling
    raise refusal(node, "a C array is made as `[number] * LENGTH`, of two constants")


def translate_function(node: ast.FunctionDef, function: Function, names: Names, ledger: Ledger) -> list[str]:
    """Returns the lines of a function or a method in Cython."""
    body = _Body(node, names, ledger, function)
    given = set(body.variables)
    lines = body.block(node.body)
    if function.returns != NOTHING and not _never_ends(node.body):
        raise refusal(node, "the function can end without returning a value")
    ledger.note_function(node, function, body.effects)

    result = "object" if function.exposed and function.returns == NOTHING else function.returns.spelling
    if node.name == "__init__":
        decorators = []
    elif not function.exposed:
        decorators = ["@cython.cfunc", "@cython.inline"]
    else:
        decorators = ["@cython.ccall", *["@cython.exceptval(-1, check=True)"] * (function.returns in NUMBERS)]
    parameters = ["self"] * ("self" in given) + [
        f"{name}: {kind.spelling}" for name, kind in function.parameters.items()
    ]
    if node.args.kwonlyargs:
        parameters.insert(len(node.args.args), "*")
    declarations = [f"{name}: {kind.spelling}" for name, kind in body.variables.items() if name not in given]
    return [*decorators, f"def {node.name}({', '.join(parameters)}) -> {result}:", *indented(declarations + lines)]


def _never_ends(block: list[ast.stmt]) -> bool:
    """Tells whether each way through a block leaves it by `return` or `raise`."""
    match block[-1:]:
        case [ast.Return() | ast.Raise() | ast.Expr(ast.Call(ast.Name("assert_never")))]:
            return True
        case [ast.If(_, body, otherwise)]:
            return _never_ends(body) and _never_ends(otherwise)
        case [ast.While(ast.Constant(True)) as loop]:
            return not any(isinstance(each, ast.Break) for each in ast.walk(loop))
        case [ast.Match(_, cases)]:
            return isinstance(cases[-1].pattern, ast.MatchAs) and all(_never_ends(case.body) for case in cases)
    return False


class _Body(Expressions):
    """A variable has the type of its annotation, or else that of the first value that is assigned to it."""

    def __init__(self, node: ast.FunctionDef, names: Names, ledger: Ledger, function: Function) -> None:
        super().__init__(names, ledger, function)
        self._node = node
        for name, kind in function.parameters.items():
            self.declare(node, name, kind)
        if owner := function.name.rpartition(".")[0]:
            self.variables["self"] = Kind(owner)

    def block(self, nodes: list[ast.stmt]) -> list[str]:
        return [line for node in nodes if not is_docstring(node) for line in self.statement(node)]

    def statement(self, node: ast.stmt) -> list[str]:
        """Translates a statement, or refuses it."""
        match node:
            case ast.Pass() | ast.Break() | ast.Continue():
                return [ast.unparse(node)]
            case ast.Expr(ast.Call() as call):
                return [self.value(call).text]
            case ast.Return(None | ast.Constant(None)) if self.function.returns in (NOTHING, OBJECT):
                return ["return"]
            case ast.Return(result) if result and self.function.returns != NOTHING:
                return [f"return {self.stored(result, self.function.returns).text}"]
            case ast.Assign():
                return self._assignment(node)
            case ast.AnnAssign(ast.Name(name) as target, annotation, source) if source:
                if element := array_element(annotation):
                    kind, filling = array_made_by(source, element, self.names)
                    self.declare(node, name, kind)
                    return self._fill(name, kind, filling)
                value = self.value(source)
                self.declare(node, name, self.names.kind_of(annotation))
                return [f"{self._target(target, value)} = {value.text}"]
            case ast.AugAssign():
                return [self._update(node)]
            case ast.If(condition, body, otherwise):
                if ast.unparse(condition) in ("COMPILED", "not COMPILED"):
                    return self.block(body if self.test(condition).number else otherwise)
                return self._branches(f"if {self.test(condition).text}:", body, otherwise)
            case ast.While(condition, body, otherwise):
                return self._branches(f"while {self.test(condition).text}:", body, otherwise)
            case ast.For(_, _, body, otherwise):
                return self._branches(self._loop_head(node), body, otherwise)
            case ast.Match(subject, cases):
                return [f"match {self.python_value(subject).text}:", *indented(self._cases(cases))]
            case ast.Raise(error, None) if error:
                self.effects |= Effects(changes=frozenset({EXCEPTION}))
                return [f"raise {self.python_value(error).text}"]
            case ast.Assert(condition, None):
                self.effects |= Effects(changes=frozenset({EXCEPTION}))
                return [f"if not {self.test(condition).text}:", *indented(["raise AssertionError"])]
        raise refusal(node, "this kind of statement is not translated")

    def _branches(self, head: str, body: list[ast.stmt], otherwise: list[ast.stmt]) -> list[str]:
        lines = [head, *indented(self.block(body))]
        return [*lines, "else:", *indented(self.block(otherwise))] if otherwise else lines

    def _cases(self, cases: list[ast.match_case]) -> list[str]:
        lines = []
        for case in cases:
            match case:
                case ast.match_case(ast.MatchValue(ast.Attribute() as member), None):
                    pattern = self.value(member).text
                case ast.match_case(ast.MatchAs(None, None), None):
                    pattern = "_"
                case _:
                    raise refusal(case.pattern, "a case must be a member of an enum, or `_`, without a guard")
            lines += self._branches(f"case {pattern}:", case.body, [])
        return lines

    def _loop_head(self, node: ast.For) -> str:
        match node.iter:
            case ast.Call(ast.Name("range"), arguments, []):
                bounds = [self.stored(argument, INT) for argument in arguments]
                if len(bounds) == 3 and not bounds[2].number:
                    raise refusal(node, "the step of a range must be a constant, and not 0")
                texts = [(bound if bound.number is not None else bound.cast(INT)).text for bound in bounds]
                source, entry = self.made_of(node, Value(f"range({', '.join(texts)})", OBJECT), bounds), INT
            case _:
                source = self.value(node.iter)
                if source.kind != OBJECT and not source.kind.spelling.startswith("list["):
                    raise refusal(node, "a loop must be over a range, a list or a Python object")
                entry = source.kind.element or OBJECT
        if not all(isinstance(each, ast.Name | ast.Tuple | ast.Store) for each in ast.walk(node.target)):
            raise refusal(node, "a loop can only assign to variables")
        target = self._target(node.target, Value("", entry))
        if entry == INT and self.variables.get(target) != INT:
            raise refusal(node, "the variable of a range must be an int")
        return f"for {target} in {source.text}:"

    def _assignment(self, node: ast.Assign) -> list[str]:
        match node:
            case ast.Assign([ast.Attribute(ast.Name("self")) as target], source) if self._is_new_array(node, target):
                array = self.value(target)
                assert array.kind.element
                kind, filling = array_made_by(source, array.kind.element, self.names)
                if kind == array.kind:
                    return self._fill(array.text, kind, filling)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(sources)) if len(targets) == len(sources):
                values = [self.value(source) for source in sources]  # Cython keeps each before it assigns any.
                places = [self._target(*pair) for pair in zip(targets, values, strict=True)]
                return [f"{', '.join(places)}, = {', '.join(value.text for value in values)},"]
        if len(node.targets) > 1 and any(isinstance(target, ast.Tuple) for target in node.targets):
            raise refusal(node, "a chain of assignments can't unpack")
        value = self.value(node.value)
        return [" = ".join([*(self._target(target, value) for target in node.targets), value.text])]

    def _is_new_array(self, node: ast.Assign, target: ast.Attribute) -> bool:
        """Tells whether this is the first assignment to an attribute that is a C array, directly in `__init__`."""
        alike = (
            each
            for each in self._node.body
            if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == ast.unparse(target)
        )
        return self._node.name == "__init__" and next(alike, None) is node and self.value(target).kind.length > 0

    def _fill(self, array: str, kind: Kind, filling: Value) -> list[str]:
        self.variables[_FILLED] = INT
        return [f"for {_FILLED} in range({kind.length}):", *indented([f"{array}[{_FILLED}] = {filling.text}"])]

    def _target(self, node: ast.expr, value: Value) -> str:
        """Translates the place that a value is assigned to."""
        match node:
            case ast.Name(name) if name != "self":
                if name not in self.variables:
                    self.declare(node, name, INT if value.kind in (SHORT, INT32) else value.kind)
                if self.variables[name] == NOTHING:
                    raise refusal(node, "this function returns nothing")
                check_storable(node, value, self.variables[name], self.function.exposed)
                return name
            case ast.Attribute() | ast.Subscript():
                place, operands = self.place(node)
                check_storable(node, value, place.kind, self.function.exposed)
                if operands[0].kind == OBJECT and isinstance(node, ast.Subscript) and self._names_an_array(node.value):
                    raise refusal(node, "through a Python object, this would change only a copy of a C array")
                self.made_of(node, place, [*operands, value])
                of_new_object = self._node.name == "__init__" and operands[0].text == "self"
                if not of_new_object:
                    self.effects |= Effects(changes=place.effects.reads)
                return place.text
            case ast.Tuple(targets) if value.kind == OBJECT:
                return f"({''.join(f'{self._target(target, value)}, ' for target in targets)})"
        raise refusal(node, "this can't be assigned to")

    def _names_an_array(self, node: ast.expr) -> bool:
        """Tells whether this is an attribute whose name any class of the core gives to a C array."""
        classes = self.names.classes.values()
        return isinstance(node, ast.Attribute) and any(each.get(node.attr, OBJECT).length for each in classes)

    def _update(self, node: ast.AugAssign) -> str:
        symbol, old, change = SYMBOLS[type(node.op)], self.value(node.target), self.value(node.value)
        if any(isinstance(each, ast.Call) for each in ast.walk(node.target)):
            raise refusal(node, "the target of an augmented assignment can't hold a call")
        new = self.made_of(node, binary(node, symbol, old, change), [old, change])
        target = self._target(node.target, Value(new.text, new.kind, change.effects))
        # In place, C would divide and shift in its own way and in the target's width.
        in_place = old.kind not in NUMBERS or (symbol in ("+", "-", "*") and change.kind in NUMBERS)
        return f"{target} {symbol}= {change.text}" if in_place else f"{target} = {new.text}"
