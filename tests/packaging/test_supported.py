"""The Pythons and the systems that the game can be installed on."""

import ast
import os
import re
import struct
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from tests.support.examples import ROOT

LINUX = {"built_for": "linux-x86_64", "system": "linux", "processor": "x86_64", "release": (2, 34)}
WINDOWS = {"built_for": "win-amd64", "system": "win32", "processor": "ARM64", "release": ()}
MAC = {"built_for": "macosx-11.0-arm64", "system": "darwin", "processor": "arm64", "release": (14, 4)}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture
def supported(script):
    return script("supported")


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        (LINUX, None),
        (LINUX | {"python": (3, 14)}, None),
        (LINUX | {"python": (3, 15)}, "needs Python 3.11 to 3.14, and this one is 3.15.\nInstall Python 3.14"),
        (LINUX | {"python": (3, 10)}, "this one is 3.10"),
        (LINUX | {"kind": "free-threaded"}, "a free-threaded build"),
        (LINUX | {"release": (2, 31)}, "glibc 2.34 or newer. This Linux has 2.31"),
        (LINUX | {"release": ()}, "another C library"),
        (LINUX | {"processor": "aarch64", "release": (2, 36)}, "glibc 2.39"),
        (LINUX | {"processor": "aarch64", "release": (2, 39)}, None),
        (LINUX | {"processor": "armv7l"}, "64-bit system"),
        (LINUX | {"system": "freebsd14"}, "this is freebsd14"),
        (WINDOWS, None),
        (WINDOWS | {"built_for": "win-arm64"}, "for x64, also on an Arm computer"),
        (WINDOWS | {"built_for": "win32", "kind": "32-bit"}, "a 32-bit build"),
        (MAC, None),
        (MAC | {"release": (13, 7)}, "macOS 14.4 or newer"),
        (MAC | {"python": (3, 14)}, "Install Python 3.13"),
        (MAC | {"python": (3, 14), "release": (15, 0)}, None),
    ],
)
def test_what_is_unsuitable_is_named(supported, setting, said):
    setting = supported.Setting(**{"python": (3, 11), "kind": "CPython"} | setting)
    obstacle = supported.system_obstacle(setting) or supported.python_obstacle(setting)
    assert said in obstacle if said else obstacle is None


def test_pip_and_the_manual_are_told_the_same_range(supported):
    allowed = [(3, minor) for minor in range(30) if f"3.{minor}" in SpecifierSet(PROJECT["requires-python"])]
    assert (allowed[0], allowed[-1]) == (supported.OLDEST_PYTHON, supported.NEWEST_PYTHON)
    for page in ("README.md", "docs/guide/install.md"):
        assert f"Python 3.{allowed[0][1]} to 3.{allowed[-1][1]}" in (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("system", "python", "pin"), [("darwin", "3.13", "6.9"), ("darwin", "3.14", "6.11"), ("linux", "3.11", "6.12")]
)
def test_a_mac_gets_a_pyside_that_runs_on_it(system, python, pin):
    def specifiers(lines):
        named = [Requirement(line) for line in lines if line.lower().startswith("pyside6")]
        where = {"sys_platform": system, "python_version": python}
        return [each.specifier for each in named if not each.marker or each.marker.evaluate(where)]

    ((pinned,),) = specifiers((ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines())
    allowed = SpecifierSet(",".join(map(str, specifiers(PROJECT["dependencies"]))))
    assert pinned.version.startswith(f"{pin}.") and pinned.version in allowed
    assert (f"6.{int(pin[2:]) + 1}" in allowed) is (system != "darwin")


@pytest.mark.skipif(os.name == "nt", reason="its Pythons are shell scripts")
def test_an_installed_python_is_found_by_trying_it(supported, tmp_path, monkeypatch):
    for name, body in {"python3.14": "exit 127", "python3.12": f'exec "{sys.executable}" "$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    for variable in ("PATH", "HOME", "PYENV_ROOT"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(supported.Path, "glob", lambda *_: ())
    assert supported.suitable_python(str(tmp_path / "gone")) == ["python3.12"]
    assert supported.suitable_python(sys.executable) == [sys.executable]
    (tmp_path / "python3.12").unlink()
    assert supported.suitable_python() is None


def put_runtime(folder, major, minor):
    """Writes as much of a library as says its version: the start of a VS_FIXEDFILEINFO."""
    folder.mkdir(exist_ok=True)
    (folder / "msvcp140.dll").write_bytes(b"MZ" + struct.pack("<IIHHI", 0xFEEF04BD, 0x10000, minor, major, 0))


def test_windows_is_told_of_a_runtime_that_is_missing_or_too_old(supported, tmp_path, monkeypatch):
    monkeypatch.setattr(supported, "here", lambda: supported.Setting((3, 11), "CPython", **WINDOWS))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    assert "Visual C++" in supported.runtime_warning()
    put_runtime(tmp_path / "System32", 14, 39)
    assert "14.40 or newer" in supported.runtime_warning()
    put_runtime(tmp_path / "System32", 14, 40)
    assert supported.runtime_warning() is None
    put_runtime(tmp_path, 14, 29)  # Python's own copy is loaded first.
    assert str(tmp_path / "msvcp140.dll") in supported.runtime_warning()


def test_a_bundle_gets_the_first_runtime_that_is_new_enough(supported, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    (tmp_path / "msvcp140.dll").write_bytes(b"MZ, with no version")
    put_runtime(tmp_path / "System32", 14, 36)
    assert supported.suitable_runtime() is None
    put_runtime(tmp_path / "System32", 14, 44)
    assert supported.suitable_runtime() == tmp_path / "System32"


def test_the_workflow_builds_with_a_python_whose_installers_still_get_fixes():
    workflow = (ROOT / ".github/workflows/release.yml").read_text()
    assert re.findall(r'python-version: "(.*)"', workflow) == ["3.13", "3.13"]


def test_the_notice_of_qt_names_the_sources_of_current_and_of_old_releases():
    notice = tomllib.loads((ROOT / "packaging/notices.toml").read_text(encoding="utf-8"))["Qt"]["about"]
    assert "download.qt.io/official_releases/qt/" in notice and "download.qt.io/archive/qt/" in notice


@pytest.mark.parametrize("name", ["run.py", "packaging/supported.py"])
def test_an_old_python_can_read_what_turns_it_away(name):
    assert ast.parse((ROOT / name).read_bytes(), feature_version=(3, 7)).body


def test_no_action_of_the_workflow_is_on_node_20():
    first_on_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", (ROOT / ".github/workflows/release.yml").read_text())
    assert used
    assert [action for action, version in used if int(version) < first_on_24[action]] == []
