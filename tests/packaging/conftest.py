from importlib import import_module

import pytest

from tests.support.examples import ROOT


@pytest.fixture
def script(monkeypatch):
    """Imports a script of packaging/ by its name."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module
