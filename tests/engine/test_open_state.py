"""Records whose cards are named as they come."""

import json
from random import Random

import pytest

from engine import Game, UnreadableActionError, load_record, parse_action, read_record, write_record
from engine.actions import KEEP_UNKNOWN, NAMINGS, Keep, OfferMissions, Show
from engine.formats.problems import BadDataError, Cause
from engine.game import BadActionError
from engine.lookahead.estimates import estimate_missions, likely_states
from engine.masking import as_dealt, masked, redealt
from engine.pieces import HIDDEN
from engine.position import Phase
from engine.refusals import Rule
from engine.undo import card_was_seen
from tests.support.examples import encoded, replayed
from tests.support.games import small_game
from tests.support.open_records import DEALT, OPEN, Names, at_a_table, open_example
from tests.trials.open_records import compare

FIRST_TURN_UP, FIRST_SHOW = 10, -2


@pytest.mark.parametrize("seed", [0, 21, 66, 127, *range(128, 140)])
def test_an_open_record_is_the_same_game_as_the_dealt_one(seed):
    assert compare(seed, hinted=3 * (seed == 21))["views"]


def test_the_example_is_what_seat_0_saw_of_the_dealt_game():
    dealt, game = Game(load_record(DEALT)), Game(load_record(OPEN))
    assert at_a_table(dealt, [Names.OFFERS, Names.NOTHING, Names.NOTHING])[0].record() == game.record()
    assert game.scores() == dealt.scores() and game.winners() == dealt.winners() != ()


def test_only_an_open_record_is_written_as_version_3():
    written, given = json.loads(write_record(load_record(OPEN))), open_example()
    assert (written["version"], written["deal"], written["actions"]) == (3, given["deal"], given["actions"])
    dealt = json.loads(write_record(read_record(encoded(json.loads(DEALT.read_bytes()) | {"version": 3}))))
    assert dealt["version"] == 1 and "open" not in dealt["deal"]


def test_a_turn_up_is_asked_of_the_seat_that_took_the_card():
    game = replayed(open_example(FIRST_TURN_UP))
    unseen = set(game.edition.board.cities) - set(game.header.deal.cities)
    assert game.to_move == game.moves[-1].seat and not game.moves[-1].ends_turn
    assert set(map(str, game.legal_actions())) == {f"turn-up {city}" for city in unseen}
    assert game.unnamed.count == 1 and set(game.unnamed.cards) == unseen
    assert not card_was_seen(game, FIRST_TURN_UP - 1)
    game.play("turn-up lisbon")
    assert card_was_seen(game, FIRST_TURN_UP - 1) and game.unnamed is None


def test_missions_score_once_they_are_shown_and_the_last_show_ends_the_game():
    game = replayed(open_example(FIRST_SHOW))
    view = game.view(None)
    assert (game.to_move, list(game.legal_actions()), game.winners(), view.revealed) == (1, [], (), ())
    assert [score.missions > 0 for score in game.scores()] == [True, False, False]
    assert [view.turns_left(seat) for seat in range(3)] == [0, 0, 0] and game.view(1, 20).missions == ()
    game.play("show well-connected")
    assert game.to_move == 2 and game.scores()[1].missions > 0
    assert game.view(1, 20).missions == game.view(1).missions != () and game.view(0, 20).revealed == ()
    game.undo()
    assert game.view(1, 20).missions == ()


