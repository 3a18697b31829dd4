"""Running PyInstaller on the spec, after making what the spec can't make for itself."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import compile_core
import icons
import notices
from compilers import Target, this_python
from release import BUILD, COMMAND, PACKAGING, VERSION, emptied, run, say


def freeze(
    system: str,
    python: Sequence[str] = (sys.executable,),
    env: Mapping[str, str] | None = None,
    target: Target | None = None,
) -> Path:
    """Returns `build/SYSTEM`, with the frozen program in it, and the icons in its `parts`. `target` is that Python."""
    folder = emptied(BUILD / system)
    parts = emptied(folder / "parts")
    compile_core.build(target or this_python(), parts / "core")  # If any variant fails, so does the bundle.
    icons.write(parts)
    notices.fetch_standard_texts()
    # All that the game reads of its own metadata is the version.
    record = emptied(parts / f"{COMMAND.replace('-', '_')}-{VERSION}.dist-info")
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {COMMAND}\nVersion: {VERSION}\n", encoding="utf-8")
    say("Freezing the game with PyInstaller")
    spec = f"../../{PACKAGING.name}/{COMMAND}.spec"  # Relative paths mean the same under wine.
    # It would warn of all that `trim` leaves out on purpose.
    options = ("--noconfirm", "--log-level", "ERROR", "--distpath", ".", "--workpath", "work")
    run(*python, "-m", "PyInstaller", *options, spec, env=env, cwd=folder)
    return folder
