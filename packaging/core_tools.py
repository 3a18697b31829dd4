"""Fetching what a machine lacks to compile the core: a compiler, or Python's headers. It needs no administrator."""

import re
import shutil
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import compilers
from compilers import Compiler, Target
from release import PROJECT, PackagingError, run, say


def zig_requirement() -> str:
    pins = (PROJECT / "constraints.txt").read_text(encoding="utf-8")
    return str(re.findall(r"^ziglang==\S+", pins, re.MULTILINE)[0])


def compiler_for(target: Target, work: Path) -> Compiler:
    """Returns the machine's own compiler, or else zig, which is large and so is fetched only then."""
    return compilers.installed(target) or compilers.zig(_zig_package(work), work / "zig-cache")


def with_headers(target: Target, work: Path) -> Target:
    """Returns the target with Python's headers. On Debian and Ubuntu it unpacks their package if they are missing."""
    if (target.headers / "Python.h").is_file():
        return target
    if not _can_fetch_headers(target):
        raise PackagingError(f"Python's headers are not in {target.headers}")
    name, unpacked = target.headers.name, work / f"headers-{target.headers.name}"
    if not unpacked.is_dir():
        say(f"Fetching Python's headers, from the package lib{name}-dev")
        with TemporaryDirectory(dir=work) as scratch:
            run("apt-get", "-qq", "download", f"lib{name}-dev", cwd=Path(scratch))
            run("dpkg-deb", "--extract", *Path(scratch).glob("*.deb"), scratch)
            Path(scratch, "usr", "include").rename(unpacked)
    return replace(target, headers=unpacked / name)


def can_have_headers(target: Target) -> bool:
    return (target.headers / "Python.h").is_file() or _can_fetch_headers(target)


def _can_fetch_headers(target: Target) -> bool:
    return target.headers.parent == Path("/usr/include") and all(map(shutil.which, ("apt-get", "dpkg-deb")))


def _zig_package(work: Path) -> Path:
    if (found := find_spec("ziglang")) and found.origin:
        return Path(found.origin).parent
    wanted = zig_requirement()
    package = work / wanted.replace("==", "-")
    if not package.is_dir():
        say("Fetching the C compiler zig, which unpacks to 400 MB")
        with TemporaryDirectory(dir=work) as scratch:
            options = ("--quiet", "--disable-pip-version-check", "--no-compile", "--only-binary", ":all:")
            run(sys.executable, "-m", "pip", "install", *options, "--target", scratch, wanted)
            Path(scratch, "ziglang").rename(package)
    return package
