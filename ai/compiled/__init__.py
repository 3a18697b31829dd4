"""The core's classes and functions. They are compiled if that was possible, and otherwise far slower plain Python.

They are loaded at their first use, so that importing `ai.compiled.loader` costs next to nothing.
"""

from typing import TYPE_CHECKING

from ai.compiled import loader

if TYPE_CHECKING:
    from ai.core.chooser import Chooser
    from ai.core.evaluator import Evaluator
    from ai.core.learner import Learner
    from ai.core.options import Breadth, Option
    from ai.core.rows import Rows, Scales
    from ai.core.search import LaterTurn, SearchTrees, TreeNode, TreeSearch
    from ai.core.selfplay import SelfPlay
    from ai.core.win_model import WinModel
    from engine.core.loading import load_open, load_whole
    from engine.core.moves import Holdings, WholeMove
    from engine.core.seat import Leanings
    from engine.core.state import CoreState
    from engine.core.tables import Tables
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return loader.defined(name)


__all__ = [
    "Breadth",
    "Chooser",
    "CoreState",
    "Evaluator",
    "Holdings",
    "LaterTurn",
    "Leanings",
    "Learner",
    "Option",
    "Rows",
    "Scales",
    "SearchTrees",
    "SelfPlay",
    "Tables",
    "TreeNode",
    "TreeSearch",
    "WholeMove",
    "WinModel",
    "load_open",
    "load_whole",
]
