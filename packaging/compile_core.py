"""Compile the core into ai/compiled."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import core_source

ROOT = Path(__file__).resolve().parent.parent
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "infer_types": True,
    "legacy_implicit_noexcept": True,
    "auto_pickle": False,
}
FLAGS = (
    "-O3",
    "-shared",
    "-fPIC",
    "-fno-math-errno",
    "-DNDEBUG",
    "-DCYTHON_WITHOUT_ASSERTIONS",
    "-w",
    "-fno-loop-unroll-and-jam",
)
VARIANTS = {"plain": (), "avx2": ("-march=x86-64-v3",)}


def main() -> None:
    work = ROOT / "build" / "core"
    work.mkdir(parents=True, exist_ok=True)
    (work / "_core.py").write_text(core_source.joined(ROOT))
    directives = ",".join(f"{name}={value}" for name, value in DIRECTIVES.items())
    subprocess.run([sys.executable, "-m", "cython", "-a", "-X", directives, "_core.py"], cwd=work, check=True)
    for name in sys.argv[1:] or VARIANTS:
        include = f"-I{sysconfig.get_path('include')}"
        subprocess.run(["cc", *FLAGS, *VARIANTS[name], include, "_core.c", "-o", "out.so"], cwd=work, check=True)
        (work / "out.so").replace(ROOT / "ai" / "compiled" / f"core-{name}.so")


if __name__ == "__main__":
    main()
