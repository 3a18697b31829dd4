"""Joins the core's modules into one module in Cython's pure-Python mode. engine/core/c_types.py says how to write them.

One unit lets the C compiler inline across them, and needs no declaration files beside the source.
"""

import ast
import builtins
from graphlib import TopologicalSorter
from pathlib import Path
from runpy import run_path

from core_translation.effects import Ledger
from core_translation.expressions import C_FUNCTIONS, Expressions, at_top_level
from core_translation.kinds import DOUBLE, NOTHING, OBJECT, VIEWS, Function, Kind, Names, array_element, refusal
from core_translation.statements import array_made_by, indented, is_docstring, translate_function
from core_translation.values import constant

PACKAGES = ("engine.core", "ai.core")
_TYPES, _LAYOUT = "engine.core.c_types", "ai.core.layout"
_VIEW_MAKERS = ("floats", "ints", "shorts")
_HEAD = (
    "import cython",
    f"from cython.cimports.libc.math import {', '.join(C_FUNCTIONS)}",
    f"from {_TYPES} import {', '.join(_VIEW_MAKERS)}",
)


def modules(root: Path) -> dict[str, Path]:
    folders = {package: root.joinpath(*package.split(".")) for package in PACKAGES}
    return {f"{name}.{path.stem}": path for name, folder in folders.items() for path in sorted(folder.glob("[!_]*.py"))}


def joined(root: Path) -> str:
    """Returns the joined module. Raises `UntranslatableError` for a construct that would change its meaning."""
    paths = modules(root)
    trees = {name: _parsed(path, root) for name, path in paths.items() if name not in (_TYPES, _LAYOUT)}
    needs = {name: [each for each in _imported(tree) if each in trees] for name, tree in trees.items()}
    body = [node for name in TopologicalSorter(needs).static_order() for node in trees[name].body]
    layout = {name: value for name, value in run_path(str(paths[_LAYOUT])).items() if type(value) is int}
    return _Core(layout).translate([node for node in body if not is_docstring(node)])


def _parsed(path: Path, root: Path) -> ast.Module:
    name = path.relative_to(root).as_posix()
    tree = ast.parse(path.read_bytes(), name)
    for node in ast.walk(tree):
        vars(node)["file"] = name
    return tree


def _imported(tree: ast.Module) -> list[str]:
    return [node.module for node in tree.body if isinstance(node, ast.ImportFrom) and node.module]


def _infer(target: ast.expr, value: ast.expr, attributes: dict[str, Kind], expressions: Expressions) -> None:
    """Gives a new attribute the type of its value. A Python object or a real number could be meant in several ways."""
    match target, value:
        case ast.Attribute(ast.Name("self"), name), ast.Call(ast.Name(maker)) if maker in _VIEW_MAKERS:
            attributes.setdefault(name, VIEWS[maker.capitalize()])
        case ast.Attribute(ast.Name("self"), name), _ if name not in attributes:
            attributes[name] = expressions.value(value).kind
            if attributes[name] in (OBJECT, DOUBLE, NOTHING) or attributes[name].length:
                raise refusal(target, "this attribute needs an annotation")


