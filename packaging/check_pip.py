"""Try pip's two ways, a wheel and a git URL, outside the checkout. The URL installs what is committed."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from checking import expect_self_test
from release import COMMAND, PROJECT, run, say


def check() -> None:
    os.environ.pop("PYTHONPATH", None)  # It could put a checkout in the place of what was installed.
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        quietly = ("--quiet", "--disable-pip-version-check")
        run(sys.executable, "-m", "pip", "wheel", *quietly, "--no-deps", "--wheel-dir", folder, PROJECT)
        sources = {"wheel": str(next(folder.glob("*.whl"))), "git URL": f"git+{PROJECT.as_uri()}"}
        for name, source in sources.items():
            say(f"Installing the {name}")
            run(sys.executable, "-m", "venv", folder / name)
            scripts = folder / name / ("Scripts" if os.name == "nt" else "bin")
            run(scripts / "python", "-m", "pip", "install", *quietly, "--no-compile", source, cwd=folder)
            expect_self_test(run(scripts / COMMAND, "self-test", cwd=folder), f"the {name}")
