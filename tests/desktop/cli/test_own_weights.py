"""The commands that play as the window does find what was trained on a player's own map."""

import pytest

from ai import WEIGHTS_VARIABLE
from ai.search.edition_scales import fingerprint
from ai.search.specialists import bundled_specialist, specialist_for, weights_file
from ai.training.float_network import FloatNetwork
from desktop.cli import main
from engine.generate import generate_edition

BOARD = generate_edition(1, 9).board


@pytest.mark.parametrize(
    ("line", "elsewhere", "found"),
    [
        ("hint a", False, True),
        ("review a", False, True),
        ("hint a", True, False),
        ("arena --players a,b --games 1", False, False),
    ],
)
def test_advice_uses_the_player_s_folder_and_a_match_does_not(line, elsewhere, found, home, tmp_path, monkeypatch):
    (home / "maps").mkdir()
    network = FloatNetwork.mean_of([bundled_specialist()], (fingerprint(BOARD),), is_specialist=True)
    network.rounded().save(weights_file(BOARD, home / "maps"))
    if elsewhere:
        monkeypatch.setenv(WEIGHTS_VARIABLE, str(tmp_path))
    monkeypatch.setattr(f"desktop.cli.{line.split()[0]}.run", lambda _: specialist_for(BOARD) is not None)
    assert main(line.split()) == found
