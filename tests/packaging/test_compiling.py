"""Building the core, with stand-ins for Cython and the compiler. `.ci/run` builds it for real."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from ai.compiled import files
from tests.support.examples import ROOT

# Its binary is the options that it compiled with. It counts its runs, and fails at any option in the file `refused`.
COMPILER = """
import sys
from pathlib import Path
here = Path(__file__).parent
if set(sys.argv) & set((here / "refused").read_text().split()):
    sys.exit("refused")
if "-c" in sys.argv:
    with (here / "runs").open("a") as runs:
        runs.write(".")
Path(sys.argv[-1]).write_text(" ".join(sys.argv) if "-c" in sys.argv else Path(sys.argv[-4]).read_text())
"""


@pytest.fixture
def target(script, tmp_path):
    (tmp_path / "Python.h").touch()
    return script("compilers").Target("linux", "x86_64", ".test.so", tmp_path)


@pytest.fixture
def building(script, tmp_path, monkeypatch):
    """`compile_core`, on a copy of the sources."""
    module = script("compile_core")
    for package in ("ai/core", "engine/core"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for name, text in {"cc.py": COMPILER, "refused": "", "runs": ""}.items():
        (tmp_path / name).write_text(text)
    compiler = script("compilers").Compiler("gcc", (sys.executable, str(tmp_path / "cc.py")))
    monkeypatch.setattr(module, "PROJECT", tmp_path)
    monkeypatch.setattr(module, "compiler_for", lambda *_: compiler)
    monkeypatch.setattr(module, "_source", (tmp_path / "ai/core/layout.py").read_text)
    monkeypatch.setattr(
        module, "_translate", lambda _, folder: [(folder / f"_core.{end}").touch() for end in ("py", "c")]
    )
    return module


def names(root, *variants):
    return {files.binary_name(variant, files.digest(root), ".test.so") for variant in variants}


def held(folder):
    return {path.name for path in folder.iterdir()}


def test_a_build_replaces_stale_binaries_and_compiles_only_what_changed(building, target, tmp_path):
    def runs_after(edited):
        with (tmp_path / edited).open("a") as source:
            source.write("# An edit.\n")
        building.build(target, tmp_path / "out", tmp_path / "work")
        assert held(tmp_path / "out") == names(tmp_path, "plain", "avx2")
        return len((tmp_path / "runs").read_text())

    assert [runs_after(edited) for edited in ("ai/core/rows.py", "ai/core/rows.py", "ai/core/layout.py")] == [2, 2, 4]
    (wide,) = (tmp_path / "out").glob("core-avx2-*")
    assert "-march=x86-64-v3" in wide.read_text().split()


def test_an_old_compiler_still_gives_the_baseline(building, script, target, tmp_path):
    (tmp_path / "refused").write_text("-march=x86-64-v3")
    with pytest.raises(script("release").PackagingError):
        building.build(target, tmp_path / "out", tmp_path / "work")
    assert held(tmp_path / "out") == names(tmp_path, "plain")


@pytest.mark.parametrize(
    ("kind", "system", "processor", "wanted"),
    [
        ("gcc", "linux", "x86_64", "-march=x86-64 -fno-loop-unroll-and-jam -fPIC"),
        ("clang", "darwin", "aarch64", "arm64 -mmacosx-version-min=14.4"),
        ("zig", "linux", "aarch64", "aarch64-linux-gnu.2.28"),
        ("zig", "win32", "x86_64", "x86_64-windows-gnu -mcpu=x86_64 -DMS_WIN64 -vectorizer-maximize-bandwidth"),
    ],
)
def test_the_baseline_assumes_nothing_of_the_processor(script, kind, system, processor, wanted):
    target = script("compilers").Target(system, processor, ".so", Path())
    options = script("compilers").Compiler(kind, ()).options(target, "plain")
    assert set(options) >= {"-O3", *wanted.split()}
    assert ("-fno-loop-unroll-and-jam" in options) is (kind == "gcc")
    assert not [option for option in options if "native" in option or "v3" in option or "fast" in option]
    assert ("avx2" in target.variants) is (processor == "x86_64")


@pytest.mark.parametrize("named", ["no-such-compiler", "false", "'unclosed"])
def test_a_compiler_that_does_not_work_counts_as_none(script, target, monkeypatch, named):
    monkeypatch.setenv("CC", named)
    assert script("compilers").installed(target) is None


@pytest.fixture
def wheel(building, script, target, tmp_path, monkeypatch):
    monkeypatch.setattr(script("compilers"), "this_python", lambda: target)
    return WheelBuilder(str(ROOT))


def built(wheel, folder):
    (path,) = wheel.build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(path) as archive:
        assert {"ai/py.typed", "engine/py.typed"} <= set(archive.namelist())
        return path, {name.removeprefix("ai/compiled/") for name in archive.namelist() if "/core-" in name}


def test_a_wheel_holds_its_own_binaries_and_is_named_for_its_system(wheel, tmp_path):
    path, binaries = built(wheel, tmp_path / "dist")
    assert binaries == names(tmp_path, "plain", "avx2")
    assert not path.endswith("-any.whl")


def test_a_failed_build_still_gives_a_wheel(wheel, tmp_path):
    (tmp_path / "refused").write_text("-O3")
    path, binaries = built(wheel, tmp_path / "dist")
    assert (path.endswith("-py3-none-any.whl"), binaries) == (True, set())


def test_nothing_is_compiled_for_a_python_that_pip_will_refuse(wheel, script, tmp_path, monkeypatch):
    monkeypatch.setattr(script("supported"), "NEWEST_PYTHON", (3, 10))
    assert built(wheel, tmp_path / "dist")[1] == set()


@pytest.mark.parametrize(("has_compiler", "has_headers"), [(True, True), (False, True), (False, False)])
def test_pip_is_asked_for_zig_only_where_it_would_help(wheel, script, tmp_path, monkeypatch, has_compiler, has_headers):
    monkeypatch.setattr(script("compilers"), "installed", lambda _: has_compiler)
    if not has_headers:
        (tmp_path / "Python.h").unlink()
    asked = " ".join(wheel.config.dependencies)
    assert "cython" in asked
    assert ("ziglang==" in asked) is (has_headers and not has_compiler)
