"""The rules that players may choose. A `Board` holds those in force, and the engine asks it where each applies."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final

from engine.actions import advice_on


class TableRule(StrEnum):
    """The values are the names in records and on the command line."""

    SHORTEST_ROUTE = "shortest_route"
    """The land route is legal only if no sea route is shorter."""
    FULL_RAIL = "full_rail"
    """A rail card moves exactly two links."""
    FOUR_TURNS = "four_turns"
    """Five players also take four turns a round."""
    FREE_START = "free_start"
    """A start city is any city of the display."""
    OPEN_MISSIONS = "open_missions"
    """A mission is public once it is kept."""


TableRules = frozenset[TableRule]

STANDARD: Final[TableRules] = frozenset()
BY_THE_SUMMARY: Final[TableRules] = frozenset(
    {TableRule.SHORTEST_ROUTE, TableRule.FULL_RAIL, TableRule.FOUR_TURNS, TableRule.FREE_START}
)


def read_rules(names: Iterable[str]) -> TableRules:
    """Returns the rules of these names. Raises `ValueError` for an unknown one, with the nearest known name."""
    if isinstance(names, str):
        names = [names]
    known = [rule.value for rule in TableRule]
    words = [name.strip().lower() for name in names]
    for word in words:
        if word not in known:
            raise ValueError(f"there is no table rule {word[:60]!r}; {advice_on(word, known)}")
    return frozenset(map(TableRule, words))


def rule_names(rules: TableRules) -> list[str]:
    """Returns the rules' names, always in the same order."""
    return [rule.value for rule in TableRule if rule in rules]
