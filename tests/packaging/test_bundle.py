"""What goes into a bundle on each system. `.ci/run` builds the one for Linux, and packaging/check.py tries the rest."""

import plistlib
import struct

import pytest

from desktop.ui.language import LANGUAGES
from engine.formats.files import bundled_editions


def test_every_edition_and_language_is_bundled(script):
    names = {path.name for path in script("trim").resources()}
    assert names >= {*(f"{key}.json" for key in bundled_editions()), *(f"{code}.qm" for code in LANGUAGES)}
    assert "cs.ts" not in names


def test_a_developers_tools_stay_out_and_the_solvers_needs_do_not(script):
    unused = set(script("trim").unused_modules())
    assert unused >= {"PIL", "hypothesis", "mypy", "pytest"}
    assert unused.isdisjoint({"PySide6", "dateutil", "desktop", "numpy", "ortools", "pandas", "resources"})
    assert unused.isdisjoint({"_ssl", "cryptography", "ifaddr", "ssl", "PySide6.QtNetwork"})


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("libQt6Network.so.6", True),
        ("libQt6OpenGL.so.6", False),
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\Qt6Gui.dll", True),
        (r"PySide6\Qt6Quick.dll", False),
        (r"PySide6\translations\qtbase_cs.qm", True),
        (r"PySide6\translations\qtbase_de.qm", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist", True),
        ("PySide6/Qt/lib/QtOpenGL.framework/Versions/A/Resources/Info.plist", False),
        ("QtOpenGL", False),
        ("resources/translations/cs.qm", True),
    ],
)
def test_qt_is_trimmed_by_each_systems_names(script, name, used):
    assert script("trim").is_used(name, LANGUAGES) is used


def test_the_mac_app_owns_the_file_type(script):
    info = plistlib.loads(plistlib.dumps(script("macos.plist").info(LANGUAGES)))
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["tegame"]


def test_a_build_for_another_system_is_refused(script, monkeypatch):
    package = script("package")
    monkeypatch.setattr("sys.argv", ["package.py", "macos"])
    monkeypatch.setattr("sys.platform", "linux")
    with pytest.raises(SystemExit, match="only on a Mac"):
        package.exit_after(package.main)


def mach_o(major, minor, old_style=False):
    """A library for Apple's processors that holds nothing but its oldest macOS."""
    version = major << 16 | minor << 8
    command = struct.pack("<4I", 0x24, 16, version, 0) if old_style else struct.pack("<6I", 0x32, 24, 1, version, 0, 0)
    return struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, len(command), 0, 0) + command


@pytest.mark.parametrize("old_style", [False, True])
def test_the_mac_app_is_held_to_the_macos_that_it_promises(script, tmp_path, old_style):
    promised = script("macos.plist").info(LANGUAGES)["LSMinimumSystemVersion"]
    major, minor = map(int, promised.split("."))
    (tmp_path / "fits.dylib").write_bytes(mach_o(major, minor, old_style))
    (tmp_path / "notes.txt").write_text("not a library")
    script("macos.oldest").check(tmp_path)
    (tmp_path / "late.so").write_bytes(mach_o(major, minor + 1, old_style))
    with pytest.raises(script("release").PackagingError, match=rf"need more:\nlate.so: {major}.{minor + 1}$"):
        script("macos.oldest").check(tmp_path)


def test_no_bundle_is_made_without_the_core(script, tmp_path, monkeypatch):
    freeze, error = script("freeze"), script("release").PackagingError
    ran = []
    monkeypatch.setattr(freeze, "BUILD", tmp_path)
    monkeypatch.setattr(freeze, "run", lambda *command, **_: ran.append(command))
    headless = script("compilers").Target("linux", "x86_64", ".so", tmp_path / "no-headers")
    with pytest.raises(error, match="Python's headers are not in"):
        freeze.freeze("linux", target=headless)
    assert not ran
