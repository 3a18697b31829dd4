"""`run.py` installs only when it has to."""

import pytest

import run as launcher


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip was asked to install, in a checkout where no command really runs."""
    asked = []

    def succeeds(*command, **_):
        asked.extend(command[-1:] if "pip" in command else ())
        return "broken" not in (tmp_path / "constraints.txt").read_text() or "pip" not in command

    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_text("")
    monkeypatch.setattr(launcher, "ROOT", tmp_path)
    monkeypatch.setattr(launcher, "VENV", tmp_path)
    monkeypatch.setattr(launcher, "succeeds", succeeds)
    return asked


def test_it_installs_once_then_for_the_tests_then_when_a_pin_changes(installs, tmp_path):
    for testing in (False, False, True, True, False):
        launcher.install(testing)
    assert installs == [".[compile]", ".[compile,dev]"]
    (tmp_path / "constraints.txt").write_text("numpy==2")
    launcher.install(False)
    assert installs == [".[compile]", ".[compile,dev]", ".[compile]"]


def test_a_failed_installation_is_explained_and_tried_again(installs, tmp_path):
    (tmp_path / "constraints.txt").write_text("broken")
    for _ in range(2):
        with pytest.raises(SystemExit, match="Could not install"):
            launcher.install(False)
    assert installs == [".[compile]", ".[compile]"]
