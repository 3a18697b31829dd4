"""Holding the app to the oldest macOS that it promises. A wheel's name can claim an older one than its files do."""

from collections.abc import Iterator
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file

from release import PackagingError
from supported import OLDEST_MACOS, dotted


def check(app: Path) -> None:
    binaries = [path for path in sorted(app.rglob("*")) if path.is_file() and is_platform_file(str(path))]
    needs = {path: max(_declared(path), default=OLDEST_MACOS) for path in binaries}
    late = [f"{path.relative_to(app)}: {dotted(version)}" for path, version in needs.items() if version > OLDEST_MACOS]
    if late:
        listed = "\n".join(late[:20])
        raise PackagingError(
            f"the app promises macOS {dotted(OLDEST_MACOS)}, but {len(late)} files need more:\n{listed}"
        )


def _declared(binary: Path) -> Iterator[tuple[int, int]]:
    for header in MachO(str(binary), allow_unknown_load_commands=True).headers:
        for command, fields, _ in header.commands:
            if command.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX):
                packed = int(fields.minos if command.cmd == LC_BUILD_VERSION else fields.version)
                yield packed >> 16, packed >> 8 & 0xFF
