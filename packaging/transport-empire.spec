# PyInstaller's recipe for all three systems. `freeze.py` runs it in build/SYSTEM, beside the folder `parts`.

import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from PyInstaller.utils.hooks import collect_dynamic_libs

import notices
import trim
from ai.compiled.files import sources
from release import COMMAND, IDENTIFIER, PROJECT, TITLE, VERSION

PARTS = Path(DISTPATH).resolve() / "parts"
LANGUAGES = [path.stem for path in trim.resources() if path.suffix == ".qm"]

binaries = collect_dynamic_libs("ortools") + [(str(path), "ai/compiled") for path in (PARTS / "core").iterdir()]
if sys.platform == "win32":
    from windows import executable

    binaries += executable.cpp_runtime()

found = Analysis(
    [str(PROJECT / "desktop" / "cli" / "__main__.py")],
    pathex=[str(PROJECT)],
    binaries=binaries,
    datas=[
        # The core's binaries are found by a digest of its sources.
        *((str(path), str(path.parent.relative_to(PROJECT))) for path in (*trim.resources(), *sources(PROJECT))),
        *((str(path), path.name) for path in PARTS.glob("*.dist-info")),
    ],
    hiddenimports=[*trim.game_modules(), *trim.UNSEEN_MODULES],
    excludes=trim.unused_modules(),
)

# This start-up hook loads Qt, and would do so in every process, the solver's too. On Windows the two can clash, so it
# becomes a module, which desktop/cli/__init__.py imports.
(qt_hook,) = [script for script in found.scripts if script[0] == "pyi_rth_pyside6"]
found.scripts.remove(qt_hook)
found.pure.append((*qt_hook[:2], "PYMODULE"))

files = [entry for entry in found.binaries + found.datas if trim.is_used(entry[0], LANGUAGES)]
if sys.platform == "linux":
    files = [entry for entry in files if not trim.is_left_to_linux(*entry[:2])]
licences = notices.write(PARTS / "licences", [source for _, source, _ in files + found.pure])
files += [(f"resources/licences/{path.name}", str(path), "DATA") for path in licences]
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either always has a console or never prints, so there is one of each kind.
    looks = {"icon": str(PARTS / "icon.ico"), "version": executable.version_resource()}
    programs = [program(TITLE, console=False, **looks), program(COMMAND, console=True, **looks)]
else:
    # With a console, a Mac app gets no Dock icon. With argv emulation, Qt would miss Finder's first open-file event.
    programs = [program(COMMAND, console=sys.platform != "darwin", argv_emulation=False)]

folder = COLLECT(*programs, files, name=COMMAND, upx=False)

if sys.platform == "darwin":
    from macos.plist import info

    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(PARTS / "icon.icns"),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=info(LANGUAGES),
    )
