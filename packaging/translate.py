"""Bring the catalogues in resources/translations up to date with the source, and compile them.

python packaging/translate.py
"""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT))

from desktop.modes.learn.lessons import LESSONS  # noqa: E402
from desktop.modes.learn.strategy import ADVICE  # noqa: E402
from desktop.modes.learn.tutorial_stages import ASIDES, STAGES  # noqa: E402
from desktop.online.invitation import InvitationFault  # noqa: E402
from desktop.online.troubles import Hindrance  # noqa: E402
from desktop.ui.language import CATALOGUES, LANGUAGES  # noqa: E402
from engine.formats.problems import Cause  # noqa: E402


def run(tool: str, *arguments: str | Path) -> None:
    program = shutil.which(f"pyside6-{tool}", path=sysconfig.get_path("scripts")) or f"pyside6-{tool}"
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def tables() -> dict[str, list[str]]:
    """Returns the texts that stand in tables, where lupdate does not find them, by their contexts."""
    return {
        "Causes": [one.value for one in Cause],
        "Network": [one.value for one in (*Hindrance, *InvitationFault)],
        "Tutorial": [text for stage in (*STAGES, *ASIDES.values()) for text in (stage.heading, stage.text)],
        "Lessons": [text for _key, _picture, *texts in LESSONS for text in texts if text],
        "Strategy": [text for one in ADVICE for text in (one.heading, one.text, *(bad.text for bad in one.habits))],
    }


def for_lupdate(path: Path, scratch: Path) -> Path:
    """Returns the source, or a copy in which each call of the module's own `tr` names its context, as lupdate needs."""
    text = path.read_text(encoding="utf-8")
    if not (context := re.search(r'^tr = (?:language\.)?translator\(("\w+")\)', text, re.MULTILINE)):
        return path
    copy = scratch / ".".join(path.relative_to(PROJECT).parts)
    copy.write_text(re.sub(r"(?<![\w.])tr\(", f"translate({context[1]}, ", text), encoding="utf-8")
    return copy


def update(folder: Path) -> None:
    """English needs a catalogue too, but only for its plurals."""
    with TemporaryDirectory() as scratch:
        causes = Path(scratch) / "causes.py"
        calls = (f"QT_TRANSLATE_NOOP({context!r}, {text!r})\n" for context, texts in tables().items() for text in texts)
        causes.write_text("".join(calls), encoding="utf-8")
        sources = [*(for_lupdate(path, Path(scratch)) for path in sorted((PROJECT / "desktop").rglob("*.py"))), causes]
        for code in LANGUAGES:
            catalogue = folder / f"{code}.ts"
            options = ["-no-obsolete", "-locations", "none", "-source-language", "en", "-target-language", code]
            run("lupdate", *options, *["-pluralonly"] * (code == "en"), *sources, "-ts", catalogue)
            run("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else CATALOGUES)