@pytest.mark.parametrize(
    ("played", "action", "rule", "words"),
    [
        (FIRST_TURN_UP, "turn-up milan", Rule.CITY_SEEN, "milan has been seen before"),
        (FIRST_TURN_UP, "turn-up lyon", Rule.CITY_SEEN, "lyon has been seen before"),
        (FIRST_TURN_UP, "turn-up london", Rule.CITY_SEEN, "london has been seen before"),
        (FIRST_TURN_UP, "turn-up lisbn", Rule.UNKNOWN_CITY, "did you mean 'lisbon'"),
        (FIRST_TURN_UP, "turn-up blank", Rule.UNKNOWN_CITY, "blank"),
        (FIRST_TURN_UP, "step road", Rule.WRONG_CHOICE, "'turn-up'"),
        (FIRST_TURN_UP + 1, "turn-up paris", Rule.WRONG_CHOICE, "'step'"),
        (0, "offer alps", Rule.OFFER_COUNT, "2 here, not 1"),
        (0, "offer alps baltic capitals", Rule.OFFER_COUNT, "2 here, not 3"),
        (0, "offer alps alps", Rule.MISSION_TWICE, "alps"),
        (0, "offer alps ?", Rule.UNKNOWN_MISSION, "'?'"),
        (0, "show alps", Rule.WRONG_CHOICE, "'keep'"),
        (1, "keep alps", Rule.MISSION_NOT_OFFERED, "alps"),
        (1, "keep ?", Rule.OFFER_NAMED, "named already"),
        (1, "offer alps baltic", Rule.OFFER_NAMED, "named already"),
        (2, "keep coalfields", Rule.MISSION_HELD, "coalfields"),
        (2, "offer alps coalfields", Rule.MISSION_HELD, "coalfields"),
        (4, "offer alps baltic", Rule.WRONG_CHOICE, "'start'"),
        (FIRST_SHOW, "show coalfields", Rule.MISSION_HELD, "coalfields"),
        (FIRST_SHOW, "show alps baltic", Rule.SHOW_COUNT, "1 here, not 2"),
        (FIRST_SHOW, "show alpes", Rule.UNKNOWN_MISSION, "did you mean 'alps'"),
        (FIRST_SHOW, "draw", Rule.WRONG_CHOICE, "'show'"),
        (-1, "show well-connected", Rule.MISSION_HELD, "well-connected"),
        (None, "show alps", Rule.GAME_OVER, "over"),
    ],
)
def test_a_card_that_cannot_be_there_is_refused_with_the_place_and_the_cause(played, action, rule, words):
    record = open_example(played, [action])
    with pytest.raises(BadActionError) as refused:
        replayed(record)
    assert refused.value.cause.refusal.rule is rule
    assert str(refused.value).startswith(f"action {len(record['actions'])}, {action!r}: ")
    assert words in str(refused.value.cause)


def test_open_missions_must_be_named():
    game = replayed(open_example(2) | {"rules": ["open_missions"]})
    assert game.refusal(KEEP_UNKNOWN).rule is Rule.MISSIONS_OPEN and KEEP_UNKNOWN not in game.legal_actions()
    assert KEEP_UNKNOWN in replayed(open_example(2)).legal_actions()


@pytest.mark.parametrize("action", ["turn-up paris", "offer coalfields copper-trade", "show alps"])
def test_a_dealt_game_names_no_card(action):
    game = Game(load_record(DEALT).model_copy(update={"actions": []}))
    assert game.refusal(parse_action(action)).rule is Rule.CARDS_DEALT and game.unnamed is None


@pytest.mark.parametrize("action", ["offer", "show", "turn-up", "turn-up a b", Show(["alps"]), OfferMissions((1, 2))])
def test_a_malformed_naming_is_no_action(action):
    with pytest.raises(UnreadableActionError):
        replayed(open_example(0)).play(action)


def test_a_mission_that_was_put_back_may_come_again_and_is_then_in_one_place():
    game = replayed(open_example(2, ["offer copper-trade alps", "keep copper-trade"]) | {"rules": ["open_missions"]})
    assert set(game.view(0).pile) == {HIDDEN} and len(set(game.view(1).pile)) == 2


def test_a_computers_missions_cause_no_refusal_and_may_be_a_persons_too():
    game = replayed(open_example(2, computers=[0]))
    assert Keep("coalfields") in game.legal_actions() and "coalfields" in game.unnamed.cards
    assert game.refusal(OfferMissions(("coalfields", "copper-trade"))) is None
    game = replayed(open_example(-1, ["show coalfields"], computers=[0]))
    assert game.view(0).missions == game.view(2).missions
    assert game.scores()[0].missions and game.scores()[2].missions

    after_a_person = open_example(2, ["offer coalfields alps", "keep coalfields"], computers=[1])
    game = replayed(after_a_person)
    assert game.view(0).missions == game.view(1).missions
    with pytest.raises(BadActionError):
        game.continued(read_record(encoded(open_example(2, after_a_person["actions"][2:]))))


def test_the_program_deals_missions_that_are_neither_held_nor_under_the_pile():
    game = replayed(open_example(2, computers=[1]))
    dealt = {mission for seed in range(200) for mission in game.deal_offer(Random(seed)).missions}
    assert dealt == set(game.edition.board.mission_index) - {"coalfields", "copper-trade"}
    game.play(game.deal_offer(Random(0)))
    with pytest.raises(ValueError, match="no missions"):
        game.deal_offer(Random(0))


