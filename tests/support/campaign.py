"""The games that earn the campaign's stars."""

import json

from ai.mining.stars import begun
from tests.support.examples import ROOT

PROOFS = json.loads((ROOT / "tests" / "fixtures" / "campaign-proofs.json").read_bytes())


def proof_games(challenge):
    for actions in PROOFS[challenge.id]:
        game = begun(challenge)
        for action in actions:
            game.play(action)
        yield game
