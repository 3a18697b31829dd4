"""What the spec needs on Windows alone."""

import re

from PyInstaller.utils.win32 import versioninfo

from release import AUTHORS, TITLE, VERSION, PackagingError
from supported import RUNTIME, suitable_runtime


def cpp_runtime() -> list[tuple[str, str]]:
    """Returns the C++ runtime's files, which OR-Tools needs. PySide6's copy is older, and out of the solver's reach."""
    if not (folder := suitable_runtime()):
        raise PackagingError(f"this needs {RUNTIME}")
    names = ("msvcp140.dll", "msvcp140_1.dll", "msvcp140_2.dll", "vcruntime140.dll", "vcruntime140_1.dll")
    return [(str(folder / name), ".") for name in names]


def version_resource() -> object:
    """Returns the name and version that Explorer and the Task Manager show."""
    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]
    texts = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": f"© {AUTHORS}",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english_unicode = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*text) for text in texts.items()])
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([english_unicode]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )
