"""Finds the expressions whose result depends on the order in which their operands are evaluated.

Python evaluates operands from left to right, and C in any order. So a call must not change what an operand beside it
reads or changes. An attribute counts as one place for all objects of its class, and all memory views of a type as one.
"""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from core_translation.kinds import Function, refusal

EXCEPTION = "an exception"
"""A function that raises counts as changing this place."""


@dataclass(frozen=True)
class Effects:
    """The places that some code reads and changes by itself, and the functions of the core that it calls."""

    reads: frozenset[str] = frozenset()
    changes: frozenset[str] = frozenset()
    calls: frozenset[str] = frozenset()

    def __or__(self, other: "Effects") -> "Effects":
        return Effects(self.reads | other.reads, self.changes | other.changes, self.calls | other.calls)


class Ledger:
    """Collects the effects of all functions, which have to be known before any expression can be judged."""

    def __init__(self) -> None:
        self.of_functions: dict[str, Effects] = {}
        self._operands: list[tuple[ast.AST, Sequence[Effects]]] = []
        self._hidden: list[tuple[ast.AST, str]] = []

    def note_function(self, node: ast.AST, function: Function, effects: Effects) -> None:
        self.of_functions[function.name] = effects
        if not function.exposed:
            self._hidden.append((node, function.name))

    def note_operands(self, node: ast.AST, operands: Sequence[Effects]) -> None:
        if any(operand.calls or operand.changes for operand in operands):
            self._operands.append((node, operands))

    def check(self) -> None:
        """Refuses an expression that depends on the order, and a function that would swallow an exception."""
        for node, name in self._hidden:
            if EXCEPTION in self._with_callees(self.of_functions[name]).changes:
                raise refusal(node, "a function that raises, or calls one that does, must be @exposed")
        for node, operands in self._operands:
            for one, other in permutations(map(self._with_callees, operands), 2):
                if shared := one.changes & (other.reads | other.changes) - {EXCEPTION}:
                    raise refusal(node, f"C evaluates operands in any order, and a call here changes {min(shared)}")

    def _with_callees(self, effects: Effects) -> Effects:
        followed: set[str] = set()
        while waiting := effects.calls - followed:
            followed |= waiting
            for name in waiting:
                effects |= self.of_functions[name]
        return effects
