"""Names the core's files. The build reads this before anything is installed, so it imports nothing of the game's."""

from hashlib import sha256
from pathlib import Path

PACKAGES = ("engine.core", "ai.core")
BINARIES = "core-*"


def sources(root: Path) -> list[Path]:
    folders = [root.joinpath(*package.split(".")) for package in PACKAGES]
    return [path for folder in folders for path in sorted(folder.glob("[!_.]*.py"), key=lambda path: path.name)]


def digest(root: Path) -> str:
    summed = sha256()
    for path in sources(root):
        summed.update(b"\0".join((path.name.encode(), path.read_bytes(), b"")))
    return summed.hexdigest()[:16]


def binary_name(variant: str, of_sources: str, suffix: str) -> str:
    """The name holds the sources' digest and this Python's suffix, so a binary made for others is never found."""
    return f"core-{variant}-{of_sources}{suffix}"
