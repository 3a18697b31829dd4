"""An exception must not leave a method that Qt calls: shiboken may crash on it, before any hook has seen it."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainterPath

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
_EMPTY: dict[str, Callable[[], object]] = {
    "bool": bool,
    "int": int,
    "QSize": QSize,
    "QRectF": QRectF,
    "QPainterPath": QPainterPath,
    "ItemFlag": lambda: Qt.ItemFlag.NoItemFlags,
}


def qt_override(method: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """Hands an exception to `sys.excepthook`, and answers Qt with an empty value of the annotated type."""
    returns: Any = method.__annotations__["return"]
    empty = _EMPTY.get(getattr(returns, "__name__", str(returns)).rpartition(".")[2], lambda: None)

    @wraps(method)
    def call(*arguments: _Parameters.args, **named: _Parameters.kwargs) -> _Result:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return cast(_Result, empty())

    return call
