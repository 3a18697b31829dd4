"""The licence notices of the game and of what it comes with, each by its title."""

import re
import sys
from contextlib import suppress
from importlib import metadata

from resources import ROOT

FOLDER = ROOT / "licences"
"""Only an installer has it: a text file for each thing that is bundled."""
_GAME = "transport-empire"
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def notices() -> dict[str, str]:
    """Returns the notices by title, the game's own first. Without an installer they come from the libraries."""
    if getattr(sys, "frozen", False):
        found = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.txt")}
    else:
        found = {"Old Standard": (ROOT / "fonts" / "OFL.txt").read_text(encoding="utf-8")}
        with suppress(metadata.PackageNotFoundError):
            found["Transport Empire"] = notice_of(metadata.distribution(_GAME))
            for requirement in metadata.requires(_GAME) or ():
                if "extra ==" not in requirement:
                    library = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
                    found[library.name] = notice_of(library)
    return dict(sorted(found.items(), key=lambda notice: (notice[0] != "Transport Empire", notice[0].lower())))


def notice_of(library: metadata.Distribution) -> str:
    """Returns a library's version, the name of its licence, and each licence file that it came with."""
    about = library.metadata
    named = about.get_all("License-Expression") or about.get_all("License") or [""]
    parts = [f"{library.name} {library.version}\n{named[0]}".strip().split("\n\n")[0]]
    for file in sorted(library.files or (), key=lambda file: len(file.parts)):
        if file.parts[0].endswith(".dist-info") and _NOTICE.search(str(file)) and "Commercial" not in file.name:
            with suppress(OSError):
                text = file.read_binary().decode(errors="replace").replace("\r\n", "\n")
                parts.append(f"[{'/'.join(file.parts[1:]).removeprefix('licenses/')}]\n\n{text.strip()}")
    return "\n\n".join(parts) + "\n"
