"""The campaign's data, and that each star can be earned against the opponents as they play today."""

import pytest

from ai.arena.play_on import play_on
from ai.bots.styles.style import PlayStyle
from ai.mining.stars import begun
from desktop.storage.bundled import campaign
from desktop.ui.language import LANGUAGES
from engine import Game, load_edition
from engine.scenarios.challenges import Challenge, Feat, feats_of
from resources import ROOT
from tests.support.campaign import PROOFS, proof_games

ADVICE = "the opponents play otherwise now: see Challenges in docs/developers/formats.md"


class Recorded:
    def __init__(self, proof, game):
        self.proof, self.game = proof, game

    def decide(self, view):
        assert self.game.moves == self.proof.moves[: len(self.game.moves)], ADVICE
        return self.proof.moves[len(self.game.moves)].action


@pytest.mark.parametrize("key", campaign())
def test_every_star_is_earned_against_the_shipped_opponents(key):
    challenge, earned = campaign()[key], set()
    for proof in proof_games(challenge):
        game = begun(challenge)
        play_on(game, Recorded(proof, game))
        earned |= challenge.earned(feats_of(game.view(None), challenge.seat, game.moves))
    assert earned == {0, 1, 2}


def test_the_campaign_is_whole():
    challenges = list(campaign().values())
    assert len(challenges) == 18 and PROOFS.keys() == campaign().keys()
    assert {one.edition for one in challenges} == {"europe-2", "dyorle-2"}
    assert {seat.style for one in challenges for seat in one.seats} == {None, *(style.value for style in PlayStyle)}
    for one in challenges:
        assert one.title.keys() == one.story.keys() == LANGUAGES.keys()
        assert one.picture is None or (ROOT / "art" / f"{one.picture}.svg").exists()
        assert not one.actions or begun(one).to_move == one.seat
    last = challenges[-1]
    own, theirs = (begun(last).scores()[seat].total for seat in (last.seat, 1 - last.seat))
    assert last.seats[1 - last.seat].control == "tycoon" and own < theirs


def test_feats_count_what_the_game_shows():
    challenge = campaign()["salt-water"]
    game, seat = next(proof_games(challenge)), challenge.seat
    feats, scores = feats_of(game.view(None), seat, game.moves), game.scores()
    own = [str(move.action) for move in game.moves if move.seat == seat]
    assert feats[Feat.VOYAGES] == sum(one.startswith("deliver") and one.endswith("sea") for one in own) > 0
    assert feats[Feat.MOST_MISSIONS] == sum(one.startswith("keep") for one in own)
    assert feats[Feat.LEAD] == scores[seat].total - scores[1 - seat].total
    sources = Feat.TRACK_POINTS, Feat.LEVEL3_POINTS, Feat.CITY_CARD_POINTS, Feat.MISSION_POINTS
    assert sum(feats[one] for one in sources) == feats[Feat.POINTS]
    assert (feats[Feat.PLACE], feats_of(game.view(None), 1 - seat, game.moves)[Feat.PLACE]) == (1, 2)
    assert list(feats) == list(Feat)


def test_a_limit_is_a_most_and_no_star_comes_without_the_goal():
    challenge = campaign()["dry-feet"]
    won = {Feat.PLACE: 1, Feat.MOST_VOYAGES: 3, Feat.LEAD: 10}
    assert challenge.earned(won) == {0, 2}
    assert challenge.earned(won | {Feat.MOST_VOYAGES: 1, Feat.LEAD: 9}) == {0, 1}
    assert challenge.earned(won | {Feat.MOST_VOYAGES: 4}) == challenge.earned(won | {Feat.PLACE: 2}) == set()


def test_only_its_own_set_up_is_a_try_at_a_challenge():
    challenge = campaign()["inheritance"]
    record, edition = begun(challenge).record(), load_edition(challenge.edition)
    assert challenge.is_played_in(Game(record), edition)
    easier = [one if one.control == "human" else one.model_copy(update={"control": "random"}) for one in record.players]
    other_deal = record.deal.model_copy(update={"cities": record.deal.cities[:-2] + record.deal.cities[:-3:-1]})
    for change in (
        {"players": easier},
        {"actions": record.actions[:-1]},
        {"deal": other_deal},
        {"rules": ["free_start"]},
    ):
        assert not challenge.is_played_in(Game(record.model_copy(update=change)), edition), change
    with pytest.raises(ValueError, match="one person"):
        Challenge(**challenge.model_dump() | {"seats": [{"control": "clerk"}] * 2})