@pytest.mark.parametrize("seed", range(1, 13))
def test_any_names_that_are_accepted_make_a_game_that_can_be_guessed_at_and_dealt(seed):
    """Cards come in any order, computers share missions with people, and the pile runs out."""
    rng, dealt = Random(seed), small_game(seed)
    players = [one.model_copy(update={"control": rng.choice(["human", "clerk"])}) for one in dealt.players]
    start = at_a_table(Game(dealt.record().model_copy(update={"actions": []})), [])[0].record()
    game = Game(start.model_copy(update={"players": players}))
    while (seat := game.to_move) is not None:
        unnamed, phase = game.unnamed, game.view(None).phase
        if phase is Phase.SHOW:
            game.play(Show(tuple(rng.sample(unnamed.cards, unnamed.count))))
        elif phase is Phase.KEEP and unnamed and players[seat].control != "human":
            game.play(game.deal_offer(rng))
        elif phase is Phase.KEEP and unnamed and rng.random() < 0.4:
            game.play(OfferMissions(tuple(rng.sample(unnamed.cards, unnamed.count))))
        else:
            legal = game.legal_actions()
            game.play(KEEP_UNKNOWN if KEEP_UNKNOWN in legal and rng.random() < 0.6 else rng.choice(legal))
        if phase is Phase.KEEP:
            view = game.view(seat)
            assert len(likely_states(view, 1)[0].pile) == len(view.pile)
            assert (estimate_missions(view, seat) is None) == (len(view.missions) == view.mission_counts[seat])
            assert Game(redealt(game, seat, rng)).view(None).hands == view.hands
    ordinary = Game(read_record(write_record(as_dealt(game, rng))))
    assert not ordinary.is_open and ordinary.view(None).posts == game.view(None).posts
    people = [seat for seat, one in enumerate(players) if one.control == "human"]
    assert [ordinary.view(seat).missions for seat in people] == [game.view(seat).missions for seat in people]


def test_stand_ins_keep_what_the_record_knows():
    game = Game(load_record(OPEN))
    early = Game(as_dealt(game, Random(0), FIRST_TURN_UP + 1))
    assert early.view(0).pile == game.view(0, FIRST_TURN_UP + 1).pile
    assert early.record().actions == load_record(DEALT).actions[: FIRST_TURN_UP - 1]
    with pytest.raises(ValueError, match="open deal"):
        masked(game, 0)


def test_turns_leave_out_what_nobody_chose():
    game = Game(load_record(OPEN))
    firsts = [game.moves[span.start].action for span in game.turn_spans()]
    assert [str(action) for action in firsts[:2]] == ["keep coalfields", "start milan"]
    assert len(firsts) == 1 + 3 + 36 and not any(isinstance(action, NAMINGS) for action in firsts)


@pytest.mark.parametrize(
    ("change", "cause", "field"),
    [
        ({"cities": ["stockholm", "lyon", "milan", "riga"]}, Cause.OPEN_CITIES, "deal.cities"),
        ({"cities": ["rome", "lyon", "milan", "riga", "london", "athens", "rome"]}, Cause.REPEATED, "deal.cities[6]"),
        (
            {"cities": ["rom", "lyon", "milan", "riga", "london", "athens", "kyiv"]},
            Cause.UNKNOWN_CITY,
            "deal.cities[0]",
        ),
        ({"missions": ["alps"]}, Cause.NOT_IN_OPEN_DEAL, "deal.missions"),
        ({"number": 7}, Cause.NOT_IN_OPEN_DEAL, "deal.number"),
        ({"open": "yes"}, Cause.NOT_TRUTH, "deal.open"),
    ],
)
def test_a_bad_open_deal_is_refused_with_one_cause(change, cause, field):
    record = open_example(0)
    record["deal"] |= change
    with pytest.raises(BadDataError) as refused:
        read_record(encoded(record))
    assert [(one.cause, one.field) for one in refused.value.problems] == [(cause, field)]


def test_a_version_3_deal_without_missions_is_told_that_it_lacks_open():
    record = open_example(0)
    del record["deal"]["open"]
    with pytest.raises(BadDataError, match=r"deal\.open: this field is missing"):
        read_record(encoded(record))
