"""The commands that need Qt. Each first makes sure that it can start, and only then imports it."""

from __future__ import annotations

import sys
from importlib import import_module
from pathlib import Path

from desktop.cli.system import obstacle
from desktop.cli.terminal import BadInputError, complain, emit, plain

FAILED = 1


def open_window(file: Path | None) -> int:
    if not _can_start(window=True):
        return FAILED
    from desktop.shell.app import run

    return run(file)


def take_picture(file: str, out: Path, size: tuple[int, int], language: str, as_json: bool) -> int:
    from desktop.cli.records import load_game

    record = load_game(file).record()
    if out.suffix.lower() != ".png":
        raise BadInputError(f"{plain(str(out))}: the picture's name must end in .png")
    if not _can_start(window=False):
        return FAILED
    from desktop.cli.picture import picture

    try:
        picture(record, out, size, language)
    except OSError as error:
        raise BadInputError(f"{plain(str(out))}: cannot be written: {error.strerror or error}") from error
    if as_json:
        emit({"picture": str(out), "width": size[0], "height": size[1]})
    return 0


def test_self(as_json: bool) -> int:
    if not _can_start(window=False):
        return FAILED
    from ai.compiled.loader import how_to_compile, is_compiled
    from desktop.cli.self_test import SelfTestError, self_test

    try:
        editions, languages, core = self_test()
    except SelfTestError as error:
        complain(f"the self-test failed: {error}")
        return FAILED
    if as_json:
        emit({"ok": True, "core": core})
    else:
        print("The self-test passed: a whole game went through the window and the solver.")
        print(f"Editions: {', '.join(editions)}. Languages: {', '.join(languages)}. Core: {core}.")
        if not is_compiled():
            print(f"The core is not compiled, so the computer plays weaker. To compile it: {how_to_compile()}")
    return 0


def _can_start(window: bool) -> bool:
    problem = obstacle(window)
    if problem:
        complain(problem)
    elif getattr(sys, "frozen", False):
        import_module("pyi_rth_pyside6")  # PyInstaller's set-up for Qt, which our spec keeps from running by itself.
    return problem is None
