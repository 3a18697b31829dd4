"""The C compilers that can build the core, and the commands that they take."""

import os
import platform
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory

from release import PROJECT
from supported import OLDEST_MACOS, dotted

# Never -ffast-math: loading such a library changes how the whole process rounds.
_FLAGS = ("-O3", "-g0", "-w", "-fno-math-errno", "-DNDEBUG", "-DCYTHON_WITHOUT_ASSERTIONS")
_LENIENCE = "-Wno-incompatible-pointer-types"  # Cython leaves out a cast, which newer compilers take for an error.
_GCC_FLAGS = ("-fno-loop-unroll-and-jam",)  # It would keep the sums of rows from being vectorised.
_CLANG_X86_FLAGS = ("-mllvm", "-vectorizer-maximize-bandwidth")  # Or its dot products fill only half of a register.
_MACOS = dotted(OLDEST_MACOS)
_PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}
_X86_LEVELS = {"plain": "x86-64", "avx2": "x86-64-v3"}
_ZIG_SYSTEMS = {"linux": "linux-gnu.2.28", "win32": "windows-gnu", "darwin": f"macos.{_MACOS}"}
_PROBE = "#include <math.h>\n#include <stdlib.h>\nvoid *probe(float size) { return malloc(sqrtf(size)); }\n"


@dataclass(frozen=True)
class Target:
    """The Python that a core is built for."""

    system: str
    """As in `sys.platform`."""
    processor: str
    suffix: str
    headers: Path
    library: Path | None = None
    """Only Windows links to Python."""

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(_X86_LEVELS) if self.processor == "x86_64" else ("plain",)


def this_python() -> Target:
    if sys.platform == "win32":  # Asked of Python and not of the machine, which may be an Arm that emulates it.
        return windows_python(Path(sys.base_prefix), "{}.{}".format(*sys.version_info))
    processor = platform.machine().lower()
    headers = Path(sysconfig.get_path("include"))
    return Target(sys.platform, _PROCESSORS.get(processor, processor), EXTENSION_SUFFIXES[0], headers)


def windows_python(home: Path, version: str) -> Target:
    digits = version.replace(".", "")
    library = home / "libs" / f"python{digits}.lib"
    return Target("win32", "x86_64", f".cp{digits}-win_amd64.pyd", home / "include", library)


@dataclass(frozen=True)
class Compiler:
    kind: str
    """`gcc`, `clang` or `zig`."""
    program: tuple[str, ...]
    environment: Mapping[str, str] = field(default_factory=dict)

    def options(self, target: Target, variant: str) -> list[str]:
        """Returns the options that shape the code."""
        options = [*_FLAGS, _LENIENCE, *(_GCC_FLAGS if self.kind == "gcc" else ())]
        if self.kind == "zig":
            options += ["-target", f"{target.processor}-{_ZIG_SYSTEMS[target.system]}"]
        elif target.system == "darwin":
            options += ["-arch", target.processor.replace("aarch64", "arm64"), f"-mmacosx-version-min={_MACOS}"]
        if target.processor == "x86_64":  # Said even of the baseline, since some compilers assume more.
            level = _X86_LEVELS[variant]
            options.append(f"-mcpu={level.replace('-', '_')}" if self.kind == "zig" else f"-march={level}")
            options += _CLANG_X86_FLAGS if self.kind != "gcc" else ()
        return [*options, "-DMS_WIN64" if target.system == "win32" else "-fPIC"]

    def commands(self, target: Target, variant: str, source: Path, binary: Path) -> list[list[str]]:
        """Returns the commands to compile and link. All link as the baseline, or zig would build a runtime for each."""
        # Debian's pyconfig.h includes the real one from the folder above, where zig does not look by itself.
        headers = (f"-I{target.headers}", "-idirafter", str(target.headers.parent))
        linking = ("-undefined", "dynamic_lookup") if target.system == "darwin" else ("-s",)
        code, library = str(binary.with_suffix(".o")), str(target.library or "-lm")
        return [
            [*self.program, *self.options(target, variant), *headers, "-c", str(source), "-o", code],
            [*self.program, *self.options(target, "plain"), "-shared", *linking, code, library, "-o", str(binary)],
        ]


def installed(target: Target) -> Compiler | None:
    """Returns the compiler that `CC` names, or else this machine's, if it works. For Windows it returns None."""
    if target.system == "win32":
        return None
    usual = run_path(str(PROJECT / "ai" / "compiled" / "remedy.py"))["system_compiler"]()
    try:
        program = tuple(shlex.split(os.environ.get("CC", ""))) or (usual,)
    except ValueError:
        return None
    if not program[0]:
        return None
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "probe.c")
        source.write_text(_PROBE, encoding="utf-8")
        try:
            version = subprocess.run([*program, "--version"], capture_output=True, check=True).stdout
            compiler = Compiler("clang" if b"clang" in version else "gcc", program)
            for command in compiler.commands(target, "plain", source, source.with_suffix(".so")):
                subprocess.run(command, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return None
    return compiler


def zig(package: Path, cache: Path) -> Compiler:
    """Returns the compiler in the folder of the package `ziglang`."""
    folders = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(cache))
    return Compiler("zig", (str(package / ("zig.exe" if os.name == "nt" else "zig")), "cc"), folders)
