"""What every build shares: the names, the one version number, the folders, and running other programs."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
PROJECT = PACKAGING.parent
BUILD = PROJECT / "build"
DIST = PROJECT / "dist"

_PROJECT = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
COMMAND: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
TITLE = "Transport Empire"
AUTHORS = "The Transport Empire contributors"
IDENTIFIER = "org.transport-empire.TransportEmpire"
MEDIA_TYPE = "application/x-transport-empire-game"


class PackagingError(Exception):
    """A build or a check can't go on. The message says why."""


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None, noise: str = "") -> str:
    """Returns what it printed. `env` is added to the environment.

    Its standard error is passed on, but for the lines that hold `noise`.
    """
    words = [str(word) for word in command]
    # Through pipes: Python under wine can't start with a file for a standard stream.
    done = subprocess.run(words, env=os.environ | dict(env or {}), cwd=cwd, input=b"", capture_output=True, check=False)
    lines = done.stderr.decode(errors="replace").splitlines(keepends=True)
    print(*(line for line in lines if not noise or noise not in line), sep="", end="", file=sys.stderr, flush=True)
    printed = done.stdout.decode(errors="replace")
    if done.returncode:
        raise PackagingError(f"status {done.returncode} from: {' '.join(words)[:300]}\n{printed[-3000:]}".strip())
    return printed


def need(advice: str, *programs: str) -> None:
    if missing := [program for program in programs if shutil.which(program) is None]:
        raise PackagingError(f"this needs {', '.join(missing)}. {advice}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def exit_after(task: Callable[[], object]) -> None:
    """Runs a script's task. A failure becomes a message and the exit status 1."""
    try:
        task()
    except PackagingError as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
