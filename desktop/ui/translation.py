"""Looks texts up without importing Qt, so that the commands can share the window's wording.

Texts stay English until the window hands over its catalogues.
"""

from collections.abc import Callable

LookUp = Callable[..., str]
"""It takes the arguments of `QCoreApplication.translate`."""


def english(context: str, text: str, comment: str | None = None, count: int = -1) -> str:
    """Returns a text as it is written, with any count filled in. It knows only the plurals that are marked "(s)"."""
    return text if count < 0 else text.replace("(s)", "" if count == 1 else "s").replace("%n", str(count))


_look_up: LookUp = english


def use(look_up: LookUp) -> None:
    global _look_up
    _look_up = look_up


def translator(context: str) -> Callable[..., str]:
    """Returns a module's `tr`, which words a text as `QObject.tr` does, under this context of the catalogues."""
    return lambda *arguments: _look_up(context, *arguments)
