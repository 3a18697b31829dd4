"""Each name has one meaning."""

import ast
from collections import defaultdict

from tests.support.examples import ROOT


def test_no_two_classes_share_a_name():
    found = defaultdict(list)
    for path in (path for package in ("engine", "ai", "desktop") for path in (ROOT / package).rglob("*.py")):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                found[node.name].append(path.relative_to(ROOT).as_posix())
    assert "Game" in found
    assert {name: paths for name, paths in found.items() if len(paths) > 1} == {}
