"""Compiles the core whenever pip builds the game. If that fails, the game is installed all the same, uncompiled."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))

import compilers
import core_tools
from compile_core import PACKAGE, build
from release import PackagingError
from supported import NEWEST_PYTHON


class CompileCore(BuildHookInterface[Any]):
    _workshop: TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        target = compilers.this_python()
        needs_zig = _is_installable() and core_tools.can_have_headers(target) and not compilers.installed(target)
        return [core_tools.zig_requirement()] if needs_zig else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _is_installable():
            return
        self._workshop = TemporaryDirectory(ignore_cleanup_errors=True)
        work = Path(self._workshop.name)
        folder = Path(self.root, PACKAGE) if version == "editable" else work / PACKAGE
        try:
            build(compilers.this_python(), folder, work)
        except (PackagingError, OSError) as error:
            self.app.display_warning(f"The core could not be compiled in full: {error}")
        binaries = {str(path): (PACKAGE / path.name).as_posix() for path in (work / PACKAGE).glob("*")}
        if binaries:
            build_data["force_include"] |= binaries
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._workshop:
            self._workshop.cleanup()


def _is_installable() -> bool:
    """Tells whether pip will take this Python. It only checks once it has the wheel, which then needs no core."""
    return sys.version_info[:2] <= NEWEST_PYTHON
