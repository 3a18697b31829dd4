"""An edition's file as the bundled ones are laid out, with a line for each city, tile, track and mission."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from engine.formats.files import write_atomically

EditionJson = dict[str, Any]


def write_edition(path: Path, edition: EditionJson) -> None:
    fields = ",\n".join(f" {_line(name)}: {_field(value)}" for name, value in edition.items())
    write_atomically(path, f"{{\n{fields}\n}}\n".encode())


def _field(value: object) -> str:
    if not isinstance(value, list):
        return _line(value)
    return "[\n" + ",\n".join(f"  {_line(item)}" for item in value) + "\n ]"


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
