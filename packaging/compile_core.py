"""Compile the core into ai/compiled."""

import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory

import core_source
from compilers import Compiler, Target, this_python
from core_tools import compiler_for, with_headers
from release import BUILD, PROJECT, PackagingError, exit_after, run, say

PACKAGE = Path("ai", "compiled")
WORK = BUILD / "core"
_FILES = run_path(str(PROJECT / PACKAGE / "files.py"))
_DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "infer_types": False,  # The translation declares every variable.
    "legacy_implicit_noexcept": True,
    "auto_pickle": False,
}


def build(target: Target, folder: Path, work: Path = WORK, variants: Sequence[str] = ()) -> list[Path]:
    """Puts each variant into the folder, in place of older ones. One that fails does not keep the others out.

    `work` keeps the tools and the last binaries, so a source that comes to the same C is not compiled again.
    """
    for each in (folder, work):
        each.mkdir(parents=True, exist_ok=True)
    digest = _FILES["digest"](PROJECT)
    names = {name: _FILES["binary_name"](name, digest, target.suffix) for name in target.variants}
    for old in folder.glob(_FILES["BINARIES"] + target.suffix):
        if old.name not in names.values():
            _remove(old)
    source = _source()
    target = with_headers(target, work)
    compiler = compiler_for(target, work)
    kept = {name: work / _kept_name(source, compiler, target, name) for name in variants or target.variants}
    try:
        _compile(source, compiler, target, {name: path for name, path in kept.items() if not path.is_file()}, work)
    finally:
        made = [_place(path, folder / names[name]) for name, path in kept.items() if path.is_file()]
    return made


def _source() -> str:
    try:
        return core_source.joined(PROJECT)
    except (SyntaxError, ValueError) as error:
        raise PackagingError(f"the core's source can't be joined: {error}") from error


def _kept_name(source: str, compiler: Compiler, target: Target, variant: str) -> str:
    try:
        cython = metadata.version("cython")
    except metadata.PackageNotFoundError:
        raise PackagingError("this needs Cython") from None
    recipe = source, cython, _DIRECTIVES, compiler.commands(target, variant, Path("source"), Path("binary"))
    return f"{variant}-{sha256(repr(recipe).encode()).hexdigest()[:16]}{target.suffix}"


def _compile(source: str, compiler: Compiler, target: Target, wanted: dict[str, Path], work: Path) -> None:
    """Compiles the variants side by side, from one C file. A folder of its own keeps two builds at once apart."""
    if not wanted:
        return
    say(f"Compiling the computer players' core with {compiler.kind}. This can take a few minutes.")
    with TemporaryDirectory(dir=work) as scratch, ThreadPoolExecutor() as pool:
        folder = Path(scratch)
        _translate(source, folder)

        def make(variant: str) -> None:
            binary = folder / f"{variant}{Path(target.suffix).suffix}"
            for command in compiler.commands(target, variant, Path("_core.c"), binary):
                run(*command, env=compiler.environment, cwd=folder)
            for old in work.glob(f"{variant}-*{target.suffix}"):
                _remove(old)
            binary.replace(wanted[variant])

        for job in [pool.submit(make, variant) for variant in wanted]:
            job.result()
        for name in ("_core.py", "_core.c"):  # For whoever profiles the core.
            (folder / name).replace(work / name)


def _translate(source: str, folder: Path) -> None:
    (folder / "_core.py").write_text(source, encoding="utf-8")
    directives = ",".join(f"{name}={value}" for name, value in _DIRECTIVES.items())
    run(sys.executable, "-m", "cython", "-X", directives, "_core.py", cwd=folder, noise="Implicit noexcept")


def _place(binary: Path, place: Path) -> Path:
    """Puts a binary in place in one step, and never writes into a file that a running game has loaded."""
    if not place.is_file() or place.read_bytes() != binary.read_bytes():
        with TemporaryDirectory(dir=place.parent) as scratch:
            Path(shutil.copy(binary, scratch)).replace(place)
    return place


def _remove(binary: Path) -> None:
    try:
        binary.unlink(missing_ok=True)
    except PermissionError:  # Windows keeps what a running game has loaded.
        say(f"{binary.name} is in use, and stays until the next build")


def main() -> None:
    target = this_python()
    parser = ArgumentParser(prog="run.py compile", description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=f"only these, of {', '.join(target.variants)}")
    variants = parser.parse_args().variants
    if unknown := [name for name in variants if name not in target.variants]:
        parser.error(f"there is no variant {unknown[0]!r}; use {' or '.join(target.variants)}")
    build(target, PROJECT / PACKAGE, variants=variants)


if __name__ == "__main__":
    exit_after(main)
