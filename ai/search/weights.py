"""The network's fixed-point weights, and their file: plain arrays, with the layout that they were trained on."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np
from numpy.typing import NDArray

import resources
from ai.core.layout import LAST_INPUTS, LAYOUT, OUTPUTS, OWN_ROWS, SECOND_WIDTH, SHARED_ROWS, TURN_COUNTS, WIDTH
from engine.formats.files import write_atomically

BUNDLED = resources.ROOT / "weights" / "value.npz"
MOST_EDITIONS = (2**15 - SHARED_ROWS) // OWN_ROWS
"""So many editions can have rows of their own, since an example holds a row's number in 16 bits."""


class BadWeightsError(ValueError):
    """A file holds no weights that this release can use."""


def shapes(editions: int) -> dict[str, tuple[int, ...]]:
    return {
        "first": (SHARED_ROWS + editions * OWN_ROWS, WIDTH),
        "second": (SECOND_WIDTH, WIDTH),
        "second_biases": (SECOND_WIDTH,),
        "last": (TURN_COUNTS, OUTPUTS, LAST_INPUTS),
    }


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

    def own_rows(self, fingerprint: str) -> int:
        """Returns the first of an edition's own rows, or 0 if it has none."""
        return SHARED_ROWS + OWN_ROWS * self.editions.index(fingerprint) if fingerprint in self.editions else 0

    def save(self, path: Path) -> None:
        file = BytesIO()
        arrays: dict[str, Any] = {name: getattr(self, name) for name in shapes(0)}
        np.savez_compressed(file, layout=LAYOUT, editions=" ".join(self.editions), lessons=self.batches, **arrays)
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
        if (layout := str(found.get("layout", ""))) != LAYOUT:
            raise BadWeightsError(f"{path}: these weights are for another layout: {_difference(layout)}. Train anew")
        editions = tuple(str(found.get("editions", "")).split())
        for name, shape in shapes(len(editions)).items():
            kind = np.int16 if name in ("first", "second") else np.int32
            if name not in found or (found[name].shape, found[name].dtype) != (shape, kind):
                raise BadWeightsError(f"{path}: the array {name!r} is missing or damaged")
        return cls(**{name: found[name] for name in shapes(0)}, editions=editions, batches=int(found.get("lessons", 0)))


@cache
def bundled_weights() -> Weights:
    return Weights.load(BUNDLED)


def _difference(layout: str) -> str:
    if not layout:
        return "they name none"
    pairs = zip([*layout.split("\n"), "nothing"], [*LAYOUT.split("\n"), "nothing"], strict=False)
    theirs, ours = next(pair for pair in pairs if pair[0] != pair[1])
    return f"they have {theirs[:120]!r} where this release has {ours!r}"
