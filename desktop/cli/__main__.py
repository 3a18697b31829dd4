"""Lets `python -m desktop.cli` stand for the command `transport-empire`."""

import sys
from pathlib import Path

from desktop.cli import main

if __name__ == "__main__":
    # `-m` puts the current folder first, where somebody's `ai.py` would be taken for our package.
    if not sys.flags.safe_path and Path(sys.path[0]).resolve() != Path(__file__).resolve().parents[2]:
        del sys.path[0]
    sys.exit(main())
