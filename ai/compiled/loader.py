"""Finds the compiled core that suits this processor and these sources."""

import os
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from ai.compiled import files

VARIABLE = "TRANSPORT_EMPIRE_CORE"
PYTHON, PLAIN, AVX2 = "python", "plain", "avx2"
_NAME = "_core"
_ROOT = Path(__file__).parents[2]


class NoSuchCoreError(ImportError):
    """The environment asks for a variant that can't be loaded here."""


def variants() -> tuple[str, ...]:
    """Returns the variants that can be loaded here, slowest first. `python` is the uncompiled source."""
    return tuple(name for name in (PYTHON, PLAIN, AVX2) if _can_load(name))


@cache
def variant() -> str:
    """Returns the variant that this process plays with."""
    forced = os.environ.get(VARIABLE)
    if not forced:
        return variants()[-1]
    if not _can_load(forced):
        raise NoSuchCoreError(f"{VARIABLE} is {forced!r}, but here it can only be one of {', '.join(variants())}")
    return forced


def is_compiled() -> bool:
    """Tells whether the core is compiled. It runs none of the core and imports no numpy, so the window may ask."""
    return (not os.environ.get(VARIABLE) and _can_load(PLAIN)) or variant() != PYTHON


@cache
def load() -> ModuleType | None:
    module = None if variant() == PYTHON else _opened(variant())
    if module:
        ExtensionFileLoader(_NAME, str(module.__file__)).exec_module(module)
    return module


@cache
def defined(name: str) -> object:
    """Returns a class or a function of the core in use."""
    if compiled := load():
        return getattr(compiled, name)
    modules = (import_module(".".join(path.with_suffix("").parts[-3:])) for path in files.sources(_ROOT))
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def how_to_compile() -> str:
    """Returns the command that compiles the core here, or else the thing to install. It needs no translating."""
    from ai.compiled.remedy import remedy

    return remedy(_ROOT)


def _can_load(name: str) -> bool:
    return name == PYTHON or (name in (PLAIN, AVX2) and _opened(name) is not None)


@cache
def _opened(name: str) -> ModuleType | None:
    """Returns a variant's module, linked into this process but not yet run, or None if it can't be had."""
    path = _ROOT / "ai" / "compiled" / files.binary_name(name, files.digest(_ROOT), EXTENSION_SUFFIXES[0])
    if not path.is_file() or (name == AVX2 and not _runs_avx2()):
        return None
    spec = spec_from_file_location(_NAME, path, loader=ExtensionFileLoader(_NAME, str(path)))
    assert spec
    try:
        return module_from_spec(spec)
    except ImportError:  # Damaged, or built for a newer system.
        return None


def _runs_avx2() -> bool:
    """Asks numpy, which has checked both the processor and the system. Before 2.4, numpy names no level."""
    import numpy as np

    extensions = np.show_config(mode="dicts").get("SIMD Extensions", {})
    usable = {*extensions.get("baseline", ()), *extensions.get("found", ())}
    return "X86_V3" in usable or usable >= {"AVX2", "FMA3", "F16C"}