class _Core:
    """Reads all that the modules define, and then translates the classes and the functions."""

    def __init__(self, layout: dict[str, int]) -> None:
        self._names = Names(constants={**layout, "COMPILED": True}, layout=layout, objects=set(_VIEW_MAKERS))
        self._ledger = Ledger()
        self._origins = dict.fromkeys(
            (*self._names.constants, *_VIEW_MAKERS, *C_FUNCTIONS, "cython", "layout", *dir(builtins)), ""
        )
        """For each top-level name that is taken, the statement that imports or assigns it, if one does."""

    def translate(self, body: list[ast.stmt]) -> str:
        for node in body:
            self._read_top_level(node)
        definitions = [node for node in body if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        self._names.classes = {node.name: {} for node in definitions if isinstance(node, ast.ClassDef)}
        for node in definitions:
            if isinstance(node, ast.ClassDef):
                self._read_class(node)
            else:
                self._read_signature(node, node.name)
        for node in definitions:
            if isinstance(node, ast.ClassDef):
                self._read_constructor(node)
        lines = [*_HEAD, *filter(None, self._origins.values())]
        for node in definitions:
            lines += self._class(node) if isinstance(node, ast.ClassDef) else self._function(node, node.name)
        self._ledger.check()
        return "\n".join(lines) + "\n"

    def _read_top_level(self, node: ast.stmt) -> None:
        match node:
            case ast.ImportFrom("__future__"):
                pass
            case ast.Import(aliases) | ast.ImportFrom(_, aliases, 0):
                for alias in aliases:
                    self._read_import(node, alias)
            case ast.AnnAssign(ast.Name(name), ast.Name("Final"), value) if value:
                self._take(node, name)
                try:
                    number = eval(ast.unparse(value), dict(self._names.constants))
                except Exception as error:
                    raise refusal(node, f"a constant must be made of other constants ({error})") from error
                constant(node, number)
                self._names.constants[name] = number
            case ast.Assign([ast.Name(name)], value):
                self._take(node, name, f"{name} = {at_top_level(self._names).python_value(value).text}")
                self._names.objects.add(name)
            case ast.ClassDef(name, [], [], _, []) | ast.FunctionDef(name):
                self._take(node, name)
            case _:
                raise refusal(node, "a module can only hold imports, constants, functions and plain classes")

    def _read_import(self, node: ast.Import | ast.ImportFrom, alias: ast.alias) -> None:
        module = node.module if isinstance(node, ast.ImportFrom) else None
        whole_name = f"{module}.{alias.name}" if module else alias.name
        if whole_name == _LAYOUT and module and not alias.asname:
            return
        if whole_name.startswith(tuple(f"{package}." for package in PACKAGES)) or whole_name in PACKAGES:
            if not module or module in PACKAGES or whole_name in PACKAGES or alias.asname or alias.name == "*":
                raise refusal(node, "a name of the core must be imported from its module, and keep its name")
            return
        if alias.name == "*":
            raise refusal(node, "each name must be imported by itself")
        name = alias.asname or alias.name.partition(".")[0]
        self._take(node, name, ast.unparse(ast.ImportFrom(module, [alias], 0) if module else ast.Import([alias])))
        self._names.objects.add(name)

    def _take(self, node: ast.stmt, name: str, origin: str = "") -> None:
        """Reserves a top-level name. Several modules may import the same thing under it."""
        if name in self._origins and (
            origin != self._origins[name] or not isinstance(node, ast.Import | ast.ImportFrom)
        ):
            raise refusal(node, f"the name {name} means something else in Python or elsewhere in the core")
        self._origins[name] = origin

    def _read_class(self, node: ast.ClassDef) -> None:
        attributes, seen = self._names.classes[node.name], set()
        for member in node.body:
            match member:
                case ast.AnnAssign(ast.Name(name), annotation, None):
                    element = array_element(annotation)
                    attributes[name] = (
                        self._array(node, member, element) if element else self._names.kind_of(annotation)
                    )
                case ast.FunctionDef(name):
                    self._read_signature(member, f"{node.name}.{name}")
                case _ if is_docstring(member):
                    continue
                case _:
                    raise refusal(member, "a class can only hold annotations without values, and methods")
            if name in seen or (name.startswith("__") and name != "__init__"):
                raise refusal(member, "a member's name must be new, and only __init__ may begin with two underscores")
            seen.add(name)
        if "__init__" not in seen:
            raise refusal(node, "a class needs an __init__")

    def _read_constructor(self, owner: ast.ClassDef) -> None:
        """Adds the attributes that the class body leaves out, from their first assignment directly in `__init__`."""
        attributes = self._names.classes[owner.name]
        expressions = Expressions(self._names, Ledger(), self._names.functions[f"{owner.name}.__init__"])
        expressions.variables["self"] = Kind(owner.name)
        body = next(each.body for each in owner.body if isinstance(each, ast.FunctionDef) and each.name == "__init__")
        for index, statement in enumerate(body):
            match statement:
                case ast.AnnAssign(ast.Attribute(ast.Name("self"), name) as annotated, annotation, value) if value:
                    if name in attributes:
                        raise refusal(statement, "this attribute already has a type")
                    element = array_element(annotation)
                    array = element and array_made_by(value, element, self._names)[0]
                    attributes[name] = array or self._names.kind_of(annotation)
                    body[index] = ast.Assign([annotated], value)
                    vars(body[index]).update(file=vars(statement)["file"], lineno=statement.lineno)
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    for target, value in zip(targets, values, strict=False):
                        _infer(target, value, attributes, expressions)
                case ast.Assign(targets, value):
                    for target in targets:
                        _infer(target, value, attributes, expressions)

    def _array(self, owner: ast.ClassDef, attribute: ast.AnnAssign, element: Kind) -> Kind:
        """Returns the type of an attribute that is a C array. The assignment that makes it gives its length."""
        wanted = f"self.{ast.unparse(attribute.target)}"
        for method in owner.body:
            for each in method.body if isinstance(method, ast.FunctionDef) and method.name == "__init__" else ():
                if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == wanted:
                    return array_made_by(each.value, element, self._names)[0]
        raise refusal(attribute, "__init__ must make this array, in a statement of its own")

    def _read_signature(self, node: ast.FunctionDef, name: str) -> None:
        arguments, is_constructor = node.args, name.endswith(".__init__")
        for decorator in node.decorator_list:
            if ast.unparse(decorator) != "exposed":
                raise refusal(decorator, "the only decorator is @exposed")
        if arguments.vararg or arguments.kwarg:
            raise refusal(node, "a function can have no variable number of arguments")
        exposed = is_constructor or bool(node.decorator_list)
        literal = all(isinstance(each, ast.Constant) and type(each.value) is int for each in arguments.defaults)
        if any(arguments.kw_defaults) or not literal or (arguments.defaults and exposed):
            raise refusal(node, "a default must be a whole number, in a function that only the core calls")
        if arguments.posonlyargs or (arguments.kwonlyargs and not is_constructor):
            raise refusal(node, "no parameter can be positional only, and only those of __init__ can be keyword only")
        listed = [*arguments.args, *arguments.kwonlyargs]
        if "." in name and (not listed or listed.pop(0).arg != "self"):
            raise refusal(node, "a method's first parameter must be self")
        parameters = {each.arg: self._names.kind_of(each.annotation) for each in listed if each.annotation}
        if len(parameters) < len(listed) or not node.returns or "self" in parameters:
            raise refusal(node, "each parameter and the result need an annotation, and only a method has a self")
        returns = NOTHING if ast.unparse(node.returns) == "None" else self._names.kind_of(node.returns)
        if returns in VIEWS.values():
            raise refusal(node, "a function can't return an array")
        defaults = dict(zip(reversed(parameters), reversed(arguments.defaults), strict=False))
        self._names.functions[name] = Function(name, parameters, returns, exposed, defaults)

    def _class(self, node: ast.ClassDef) -> list[str]:
        lines = [
            f"{name} = cython.declare({kind.declared}, visibility={'private' if name[0] == '_' else 'public'!r})"
            for name, kind in self._names.classes[node.name].items()
        ]
        for method in node.body:
            if isinstance(method, ast.FunctionDef):
                lines += self._function(method, f"{node.name}.{method.name}")
        return ["@cython.final", "@cython.no_gc", "@cython.cclass", f"class {node.name}:", *indented(lines)]

    def _function(self, node: ast.FunctionDef, name: str) -> list[str]:
        return translate_function(node, self._names.functions[name], self._names, self._ledger)
