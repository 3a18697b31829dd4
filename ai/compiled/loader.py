"""Finding the compiled core that suits this processor."""

from __future__ import annotations

import os
from functools import cache
from importlib.machinery import ExtensionFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType


@cache
def load() -> ModuleType | None:
    path = Path(__file__).parent / f"core-{os.environ.get('TRANSPORT_EMPIRE_CORE', 'avx2')}.so"
    if not path.is_file():
        return None
    loader = ExtensionFileLoader("_core", str(path))
    spec = spec_from_loader("_core", loader)
    assert spec
    module = module_from_spec(spec)
    loader.exec_module(module)
    return module


def is_compiled() -> bool:
    return load() is not None
