"""The network's fixed-point weights, and their file: plain arrays, with the layout that they were trained on."""

from dataclasses import dataclass, fields
from functools import cache
from io import BytesIO
from math import prod
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np
from numpy.typing import DTypeLike, NDArray

import resources
from ai.core.layout import (
    LAST_INPUTS,
    LAYOUT,
    OUTPUTS,
    OWN_ROWS,
    SECOND_WIDTH,
    SHARED_ROWS,
    SPECIALIST_LAYOUT,
    SPECIALIST_SHARED_ROWS,
    TURN_COUNTS,
    WIDTH,
)
from engine.core.c_types import CACHE_LINE, aligned_bytes
from engine.formats.files import write_atomically

BUNDLED = resources.ROOT / "weights" / "value.npz"
MOST_EDITIONS = (2**15 - SPECIALIST_SHARED_ROWS) // OWN_ROWS
"""So many editions can have rows of their own, since an example holds a row's number in 16 bits."""


class BadWeightsError(ValueError):
    """A file holds no weights that this release can use."""


def shared_rows(is_specialist: bool) -> int:
    return SPECIALIST_SHARED_ROWS if is_specialist else SHARED_ROWS


def shapes(editions: int, is_specialist: bool = False) -> dict[str, tuple[int, ...]]:
    return {
        "first": (shared_rows(is_specialist) + editions * OWN_ROWS, WIDTH),
        "second": (SECOND_WIDTH, WIDTH),
        "second_biases": (SECOND_WIDTH,),
        "last": (TURN_COUNTS, OUTPUTS, LAST_INPUTS),
    }


def aligned_zeros(shape: tuple[int, ...], kind: DTypeLike) -> NDArray[Any]:
    return np.frombuffer(aligned_bytes(prod(shape) * np.dtype(kind).itemsize), kind).reshape(shape)


@dataclass(frozen=True, eq=False)
class Weights:
    first: NDArray[np.int16]
    second: NDArray[np.int16]
    second_biases: NDArray[np.int32]
    last: NDArray[np.int32]
    editions: tuple[str, ...]
    """The fingerprints of the editions that have rows of their own."""
    batches: int = 0
    """The batches that the run which wrote these weights had played. The file calls them `lessons`."""
    is_specialist: bool = False
    """A specialist has more features, and serves only its own editions."""

    def __post_init__(self) -> None:
        """Moves the large arrays to where the core reads them fastest."""
        for name in ("first", "second"):
            if (given := getattr(self, name)).ctypes.data % CACHE_LINE:
                object.__setattr__(self, name, aligned_zeros(given.shape, np.int16))
                getattr(self, name)[:] = given

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple(getattr(self, each.name) for each in fields(self))

    def own_rows(self, fingerprint: str) -> int:
        """Returns the first of an edition's own rows, or 0 if it has none."""
        if fingerprint not in self.editions:
            return 0
        return shared_rows(self.is_specialist) + OWN_ROWS * self.editions.index(fingerprint)

    def save(self, path: Path) -> None:
        file = BytesIO()
        arrays: dict[str, Any] = {name: getattr(self, name) for name in shapes(0)}
        named = SPECIALIST_LAYOUT if self.is_specialist else LAYOUT
        np.savez_compressed(file, layout=named, editions=" ".join(self.editions), lessons=self.batches, **arrays)
        write_atomically(path, file.getvalue())

    @classmethod
    def load(cls, path: Path) -> Self:
        """Reads a file of weights, or raises `BadWeightsError`."""
        try:
            with np.load(path) as file:
                found = dict(file)
        except OSError as error:
            raise BadWeightsError(f"{path}: cannot be read: {error.strerror or error}") from error
        except (ValueError, TypeError, EOFError, BadZipFile, ZlibError) as error:
            raise BadWeightsError(f"{path}: this is no file of weights") from error
        if (named := str(found.get("layout", ""))) not in (LAYOUT, SPECIALIST_LAYOUT):
            raise BadWeightsError(f"{path}: these weights are for another layout: {_difference(named)}. Train anew")
        editions, is_specialist = tuple(str(found.get("editions", "")).split()), named != LAYOUT
        for name, shape in shapes(len(editions), is_specialist).items():
            kind = np.int16 if name in ("first", "second") else np.int32
            if name not in found or (found[name].shape, found[name].dtype) != (shape, kind):
                raise BadWeightsError(f"{path}: the array {name!r} is missing or damaged")
        arrays = {name: found[name] for name in shapes(0)}
        return cls(**arrays, editions=editions, batches=int(found.get("lessons", 0)), is_specialist=is_specialist)


@cache
def bundled_weights() -> Weights:
    return Weights.load(BUNDLED)


def _difference(named: str) -> str:
    if not named:
        return "they name none"
    pairs = zip([*named.split("\n"), "nothing"], [*SPECIALIST_LAYOUT.split("\n"), "nothing"], strict=False)
    theirs, ours = next(pair for pair in pairs if pair[0] != pair[1])
    return f"they have {theirs[:120]!r} where this release has {ours!r}"
