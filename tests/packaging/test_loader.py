"""Which core is loaded. The binaries here are a few lines of C that only know their own variant."""

import json
import shutil
import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from types import SimpleNamespace

import numpy as np
import pytest

import ai.compiled
from ai.arena import core_comparison
from ai.compiled import files, remedy
from tests.support.examples import ROOT

TINY_CORE = """
#include <Python.h>
static int run(PyObject *module) { return PyModule_AddStringConstant(module, "Search", "%s"); }
static PyModuleDef_Slot slots[] = {{Py_mod_exec, run}, {0, NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_core", .m_slots = slots};
PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&definition); }
"""


@pytest.fixture
def loader(tmp_path, monkeypatch):
    """A loader of its own, for a copy of the core's sources, on a processor with AVX2."""
    for package in ("ai/core", "engine/core"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "ai" / "compiled").mkdir()
    spec = spec_from_file_location("loader", shutil.copy(ROOT / "ai/compiled/loader.py", tmp_path / "ai/compiled"))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.delenv(module.VARIABLE, raising=False)
    processor_has(monkeypatch, "X86_V3")
    return module


@pytest.fixture
def binaries(loader, script, tmp_path):
    target = script("compilers").this_python()
    compiler = script("compilers").installed(target)
    if not compiler or not remedy.has_headers():
        pytest.skip("needs a C compiler")
    made = {}
    for name in ("plain", "avx2"):
        (tmp_path / "tiny.c").write_text(TINY_CORE % name)
        made[name] = tmp_path / "ai" / "compiled" / files.binary_name(name, files.digest(tmp_path), target.suffix)
        for command in compiler.commands(target, "plain", tmp_path / "tiny.c", made[name]):
            subprocess.run(command, check=True)
    return made


def processor_has(monkeypatch, *extensions):
    monkeypatch.setattr(np, "show_config", lambda mode: {"SIMD Extensions": {"found": list(extensions)}})


@pytest.mark.parametrize(
    ("extensions", "chosen"),
    [(["X86_V3"], "avx2"), (["AVX2", "F16C", "FMA3"], "avx2"), (["AVX", "AVX2"], "plain"), ([], "plain")],
)
def test_the_widest_variant_that_the_processor_runs_is_chosen(loader, binaries, monkeypatch, extensions, chosen):
    processor_has(monkeypatch, *extensions)
    assert loader.is_compiled()
    assert loader.defined("Search") == loader.variant() == loader.variants()[-1] == chosen


@pytest.mark.parametrize("change", ["ai/core/layout.py", "engine/core/state.py", "engine/core/new.py"])
def test_a_binary_of_other_sources_is_not_loaded(loader, binaries, tmp_path, change):
    with (tmp_path / change).open("a") as source:
        source.write("WIDTH = 1\n")
    assert (loader.variants(), loader.is_compiled(), loader.load()) == (("python",), False, None)


def test_a_damaged_binary_is_passed_over(loader, binaries):
    binaries["avx2"].write_bytes(b"damaged")
    assert loader.defined("Search") == "plain"


def test_a_variant_can_be_forced(loader, binaries, monkeypatch):
    monkeypatch.setenv(loader.VARIABLE, "plain")
    assert loader.defined("Search") == "plain"
    assert loader.variants() == ("python", "plain", "avx2")


def test_the_source_can_be_forced_and_has_every_name(loader, binaries, monkeypatch):
    monkeypatch.setenv(loader.VARIABLE, "python")
    assert not loader.is_compiled()
    assert {loader.defined(name).__module__.rpartition(".")[0] for name in ai.compiled.__all__} == set(files.PACKAGES)


@pytest.mark.parametrize("name", ["avx2", "fast", "../plain"])
def test_forcing_what_cannot_run_is_refused(loader, binaries, monkeypatch, name):
    processor_has(monkeypatch)
    monkeypatch.setenv(loader.VARIABLE, name)
    with pytest.raises(ImportError, match=r"TRANSPORT_EMPIRE_CORE is .* only be one of python, plain$"):
        loader.load()


def test_the_window_can_ask_without_loading_numpy_or_the_core(monkeypatch):
    monkeypatch.delenv("TRANSPORT_EMPIRE_CORE", raising=False)
    asking = "from ai.compiled import loader; import sys; loader.is_compiled(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", asking], cwd=ROOT, capture_output=True, check=True).stdout.split()
    assert b"ai.compiled.loader" in modules
    assert not {b"numpy", b"_core", b"ai.core", b"engine.core"}.intersection(modules)


def test_the_digest_covers_all_that_is_compiled(script):
    assert set(files.sources(ROOT)) == set(script("core_source").modules(ROOT).values())


def test_each_variant_that_was_built_here_plays_as_the_source_does():
    if len(ai.compiled.loader.variants()) == 1:
        pytest.skip("the core is not compiled")
    assert core_comparison.disagreement() is None


@pytest.mark.parametrize(
    ("answer", "fault"), [(["another move"], "does not play as its source"), (OSError("crashed"), "failed: OSError")]
)
def test_the_self_test_fails_on_a_faulty_variant(qapp, monkeypatch, answer, fault):
    from desktop.cli.self_test import SelfTestError, self_test

    def opinions_of(variant):
        if variant == "plain" and isinstance(answer, Exception):
            raise answer
        return answer if variant == "plain" else ["a move"]

    monkeypatch.setattr(ai.compiled.loader, "variants", lambda: ("python", "plain", "avx2"))
    monkeypatch.setattr(core_comparison, "_opinions_of", opinions_of)
    with pytest.raises(SelfTestError, match=f"the core 'plain' {fault}"):
        self_test()


def test_the_self_test_fails_in_a_bundle_without_the_core(qapp, monkeypatch):
    from desktop.cli.self_test import SelfTestError, self_test

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(ai.compiled.loader, "is_compiled", lambda: False)
    with pytest.raises(SelfTestError, match="core is not compiled"):
        self_test()


@pytest.mark.parametrize(
    ("system", "programs", "headers", "expected"),
    [
        ("linux", "apt-get", False, "sudo apt-get install gcc libc6-dev python3.{}-dev && python3 run.py compile"),
        ("linux", "dnf", True, "sudo dnf install gcc && python3 run.py compile"),
        ("linux", "apt-get gcc", True, "python3 run.py compile"),
        ("darwin", "cc", True, "xcode-select --install && python3 run.py compile"),
        ("win32", "", True, "python run.py compile"),
    ],
)
def test_the_remedy_names_what_this_system_lacks(monkeypatch, system, programs, headers, expected):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", system)
        patched.setattr(shutil, "which", lambda name: name if name in programs.split() else None)
        patched.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(returncode=2))
        patched.setattr(remedy, "has_headers", lambda: headers)
        advised = ai.compiled.loader.how_to_compile()
    assert advised == expected.format(sys.version_info.minor)


@pytest.mark.parametrize(
    ("noted", "source"),
    [
        ({"url": "file:///games/empire", "dir_info": {}}, "file:///games/empire"),
        ({"url": "file:///empire", "vcs_info": {"vcs": "git", "commit_id": "abc"}}, "git+file:///empire@abc"),
    ],
)
def test_the_remedy_for_pip_installs_from_the_same_place(monkeypatch, tmp_path, noted, source):
    monkeypatch.setattr(
        remedy.metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: json.dumps(noted))
    )
    assert remedy.remedy(tmp_path).endswith(f"-m pip install --force-reinstall --no-deps --no-cache-dir {source}")
