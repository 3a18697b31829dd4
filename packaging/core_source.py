"""The core's modules as one module in Cython's pure-Python mode. engine/core/c_types.py says how they are written.

One unit lets the C compiler inline across them, and needs no declaration files beside the source.
"""

import ast
from collections.abc import Iterator
from graphlib import TopologicalSorter
from pathlib import Path
from runpy import run_path
from typing import Any

PACKAGES = ("engine.core", "ai.core")
_TYPES, _LAYOUT = "engine.core.c_types", "ai.core.layout"
_C_TYPES = {
    "int": "cython.longlong",
    "Int32": "cython.int",
    "bool": "cython.bint",
    "float": "cython.float",
    "Ints": "cython.int[::1]",
    "Shorts": "cython.short[::1]",
    "Floats": "cython.float[::1]",
}
_C_ARRAYS = {"Few": "cython.longlong", "FewShorts": "cython.short", "FewFloats": "cython.float"}
_HEAD = f"""\
import cython
from cython.cimports.libc.math import expf, sqrtf
from {_TYPES} import floats, ints, shorts
"""


def modules(root: Path) -> dict[str, Path]:
    folders = {package: root.joinpath(*package.split(".")) for package in PACKAGES}
    return {f"{name}.{path.stem}": path for name, folder in folders.items() for path in sorted(folder.glob("[!_]*.py"))}


def joined(root: Path) -> str:
    paths = modules(root)
    constants = {name: value for name, value in run_path(str(paths[_LAYOUT])).items() if type(value) is int}
    constants["COMPILED"] = True
    trees = {name: ast.parse(path.read_bytes()) for name, path in paths.items() if name not in (_TYPES, _LAYOUT)}
    needs = {name: [each for each in _imported(tree) if each in trees] for name, tree in trees.items()}
    body = [node for name in TopologicalSorter(needs).static_order() for node in trees[name].body]
    classes = {node.name for node in body if isinstance(node, ast.ClassDef)}
    translator = _Translator(constants, classes)
    defined = set(constants)
    parts = [_HEAD]
    for node in body:
        if (name := _defines(node)) in defined:
            raise ValueError(f"the core defines {name} twice")
        defined.add(name or "")
        defined.discard("")
        if isinstance(node, ast.AnnAssign) and node.value and ast.unparse(node.annotation) == "Final":
            constants[ast.unparse(node.target)] = translator.value_of(node.value)
        elif not isinstance(node, ast.Expr) and getattr(node, "module", None) not in (*paths, "__future__"):
            parts.append(ast.unparse(ast.fix_missing_locations(translator.visit(node))))
    return "\n".join(parts) + "\n"


def _imported(tree: ast.Module) -> Iterator[str]:
    return (node.module for node in tree.body if isinstance(node, ast.ImportFrom) and node.module)


def _defines(node: ast.stmt) -> str | None:
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else getattr(node, "name", None)


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


class _Translator(ast.NodeTransformer):
    def __init__(self, constants: dict[str, Any], classes: set[str]) -> None:
        self._constants = constants
        self._classes = classes

    def value_of(self, node: ast.expr) -> Any:
        return eval(ast.unparse(node), dict(self._constants))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _expression(repr(self._constants[node.id])) if node.id in self._constants else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "not COMPILED" else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """An array's length is read off the assignment that makes it, which C does not need."""
        lengths = {}
        for method in node.body:
            if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                for made in [each for each in method.body if isinstance(each, ast.Assign) and _length(each.value)]:
                    lengths[ast.unparse(made.targets[0]).removeprefix("self.")] = _length(made.value)
                    method.body.remove(made)
        body: list[ast.stmt] = []
        for each in node.body:
            if isinstance(each, ast.AnnAssign):
                name = ast.unparse(each.target)
                visibility = "private" if name.startswith("_") else "public"
                kind = self._c_type(each.annotation, lengths.get(name))
                body += ast.parse(f"{name} = cython.declare({kind}, visibility={visibility!r})").body
            elif not isinstance(each, ast.Expr):
                body.append(self.visit(each))
        node.body, node.decorator_list = body, [_expression("cython.final"), _expression("cython.cclass")]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        exposed = [ast.unparse(each) for each in node.decorator_list] == ["exposed"]
        returns = ast.unparse(node.returns) if node.returns else "None"
        if node.name.startswith("__"):
            decorators, returns = [], "object"
        elif exposed:
            decorators = ["cython.ccall", *["cython.exceptval(-1, check=True)"] * (returns in _C_TYPES)]
        else:
            decorators, returns = ["cython.cfunc", "cython.inline"], returns.replace("None", "cython.void")
        operators = {type(each.op) for each in ast.walk(node) if isinstance(each, ast.BinOp)}
        if ast.Div in operators and not operators & {ast.FloorDiv, ast.Mod}:  # Those two round as Python's do.
            decorators.append("cython.cdivision(True)")
        if whole := _whole_numbers(node):
            decorators.append(f"cython.locals({', '.join(f'{name}=cython.longlong' for name in whole)})")
        for argument in node.args.args:
            argument.annotation = argument.annotation and _expression(self._c_type(argument.annotation))
        node.returns = _expression(returns if returns == "cython.void" else self._c_type(_expression(returns)))
        node.body = [changed for each in node.body for changed in self._statements(each)]
        node.decorator_list = list(map(_expression, decorators))
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | list[ast.stmt]:
        assert node.value
        name, length = ast.unparse(node.target), _length(node.value)
        kind = self._c_type(node.annotation, length)
        if length is None:
            return ast.parse(f"{name}: {kind} = {ast.unparse(self.visit(node.value))}").body
        return ast.parse(f"{name}: {kind}\nfor _zeroed in range({self.value_of(length)}): {name}[_zeroed] = 0").body

    def _statements(self, node: ast.stmt) -> list[ast.stmt]:
        changed = self.visit(node)
        return changed if isinstance(changed, list) else [changed] if changed else []

    def _c_type(self, annotation: ast.expr, length: ast.expr | None = None) -> str:
        text = ast.unparse(annotation)
        if text in _C_ARRAYS:
            assert length, f"an array of {text} needs a length"
            return f"{_C_ARRAYS[text]}[{self.value_of(length)}]"
        own = text.removeprefix("list[").removesuffix("]") in self._classes
        return text if own else _C_TYPES.get(text, "object")


def _whole_numbers(function: ast.FunctionDef) -> list[str]:
    """The variables without an annotation that are worked out. Cython would make Python objects of many."""
    found, annotated = set(), {argument.arg for argument in function.args.args}
    for node in ast.walk(function):
        if isinstance(node, ast.AnnAssign):
            annotated.add(ast.unparse(node.target))
        elif isinstance(node, ast.For) and ast.unparse(node.iter).startswith("range("):
            found.add(ast.unparse(node.target))
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                pairs = (
                    zip(target.elts, getattr(node.value, "elts", ()), strict=False)
                    if isinstance(target, ast.Tuple)
                    else [(target, node.value)]
                )
                found |= {name.id for name, value in pairs if isinstance(name, ast.Name) and _is_worked_out(value)}
    return sorted(found - annotated)


def _is_worked_out(value: ast.expr) -> bool:
    operations = ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Constant
    return (
        isinstance(value, operations) or ast.unparse(value).startswith(("min(", "max(")) or ast.unparse(value).isupper()
    )


def _length(value: ast.expr) -> ast.expr | None:
    """Of `[0] * LENGTH`."""
    return value.right if isinstance(value, ast.BinOp) and isinstance(value.left, ast.List) else None
