#!/usr/bin/env python3
"""Run Transport Empire from a checkout, installing what it needs into `.venv` first.

python3 run.py                open the window
python3 run.py arena ...      any other arguments go to `transport-empire`
python3 run.py test ...       run the tests on every core; further arguments go to pytest, such as `-n 0`
python3 run.py compile        compile the computer players' core, which otherwise happens when it changes
python3 run.py package linux  build an installer into `dist`; also `windows` and `macos`

It must run on Python 3.7, to find a better one.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from runpy import run_path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
TOOLS = {
    "test": ("-m", "pytest", "--numprocesses", "logical", "--dist", "worksteal"),
    "package": ("packaging/package.py",),
}
COMPILER = "packaging/compile_core.py"
RECIPE = (
    COMPILER,
    "constraints.txt",
    *(f"packaging/{name}.py" for name in ("compilers", "core_source", "core_tools")),
    *sorted(f"packaging/core_translation/{path.name}" for path in ROOT.glob("packaging/core_translation/*.py")),
)


def succeeds(*command: str, **variables: str) -> bool:
    """Runs a step of the set-up. Its output goes to standard error, and it leaves standard input to the game."""
    try:
        environment = {**os.environ, **variables}
        return subprocess.call(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except OSError:
        return False


def make_venv() -> None:
    """Makes `.venv`. One that another Python made is emptied first, since it would go on using that Python."""
    if Path(sys.prefix).resolve() == VENV.resolve():
        return
    asked = "import sys; sys.exit(sys.version != sys.argv[1])"
    foreign = (VENV / "pyvenv.cfg").is_file() and not succeeds(PYTHON, "-c", asked, sys.version)
    if not succeeds(sys.executable, "-m", "venv", *(["--clear"] if foreign else []), str(VENV)):
        package = "python{}.{}-venv".format(*sys.version_info)
        sys.exit(f"Could not make {VENV}. On Debian and Ubuntu, first run: sudo apt-get install {package}")


def install(developing: bool) -> None:
    """Brings `.venv` up to date, unless it already matches the pins, this folder and this Python."""
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    digest = hashlib.sha256(repr((inputs, ROOT, sys.version_info[:2])).encode()).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text().split() if stamp.is_file() else []
    if digest in installed and ("dev" in installed or not developing) and Path(PYTHON).exists():
        return
    print("Installing Transport Empire into .venv. This takes a minute or two, once.", file=sys.stderr, flush=True)
    make_venv()
    # Only wheels: pip would compile a library in silence, for longer than anyone waits.
    options = ["--quiet", "--disable-pip-version-check", "--only-binary", ":all:", "--constraint", "constraints.txt"]
    options += ["--editable", ".[compile,dev]" if developing else ".[compile]"]
    if not succeeds(PYTHON, "-m", "pip", "install", *options, HATCH_BUILD_NO_HOOKS="true"):  # Compiling comes next.
        sys.exit(
            f"Could not install the dependencies, for the reason that pip gives above. To start afresh, delete {VENV}"
        )
    stamp.write_text(f"{digest} dev" if developing else digest)


def core_state() -> str:
    """Returns a digest of what the core is made from, and of the binaries that there are."""
    files = run_path(str(ROOT / "ai" / "compiled" / "files.py"))
    binaries = sorted((path.name, path.stat().st_size) for path in (ROOT / "ai" / "compiled").glob(files["BINARIES"]))
    recipe = [(ROOT / name).read_bytes() for name in RECIPE]
    return hashlib.sha256(repr((files["digest"](ROOT), recipe, binaries)).encode()).hexdigest()


def remedy() -> str:
    """Returns the command that would compile the core. It changes when missing tools are installed."""
    return str(run_path(str(ROOT / "ai" / "compiled" / "remedy.py"))["remedy"](ROOT))


def compile_core(*variants: str) -> bool:
    """Compiles the core, and notes how it went for `keep_core_compiled`."""
    sources = run_path(str(ROOT / "ai" / "compiled" / "files.py"))["digest"]
    before = sources(ROOT)
    done = succeeds(PYTHON, COMPILER, *variants)
    if not variants and sources(ROOT) == before:
        (VENV / "compiled").write_text(core_state() + ("" if done else f" {remedy()}"), encoding="utf-8")
    return done


def keep_core_compiled() -> None:
    """Compiles a core that is out of date. A failed build is retried only after the sources or the tools change."""
    stamp = VENV / "compiled"
    state, _, advised = (stamp.read_text(encoding="utf-8") if stamp.is_file() else "").partition(" ")
    tried = state == core_state() and (not advised or advised == remedy())
    if advised if tried else not compile_core():
        warning = "The computer players' core is not compiled in full, so they may play more slowly or weakly."
        print(f"{warning} To try again, run: {remedy()}", file=sys.stderr, flush=True)


def other_python() -> list[str] | None:
    """Returns the command of another Python if this one is unsuitable. Exits if none is, or if the system is not."""
    supported = run_path(str(ROOT / "packaging" / "supported.py"))
    setting = supported["here"]()
    hopeless, problem = supported["system_obstacle"](setting), supported["python_obstacle"](setting)
    if hopeless:
        sys.exit(hopeless)
    if problem:
        found: list[str] | None = supported["suitable_python"](*([PYTHON] if (VENV / "installed").is_file() else []))
        return found or sys.exit(problem)
    warning = supported["runtime_warning"]()
    if warning:
        print(warning, file=sys.stderr, flush=True)
    return None


def become(command: list[str]) -> int:
    if os.name != "nt":
        os.execvp(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the child to answer.
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    python = other_python()
    if python:
        return become([*python, str(ROOT / "run.py"), *arguments])
    tool = TOOLS.get(arguments[0]) if arguments else None
    install(developing=tool is not None)
    if arguments[:1] == ["compile"]:
        return 0 if compile_core(*arguments[1:]) else 1
    keep_core_compiled()
    if tool:
        os.chdir(ROOT)
        if not succeeds(PYTHON, "-m", "desktop.cli.system"):
            return 1
    return become([PYTHON, *tool, *arguments[1:]] if tool else [str(SCRIPTS / "transport-empire"), *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
